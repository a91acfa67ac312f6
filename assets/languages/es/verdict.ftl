verdict-good = { $merit ->
    [winning] { $mv } es una jugada ganadora.
   *[good] { $mv } es una buena jugada.
    [hopeless] { $mv } vale aquí tanto como cualquier otra jugada.
  }
verdict-bad = { $grade ->
    [inaccuracy] { $mv } es una imprecisión, un pequeño descuido.
    [plain-inaccuracy] { $mv } es una imprecisión.
    [mistake] { $mv } es un error.
   *[blunder] { $mv } es un error grave.
  }
verdict-bad-with-chances = { $mv } es { $grade ->
    [inaccuracy] una imprecisión
    [mistake] un error
   *[blunder] un error grave
  } (del { $before }% al { $after }%).
verdict-chances = { $owner ->
    [you] Tu probabilidad de ganar
   *[white] La probabilidad de que ganen las blancas
    [black] La probabilidad de que ganen las negras
  } baja del { $before }% al { $after }%.

verdict-allows-mate = { $moves ->
    [1] Permite un jaque mate: { $how }.
   *[other] Permite un jaque mate en { $number } jugadas: { $how }.
  }
verdict-loses = { $tactic ->
    [fork] Permite una horquilla y hace perder { $haul }: { $how }.
    [pin] Permite una clavada y hace perder { $haul }: { $how }.
    [skewer] Permite una enfilada y hace perder { $haul }: { $how }.
    [discovered-attack] Permite un ataque descubierto y hace perder { $haul }: { $how }.
    [trapped-piece] Permite un encierro y hace perder { $haul }: { $how }.
   *[none] Hace perder { $haul }: { $how }.
  }
verdict-allows-promotion = Deja que { CASE($side, "the") } coronen { CASE($noun, "indefinite") }: { $how }.

verdict-overlooks = { $owner ->
    [you] Se te escapa
   *[white] A las blancas se les escapa
    [black] A las negras se les escapa
  }
verdict-misses-mate = { verdict-overlooks } { $moves ->
    [1] un jaque mate
   *[other] un jaque mate en { $number } jugadas
  }: { $how }.
verdict-misses-gain = { verdict-overlooks } { $tactic ->
    [fork] una horquilla que gana
    [pin] una clavada que gana
    [skewer] una enfilada que gana
    [discovered-attack] un ataque descubierto que gana
    [trapped-piece] un encierro que gana
   *[none] la ocasión de ganar
  } { $haul }: { $how }.
verdict-misses-promotion = { verdict-overlooks } la ocasión de coronar { CASE($noun, "indefinite") }: { $how }.
verdict-better = { $mv } es mejor.
verdict-try-instead = En su lugar, te sugiero { $mv }.

verdict-not-quite = No es esa.
verdict-there-is-better = Hay una jugada mejor.
verdict-look-for-mate = { $moves ->
    [1] Busca un jaque mate.
   *[other] Busca un jaque mate en { $number } jugadas.
  }
verdict-look-for-gain = Busca la forma de ganar algo.

verdict-warning =
    ¡Cuidado! { $mv } es un error grave. { $harm }
    Escribe sí para jugar así de todos modos, o elige otra jugada.
verdict-warned = { $sides ->
    [white] El entrenador avisa a las blancas antes de un error grave. Para que no avise, escribe sin avisos.
    [black] El entrenador avisa a las negras antes de un error grave. Para que no avise, escribe sin avisos.
    [both] El entrenador avisa a los dos jugadores antes de un error grave. Para que no avise, escribe sin avisos.
   *[off] El entrenador no avisa a nadie. Para que avise antes de un error grave, escribe avisos blancas, avisos negras o avisos ambos.
  }

verdict-why = por qué { $mv }
verdict-which-move = Eso puede ser más de una jugada. Escribe { $choices }.
