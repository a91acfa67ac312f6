### Words and phrases that many messages share.

word-and = { $rest } and { $last }
word-or = { $rest } or { $last }

word-side = { $side ->
   *[white] White
    [black] Black
  }
word-kind = { $kind ->
   *[pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
  }

## A piece. $side and $kind are keys.

# By default: W-kG.
word-piece-name = { $name }
# For a screen reader. $label is the name on the board, such as kG.
word-piece-labelled = { word-side } { word-kind } { $label }
# For a screen reader, without a name.
word-piece = { word-side } { word-kind }
# Under notation san.
word-piece-owned = { word-side }'s { word-kind }
# Any of those, or a name, with its square.
word-placed = { $piece } on { $square }

## Moves as they can be typed, so use words that this language's table of typed words has.

word-castling = { $wing ->
   *[short] castling short
    [long] castling long
  }
# Stands for algebraic notation where squares are spoken. $kind is a key.
word-move = { $captures ->
    [yes] { word-kind } { $from } takes { $to }
   *[no] { word-kind } { $from } to { $to }
  }
word-promotion = { $mv } { word-kind }

## Players who have not been given a name.

word-player = Player { $number }
word-computer = Computer

word-did-you-mean = Did you mean { $choices }?

# The cause of an ending, as in "1-0 by resignation".
word-ending = { $ending ->
    [checkmate] checkmate
    [stalemate] stalemate
    [insufficient-material] insufficient material
    [dead-position] a dead position
    [fivefold-repetition] fivefold repetition
    [seventy-five-moves] the 75-move rule
    [threefold-repetition] threefold repetition
    [fifty-moves] the 50-move rule
    [agreement] agreement
    [resignation] resignation
    [timeout] a fallen flag
    [king-captured] capture of the king
   *[recorded] the recorded result
  }

# The languages that use a set of piece letters. $code is the first of them.
word-letters = { $code ->
   *[en] English
    [de] German or Scandinavian
    [nl] Dutch
    [fr] French
    [es] Spanish or Italian
    [pt] Portuguese
    [pl] Polish
    [cs] Czech
    [ru] Russian
  }

# Text that is made of other messages.
word-text = { $text }
