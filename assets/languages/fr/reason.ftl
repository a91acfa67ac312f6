# Le cas ton est expliqué dans coach.ftl.
reason-haul = { FIELD($haul, "owner") ->
    [you] { CASE($haul, "ton") }
   *[other] { $haul }
  }
reason-given = { FIELD($given, "owner") ->
    [you] { CASE($given, "ton") }
   *[other] { $given }
  }
reason-targets = { FIELD($targets, "owner") ->
    [you] { CASE($targets, "ton") }
   *[other] { $targets }
  }
reason-is-pinned = est { FIELD($pinned, "kind") ->
    [rook] clouée
    [queen] clouée
   *[other] cloué
  } devant { $behind }

reason-mate = { $moves ->
    [1] Ce coup fait échec et mat.
   *[other] Ce coup force le mat en { $number } coups.
  }
reason-back-rank-mate = { $moves ->
    [1] Ce coup fait échec et mat : { $king } est enfermé sur sa première rangée.
   *[other] Ce coup force le mat en { $number } coups : { $king } est enfermé sur sa première rangée.
  }

reason-trade = { FIELD($won, "owner") ->
    [you] { CASE($won, "ton") }
   *[other] { $won }
  } contre { reason-given }
reason-wins = Ce coup gagne { $tactic ->
    [fork] { reason-haul } grâce à une fourchette.
    [pin] { reason-haul } grâce à un clouage.
    [skewer] { reason-haul } grâce à une enfilade.
    [discovered-attack] { reason-haul } grâce à une attaque à la découverte.
    [trapped-piece] { reason-haul } grâce à un piège.
   *[none] { reason-haul }.
  }
reason-wins-unprotected = Ce coup gagne { reason-haul }, que rien ne protège.
reason-wins-behind-pin = Ce coup gagne { reason-haul }, car { $pinned } { reason-is-pinned }.
reason-promotes = Ce coup donne { CASE($noun, "nouveau") }.
reason-promotes-at-cost = Ce coup donne { CASE($noun, "nouveau") }, et coûte seulement { reason-given }.
reason-wins-and-promotes = Ce coup gagne { reason-haul }, et donne { CASE($noun, "nouveau") }.
reason-takes-time = Il faut pour cela { $number } coups : tape pourquoi pour les voir.

reason-after = si { $reply }, { $payoff }
reason-forks = Ce coup prend en fourchette { reason-targets } : { $how }.
reason-attacks-pinned = Ce coup attaque { $pinned }, qui { reason-is-pinned } : { $how }.
reason-skewers = Ce coup attaque { $front }, qui cache { $behind } : { $how }.
reason-uncovers = Ce coup ouvre la voie, et { $attacker } attaque { $target } : { $how }.
reason-traps = Ce coup piège { $piece } : { $how }.
reason-wins-next = Ce coup gagne { reason-haul } : { $how }.
reason-promotes-next = Ce coup mène à { CASE($noun, "nouveau") } : { $how }.
reason-in-all = Cela gagne { reason-haul }.

reason-only-move = C'est le seul coup permis.
reason-stalemates = Ce coup fait nulle par pat.
reason-stops-mate = Ce coup pare la menace de mat.
reason-recaptures = Ce coup prend { $taken }, qui vient de prendre { $lost }.
reason-saves = Ce coup sauve { $piece }, qui était en danger.
reason-trades = Ce coup échange { $given } contre { $taken }.
reason-castles = Ce coup met { $king } à l'abri, et fait sortir une tour.
reason-threatens-mate = Ce coup menace de faire mat au coup suivant.
reason-attacks = Ce coup attaque { $piece }.
reason-develops = Ce coup fait entrer { $piece } en jeu.
reason-takes-centre = Ce coup place un pion au centre.
reason-still-hangs = { CAPITAL($piece) } était déjà en danger, et l'est toujours.

reason-lesson-fork = { CAPITAL($piece) } attaque à la fois { reason-targets }. Cela s'appelle une fourchette.
reason-lesson-pin = { CAPITAL($pinned) } ne peut pas s'enfuir sans exposer { $behind }. Cela s'appelle un clouage.
reason-lesson-pinned-defender = { CAPITAL($pinned) } ne peut pas venir aider en { $square } sans exposer { $behind }. Cela s'appelle un clouage.
reason-lesson-skewer = Quand { $front } s'écarte, on peut prendre { $behind }. Cela s'appelle une enfilade.
reason-lesson-discovered-attack = { CAPITAL($piece) } s'écarte, si bien que { $attacker } attaque { $target }. Cela s'appelle une attaque à la découverte.
reason-lesson-hanging-piece = Rien ne protège { $piece }. Cela s'appelle une pièce en prise.
reason-lesson-trapped-piece = { CAPITAL($piece) } n'a plus aucune case sûre où aller : c'est une pièce piégée.
reason-lesson-back-rank-mate = { CAPITAL($king) } est enfermé par ses propres pièces. Cela s'appelle le mat du couloir.
reason-lesson-promotion = { CAPITAL($pawn) } atteint la dernière rangée et devient { CASE($noun, "un") }. Cela s'appelle la promotion.
