### What is told besides an answer. An $error is a whole sentence.

## Files.

notice-at-line = Line { $line }: { $note }
notice-more-notes = { $notes ->
    [one] Run hotseat check on the file for 1 more note.
   *[other] Run hotseat check on the file for { $notes } more notes.
  }
notice-no-result = No result closes the moves, so the file may be cut short.
notice-cut-at-fault = The game stops at a fault. { $error }
notice-damaged = A damaged game was left alone. { $error }

## Autosave.

notice-unfinished = Type resume for the unfinished game { $white } - { $black } (turn { $turn }).
notice-open-elsewhere = Another running hotseat has this game, so your moves go into a copy.
notice-autosave-failed =
    Autosave failed. { $error }
    You can play on, and keep the game with save FILE.
notice-autosave-recovered = Autosave is working again.
notice-autosave-moved = This game's file had gone or been changed, so it is now saved as game { $number }.

## The game.

notice-how-to-quit = Type quit to leave.
notice-studying = Studying. Step with next and prev, try any move, and type done to return.
notice-studying-keys = Studying. Step with the arrow keys, try any move, and type done to return.
notice-result-dropped = The result { $result } belonged to the old line. This one has none yet.

## Moves that were refused.

notice-small-b = A small b means the pawn on the b-file. Did you mean { $mv }?
notice-incomplete = The one capture that fits is { $mv }.
notice-other-letters = In { $language } that is a { $kind }'s move. To use those piece letters, type letters { $code }.
notice-sheet-stopped = { $typed } was not played.
notice-sheet-stopped-early = { $typed } was not played, and nor was the rest of the line.
notice-misnumbered = The move numbered { $written } is move { $actual } of the game. Is one missing or repeated?
