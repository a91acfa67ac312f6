notation-rank-count = el número de filas del tablero es { $ranks }, y no 8; un FEN empieza así: 4k3/8/8/8/8/8/4P3/4K3
notation-rank-length = el número de casillas de la fila { $rank } es { $squares }, y no 8
notation-piece-letter = { $text } no es la inicial de una pieza; son K, Q, R, B, N y P, en minúscula para las negras
notation-side = el bando que mueve es { $text }, y debe ser w (blancas) o b (negras)
notation-field = { $text } no es un derecho de enroque (KQkq o -) ni una casilla de captura al paso (e3 o -)

notation-no-side = El FEN no dice a quién le toca, así que juegan las blancas.
notation-no-castling = El FEN no da derechos de enroque, así que ningún bando puede enrocar.
notation-dropped-castling = Se descartaron los derechos de enroque que esta partida no admite: { $rights }.
notation-dropped-en-passant = Se descartó la casilla de captura al paso: con estas reglas no existe esa captura.
notation-ignored = Se omitió el final del FEN: { $text }

notation-ambiguous-date = La fecha { $text } es ambigua: cualquiera de los dos números podría ser el mes. Escribe año, mes y día: 2026-03-09.
notation-invalid-date = { $text } no es una fecha. Escribe año, mes y día: 2026-03-09.

notation-odds-refused = { $reason }
    Ejemplos: ventaja negras Q RA, ventaja blancas dama, ventaja blancas kB kG, sin ventaja.
notation-odds-incomplete = Para dar ventaja, indica un bando y luego las piezas que se le quitan.
notation-odds-no-such-piece = Las { CASE($side, "bare") } no tienen { $text } para dar de ventaja.
notation-odds-king = El rey no se puede dar de ventaja.
notation-odds-setup = No se puede empezar una partida sin esas piezas: { $error }.
notation-odds-no-game = Sin esas piezas, la partida terminaría antes de empezar.
