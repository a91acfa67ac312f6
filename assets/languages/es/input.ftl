input-plain-yes = No ha cambiado nada. Si quieres decir que sí, escribe sí.
input-plain-yes-draw = No ha cambiado nada. Si quieres las tablas, escribe aceptar. Para seguir jugando, basta con mover.
input-repeated-task = Esa es la tarea. ¿Con qué jugada se consigue? Escribe una pieza y su casilla, o pista.

input-untrue-mark = { $mark ->
   *[capture] { $typed } indica una captura, pero no la hay.
    [check] { $typed } indica un jaque, pero no lo hay.
    [checkmate] { $typed } indica un jaque mate, pero no lo hay.
  }
