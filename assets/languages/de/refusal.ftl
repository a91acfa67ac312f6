refusal-invalid = Das verstehe ich nicht!
refusal-not-possible = Dieser Zug geht nicht!

refusal-game-over =
    Die Partie ist zu Ende: { $result } durch { $ending }.
    Tippe zurück, um den Zug zurückzunehmen, oder neu für eine neue Partie.
refusal-no-promotion =
    { refusal-not-possible }
    Dabei wird kein Bauer umgewandelt.
refusal-unknown-piece = Keine Figur heißt { $typed }.
refusal-captured-piece = { CAPITAL($piece) } wurde im Zug { $turn } von { CASE($captor, "dative") } geschlagen.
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
    Dort steht { CASE($kind, "no") } von dir, um nach { $square } zu ziehen.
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
    Der König würde auf { $square } von { CASE($attackers, "dative") } angegriffen.
refusal-in-check =
    { refusal-not-possible }
    Dein König steht im Schach durch { CASE($attackers, "accusative") }.
    Auswege: { $moves }.
refusal-pinned =
    { refusal-not-possible }
    { CAPITAL($piece) } ist gefesselt: Dein König stünde im Schach durch { CASE($attackers, "accusative") }.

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
    } { $square } wird von { CASE($attackers, "dative") } angegriffen.
