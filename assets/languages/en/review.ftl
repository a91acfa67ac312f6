### A review of a whole game. What is said of each move is in verdict.ftl.

review-player = { $player } ({ $side }):
review-accuracy = { $player } ({ $side }): { $percent }% accuracy
review-counts = { $inaccuracies ->
    [one] 1 inaccuracy
   *[other] { $inaccuracies } inaccuracies
  }, { $mistakes ->
    [one] 1 mistake
   *[other] { $mistakes } mistakes
  }, { $blunders ->
    [one] 1 blunder
   *[other] { $blunders } blunders
  }

## The graph. $unit is turn, or move under algebraic notation.

review-graph = { $unit ->
   *[turn] White's winning chances, by turn:
    [move] White's winning chances, by move:
  }
review-chances = { $unit ->
   *[turn] Turn { $number }: { $percent }%.
    [move] Move { $number }: { $percent }%.
  }
review-last-chances = At the end: { $percent }%.

review-what-next = Type next mistake to look at each mistake, or practice to try them again.
review-stockfish = Stockfish is installed. For a stronger review, type set engine stockfish.
review-no-later-mistake = There is no mistake after this position.
review-no-earlier-mistake = There is no mistake before this position.
review-no-mistake = The review found no mistake or blunder in this game.

## `hotseat review`, which has no prompt.

review-stockfish-flag = Stockfish is installed. For a stronger review, add --engine stockfish.
review-more-games = That was game { $number } of { $total }. Add --game N for another, or --all for all of them.
review-game = Game { $number }: { $white } - { $black }
review-games-done = { $faulty ->
    [0] Games reviewed: { $games }.
   *[other] Games reviewed: { $games }. Left out for a fault: { $faulty }.
  }

## The comment that a saved game gets. It is always in English.

review-comment = This { $grade } cuts the winning chances from { $before }% to { $after }%.
review-comment-lopsided = This { $grade } hardly changes the winning chances.
