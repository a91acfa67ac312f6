### The frame of `help`. The commands are in command.ftl, and the topics in help/.

## The overview has to fit 79 columns and 23 lines. $algebraic is yes under notation san.

help-playing =
    { $algebraic ->
       *[no]
            To move, type a piece's name and a square: PE E4, kG F3, castling short.
            e4, Nf3 and plain words work too. A name alone lists that piece's moves.
        [yes] To move, type algebraic notation (e4, Nf3, O-O) or plain words.
    }
    moves shows what you can do, hint suggests a move, and undo takes one back.
    learn teaches chess, computer gives you an opponent, and screen adds the mouse.
help-studying =
    You are studying. Enter and the arrow keys step through the game, and a move
    that you type starts a variation. The game itself stays as it is.
help-exercising =
    { $algebraic ->
       *[no] This is an exercise. To move, type a piece's name and a square: PE E4.
        [yes] This is an exercise. To move, type algebraic notation: e4.
    }
    hint shows a right move, skip goes on, and done returns to your game.
# The heading of a row. The longest sets the width of the column.
help-group = { $group ->
    [play] Play
    [learn] Learn
    [coach] Coach
    [look] Look
    [show] Show
    [match] Match
    [games] Games
    [study] Study
    [notes] Notes
   *[topics] Topics
  }
help-more = Type help and a command, a topic or a piece for more: help undo, help knight.

## Parts of pages.

# The name of a page of help. Whatever stands here can be typed after help.
help-topic = { $topic ->
   *[rules] rules
    [names] names
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
    [check] check
    [castling] castling
    [en-passant] en-passant
    [promotion] promotion
    [draws] draws
    [notation] notation
    [values] values
    [motifs] motifs
    [fork] fork
    [pin] pin
    [skewer] skewer
    [computer] computer
  }
# A word in capitals that stands for what follows a command.
help-placeholder = { $word ->
    [CONTROL] CONTROL
    [FILE] FILE
    [LANGUAGE] LANGUAGE
    [LESSON] LESSON
    [LEVEL] LEVEL
    [MOVE] MOVE
    [NAME] NAME
    [PIECE] PIECE
    [PIECES] PIECES
    [RATING] RATING
    [SIDE] SIDE
    [STYLE] STYLE
    [TEXT] TEXT
    [THEME] THEME
    [TOPIC] TOPIC
    [VALUE] VALUE
    [WHAT] WHAT
    [WORDS] WORDS
   *[other] { $word }
  }
help-synonyms = Also typed as { $words }.
help-king-capture = This game has no check, castling, en passant, promotion or automatic draw.
