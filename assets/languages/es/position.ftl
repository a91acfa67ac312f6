position-no-king = { CASE($side, "the") } no tienen rey
position-several-kings = { CASE($side, "the") } tienen más de un rey
position-pawn-on-back-rank = hay un peón en { $square }, y los peones no pueden estar en la fila 1 ni en la 8
position-too-many-pieces = { CASE($side, "the") } tienen más piezas de las que pueden dar ocho peones y sus coronaciones
position-waiting-side-in-check = { CASE($side, "the") } están en jaque, pero les toca a { CASE($mover, "the") }
position-en-passant = ningún peón acaba de cruzar la casilla de captura al paso { $square }
position-impossible-check = ninguna jugada pudo dar este jaque
