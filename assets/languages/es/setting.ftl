# Los nombres y los valores se escriben en inglés, así que se explican al lado.
setting-entry = { $name }{ FIELD($name, "name") ->
    [board] {" "}(tablero)
    [theme] {" "}(colores)
    [screen] {" "}(pantalla)
    [notation] {" "}(notación)
    [letters] {" "}(iniciales)
    [language] {" "}(idioma)
    [squares] {" "}(casillas)
    [learner] {" "}(alumno)
    [movetime] {" "}(tiempo de cálculo)
    [engine] {" "}(motor)
   *[other] {""}
  }: { $value } ({ $values })
setting-how-to-change = Para cambiar uno, escribe por ejemplo color azul, tablero grande o ajustes theme default (los colores del principio).
setting-changed = { $name ->
    [screen] { $value ->
        [on] Haz clic en una pieza y en su destino, o escribe. Para volver: pantalla normal.
       *[off] El diálogo vuelve a ir línea a línea. Escribe pantalla para llenar la ventana.
      }
   *[other] El ajuste { $name } ahora es { $value }.
  }
setting-letters-stay = Las iniciales de las piezas no cambian, como en { $now }. Si prefieres { $mv }, escribe letras { $code }.
setting-unknown = No hay ningún ajuste llamado { $name }. Los ajustes son { $names }.
setting-wrong-value = El ajuste { $name } no puede ser { $value }. Puede ser { $values }.
setting-no-screen = La pantalla completa necesita una terminal que pueda mover el cursor, y un tablero que no sea en palabras (words).

setting-a-name = cualquier nombre
setting-a-program = un programa UCI, como stockfish
setting-milliseconds = un número de milisegundos, de 1 a { $most }

setting-file-unreadable = No se puede leer { $path }: { $cause }.
setting-file-syntax = { $path }, línea { $line }: un ajuste se escribe así: theme = "blue"
setting-file-fault = { $path }, línea { $line }: { $error }
setting-not-remembered = Tu elección vale hasta que salgas, pero no se puede recordar. { $error }

setting-computer = La máquina juega con { CASE($side, "the") }, en el nivel { $level } de { $top }.
setting-no-such-level = Los niveles van del 1, para principiantes, al { $top }.
setting-no-computer = La máquina no juega. Los dos bandos son tuyos.
setting-computers-move = Juega la máquina:

setting-left-unfinished = La partida está guardada. Para continuarla: hotseat --resume
setting-left-finished = La partida está guardada. Para volver a verla: hotseat --resume --game { $number }
