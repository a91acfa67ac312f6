### Positions in FEN, dates, odds and piece letters.

## What is wrong with a FEN. Each follows a colon.

notation-rank-count = the board has { $ranks ->
    [one] 1 rank
   *[other] { $ranks } ranks
  }, not 8; a FEN starts like 4k3/8/8/8/8/8/4P3/4K3
notation-rank-length = rank { $rank } has { $squares } squares, not 8
notation-piece-letter = { $text } is not a piece letter; they are K, Q, R, B, N and P, in lower case for Black
notation-side = the side to move is { $text }, not w or b
notation-field = { $text } is neither castling rights (KQkq or -) nor an en passant square (e3 or -)

## What was assumed or dropped in a FEN.

notation-no-side = The FEN names no side to move, so White moves.
notation-no-castling = The FEN gives no castling rights, so neither side may castle.
notation-dropped-castling = Dropped castling rights that this game does not allow: { $rights }.
notation-dropped-en-passant = Dropped the en passant square: there is no en passant under these rules.
notation-ignored = Ignored the end of the FEN: { $text }

## The examples of dates and odds are typed, so they stay in English.

notation-ambiguous-date = { $text } is ambiguous: either number could be the month. Type it as 2026-03-09 or 9 March 2026.
notation-invalid-date = { $text } is not a date. Type it as 2026-03-09 or 9 March 2026.

notation-odds-refused = { $reason }
    Examples: odds black Q RA, odds white queen, odds white knights, odds off.
notation-odds-incomplete = Odds name a side, and then the pieces that it does without.
notation-odds-no-such-piece = { $side } has no { $text } to give.
notation-odds-king = A king cannot be given as odds.
notation-odds-setup = No game can start without those pieces: { $error }.
notation-odds-no-game = Without those pieces the game would be over before it began.
