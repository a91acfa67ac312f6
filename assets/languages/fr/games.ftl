games-none = { $saved ->
    [yes] Il n'y a aucune partie enregistrée dans { $place }.
   *[no] Il n'y a aucune partie dans { $place }.
  }
games-count = { $total ->
    [one] { $total } partie
   *[other] { $total } parties
  }
games-count-saved = { $total ->
    [one] { $total } partie enregistrée
   *[other] { $total } parties enregistrées
  }
games-none-found = { $saved ->
    [yes] Sur { games-count-saved } dans { $place }, aucune n'a tous ces mots dans ses en-têtes.
   *[no] Sur { games-count } dans { $place }, aucune n'a tous ces mots dans ses en-têtes.
  }
games-found = { $saved ->
    [yes] La recherche donne { $found } sur { games-count-saved } dans { $place } :
   *[no] La recherche donne { $found } sur { games-count } dans { $place } :
  }
games-all = { $saved ->
    [yes] Parties enregistrées dans { $place } :
   *[no] { games-count } dans { $place } :
  }

games-damaged = Abîmée : { $error }
games-unfinished = en cours, coup { $turn }
games-finished = { $result } par { $ending }

games-open = Tape { $command } N pour ouvrir la partie N.
games-open-or-more = Tape { $command } N pour ouvrir la partie N, suite pour voir le reste ({ $unseen }), ou chercher MOTS.

games-total = { games-count }.
games-total-found = La recherche donne { $found } sur { games-count }.
games-run = Pour ouvrir la partie N, lance hotseat { $arguments } --game N
