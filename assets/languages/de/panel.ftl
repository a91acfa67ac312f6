panel-player = { $side ->
   *[white] Weiß: { $player }
    [black] Schwarz: { $player }
  }
panel-took = schlug { $pieces }
panel-learner = { $side ->
   *[white] Du hast Weiß.
    [black] Du hast Schwarz.
  }
panel-next = { $is_first ->
   *[yes] dann { $mv }
    [no] oder { $mv }
  }
