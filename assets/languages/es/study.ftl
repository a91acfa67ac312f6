study-start = Inicio de la partida

study-in-variation = en una variante
study-time-left = reloj: { $time }
study-score = evaluación { $pawns }
study-mates = { CASE($side, "the") } dan mate en { $moves }

study-next = Sigue: { $mv }
study-next-or = Sigue: { $mv }, o bien { $others }
study-variation-ends = La variante termina aquí. Prueba una jugada, o escribe principal para volver.
study-game-ends = La partida llega hasta aquí. Prueba una jugada.
study-variation-follows = De aquí sale una variante: escribe variantes.

study-no-lines = De aquí no sale ninguna línea.
study-unplayable = No se puede jugar: { $text }
study-main-line = Línea principal: { $moves }
study-variation = Variante: { $moves }
study-and-more = { $moves } y más

study-cleared = Se quitaron los comentarios y las marcas.
study-promoted = Esta es ahora la línea principal, y la anterior queda como variante.
study-deleted = Se borró la línea que empezaba así: { $mv }.
study-replaced = { $kept ->
    [0] { $mv } sustituye a { $old }.
    [one] { $mv } sustituye a { $old }, y se conserva 1 jugada posterior.
   *[other] { $mv } sustituye a { $old }, y se conservan { $kept } jugadas posteriores.
  } La línea anterior queda como variante.
study-cut-short = Ahora la partida se detiene antes de una jugada que ya no es legal: { $mv }.
