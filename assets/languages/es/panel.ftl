panel-player = { $side ->
   *[white] Blancas: { $player }
    [black] Negras: { $player }
  }
panel-took = capturó { $pieces }
panel-learner = { $side ->
   *[white] Llevas blancas.
    [black] Llevas negras.
  }
panel-next = { $is_first ->
   *[yes] sigue { $mv }
    [no] {"    "}o { $mv }
  }
