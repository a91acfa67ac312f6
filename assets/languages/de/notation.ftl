notation-rank-count = Das Brett hat { $ranks ->
    [one] eine Reihe
   *[other] { $ranks } Reihen
  } statt 8; eine FEN beginnt wie 4k3/8/8/8/8/8/4P3/4K3
notation-rank-length = Reihe { $rank } hat { $squares ->
    [one] ein Feld
   *[other] { $squares } Felder
  } statt 8
notation-piece-letter = { $text } ist kein Figurenbuchstabe; es gibt K, Q, R, B, N und P, für Schwarz klein geschrieben
notation-side = Am Zug ist { $text } statt w oder b
notation-field = { $text } ist weder ein Rochaderecht (KQkq oder -) noch ein En-passant-Feld (e3 oder -)

notation-no-side = Die FEN sagt nicht, wer am Zug ist, also zieht Weiß.
notation-no-castling = Die FEN nennt keine Rochaderechte, also darf niemand rochieren.
notation-dropped-castling = Diese Rochaderechte sind hier nicht möglich und entfallen: { $rights }.
notation-dropped-en-passant = Das En-passant-Feld entfällt: Nach diesen Regeln gibt es kein en passant.
notation-ignored = Das Ende der FEN wurde übergangen: { $text }

notation-ambiguous-date = { $text } ist mehrdeutig: Beide Zahlen könnten der Monat sein. Tippe es wie 2026-03-09.
notation-invalid-date = { $text } ist kein Datum. Tippe es wie 2026-03-09.

notation-odds-refused = { $reason }
    Beispiele: vorgabe schwarz Q RA, vorgabe weiß Dame, vorgabe weiß kB kG, vorgabe aus.
notation-odds-incomplete = Eine Vorgabe nennt eine Seite und dann die Figuren, auf die sie verzichtet.
notation-odds-no-such-piece = { $side } kann { $text } nicht vorgeben: So eine Figur gibt es nicht.
notation-odds-king = Den König kann man nicht vorgeben.
notation-odds-setup = Ohne diese Figuren kann keine Partie beginnen: { $error }.
notation-odds-no-game = Ohne diese Figuren wäre die Partie zu Ende, bevor sie beginnt.
