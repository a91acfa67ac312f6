exercise-name = { $name ->
    [pawn] pion
    [rook] tour
    [bishop] fou
    [queen] dame
    [king] roi
    [knight] cavalier
    [capturing] prise
    [values] valeurs
    [check] échec
    [checkmate] échec-et-mat
    [stalemate] pat
    [castling] roque
    [promotion] promotion
    [en-passant] en-passant
    [opening] ouverture
    [hanging-piece] pièce-en-prise
    [fork] fourchette
    [pin] clouage
    [skewer] enfilade
    [discovered-attack] découverte
    [trapped-piece] pièce-piégée
    [back-rank-mate] mat-du-couloir
    [queen-mate] mat-avec-la-dame
    [rook-mate] mat-avec-la-tour
    [mate] mat
   *[other] { $name }
  }
exercise-lessons = Voici les leçons, de la première à la dernière :
exercise-listed = { $done ->
    [yes] { $number }, { $name }, terminée.
   *[no] { $number }, { $name }.
  }
exercise-next-lesson = Tape oui pour « { $title } », ou un numéro, ou apprendre et un nom : apprendre { $name }
exercise-all-lessons-done = Tu les as toutes faites ! Tape oui pour des problèmes, ou un numéro pour refaire une leçon.
exercise-no-puzzles-yet = Il y a aussi des problèmes à résoudre : tape problème.
exercise-puzzles-so-far = { $count ->
    [one] Tu as résolu { $count } problème, et tu es au niveau { $level }. Tape problème pour continuer.
   *[other] Tu as résolu { $count } problèmes, et tu es au niveau { $level }. Tape problème pour continuer.
  }

exercise-heading = { $title }, { $step } sur { $steps }
exercise-practice-heading = Entraînement, { $step } sur { $steps }
exercise-untitled-heading = Exercice { $step } sur { $steps }
exercise-puzzle-heading = Problème { $step } sur { $steps }, niveau { $level }
exercise-rated-heading = Problème { $step } sur { $steps }, Elo { $rating }
exercise-opening = { $heading }.
exercise-first-opening = { $heading }. Tape indice si tu bloques, passer pour sauter l'exercice, ou fini pour arrêter.
exercise-you-are = Tu as { $side }.
exercise-played = { CAPITAL($side) } ont joué { $mv }.
exercise-played-at-turn = Au coup { $turn }, { $side } ont joué { $mv }.
exercise-event = { CAPITAL($event) }.
exercise-to-move = Tu as { $side }, et c'est à toi de jouer.
exercise-find-better = Trouve un meilleur coup.
exercise-find-best = Trouve le meilleur coup.
exercise-find-mate = { $moves ->
    [1] Fais mat en un coup.
    [2] Fais mat en deux coups.
    [3] Fais mat en trois coups.
   *[other] Fais mat en { $moves } coups.
  }
exercise-find-gain = { $motif ->
    [fork] Gagne du matériel grâce à une fourchette.
    [pin] Gagne du matériel grâce à un clouage.
    [skewer] Gagne du matériel grâce à une enfilade.
    [discovered-attack] Gagne du matériel grâce à une attaque à la découverte.
    [hanging-piece] Gagne une pièce que rien ne protège.
    [trapped-piece] Gagne une pièce en la piégeant.
    [promotion] Trouve comment mener un pion à la promotion.
   *[none] Trouve le coup qui gagne du matériel.
  }

exercise-right = C'est ça !
exercise-again = C'est encore à toi.
exercise-checkmate = Échec et mat ! Bravo.
exercise-solved = Trouvé !
exercise-solved-with = Trouvé ! C'était { $motif ->
   *[fork] une fourchette.
    [pin] un clouage.
    [skewer] une enfilade.
    [discovered-attack] une attaque à la découverte.
    [hanging-piece] une pièce en prise.
    [trapped-piece] une pièce piégée.
    [promotion] une promotion.
  }
exercise-press-enter = Appuie sur Entrée pour continuer.
exercise-is-over = Cet exercice est fini. Appuie sur Entrée pour continuer.

exercise-drill-won = Échec et mat ! Il t'a fallu { $moves } coups, et le chemin le plus court en demande { $fewest }.
exercise-drill-perfect = Échec et mat en { $moves } coups ! On ne peut pas faire plus vite.
exercise-drill-stalemate = Laisse toujours un coup au roi, jusqu'au mat. Recommence.
exercise-drill-piece-lost = Un roi seul ne peut pas faire mat. Recommence, et garde ta pièce à l'abri.
exercise-drill-drawn = Chaque coup doit laisser moins de place au roi. Recommence.

exercise-not-asked-for = Ce coup est permis, mais ce n'est pas celui qui est demandé.
exercise-stalemate = C'est pat : { $side } n'ont aucun coup, mais ne sont pas en échec. Ce n'est qu'une nulle.
exercise-check-but-escapes = C'est échec, mais le roi s'échappe en { $square }.
exercise-check-but = C'est échec, mais { $reply }.
exercise-answered = Pas tout à fait : ensuite, { $reply }.
exercise-check-but-plays = C'est échec, mais { $side } répondent { $reply }.
exercise-answered-by = Pas tout à fait : { $side } répondent { $reply }.
exercise-try-again = Essaie encore, ou tape indice.

exercise-lesson-over = C'était la leçon « { $title } ». Pour la suivante, tape oui ou apprendre { $next }.
exercise-last-lesson-over = C'était la dernière leçon. Maintenant, joue une partie, et tape analyse à la fin. Pour des problèmes, tape oui.
exercise-practice-over = C'était la dernière erreur à retravailler.
exercise-tally = { $unaided ->
    [0] Tu en as réussi { $solved } sur { $tasks }.
   *[other] Tu en as réussi { $solved } sur { $tasks }, dont { $unaided } du premier coup et sans indice.
  }
exercise-more-puzzles = Tu es au niveau { $level }. Pour continuer, tape oui ou { $line }.
exercise-back = Retour à la partie.
exercise-nothing-to-practise = L'analyse n'a trouvé aucune erreur : il n'y a rien à retravailler.
exercise-nothing-to-practise-for = L'analyse n'a trouvé aucune erreur { CASE($side, "de") } : il n'y a rien à retravailler.

exercise-unknown-lesson = Aucune leçon ne porte ce nom. Tape apprendre pour voir la liste.
exercise-unknown-theme = Après problème, tape un niveau de 1 à 5, un fichier, ou un de ces thèmes : { $themes }.
exercise-no-such-puzzle = Il n'y a pas de problème de ce genre. Essaie un autre niveau ou un autre thème.
exercise-no-exercises = Le fichier { $path } ne contient aucune partie avec un coup à trouver.
exercise-no-puzzles = Le fichier { $path } ne contient aucun problème au format de la base de Lichess : PuzzleId, FEN, Moves, Rating. Pour un fichier PGN, tape apprendre FICHIER.
exercise-compressed = Le fichier { $path } est compressé. Décompresse-le d'abord : un fichier .zst s'ouvre avec zstd -d, ou avec 7-Zip.
exercise-bad-rows = { $count ->
    [one] Une ligne incorrecte a été ignorée : la ligne { $line }.
   *[other] { $count } lignes incorrectes ont été ignorées. La première est la ligne { $line }.
  }
exercise-faulty-games = { $count ->
    [one] Une partie contenant une erreur a été ignorée. { $cause }
   *[other] { $count } parties contenant des erreurs ont été ignorées. La première : { $cause }
  }
exercise-too-many-games = Seules les { $count } premières parties du fichier sont utilisées.
exercise-progress-not-kept = Tes progrès ne sont pas enregistrés. { $cause }
exercise-progress-damaged = Le fichier { $path } est abîmé à la ligne { $line }. Il reste tel quel : répare-le, ou déplace-le.
exercise-progress-newer = Le fichier { $path } vient d'une version plus récente de hotseat, et reste tel quel.
