games-none = { $saved ->
    [yes] No hay partidas guardadas en { $place }.
   *[no] No hay partidas en { $place }.
  }
games-count = { $total ->
    [one] 1 partida
   *[other] { $total } partidas
  }
games-count-saved = { $total ->
    [one] 1 partida guardada
   *[other] { $total } partidas guardadas
  }
games-none-found = En { $place } hay { $saved ->
    [yes] { games-count-saved }
   *[no] { games-count }
  }, pero ninguna con todas esas palabras en sus etiquetas.
games-found = { $saved ->
    [yes] La búsqueda da { $found } de { games-count-saved } en { $place }:
   *[no] La búsqueda da { $found } de { games-count } en { $place }:
  }
games-all = { $saved ->
    [yes] Partidas guardadas en { $place }:
   *[no] { games-count } en { $place }:
  }

games-damaged = Dañada: { $error }
games-unfinished = sin terminar, turno { $turn }
games-finished = { $result } por { $ending }

games-open = Escribe { $command } N para abrir la partida N.
games-open-or-more = Escribe { $command } N para abrir la partida N, más para ver el resto ({ $unseen }), o buscar PALABRAS.

games-total = { games-count }.
games-total-found = La búsqueda da { $found } de { games-count }.
games-run = Para abrir la partida N, ejecuta hotseat { $arguments } --game N
