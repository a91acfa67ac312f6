pgn-at-line = línea { $line }: { $error }
pgn-empty = no contiene ninguna partida
pgn-no-such-game = { $found ->
    [one] no existe la partida { $wanted }: contiene 1 partida
   *[other] no existe la partida { $wanted }: contiene { $found } partidas
  }

## Errores.

pgn-in-game = partida { $game }, { $error }
pgn-move = jugada { $mv }: { $reason }
pgn-pass-in-check = Quien está en jaque no puede pasar.
pgn-mixed-letters = Esto no es una jugada. Las iniciales de las piezas deben ser todas de un mismo idioma, como las inglesas K, Q, R, B y N.
pgn-not-a-move = Esto no es una jugada. El texto entre jugadas va entre {"{"}llaves{"}"}.
pgn-promotion-needed = ¿En qué pieza se convierte el peón? Añade =Q (dama), =R (torre), =B (alfil) o =N (caballo).
pgn-game-over = La partida ha terminado: { $result } por { $ending }.
pgn-languages = iniciales de las piezas: dan una partida en { $one } y otra en { $other }. Escríbelas en inglés: K, Q, R, B y N, con las columnas en minúscula.
pgn-unreadable-tag = { $text }: una etiqueta se escribe [Nombre "valor"], con las dos comillas y los dos corchetes.
pgn-bracketed = { $text }: esto no es una etiqueta, [Nombre "valor"], ni un comentario, {"{"}texto{"}"}.
pgn-nothing-to-close = { $text }: no hay nada abierto que cerrar.
pgn-unclosed-comment = comentario: la llave {"{"} de esta línea no se cierra nunca.
pgn-runaway-comment = comentario: la llave {"{"} de esta línea no se cierra antes de la siguiente {"{"}. Los comentarios no se anidan: terminan en la primera {"}"}.
pgn-unclosed-variation = variante: el paréntesis ( de esta línea no se cierra nunca.
pgn-moves-after-result = tras el resultado: le siguen más jugadas.
pgn-fen = etiqueta FEN: { $error }.
pgn-variant = etiqueta Variant: no se admite { $text }; solo Standard, Chess960 y King-capture.
pgn-tag-value = etiqueta { $name }: «{ $value }» no encaja con esta partida.
pgn-too-large = tamaño: una partida puede ocupar { $mebibytes } MiB, y esta, o un comentario suyo sin cerrar, ocupa más.
pgn-too-deep = variante: se pueden anidar hasta { $depth } niveles, y esta tiene más.

## Notas sobre una partida que sí se pudo leer.

pgn-prose = Se omitió un texto que no forma parte de ninguna partida.
pgn-encoding = Este texto no es Unicode. Se lee como { $name }; con --encoding puedes indicar otra codificación.
pgn-marker = Se omitió la marca { $text }.
pgn-damaged-tag = La etiqueta { $written } está dañada. Se lee como [{ $name } "{ $value }"].
pgn-tag-name = La etiqueta { $written } se lee como { $name }, porque la norma solo admite letras, cifras y _ en un nombre.
pgn-repeated-tag = La etiqueta { $name } aparece dos veces. Vale la última.
pgn-joined-tag = La etiqueta { $name } aparece dos veces. Se unen sus valores.
pgn-late-tag = La etiqueta { $text } está entre las jugadas. Se leen como una sola partida.
pgn-letters = Las iniciales de las piezas se leen en { $language }.
pgn-numbered-from-zero = Las jugadas están numeradas desde 0. Se cuentan desde { $counted }.
pgn-numbering = La jugada con el número { $written } es la { $counted } de la partida. ¿Falta alguna o hay una repetida?
pgn-semicolon = Un punto y coma abre un comentario, así que no se hicieron las jugadas que le siguen en esta línea.
pgn-percent = Una línea que empieza por % se omite, así que no se hicieron sus jugadas.
pgn-stray-closer = Se omitió un signo { $text } que no cierra nada.
pgn-pass = En la línea principal alguien pasa: { $mv }. Se conserva, aunque las reglas no lo permiten.
pgn-loose-move = { $written } no es notación estándar. Se lee como { $mv }.
pgn-short-move = { $written } no dice qué pieza se mueve. Solo encaja { $mv }.
pgn-untrue-mark = { $written }, en la jugada { $number }, indica { $claim ->
   *[capture] una captura, pero no la hay.
    [check] un jaque, pero no lo hay.
    [mate] un jaque mate, pero no lo hay.
    [en-passant] una captura al paso, pero no la hay.
  }
pgn-unknown-symbols = Se omitieron los símbolos desconocidos de { $text }.
pgn-lone-n = La N suelta se lee como marca de novedad, y no como un caballo.
pgn-unread-variation = Una variante no se puede jugar a partir de { $written }, en la jugada { $number } de las { $side ->
   *[white] blancas
    [black] negras
  }. Esa parte se conserva tal como está escrita.
pgn-aside = El texto entre paréntesis no es una alternativa a una jugada. Se conserva como comentario.
pgn-joined-result = El resultado está pegado a la última jugada. Se leen por separado.
pgn-early-result = Hay un resultado antes de la primera jugada. Las jugadas que siguen se leen como la misma partida.
pgn-double-forfeit = El resultado 0-0 significa que perdieron los dos jugadores. Se lee como *.
pgn-results = Los resultados indicados para esta partida no coinciden. Se lee como { $result }.

## hotseat check

pgn-check-working = Comprobando
pgn-check-note = { $file }:{ $line }: nota: { $note }
pgn-check-count = { $games ->
    [one] 1 partida comprobada
   *[other] { $games } partidas comprobadas
  }, { $faulty ->
    [0] sin errores.
   *[other] { $faulty } con algún error.
  }
pgn-check-unread = { $files ->
    [one] { $count } No se pudo comprobar 1 archivo.
   *[other] { $count } No se pudieron comprobar { $files } archivos.
  }
