answer-who-resigns = Qui abandonne ? Tape blancs ou noirs, ou bien non pour continuer la partie.
answer-who-offers = Qui propose la nulle ? Tape blancs ou noirs, ou bien non pour continuer la partie.
answer-confirm-discard = Cette partie n'est pas enregistrée. La laisser tomber ? Tape oui ou non, ou d'abord enregistrer FICHIER.
answer-withdrawn = Rien n'a changé.
answer-named = { $player } a { $side }.
answer-no-odds = Il n'y a pas de handicap. Pour en donner un avant le premier coup : handicap blancs dame
answer-earlier-board = Voici l'échiquier avant le coup { $shown }. La partie en est au coup { $turn }.
answer-notation-names = Les coups sont notés avec le nom des pièces, comme ceci : Coup 3 : kG F3.
answer-notation-san = Les coups sont écrits en notation algébrique, comme ceci : 2. { $mv }.
answer-allowed = Oui, ce coup est permis : { $mv }. Tape oui pour le jouer.
answer-not-allowed = Non. Si tu essayais, voici la réponse :
answer-solution = Essaie ceci : { $mv }. Tape oui pour jouer ce coup.
answer-returned = Retour à la partie.
answer-playing-on = La partie continue à partir d'ici.
answer-no-opening = Aucune des positions jouées jusqu'ici ne porte de nom.
answer-tag-removed = L'en-tête { $name } est supprimé.
answer-saved = Partie enregistrée dans { $path }.
answer-exported = { $games ->
    [one] { $games } partie exportée dans { $path }.
   *[other] { $games } parties exportées dans { $path }.
  }
