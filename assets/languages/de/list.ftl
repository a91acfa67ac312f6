list-no-such-piece = So eine Figur hast du nicht.
list-reach = { CAPITAL($piece) }: { $squares }
list-reach-none = { CAPITAL($piece) }: kein erlaubter Zug

list-no-pieces = Keine Figuren.
list-empty-square = { $square } ist leer.
list-pieces = { CAPITAL($pieces) }.

list-nothing = { $case ->
    [von] von niemandem
   *[other] keine
  }
list-attacked = { CAPITAL($piece) } wird { CASE($attackers, "von") } angegriffen und { CASE($defenders, "von") } gedeckt.
list-attacked-empty = { $square } ist leer. Weiße Angreifer: { $white }. Schwarze Angreifer: { $black }.

list-capture = { $mv } schlägt { CASE($victim, "accusative") }.
list-no-captures = { $side } kann gerade nichts schlagen.

list-pair = Zug { $number }: { $moves }
list-taken-back = { $turns ->
    [one] Ein Zug ist zurückgenommen. Mit wiederholen geht es wieder vor.
   *[other] { $turns } Züge sind zurückgenommen. Mit wiederholen geht es wieder vor.
  }

list-lost = { $side } hat { CASE($pieces, "accusative") } verloren.
list-lost-kind = { CASE($kind, "a-accusative") }
list-lost-nothing = { $side } hat nichts verloren.
list-material-even = Das Material ist gleich.
list-material-lead = { $points ->
    [one] { $side } führt mit einem Punkt.
   *[other] { $side } führt mit { $points } Punkten.
  }

list-letters = Figurenbuchstaben auf { $language }: { $letters }.
list-letter = { $letter } { $kind }

list-board = { $count ->
    [one] { $side }, { list-board-one }: { $pieces }.
   *[other] { $side }, { list-board-several }: { $pieces }.
  }
list-board-one = { $kind ->
   *[pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
    [king] König
  }
list-board-several = { $kind ->
   *[pawn] Bauern
    [knight] Springer
    [bishop] Läufer
    [rook] Türme
    [queen] Damen
    [king] Könige
  }
