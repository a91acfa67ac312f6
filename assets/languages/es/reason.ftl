## Mates.

reason-mate = { $moves ->
    [1] Da jaque mate.
   *[other] Fuerza el jaque mate en { $number } jugadas.
  }
reason-back-rank-mate = { $moves ->
    [1] Da jaque mate: { $king } está encerrado en su primera fila.
   *[other] Fuerza el jaque mate en { $number } jugadas: { $king } está encerrado en su primera fila.
  }

## Material.

reason-pinned = { FIELD($pinned, "kind") ->
    [rook] clavada
    [queen] clavada
   *[other] clavado
  }
reason-trade = { $won } a cambio { CASE($given, "de") }
reason-wins = { $tactic ->
    [fork] Gana { $haul } con una horquilla.
    [pin] Gana { $haul } con una clavada.
    [skewer] Gana { $haul } con una enfilada.
    [discovered-attack] Gana { $haul } con un ataque descubierto.
    [trapped-piece] Gana { $haul } con un encierro.
   *[none] Gana { $haul }.
  }
reason-wins-unprotected = Gana { $haul }, que nadie protege.
reason-wins-behind-pin = Gana { $haul }, porque { $pinned } está { reason-pinned } contra { $behind }.
reason-promotes = Corona { CASE($noun, "indefinite") }.
reason-promotes-at-cost = Corona { CASE($noun, "indefinite") }, y solo cuesta { $given }.
reason-wins-and-promotes = Gana { $haul } y corona { CASE($noun, "indefinite") }.
reason-takes-time = Hacen falta { $number } jugadas: escribe por qué para verlas.

## Una ganancia que llega en la jugada siguiente.

reason-after = si { $reply }, { $payoff }
reason-forks = Hace una horquilla { CASE($targets, "a") }: { $how }.
reason-attacks-pinned = Ataca { CASE($pinned, "a") }, que está { reason-pinned } contra { $behind }: { $how }.
reason-skewers = Ataca { CASE($front, "a") }, que tiene detrás { CASE($behind, "a") }: { $how }.
reason-uncovers = Abre el camino para que { $attacker } ataque { CASE($target, "a") }: { $how }.
reason-traps = Atrapa { CASE($piece, "a") }: { $how }.
reason-wins-next = Gana { $haul }: { $how }.
reason-promotes-next = Permite conseguir { CASE($noun, "new") }: { $how }.
reason-in-all = En total, la jugada gana { $haul }.

## Jugadas que no dan mate ni ganan material.

reason-only-move = Es la única jugada legal.
reason-stalemates = Consigue tablas por ahogado.
reason-stops-mate = Evita la amenaza de jaque mate.
reason-recaptures = Captura { $taken }, que acaba de llevarse { $lost }.
reason-saves = Salva { CASE($piece, "a") }, que estaba en peligro.
reason-trades = Cambia { $given } por { $taken }.
reason-castles = Pone a salvo { CASE($king, "a") } y saca una torre.
reason-threatens-mate = Amenaza jaque mate en la próxima jugada.
reason-attacks = Ataca { CASE($piece, "a") }.
reason-develops = Pone en juego { $piece }.
reason-takes-centre = Coloca un peón en el centro.
reason-still-hangs = { CAPITAL($piece) } ya estaba en peligro, y lo sigue estando.

## Qué es cada táctica.

reason-lesson-fork = { CAPITAL($piece) } ataca a la vez { CASE($targets, "a") }. Eso se llama horquilla.
reason-lesson-pin = { CAPITAL($pinned) } no puede huir, porque cubre { CASE($behind, "a") }. Eso se llama clavada.
reason-lesson-pinned-defender = { CAPITAL($pinned) } no puede ayudar en { $square }, porque cubre { CASE($behind, "a") }. Eso se llama clavada.
reason-lesson-skewer = Cuando { $front } se aparta, se puede capturar { $behind }. Eso se llama enfilada.
reason-lesson-discovered-attack = { CAPITAL($piece) } se aparta, y así { $attacker } ataca { CASE($target, "a") }. Eso se llama ataque descubierto.
reason-lesson-hanging-piece = Nadie protege { CASE($piece, "a") }. Eso se llama pieza colgada.
reason-lesson-trapped-piece = { CAPITAL($piece) } está { FIELD($piece, "kind") ->
    [rook] atrapada
    [queen] atrapada
   *[other] atrapado
  }: no tiene ninguna casilla segura adonde ir.
reason-lesson-back-rank-mate = { CAPITAL($king) } está encerrado por sus propias piezas. Eso se llama mate del pasillo.
reason-lesson-promotion = { CAPITAL($pawn) } llega a la última fila y se convierte en { $noun }. Eso se llama coronación.
