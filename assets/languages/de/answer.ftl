answer-who-resigns = Wer gibt auf? Tippe weiß oder schwarz, oder nein, um weiterzuspielen.
answer-who-offers = Wer möchte Remis? Tippe weiß oder schwarz, oder nein, um weiterzuspielen.
answer-confirm-discard = Die Partie ist nicht gespeichert. Verwerfen? Tippe ja oder nein, oder zuerst speichern DATEI.
answer-withdrawn = Es bleibt alles, wie es war.
answer-named = { $player } spielt mit { $side }.
answer-no-odds = Es gibt keine Vorgabe. So gibst du vor dem ersten Zug die Dame vor: vorgabe white Q
answer-earlier-board = So stand das Brett vor Zug { $shown }. Die Partie ist bei Zug { $turn }.
answer-notation-names = Die Züge werden mit Namen gezeigt, zum Beispiel Zug 3: kG F3.
answer-notation-san = Die Züge werden in algebraischer Notation gezeigt, zum Beispiel 2. { $mv }.
answer-allowed = Ja, { $mv } ist erlaubt. Tippe ja, um so zu ziehen.
answer-not-allowed = Nein. Wenn du es versuchst, bekommst du diese Antwort:
answer-solution = Probiere { $mv }. Tippe ja, um so zu ziehen.
answer-returned = Zurück zur Partie.
answer-playing-on = Die Partie geht von hier aus weiter.
answer-no-opening = Keine Stellung auf dem Weg hierher hat einen Namen.
answer-tag-removed = Die Angabe { $name } ist entfernt.
answer-saved = In { $path } gespeichert.
answer-exported = { $games ->
    [one] Eine Partie nach { $path } exportiert.
   *[other] { $games } Partien nach { $path } exportiert.
  }
