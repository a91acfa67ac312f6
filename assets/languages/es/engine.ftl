engine-unlisted-option = El motor no tiene la opción { $name }.
engine-misspelt-option = El motor no tiene la opción { $name }. La más parecida es { $nearest }.
engine-no-score = El motor no da evaluaciones, así que no puede juzgar jugadas ni posiciones.

engine-not-started = No se pudo iniciar el motor { $command }: { $cause }.
engine-silent = El motor { $command } no respondió a tiempo a { $asked }. Si solo es lento, usa --engine-wait SEGUNDOS.
engine-exited = El motor { $command } se ha cerrado.
engine-no-move = El motor { $command } no dio ninguna jugada.
engine-illegal-move = El motor { $command } dio la jugada ilegal { $answer }.
engine-no-chess960 = El motor { $command } no sabe jugar a Chess960: no tiene la opción UCI_Chess960. El entrenador incluido sí sabe.

engine-king-capture = El entrenador no puede ayudar cuando se juega a capturar el rey.
engine-nothing-to-review = No hay jugadas que analizar.
engine-nothing-to-explain = No hay ninguna jugada que explicar.
engine-no-legal-move = En esta posición no hay ninguna jugada legal.
engine-stopped = Interrumpido.
