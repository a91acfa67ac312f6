screen-greeting = Haz clic en una pieza y en su destino, o escribe. Para volver: pantalla normal.
screen-too-small = El tablero no cabe en la ventana. Puedes seguir escribiendo.
screen-button = { $key ->
    [queen] dama
    [rook] torre
    [bishop] alfil
    [knight] caballo
    [white] blancas
    [black] negras
   *[other] { $command }
  }
screen-confirm = ¿Confirmas «{ $command }»? Escribe sí o no.

screen-thinking = Pensando (Esc detiene)
screen-progress = { $percent }% (Esc detiene)
screen-more = Hay más abajo (Av Pág)
screen-cursor = Flechas, Intro; Esc vuelve

screen-search = buscar { $text }

screen-tray = Elige una pieza y haz clic en sus casillas. Otro clic la quita.
screen-to-move = { $side ->
   *[white] Juegan blancas
    [black] Juegan negras
  }
