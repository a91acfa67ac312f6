move-header = Coup { $turn } - { $player }
move-header-numbered = Coup { $number } - { $player }
move-at-turn = Coup { $turn } : { $mv }
move-pass = passe
move-none-yet = Aucun coup n'a encore été joué.

move-plain = { $label } va en { $to }
move-capture =
    { CAPITAL($piece) } prend { $victim } !
    { CAPITAL($victim) } quitte l'échiquier !
move-castling =
    { CAPITAL($king) } va en { $to }
    { CAPITAL($rook) } va en { $rook_to }
move-en-passant = C'était une prise en passant : { $piece } est maintenant en { $to }.
move-promotion = { CAPITAL($piece) } est promu en { $kind }, et devient { $promoted }.

move-sentence = { $promotes ->
   *[no] { CAPITAL($piece) } va de { $from } en { $to }.
    [yes] { CAPITAL($piece) } va de { $from } en { $to } et devient { $promoted }.
  }
move-sentence-brief = { $promotes ->
   *[no] { CAPITAL($piece) } de { $from } en { $to }.
    [yes] { CAPITAL($piece) } de { $from } en { $to }, et devient { $promoted }.
  }
move-sentence-capture = { $promotes ->
   *[no] { CAPITAL($piece) } en { $from } prend { $victim } en { $to }.
    [yes] { CAPITAL($piece) } en { $from } prend { $victim } en { $to } et devient { $promoted }.
  }
move-sentence-en-passant = { CAPITAL($piece) } en { $from } prend en passant { $victim }, et arrive en { $to }.
move-sentence-castling = { $wing ->
   *[short] { CAPITAL($side) } font le petit roque : { $king } va en { $to } et { $rook } en { $rook_to }.
    [long] { CAPITAL($side) } font le grand roque : { $king } va en { $to } et { $rook } en { $rook_to }.
  }
move-sentence-pass = { CAPITAL($side) } passent leur tour.

move-to-move = C'est { CASE($side, "a") } de jouer : à toi, { $player }.
move-to-move-side = C'est { CASE($side, "a") } de jouer.
move-no-check = { CAPITAL($side) } ne sont pas en échec.
move-check = Échec ! { CAPITAL($king) } est attaqué par { $attackers }.
move-no-way-out = { CAPITAL($king) } est attaqué par { $attackers }, et rien ne peut le sauver.

move-claimable = Tu peux réclamer la nulle par { $ending } : tape nulle.
move-draw-offered = { $player } propose la nulle. { $opponent }, tape accepter ou refuser.
move-draw-declined = La nulle est refusée.

# Pendant l'étude, $winner et $loser valent « les Blancs » ou « les Noirs » : pas de verbe à accorder.
move-won = { $ending ->
    [checkmate] Échec et mat ! Victoire pour { $winner } ({ $result }).
    [resignation] Partie abandonnée par { $loser }. Victoire pour { $winner } ({ $result }).
    [timeout] Le temps est écoulé pour { $loser }. Victoire pour { $winner } ({ $result }).
    [king-captured] Le roi est pris ! Victoire pour { $winner } ({ $result }).
   *[recorded] La partie est finie. Victoire pour { $winner } ({ $result }).
  }
move-drawn = La partie est nulle par { $ending } ({ $result }).
move-drawn-stalemate = Pat ! { CAPITAL($side) } n'ont aucun coup permis. La partie est nulle ({ $result }).
move-drawn-resignation = On ne perd pas en abandonnant quand l'adversaire ne peut pas faire mat. La partie est nulle ({ $result }).
move-drawn-timeout = Le temps est écoulé pour { $player }, mais { $side } ne peuvent pas faire mat. La partie est nulle ({ $result }).
move-drawn-recorded = La partie est finie. Elle est nulle ({ $result }).

move-ending-undone = La fin de la partie est annulée ({ $result } par { $ending }).
move-stepped-turn = { $direction ->
   *[back] Coup { $turn } annulé : { $sentence }
    [forward] Coup { $turn } rejoué : { $sentence }
  }
move-stepped-turns = { $direction ->
   *[back] Coups { $first } à { $last } annulés.
    [forward] Coups { $first } à { $last } rejoués.
  }
move-stepped-move = { $direction ->
   *[back] Coup annulé : { $mv }
    [forward] Coup rejoué : { $mv }
  }
move-stepped-moves = { $direction ->
   *[back] Coups annulés, de { $first } à { $last }.
    [forward] Coups rejoués, de { $first } à { $last }.
  }
