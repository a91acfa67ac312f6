### Piece lists and the position editor. The words to be typed stay in English.

editor-opened =
    Editing. Put pieces on with white Kg1 Qd1 or black f7; a square alone is a pawn.
    Also: remove e4, clear, start, black to move, undo.
    Type done to play from this position, or cancel to return to the game.
editor-prompt = Edit
editor-wrong-mode = You are editing a position. Type done to play from it, or cancel to return to the game.

# $side is a key, and $kind is word-kind.
editor-piece = the { $side ->
   *[white] white
    [black] black
  } { $kind } on { $square }
# $pieces is a list of editor-piece.
editor-placed = Placed { $pieces }.
editor-removed = Removed { $pieces }.
editor-empty = The board is empty.
editor-at-home = The pieces are on their starting squares.
editor-to-move = { $side } is to move.
editor-castling-off = Neither side will be able to castle.
# One line of the board in words. $side is word-side, and $kind is word-kind.
editor-kind = { $count ->
    [one] { $side } { $kind }: { $squares }.
   *[other] { $side } { FIELD($kind, "kind") ->
       *[pawn] pawns
        [knight] knights
        [bishop] bishops
        [rook] rooks
        [queen] queens
        [king] kings
      }: { $squares }.
  }

editor-may-castle = { $wings ->
    [short] { $side } may castle short, because the king and that rook are at home.
    [long] { $side } may castle long, because the king and that rook are at home.
   *[both] { $side } may castle on either side, because the king and rooks are at home.
  }
editor-no-castling = Neither side may castle.

## A list that cannot be read. $word is the wrong word as it was typed.

editor-unknown-word = "{ $word }" is not a piece on a square, so nothing was changed. Pieces are listed like this: white Kg1 Qd1 a2, black Kg8 f7.
editor-no-side = Whose is { $word }? Put white or black before it. Nothing was changed.
editor-no-square = "{ $word }" needs a square after it, so nothing was changed.
editor-square-taken = The list puts two pieces on the square of { $word }, so nothing was changed.
editor-absent = There is no piece to remove at { $word }, so nothing was changed.
