start-new = Neue Partie: { $players }.
start-new-round = Neue Partie, Runde { $round }: { $players }.
start-resumed = Partie { $number } geht weiter: { $players }.
start-king-capture = Königschlagen: Es gibt kein Schach, und wer den König schlägt, gewinnt.

start-loaded = Geladen: { $game }.
start-loaded-number = Partie { $number } geladen: { $game }.
start-loaded-of = Partie { $number } von { $total } geladen: { $game }.
start-length = { $turns ->
    [one] 1 Halbzug
   *[other] { $turns } Halbzüge
  }
start-go-through = Tippe gehezu anfang, um sie nachzuspielen.
start-go-through-or-next = Tippe gehezu anfang, um sie nachzuspielen, oder laden { $next } für die nächste.

start-greeting = Tippe { $named } oder { $algebraic }, hilfe, lernen, vollbild (Maus). { $legend }
start-greeting-spoken = Versuch es mit { $mv }; hilfe zeigt die Befehle, lernen erklärt das Spiel. { $legend }
start-greeting-algebraic = Tippe { $algebraic }, hilfe, lernen oder vollbild (Maus). { $legend }
start-greeting-plain = Tippe hilfe, oder vollbild für die Maus. { $legend }
start-greeting-plain-spoken = Mit hilfe bekommst du die Befehle. { $legend }
start-legend = k: Springer, K: König.
start-legend-spoken = Mit letzter zug, wo und züge fragst du nach dem Brett.
