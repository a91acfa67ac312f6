panel-player = { $side ->
   *[white] Blancs : { $player }
    [black] Noirs : { $player }
  }
panel-took = a pris { $pieces }
panel-learner = { $side ->
   *[white] Tu as les Blancs.
    [black] Tu as les Noirs.
  }
panel-next = { $is_first ->
   *[yes] puis { $mv }
    [no] {"  "}ou { $mv }
  }
