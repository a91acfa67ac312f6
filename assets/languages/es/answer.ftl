answer-who-resigns = ¿Quién abandona? Escribe blancas o negras, o no para seguir jugando.
answer-who-offers = ¿Quién quiere tablas? Escribe blancas o negras, o no para seguir jugando.
answer-confirm-discard = Esta partida no está guardada. ¿La descartas? Escribe sí o no, o antes guardar ARCHIVO.
answer-withdrawn = No ha cambiado nada.
answer-named = { $player } juega con { CASE($side, "the") }.
answer-no-odds = Nadie da ventaja. Para darla, escribe antes de la primera jugada: ventaja blancas dama
answer-earlier-board = Así estaba el tablero al empezar el turno { $shown }. La partida va por el turno { $turn }.
answer-notation-names = Las jugadas se anotan por nombre, como en Turno 3: kG F3.
answer-notation-san = Las jugadas se anotan en notación algebraica, como en 2. { $mv }.
answer-allowed = Sí, se puede jugar { $mv }. Escribe sí para hacerlo.
answer-not-allowed = No. Si lo intentaras, esta sería la respuesta:
answer-solution = Te sugiero { $mv }. Escribe sí para hacer esa jugada.
answer-returned = Volvemos a la partida.
answer-playing-on = La partida sigue desde aquí.
answer-no-opening = Hasta aquí, ninguna posición tiene nombre.
answer-tag-removed = Se quitó la etiqueta { $name }.
answer-saved = Partida guardada en { $path }.
answer-exported = { $games ->
    [one] Se exportó 1 partida a { $path }.
   *[other] Se exportaron { $games } partidas a { $path }.
  }
