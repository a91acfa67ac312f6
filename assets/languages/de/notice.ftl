notice-at-line = Zeile { $line }: { $note }
notice-more-notes = { $notes ->
    [one] Einen weiteren Hinweis zeigt hotseat check mit dieser Datei.
   *[other] { $notes } weitere Hinweise zeigt hotseat check mit dieser Datei.
  }
notice-no-result = Nach den Zügen fehlt das Ergebnis. Vielleicht ist die Datei unvollständig.
notice-cut-at-fault = Die Partie bricht an einem Fehler ab. { $error }
notice-damaged = Eine beschädigte Partie blieb unberührt. { $error }

notice-unfinished = Mit fortsetzen geht { $white } - { $black } weiter (Zug { $turn }).
notice-open-elsewhere = Die Partie ist in einem anderen hotseat offen. Deine Züge kommen in eine Kopie.
notice-autosave-failed =
    Das automatische Speichern hat nicht geklappt. { $error }
    Du kannst weiterspielen und die Partie mit speichern DATEI sichern.
notice-autosave-recovered = Das automatische Speichern geht wieder.
notice-autosave-moved = Die Datei dieser Partie war weg oder verändert. Sie ist jetzt Partie { $number }.

notice-how-to-quit = Tippe beenden, um aufzuhören.
notice-studying = Nachspielen: Blättere mit weiter und vorher, probiere Züge aus. Zurück mit fertig.
notice-studying-keys = Nachspielen: Blättere mit den Pfeiltasten, probiere Züge aus. Zurück mit fertig.
notice-result-dropped = Das Ergebnis { $result } gehörte zur alten Zugfolge. Diese hat noch keines.

notice-small-b = Ein kleines b ist der Bauer auf der b-Linie. Meinst du { $mv }?
notice-incomplete = Der einzige Schlagzug, der passt, ist { $mv }.
notice-other-letters = Auf { $language } ist das ein Zug mit { CASE($kind, "a-dative") }. Für diese Figurenbuchstaben tippe buchstaben { $code }.
notice-sheet-stopped = { $typed } wurde nicht gespielt.
notice-sheet-stopped-early = { $typed } wurde nicht gespielt, und der Rest der Zeile auch nicht.
notice-misnumbered = Der Zug mit der Nummer { $written } ist Zug { $actual } der Partie. Fehlt einer, oder steht einer doppelt?
