review-player = { $player } ({ CASE($side, "bare") }):
review-accuracy = { $player } ({ CASE($side, "bare") }): { $percent }% de precisión
review-counts = { $inaccuracies ->
    [one] 1 imprecisión
   *[other] { $inaccuracies } imprecisiones
  }, { $mistakes ->
    [one] 1 error
   *[other] { $mistakes } errores
  }, { $blunders ->
    [one] 1 error grave
   *[other] { $blunders } errores graves
  }

review-graph = { $unit ->
   *[turn] Probabilidad de que ganen las blancas, turno a turno:
    [move] Probabilidad de que ganen las blancas, jugada a jugada:
  }
review-chances = { $unit ->
   *[turn] Turno { $number }: { $percent }%.
    [move] Jugada { $number }: { $percent }%.
  }
review-last-chances = Al final: { $percent }%.

review-what-next = Escribe siguiente error para ver cada error, o practicar para corregirlos.
review-stockfish = Tienes Stockfish instalado. Para un análisis más fuerte, escribe motor stockfish.
review-no-later-mistake = No hay errores después de esta posición.
review-no-earlier-mistake = No hay errores antes de esta posición.
review-no-mistake = El análisis no encontró ningún error en esta partida.

## El comentario de una partida guardada se escribe siempre en inglés, así que estos no se ven.

review-comment = Esta jugada ({ $grade }) baja la probabilidad de ganar del { $before }% al { $after }%.
review-comment-lopsided = Esta jugada ({ $grade }) apenas cambia la probabilidad de ganar.

review-stockfish-flag = Stockfish está instalado. Para un análisis más fuerte, añade --engine stockfish.
review-more-games = Esa era la partida { $number } de { $total }. Añade --game N para ver otra, o --all para verlas todas.
review-game = Partida { $number }: { $white } - { $black }
review-games-done = { $faulty ->
    [0] Partidas analizadas: { $games }.
   *[other] Partidas analizadas: { $games }. Omitidas por un error: { $faulty }.
  }
