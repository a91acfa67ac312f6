editor-opened =
    Figuren stellst du so auf: weiß König g1 Dame d1, oder schwarz Bauer f7.
    Außerdem: entfernen e4, leeren, anfang, schwarz am Zug, zurück.
    Mit fertig spielst du von dieser Stellung aus, mit abbrechen kehrst du zur Partie zurück.
editor-prompt = Aufbauen
editor-wrong-mode = Du baust gerade eine Stellung auf. Mit fertig spielst du sie, mit abbrechen kehrst du zur Partie zurück.

editor-piece = { $side ->
   *[white] weiß
    [black] schwarz
  }{ FIELD($kind, "kind") ->
    [queen] e
   *[other] er
  } { $kind } auf { $square }
editor-placed = Aufgestellt: { $pieces }.
editor-removed = Entfernt: { $pieces }.
editor-empty = Das Brett ist leer.
editor-at-home = Die Figuren stehen in der Grundstellung.
editor-to-move = { $side } ist am Zug.
editor-castling-off = Keine Seite wird rochieren dürfen.
editor-kind = { $side }, { $count ->
    [one] { $kind }
   *[other] { FIELD($kind, "kind") ->
       *[pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Türme
        [queen] Damen
        [king] Könige
      }
  }: { $squares }.

editor-may-castle = { $wings ->
    [short] { $side } darf kurz rochieren, denn König und Turm stehen zu Hause.
    [long] { $side } darf lang rochieren, denn König und Turm stehen zu Hause.
   *[both] { $side } darf zu beiden Seiten rochieren, denn König und Türme stehen zu Hause.
  }
editor-no-castling = Keine Seite darf rochieren.

editor-unknown-word = „{ $word }“ ist keine Figur auf einem Feld, darum hat sich nichts geändert. So sieht eine Liste aus: white Kg1 Qd1 a2, black Kg8 f7.
editor-no-side = Wem gehört { $word }? Schreib white oder black davor. Es hat sich nichts geändert.
editor-no-square = Nach „{ $word }“ fehlt ein Feld, darum hat sich nichts geändert.
editor-square-taken = Die Liste stellt zwei Figuren auf das Feld von { $word }, darum hat sich nichts geändert.
editor-absent = Bei { $word } steht keine Figur zum Entfernen, darum hat sich nichts geändert.
