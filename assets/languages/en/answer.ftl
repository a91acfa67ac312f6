### Short answers to commands.

answer-who-resigns = Who resigns? Type white or black, or no to play on.
answer-who-offers = Who wants a draw? Type white or black, or no to play on.
answer-confirm-discard = This game is not saved. Drop it? Type yes or no, or save FILE first.
answer-withdrawn = Nothing was changed.
answer-named = { $player } plays { $side }.
answer-no-odds = No odds are given. To give some before the first move: odds white Q
answer-earlier-board = This is the board as turn { $shown } began. The game is at turn { $turn }.
answer-notation-names = Moves are listed by name, as in Turn 3: kG F3.
answer-notation-san = Moves are listed in algebraic notation, as in 2. { $mv }.
answer-allowed = Yes, { $mv } is allowed. Type yes to play it.
answer-not-allowed = No. If you tried it, this would be the answer:
answer-solution = Try { $mv }. Type yes to play it.
answer-returned = Back to the game.
answer-playing-on = The game goes on from here.
answer-no-opening = No position on the way here has a name.
answer-tag-removed = The { $name } tag is removed.
answer-saved = Saved to { $path }.
answer-exported = { $games ->
    [one] Exported 1 game to { $path }.
   *[other] Exported { $games } games to { $path }.
  }
