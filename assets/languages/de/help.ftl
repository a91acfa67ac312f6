help-playing =
    { $algebraic ->
       *[no]
            Zum Ziehen tippe Name und Feld: PE E4, kG F3, kurze Rochade. Auch e4 und
            Springer nach f3 gehen. Ein Name allein zeigt die Züge dieser Figur.
        [yes] Zum Ziehen tippe algebraisch (e4, Nf3, O-O) oder Springer nach f3.
    }
    züge zeigt, was geht, tipp schlägt einen Zug vor, zurück nimmt einen zurück.
    lernen erklärt Schach, computer spielt gegen dich, vollbild bringt die Maus.
help-studying =
    Du spielst die Partie nach. Eingabe- und Pfeiltasten blättern, und ein Zug,
    den du tippst, beginnt eine Variante. Die Partie selbst bleibt, wie sie ist.
help-exercising =
    { $algebraic ->
       *[no] Das ist eine Übung. Zum Ziehen tippe Name und Feld: PE E4.
        [yes] Das ist eine Übung. Zum Ziehen tippe algebraisch: e4.
    }
    tipp zeigt einen Zug, überspringen geht weiter, fertig führt zur Partie.
help-group = { $group ->
    [play] Spiel
    [learn] Lernen
    [coach] Trainer
    [look] Fragen
    [show] Ansicht
    [match] Match
    [games] Partien
    [study] Analyse
    [notes] Notizen
   *[topics] Themen
  }
help-more = Mehr zu Befehl, Thema oder Figur: hilfe zurück, hilfe springer.

help-topic = { $topic ->
   *[rules] regeln
    [names] namen
    [pawn] bauer
    [knight] springer
    [bishop] läufer
    [rook] turm
    [queen] dame
    [king] könig
    [check] schach
    [castling] rochade
    [en-passant] en-passant
    [promotion] umwandlung
    [draws] remisregeln
    [notation] notation
    [values] werte
    [motifs] motive
    [fork] gabel
    [pin] fesselung
    [skewer] spieß
    [computer] computer
  }
help-placeholder = { $word ->
    [CONTROL] BEDENKZEIT
    [FILE] DATEI
    [LANGUAGE] SPRACHE
    [LESSON] LEKTION
    [LEVEL] STUFE
    [MOVE] ZUG
    [NAME] NAME
    [PIECE] FIGUR
    [PIECES] FIGUREN
    [RATING] WERTUNG
    [SIDE] SEITE
    [STYLE] STIL
    [TEXT] TEXT
    [THEME] MOTIV
    [TOPIC] THEMA
    [VALUE] WERT
    [WHAT] WAS
    [WORDS] WÖRTER
   *[other] { $word }
  }
help-synonyms = Du kannst auch { $words } tippen.
help-king-capture = Hier gibt es weder Schach noch Rochade, en passant, Umwandlung oder Remis von selbst.
