### What stands beside the board. It may be as narrow as 18 columns.

panel-player = { $side ->
   *[white] White: { $player }
    [black] Black: { $player }
  }
# $pieces are names on the board, such as "Q PA".
panel-took = took { $pieces }
panel-learner = { $side ->
   *[white] You are White.
    [black] You are Black.
  }
# The moves that can follow, one under another and aligned.
panel-next = { $is_first ->
   *[yes] next { $mv }
    [no] {"  "}or { $mv }
  }
