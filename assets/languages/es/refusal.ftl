refusal-invalid = ¡Esa orden no vale!
refusal-not-possible = ¡Esa jugada no es posible!

refusal-ending = { FIELD($piece, "kind") ->
    [rook] a
    [queen] a
   *[other] o
  }
refusal-attack = { $attackers } { FIELD($attackers, "count") ->
    [one] ataca
   *[other] atacan
  } { $square }

refusal-game-over =
    La partida ha terminado: { $result } por { $ending }.
    Escribe deshacer para volver atrás, o nueva para empezar otra.
refusal-no-promotion =
    { refusal-invalid }
    Con esa jugada no corona ningún peón.
refusal-unknown-piece = { $typed } no es el nombre de ninguna pieza.
refusal-captured-piece = { CAPITAL($piece) } ya no está: l{ refusal-ending } capturó { $captor } en el turno { $turn }.
refusal-opponents-piece = { CAPITAL($piece) } es de { CASE($owner, "the") }, y les toca a { CASE($mover, "the") }.
refusal-out-of-bounds = ¡Esa jugada se sale del tablero!
refusal-empty-square = No hay ninguna pieza en { $square }.
refusal-same-square = { CAPITAL($piece) } ya está en { $square }.
refusal-ambiguous = Eso encaja con más de una jugada.
refusal-promotion-needed =
    ¿En qué pieza se convierte el peón?
    Escribe dama, torre, alfil o caballo.

refusal-no-such-kind =
    { refusal-not-possible }
    No tienes { CASE($kind, "none") } así para llevar a { $square }.
refusal-no-piece-can =
    { refusal-not-possible }
    { CAPITAL(CASE($kind, "none")) } puede ir a { $square }.
refusal-occupied = Ahí está { $piece }.
refusal-vacant = Esa casilla está vacía.

refusal-possible-moves = Jugadas posibles: { $moves }.
refusal-reach = { CASE($label, "bare") } a { $squares }
refusal-destinations =
    { CAPITAL($label) } puede ir a estas casillas:
    { $squares }
refusal-no-destinations = { CAPITAL($label) } no tiene ahora ninguna jugada legal.

refusal-wrong-shape =
    ¡Esa jugada no está permitida!
    { $kind ->
       *[pawn] El peón avanza una casilla (o dos al salir) y captura en diagonal.
        [knight] El caballo solo se mueve en forma de L.
        [bishop] El alfil solo se mueve por las diagonales.
        [rook] La torre solo se mueve por filas y columnas.
        [queen] La dama solo se mueve por filas, columnas y diagonales.
        [king] El rey solo se mueve una casilla, en cualquier dirección.
    }
refusal-blocked =
    { refusal-not-possible }
    ¡{ CAPITAL($piece) } cierra el paso!
refusal-nothing-to-capture =
    { refusal-not-possible }
    El peón solo va en diagonal para capturar, y la casilla { $square } está vacía.
refusal-en-passant-expired =
    { refusal-not-possible }
    Ya es tarde para capturar { CASE($piece, "a") }: la captura al paso solo vale justo después de su avance doble.

refusal-square-attacked =
    { refusal-not-possible }
    En { $square }, el rey recibiría jaque { CASE($attackers, "de") }.
refusal-in-check =
    { refusal-not-possible }
    Tu rey recibe jaque { CASE($attackers, "de") }.
    Formas de salvarlo: { $moves }.
refusal-checkmated =
    { refusal-not-possible }
    Tu rey recibe jaque { CASE($attackers, "de") }, y no hay forma de salvarlo.
refusal-pinned =
    { refusal-not-possible }
    { CAPITAL($piece) } está clavad{ refusal-ending }: si se aparta, tu rey recibe jaque { CASE($attackers, "de") }.

refusal-castling-lost =
    { $wing ->
       *[short] ¡No se puede hacer el enroque corto!
        [long] ¡No se puede hacer el enroque largo!
    }
    { $cause ->
       *[never-had] La posición se montó sin ese derecho.
        [king-moved] El rey ya se ha movido.
        [rook-moved] Esa torre ya se ha movido.
        [rook-captured] Esa torre fue capturada.
        [rules] No hay enroque cuando se juega a capturar el rey.
    }
refusal-castling-attacked =
    { refusal-not-possible }
    { $stage ->
       *[start] El rey no puede enrocar estando en jaque: { refusal-attack }.
        [passing] Al enrocar, el rey no puede cruzar una casilla atacada: { refusal-attack }.
        [landing] Al enrocar, el rey no puede quedar en jaque: { refusal-attack }.
    }
