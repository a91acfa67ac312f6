## Piezas, con los casos a y de de word.ftl.

coach-preposition = { $case ->
    [a] a{" "}
    [de] de{" "}
   *[other] {""}
  }
coach-el = { $case ->
    [a] al
    [de] del
   *[other] el
  }
coach-the = { FIELD($noun, "kind") ->
    [rook] { coach-preposition }la
    [queen] { coach-preposition }la
   *[other] { coach-el }
  }
coach-ending = { FIELD($noun, "kind") ->
    [rook] a
    [queen] a
   *[other] o
  }
coach-piece = { $owner ->
    [you] { coach-preposition }tu { $noun }
    [white] { coach-the } { $noun } blanc{ coach-ending }
    [black] { coach-the } { $noun } negr{ coach-ending }
    [known] { coach-the } { $noun }
    [some] { coach-preposition }{ CASE($noun, "indefinite") }
   *[same] { coach-the } { $noun }
  }
coach-piece-on = { coach-piece } de { $square }
coach-pieces = { coach-preposition }{ $owner ->
    [you] { $number } de tus { $noun }
    [white] { $number } { $noun } blanc{ coach-ending }s
    [black] { $number } { $noun } negr{ coach-ending }s
   *[other] { $number } { $noun }
  }
coach-kinds = { $kind ->
   *[pawn] peones
    [knight] caballos
    [bishop] alfiles
    [rook] torres
    [queen] damas
  }
coach-number = { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
   *[other] { $count }
  }

## Una jugada como oración.

coach-event-goes = { $effect ->
    [check] { $piece } da jaque en { $to }
    [mate] { $piece } da jaque mate en { $to }
    [block] { $piece } tapa el jaque en { $to }
   *[none] { $piece } va a { $to }
  }
coach-event-takes = { $effect ->
    [check] { $piece } captura { $victim } con jaque
    [mate] { $piece } captura { $victim } y da jaque mate
    [en-passant] { $piece } captura al paso { $victim }
   *[none] { $piece } captura { $victim }
  }
coach-event-promotes = { $piece } llega a { $to } y se convierte en { $noun }
coach-event-takes-and-promotes = { $piece } captura { $victim } y se convierte en { $noun }
coach-event-castles = { $wing ->
   *[short] { $piece } hace el enroque corto
    [long] { $piece } hace el enroque largo
  }
coach-events = { $earlier }, y luego { $last }
coach-events-start = para empezar, { $event }

## Una jugada en infinitivo.

coach-move-goes = llevar { $piece } a { $to }
coach-move-takes = capturar { $victim } con { $piece }
coach-move-promotes = convertir { $piece } en { $noun } en { $to }
coach-move-castles = { $wing ->
   *[short] hacer el enroque corto
    [long] hacer el enroque largo
  }
coach-move-at-turn = Turno { $turn }: { $mv }
coach-move-at-number = Jugada { $number }: { $mv }
coach-capitalised = { CAPITAL($phrase) }

## Pistas.

coach-try = Te sugiero { $mv }.
coach-yes-plays = Escribe sí para hacer esa jugada.
coach-best = { $mv } es la jugada que más le gusta al entrenador.
coach-no-tactic = No esconde ningún truco rápido.
coach-could-go = Podría seguir así: { $line }.
coach-could-go-heading = La partida podría seguir así:
coach-could-go-step = { CAPITAL($event) }.

## Evaluaciones.

coach-even = La partida está más o menos igualada.
coach-lead = { $degree ->
    [small] Las { CASE($side, "bare") } están algo mejor, con unos { $pawns } peones de ventaja.
   *[clear] Las { CASE($side, "bare") } están mejor, con unos { $pawns } peones de ventaja.
    [winning] Las { CASE($side, "bare") } van ganando, con unos { $pawns } peones de ventaja.
  }
coach-forced-mate = { $moves ->
    [1] Las { CASE($side, "bare") } pueden dar jaque mate en una jugada.
   *[other] Las { CASE($side, "bare") } pueden forzar el jaque mate en { $number } jugadas.
  }
coach-best-play = La mejor continuación: { $line }.
coach-best-move = Lo mejor es { $mv }.
coach-then = Después, { $line }.
coach-choice = { $rank ->
    [1] Lo mejor es { $mv }.
    [2] La segunda opción es { $mv }.
    [3] La tercera es { $mv }.
    [4] La cuarta es { $mv }.
   *[5] La quinta es { $mv }.
  }
coach-choice-row = { $mv }, y luego { $event }
coach-eval-on = Al estudiar, cada paso muestra ahora la evaluación y la mejor línea. Para quitarlo, escribe evaluar no.
coach-eval-off = Al estudiar, ya no se muestra la evaluación.

## Amenazas.

coach-in-check = Tu rey recibe jaque { CASE($checkers, "de") }.
coach-threatens-mate = { $moves ->
    [1] Las { CASE($side, "bare") } amenazan jaque mate: { $how }.
   *[other] Las { CASE($side, "bare") } amenazan jaque mate en { $number } jugadas: { $how }.
  }
coach-threatens-gain = Las { CASE($side, "bare") } amenazan con ganar { $tactic ->
    [fork] { $haul } mediante una horquilla
    [pin] { $haul } mediante una clavada
    [skewer] { $haul } mediante una enfilada
    [discovered-attack] { $haul } mediante un ataque descubierto
    [trapped-piece] { $haul } mediante un encierro
   *[none] { $haul }
  }: { $how }.
coach-threatens-promotion = Las { CASE($side, "bare") } amenazan con coronar { CASE($noun, "indefinite") }: { $how }.
coach-in-danger = { CAPITAL($piece) } está en peligro: { $attackers } { FIELD($attackers, "count") ->
    [one] puede
   *[other] pueden
  } capturar{ FIELD($piece, "kind") ->
    [rook] la
    [queen] la
   *[other] lo
  }.
coach-no-threat = El entrenador no ve amenazas contra tu rey ni contra tus otras piezas.
