review-player = { $player } ({ CASE($side, "bare") }) :
review-accuracy = { $player } ({ CASE($side, "bare") }) : { $percent } % de précision
review-counts = { $inaccuracies ->
    [one] { $inaccuracies } imprécision
   *[other] { $inaccuracies } imprécisions
  }, { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
  }, { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
  }

review-graph = Chances de gain des Blancs, coup par coup :
review-chances = Coup { $number } : { $percent } %.
review-last-chances = À la fin : { $percent } %.

review-what-next = Tape erreur suivante pour voir chaque erreur, ou exercices pour chercher de meilleurs coups.
review-stockfish = Stockfish est installé. Pour une analyse plus forte, tape réglages moteur stockfish.
review-no-later-mistake = Il n'y a pas d'erreur après cette position.
review-no-earlier-mistake = Il n'y a pas d'erreur avant cette position.
review-no-mistake = L'analyse n'a trouvé ni erreur ni gaffe dans cette partie.

## Le programme écrit toujours ces deux commentaires en anglais.

review-comment = Ce coup ({ $grade }) fait tomber les chances de gain de { $before } % à { $after } %.
review-comment-lopsided = Ce coup ({ $grade }) ne change guère les chances de gain.

review-stockfish-flag = Stockfish est installé. Pour une analyse plus forte, ajoute --engine stockfish.
review-more-games = C'était la partie { $number } sur { $total }. Ajoute --game N pour une autre, ou --all pour toutes.
review-game = Partie { $number } : { $white } - { $black }
review-games-done = { $faulty ->
    [0] Parties analysées : { $games }.
   *[other] Parties analysées : { $games }. Écartées à cause d'une erreur : { $faulty }.
  }
