command-undo = Deshace turnos. No se borra nada.
command-redo = Vuelve a jugar los turnos deshechos.
command-draw = Reclama tablas, acepta las que ofrece el rival o se las ofrece.
command-yes = Acepta unas tablas, una sugerencia o cualquier otra pregunta.
command-no = Rechaza unas tablas, una sugerencia o cualquier otra pregunta.
command-resign = Da la partida por perdida.

command-moves = Dice adónde puede ir una pieza, las de un tipo o todas.
command-where = Busca piezas: dónde kB, caballos, E4, fila 1, columna A o diagonal A1 H8.
command-attackers = Dice quién ataca y quién defiende una casilla o una pieza: atacantes E5.
command-turn = Dice a quién le toca.
command-last = Repite cuál fue la última jugada.
command-history = Muestra las jugadas hechas hasta ahora.
command-captured = Muestra las piezas perdidas y quién lleva ventaja.
command-opening = Dice el nombre de la apertura.
command-fen = Escribe la posición en formato FEN.
command-pgn = Escribe la partida en formato PGN.

command-visualize = Dibuja el tablero, como está ahora o como estaba al empezar un turno anterior.
command-board = Dibuja el tablero. Para cambiar su estilo, escribe tablero grande, tablero pequeño, tablero con recuadros, tablero con figuras, tablero en palabras o tablero automático.
command-flip = Gira el tablero. Con auto, se gira hacia quien tiene el turno.
command-notation = Anota las jugadas por nombre (Turno 38: RH E8) o en notación algebraica (19... Re8).
command-letters = Lee y muestra la notación algebraica con las iniciales de otro idioma. Para R, D, T, A y C: letras es.

command-hint = Sugiere una buena jugada y dice por qué.
command-why = Explica lo último que se dijo, o la última jugada. Con una jugada, dice si es buena: por qué Nf3.
command-eval = Dice quién está mejor y cuál es la mejor línea, o hasta 5. Al estudiar, evaluar sí lo hace a cada paso.
command-warn = Frena los errores graves de ese jugador y dice qué permitirían: avisos blancas.
command-threats = Dice qué está a punto de ganar el rival.
command-review = Busca dónde se ganó y se perdió la partida.

command-learn = Muestra las lecciones o empieza una: aprender caballo. Con un archivo PGN, pone sus partidas como ejercicios.
command-puzzle = Pone cinco problemas de tu nivel. Elige otros con problemas 3, problemas horquilla o problemas mate, o tómalos de un archivo de Lichess: problemas ARCHIVO 1500 horquilla.
command-practice = Pone como ejercicios los errores de la partida: encuentra una jugada mejor.
command-skip = Pasa al siguiente ejercicio.

command-study = Abre la partida para mirar y probar. Si escribes una jugada, empieza una variante.
command-next = Avanza un paso. Al estudiar, también sirven Intro y la flecha derecha. En un ejercicio, lo salta. Escribe siguiente error para ir al próximo error.
command-prev = Retrocede un paso. Al estudiar, también sirve la flecha izquierda. Escribe anterior error para ir al error de antes.
command-goto = Va a la línea principal tras la jugada 13 de las blancas, tras la de las negras, o al comienzo del turno N: ir al turno N.
command-lines = Muestra las continuaciones desde aquí.
command-mainline = Vuelve al punto en que esta variante dejó la línea principal.
command-promote = Convierte esta variante en la línea principal.
command-delete = Borra esta variante, desde la jugada que llevó hasta aquí.
command-play = Deja el estudio y sigue jugando desde esta posición.
command-done = Deja el estudio o el ejercicio y vuelve a la partida tal como estaba.

command-comment = Añade un comentario a la jugada que llevó hasta aquí.
command-mark = Marca la jugada que llevó hasta aquí con !, ?, !!, ??, !? o ?!, o su posición con +-, = y demás.
command-uncomment = Quita los comentarios y la marca de la jugada que llevó hasta aquí.
command-replace = Pone JUGADA en lugar de la que llevó hasta aquí, y conserva las posteriores que sigan siendo legales.
command-tag = Pone o quita una etiqueta: etiqueta Event Torneo del club, etiqueta Date 2026-03-09.
command-tags = Muestra las etiquetas de la partida.
command-result = Anota cómo terminó una partida copiada de una planilla.

command-new = Empieza una partida nueva con las mismas opciones.
command-setup = Empieza una partida desde un FEN o una lista de piezas: montar blancas: Kg1, Qd1, a2; negras: Kg8, f7; negras juegan.
command-edit = Abre la posición para cambiarla: blancas Kg1 Qd1, negras f7, quitar e4, vaciar, inicio, juegan negras, sin enroque, deshacer. Después, listo juega desde ahí y cancelar vuelve a la partida.
command-save = Guarda la partida en PGN. Solo sobrescribe un archivo que haya salido de esta partida.
command-save-force = Guarda la partida encima de cualquier archivo que no contenga varias partidas.
command-append = Añade la partida al final de un archivo PGN, sea nuevo o no.
command-load = Abre un archivo PGN, o su partida N. Si solo das N, usa el último archivo abierto o listado.
command-load-force = Abre una partida que tiene un error, hasta donde se pueda leer.
command-games = Muestra las partidas guardadas automáticamente, o las de un archivo.
command-find = Muestra las partidas con esas palabras en sus etiquetas, en el último archivo abierto o listado.
command-more = Muestra la página siguiente de una lista de partidas.
command-explore = Dice qué se jugó desde esta posición en un archivo o en tus partidas guardadas.
command-resume = Continúa la última partida sin terminar, o la partida guardada N.

command-name = Pone nombre a un jugador.
command-rematch = Empieza la siguiente partida de un encuentro, con los colores cambiados.
command-score = Muestra el encuentro partida por partida y, si los jugadores tienen nombre, sus resultados en todas las partidas guardadas.
command-odds = Quita piezas antes de la primera jugada: ventaja negras Q RA, ventaja blancas dama.
command-export = Guarda el encuentro en un solo archivo PGN. Solo sobrescribe un archivo que haya salido de él.
command-export-force = Guarda el encuentro encima de un archivo, salvo que sea una colección de otras partidas.

command-clock = Muestra los relojes, o los pone antes de la primera jugada: 10, 5+3, 25d5, 10/5, 40/90+30,30+30, o sin reloj. Para corregir uno: reloj sumar blancas 2, reloj fijar negras 4:30.
command-pause = Detiene los relojes.
command-continue = Vuelve a poner en marcha los relojes, o vuelve a pedir su jugada a la máquina.

command-help = Explica una orden, una pieza o una regla.
command-quit = Cierra el programa. Nunca cuenta como abandono.
command-set = Muestra los ajustes o cambia uno: ajustes theme blue, que es lo mismo que color azul. En una terminal, tu elección se recuerda.
command-screen = Dedica toda la ventana a la partida, para jugar con el ratón o escribiendo.
command-computer = Pone a jugar a la máquina, cambia su color o su nivel, o la retira: máquina negras 1.
