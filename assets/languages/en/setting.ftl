### `set`, `screen` and `computer`. A setting's $name and $value are typed, so they stay in English.

setting-entry = { $name }: { $value } ({ $values })
setting-how-to-change = To change one, type for example: set theme blue, or set theme default.
setting-changed = { $name ->
    [screen] { $value ->
        [on] Click a piece, and then its square. Typing works too, and screen off goes back.
       *[off] The dialogue scrolls again. Type screen to fill the window.
      }
   *[other] The setting { $name } is now { $value }.
  }
# After a change of language. $now and $mv are a knight's move, in the present letters and in the language's own.
setting-letters-stay = The piece letters stay as they are, as in { $now }. For { $mv }, type letters { $code }.
setting-unknown = There is no setting called { $name }. The settings are { $names }.
setting-wrong-value = The setting { $name } cannot be { $value }. It can be { $values }.
setting-no-screen = The screen needs a terminal that can move its cursor, and a board other than words.

## The $values of a setting whose values cannot be listed.

setting-a-name = any name
setting-a-program = a UCI program, such as stockfish
setting-milliseconds = a number of milliseconds from 1 to { $most }

## The settings file. Each $error is a whole sentence.

setting-file-unreadable = Cannot read { $path }: { $cause }.
setting-file-syntax = { $path }, line { $line }: a setting is written like this: theme = "blue"
setting-file-fault = { $path }, line { $line }: { $error }
setting-not-remembered = The choice holds until you leave, but it cannot be remembered. { $error }

## The computer as a player.

setting-computer = The computer plays { $side }, at level { $level } of { $top }.
setting-no-such-level = The levels go from 1, for a beginner, to { $top }.
setting-no-computer = The computer does not play. Both sides are yours.
setting-computers-move = The computer plays:

## Leaving a terminal.

setting-left-unfinished = The game is saved. To go on with it: hotseat --resume
setting-left-finished = The game is saved. To see it again: hotseat --resume --game { $number }
