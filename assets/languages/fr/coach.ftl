## Une liste de pièces qui commence par « ton » ou « ta » est demandée au cas ton,
## pour que les suivantes (same) gardent le possessif.

coach-your = { FIELD($noun, "kind") ->
    [rook] ta { $noun }
    [queen] ta { $noun }
   *[other] ton { $noun }
  }
coach-piece = { $owner ->
    [you] { coach-your }
    [white] { CASE($noun, "le") } { FIELD($noun, "kind") ->
        [rook] blanche
        [queen] blanche
       *[other] blanc
      }
    [black] { CASE($noun, "le") } { FIELD($noun, "kind") ->
        [rook] noire
        [queen] noire
       *[other] noir
      }
    [known] { CASE($noun, "le") }
    [some] { CASE($noun, "un") }
   *[same] { $case ->
        [ton] { coach-your }
       *[other] { CASE($noun, "le") }
      }
  }
coach-piece-on = { coach-piece } en { $square }
coach-pieces = { $owner ->
    [you] { $number } de tes { $noun }
    [white] { $number } { $noun } { FIELD($noun, "kind") ->
        [rook] blanches
        [queen] blanches
       *[other] blancs
      }
    [black] { $number } { $noun } { FIELD($noun, "kind") ->
        [rook] noires
        [queen] noires
       *[other] noirs
      }
   *[other] { $number } { $noun }
  }
coach-kinds = { $kind ->
   *[pawn] pions
    [knight] cavaliers
    [bishop] fous
    [rook] tours
    [queen] dames
  }
coach-number = { $count ->
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
   *[other] { $count }
  }

coach-event-goes = { $effect ->
    [check] { $piece } fait échec en { $to }
    [mate] { $piece } fait mat en { $to }
    [block] { $piece } s'interpose en { $to }
   *[none] { $piece } va en { $to }
  }
coach-event-takes = { $effect ->
    [check] { $piece } prend { $victim } avec échec
    [mate] { $piece } prend { $victim } et fait mat
    [en-passant] { $piece } prend en passant { $victim }
   *[none] { $piece } prend { $victim }
  }
coach-event-promotes = { $piece } va en { $to } et devient { CASE($noun, "un") }
coach-event-takes-and-promotes = { $piece } prend { $victim } et devient { CASE($noun, "un") }
coach-event-castles = { $wing ->
   *[short] { $piece } fait le petit roque
    [long] { $piece } fait le grand roque
  }
coach-events = { $earlier }, puis { $last }
coach-events-start = pour commencer, { $event }

coach-move-goes = jouer { $piece } en { $to }
coach-move-takes = prendre { $victim } avec { $piece }
coach-move-promotes = promouvoir { $piece } en { $noun } sur la case { $to }
coach-move-castles = { $wing ->
   *[short] faire le petit roque
    [long] faire le grand roque
  }
coach-move-at-turn = Coup { $turn } : { $mv }
coach-move-at-number = Coup { $number } : { $mv }
coach-capitalised = { CAPITAL($phrase) }

coach-try = Mon conseil : { $mv }.
coach-yes-plays = Tape oui pour jouer ce coup.
coach-best = { $mv }, c'est le coup que l'entraîneur préfère.
coach-no-tactic = Il ne cache aucune combinaison.
coach-could-go = Suite possible : { $line }.
coach-could-go-heading = La partie pourrait continuer ainsi :
coach-could-go-step = { CAPITAL($event) }.

coach-even = La partie est à peu près égale.
coach-lead = { $degree ->
    [small] { CAPITAL($side) } sont un peu mieux. Leur avantage, compté en pions : environ { $pawns }.
   *[clear] { CAPITAL($side) } sont mieux. Leur avantage, compté en pions : environ { $pawns }.
    [winning] { CAPITAL($side) } sont gagnants. Leur avantage, compté en pions : environ { $pawns }.
  }
coach-forced-mate = { $moves ->
    [1] { CAPITAL($side) } peuvent faire mat en un coup.
   *[other] { CAPITAL($side) } peuvent forcer le mat en { $number } coups.
  }
coach-best-play = Meilleure suite : { $line }.
coach-best-move = Le meilleur choix : { $mv }.
coach-then = Ensuite, { $line }.
coach-choice = { $rank ->
    [1] Le meilleur choix : { $mv }.
    [2] Deuxième choix : { $mv }.
    [3] Troisième choix : { $mv }.
    [4] Quatrième choix : { $mv }.
   *[5] Cinquième choix : { $mv }.
  }
coach-choice-row = { $mv }, puis { $event }
coach-eval-on = Pendant l'étude, chaque coup montre désormais l'évaluation et la meilleure suite. Pour les cacher, tape évaluer arrêt.
coach-eval-off = Pendant l'étude, les coups ne montrent plus l'évaluation.

coach-haul = { FIELD($haul, "owner") ->
    [you] { CASE($haul, "ton") }
   *[other] { $haul }
  }
coach-in-check = Ton roi est mis en échec par { $checkers }.
coach-threatens-mate = { $moves ->
    [1] { CAPITAL($side) } menacent de faire mat : { $how }.
   *[other] { CAPITAL($side) } menacent de faire mat en { $number } coups : { $how }.
  }
coach-threatens-gain = { CAPITAL($side) } menacent de gagner { $tactic ->
    [fork] { coach-haul } grâce à une fourchette
    [pin] { coach-haul } grâce à un clouage
    [skewer] { coach-haul } grâce à une enfilade
    [discovered-attack] { coach-haul } grâce à une attaque à la découverte
    [trapped-piece] { coach-haul } grâce à un piège
   *[none] { coach-haul }
  } : { $how }.
coach-threatens-promotion = { CAPITAL($side) } menacent de faire { CASE($noun, "nouveau") } : { $how }.
coach-in-danger = { CAPITAL($piece) } est en danger : { FIELD($piece, "kind") ->
    [rook] elle peut être prise
    [queen] elle peut être prise
   *[other] il peut être pris
  } par { $attackers }.
coach-no-threat = L'entraîneur ne voit aucune menace contre ton roi ni contre tes autres pièces.
