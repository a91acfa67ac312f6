### Die Fälle heißen nominative, accusative, dative und genitive. Eine Figurenart kennt außerdem
### a-nominative, a-accusative und a-dative (ein Turm), no (kein Turm), no-accusative und new (einen neuen Turm).
### Eine Figur kennt auch von (vom weißen Turm, von W-RA).

word-and = { $rest } und { $last }
word-or = { $rest } oder { $last }

word-side = { $side ->
   *[white] Weiß
    [black] Schwarz
  }
word-noun = { $kind ->
   *[pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
    [king] König
  }
word-noun-object = { $kind ->
    [pawn] Bauern
   *[other] { word-noun }
  }
word-noun-genitive = { $kind ->
    [pawn] Bauern
    [queen] Dame
   *[other] { word-noun }s
  }
word-kind = { $kind ->
    [queen] { $case ->
        [a-nominative] eine Dame
        [a-accusative] eine Dame
        [a-dative] einer Dame
        [no] keine Dame
        [no-accusative] keine Dame
        [new] eine neue Dame
       *[other] Dame
      }
   *[other] { $case ->
        [a-nominative] ein { word-noun }
        [a-accusative] einen { word-noun-object }
        [a-dative] einem { word-noun-object }
        [no] kein { word-noun }
        [no-accusative] keinen { word-noun-object }
        [new] einen neuen { word-noun-object }
        [accusative] { word-noun-object }
        [dative] { word-noun-object }
        [genitive] { word-noun-genitive }
       *[nominative] { word-noun }
      }
  }
word-colour = { $side ->
   *[white] weiß
    [black] schwarz
  }

word-piece-name = { $case ->
    [von] von { $name }
   *[other] { $name }
  }
word-piece-labelled = { word-piece } { $label }
word-piece = { $kind ->
    [queen] { $case ->
        [dative] der { word-colour }en Dame
        [von] von der { word-colour }en Dame
        [genitive] der { word-colour }en Dame
       *[other] die { word-colour }e Dame
      }
   *[other] { $case ->
        [accusative] den { word-colour }en { word-noun-object }
        [dative] dem { word-colour }en { word-noun-object }
        [von] vom { word-colour }en { word-noun-object }
        [genitive] des { word-colour }en { word-noun-genitive }
       *[nominative] der { word-colour }e { word-noun }
      }
  }
word-piece-owned = { word-piece }
word-placed = { CASE($piece, $case) } auf { $square }

word-castling = { $wing ->
   *[short] kurze Rochade
    [long] lange Rochade
  }
word-move = { $captures ->
    [yes] { word-noun } { $from } schlägt { $to }
   *[no] { word-noun } { $from } nach { $to }
  }
word-promotion = { $mv } { word-noun }

word-player = Spieler { $number }
word-computer = Computer

word-did-you-mean = Meinst du { $choices }?

# Steht nach „durch“.
word-ending = { $ending ->
    [checkmate] Matt
    [stalemate] Patt
    [insufficient-material] ungenügendes Material
    [dead-position] eine tote Stellung
    [fivefold-repetition] fünffache Stellungswiederholung
    [seventy-five-moves] die 75-Züge-Regel
    [threefold-repetition] dreifache Stellungswiederholung
    [fifty-moves] die 50-Züge-Regel
    [agreement] Einigung
    [resignation] Aufgabe
    [timeout] Zeitüberschreitung
    [king-captured] Schlagen des Königs
   *[recorded] Eintrag des Ergebnisses
  }

word-letters = { $code ->
   *[en] Englisch
    [de] Deutsch oder Skandinavisch
    [nl] Niederländisch
    [fr] Französisch
    [es] Spanisch oder Italienisch
    [pt] Portugiesisch
    [pl] Polnisch
    [cs] Tschechisch
    [ru] Russisch
  }

word-text = { $text }
