list-no-such-piece = No tienes esa pieza.
list-reach = { CAPITAL(CASE($piece, "bare")) }: { $squares }
list-reach-none = { CAPITAL(CASE($piece, "bare")) }: sin jugadas legales

list-no-pieces = No hay piezas.
list-empty-square = La casilla { $square } está vacía.
list-pieces = { CAPITAL(CASE($pieces, "bare")) }.

list-nothing = ninguno
list-attacked = { CAPITAL(CASE($piece, "bare")) }. Atacantes: { $attackers }. Defensores: { $defenders }.
list-attacked-empty = La casilla { $square } está vacía. Atacantes blancos: { $white }. Atacantes negros: { $black }.

list-capture = { $mv }: captura { CASE($victim, "a") }.
list-no-captures = Las { CASE($side, "bare") } no pueden capturar nada ahora.

list-pair = Jugada { $number }: { $moves }
list-taken-back = { $turns ->
    [one] Hay 1 turno deshecho. Escribe rehacer para avanzar.
   *[other] Hay { $turns } turnos deshechos. Escribe rehacer para avanzar.
  }

list-lost = Las { CASE($side, "bare") } han perdido { $pieces }.
list-lost-kind = { CASE($kind, "indefinite") }
list-lost-nothing = Las { CASE($side, "bare") } no han perdido nada.
list-material-even = El material está igualado.
list-material-lead = Las { CASE($side, "bare") } llevan { $points ->
    [one] 1 punto
   *[other] { $points } puntos
  } de ventaja.

list-letters = Iniciales de las piezas en { $language }: { $letters }.
list-letter = { $letter } { $kind }

## El tablero para un lector de pantalla.

list-colour = { FIELD($side, "side") ->
   *[white] blanc
    [black] negr
  }{ $kind ->
    [rook] a
    [queen] a
   *[other] o
  }
list-board = { $count ->
    [one] { list-board-one } { list-colour }: { $pieces }.
   *[other] { list-board-several } { list-colour }s: { $pieces }.
  }
list-board-one = { $kind ->
   *[pawn] Peón
    [knight] Caballo
    [bishop] Alfil
    [rook] Torre
    [queen] Dama
    [king] Rey
  }
list-board-several = { $kind ->
   *[pawn] Peones
    [knight] Caballos
    [bishop] Alfiles
    [rook] Torres
    [queen] Damas
    [king] Reyes
  }
