### Lines that are understood, but are not enough to act on.

# The player typed something like "ok" or "go on".
input-plain-yes = Nothing was changed. If you mean yes, type yes.
input-plain-yes-draw = Nothing was changed. To agree to the draw, type accept. To play on, just move.
# The learner typed the words of the exercise's task.
input-repeated-task = That is the task. Which move does it? Type a piece and its square, or hint.

# $typed is the move as it was typed, such as Nxb5+.
input-untrue-mark = { $mark ->
   *[capture] { $typed } marks a capture, but there is none.
    [check] { $typed } marks a check, but there is none.
    [checkmate] { $typed } marks a checkmate, but there is none.
  }
