screen-greeting = Klicke eine Figur an und dann ihr Zielfeld. Tippen geht auch, und vollbild aus führt zurück.
screen-too-small = Das Fenster ist zu klein für das Brett. Tippen geht trotzdem.
screen-button = { $key ->
    [queen] Dame
    [rook] Turm
    [bishop] Läufer
    [knight] Springer
    [white] weiß
    [black] schwarz
   *[other] { $command }
  }
screen-confirm = Wirklich { $command }? Tippe ja oder nein.

screen-thinking = Ich rechne (Esc bricht ab)
screen-progress = { $percent }% (Esc bricht ab)
screen-more = Unten steht mehr (Bild ab)
screen-cursor = Pfeile, Eingabe; Esc: zurück

screen-search = suche { $text }

screen-tray = Wähle eine Figur und klicke ihre Felder an. Ein zweiter Klick entfernt sie.
screen-to-move = { $side ->
   *[white] Weiß am Zug
    [black] Schwarz am Zug
  }
