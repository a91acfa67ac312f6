clock-seconds = { $seconds ->
    [one] 1 Sekunde
   *[other] { $seconds } Sekunden
  }
clock-minutes = { $minutes ->
    [one] 1 Minute
   *[other] { $minutes } Minuten
  }
clock-minutes-and-seconds = { clock-minutes } { clock-seconds }
clock-for-moves = { $moves ->
    [one] { $time } für einen Zug
   *[other] { $time } für { $moves } Züge
  }

clock-left = { $side } hat { $time }.
clock-left-increment = { $side } hat { $time } und bekommt pro Zug { $bonus } dazu.
clock-left-delay = { $side } hat { $time }, mit { $bonus } Verzögerung.
clock-left-only-delay = { $side } hat { $time } für diesen Zug und kann nichts davon aufsparen.
clock-next-stage = Nach diesen Zügen gibt es { $time } dazu.
clock-low = { $side } ist in Zeitnot: noch { $time }.
clock-none = Diese Partie läuft ohne Uhr.
clock-paused = Die Uhren stehen. Tippe weiterspielen, um sie zu starten.
clock-slash = Der / gibt Weiß { $white } und Schwarz { $black }.
clock-stages = Für 40 Züge in 90 Minuten und dann 30 dazu nimm ein Komma: 40/90+30,30+30
