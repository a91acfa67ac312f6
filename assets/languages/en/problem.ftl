### Why a line other than an illegal move is refused.

## The line cannot be read.

problem-invalid = Invalid command!
problem-wish = Nothing was changed yet.
problem-unknown-word =
    { problem-invalid }
    The word "{ $word }" is unknown here.
problem-unknown-name =
    { $word } is not a valid chess piece.
    Type moves to see your pieces and their moves.
problem-pgn-tag =
    { problem-invalid }
    That is a PGN tag. To open a PGN file, type load FILE or run hotseat FILE.
problem-colour-codes =
    { problem-invalid }
    That line holds a terminal's colour codes. Save the script as plain text.
problem-unknown-place =
    { problem-invalid }
    Name a piece or a place: kB, knights, E4, rank 1, file A, diagonal A1 H8.
problem-unknown-topic = There is no help on that. Type help for the commands and topics.
problem-unknown-letters =
    There are no piece letters for { $code }. Type one of these, as in letters de:
    { $codes }.
problem-unknown-mark =
    The marks are ! (good), ? (bad), !! (brilliant), ?? (blunder),
    !? (interesting) and ?! (doubtful), as in mark !?
    For the position, they are +-, +/-, +=, =, =+, -/+, -+ and ~ (unclear).
problem-too-long = That line is longer than the limit of { $kibibytes } KiB.

## What follows one of those.

problem-usage = Usage: { $usage }
problem-type-help = Type help for the commands.
problem-type-moves = Type moves to see your moves, or help for the commands.

## Moving about in a game.

problem-no-question = There is no question to answer.
problem-nothing-to-undo = There is nothing to take back.
problem-nothing-to-redo = There is nothing to redo.
problem-no-such-turn = There is no such turn. This game has turns { $first } to { $last }.
problem-no-moves = This game has no moves yet.
problem-no-such-move = There is no such move. This game runs from goto { $first } to goto { $last }
problem-end-of-line = This is the end of the line. Type prev or goto start to go back.
problem-start-of-game = This is the start of the game. Type next to go forward.
problem-no-move-yet = No move has led here yet.
problem-same-move = That is the move that was played.
problem-main-line = This is the main line, and that only works in a variation.
problem-variation = This is a variation, and only a move of the main line can be replaced.
problem-replacement =
    That move cannot take the place of the last one.
    { $refusal }
problem-replacement-promotion = Which piece should the pawn become? Add =Q, =R, =B or =N.

## The command is for another mode.

problem-studying = That is for the game itself. Type done to return to it first.
problem-not-studying = That only works while going through a game. Type study to do so.
problem-exercising = That is for the game itself. Type done to leave the exercise first.
problem-not-exercising = There is no exercise to skip. Type learn for the lessons.

## Clocks, odds and positions.

problem-no-clock = This game has no clock. Before the first move, clock 5+3 sets one.
problem-clock-too-late = A clock can only be set before the first move. Type new for a new game.
problem-bad-correction =
    A correction needs a side, and a time above zero.
    Examples: clock add white 2 (minutes), clock add black 0:30, clock set black 4:30.
problem-odds-too-late = Odds can only be set before the first move. Type new for a new game.
problem-position = That position cannot be set up: { $error }.

## Tags.

problem-tag-name =
    "{ $name }" cannot be a tag's name, which is one word of letters and digits.
    Example: tag Event Club night
problem-tag-result = The Result tag is written from the game itself. To record one, type result 1-0.
problem-tag-owned = The { $name } tag is written from the game itself.
problem-tag-absent = There is no { $name } tag to remove. Type tags to list them.

## Files.

problem-no-more-games = There is no list with more games. Type games or games FILE for one.
problem-exists =
    { $path } exists already.
    Choose another name, or type { $command } { $path } to replace it.
problem-faulty =
    { $error }
    To open the game as far as it goes, type load! { $typed }
problem-nothing-to-resume = There is no unfinished game to resume.

## The computer.

problem-computer-offers = The computer makes no offers. Type draw to offer it one.
problem-computer-failed =
    { $error }
    Type the computer's move yourself, or continue to ask it again.
