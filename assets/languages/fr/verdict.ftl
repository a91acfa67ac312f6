# Le cas ton est expliqué dans coach.ftl.
verdict-haul = { FIELD($haul, "owner") ->
    [you] { CASE($haul, "ton") }
   *[other] { $haul }
  }
verdict-grade = { $grade ->
    [inaccuracy] une imprécision
    [mistake] une erreur
   *[blunder] une gaffe
  }
verdict-overlooks = { $owner ->
    [you] Tu laisses passer
   *[white] Les Blancs laissent passer
    [black] Les Noirs laissent passer
  }

verdict-good = { $merit ->
    [winning] { $mv }, c'est un coup gagnant.
   *[good] { $mv }, c'est un bon coup.
    [hopeless] { $mv }, ce n'est ici ni mieux ni pire qu'un autre coup.
  }
verdict-bad = { $grade ->
    [inaccuracy] { $mv }, c'est une imprécision, une petite faute.
    [plain-inaccuracy] { $mv }, c'est une imprécision.
   *[other] { $mv }, c'est { verdict-grade }.
  }
verdict-bad-with-chances = { $mv }, c'est { verdict-grade } (de { $before } % à { $after } %).
verdict-chances = { $owner ->
    [you] Tes chances de gain
   *[white] Les chances de gain des Blancs
    [black] Les chances de gain des Noirs
  } tombent de { $before } % à { $after } %.

verdict-allows-mate = { $moves ->
    [1] Ce coup permet un mat : { $how }.
   *[other] Ce coup permet un mat en { $number } coups : { $how }.
  }
verdict-loses = Ce coup { $tactic ->
    [fork] permet une fourchette, et perd
    [pin] permet un clouage, et perd
    [skewer] permet une enfilade, et perd
    [discovered-attack] permet une attaque à la découverte, et perd
    [trapped-piece] tombe dans un piège, et perd
   *[none] perd
  } { verdict-haul } : { $how }.
verdict-allows-promotion = Ce coup laisse { $side } faire { CASE($noun, "nouveau") } : { $how }.

verdict-misses-mate = { verdict-overlooks } { $moves ->
    [1] un mat
   *[other] un mat en { $number } coups
  } : { $how }.
verdict-misses-gain = { verdict-overlooks } { $tactic ->
    [fork] une fourchette qui gagne
    [pin] un clouage qui gagne
    [skewer] une enfilade qui gagne
    [discovered-attack] une attaque à la découverte qui gagne
    [trapped-piece] un piège qui gagne
   *[none] l'occasion de gagner
  } { verdict-haul } : { $how }.
verdict-misses-promotion = { verdict-overlooks } l'occasion de faire { CASE($noun, "nouveau") } : { $how }.
verdict-better = { $mv }, c'est mieux.
verdict-try-instead = Essaie plutôt ceci : { $mv }.

verdict-not-quite = Pas tout à fait.
verdict-there-is-better = Il y a un meilleur coup.
verdict-look-for-mate = { $moves ->
    [1] Cherche un mat.
   *[other] Cherche un mat en { $number } coups.
  }
verdict-look-for-gain = Cherche comment gagner quelque chose.

verdict-warning =
    Attention ! { $mv }, c'est une gaffe. { $harm }
    Tape oui pour le jouer quand même, ou choisis un autre coup.
verdict-warned = { $sides ->
    [white] L'entraîneur avertit les Blancs avant une gaffe. Pour qu'il cesse, tape avertir arrêt.
    [black] L'entraîneur avertit les Noirs avant une gaffe. Pour qu'il cesse, tape avertir arrêt.
    [both] L'entraîneur avertit les deux joueurs avant une gaffe. Pour qu'il cesse, tape avertir arrêt.
   *[off] L'entraîneur n'avertit personne. Pour qu'il signale les gaffes, tape avertir blancs, avertir noirs ou avertir les deux.
  }

verdict-why = pourquoi { $mv }
verdict-which-move = Cela peut désigner plusieurs coups. Tape { $choices }.
