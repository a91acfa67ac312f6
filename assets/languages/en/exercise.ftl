### Lessons, puzzles, practice and progress. The lessons' own texts are in lesson.ftl.
### The words after "type" are commands, and $line is a whole line to type.

## The list of lessons.

# The name of a lesson or of a theme of puzzles. Whatever stands here can be typed after learn or
# puzzle, and has at most 19 characters.
exercise-name = { $name ->
    [pawn] pawn
    [rook] rook
    [bishop] bishop
    [queen] queen
    [king] king
    [knight] knight
    [capturing] capturing
    [values] values
    [check] check
    [checkmate] checkmate
    [stalemate] stalemate
    [castling] castling
    [promotion] promotion
    [en-passant] en-passant
    [opening] opening
    [hanging-piece] hanging-piece
    [fork] fork
    [pin] pin
    [skewer] skewer
    [discovered-attack] discovered-attack
    [trapped-piece] trapped-piece
    [back-rank-mate] back-rank-mate
    [queen-mate] queen-mate
    [rook-mate] rook-mate
    [mate] mate
   *[other] { $name }
  }
exercise-lessons = These are the lessons, from the first to the last:
# An entry for a screen reader. $name is the word to type.
exercise-listed = { $done ->
    [yes] { $number }, { $name }, done.
   *[no] { $number }, { $name }.
  }
exercise-next-lesson = Type yes for "{ $title }", or a number, or learn and a name: learn { $name }
exercise-all-lessons-done = You have done them all! Type yes for puzzles, or a number to repeat a lesson.
exercise-no-puzzles-yet = There are puzzles too: type puzzle.
exercise-puzzles-so-far = { $count ->
    [one] You have solved 1 puzzle, and are at level { $level }. Type puzzle for more.
   *[other] You have solved { $count } puzzles, and are at level { $level }. Type puzzle for more.
  }

## Setting a task. A heading has no full stop, because it also stands beside the board.

exercise-heading = { $title }, { $step } of { $steps }
exercise-practice-heading = Practice, { $step } of { $steps }
exercise-untitled-heading = Exercise { $step } of { $steps }
exercise-puzzle-heading = Puzzle { $step } of { $steps }, level { $level }
exercise-rated-heading = Puzzle { $step } of { $steps }, rated { $rating }
exercise-opening = { $heading }.
exercise-first-opening = { $heading }. Type hint for help, skip to go on, or done to stop.
exercise-you-are = You are { $side }.
exercise-played = { $side } played { $mv }.
exercise-played-at-turn = { $side } played { $mv } at turn { $turn }.
# $event is a clause of coach.ftl: "Black's knight goes to F6".
exercise-event = { CAPITAL($event) }.
exercise-to-move = You are { $side }, and it is your move.
exercise-find-better = Find a better move.
exercise-find-best = Find the best move.
exercise-find-mate = { $moves ->
    [1] Give checkmate in one move.
    [2] Give checkmate in two moves.
    [3] Give checkmate in three moves.
   *[other] Give checkmate in { $moves } moves.
  }
exercise-find-gain = { $motif ->
    [fork] Win material with a fork.
    [pin] Win material with a pin.
    [skewer] Win material with a skewer.
    [discovered-attack] Win material with a discovered attack.
    [hanging-piece] Win a piece that nothing protects.
    [trapped-piece] Win a piece by trapping it.
    [promotion] Find the way to promote a pawn.
   *[none] Find the move that wins material.
  }

## Right moves.

exercise-right = Right!
exercise-again = Your move again.
exercise-checkmate = Checkmate! Well done.
exercise-solved = Solved!
exercise-solved-with = { $motif ->
   *[fork] Solved! That was a fork.
    [pin] Solved! That was a pin.
    [skewer] Solved! That was a skewer.
    [discovered-attack] Solved! That was a discovered attack.
    [hanging-piece] Solved! That was a hanging piece.
    [trapped-piece] Solved! That was a trapped piece.
    [promotion] Solved! That was a promotion.
  }
exercise-press-enter = Press Enter to go on.
exercise-is-over = This one is over. Press Enter to go on.

## The drills, in which the learner mates a lone king.

exercise-drill-won = Checkmate! You took { $moves } moves, and the quickest way takes { $fewest }.
exercise-drill-perfect = Checkmate in { $moves } moves! There is no quicker way.
exercise-drill-stalemate = Always leave the king a move, until you give checkmate. Start again.
exercise-drill-piece-lost = A king alone cannot give checkmate. Keep your piece safe, and start again.
exercise-drill-drawn = Every move should give the king less room. Start again.

## Wrong moves. $reply is a clause of coach.ftl, or a move in notation.

exercise-not-asked-for = That move is allowed, but it is not the one asked for.
exercise-stalemate = That is stalemate: { $side } has no move, but is not in check. It is only a draw.
exercise-check-but-escapes = That is check, but the king escapes to { $square }.
exercise-check-but = That is check, but { $reply }.
exercise-answered = Not quite: then { $reply }.
exercise-check-but-plays = That is check, but { $side } answers { $reply }.
exercise-answered-by = Not quite: { $side } answers { $reply }.
exercise-try-again = Try again, or type hint.

## The end of a series.

exercise-lesson-over = That was the lesson "{ $title }". For the next, type yes or learn { $next }.
exercise-last-lesson-over = That was the last lesson. Now play a game, and type review after it. For puzzles, type yes.
exercise-practice-over = That was the last mistake to practise.
exercise-tally = { $unaided ->
    [0] You solved { $solved } of { $tasks }.
   *[other] You solved { $solved } of { $tasks }, and { $unaided } at the first try without a hint.
  }
exercise-more-puzzles = You are at level { $level }. For more, type yes or { $line }.
exercise-back = Back to the game.
exercise-nothing-to-practise = The review found no mistake, so there is nothing to practise.
exercise-nothing-to-practise-for = The review found no mistake by { $side }, so there is nothing to practise.

## Refusals and notes. $cause is a whole sentence.

exercise-unknown-lesson = There is no lesson of that name. Type learn for the list.
exercise-unknown-theme = After puzzle, type a level from 1 to 5, a file, or one of these: { $themes }.
exercise-no-such-puzzle = There is no puzzle of that kind. Try another level or theme.
exercise-no-exercises = { $path } has no game with a move to find.
exercise-no-puzzles = { $path } has no puzzles in the form of Lichess's database: PuzzleId, FEN, Moves, Rating. For a PGN file, use learn.
exercise-compressed = { $path } is compressed. Unpack it first: a .zst file with zstd -d, or with 7-Zip.
exercise-bad-rows = { $count ->
    [one] Passed over 1 bad row, on line { $line }.
   *[other] Passed over { $count } bad rows, the first on line { $line }.
  }
exercise-faulty-games = { $count ->
    [one] Passed over 1 game with a fault. { $cause }
   *[other] Passed over { $count } games with faults. The first: { $cause }
  }
exercise-too-many-games = Only the first { $count } games of the file are used.
exercise-progress-not-kept = Your progress is not being kept. { $cause }
exercise-progress-damaged = { $path } is damaged at line { $line }. It is left as it is: mend it, or move it away.
exercise-progress-newer = { $path } is from a newer version of hotseat, and is left as it is.
