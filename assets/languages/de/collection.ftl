collection-notes-cut-short = Die Anmerkungen zu diesem Zug reichen nur bis zu einem Fehler, bei: { $error }
collection-awaiting-bracket = Ein Kommentar oder eine Variante ist noch offen und geht in der nächsten Zeile weiter.
collection-awaiting-result = Ich lese eine Partie in PGN und öffne sie beim Ergebnis. Jeder Befehl bricht das ab.
collection-result-recorded = Als Ergebnis ist { $result } eingetragen.
collection-result-ignored = Das Ergebnis { $result } wurde nicht eingetragen: Die Partie ist anders ausgegangen, oder das sind nicht ihre letzten Züge.

collection-bad-paste = Die eingefügte Partie lässt sich nicht öffnen: { $error }
collection-several-pasted = Von { $games } eingefügten Partien wurde nur die erste geöffnet. Speichere die anderen in einer Datei und tippe laden DATEI.

collection-appended = Als Partie { $number } an { $file } angehängt.
collection-not-pgn = { $file } ist keine Sammlung von PGN-Partien, darum wurde nichts angehängt.
collection-not-utf-8 = { $file } ist kein Text in UTF-8, darum wurde nichts angehängt. Speichere die Datei als UTF-8, oder wähle einen anderen Namen.

collection-found = { $found ->
    [0] Keine Partie in { $file } hat
    [one] Eine Partie in { $file } hat
   *[other] { $found } Partien in { $file } haben
  } diese Stellung ({ $total } durchsucht).
collection-found-saved = { $found ->
    [0] Keine gespeicherte Partie hat
    [one] Eine gespeicherte Partie hat
   *[other] { $found } gespeicherte Partien haben
  } diese Stellung ({ $total } durchsucht).
collection-no-saved-games = Es gibt noch keine gespeicherten Partien. Eine Sammlung durchsuchst du mit statistik DATEI.
collection-move = { $games ->
    [one] { $mv }: 1 Partie.
   *[other] { $mv }: { $games } Partien.
  } Weiß gewann { $white }, remis { $draws }, Schwarz gewann { $black }.
