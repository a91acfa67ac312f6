### What the coach thinks of one move. A $mv that starts a sentence has its capital already.
### "It" is that move. $how is a line of moves, and $haul is a list of pieces or reason-trade.

verdict-good = { $merit ->
    [winning] { $mv } is a winning move.
   *[good] { $mv } is a good move.
    [hopeless] { $mv } is about as good as any move here.
  }
# A plain inaccuracy is one that allows or misses a mate, and so is not to be called small.
verdict-bad = { $grade ->
    [inaccuracy] { $mv } is an inaccuracy, a small slip.
    [plain-inaccuracy] { $mv } is an inaccuracy.
    [mistake] { $mv } is a mistake.
   *[blunder] { $mv } is a blunder.
  }
# In a list. The numbers are the mover's chances of winning.
verdict-bad-with-chances = { $grade ->
    [inaccuracy] { $mv } is an inaccuracy ({ $before }% to { $after }%).
    [mistake] { $mv } is a mistake ({ $before }% to { $after }%).
   *[blunder] { $mv } is a blunder ({ $before }% to { $after }%).
  }
verdict-chances = { $owner ->
    [you] Your chances of winning fall from { $before }% to { $after }%.
   *[white] White's chances of winning fall from { $before }% to { $after }%.
    [black] Black's chances of winning fall from { $before }% to { $after }%.
  }

verdict-allows-mate = { $moves ->
    [1] It allows checkmate: { $how }.
   *[other] It allows checkmate in { $number } moves: { $how }.
  }
verdict-loses = { $tactic ->
    [fork] It allows a fork, and loses { $haul }: { $how }.
    [pin] It allows a pin, and loses { $haul }: { $how }.
    [skewer] It allows a skewer, and loses { $haul }: { $how }.
    [discovered-attack] It allows a discovered attack, and loses { $haul }: { $how }.
    [trapped-piece] It allows a trap, and loses { $haul }: { $how }.
   *[none] It loses { $haul }: { $how }.
  }
verdict-allows-promotion = It lets { $side } make a new { $noun }: { $how }.

verdict-misses-mate = { $owner ->
    [you] You overlook
   *[white] White overlooks
    [black] Black overlooks
  } { $moves ->
    [1] a checkmate
   *[other] a checkmate in { $number } moves
  }: { $how }.
verdict-misses-gain = { $owner ->
    [you] You overlook
   *[white] White overlooks
    [black] Black overlooks
  } { $tactic ->
    [fork] a fork that wins
    [pin] a pin that wins
    [skewer] a skewer that wins
    [discovered-attack] a discovered attack that wins
    [trapped-piece] a trap that wins
   *[none] a chance to win
  } { $haul }: { $how }.
verdict-misses-promotion = { $owner ->
    [you] You overlook
   *[white] White overlooks
    [black] Black overlooks
  } a chance to make a new { $noun }: { $how }.
verdict-better = { $mv } is better.
verdict-try-instead = Try { $mv } instead.

## A wrong try in an exercise, which must not give the answer away.

verdict-not-quite = Not quite.
verdict-there-is-better = There is a better move.
verdict-look-for-mate = { $moves ->
    [1] Look for a checkmate.
   *[other] Look for a checkmate in { $number } moves.
  }
verdict-look-for-gain = Look for a way to win something.

## Warnings.

# $harm is one of the sentences above.
verdict-warning =
    Careful! { $mv } is a blunder. { $harm }
    Type yes to play it anyway, or choose another move.
verdict-warned = { $sides ->
    [white] The coach warns White before a blunder. Type warn off to stop that.
    [black] The coach warns Black before a blunder. Type warn off to stop that.
    [both] The coach warns both players before a blunder. Type warn off to stop that.
   *[off] The coach warns nobody. To be warned before a blunder, type warn white, warn black or warn both.
  }

# A line to type. $choices is a list of them.
verdict-why = why { $mv }
verdict-which-move = That could be more than one move. Type { $choices }.
