ending-checkmate = C'est échec et mat : { $king } est mis en échec par { $checkers }, et rien ne peut le sauver.
ending-stalemate = C'est pat : { $king } n'est pas en échec, mais { $side } n'ont aucun coup permis. La partie est nulle.

ending-protected = Le roi ne peut pas prendre { $piece }, car { $guard } { FIELD($piece, "kind") ->
    [rook] la
    [queen] la
   *[other] le
  } protège.
ending-guarded = { $count ->
    [one] Le roi ne peut pas aller en { $squares }, car { $guard } attaque cette case.
   *[other] Le roi ne peut pas aller en { $squares }, car { $guard } attaque ces cases.
  }
ending-own-pieces = { $count ->
    [one] Le roi ne peut pas aller en { $squares }, car une de ses propres pièces s'y trouve.
   *[other] Le roi ne peut pas aller en { $squares }, car ses propres pièces s'y trouvent.
  }

ending-pinned = { CAPITAL($piece) } ne peut pas { $wish ->
    [take] prendre en { $square }
    [block] s'interposer en { $square }
   *[move] bouger
  }, car { $pinner } { FIELD($piece, "kind") ->
    [rook] la
    [queen] la
   *[other] le
  } cloue devant le roi.
ending-double-check = Deux pièces font échec à la fois : en prendre une ou lui barrer la route ne suffit pas.
ending-no-capture = Aucune autre pièce { CASE($side, "de") } ne peut prendre { $checker }.
ending-no-capture-or-block = Aucune autre pièce { CASE($side, "de") } ne peut prendre { $checker }, ni s'interposer.
ending-stuck = { $count ->
    [one] { CAPITAL($pieces) } ne peut pas bouger : sa route est barrée.
   *[other] { CAPITAL($pieces) } ne peuvent pas bouger : leur route est barrée.
  }
