study-start = Le début de la partie

study-in-variation = dans une variante
study-time-left = il reste { $time }
study-score = évaluation { $pawns }
study-mates = { $side } font mat en { $moves }

study-next = Ensuite : { $mv }
study-next-or = Ensuite : { $mv }, ou bien { $others }
study-variation-ends = La variante s'arrête ici. Essaie un coup, ou tape ligne principale pour revenir.
study-game-ends = La partie ne va pas plus loin. Essaie un coup.
study-variation-follows = Une variante part d'ici : tape variantes.

study-no-lines = Aucune suite ne part d'ici.
study-unplayable = Impossible à jouer : { $text }
study-main-line = Ligne principale : { $moves }
study-variation = Variante : { $moves }
study-and-more = { $moves } et la suite

study-cleared = Les commentaires et les annotations sont effacés.
study-promoted = C'est maintenant la ligne principale, et l'ancienne devient une variante.
study-deleted = La ligne est supprimée à partir de ce coup ({ $mv }).
study-replaced = { $kept ->
    [0] { CAPITAL($mv) } remplace { $old }. L'ancienne ligne devient une variante.
    [one] { CAPITAL($mv) } remplace { $old }, et le coup suivant est gardé. L'ancienne ligne devient une variante.
   *[other] { CAPITAL($mv) } remplace { $old }, et les { $kept } coups suivants sont gardés. L'ancienne ligne devient une variante.
  }
study-cut-short = La partie s'arrête maintenant avant un coup qui n'est plus permis ({ $mv }).
