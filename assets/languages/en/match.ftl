### Odds, and the score of a match. $first and $second are the two players.

match-odds = { $player } plays without { $pieces }.

## What can be done after a game. The commands stay as they are.

match-next = Type rematch, review or study.
match-next-without-review = Type rematch or study.
match-next-without-moves = Type rematch or new.

match-standing = Match: { $first } { $first_points }, { $second } { $second_points }.
# $score is 1-0, 0-1 or 1/2-1/2, and $cause is a phrase such as "resignation".
match-game = Game { $round }: { $white } - { $black }, { $score } by { $cause }.
match-game-unfinished = Game { $round }: { $white } - { $black }, unfinished.
match-record = { $games ->
    [one] In 1 saved game: { $first } won { $won }, { $second } won { $lost }, { $drawn } drawn.
   *[other] In { $games } saved games: { $first } won { $won }, { $second } won { $lost }, { $drawn } drawn.
  }
