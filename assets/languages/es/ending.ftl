ending-checkmate = Es jaque mate: { $king } recibe jaque { CASE($checkers, "de") } y no tiene salvación.
ending-stalemate = Es ahogado: { $king } no está en jaque, pero { CASE($side, "the") } no tienen ninguna jugada legal. Son tablas.

ending-it = { FIELD($piece, "kind") ->
    [rook] la
    [queen] la
   *[other] lo
  }
ending-protected = El rey no puede capturar { $piece }, porque { ending-it } protege { $guard }.
ending-guarded = { $count ->
    [one] El rey no puede ir a { $squares }, porque { $guard } ataca esa casilla.
   *[other] El rey no puede ir a { $squares }, porque { $guard } ataca esas casillas.
  }
ending-own-pieces = { $count ->
    [one] El rey no puede ir a { $squares }, porque ahí hay una pieza suya.
   *[other] El rey no puede ir a { $squares }, porque ahí hay piezas suyas.
  }

ending-pinned = { CAPITAL($piece) } no puede { $wish ->
    [take] capturar en { $square }
    [block] tapar el jaque en { $square }
   *[move] moverse
  }, porque { $pinner } { ending-it } clava contra el rey.
ending-double-check = Dos piezas dan jaque a la vez, así que no basta con capturar o tapar una de ellas.
ending-no-capture = Ninguna otra pieza de { CASE($side, "the") } puede capturar { $checker }.
ending-no-capture-or-block = Ninguna otra pieza de { CASE($side, "the") } puede capturar { $checker } ni ponerse en medio.
ending-stuck = { $count ->
    [one] { CAPITAL($pieces) } tiene el paso cerrado y no puede moverse.
   *[other] { CAPITAL($pieces) } tienen el paso cerrado y no pueden moverse.
  }
