refusal-invalid = Das verstehe ich nicht!
refusal-not-possible = Dieser Zug geht nicht!

refusal-game-over =
    Die Partie ist zu Ende: { $result } durch { $ending }.
    Tippe zurück, um den Zug zurückzunehmen, oder neu für eine neue Partie.
refusal-no-promotion =
    { refusal-not-possible }
    Dabei wird kein Bauer umgewandelt.
refusal-unknown-piece = Keine Figur heißt { $typed }.
refusal-captured-piece = { CAPITAL($piece) } wurde in Zug { $turn } { CASE($captor, "von") } geschlagen.
refusal-opponents-piece = { CAPITAL($piece) } gehört { $owner }, aber { $mover } ist am Zug.
refusal-out-of-bounds = Dieses Feld liegt nicht auf dem Brett!
refusal-empty-square = Auf { $square } steht keine Figur.
refusal-same-square = { CAPITAL($piece) } steht schon auf { $square }.
refusal-ambiguous = Das passt auf mehr als einen Zug.
refusal-promotion-needed =
    In welche Figur soll sich der Bauer verwandeln?
    Tippe Dame, Turm, Läufer oder Springer.

refusal-no-such-kind =
    { refusal-not-possible }
    Du hast { CASE($kind, "no-accusative") }, { FIELD($kind, "kind") ->
        [queen] die
       *[other] der
    } so nach { $square } ziehen könnte.
refusal-no-piece-can =
    { refusal-not-possible }
    { CAPITAL(CASE($kind, "no")) } kann nach { $square } ziehen.
refusal-occupied = Dort steht { $piece }.
refusal-vacant = Das Feld ist leer.

refusal-possible-moves = Mögliche Züge: { $moves }.
refusal-reach = { $label } nach { $squares }
refusal-destinations =
    Mögliche Zielfelder für { CASE($label, "accusative") }:
    { $squares }
refusal-no-destinations = { CAPITAL($label) } kann gerade nicht ziehen.

refusal-wrong-shape =
    Dieser Zug ist nicht erlaubt!
    { $kind ->
       *[pawn] Bauern ziehen ein Feld vor (am Anfang auch zwei) und schlagen schräg.
        [knight] Springer springen nur in L-Form.
        [bishop] Läufer ziehen nur auf Diagonalen.
        [rook] Türme ziehen nur auf Reihen und Linien.
        [queen] Die Dame zieht nur auf Reihen, Linien und Diagonalen.
        [king] Der König zieht nur ein Feld weit, in jede Richtung.
    }
refusal-blocked =
    { refusal-not-possible }
    { CAPITAL($piece) } steht im Weg!
refusal-nothing-to-capture =
    { refusal-not-possible }
    Bauern ziehen nur zum Schlagen schräg, und { $square } ist leer.
refusal-en-passant-expired =
    { refusal-not-possible }
    Zu spät für en passant: So kannst du { CASE($piece, "accusative") } nur direkt nach dem Doppelschritt schlagen.

refusal-square-attacked =
    { refusal-not-possible }
    Auf { $square } { FIELD($attackers, "count") ->
        [one] würde
       *[other] würden
    } { $attackers } deinen König angreifen.
refusal-in-check =
    { refusal-not-possible }
    { CAPITAL($attackers) } { FIELD($attackers, "count") ->
        [one] gibt
       *[other] geben
    } deinem König Schach.
    Auswege: { $moves }.
refusal-checkmated =
    { refusal-not-possible }
    Dein König steht durch { CASE($attackers, "accusative") } im Schach, und es gibt keinen Ausweg.
refusal-pinned =
    { refusal-not-possible }
    { CAPITAL($piece) } ist gefesselt: Sonst { FIELD($attackers, "count") ->
        [one] gibt
       *[other] geben
    } { $attackers } deinem König Schach.

refusal-castling-lost =
    { $wing ->
       *[short] Die kurze Rochade ist nicht erlaubt!
        [long] Die lange Rochade ist nicht erlaubt!
    }
    { $cause ->
       *[never-had] Die Stellung wurde ohne dieses Recht aufgebaut.
        [king-moved] Der König hat schon gezogen.
        [rook-moved] Dieser Turm hat schon gezogen.
        [rook-captured] Dieser Turm wurde geschlagen.
        [rules] Beim Königschlagen gibt es keine Rochade.
    }
refusal-castling-attacked =
    { refusal-not-possible }
    { $stage ->
       *[start] Der König darf nicht aus dem Schach rochieren:
        [passing] Der König darf nicht durch ein Schach rochieren:
        [landing] Der König darf nicht ins Schach rochieren:
    } { CAPITAL($attackers) } { FIELD($attackers, "count") ->
        [one] greift
       *[other] greifen
    } { $square } an.
