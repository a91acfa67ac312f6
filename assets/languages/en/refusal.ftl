### Why a move is not played.
###
### A $piece is a name (W-kG) or a phrase (White's knight on f3). A $label is a short name (kG, or
### Nf3 under notation san). $kind and $side are phrases unless a message selects on them.

refusal-invalid = Invalid command!
refusal-not-possible = Attempted move is not possible!

refusal-game-over =
    The game is over: { $result } by { $ending }.
    Type undo to go back, or new to start again.
refusal-no-promotion =
    { refusal-invalid }
    That move promotes no pawn.
refusal-unknown-piece = { $typed } is not a valid chess piece.
refusal-captured-piece = { $piece } was captured by { $captor } on turn { $turn }.
refusal-opponents-piece = { $piece } belongs to { $owner }, and it is { $mover }'s turn.
refusal-out-of-bounds = Attempted move is out of bounds!
refusal-empty-square = There is no piece on { $square }.
refusal-same-square = { $piece } is already on { $square }.
refusal-ambiguous = That fits more than one move.
refusal-promotion-needed =
    Which piece should the pawn become?
    Type queen, rook, bishop or knight (or Q, R, B, N).

## No piece of a kind can go to a square. One of the next two may follow on the same line.

refusal-no-such-kind =
    { refusal-not-possible }
    You have no such { $kind } to move to { $square }.
refusal-no-piece-can =
    { refusal-not-possible }
    No { $kind } can move to { $square }.
refusal-occupied = { $piece } stands there.
refusal-vacant = That square is empty.

## Where pieces can go. $moves is a list of refusal-reach.

refusal-possible-moves = Possible moves: { $moves }.
refusal-reach = { $label } to { $squares }
refusal-destinations =
    Possible end positions for { $label } are:
    { $squares }
refusal-no-destinations = { $label } has no legal move now.

## The piece cannot get there.

refusal-wrong-shape =
    Attempted move is not allowed!
    { $kind ->
       *[pawn] Pawns move one square forward (two from the start) and capture diagonally.
        [knight] Knights can only move in a L shape movement.
        [bishop] Bishops can only move along diagonals.
        [rook] Rooks can only move along ranks and files.
        [queen] Queens can only move along ranks, files and diagonals.
        [king] Kings can only move one square in any direction.
    }
refusal-blocked =
    { refusal-not-possible }
    Blocked by { $piece }!
refusal-nothing-to-capture =
    { refusal-not-possible }
    Pawns only move diagonally to capture, and { $square } is empty.
refusal-en-passant-expired =
    { refusal-not-possible }
    En passant has expired: { $piece } can only be taken so right after its double step.

## The king would not be safe. $attackers is a list of pieces.

refusal-square-attacked =
    { refusal-not-possible }
    The king would be attacked on { $square } by { $attackers }.
refusal-in-check =
    { refusal-not-possible }
    Your king is in check from { $attackers }.
    Ways out: { $moves }.
refusal-checkmated =
    { refusal-not-possible }
    Your king is in check from { $attackers }, and there is no way out.
refusal-pinned =
    { refusal-not-possible }
    { $piece } is pinned: the move would expose your king to { $attackers }.

## Castling.

refusal-castling-lost =
    { $wing ->
       *[short] Castling short is not allowed!
        [long] Castling long is not allowed!
    }
    { $cause ->
       *[never-had] The position was set up without that right.
        [king-moved] The king has moved.
        [rook-moved] That rook has moved.
        [rook-captured] That rook was captured.
        [rules] There is no castling under king-capture rules.
    }
refusal-castling-attacked =
    { refusal-not-possible }
    { $stage ->
       *[start] The king cannot castle out of check: { $square } is attacked by { $attackers }.
        [passing] The king cannot castle through check: { $square } is attacked by { $attackers }.
        [landing] The king cannot castle into check: { $square } is attacked by { $attackers }.
    }
