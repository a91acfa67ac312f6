## El resumen tiene que caber en 79 columnas y 23 líneas.

help-playing =
    { $algebraic ->
       *[no]
            Para mover, escribe el nombre de la pieza y una casilla: PE E4, kG F3. También
            valen e4, caballo a f3 y enroque corto. Un nombre solo muestra sus jugadas.
        [yes] Para mover, usa la notación algebraica (e4, Nf3, O-O) o frases: caballo a f3.
    }
    Escribe jugadas para ver qué puedes hacer, pista si dudas y deshacer si fallas.
    Con aprender tienes lecciones; con máquina, un rival; con pantalla, el ratón.
help-studying =
    Estás estudiando. Intro y las flechas recorren la partida, y si escribes una
    jugada empieza una variante. La partida en sí queda como está.
help-exercising =
    { $algebraic ->
       *[no] Esto es un ejercicio. Para mover, escribe nombre de pieza y casilla: PE E4.
        [yes] Esto es un ejercicio. Para mover, usa la notación algebraica: e4.
    }
    Escribe pista para ver una jugada, saltar para pasar o listo para dejarlo.
help-group = { $group ->
    [play] Juego
    [learn] Clases
    [coach] Consejos
    [look] Consulta
    [show] Vista
    [match] Duelo
    [games] Partidas
    [study] Estudio
    [notes] Notas
   *[topics] Temas
  }
help-more = Más sobre una orden, un tema o una pieza: ayuda deshacer, ayuda caballo.

help-topic = { $topic ->
   *[rules] reglas
    [names] nombres
    [pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
    [king] rey
    [check] jaque
    [castling] enroque
    [en-passant] al-paso
    [promotion] coronación
    [draws] empates
    [notation] notación
    [values] valores
    [motifs] táctica
    [fork] horquilla
    [pin] clavada
    [skewer] enfilada
    [computer] máquina
  }
help-placeholder = { $word ->
    [CONTROL] RITMO
    [FILE] ARCHIVO
    [LANGUAGE] IDIOMA
    [LESSON] LECCIÓN
    [LEVEL] NIVEL
    [MOVE] JUGADA
    [NAME] NOMBRE
    [PIECE] PIEZA
    [PIECES] PIEZAS
    [RATING] ELO
    [SIDE] BANDO
    [STYLE] ESTILO
    [TEXT] TEXTO
    [THEME] TEMA
    [TOPIC] TEMA
    [VALUE] VALOR
    [WHAT] QUÉ
    [WORDS] PALABRAS
   *[other] { $word }
  }
help-synonyms = También puedes escribir { $words }.
help-king-capture = Aquí no hay jaque, enroque, captura al paso, coronación ni tablas automáticas.
