### What `help WORD` says of each command. The id ends in the command's word, with -force for its !.

command-undo = Takes back turns. Nothing is erased.
command-redo = Plays again the turns that were taken back.
command-draw = Claims a draw, accepts the other side's offer, or offers one. It can also follow a move: Nf3 draw.
command-yes = Accepts a draw, a suggestion or any other question.
command-no = Declines a draw, a suggestion or any other question.
command-resign = Gives up the game.

command-moves = Lists where one piece can go, or one kind, or all.
command-where = Finds pieces: where kB, knights, E4, rank 1, file A or diagonal A1 H8.
command-attackers = Says what attacks and what defends a square or a piece: attackers E5.
command-turn = Says whose turn it is.
command-last = Repeats the last move.
command-history = Lists the moves so far.
command-captured = Lists the lost pieces, and who is ahead.
command-opening = Names the opening.
command-fen = Prints the position in FEN.
command-pgn = Prints the game in PGN.

command-visualize = Draws the board, now or as an earlier turn began.
command-board = Draws the board. The styles are auto, large, boxed, short, glyphs and words.
command-flip = Turns the board round. With auto, it turns to the player to move.
command-notation = Lists moves by name (Turn 38: RH E8) or in algebraic notation (19... Re8).
command-letters = Reads and shows algebraic notation with another language's piece letters: letters de.

command-hint = Suggests a good move, and says why.
command-why = Explains the last thing said, or the last move. With a move, says if it is good: why Nf3.
command-eval = Says who stands better, and the best line, or up to 5. In study, eval on does so at each step.
command-warn = Holds back that player's blunders, and says what they allow.
command-threats = Says what the opponent is about to win.
command-review = Finds where the game was won and lost.

command-learn = Lists the lessons, or starts one: learn knight. With a PGN file, it sets that file's games as exercises.
command-puzzle = Sets five puzzles at your level. Choose others with puzzle 3, puzzle fork or puzzle mate, or take them from a file of Lichess puzzles: puzzle FILE 1500 fork.
command-practice = Sets the game's mistakes as exercises: find a better move.
command-skip = Goes on to the next exercise.

command-study = Opens the game for looking and trying. A move that you type there starts a variation.
command-next = Steps forward. In study, so do Enter and the right arrow. In an exercise, it skips. Type next mistake to go to the next mistake.
command-prev = Steps back. In study, so does the left arrow. Type prev mistake to go to the one before.
command-goto = Goes to the main line after White's 13th move, after Black's, or as turn N began: goto turn N.
command-lines = Lists the continuations from here.
command-mainline = Goes back to where this variation left the main line.
command-promote = Makes this variation the main line.
command-delete = Removes this variation, from the move that led here on.
command-play = Leaves study, and plays on from this position.
command-done = Leaves study or an exercise, and returns to the game as it stood.

command-comment = Adds a comment to the move that led here.
command-mark = Marks the move that led here as !, ?, !!, ??, !? or ?!, or its position as +-, = and so on.
command-uncomment = Removes the comments and the mark of the move that led here.
command-replace = Puts MOVE in place of the move that led here, and keeps the later moves that stay legal.
command-tag = Sets a tag, or removes it: tag Event Club night, tag Date 9 March 2026.
command-tags = Lists the game's tags.
command-result = Records how a game from a score sheet ended.

command-new = Starts a new game with the same options.
command-setup = Starts a game from a FEN, or from a list of pieces: setup White: Kg1, Qd1, a2; Black: Kg8, f7; Black to move.
command-edit = Opens the position for changing: white Kg1 Qd1, black f7, remove e4, clear, start, black to move, no castling, undo. Then done plays from it, and cancel returns to the game.
command-save = Writes the game as PGN. It replaces only a file that this game wrote.
command-save-force = Writes the game over any file that does not hold several games.
command-append = Adds the game to the end of a PGN file, new or not.
command-load = Opens a PGN file, or game N of it. With only N, it is the file last opened or listed.
command-load-force = Opens a game that has a fault, as far as it goes.
command-games = Lists the autosaved games, or those of a file.
command-find = Lists the games with these words in their tags, in the file last opened or listed.
command-more = Shows the next page of a list of games.
command-explore = Says what was played from this position in a file, or in your saved games.
command-resume = Continues the latest unfinished game, or autosaved game N.

command-name = Names a player.
command-rematch = Starts the next game of a match, with the players' colours swapped.
command-score = Gives the match game by game, and named players' record in all saved games.
command-odds = Takes pieces off before the first move: odds black Q RA, odds white queen.
command-export = Writes the match as one PGN file. It replaces only a file that it wrote.
command-export-force = Writes the match over a file, unless that is a collection of other games.

command-clock = Shows the clocks, or sets them before the first move: 10, 5+3, 25d5, 10/5, 40/90+30,30+30, off. To correct one: clock add white 2, clock set black 4:30.
command-pause = Stops the clocks.
command-continue = Starts the clocks again, or asks the computer again for its move.

command-help = Explains a command, a piece or a rule.
command-quit = Leaves. It never resigns.
command-set = Lists the settings, or changes one: set theme blue. At a terminal, the choice is remembered.
command-screen = Gives the whole window to the game, to be played with the mouse or by typing.
command-computer = Brings the computer in as a player, changes its side or level, or sends it away: computer black 1.
