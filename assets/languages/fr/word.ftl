### Un camp connaît les cas de (des Blancs), a (aux Blancs) et bare (Blancs).
### Une sorte de pièce connaît un, le, aucun, nouveau et pluriel.
### Une pièce porte son article : les phrases évitent donc de la faire suivre « de » ou « à ».
### Dans tous les fichiers .ftl, l'espace avant : ; ! ? % et dans les guillemets est insécable.

word-and = { $rest } et { $last }
word-or = { $rest } ou { $last }

word-camp = { $side ->
   *[white] Blancs
    [black] Noirs
  }
word-side = { $case ->
    [de] des { word-camp }
    [a] aux { word-camp }
    [bare] { word-camp }
   *[nominative] les { word-camp }
  }
word-noun = { $kind ->
   *[pawn] pion
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
    [king] roi
  }
word-feminine = { $case ->
    [un] une { word-noun }
    [le] la { word-noun }
    [aucun] aucune { word-noun }
    [nouveau] une nouvelle { word-noun }
    [pluriel] { word-noun }s
   *[nominative] { word-noun }
  }
word-masculine = { $case ->
    [un] un { word-noun }
    [le] le { word-noun }
    [aucun] aucun { word-noun }
    [nouveau] un nouveau { word-noun }
    [pluriel] { word-noun }s
   *[nominative] { word-noun }
  }
word-kind = { $kind ->
    [rook] { word-feminine }
    [queen] { word-feminine }
   *[other] { word-masculine }
  }
word-colour-feminine = { $side ->
   *[white] blanche
    [black] noire
  }
word-colour-masculine = { $side ->
   *[white] blanc
    [black] noir
  }

word-piece-name = { $name }
word-piece-labelled = { word-piece } { $label }
word-piece = { $kind ->
    [rook] la tour { word-colour-feminine }
    [queen] la dame { word-colour-feminine }
   *[other] le { word-noun } { word-colour-masculine }
  }
word-piece-owned = { word-piece }
word-placed = { $piece } en { $square }

word-castling = { $wing ->
   *[short] petit roque
    [long] grand roque
  }
word-move = { $captures ->
    [yes] { word-noun } { $from } prend { $to }
   *[no] { word-noun } { $from } vers { $to }
  }
word-promotion = { $mv } { word-noun }

word-player = Joueur { $number }
word-computer = Ordinateur

word-did-you-mean = Veux-tu dire { $choices } ?

# Suit « par ».
word-ending = { $ending ->
    [checkmate] échec et mat
    [stalemate] pat
    [insufficient-material] manque de matériel
    [dead-position] position morte
    [fivefold-repetition] quintuple répétition
    [seventy-five-moves] la règle des 75 coups
    [threefold-repetition] triple répétition
    [fifty-moves] la règle des 50 coups
    [agreement] accord mutuel
    [resignation] abandon
    [timeout] dépassement du temps
    [king-captured] prise du roi
   *[recorded] inscription du résultat
  }

# Suit « en ».
word-letters = { $code ->
   *[en] anglais
    [de] allemand ou scandinave
    [nl] néerlandais
    [fr] français
    [es] espagnol ou italien
    [pt] portugais
    [pl] polonais
    [cs] tchèque
    [ru] russe
  }

word-text = { $text }
