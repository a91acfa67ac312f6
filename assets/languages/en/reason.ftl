### Why a move is good. "It" is the move, which the sentence before has named.
### Pieces and moves are the phrases of coach.ftl.

## Mates. $number is $moves as a word.

reason-mate = { $moves ->
    [1] It gives checkmate.
   *[other] It forces checkmate in { $number } moves.
  }
reason-back-rank-mate = { $moves ->
    [1] It gives checkmate: { $king } is shut in on the back rank.
   *[other] It forces checkmate in { $number } moves: { $king } is shut in on the back rank.
  }

## Material. $haul is a list of pieces, or reason-trade. $kind is what a pawn becomes.

reason-trade = { $won } for { $given }
reason-wins = { $tactic ->
    [fork] It wins { $haul } with a fork.
    [pin] It wins { $haul } with a pin.
    [skewer] It wins { $haul } with a skewer.
    [discovered-attack] It wins { $haul } with a discovered attack.
    [trapped-piece] It wins { $haul } with a trap.
   *[none] It wins { $haul }.
  }
reason-wins-unprotected = It wins { $haul }, which nothing protects.
reason-wins-behind-pin = It wins { $haul }, because { $pinned } is pinned to { $behind }.
reason-promotes = It makes a new { $noun }.
reason-promotes-at-cost = It makes a new { $noun }, and costs only { $given }.
reason-wins-and-promotes = It wins { $haul }, and makes a new { $noun }.
reason-takes-time = That takes { $number } moves: type why to see them.

## A gain that comes with the next move. $how is reason-after, or two moves in notation.

reason-after = after { $reply }, { $payoff }
reason-forks = It forks { $targets }: { $how }.
reason-attacks-pinned = It attacks { $pinned }, which is pinned to { $behind }: { $how }.
reason-skewers = It attacks { $front }, which has { $behind } behind it: { $how }.
reason-uncovers = It opens the way for { $attacker } to attack { $target }: { $how }.
reason-traps = It traps { $piece }: { $how }.
reason-wins-next = It wins { $haul }: { $how }.
reason-promotes-next = It leads to a new { $noun }: { $how }.
reason-in-all = That wins { $haul }.

## Moves that neither mate nor win material.

reason-only-move = It is the only legal move.
reason-stalemates = It draws the game by stalemate.
reason-stops-mate = It stops the threat of checkmate.
reason-recaptures = It takes { $taken }, which has just taken { $lost }.
reason-saves = It saves { $piece }, which was in danger.
reason-trades = It trades { $given } for { $taken }.
reason-castles = It tucks { $king } away safely, and brings a rook out.
reason-threatens-mate = It threatens checkmate next move.
reason-attacks = It attacks { $piece }.
reason-develops = It brings { $piece } into play.
reason-takes-centre = It puts a pawn in the centre.
reason-still-hangs = { CAPITAL($piece) } was in danger already, and still is.

## What each tactic is, for `why`.

reason-lesson-fork = { CAPITAL($piece) } attacks { $targets } at the same time. That is called a fork.
reason-lesson-pin = { CAPITAL($pinned) } cannot run away, because it shields { $behind }. That is called a pin.
reason-lesson-pinned-defender = { CAPITAL($pinned) } cannot help on { $square }, because it shields { $behind }. That is called a pin.
reason-lesson-skewer = When { $front } steps aside, { $behind } can be taken. That is called a skewer.
reason-lesson-discovered-attack = { CAPITAL($piece) } steps out of the way, so that { $attacker } attacks { $target }. That is called a discovered attack.
reason-lesson-hanging-piece = Nothing protects { $piece }. That is called a hanging piece.
reason-lesson-trapped-piece = { CAPITAL($piece) } is trapped: it has no safe square to go to.
reason-lesson-back-rank-mate = { CAPITAL($king) } is shut in by its own pieces. That is called a back-rank mate.
reason-lesson-promotion = { CAPITAL($pawn) } reaches the far side and becomes a { $noun }. That is called promotion.
