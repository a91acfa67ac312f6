move-header = Turno { $turn } - { $player }
move-header-numbered = Jugada { $number } - { $player }
move-at-turn = Turno { $turn }: { $mv }
move-pass = pasa
move-none-yet = Todavía no hay jugadas.

## La respuesta a una jugada.

move-plain = { $label } va a { $to }
move-capture =
    ¡{ CAPITAL($piece) } captura { CASE($victim, "a") }!
    ¡{ CAPITAL($victim) } sale del tablero!
move-castling =
    { $king } va a { $to }
    { $rook } va a { $rook_to }
move-en-passant = Ha sido una captura al paso: { $piece } está ahora en { $to }.
move-promotion = { CAPITAL($piece) } corona y se convierte en { $kind }: ahora es { $promoted }.

## Una jugada en una frase.

move-sentence = { $promotes ->
   *[no] { CAPITAL($piece) } va de { $from } a { $to }.
    [yes] { CAPITAL($piece) } va de { $from } a { $to } y se convierte en { CASE($promoted, "bare") }.
  }
move-sentence-brief = { $promotes ->
   *[no] { CAPITAL(CASE($piece, "bare")) } de { $from } a { $to }.
    [yes] { CAPITAL(CASE($piece, "bare")) } de { $from } a { $to }, y se convierte en { CASE($promoted, "bare") }.
  }
move-sentence-capture = { $promotes ->
   *[no] { CAPITAL($piece) } de { $from } captura { CASE($victim, "a") } en { $to }.
    [yes] { CAPITAL($piece) } de { $from } captura { CASE($victim, "a") } en { $to } y se convierte en { CASE($promoted, "bare") }.
  }
move-sentence-en-passant = { CAPITAL($piece) } de { $from } captura { CASE($victim, "a") }, al paso, y queda en { $to }.
move-sentence-castling = Las { CASE($side, "bare") } hacen el enroque { $wing ->
   *[short] corto
    [long] largo
  }: { $king } va a { $to } y { $rook } a { $rook_to }.
move-sentence-pass = Las { CASE($side, "bare") } pasan.

## El turno y el jaque.

move-to-move = Juegan { CASE($side, "the") }: le toca a { CASE($player, "the") }.
move-to-move-side = Juegan { CASE($side, "the") }.
move-no-check = Las { CASE($side, "bare") } no están en jaque.
move-attack = { CAPITAL($attackers) } { FIELD($attackers, "count") ->
    [one] ataca
   *[other] atacan
  } { CASE($king, "a") }
move-check = ¡Jaque! { move-attack }.
move-no-way-out = { move-attack }, que no tiene salvación.

## Tablas.

move-claimable = Se pueden reclamar tablas por { $ending }: escribe tablas.
move-draw-offered = { $player } ofrece tablas. { $opponent }, escribe aceptar o rechazar.
move-draw-declined = Tablas rechazadas.

## Finales. $winner puede ser un jugador o un bando, así que no es sujeto de ningún verbo.

move-won = { $ending ->
    [checkmate] ¡Jaque mate!
    [resignation] Abandono de { CASE($loser, "the") }.
    [timeout] Se acabó el tiempo de { CASE($loser, "the") }.
    [king-captured] ¡Rey capturado!
   *[recorded] La partida ha terminado.
  } Victoria para { CASE($winner, "the") } ({ $result }).
move-drawn = La partida termina en tablas por { $ending } ({ $result }).
move-drawn-stalemate = ¡Ahogado! Las { CASE($side, "bare") } no tienen ninguna jugada legal. Son tablas ({ $result }).
move-drawn-resignation = Quien abandona no pierde si el rival no puede dar mate. Son tablas ({ $result }).
move-drawn-timeout = Se acabó el tiempo de { CASE($player, "the") }, pero { CASE($side, "the") } no pueden dar mate. Son tablas ({ $result }).
move-drawn-recorded = La partida ha terminado. Son tablas ({ $result }).

## Deshacer y rehacer.

move-ending-undone = Se deshizo el final ({ $result } por { $ending }).
move-stepped-turn = { $direction ->
   *[back] Se deshizo el turno { $turn }: { $sentence }
    [forward] Se rehízo el turno { $turn }: { $sentence }
  }
move-stepped-turns = { $direction ->
   *[back] Se deshicieron los turnos del { $first } al { $last }.
    [forward] Se rehicieron los turnos del { $first } al { $last }.
  }
move-stepped-move = { $direction ->
   *[back] Se deshizo { $mv }
    [forward] Se rehízo { $mv }
  }
move-stepped-moves = { $direction ->
   *[back] Se deshicieron las jugadas desde { $first } hasta { $last }.
    [forward] Se rehicieron las jugadas desde { $first } hasta { $last }.
  }
