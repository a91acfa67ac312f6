## La lista de lecciones.

exercise-name = { $name ->
    [pawn] peón
    [rook] torre
    [bishop] alfil
    [queen] dama
    [king] rey
    [knight] caballo
    [capturing] captura
    [values] valores
    [check] jaque
    [checkmate] jaque-mate
    [stalemate] ahogado
    [castling] enroque
    [promotion] coronación
    [en-passant] al-paso
    [opening] apertura
    [hanging-piece] pieza-colgada
    [fork] horquilla
    [pin] clavada
    [skewer] enfilada
    [discovered-attack] ataque-descubierto
    [trapped-piece] pieza-atrapada
    [back-rank-mate] mate-del-pasillo
    [queen-mate] mate-con-dama
    [rook-mate] mate-con-torre
    [mate] mate
   *[other] { $name }
  }
exercise-lessons = Estas son las lecciones, de la primera a la última:
exercise-listed = { $done ->
    [yes] { $number }, { $name }, hecha.
   *[no] { $number }, { $name }.
  }
exercise-next-lesson = Escribe sí para «{ $title }», o un número, o aprender y un nombre: aprender { $name }
exercise-all-lessons-done = ¡Las has hecho todas! Escribe sí para resolver problemas, o un número para repetir una lección.
exercise-no-puzzles-yet = También hay problemas para resolver: escribe problemas.
exercise-puzzles-so-far = Has resuelto { $count ->
    [one] 1 problema
   *[other] { $count } problemas
  } y estás en el nivel { $level }. Para hacer más, escribe problemas.

## La tarea.

exercise-heading = { $title }, { $step } de { $steps }
exercise-practice-heading = Práctica, { $step } de { $steps }
exercise-untitled-heading = Ejercicio { $step } de { $steps }
exercise-puzzle-heading = Problema { $step } de { $steps }, nivel { $level }
exercise-rated-heading = Problema { $step } de { $steps }, Elo { $rating }
exercise-opening = { $heading }.
exercise-first-opening = { $heading }. Escribe pista si dudas, saltar para pasar o listo para dejarlo.
exercise-you-are = Juegas con { CASE($side, "the") }.
exercise-played = Las { CASE($side, "bare") } eligieron { $mv }.
exercise-played-at-turn = En el turno { $turn }, { CASE($side, "the") } eligieron { $mv }.
exercise-event = { CAPITAL($event) }.
exercise-to-move = Juegas con { CASE($side, "the") } y te toca mover.
exercise-find-better = Encuentra una jugada mejor.
exercise-find-best = Encuentra la mejor jugada.
exercise-find-mate = { $moves ->
    [1] Da jaque mate en una jugada.
    [2] Da jaque mate en dos jugadas.
    [3] Da jaque mate en tres jugadas.
   *[other] Da jaque mate en { $moves } jugadas.
  }
exercise-find-gain = { $motif ->
    [fork] Gana material con una horquilla.
    [pin] Gana material con una clavada.
    [skewer] Gana material con una enfilada.
    [discovered-attack] Gana material con un ataque descubierto.
    [hanging-piece] Gana una pieza que nadie protege.
    [trapped-piece] Atrapa una pieza y gánala.
    [promotion] Encuentra la forma de coronar un peón.
   *[none] Encuentra la jugada que gana material.
  }

## Aciertos.

exercise-right = ¡Correcto!
exercise-again = Te toca otra vez.
exercise-checkmate = ¡Jaque mate! Muy bien.
exercise-solved = ¡Resuelto!
exercise-solved-with = { $motif ->
   *[fork] ¡Resuelto! Era una horquilla.
    [pin] ¡Resuelto! Era una clavada.
    [skewer] ¡Resuelto! Era una enfilada.
    [discovered-attack] ¡Resuelto! Era un ataque descubierto.
    [hanging-piece] ¡Resuelto! Era una pieza colgada.
    [trapped-piece] ¡Resuelto! Era una pieza atrapada.
    [promotion] ¡Resuelto! Era una coronación.
  }
exercise-press-enter = Pulsa Intro para seguir.
exercise-is-over = Este ya terminó. Pulsa Intro para seguir.

## Mates al rey solo.

exercise-drill-won = ¡Jaque mate! Has necesitado { $moves } jugadas, y por el camino más corto son { $fewest }.
exercise-drill-perfect = ¡Jaque mate en { $moves } jugadas! No se puede más rápido.
exercise-drill-stalemate = Déjale siempre una jugada al rey, hasta que des jaque mate. Empieza de nuevo.
exercise-drill-piece-lost = Un rey solo no puede dar jaque mate. Cuida tu pieza y empieza de nuevo.
exercise-drill-drawn = Cada jugada debe dejarle menos espacio al rey. Empieza de nuevo.

## Fallos.

exercise-not-asked-for = Esa jugada está permitida, pero no es la que se pide.
exercise-stalemate = Eso es ahogado: { CASE($side, "the") } no pueden mover, pero no están en jaque. Solo son tablas.
exercise-check-but-escapes = Es jaque, pero el rey escapa a { $square }.
exercise-check-but = Es jaque, pero { $reply }.
exercise-answered = No es esa: entonces { $reply }.
exercise-check-but-plays = Es jaque, pero { CASE($side, "the") } responden { $reply }.
exercise-answered-by = No es esa: { CASE($side, "the") } responden { $reply }.
exercise-try-again = Inténtalo otra vez, o escribe pista.

## El final de una serie.

exercise-lesson-over = Has terminado la lección «{ $title }». Para la siguiente, escribe sí o aprender { $next }.
exercise-last-lesson-over = Esa era la última lección. Ahora juega una partida y, al terminar, escribe analizar. Para resolver problemas, escribe sí.
exercise-practice-over = Ese era el último error para practicar.
exercise-tally = { $unaided ->
    [0] Has resuelto { $solved } de { $tasks }.
   *[other] Has resuelto { $solved } de { $tasks }, y { $unaided } a la primera y sin pistas.
  }
exercise-more-puzzles = Estás en el nivel { $level }. Para hacer más, escribe sí o { $line }.
exercise-back = Volvemos a la partida.
exercise-nothing-to-practise = El análisis no encontró errores, así que no hay nada que practicar.
exercise-nothing-to-practise-for = El análisis no encontró errores de { CASE($side, "the") }, así que no hay nada que practicar.

## Negativas y avisos.

exercise-unknown-lesson = No hay ninguna lección con ese nombre. Escribe aprender para ver la lista.
exercise-unknown-theme = Después de problemas, escribe un nivel del 1 al 5, un archivo o uno de estos temas: { $themes }.
exercise-no-such-puzzle = No hay problemas de ese tipo. Prueba otro nivel u otro tema.
exercise-no-exercises = { $path } no tiene ninguna partida con una jugada que encontrar.
exercise-no-puzzles = { $path } no tiene problemas con el formato de la base de Lichess: PuzzleId, FEN, Moves, Rating. Para un archivo PGN, usa aprender.
exercise-compressed = { $path } está comprimido. Descomprímelo primero: un archivo .zst, con zstd -d o con 7-Zip.
exercise-bad-rows = { $count ->
    [one] Se omitió 1 fila defectuosa, en la línea { $line }.
   *[other] Se omitieron { $count } filas defectuosas, la primera en la línea { $line }.
  }
exercise-faulty-games = { $count ->
    [one] Se omitió 1 partida con un error. { $cause }
   *[other] Se omitieron { $count } partidas con errores. La primera: { $cause }
  }
exercise-too-many-games = Solo se usan las primeras { $count } partidas del archivo.
exercise-progress-not-kept = Tu progreso no se está guardando. { $cause }
exercise-progress-damaged = { $path } está dañado en la línea { $line }. Se deja como está: arréglalo o muévelo a otro sitio.
exercise-progress-newer = { $path } es de una versión más nueva de hotseat, y se deja como está.
