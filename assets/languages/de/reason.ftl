reason-mate = { $moves ->
    [1] Das setzt matt.
   *[other] Das erzwingt Matt in { $number } Zügen.
  }
reason-back-rank-mate = { $moves ->
    [1] Das setzt matt: { CAPITAL($king) } ist auf der Grundreihe eingesperrt.
   *[other] Das erzwingt Matt in { $number } Zügen: { CAPITAL($king) } ist auf der Grundreihe eingesperrt.
  }

reason-trade = { CASE($won, "accusative") } gegen { CASE($given, "accusative") }
reason-wins = { $tactic ->
    [fork] Das gewinnt mit einer Gabel
    [pin] Das gewinnt mit einer Fesselung
    [skewer] Das gewinnt mit einem Spieß
    [discovered-attack] Das gewinnt mit einem Abzugsangriff
    [trapped-piece] Das gewinnt mit einem Figurenfang
   *[none] Das gewinnt
  } { CASE($haul, "accusative") }.
reason-wins-unprotected = Das gewinnt { CASE($haul, "accusative") }, denn dort fehlt die Deckung.
reason-wins-behind-pin = Das gewinnt { CASE($haul, "accusative") }, weil { $pinned } an { CASE($behind, "accusative") } gefesselt ist.
reason-promotes = Das bringt { CASE($noun, "new") }.
reason-promotes-at-cost = Das bringt { CASE($noun, "new") } und kostet nur { CASE($given, "accusative") }.
reason-wins-and-promotes = Das gewinnt { CASE($haul, "accusative") } und bringt { CASE($noun, "new") }.
reason-takes-time = Es dauert { $number } Züge: Mit warum siehst du sie.

reason-after = { $reply }, und { $payoff }
reason-forks = Das ist eine Gabel auf { CASE($targets, "accusative") }: { CAPITAL($how) }.
reason-attacks-pinned = Das greift { CASE($pinned, "accusative") } an, { FIELD($pinned, "kind") ->
    [queen] die
   *[other] der
  } an { CASE($behind, "accusative") } gefesselt ist: { CAPITAL($how) }.
reason-skewers = Das greift { CASE($front, "accusative") } an, und dahinter steht { $behind }: { CAPITAL($how) }.
reason-uncovers = Das macht den Weg frei, sodass { $attacker } { CASE($target, "accusative") } angreift: { CAPITAL($how) }.
reason-traps = Das fängt { CASE($piece, "accusative") }: { CAPITAL($how) }.
reason-wins-next = Das gewinnt { CASE($haul, "accusative") }: { CAPITAL($how) }.
reason-promotes-next = Das bringt { CASE($noun, "new") }: { CAPITAL($how) }.
reason-in-all = Zusammen gewinnt das { CASE($haul, "accusative") }.

reason-only-move = Das ist der einzige erlaubte Zug.
reason-stalemates = Das setzt patt, und die Partie ist remis.
reason-stops-mate = Das wehrt die Mattdrohung ab.
reason-recaptures = Das schlägt zurück, denn { $taken } hat gerade { CASE($lost, "accusative") } geschlagen.
reason-saves = Das rettet { CASE($piece, "accusative") } aus der Gefahr.
reason-trades = Das tauscht { CASE($given, "accusative") } gegen { CASE($taken, "accusative") }.
reason-castles = Das bringt { CASE($king, "accusative") } in Sicherheit und einen Turm ins Spiel.
reason-threatens-mate = Das droht Matt im nächsten Zug.
reason-attacks = Das greift { CASE($piece, "accusative") } an.
reason-develops = Das bringt { CASE($piece, "accusative") } ins Spiel.
reason-takes-centre = Das stellt einen Bauern ins Zentrum.
reason-still-hangs = { CAPITAL($piece) } war schon in Gefahr und ist es noch.

reason-lesson-fork = { CAPITAL($piece) } greift { CASE($targets, "accusative") } zugleich an. Das nennt man eine Gabel.
reason-lesson-pin = { CAPITAL($pinned) } kann nicht weg, denn dahinter steht { $behind }. Das nennt man eine Fesselung.
reason-lesson-pinned-defender = { CAPITAL($pinned) } kann auf { $square } nicht helfen, denn dahinter steht { $behind }. Das nennt man eine Fesselung.
reason-lesson-skewer = Wenn { $front } ausweicht, kann { $behind } geschlagen werden. Das nennt man einen Spieß.
reason-lesson-discovered-attack = { CAPITAL($piece) } geht aus dem Weg, sodass { $attacker } { CASE($target, "accusative") } angreift. Das nennt man einen Abzugsangriff.
reason-lesson-hanging-piece = { CAPITAL($piece) } ist ungedeckt. Man sagt: Die Figur hängt.
reason-lesson-trapped-piece = { CAPITAL($piece) } ist gefangen und hat kein sicheres Feld mehr.
reason-lesson-back-rank-mate = { CAPITAL($king) } ist von den eigenen Figuren eingesperrt. Das nennt man ein Grundreihenmatt.
reason-lesson-promotion = { CAPITAL($pawn) } erreicht die letzte Reihe und wird zu { CASE($noun, "a-dative") }. Das nennt man Umwandlung.
