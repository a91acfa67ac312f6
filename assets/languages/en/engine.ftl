### Trouble with a UCI engine.

engine-unlisted-option = The engine lists no option { $name }.
engine-misspelt-option = The engine lists no option { $name }. The nearest is { $nearest }.
engine-no-score = The engine gives no scores, so it cannot judge moves or positions.

## $command is the engine's command line.

# $cause is in the system's own words.
engine-not-started = The engine { $command } could not be started: { $cause }.
# $asked is a UCI command, such as isready.
engine-silent = The engine { $command } did not answer { $asked } in time. If it is only slow, give --engine-wait SECONDS.
engine-exited = The engine { $command } has exited.
engine-no-move = The engine { $command } gave no move.
engine-illegal-move = The engine { $command } gave the illegal move { $answer }.
engine-no-chess960 = The engine { $command } cannot play Chess960: it has no UCI_Chess960 option. The built-in coach can.

## Why the coach has no answer.

engine-king-capture = The coach cannot help under king-capture rules.
engine-nothing-to-review = There are no moves to review.
engine-nothing-to-explain = There is no move to explain.
engine-no-legal-move = There is no legal move in this position.
engine-stopped = Stopped.
