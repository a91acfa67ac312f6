editor-opened =
    Editor. Pon piezas con blancas dama d1 o negras f7; una casilla sola es un peón.
    También: quitar e4, vaciar, inicio, juegan negras, deshacer.
    Escribe listo para jugar desde esta posición, o cancelar para volver.
editor-prompt = Editar
editor-wrong-mode = Estás editando una posición. Escribe listo para jugar desde ella, o cancelar para volver a la partida.

editor-colour = { $side ->
   *[white] blanc
    [black] negr
  }
editor-piece = { FIELD($kind, "kind") ->
    [rook] la torre { editor-colour }a
    [queen] la dama { editor-colour }a
   *[other] el { $kind } { editor-colour }o
  } en { $square }
editor-placed = Has puesto { $pieces }.
editor-removed = Has quitado { $pieces }.
editor-empty = El tablero está vacío.
editor-at-home = Las piezas están en sus casillas iniciales.
editor-to-move = Juegan { CASE($side, "the") }.
editor-castling-off = Ningún bando podrá enrocar.
editor-kind-colour = { FIELD($side, "side") ->
   *[white] blanc
    [black] negr
  }{ FIELD($kind, "kind") ->
    [rook] a
    [queen] a
   *[other] o
  }
editor-kind = { $count ->
    [one] { CAPITAL($kind) } { editor-kind-colour }: { $squares }.
   *[other] { CAPITAL(CASE($kind, "plural")) } { editor-kind-colour }s: { $squares }.
  }

editor-may-castle = Las { CASE($side, "bare") } pueden { $wings ->
    [short] hacer el enroque corto, porque el rey y esa torre están en su sitio.
    [long] hacer el enroque largo, porque el rey y esa torre están en su sitio.
   *[both] enrocar por los dos lados, porque el rey y las torres están en su sitio.
  }
editor-no-castling = Ningún bando puede enrocar.

editor-unknown-word = «{ $word }» no es una pieza en una casilla, así que no ha cambiado nada. Las piezas se escriben así: blancas Kg1 Qd1 a2, negras Kg8 f7.
editor-no-side = ¿De quién es { $word }? Escribe antes blancas o negras. No ha cambiado nada.
editor-no-square = Falta una casilla después de «{ $word }», así que no ha cambiado nada.
editor-square-taken = La lista pone dos piezas en la casilla de { $word }, así que no ha cambiado nada.
editor-absent = No hay ninguna pieza que quitar en { $word }, así que no ha cambiado nada.
