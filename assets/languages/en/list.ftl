### Answers that list things.

list-no-such-piece = You have no such piece.
list-reach = { $piece }: { $squares }
list-reach-none = { $piece }: no legal move

list-no-pieces = No pieces.
list-empty-square = { $square } is empty.
list-pieces = { $pieces }.

# Stands for a list of pieces in the next two.
list-nothing = nothing
list-attacked = { $piece } is attacked by { $attackers }, and defended by { $defenders }.
list-attacked-empty = { $square } is empty. White attacks it with { $white }, and Black with { $black }.

list-capture = { $mv } takes { $victim }.
list-no-captures = { $side } can take nothing now.

# For a screen reader. $moves is one or two sentences.
list-pair = Move { $number }: { $moves }
list-taken-back = { $turns ->
    [one] Taken back: 1 turn. Type redo to go forward.
   *[other] Taken back: { $turns } turns. Type redo to go forward.
  }

list-lost = { $side } has lost { $pieces }.
# One of those $pieces, under notation san.
list-lost-kind = a { $kind }
list-lost-nothing = { $side } has lost nothing.
list-material-even = Material is even.
list-material-lead = { $points ->
    [one] { $side } is ahead by 1 point.
   *[other] { $side } is ahead by { $points } points.
  }

list-letters = { $language } piece letters: { $letters }.
list-letter = { $letter } { $kind }

## The board for a screen reader: a line for each kind of piece. $kind is a key.

list-board = { $count ->
    [one] { $side } { list-board-one }: { $pieces }.
   *[other] { $side } { list-board-several }: { $pieces }.
  }
list-board-one = { $kind ->
   *[pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
  }
list-board-several = { $kind ->
   *[pawn] pawns
    [knight] knights
    [bishop] bishops
    [rook] rooks
    [queen] queens
    [king] kings
  }
