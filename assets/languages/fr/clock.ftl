clock-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }
clock-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
  }
clock-minutes-and-seconds = { clock-minutes } et { clock-seconds }
clock-for-moves = { $moves ->
    [one] { $time } pour { $moves } coup
   *[other] { $time } pour { $moves } coups
  }

clock-left = { CAPITAL($side) } ont { $time }.
clock-left-increment = { CAPITAL($side) } ont { $time }, et { $bonus } de plus par coup.
clock-left-delay = { CAPITAL($side) } ont { $time }, avec un délai de { $bonus }.
clock-left-only-delay = { CAPITAL($side) } ont { $time } pour ce coup, sans rien garder pour la suite.
clock-next-stage = Après ces coups, chaque joueur reçoit { $time } de plus.
clock-low = { CAPITAL($side) } manquent de temps : il leur reste { $time }.
clock-none = Cette partie se joue sans pendule.
clock-paused = La pendule est en pause. Tape continuer pour la relancer.
clock-slash = Le signe / donne { $white } aux Blancs et { $black } aux Noirs.
clock-stages = Pour 40 coups en 90 minutes, puis 30 minutes de plus, mets une virgule : 40/90+30,30+30
