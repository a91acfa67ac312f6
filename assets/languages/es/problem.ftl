## La línea no se entiende.

problem-invalid = ¡No entiendo esa orden!
problem-wish = Todavía no ha cambiado nada.
problem-unknown-word =
    { problem-invalid }
    No conozco la palabra «{ $word }».
problem-unknown-name =
    { $word } no es el nombre de ninguna pieza.
    Escribe jugadas para ver tus piezas y adónde pueden ir.
problem-pgn-tag =
    { problem-invalid }
    Eso es una etiqueta de PGN. Para abrir un archivo PGN, escribe cargar ARCHIVO o ejecuta hotseat ARCHIVO.
problem-colour-codes =
    { problem-invalid }
    Esa línea lleva códigos de color de una terminal. Guarda el archivo como texto sin formato.
problem-unknown-place =
    { problem-invalid }
    Indica una pieza o un lugar: kB, caballos, E4, fila 1, columna A, diagonal A1 H8.
problem-unknown-topic = No hay ayuda sobre eso. Escribe ayuda para ver las órdenes y los temas.
problem-unknown-letters =
    No hay iniciales de piezas para { $code }. Elige uno de estos idiomas, como en letras es:
    { $codes }.
problem-unknown-mark =
    Las marcas son ! (buena), ? (mala), !! (brillante), ?? (error grave),
    !? (interesante) y ?! (dudosa), como en marcar !?
    Para la posición, son +-, +/-, +=, =, =+, -/+, -+ y ~ (poco clara).
problem-too-long = Esa línea supera el límite de { $kibibytes } KiB.

problem-usage = Uso: { $usage }
problem-type-help = Escribe ayuda para ver las órdenes.
problem-type-moves = Escribe jugadas para ver qué puedes mover, o ayuda para ver las órdenes.

## Moverse por una partida.

problem-no-question = No hay ninguna pregunta que responder.
problem-nothing-to-undo = No hay nada que deshacer.
problem-nothing-to-redo = No hay nada que rehacer.
problem-no-such-turn = Ese turno no existe. Esta partida va del turno { $first } al { $last }.
problem-no-moves = Esta partida todavía no tiene jugadas.
problem-no-such-move = Esa jugada no existe. En esta partida puedes escribir desde ir a { $first } hasta ir a { $last }
problem-end-of-line = Aquí termina la línea. Para volver, escribe anterior o ir al inicio.
problem-start-of-game = Este es el inicio de la partida. Escribe siguiente para avanzar.
problem-no-move-yet = Hasta aquí no se ha hecho ninguna jugada.
problem-same-move = Esa es la jugada que se hizo.
problem-main-line = Esta es la línea principal, y eso solo funciona en una variante.
problem-variation = Esto es una variante, y solo se pueden sustituir jugadas de la línea principal.
problem-replacement =
    Esa jugada no puede sustituir a la última.
    { $refusal }
problem-replacement-promotion = ¿En qué pieza se convierte el peón? Añade =Q (dama), =R (torre), =B (alfil) o =N (caballo).

## La orden es de otro modo.

problem-studying = Eso es para la partida en sí. Antes, escribe listo para volver a ella.
problem-not-studying = Eso solo funciona al repasar una partida. Para hacerlo, escribe estudiar.
problem-exercising = Eso es para la partida en sí. Antes, escribe listo para dejar el ejercicio.
problem-not-exercising = No hay ningún ejercicio que saltar. Escribe aprender para ver las lecciones.

## Relojes, ventajas y posiciones.

problem-no-clock = Esta partida se juega sin reloj. Antes de la primera jugada puedes poner uno: reloj 5+3.
problem-clock-too-late = El reloj solo se puede poner antes de la primera jugada. Escribe nueva para empezar otra partida.
problem-bad-correction =
    Una corrección necesita un bando y un tiempo mayor que cero.
    Ejemplos: reloj sumar blancas 2 (minutos), reloj sumar negras 0:30, reloj fijar negras 4:30.
problem-odds-too-late = Solo se puede dar ventaja antes de la primera jugada. Escribe nueva para empezar otra partida.
problem-position = No se puede montar esa posición: { $error }.

## Etiquetas.

problem-tag-name =
    «{ $name }» no sirve como nombre de etiqueta: debe ser una sola palabra, de letras y cifras.
    Ejemplo: etiqueta Event Torneo del club
problem-tag-result = La etiqueta Result sale de la propia partida. Para anotar un resultado, escribe resultado 1-0.
problem-tag-owned = La etiqueta { $name } sale de la propia partida.
problem-tag-absent = No hay ninguna etiqueta { $name } que quitar. Escribe etiquetas para verlas.

## Archivos.

problem-no-more-games = No hay ninguna lista con más partidas. Para ver una, escribe partidas o partidas ARCHIVO.
problem-exists =
    { $path } ya existe.
    Elige otro nombre o, para reemplazarlo, escribe { $command } { $path }
problem-faulty =
    { $error }
    Para abrir la partida hasta donde se pueda, escribe rescatar { $typed }
problem-nothing-to-resume = No hay ninguna partida sin terminar que reanudar.

## La máquina.

problem-computer-offers = La máquina no ofrece tablas. Escribe tablas para ofrecérselas tú.
problem-computer-failed =
    { $error }
    Escribe tú la jugada de la máquina, o continuar para pedírsela otra vez.
