### Getting games in and out: score sheets, pastes, append and explore.
### $result is 1-0, 0-1 or 1/2-1/2. The names of commands stay in English.

collection-notes-cut-short = The notes on this move were kept only as far as a fault, at: { $error }
collection-awaiting-bracket = A comment or a variation is still open. The next line continues it.
collection-awaiting-result = Reading a game in PGN, which opens at its result. Any command stops this.
collection-result-recorded = The game's result is recorded as { $result }.
collection-result-ignored = The result { $result } was not recorded: the game has ended otherwise, or these moves are not its last.

collection-bad-paste = The pasted game cannot be opened: { $error }
collection-several-pasted = Only the first of { $games } pasted games was opened. For the others, save them in a file and type load FILE.

collection-appended = Added to { $file } as game { $number }.
collection-not-pgn = { $file } is not a collection of games in PGN, so nothing was added to it.
collection-not-utf-8 = { $file } is not text in UTF-8, so nothing was added to it. Save it as UTF-8, or choose another name.

## $found of $total games have the position on the board.

collection-found = { $found ->
    [0] No game in { $file } has this position ({ $total } searched).
    [one] 1 game in { $file } has this position ({ $total } searched).
   *[other] { $found } games in { $file } have this position ({ $total } searched).
  }
collection-found-saved = { $found ->
    [0] No saved game has this position ({ $total } searched).
    [one] 1 saved game has this position ({ $total } searched).
   *[other] { $found } saved games have this position ({ $total } searched).
  }
collection-no-saved-games = There are no saved games yet. To search a collection, type explore FILE.
# A move, and how many of the games with it White won, were drawn and Black won.
collection-move = { $games ->
    [one] { $mv }: 1 game. White won { $white }, drawn { $draws }, Black won { $black }.
   *[other] { $mv }: { $games } games. White won { $white }, drawn { $draws }, Black won { $black }.
  }
