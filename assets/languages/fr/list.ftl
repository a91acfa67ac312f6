list-no-such-piece = Tu n'as pas cette pièce.
list-reach = { CAPITAL($piece) } : { $squares }
list-reach-none = { CAPITAL($piece) } : aucun coup permis

list-no-pieces = Aucune pièce.
list-empty-square = La case { $square } est vide.
list-pieces = { CAPITAL($pieces) }.

list-nothing = personne
list-attacked = { CAPITAL($piece) }. Qui l'attaque : { $attackers }. Qui { FIELD($piece, "kind") ->
    [rook] la
    [queen] la
   *[other] le
  } défend : { $defenders }.
list-attacked-empty = La case { $square } est vide. Qui l'attaque chez les Blancs : { $white }. Chez les Noirs : { $black }.

list-capture = { CAPITAL($mv) } prend { $victim }.
list-no-captures = { CAPITAL($side) } ne peuvent rien prendre pour l'instant.

list-pair = Coup { $number } : { $moves }
list-taken-back = { $turns ->
    [one] { $turns } coup annulé. Tape refaire pour le rejouer.
   *[other] { $turns } coups annulés. Tape refaire pour les rejouer.
  }

list-lost = { CAPITAL($side) } ont perdu { $pieces }.
list-lost-kind = { CASE($kind, "un") }
list-lost-nothing = { CAPITAL($side) } n'ont rien perdu.
list-material-even = Le matériel est égal.
list-material-lead = { $points ->
    [one] { CAPITAL($side) } ont { $points } point d'avance.
   *[other] { CAPITAL($side) } ont { $points } points d'avance.
  }

list-letters = Initiales des pièces en { $language } : { $letters }.
list-letter = { $letter } { $kind }

list-board = { $count ->
    [one] { list-board-one } { list-colour } : { $pieces }.
   *[other] { list-board-several } { list-colour }s : { $pieces }.
  }
list-colour = { FIELD($side, "side") ->
   *[white] { $kind ->
        [rook] blanche
        [queen] blanche
       *[other] blanc
      }
    [black] { $kind ->
        [rook] noire
        [queen] noire
       *[other] noir
      }
  }
list-board-one = { $kind ->
   *[pawn] Pion
    [knight] Cavalier
    [bishop] Fou
    [rook] Tour
    [queen] Dame
    [king] Roi
  }
list-board-several = { list-board-one }s
