study-start = Der Anfang der Partie

study-in-variation = in einer Variante
study-time-left = noch { $time }
study-score = Bewertung { $pawns }
study-mates = { $side } setzt in { $moves } matt

study-next = Danach: { $mv }
study-next-or = Danach: { $mv }, oder stattdessen { $others }
study-variation-ends = Hier endet die Variante. Probiere einen Zug, oder kehre mit hauptvariante zurück.
study-game-ends = Weiter geht die Partie nicht. Probiere einen Zug.
study-variation-follows = Von hier geht eine Variante weiter: Tippe varianten.

study-no-lines = Von hier geht keine Zugfolge weiter.
study-unplayable = Nicht spielbar: { $text }
study-main-line = Hauptvariante: { $moves }
study-variation = Variante: { $moves }
study-and-more = { $moves } und weitere

study-cleared = Kommentare und Zeichen sind entfernt.
study-promoted = Das ist jetzt die Hauptvariante, und die alte ist eine Nebenvariante.
study-deleted = Die Zugfolge ab { $mv } ist gelöscht.
study-replaced = { $kept ->
    [0] { $mv } ersetzt { $old }. Die alte Zugfolge ist eine Variante.
    [one] { $mv } ersetzt { $old }, und ein späterer Zug bleibt. Die alte Zugfolge ist eine Variante.
   *[other] { $mv } ersetzt { $old }, und { $kept } spätere Züge bleiben. Die alte Zugfolge ist eine Variante.
  }
study-cut-short = Die Partie endet jetzt vor { $mv }, denn dieser Zug ist nicht mehr erlaubt.
