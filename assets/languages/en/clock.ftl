### The clocks.

## A time, which the others take as $time, $bonus, $white and $black.

clock-seconds = { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
  }
clock-minutes = { $minutes ->
    [one] 1 minute
   *[other] { $minutes } minutes
  }
clock-minutes-and-seconds = { clock-minutes } { clock-seconds }
# A time that has to last for some moves.
clock-for-moves = { $moves ->
    [one] { $time } for 1 move
   *[other] { $time } for { $moves } moves
  }

## Sentences.

clock-left = { $side } has { $time }.
clock-left-increment = { $side } has { $time }, and { $bonus } more per move.
clock-left-delay = { $side } has { $time }, and a delay of { $bonus }.
clock-left-only-delay = { $side } has { $time } for this move, and saves none of it up.
clock-next-stage = After those moves, a player gets { $time } more.
clock-low = { $side } is short of time: { $time } left.
clock-none = This game has no clock.
clock-paused = The clocks are paused. Type continue to start them.
clock-slash = The / gives White { $white } and Black { $black }.
clock-stages = For 40 moves in 90 minutes and then 30 more, use a comma: 40/90+30,30+30
