refusal-invalid = Je n'ai pas compris !
refusal-not-possible = Ce coup est impossible !
# La terminaison d'un participe qui s'accorde avec $piece.
refusal-e = { FIELD($piece, "kind") ->
    [rook] e
    [queen] e
   *[other] {""}
  }

refusal-game-over =
    La partie est finie : { $result } par { $ending }.
    Tape annuler pour revenir en arrière, ou nouvelle pour recommencer.
refusal-no-promotion =
    { refusal-not-possible }
    Il ne mène aucun pion à la promotion.
refusal-unknown-piece = { $typed } n'est pas le nom d'une pièce.
refusal-captured-piece = { CAPITAL($captor) } a pris { $piece } au coup { $turn }.
refusal-opponents-piece = { CAPITAL($piece) } appartient { CASE($owner, "a") }, et c'est { CASE($mover, "a") } de jouer.
refusal-out-of-bounds = Ce coup sort de l'échiquier !
refusal-empty-square = Il n'y a pas de pièce en { $square }.
refusal-same-square = { CAPITAL($piece) } est déjà en { $square }.
refusal-ambiguous = Cela peut désigner plusieurs coups.
refusal-promotion-needed =
    En quelle pièce veux-tu changer le pion ?
    Tape dame, tour, fou ou cavalier.

refusal-no-such-kind =
    { refusal-not-possible }
    Tu n'as pas de { $kind } à jouer ainsi en { $square }.
refusal-no-piece-can =
    { refusal-not-possible }
    { CAPITAL(CASE($kind, "aucun")) } ne peut aller en { $square }.
refusal-occupied = { CAPITAL($piece) } s'y trouve.
refusal-vacant = Cette case est vide.

refusal-possible-moves = Coups possibles : { $moves }.
refusal-reach = { $label } vers { $squares }
refusal-destinations =
    Cases possibles pour { $label } :
    { $squares }
refusal-no-destinations = { CAPITAL($label) } n'a aucun coup permis pour l'instant.

refusal-wrong-shape =
    Ce coup n'est pas permis !
    { $kind ->
       *[pawn] Le pion avance d'une case (ou de deux au départ) et prend en diagonale.
        [knight] Le cavalier ne se déplace qu'en L.
        [bishop] Le fou ne se déplace que sur les diagonales.
        [rook] La tour ne se déplace que sur les rangées et les colonnes.
        [queen] La dame ne se déplace que sur les rangées, les colonnes et les diagonales.
        [king] Le roi ne se déplace que d'une case, dans n'importe quelle direction.
    }
refusal-blocked =
    { refusal-not-possible }
    { CAPITAL($piece) } barre la route !
refusal-nothing-to-capture =
    { refusal-not-possible }
    Le pion ne va en diagonale que pour prendre, et la case { $square } est vide.
refusal-en-passant-expired =
    { refusal-not-possible }
    Trop tard : on ne pouvait prendre en passant { $piece } que juste après son double pas.

refusal-square-attacked =
    { refusal-not-possible }
    En { $square }, le roi serait attaqué par { $attackers }.
refusal-in-check =
    { refusal-not-possible }
    Ton roi est mis en échec par { $attackers }.
    Pour le sauver : { $moves }.
refusal-checkmated =
    { refusal-not-possible }
    Ton roi est mis en échec par { $attackers }, et rien ne peut le sauver.
refusal-pinned =
    { refusal-not-possible }
    { CAPITAL($piece) } est cloué{ refusal-e } : après ce coup, ton roi serait attaqué par { $attackers }.

refusal-castling-lost =
    { $wing ->
       *[short] Le petit roque n'est pas permis !
        [long] Le grand roque n'est pas permis !
    }
    { $cause ->
       *[never-had] La position a été installée sans ce droit.
        [king-moved] Le roi a déjà bougé.
        [rook-moved] Cette tour a déjà bougé.
        [rook-captured] Cette tour a été prise.
        [rules] On ne roque pas quand on joue à prendre le roi.
    }
refusal-castling-attacked =
    { refusal-not-possible }
    { $stage ->
       *[start] Le roi ne peut pas roquer quand il est en échec
        [passing] Le roi ne peut pas roquer en passant par un échec
        [landing] Le roi ne peut pas roquer pour se mettre en échec
    } : la case { $square } est attaquée par { $attackers }.
