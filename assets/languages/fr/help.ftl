help-playing =
    { $algebraic ->
       *[no]
            Pour jouer, tape le nom d'une pièce et une case : PE E4, kG F3, petit roque.
            Ou bien e4, Nf3, cavalier en f3. Un nom seul montre les coups de la pièce.
        [yes] Pour jouer, tape en notation algébrique (e4, Nf3, O-O) ou en français.
    }
    Tape coups pour voir tes coups, indice pour un conseil, annuler pour revenir,
    apprendre pour les leçons, ordinateur pour un adversaire, écran pour la souris.
help-studying =
    Tu étudies la partie. Entrée et les flèches la font défiler, et un coup que tu
    tapes commence une variante. La partie elle-même ne change pas.
help-exercising =
    { $algebraic ->
       *[no] C'est un exercice. Pour jouer, tape le nom d'une pièce et une case : PE E4.
        [yes] C'est un exercice. Pour jouer, tape en notation algébrique : e4.
    }
    Tape indice pour voir un bon coup, passer pour avancer, fini pour arrêter.
help-group = { $group ->
    [play] Jouer
    [learn] Leçons
    [coach] Avis
    [look] Voir
    [show] Aspect
    [match] Match
    [games] Parties
    [study] Étude
    [notes] Notes
   *[topics] Sujets
  }
help-more = Tape aide et une commande, un sujet ou une pièce : aide annuler, aide cavalier.

help-topic = { $topic ->
   *[rules] règles
    [names] noms
    [pawn] pion
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
    [king] roi
    [check] échec
    [castling] roque
    [en-passant] en-passant
    [promotion] promotion
    [draws] nulles
    [notation] notation
    [values] valeurs
    [motifs] tactique
    [fork] fourchette
    [pin] clouage
    [skewer] enfilade
    [computer] ordinateur
  }
help-placeholder = { $word ->
    [CONTROL] CADENCE
    [FILE] FICHIER
    [LANGUAGE] LANGUE
    [LESSON] LEÇON
    [LEVEL] NIVEAU
    [MOVE] COUP
    [NAME] NOM
    [PIECE] PIÈCE
    [PIECES] PIÈCES
    [RATING] ELO
    [SIDE] CAMP
    [STYLE] STYLE
    [TEXT] TEXTE
    [THEME] THÈME
    [TOPIC] SUJET
    [VALUE] VALEUR
    [WHAT] QUOI
    [WORDS] MOTS
   *[other] { $word }
  }
help-synonyms = Tu peux aussi taper { $words }.
help-king-capture = Ici, ni échec, ni roque, ni prise en passant, ni promotion, ni nulle d'office.
