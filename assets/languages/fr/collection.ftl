collection-notes-cut-short = Les notes de ce coup n'ont été gardées que jusqu'à une erreur : { $error }
collection-awaiting-bracket = Un commentaire ou une variante reste à fermer. La ligne suivante en est la suite.
collection-awaiting-result = Lecture d'une partie en PGN : elle s'ouvrira à son résultat. Toute commande arrête la lecture.
collection-result-recorded = Le résultat de la partie est inscrit : { $result }.
collection-result-ignored = Le résultat { $result } n'a pas été inscrit : la partie a fini autrement, ou ces coups ne sont pas les derniers.

collection-bad-paste = Impossible d'ouvrir la partie collée : { $error }
collection-several-pasted = Seule la première des { $games } parties collées a été ouverte. Pour les autres, mets-les dans un fichier et tape charger FICHIER.

collection-appended = Partie ajoutée à { $file } sous le numéro { $number }.
collection-not-pgn = Le fichier { $file } n'est pas un recueil de parties en PGN. Rien n'y a été ajouté.
collection-not-utf-8 = Le fichier { $file } n'est pas du texte en UTF-8. Rien n'y a été ajouté. Enregistre-le en UTF-8, ou choisis un autre nom.

collection-found = { $found ->
    [0] Dans { $file }, aucune partie sur { $total } ne passe par cette position.
    [one] Dans { $file }, 1 partie sur { $total } passe par cette position.
   *[other] Dans { $file }, { $found } parties sur { $total } passent par cette position.
  }
collection-found-saved = { $found ->
    [0] Aucune partie enregistrée, sur { $total }, ne passe par cette position.
    [one] 1 partie enregistrée sur { $total } passe par cette position.
   *[other] { $found } parties enregistrées sur { $total } passent par cette position.
  }
collection-no-saved-games = Il n'y a pas encore de partie enregistrée. Pour chercher dans un recueil, tape explorer FICHIER.
collection-move = { $mv } : { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }. Gains blancs { $white }, nulles { $draws }, gains noirs { $black }.
