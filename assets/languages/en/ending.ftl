### Why a position is checkmate or stalemate. Pieces are the phrases of coach.ftl.

ending-checkmate = It is checkmate: { $king } is in check from { $checkers }, and there is no way out.
ending-stalemate = It is stalemate: { $king } is not in check, but { $side } has no legal move. That is a draw.

ending-protected = The king cannot take { $piece }, because { $guard } protects it.
ending-guarded = { $count ->
    [one] The king cannot go to { $squares }, because { $guard } attacks that square.
   *[other] The king cannot go to { $squares }, because { $guard } attacks those squares.
  }
ending-own-pieces = { $count ->
    [one] The king cannot go to { $squares }, because one of its own pieces stands there.
   *[other] The king cannot go to { $squares }, because its own pieces stand there.
  }

# $wish is what the piece cannot do: take (the checking piece), block, or move.
ending-pinned = { $wish ->
    [take] { CAPITAL($piece) } cannot take on { $square }, because { $pinner } pins it to the king.
    [block] { CAPITAL($piece) } cannot block on { $square }, because { $pinner } pins it to the king.
   *[move] { CAPITAL($piece) } cannot move, because { $pinner } pins it to the king.
  }
ending-double-check = Two pieces give check at once, so taking or blocking one of them does not help.
ending-no-capture = None of { $side }'s other pieces can take { $checker }.
ending-no-capture-or-block = None of { $side }'s other pieces can take { $checker }, or step in between.
ending-stuck = { $count ->
    [one] { CAPITAL($pieces) } is blocked, so it cannot move.
   *[other] { CAPITAL($pieces) } are blocked, so they cannot move.
  }
