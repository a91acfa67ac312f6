start-new = Nueva partida: { $players }.
start-new-round = Nueva partida, ronda { $round }: { $players }.
start-resumed = Se reanuda la partida { $number }: { $players }.
start-king-capture = Se juega a capturar el rey: no hay jaque, y gana quien lo captura.

start-loaded = Partida cargada: { $game }.
start-loaded-number = Partida { $number } cargada: { $game }.
start-loaded-of = Partida { $number } de { $total } cargada: { $game }.
start-length = { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
  }
start-go-through = Escribe ir al inicio para repasarla.
start-go-through-or-next = Escribe ir al inicio para repasarla, o cargar { $next } para ver la siguiente.

## La primera línea, que con $legend debe caber en 80 columnas.

start-greeting = Escribe { $named }, { $algebraic }, ayuda, aprender o pantalla (ratón). { $legend }
start-greeting-spoken = Prueba { $mv }, ayuda o aprender. { $legend }
start-greeting-algebraic = Escribe { $algebraic }, ayuda, aprender o pantalla (ratón). { $legend }
start-greeting-plain = Escribe ayuda, o pantalla para usar el ratón. { $legend }
start-greeting-plain-spoken = Escribe ayuda para conocer las órdenes. { $legend }
start-legend = k: caballo, K: rey.
start-legend-spoken = Pregunta con última, dónde o jugadas.
