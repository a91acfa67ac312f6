### Moves, checks and endings as they are announced.
###
### A turn is one player's move: turn 3 is White's second. Under notation san, $number counts pairs.

move-header = Turn { $turn } - { $player }
move-header-numbered = Move { $number } - { $player }
# $mv is a move as it is typed, or one of the sentences below.
move-at-turn = Turn { $turn }: { $mv }
move-pass = pass
move-none-yet = No moves yet.

## The answer to a move, by name. $piece and $victim are names such as W-kG, and $label is kG.

move-plain = Moving { $label } to { $to }
move-capture =
    { $piece } is capturing { $victim }!
    { $victim } was captured!
move-castling =
    Moving { $king } to { $to }
    Moving { $rook } to { $rook_to }
move-en-passant = That was en passant: { $piece } is now on { $to }.
move-promotion = { $piece } is promoted to a { $kind }, and is now { $promoted }.

## A move in one sentence. Pieces are names or phrases. If $promotes is yes, the pawn becomes $promoted.

move-sentence = { $promotes ->
   *[no] { $piece } moves from { $from } to { $to }.
    [yes] { $piece } moves from { $from } to { $to } and becomes { $promoted }.
  }
# For a screen reader under notation san, as short as it can be.
move-sentence-brief = { $promotes ->
   *[no] { $piece } { $from } to { $to }.
    [yes] { $piece } { $from } to { $to }, and becomes { $promoted }.
  }
move-sentence-capture = { $promotes ->
   *[no] { $piece } on { $from } takes { $victim } on { $to }.
    [yes] { $piece } on { $from } takes { $victim } on { $to } and becomes { $promoted }.
  }
move-sentence-en-passant = { $piece } on { $from } takes { $victim } en passant, moving to { $to }.
move-sentence-castling = { $wing ->
   *[short] { $side } castles short: { $king } to { $to } and { $rook } to { $rook_to }.
    [long] { $side } castles long: { $king } to { $to } and { $rook } to { $rook_to }.
  }
move-sentence-pass = { $side } passes.

## Whose turn it is, and check.

move-to-move = It is { $side }'s turn: { $player } is to move.
move-to-move-side = It is { $side }'s turn.
move-no-check = { $side } is not in check.
move-check = Check! { $king } is attacked by { $attackers }.
move-no-way-out = { $king } is attacked by { $attackers }, and there is no way out.

## Draws.

move-claimable = A draw can be claimed by { $ending }: type draw.
move-draw-offered = { $player } offers a draw. { $opponent }, type accept or decline.
move-draw-declined = The draw is declined.

## Endings. $winner and $loser are players, and $result is 1-0, 0-1 or 1/2-1/2.

move-won = { $ending ->
    [checkmate] Checkmate! { $winner } wins ({ $result }).
    [resignation] { $loser } resigns. { $winner } wins ({ $result }).
    [timeout] { $loser } has run out of time. { $winner } wins ({ $result }).
    [king-captured] The king is captured! { $winner } wins ({ $result }).
   *[recorded] The game is over. { $winner } wins ({ $result }).
  }
move-drawn = The game is drawn by { $ending } ({ $result }).
move-drawn-stalemate = Stalemate! { $side } has no legal move. It is a draw ({ $result }).
move-drawn-resignation = A resignation loses nothing when the opponent cannot mate. It is a draw ({ $result }).
move-drawn-timeout = { $player } has run out of time, but { $side } cannot mate. It is a draw ({ $result }).
move-drawn-recorded = The game is over. It is a draw ({ $result }).

## undo and redo. $direction is back or forward.

move-ending-undone = Took back the ending ({ $result } by { $ending }).
move-stepped-turn = { $direction ->
   *[back] Took back turn { $turn }: { $sentence }
    [forward] Replayed turn { $turn }: { $sentence }
  }
move-stepped-turns = { $direction ->
   *[back] Took back turns { $first } to { $last }.
    [forward] Replayed turns { $first } to { $last }.
  }
# Under notation san. $mv, $first and $last are like 4. Bxc6.
move-stepped-move = { $direction ->
   *[back] Took back { $mv }
    [forward] Replayed { $mv }
  }
move-stepped-moves = { $direction ->
   *[back] Took back the moves from { $first } to { $last }.
    [forward] Replayed the moves from { $first } to { $last }.
  }
