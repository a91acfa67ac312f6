verdict-good = { $merit ->
    [winning] { $mv } ist ein Gewinnzug.
   *[good] { $mv } ist ein guter Zug.
    [hopeless] { $mv } ist hier etwa so gut wie alles andere.
  }
verdict-bad = { $grade ->
    [inaccuracy] { $mv } ist eine kleine Ungenauigkeit.
    [plain-inaccuracy] { $mv } ist eine Ungenauigkeit.
    [mistake] { $mv } ist ein Fehler.
   *[blunder] { $mv } ist ein Patzer.
  }
verdict-bad-with-chances = { $grade ->
    [inaccuracy] { $mv } ist ungenau
    [mistake] { $mv } ist ein Fehler
   *[blunder] { $mv } ist ein Patzer
  } (von { $before }% auf { $after }%).
verdict-chances = { $owner ->
    [you] Deine Gewinnchancen
   *[white] Die Gewinnchancen von Weiß
    [black] Die Gewinnchancen von Schwarz
  } fallen von { $before }% auf { $after }%.

verdict-allows-mate = { $moves ->
    [1] Das lässt ein Matt zu: { CAPITAL($how) }.
   *[other] Das lässt ein Matt in { $number } Zügen zu: { CAPITAL($how) }.
  }
verdict-loses = { $tactic ->
    [fork] Das lässt eine Gabel zu und verliert
    [pin] Das lässt eine Fesselung zu und verliert
    [skewer] Das lässt einen Spieß zu und verliert
    [discovered-attack] Das lässt einen Abzugsangriff zu und verliert
    [trapped-piece] Das lässt einen Figurenfang zu und verliert
   *[none] Das verliert
  } { CASE($haul, "accusative") }: { CAPITAL($how) }.
verdict-allows-promotion = Danach holt sich { $side } { CASE($noun, "new") }: { CAPITAL($how) }.

verdict-overlooks = { $owner ->
    [you] Du übersiehst
   *[white] Weiß übersieht
    [black] Schwarz übersieht
  }
verdict-misses-mate = { verdict-overlooks } { $moves ->
    [1] ein Matt
   *[other] ein Matt in { $number } Zügen
  }: { CAPITAL($how) }.
verdict-misses-gain = { verdict-overlooks }, dass { $tactic ->
    [fork] eine Gabel
    [pin] eine Fesselung
    [skewer] ein Spieß
    [discovered-attack] ein Abzugsangriff
    [trapped-piece] ein Figurenfang
   *[none] ein anderer Zug
  } { CASE($haul, "accusative") } gewinnt: { CAPITAL($how) }.
verdict-misses-promotion = { verdict-overlooks } die Chance auf { CASE($noun, "new") }: { CAPITAL($how) }.
verdict-better = { $mv } ist besser.
verdict-try-instead = Besser ist { $mv }.

verdict-not-quite = Nicht ganz.
verdict-there-is-better = Es gibt einen besseren Zug.
verdict-look-for-mate = { $moves ->
    [1] Suche ein Matt.
   *[other] Suche ein Matt in { $number } Zügen.
  }
verdict-look-for-gain = Suche einen Weg, etwas zu gewinnen.

verdict-warning =
    Vorsicht! { $mv } ist ein Patzer. { $harm }
    Tippe ja, um trotzdem so zu ziehen, oder wähle einen anderen Zug.
verdict-warned = { $sides ->
    [white] Der Trainer warnt Weiß vor Patzern. Mit warnen aus hört das auf.
    [black] Der Trainer warnt Schwarz vor Patzern. Mit warnen aus hört das auf.
    [both] Der Trainer warnt beide vor Patzern. Mit warnen aus hört das auf.
   *[off] Der Trainer warnt niemanden. Für Warnungen vor Patzern tippe warnen weiß, warnen schwarz oder warnen both.
  }

verdict-why = warum { $mv }
verdict-which-move = Das kann mehr als ein Zug sein. Tippe { $choices }.
