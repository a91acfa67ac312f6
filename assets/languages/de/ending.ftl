ending-checkmate = Das ist Matt: { CAPITAL($checkers) } { FIELD($checkers, "count") ->
    [one] gibt
   *[other] geben
  } { CASE($king, "dative") } Schach, und es gibt keinen Ausweg.
ending-stalemate = Das ist Patt: { CAPITAL($king) } steht nicht im Schach, aber { $side } hat keinen erlaubten Zug. Die Partie ist remis.

ending-protected = Der König kann { CASE($piece, "accusative") } nicht schlagen, denn { $guard } deckt { FIELD($piece, "kind") ->
    [queen] sie
   *[other] ihn
  }.
ending-guarded = { $count ->
    [one] Der König kann nicht nach { $squares }, denn { $guard } greift dieses Feld an.
   *[other] Der König kann nicht nach { $squares }, denn { $guard } greift diese Felder an.
  }
ending-own-pieces = { $count ->
    [one] Der König kann nicht nach { $squares }, denn dort steht eine eigene Figur.
   *[other] Der König kann nicht nach { $squares }, denn dort stehen eigene Figuren.
  }

ending-pinned = { CAPITAL($piece) } { $wish ->
    [take] kann auf { $square } nicht schlagen
    [block] kann nicht nach { $square } dazwischenziehen
   *[move] kann nicht ziehen
  }, denn { $pinner } fesselt { FIELD($piece, "kind") ->
    [queen] sie
   *[other] ihn
  } an den König.
ending-double-check = Zwei Figuren geben zugleich Schach. Eine zu schlagen oder zu verstellen hilft darum nicht.
ending-no-capture = Keine andere Figur von { $side } kann { CASE($checker, "accusative") } schlagen.
ending-no-capture-or-block = Keine andere Figur von { $side } kann { CASE($checker, "accusative") } schlagen oder dazwischenziehen.
ending-stuck = { $count ->
    [one] { CAPITAL($pieces) } ist blockiert und kann nicht ziehen.
   *[other] { CAPITAL($pieces) } sind blockiert und können nicht ziehen.
  }
