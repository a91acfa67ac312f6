### What is said as a game is taken up. $players is like "Ann - Ben".

start-new = New game: { $players }.
start-new-round = New game, round { $round }: { $players }.
start-resumed = Resumed game { $number }: { $players }.
start-king-capture = King-capture rules: there is no check, and taking the king wins.

## $game lists the players, the event, the date and start-length.

start-loaded = Loaded { $game }.
start-loaded-number = Loaded game { $number }: { $game }.
start-loaded-of = Loaded game { $number } of { $total }: { $game }.
start-length = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
  }
start-go-through = Type goto start to go through it.
start-go-through-or-next = Type goto start to go through it, or load { $next } for the next game.

## The first line at a terminal. With its $legend it should fit 80 columns.

start-greeting = Try { $named } or { $algebraic }, help, learn, or screen for a mouse. { $legend }
start-greeting-spoken = Try { $mv }; help lists commands, learn teaches. { $legend }
start-greeting-algebraic = Try { $algebraic }, help, learn, or screen for a mouse. { $legend }
start-greeting-plain = Type help for commands, or screen for a mouse. { $legend }
start-greeting-plain-spoken = Typing help lists commands. { $legend }
start-legend = k is a knight, K the king.
start-legend-spoken = Type last, where or moves to ask about the board.
