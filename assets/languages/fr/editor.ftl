editor-opened =
    Pour poser des pièces, tape blancs Kg1 Qd1 ou noirs f7. Une case seule, c'est un pion.
    Et aussi : enlever e4, vider, début, aux noirs de jouer, annuler.
    Tape fini pour jouer cette position, ou renoncer pour revenir à la partie.
editor-prompt = Position
editor-wrong-mode = Tu modifies une position. Tape fini pour la jouer, ou renoncer pour revenir à la partie.

editor-white = { FIELD($kind, "kind") ->
    [rook] blanche
    [queen] blanche
   *[other] blanc
  }
editor-black = { FIELD($kind, "kind") ->
    [rook] noire
    [queen] noire
   *[other] noir
  }
editor-colour = { FIELD($side, "side") ->
   *[white] { editor-white }
    [black] { editor-black }
  }
editor-piece = { CASE($kind, "le") } { editor-colour } en { $square }
editor-placed = Tu as posé { $pieces }.
editor-removed = Tu as enlevé { $pieces }.
editor-empty = L'échiquier est vide.
editor-at-home = Les pièces sont sur leurs cases de départ.
editor-to-move = C'est { CASE($side, "a") } de jouer.
editor-castling-off = Aucun camp ne pourra roquer.
editor-kind = { $count ->
    [one] { CAPITAL($kind) } { editor-colour } : { $squares }.
   *[other] { CAPITAL($kind) }s { editor-colour }s : { $squares }.
  }

editor-may-castle = { $wings ->
    [short] { CAPITAL($side) } peuvent faire le petit roque, car le roi et cette tour sont à leur place.
    [long] { CAPITAL($side) } peuvent faire le grand roque, car le roi et cette tour sont à leur place.
   *[both] { CAPITAL($side) } peuvent roquer des deux côtés, car le roi et les tours sont à leur place.
  }
editor-no-castling = Aucun camp ne peut roquer.

editor-unknown-word = « { $word } » n'est pas une pièce sur une case. Rien n'a changé. Écris les pièces ainsi : blancs Kg1 Qd1 a2, noirs Kg8 f7.
editor-no-side = À qui est { $word } ? Écris blancs ou noirs devant. Rien n'a changé.
editor-no-square = Il manque une case après « { $word } ». Rien n'a changé.
editor-square-taken = La liste met deux pièces sur la case de { $word }. Rien n'a changé.
editor-absent = Il n'y a pas de pièce à enlever en { $word }. Rien n'a changé.
