setting-entry = { $name }: { $value } ({ $values })
setting-how-to-change = Zum Ändern tippe etwa: einstellen theme blau, oder einstellen theme default.
setting-changed = { $name ->
    [screen] { $value ->
        [on] Klicke eine Figur an und dann ihr Zielfeld. Tippen geht auch, und vollbild aus führt zurück.
       *[off] Der Text läuft wieder durch. Mit vollbild füllt das Brett das Fenster.
      }
   *[other] Die Einstellung { $name } ist jetzt { $value }.
  }
setting-letters-stay = Die Figurenbuchstaben bleiben, wie in { $now }. Für { $mv } tippe buchstaben { $code }.
setting-unknown = Keine Einstellung heißt { $name }. Es gibt { $names }.
setting-wrong-value = Für { $name } geht { $value } nicht. Möglich ist { $values }.
setting-no-screen = Das Vollbild braucht ein Terminal mit beweglichem Cursor und ein anderes Brett als words.

setting-a-name = ein beliebiger Name
setting-a-program = ein UCI-Programm, etwa stockfish
setting-milliseconds = eine Zahl von 1 bis { $most } Millisekunden

setting-file-unreadable = { $path } lässt sich nicht lesen: { $cause }.
setting-file-syntax = { $path }, Zeile { $line }: Eine Einstellung sieht so aus: theme = "blue"
setting-file-fault = { $path }, Zeile { $line }: { $error }
setting-not-remembered = Die Wahl gilt bis zum Beenden, lässt sich aber nicht speichern. { $error }

setting-computer = Der Computer spielt mit { $side }, auf Stufe { $level } von { $top }.
setting-no-such-level = Die Stufen reichen von 1, für Anfänger, bis { $top }.
setting-no-computer = Der Computer spielt nicht mit. Du ziehst für beide Seiten, oder ihr spielt zu zweit.
setting-computers-move = Der Computer zieht:

setting-left-unfinished = Die Partie ist gespeichert. Weiter geht sie mit: hotseat --resume
setting-left-finished = Die Partie ist gespeichert. Zum Ansehen: hotseat --resume --game { $number }
