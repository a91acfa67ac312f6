games-none = { $saved ->
    [yes] In { $place } sind keine Partien gespeichert.
   *[no] In { $place } stehen keine Partien.
  }
games-count = { $total ->
    [one] 1 Partie
   *[other] { $total } Partien
  }
games-count-saved = { $total ->
    [one] 1 gespeicherten Partie
   *[other] { $total } gespeicherten Partien
  }
games-none-found = { $saved ->
    [yes] Von { games-count-saved } in { $place } hat keine all diese Wörter in ihren Angaben.
   *[no] Von { games-count } in { $place } hat keine all diese Wörter in ihren Angaben.
  }
games-found = { $saved ->
    [yes] { $found } von { games-count-saved } in { $place } gefunden:
   *[no] { $found } von { games-count } in { $place } gefunden:
  }
games-all = { $saved ->
    [yes] Gespeicherte Partien in { $place }:
   *[no] { games-count } in { $place }:
  }

games-damaged = Beschädigt: { $error }
games-unfinished = offen, Zug { $turn }
games-finished = { $result } durch { $ending }

games-open = Tippe { $command } N, um Partie N zu öffnen.
games-open-or-more = Tippe { $command } N für Partie N, mehr für die übrigen { $unseen } oder suchen WÖRTER.

games-total = { games-count }.
games-total-found = { $found } von { games-count } gefunden.
games-run = Partie N öffnest du mit hotseat { $arguments } --game N
