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

## A piece as a screen reader says it. $label is its name on the board, such as kG.

word-piece = { word-side } { word-kind }
word-piece-labelled = { word-side } { word-kind } { $label }

word-did-you-mean = Did you mean { $choices }?
