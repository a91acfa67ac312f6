### The full-window screen.

screen-greeting = Click a piece, and then its square. Typing works too, and screen off goes back.
screen-too-small = The window is too small for the board. Typing still works.
# A button says what a player would type, in as few letters as will do. Most are a $command, in the
# first phrase that commands.txt has for it.
screen-button = { $key ->
    [queen] queen
    [rook] rook
    [bishop] bishop
    [knight] knight
    [white] white
    [black] black
   *[other] { $command }
  }
# Asked when a button would end the game or leave it. $command is what the button says.
screen-confirm = Really { $command }? Type yes or no.

## The line above the prompt, which may be as narrow as 28 columns.

screen-thinking = Thinking (Escape stops)
screen-progress = { $percent }% (Escape stops)
screen-more = More below (Page Down)
screen-cursor = Arrows, Enter; Escape returns

# The prompt while Ctrl-R looks through earlier lines.
screen-search = search { $text }

## The editor.

screen-tray = Pick a piece, then click its squares. A second click takes it off.
screen-to-move = { $side ->
   *[white] White to move
    [black] Black to move
  }
