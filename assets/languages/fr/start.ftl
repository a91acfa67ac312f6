start-new = Nouvelle partie : { $players }.
start-new-round = Nouvelle partie, ronde { $round } : { $players }.
start-resumed = Reprise de la partie { $number } : { $players }.
start-king-capture = On joue à prendre le roi : il n'y a pas d'échec, et celui qui prend le roi gagne.

start-loaded = Partie chargée : { $game }.
start-loaded-number = Partie { $number } chargée : { $game }.
start-loaded-of = Partie { $number } sur { $total } chargée : { $game }.
start-length = { $turns ->
    [one] { $turns } demi-coup
   *[other] { $turns } demi-coups
  }
start-go-through = Tape aller au début pour la parcourir.
start-go-through-or-next = Tape aller au début pour la parcourir, ou charger { $next } pour la partie suivante.

start-greeting = Tape { $named } ou { $algebraic }, aide, apprendre, ou écran (souris). { $legend }
start-greeting-spoken = Essaie { $mv }, aide ou apprendre. { $legend }
start-greeting-algebraic = Tape { $algebraic }, aide, apprendre, ou écran pour la souris. { $legend }
start-greeting-plain = Tape aide pour les commandes, ou écran pour la souris. { $legend }
start-greeting-plain-spoken = Tape aide pour les commandes. { $legend }
start-legend = k : cavalier, K : roi.
start-legend-spoken = Pour la position : dernier, où ou coups.
