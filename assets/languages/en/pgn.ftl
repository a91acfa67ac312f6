### What is wrong with a PGN text, and what was repaired in it.
### Notation, the names of tags and --encoding stay as they are.
### $mv is a move with its number, such as 3. Nd2. $written and $text are quoted from the file.

pgn-at-line = line { $line }: { $error }
pgn-empty = it holds no game
pgn-no-such-game = { $found ->
    [one] there is no game { $wanted }: it holds 1 game
   *[other] there is no game { $wanted }: it holds { $found } games
  }

## Faults. Each says where, and then why.

pgn-in-game = game { $game }, { $error }
pgn-move = move { $mv }: { $reason }
pgn-pass-in-check = A player who is in check cannot pass.
pgn-mixed-letters = This is not a move. Piece letters must be those of one language throughout, such as the English K, Q, R, B and N.
pgn-not-a-move = This is not a move. Text among the moves goes in {"{"}braces{"}"}.
pgn-promotion-needed = Which piece should the pawn become? Add =Q, =R, =B or =N.
pgn-game-over = The game is over: { $result } by { $ending }.
pgn-languages = piece letters: they give one game in { $one } and another in { $other }. Write them in English: K, Q, R, B and N, with files in lower case.
pgn-unreadable-tag = { $text }: a tag is written [Name "value"], with both quotes and both brackets.
pgn-bracketed = { $text }: this is neither a tag, [Name "value"], nor a comment, {"{"}text{"}"}.
pgn-nothing-to-close = { $text }: nothing was opened that this could close.
pgn-unclosed-comment = comment: the {"{"} on this line is never closed.
pgn-runaway-comment = comment: the {"{"} on this line is never closed before the next {"{"}. Comments do not nest: the first {"}"} ends them.
pgn-unclosed-variation = variation: the ( on this line is never closed.
pgn-moves-after-result = after the result: more moves follow it.
pgn-fen = FEN tag: { $error }.
pgn-variant = Variant tag: { $text } is not supported; Standard, Chess960 and King-capture are.
pgn-tag-value = { $name } tag: "{ $value }" does not fit this game.
pgn-too-large = size: a game may hold { $mebibytes } MiB, and this one, or an unclosed comment in it, is larger.
pgn-too-deep = variation: they may nest { $depth } deep, and this one is deeper.

## Notes on a game that was read all the same.

pgn-prose = Skipped text that is not part of a game.
pgn-encoding = This text is not Unicode. It is read as { $name }; --encoding names another.
pgn-marker = Skipped the marker { $text }.
pgn-damaged-tag = The tag { $written } is damaged. It is read as [{ $name } "{ $value }"].
pgn-tag-name = The tag { $written } is read as { $name }, because the standard allows only letters, figures and _ in a name.
pgn-repeated-tag = The { $name } tag is given twice. The later one counts.
pgn-joined-tag = The { $name } tag is given twice. Its values are joined.
pgn-late-tag = The tag { $text } stands among the moves. They are read as one game.
pgn-letters = The piece letters are read as { $language }.
pgn-numbered-from-zero = The moves are numbered from 0. They are counted from { $counted }.
pgn-numbering = The move numbered { $written } is move { $counted } of the game. Is one missing or repeated?
pgn-semicolon = A semicolon starts a comment, so the moves after it on this line were not played.
pgn-percent = A line that starts with % is skipped, so the moves on it were not played.
pgn-stray-closer = Skipped a { $text } that closes nothing.
pgn-pass = The main line has a pass, { $mv }. It is kept, though the rules allow none.
pgn-loose-move = { $written } is not standard notation. It is read as { $mv }.
pgn-short-move = { $written } does not say which piece moves. Only { $mv } fits.
pgn-untrue-mark = { $claim ->
   *[capture] { $written } at move { $number } marks a capture, but there is none.
    [check] { $written } at move { $number } marks a check, but there is none.
    [mate] { $written } at move { $number } marks a checkmate, but there is none.
    [en-passant] { $written } at move { $number } marks a capture en passant, but there is none.
  }
pgn-unknown-symbols = Skipped the unknown symbols in { $text }.
pgn-lone-n = The N that stands alone is read as the mark of a new move, and not as a knight.
pgn-unread-variation = { $side ->
   *[white] A variation cannot be played from { $written } on, at White's move { $number }. That part is kept as written.
    [black] A variation cannot be played from { $written } on, at Black's move { $number }. That part is kept as written.
  }
pgn-aside = The text in brackets is no alternative to a move. It is kept as a comment.
pgn-joined-result = The result is joined to the last move. They are read apart.
pgn-early-result = A result stands before the first move. The moves after it are read as the same game.
pgn-double-forfeit = The result 0-0 means that both players lost. It is read as *.
pgn-results = The results given for this game differ. It is read as { $result }.

## hotseat check

# Before a progress bar.
pgn-check-working = Checking
pgn-check-note = { $file }:{ $line }: note: { $note }
pgn-check-count = { $faulty ->
    [0] { $games ->
        [one] 1 game checked, no faults.
       *[other] { $games } games checked, no faults.
      }
   *[other] { $games ->
        [one] 1 game checked, { $faulty } with a fault.
       *[other] { $games } games checked, { $faulty } with a fault.
      }
  }
# $count is the message above.
pgn-check-unread = { $files ->
    [one] { $count } 1 file could not be checked.
   *[other] { $count } { $files } files could not be checked.
  }
