screen-greeting = Clique sur une pièce, puis sur sa case d'arrivée. Tu peux aussi taper. Pour revenir : écran arrêt.
screen-too-small = La fenêtre est trop petite pour l'échiquier. Tu peux toujours taper.
screen-button = { $key ->
    [queen] dame
    [rook] tour
    [bishop] fou
    [knight] cavalier
    [white] blancs
    [black] noirs
   *[other] { $command }
  }
screen-confirm = « { $command } », vraiment ? Tape oui ou non.

screen-thinking = Je réfléchis (Échap arrête)
screen-progress = { $percent } % (Échap arrête)
screen-more = La suite : touche Page suiv.
screen-cursor = Flèches, Entrée ; Échap sort

screen-search = chercher { $text }

screen-tray = Choisis une pièce, puis clique sur ses cases. Un second clic l'enlève.
screen-to-move = { $side ->
   *[white] Trait aux Blancs
    [black] Trait aux Noirs
  }
