notice-at-line = Línea { $line }: { $note }
notice-more-notes = { $notes ->
    [one] Ejecuta hotseat check con el archivo para ver 1 nota más.
   *[other] Ejecuta hotseat check con el archivo para ver { $notes } notas más.
  }
notice-no-result = Falta el resultado al final de las jugadas, así que el archivo puede estar incompleto.
notice-cut-at-fault = La partida se corta en un error. { $error }
notice-damaged = Hay una partida dañada, que se dejó como estaba. { $error }

notice-unfinished = Escribe reanudar para seguir la partida { $white } - { $black } (turno { $turn }).
notice-open-elsewhere = Otro hotseat tiene abierta esta partida, así que tus jugadas van a una copia.
notice-autosave-failed =
    Falló el guardado automático. { $error }
    Puedes seguir jugando y conservar la partida con guardar ARCHIVO.
notice-autosave-recovered = El guardado automático vuelve a funcionar.
notice-autosave-moved = El archivo de esta partida desapareció o cambió, así que ahora se guarda como partida { $number }.

notice-how-to-quit = Para irte, escribe salir.
notice-studying = Estás estudiando. Muévete con siguiente y anterior, prueba jugadas y escribe listo para volver.
notice-studying-keys = Estás estudiando. Usa las flechas, prueba jugadas y escribe listo para volver.
notice-result-dropped = El resultado { $result } era de la línea anterior. Esta aún no tiene ninguno.

notice-small-b = Una b minúscula es el peón de la columna b. ¿Quieres decir { $mv }?
notice-incomplete = La única captura que encaja es { $mv }.
notice-other-letters = En { $language }, eso es una jugada de { $kind }. Para usar esas iniciales, escribe letras { $code }.
notice-sheet-stopped = No se jugó { $typed }.
notice-sheet-stopped-early = No se jugó { $typed }, ni tampoco el resto de la línea.
notice-misnumbered = La jugada con el número { $written } es la { $actual } de la partida. ¿Falta alguna o hay una repetida?
