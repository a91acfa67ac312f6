collection-notes-cut-short = Las notas de esta jugada solo se conservan hasta un error, en: { $error }
collection-awaiting-bracket = Hay un comentario o una variante sin cerrar. Sigue en la próxima línea.
collection-awaiting-result = Leyendo una partida en PGN, que se abrirá al llegar a su resultado. Cualquier orden lo interrumpe.
collection-result-recorded = Queda anotado el resultado { $result }.
collection-result-ignored = No se anotó el resultado { $result }: la partida terminó de otra forma, o estas no son sus últimas jugadas.

collection-bad-paste = No se puede abrir la partida pegada: { $error }
collection-several-pasted = Solo se abrió la primera de las { $games } partidas pegadas. Para las demás, guárdalas en un archivo y escribe cargar ARCHIVO.

collection-appended = Añadida a { $file } como partida { $number }.
collection-not-pgn = { $file } no es una colección de partidas en PGN, así que no se añadió nada.
collection-not-utf-8 = { $file } no es texto en UTF-8, así que no se añadió nada. Guárdalo en UTF-8 o elige otro nombre.

collection-found = { $found ->
    [0] Ninguna partida de { $file } tiene esta posición (revisadas: { $total }).
    [one] 1 partida de { $file } tiene esta posición (revisadas: { $total }).
   *[other] { $found } partidas de { $file } tienen esta posición (revisadas: { $total }).
  }
collection-found-saved = { $found ->
    [0] Ninguna partida guardada tiene esta posición (revisadas: { $total }).
    [one] 1 partida guardada tiene esta posición (revisadas: { $total }).
   *[other] { $found } partidas guardadas tienen esta posición (revisadas: { $total }).
  }
collection-no-saved-games = Todavía no hay partidas guardadas. Para buscar en una colección, escribe explorar ARCHIVO.
collection-move = { $mv }: { $games ->
    [one] 1 partida
   *[other] { $games } partidas
  }. Victorias blancas: { $white }, tablas: { $draws }, victorias negras: { $black }.
