pgn-at-line = Zeile { $line }: { $error }
pgn-empty = Sie enthält keine Partie
pgn-no-such-game = { $found ->
    [one] Es gibt keine Partie { $wanted }, sie enthält nur eine
   *[other] Es gibt keine Partie { $wanted }, sie enthält { $found } Partien
  }

pgn-in-game = Partie { $game }, { $error }
pgn-move = Zug { $mv }: { $reason }
pgn-pass-in-check = Wer im Schach steht, kann nicht passen.
pgn-mixed-letters = Das ist kein Zug. Die Figurenbuchstaben müssen durchweg aus einer Sprache stammen, etwa K, Q, R, B und N.
pgn-not-a-move = Das ist kein Zug. Text zwischen den Zügen gehört in {"{"}geschweifte Klammern{"}"}.
pgn-promotion-needed = In welche Figur soll sich der Bauer verwandeln? Hänge =Q, =R, =B oder =N an.
pgn-game-over = Die Partie ist zu Ende: { $result } durch { $ending }.
pgn-languages = Figurenbuchstaben: Auf { $one } ergeben sie eine andere Partie als auf { $other }. Schreib sie englisch: K, Q, R, B und N, die Linien klein.
pgn-unreadable-tag = { $text }: Eine Kopfzeile sieht so aus: [Name "Wert"], mit beiden Anführungszeichen und Klammern.
pgn-bracketed = { $text }: Das ist weder eine Kopfzeile, [Name "Wert"], noch ein Kommentar, {"{"}Text{"}"}.
pgn-nothing-to-close = { $text }: Hier ist nichts offen, was damit enden könnte.
pgn-unclosed-comment = Kommentar: Die {"{"} in dieser Zeile wird nie geschlossen.
pgn-runaway-comment = Kommentar: Die {"{"} in dieser Zeile wird vor der nächsten {"{"} nicht geschlossen. Kommentare lassen sich nicht schachteln: Die erste {"}"} beendet sie.
pgn-unclosed-variation = Variante: Die ( in dieser Zeile wird nie geschlossen.
pgn-moves-after-result = Nach dem Ergebnis folgen noch Züge.
pgn-fen = Angabe FEN: { $error }.
pgn-variant = Angabe Variant: { $text } wird nicht unterstützt, nur Standard, Chess960 und King-capture.
pgn-tag-value = Angabe { $name }: „{ $value }“ passt nicht zu dieser Partie.
pgn-too-large = Größe: Eine Partie darf { $mebibytes } MiB umfassen, und diese, oder ein offener Kommentar darin, ist größer.
pgn-too-deep = Variante: Erlaubt sind { $depth } Ebenen, und diese liegt tiefer.

pgn-prose = Text, der zu keiner Partie gehört, wurde übergangen.
pgn-encoding = Dieser Text ist kein Unicode und wird als { $name } gelesen. Mit --encoding wählst du etwas anderes.
pgn-marker = Die Markierung { $text } wurde übergangen.
pgn-damaged-tag = Die Kopfzeile { $written } ist beschädigt und wird als [{ $name } "{ $value }"] gelesen.
pgn-tag-name = Die Angabe { $written } wird als { $name } gelesen, denn der Standard erlaubt im Namen nur Buchstaben, Ziffern und _.
pgn-repeated-tag = Die Angabe { $name } steht zweimal da. Die spätere gilt.
pgn-joined-tag = Die Angabe { $name } steht zweimal da. Die Werte werden verbunden.
pgn-late-tag = Die Kopfzeile { $text } steht zwischen den Zügen. Sie werden als eine Partie gelesen.
pgn-letters = Die Figurenbuchstaben werden als { $language } gelesen.
pgn-numbered-from-zero = Die Zugnummern beginnen bei 0. Gezählt wird ab { $counted }.
pgn-numbering = Der Zug mit der Nummer { $written } ist Zug { $counted } der Partie. Fehlt einer, oder steht einer doppelt?
pgn-semicolon = Ein Semikolon beginnt einen Kommentar. Die Züge dahinter in dieser Zeile wurden nicht gespielt.
pgn-percent = Eine Zeile, die mit % beginnt, wird übergangen. Ihre Züge wurden nicht gespielt.
pgn-stray-closer = Ein { $text }, das nichts schließt, wurde übergangen.
pgn-pass = In der Partie wird gepasst: { $mv }. Das bleibt stehen, obwohl die Regeln es nicht erlauben.
pgn-loose-move = { $written } ist keine übliche Notation und wird als { $mv } gelesen.
pgn-short-move = { $written } sagt nicht, welche Figur zieht. Nur { $mv } passt.
pgn-untrue-mark = { $written } im Zug { $number } ist als { $claim ->
   *[capture] Schlagzug
    [check] Schach
    [mate] Matt
    [en-passant] Schlagen en passant
  } geschrieben, aber das stimmt nicht.
pgn-unknown-symbols = Die unbekannten Zeichen in { $text } wurden übergangen.
pgn-lone-n = Das einzelne N wird als Zeichen für eine Neuerung gelesen, nicht als Springer.
pgn-unread-variation = Eine Variante lässt sich ab { $written } nicht spielen, im { $number }. Zug von { $side ->
   *[white] Weiß
    [black] Schwarz
  }. Dieser Teil bleibt als Text erhalten.
pgn-aside = Der Text in Klammern ist keine Alternative zu einem Zug und bleibt als Kommentar erhalten.
pgn-joined-result = Das Ergebnis hängt am letzten Zug. Beide werden getrennt gelesen.
pgn-early-result = Vor dem ersten Zug steht ein Ergebnis. Die Züge danach zählen zur selben Partie.
pgn-double-forfeit = Das Ergebnis 0-0 heißt, dass beide verloren haben. Es wird als * gelesen.
pgn-results = Die Ergebnisse dieser Partie widersprechen sich. Es gilt { $result }.

pgn-check-working = Prüfung läuft
pgn-check-note = { $file }:{ $line }: Hinweis: { $note }
pgn-check-count = { $games ->
    [one] 1 Partie geprüft
   *[other] { $games } Partien geprüft
  }, { $faulty ->
    [0] keine Fehler.
   *[other] { $faulty } mit Fehler.
  }
pgn-check-unread = { $files ->
    [one] { $count } 1 Datei ließ sich nicht prüfen.
   *[other] { $count } { $files } Dateien ließen sich nicht prüfen.
  }
