### The frame of `help`. The commands are in command.ftl, and the topics in help/.

## The overview has to fit 80 columns and 24 rows.

help-playing =
    To move, type a piece's name and a square: PE E4, kG F3, castling short.
    e4, Nf3 and plain words work too. A name alone lists that piece's moves.
help-studying =
    You are studying. Enter and the arrow keys step through the game, and a move
    that you type starts a variation. The game itself stays as it is.
help-exercising =
    This is an exercise. To move, type a piece's name and a square: PE E4.
    hint shows a right move, skip goes on, and done returns to your game.
# The heading of a row. The longest sets the width of the column.
help-group = { $group ->
    [play] Play
    [look] Look
    [show] Show
    [coach] Coach
    [learn] Learn
    [study] Study
    [notes] Notes
    [games] Games
    [match] Match
    [clock] Clock
    [topics] Topics
   *[other] Other
  }
help-more = Type help and a command or a topic for more: help undo, help knight.

# How help writes a command, a topic, or a word in capitals that stands for what follows a command.
# Give a variant only for a word that can be typed in this language, or for one in capitals.
help-word = { $word ->
    [FILE] FILE
   *[other] { $word }
  }

help-synonyms = Also typed as { $words }.
help-king-capture = This game has no check, castling, en passant, promotion or automatic draw.
