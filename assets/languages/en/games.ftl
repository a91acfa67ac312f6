### Lists of games. $saved is yes for the folder of saved games, and no for a file.

games-none = { $saved ->
    [yes] There are no saved games in { $place }.
   *[no] There are no games in { $place }.
  }
games-count = { $total ->
    [one] 1 game
   *[other] { $total } games
  }
games-count-saved = { $total ->
    [one] 1 saved game
   *[other] { $total } saved games
  }
games-none-found = { $saved ->
    [yes] { $total ->
        [one] The 1 saved game in { $place } does not have all those words in its tags.
       *[other] None of the { games-count-saved } in { $place } has all those words in its tags.
      }
   *[no] { $total ->
        [one] The 1 game in { $place } does not have all those words in its tags.
       *[other] None of the { games-count } in { $place } has all those words in its tags.
      }
  }
games-found = { $saved ->
    [yes] Found { $found } of the { games-count-saved } in { $place }:
   *[no] Found { $found } of the { games-count } in { $place }:
  }
games-all = { $saved ->
    [yes] Saved games in { $place }:
   *[no] { games-count } in { $place }:
  }

## How a game stands, at the end of its line.

games-damaged = Damaged: { $error }
games-unfinished = unfinished, turn { $turn }
games-finished = { $result } by { $ending }

## $command is load or resume.

games-open = Type { $command } N to open game N.
games-open-or-more = Type { $command } N to open game N, more for the other { $unseen }, or find WORDS.

## The last line of `hotseat games`.

games-total = { games-count }.
games-total-found = Found { $found } of { games-count }.
games-run = To open game N, run hotseat { $arguments } --game N
