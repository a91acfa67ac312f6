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
coach-determiner = { $owner ->
    [you] dein{ coach-ending }
    [white] { coach-article } weiß{ coach-colour-ending }
    [black] { coach-article } schwarz{ coach-colour-ending }
    [some] ein{ coach-ending }
    [known] { coach-article }
   *[same] { coach-article }
  }
# Im Fall bare steht die Figur ohne Artikel, wie in „Springer nach F6“.
coach-piece = { $case ->
    [bare] { $noun }
   *[other] { coach-determiner } { CASE($noun, $case) }
  }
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

## Züge, wie man sie am Brett nennt.

coach-move-goes = { CASE($piece, "bare") } nach { $to }
coach-move-takes = „{ CASE($piece, "bare") } schlägt { CASE($victim, "bare") }“
coach-move-promotes = die Umwandlung in { CASE($noun, "a-accusative") } ({ CASE($piece, "bare") } nach { $to })
coach-move-castles = { $wing ->
   *[short] die kurze Rochade
    [long] die lange Rochade
  }
coach-move-at-turn = Zug { $turn }: { CAPITAL($mv) }
coach-move-at-number = Zug { $number }: { CAPITAL($mv) }
coach-capitalised = { CAPITAL($phrase) }

coach-try = Mein Tipp ist { $mv }.
coach-yes-plays = Tippe ja, um so zu ziehen.
coach-best = { $mv } gefällt mir am besten.
coach-no-tactic = Ein schneller Trick steckt nicht dahinter.
coach-could-go = So könnte es weitergehen: { CAPITAL($line) }.
coach-could-go-heading = So könnte es weitergehen:
coach-could-go-step = { CAPITAL($event) }.

coach-even = Die Stellung ist etwa ausgeglichen.
coach-lead = { $degree ->
    [small] { $side } steht etwas besser, um etwa { $pawns } Bauern.
   *[clear] { $side } steht besser, um etwa { $pawns } Bauern.
    [winning] { $side } steht auf Gewinn, mit etwa { $pawns } Bauern Vorteil.
  }
coach-forced-mate = { $moves ->
    [1] { $side } kann in einem Zug mattsetzen.
   *[other] { $side } kann Matt in { $number } Zügen erzwingen.
  }
coach-best-play = Die beste Zugfolge: { CAPITAL($line) }.
coach-best-move = Am besten ist { $mv }.
coach-then = Danach: { CAPITAL($line) }.
coach-choice = { $rank ->
    [1] Am besten ist { $mv }.
    [2] Am zweitbesten ist { $mv }.
    [3] An dritter Stelle steht { $mv }.
    [4] An vierter Stelle steht { $mv }.
   *[5] An fünfter Stelle steht { $mv }.
  }
coach-choice-row = { $mv }, und { $event }
coach-eval-on = Beim Nachspielen zeigt jetzt jeder Schritt die Bewertung und die beste Zugfolge. Mit bewertung aus hört das auf.
coach-eval-off = Beim Nachspielen wird die Bewertung nicht mehr gezeigt.

coach-in-check = { CAPITAL($checkers) } { FIELD($checkers, "count") ->
    [one] gibt
   *[other] geben
  } deinem König Schach.
coach-threatens-mate = { $moves ->
    [1] { $side } droht Matt: { CAPITAL($how) }.
   *[other] { $side } droht Matt in { $number } Zügen: { CAPITAL($how) }.
  }
coach-threatens-gain = { $side } droht, { $tactic ->
    [fork] mit einer Gabel{" "}
    [pin] mit einer Fesselung{" "}
    [skewer] mit einem Spieß{" "}
    [discovered-attack] mit einem Abzugsangriff{" "}
    [trapped-piece] mit einem Figurenfang{" "}
   *[none] {""}
  }{ CASE($haul, "accusative") } zu gewinnen: { CAPITAL($how) }.
coach-threatens-promotion = { $side } droht, sich { CASE($noun, "new") } zu holen: { CAPITAL($how) }.
coach-in-danger = { CAPITAL($piece) } ist in Gefahr: { CAPITAL($attackers) } { FIELD($attackers, "count") ->
    [one] kann
   *[other] können
  } { FIELD($piece, "kind") ->
    [queen] sie
   *[other] ihn
  } schlagen.
coach-no-threat = Ich sehe keine Drohung gegen deinen König oder deine anderen Figuren.
