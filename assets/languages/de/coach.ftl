## Endungen für ein und dein, den Artikel und die Farbe, nach Geschlecht und Fall.

coach-ending = { FIELD($noun, "kind") ->
    [queen] { $case ->
        [dative] er
        [genitive] er
       *[other] e
      }
   *[other] { $case ->
        [accusative] en
        [dative] em
        [genitive] es
       *[nominative] {""}
      }
  }
coach-article = { FIELD($noun, "kind") ->
    [queen] { $case ->
        [dative] der
        [genitive] der
       *[other] die
      }
   *[other] { $case ->
        [accusative] den
        [dative] dem
        [genitive] des
       *[nominative] der
      }
  }
coach-colour-ending = { $case ->
    [nominative] e
    [accusative] { FIELD($noun, "kind") ->
        [queen] e
       *[other] en
      }
   *[other] en
  }
coach-piece = { $owner ->
    [you] dein{ coach-ending }
    [white] { coach-article } weiß{ coach-colour-ending }
    [black] { coach-article } schwarz{ coach-colour-ending }
    [some] ein{ coach-ending }
    [known] { coach-article }
   *[same] { coach-article }
  } { CASE($noun, $case) }
coach-piece-on = { coach-piece } auf { $square }
coach-pieces = { $owner ->
    [you] { $number } deiner { $noun }
    [white] { $number } weiße { $noun }
    [black] { $number } schwarze { $noun }
   *[other] { $number } { $noun }
  }
coach-kinds = { $kind ->
   *[pawn] Bauern
    [knight] Springer
    [bishop] Läufer
    [rook] Türme
    [queen] Damen
  }
coach-number = { $count ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
   *[other] { $count }
  }

## Züge als Hauptsätze.

coach-event-goes = { $effect ->
    [check] { $piece } gibt auf { $to } Schach
    [mate] { $piece } setzt auf { $to } matt
    [block] { $piece } stellt sich auf { $to } dazwischen
   *[none] { $piece } zieht nach { $to }
  }
coach-event-takes = { $effect ->
    [check] { $piece } schlägt { CASE($victim, "accusative") } mit Schach
    [mate] { $piece } schlägt { CASE($victim, "accusative") } und setzt matt
    [en-passant] { $piece } schlägt { CASE($victim, "accusative") } en passant
   *[none] { $piece } schlägt { CASE($victim, "accusative") }
  }
coach-event-promotes = { $piece } zieht nach { $to } und wird zu { CASE($noun, "a-dative") }
coach-event-takes-and-promotes = { $piece } schlägt { CASE($victim, "accusative") } und wird zu { CASE($noun, "a-dative") }
coach-event-castles = { $wing ->
   *[short] { $piece } rochiert kurz
    [long] { $piece } rochiert lang
  }
coach-events = { $earlier }, und { $last }
coach-events-start = { $event }, und so weiter

## Züge als Satzgegenstand.

coach-move-goes = der Zug { CASE($piece, "genitive") } nach { $to }
coach-move-takes = das Schlagen { CASE($victim, "genitive") } mit { CASE($piece, "dative") }
coach-move-promotes = die Umwandlung { CASE($piece, "genitive") } in { CASE($noun, "a-accusative") } auf { $to }
coach-move-castles = { $wing ->
   *[short] die kurze Rochade
    [long] die lange Rochade
  }
coach-move-at-turn = Zug { $turn }: { $mv }
coach-move-at-number = Zug { $number }: { $mv }
coach-capitalised = { CAPITAL($phrase) }

coach-try = Mein Tipp ist { $mv }.
coach-yes-plays = Tippe ja, um so zu ziehen.
coach-best = { $mv } gefällt dem Trainer am besten.
coach-no-tactic = Ein schneller Trick steckt nicht dahinter.
coach-could-go = So könnte es weitergehen: { $line }.
coach-could-go-heading = So könnte es weitergehen:
coach-could-go-step = { CAPITAL($event) }.

coach-even = Die Partie steht etwa gleich.
coach-lead = { $degree ->
    [small] { $side } steht etwas besser, um etwa { $pawns } Bauern.
   *[clear] { $side } steht besser, um etwa { $pawns } Bauern.
    [winning] { $side } steht auf Gewinn, mit etwa { $pawns } Bauern Vorteil.
  }
coach-forced-mate = { $moves ->
    [1] { $side } kann in einem Zug mattsetzen.
   *[other] { $side } kann Matt in { $number } Zügen erzwingen.
  }
coach-best-play = Das beste Spiel: { $line }.
coach-best-move = Am besten ist { $mv }.
coach-then = Danach: { $line }.
coach-choice = { $rank ->
    [1] Am besten ist { $mv }.
    [2] An zweiter Stelle steht { $mv }.
    [3] An dritter Stelle steht { $mv }.
    [4] An vierter Stelle steht { $mv }.
   *[5] An fünfter Stelle steht { $mv }.
  }
coach-choice-row = { $mv }, und { $event }
coach-eval-on = Beim Nachspielen zeigt jetzt jeder Schritt die Bewertung und die beste Zugfolge. Mit bewertung aus hört das auf.
coach-eval-off = Beim Nachspielen wird die Bewertung nicht mehr gezeigt.

coach-in-check = Dein König steht im Schach durch { CASE($checkers, "accusative") }.
coach-threatens-mate = { $moves ->
    [1] { $side } droht Matt: { $how }.
   *[other] { $side } droht Matt in { $number } Zügen: { $how }.
  }
coach-threatens-gain = { $side } droht, { $tactic ->
    [fork] mit einer Gabel{" "}
    [pin] mit einer Fesselung{" "}
    [skewer] mit einem Spieß{" "}
    [discovered-attack] mit einem Abzugsangriff{" "}
    [trapped-piece] mit einem Figurenfang{" "}
   *[none] {""}
  }{ CASE($haul, "accusative") } zu gewinnen: { $how }.
coach-threatens-promotion = { $side } droht, sich { CASE($noun, "new") } zu holen: { $how }.
coach-in-danger = { CAPITAL($piece) } ist in Gefahr und kann von { CASE($attackers, "dative") } geschlagen werden.
coach-no-threat = Der Trainer sieht keine Drohung gegen deinen König oder deine anderen Figuren.
