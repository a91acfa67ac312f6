### Los «casos» de una pieza son nominative (el rey), a (al rey), de (del rey) y bare (rey).
### Un tipo de pieza tiene además indefinite (un rey), none (ningún rey), new (un nuevo rey) y plural.
### Un bando es «Blancas» si va solo, «las blancas» con the, y «blancas» con bare.

word-and = { $rest } y { $last }
word-or = { $rest } o { $last }

word-side = { $case ->
    [the] las { word-side-bare }
    [bare] { word-side-bare }
   *[nominative] { $side ->
       *[white] Blancas
        [black] Negras
      }
  }
word-side-bare = { $side ->
   *[white] blancas
    [black] negras
  }
word-noun = { $kind ->
   *[pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
    [king] rey
  }
word-feminine = { $case ->
    [indefinite] una { word-noun }
    [none] ninguna { word-noun }
    [new] una nueva { word-noun }
   *[other] { word-noun }
  }
word-masculine = { $case ->
    [indefinite] un { word-noun }
    [none] ningún { word-noun }
    [new] un nuevo { word-noun }
   *[other] { word-noun }
  }
word-kind = { $case ->
    [plural] { $kind ->
       *[pawn] peones
        [knight] caballos
        [bishop] alfiles
        [rook] torres
        [queen] damas
        [king] reyes
      }
   *[other] { $kind ->
        [rook] { word-feminine }
        [queen] { word-feminine }
       *[other] { word-masculine }
      }
  }

## Una pieza.

word-piece-name = { $case ->
    [a] a { $name }
    [de] de { $name }
   *[other] { $name }
  }
word-piece-labelled = { word-piece } { $label }
word-piece = { $kind ->
    [rook] { word-piece-feminine }
    [queen] { word-piece-feminine }
   *[other] { word-piece-masculine }
  }
word-piece-feminine = { $case ->
    [a] a la{" "}
    [de] de la{" "}
    [bare] {""}
   *[nominative] la{" "}
  }{ word-noun } { $side ->
   *[white] blanca
    [black] negra
  }
word-piece-masculine = { $case ->
    [a] al{" "}
    [de] del{" "}
    [bare] {""}
   *[nominative] el{" "}
  }{ word-noun } { $side ->
   *[white] blanco
    [black] negro
  }
word-piece-owned = { word-piece }
word-placed = { CASE($piece, $case) } en { $square }

## Jugadas que se pueden escribir tal cual.

word-castling = { $wing ->
   *[short] enroque corto
    [long] enroque largo
  }
word-move = { $captures ->
    [yes] { word-noun } { $from } captura { $to }
   *[no] { word-noun } { $from } a { $to }
  }
word-promotion = { $mv } { word-noun }

word-player = Jugador { $number }
word-computer = { $case ->
    [the] la máquina
   *[other] Máquina
  }

word-did-you-mean = ¿Quieres decir { $choices }?

# Va después de «por».
word-ending = { $ending ->
    [checkmate] jaque mate
    [stalemate] ahogado
    [insufficient-material] material insuficiente
    [dead-position] posición muerta
    [fivefold-repetition] quíntuple repetición
    [seventy-five-moves] la regla de las 75 jugadas
    [threefold-repetition] triple repetición
    [fifty-moves] la regla de las 50 jugadas
    [agreement] mutuo acuerdo
    [resignation] abandono
    [timeout] tiempo
    [king-captured] captura del rey
   *[recorded] resultado anotado
  }

word-letters = { $code ->
   *[en] inglés
    [de] alemán o escandinavo
    [nl] neerlandés
    [fr] francés
    [es] español o italiano
    [pt] portugués
    [pl] polaco
    [cs] checo
    [ru] ruso
  }

word-text = { $text }
