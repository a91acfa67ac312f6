### How the coach names pieces and moves, and its hints, threats and evaluations.

## Pieces. Each is also given $side and $kind, and may be asked for in any case.
## $owner is: you (the listener's), white or black, known (the side is clear already),
## same (it follows another piece of that side in a list), or some (any piece of that kind).

coach-piece = { $owner ->
    [you] your { $noun }
    [white] White's { $noun }
    [black] Black's { $noun }
    [known] the { $noun }
    [some] a { $noun }
   *[same] { $noun }
  }
coach-piece-on = { coach-piece } on { $square }
# Two or more of a kind. $number is $count as a word, and $noun is coach-kinds.
coach-pieces = { $owner ->
    [you] { $number } of your { $noun }
    [white] { $number } of White's { $noun }
    [black] { $number } of Black's { $noun }
   *[other] { $number } { $noun }
  }
coach-kinds = { $kind ->
   *[pawn] pawns
    [knight] knights
    [bishop] bishops
    [rook] rooks
    [queen] queens
  }
coach-number = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
   *[other] { $count }
  }

## A move as a clause, without a capital or a full stop. $victim includes its square.
## $effect is check, mate, block, en-passant or none. $kind is what a pawn becomes.

coach-event-goes = { $effect ->
    [check] { $piece } gives check on { $to }
    [mate] { $piece } gives checkmate on { $to }
    [block] { $piece } blocks on { $to }
   *[none] { $piece } goes to { $to }
  }
coach-event-takes = { $effect ->
    [check] { $piece } takes { $victim } with check
    [mate] { $piece } takes { $victim } with checkmate
    [en-passant] { $piece } takes { $victim } en passant
   *[none] { $piece } takes { $victim }
  }
coach-event-promotes = { $piece } goes to { $to } and becomes a { $noun }
coach-event-takes-and-promotes = { $piece } takes { $victim } and becomes a { $noun }
coach-event-castles = { $wing ->
   *[short] { $piece } castles short
    [long] { $piece } castles long
  }
# Clauses that follow one another.
coach-events = { $earlier }, and then { $last }
# The start of a line that is too long to tell.
coach-events-start = first { $event }

## A move as a noun phrase, to stand where a typed move could: "Try ...", "... is a good move."

coach-move-goes = moving { $piece } to { $to }
coach-move-takes = taking { $victim } with { $piece }
coach-move-promotes = promoting { $piece } to a { $noun } on { $to }
coach-move-castles = { $wing ->
   *[short] castling short
    [long] castling long
  }
coach-move-at-turn = Turn { $turn }: { $mv }
coach-move-at-number = Move { $number }: { $mv }
# A phrase that starts a sentence. A typed move keeps its small letter.
coach-capitalised = { CAPITAL($phrase) }

## Hints.

coach-try = Try { $mv }.
coach-yes-plays = Type yes to play it.
coach-best = { $mv } is the move that the coach likes best.
coach-no-tactic = There is no quick trick behind it.
coach-could-go = Play could go: { $line }.
coach-could-go-heading = Play could go like this:
coach-could-go-step = { CAPITAL($event) }.

## Evaluations.

coach-even = The game is about even.
# $pawns has one decimal.
coach-lead = { $degree ->
    [small] { $side } is a little better, by about { $pawns } pawns.
   *[clear] { $side } is better, by about { $pawns } pawns.
    [winning] { $side } is winning, by about { $pawns } pawns.
  }
coach-forced-mate = { $moves ->
    [1] { $side } can give checkmate with one move.
   *[other] { $side } can force checkmate in { $number } moves.
  }
coach-best-play = Best play: { $line }.
coach-best-move = The best choice is { $mv }.
coach-then = Then { $line }.
# One of several best moves, for a screen reader.
coach-choice = { $rank ->
    [1] The best choice is { $mv }.
    [2] Second best is { $mv }.
    [3] Third is { $mv }.
    [4] Fourth is { $mv }.
   *[5] Fifth is { $mv }.
  }
# The same in a table, after its score.
coach-choice-row = { $mv }, and then { $event }
coach-eval-on = Each step in study now shows the score and the best line. Type eval off to stop.
coach-eval-off = Steps in study no longer show the score.

## Threats. $how is a line of moves, and $haul is the material that would be won.

coach-in-check = Your king is in check from { $checkers }.
coach-threatens-mate = { $moves ->
    [1] { $side } threatens checkmate: { $how }.
   *[other] { $side } threatens checkmate in { $number } moves: { $how }.
  }
coach-threatens-gain = { $tactic ->
    [fork] { $side } threatens to win { $haul } with a fork: { $how }.
    [pin] { $side } threatens to win { $haul } with a pin: { $how }.
    [skewer] { $side } threatens to win { $haul } with a skewer: { $how }.
    [discovered-attack] { $side } threatens to win { $haul } with a discovered attack: { $how }.
    [trapped-piece] { $side } threatens to win { $haul } with a trap: { $how }.
   *[none] { $side } threatens to win { $haul }: { $how }.
  }
coach-threatens-promotion = { $side } threatens to make a new { $noun }: { $how }.
coach-in-danger = { CAPITAL($piece) } is in danger: { $attackers } can take it.
coach-no-threat = The coach sees no threat to your king or your other pieces.
