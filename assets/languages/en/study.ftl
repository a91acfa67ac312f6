### Going through a game.

study-start = The start of the game

## What stands in brackets after a move.

study-in-variation = in a variation
study-time-left = { $time } left
study-score = score { $pawns }
study-mates = { $side } mates in { $moves }

## The ways on.

study-next = Next: { $mv }
study-next-or = Next: { $mv }, or instead { $others }
study-variation-ends = The variation ends here. Try a move, or type mainline to go back.
study-game-ends = The game goes no further. Try a move.
study-variation-follows = A variation goes on from here: type lines.

## lines

study-no-lines = No line goes on from here.
study-unplayable = Not playable: { $text }
study-main-line = Main line: { $moves }
study-variation = Variation: { $moves }
study-and-more = { $moves } and more

## Changes.

study-cleared = The comments and marks are removed.
study-promoted = This is now the main line, and the old one is a variation.
study-deleted = Deleted the line from { $mv } on.
study-replaced = { $kept ->
    [0] { $mv } replaces { $old }. The old line is a variation.
    [one] { $mv } replaces { $old }, keeping 1 later move. The old line is a variation.
   *[other] { $mv } replaces { $old }, keeping { $kept } later moves. The old line is a variation.
  }
study-cut-short = The game now stops before { $mv }, which is no longer legal.
