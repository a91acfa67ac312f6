exercise-name = { $name ->
    [pawn] bauer
    [rook] turm
    [bishop] läufer
    [queen] dame
    [king] könig
    [knight] springer
    [capturing] schlagen
    [values] werte
    [check] schach
    [checkmate] schachmatt
    [stalemate] patt
    [castling] rochade
    [promotion] umwandlung
    [en-passant] en-passant
    [opening] eröffnung
    [hanging-piece] hängende-figur
    [fork] gabel
    [pin] fesselung
    [skewer] spieß
    [discovered-attack] abzugsangriff
    [trapped-piece] figurenfang
    [back-rank-mate] grundreihenmatt
    [queen-mate] damenmatt
    [rook-mate] turmmatt
    [mate] matt
   *[other] { $name }
  }
exercise-lessons = Das sind die Lektionen, von der ersten bis zur letzten:
exercise-listed = { $done ->
    [yes] { $number }, { $name }, geschafft.
   *[no] { $number }, { $name }.
  }
exercise-next-lesson = Tippe ja für „{ $title }“, eine Nummer, oder lernen und einen Namen: lernen { $name }
exercise-all-lessons-done = Du hast alle geschafft! Tippe ja für Aufgaben, oder eine Nummer zum Wiederholen.
exercise-no-puzzles-yet = Es gibt auch Taktikaufgaben: Tippe aufgabe.
exercise-puzzles-so-far = { $count ->
    [one] Du hast eine Aufgabe gelöst
   *[other] Du hast { $count } Aufgaben gelöst
  } und bist auf Stufe { $level }. Tippe aufgabe für mehr.

exercise-heading = { $title }, { $step } von { $steps }
exercise-practice-heading = Üben, { $step } von { $steps }
exercise-untitled-heading = Übung { $step } von { $steps }
exercise-puzzle-heading = Aufgabe { $step } von { $steps }, Stufe { $level }
exercise-rated-heading = Aufgabe { $step } von { $steps }, Wertung { $rating }
exercise-opening = { $heading }.
exercise-first-opening = { $heading }. Du kannst jederzeit tipp, überspringen oder fertig eingeben.
exercise-you-are = Du hast { $side }.
exercise-played = { $side } hat { $mv } gespielt.
exercise-played-at-turn = { $side } hat in Zug { $turn } so gezogen: { $mv }.
exercise-event = { CAPITAL($event) }.
exercise-to-move = Du hast { $side } und bist am Zug.
exercise-find-better = Finde einen besseren Zug.
exercise-find-best = Finde den besten Zug.
exercise-find-mate = { $moves ->
    [1] Setze in einem Zug matt.
    [2] Setze in zwei Zügen matt.
    [3] Setze in drei Zügen matt.
   *[other] Setze in { $moves } Zügen matt.
  }
exercise-find-gain = { $motif ->
    [fork] Gewinne Material mit einer Gabel.
    [pin] Gewinne Material mit einer Fesselung.
    [skewer] Gewinne Material mit einem Spieß.
    [discovered-attack] Gewinne Material mit einem Abzugsangriff.
    [hanging-piece] Gewinne eine ungedeckte Figur.
    [trapped-piece] Fange eine Figur.
    [promotion] Finde den Weg, einen Bauern umzuwandeln.
   *[none] Finde den Zug, der Material gewinnt.
  }

exercise-right = Richtig!
exercise-again = Du bist wieder dran.
exercise-checkmate = Schachmatt! Gut gemacht.
exercise-solved = Gelöst!
exercise-solved-with = { $motif ->
   *[fork] Gelöst! Das war eine Gabel.
    [pin] Gelöst! Das war eine Fesselung.
    [skewer] Gelöst! Das war ein Spieß.
    [discovered-attack] Gelöst! Das war ein Abzugsangriff.
    [hanging-piece] Gelöst! Das war eine hängende Figur.
    [trapped-piece] Gelöst! Das war ein Figurenfang.
    [promotion] Gelöst! Das war eine Umwandlung.
  }
exercise-press-enter = Mit der Eingabetaste geht es weiter.
exercise-is-over = Diese Übung ist vorbei. Mit der Eingabetaste geht es weiter.

exercise-drill-won = Schachmatt! Du hast { $moves } Züge gebraucht, am schnellsten geht es in { $fewest }.
exercise-drill-perfect = Matt in { $moves } Zügen! Schneller geht es nicht.
exercise-drill-stalemate = Lass dem König immer einen Zug, bis du mattsetzt. Noch einmal von vorn.
exercise-drill-piece-lost = Ein König allein kann nicht mattsetzen. Pass auf deine Figur auf. Noch einmal von vorn.
exercise-drill-drawn = Jeder Zug sollte dem König Platz wegnehmen. Noch einmal von vorn.

exercise-not-asked-for = Der Zug ist erlaubt, aber gesucht ist ein anderer.
exercise-stalemate = Das ist Patt: { $side } kann nicht ziehen, steht aber nicht im Schach. Das ist nur remis.
exercise-check-but-escapes = Das ist Schach, aber der König entkommt nach { $square }.
exercise-check-but = Das ist Schach, aber { $reply }.
exercise-answered = Nicht ganz, denn { $reply }.
exercise-check-but-plays = Das ist Schach, aber { $side } antwortet { $reply }.
exercise-answered-by = Nicht ganz: { $side } antwortet { $reply }.
exercise-try-again = Versuch es noch einmal, oder lass dir mit tipp helfen.

exercise-lesson-over = Das war die Lektion „{ $title }“. Für die nächste tippe ja oder lernen { $next }.
exercise-last-lesson-over = Das war die letzte Lektion. Spiel jetzt eine Partie und tippe danach analyse. Für Aufgaben tippe ja.
exercise-practice-over = Das war der letzte Fehler zum Üben.
exercise-tally = { $unaided ->
    [0] Du hast { $solved } von { $tasks } gelöst.
   *[other] Du hast { $solved } von { $tasks } gelöst, davon { $unaided } auf Anhieb und ohne Tipp.
  }
exercise-more-puzzles = Du bist auf Stufe { $level }. Für mehr tippe ja oder { $line }.
exercise-back = Zurück zur Partie.
exercise-nothing-to-practise = Die Analyse hat keinen Fehler gefunden, also gibt es nichts zu üben.
exercise-nothing-to-practise-for = Die Analyse hat keinen Fehler von { $side } gefunden, also gibt es nichts zu üben.

exercise-unknown-lesson = So heißt keine Lektion. Tippe lernen für die Liste.
exercise-unknown-theme = Nach aufgabe kommt eine Stufe von 1 bis 5, eine Datei oder eines davon: { $themes }.
exercise-no-such-puzzle = So eine Aufgabe gibt es nicht. Versuch eine andere Stufe oder ein anderes Motiv.
exercise-no-exercises = { $path } enthält keine Partie mit einem Zug zum Finden.
exercise-no-puzzles = { $path } enthält keine Aufgaben im Format der Lichess-Datenbank: PuzzleId, FEN, Moves, Rating. Für eine PGN-Datei nimm lernen.
exercise-compressed = { $path } ist komprimiert. Entpacke die Datei zuerst: .zst mit zstd -d oder mit 7-Zip.
exercise-bad-rows = { $count ->
    [one] Zeile { $line } ist fehlerhaft und wurde übergangen.
   *[other] { $count } fehlerhafte Zeilen wurden übergangen, zuerst Zeile { $line }.
  }
exercise-faulty-games = { $count ->
    [one] Eine fehlerhafte Partie wurde übergangen. { $cause }
   *[other] { $count } fehlerhafte Partien wurden übergangen. Die erste: { $cause }
  }
exercise-too-many-games = Nur die ersten { $count } Partien der Datei werden verwendet.
exercise-progress-not-kept = Dein Fortschritt wird nicht gespeichert. { $cause }
exercise-progress-damaged = { $path } ist in Zeile { $line } beschädigt und bleibt, wie es ist. Repariere die Datei oder verschiebe sie.
exercise-progress-newer = { $path } stammt von einem neueren hotseat und bleibt, wie es ist.
