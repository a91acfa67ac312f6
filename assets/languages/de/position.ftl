position-no-king = { $side } hat keinen König
position-several-kings = { $side } hat mehr als einen König
position-pawn-on-back-rank = Auf { $square } steht ein Bauer, aber auf der 1. und 8. Reihe kann keiner stehen
position-too-many-pieces = { $side } hat mehr Figuren, als aus acht Bauern werden können
position-waiting-side-in-check = { $side } steht im Schach, aber { $mover } ist am Zug
position-en-passant = Kein Bauer hat gerade das En-passant-Feld { $square } übersprungen
position-impossible-check = Kein Zug kann dieses Schach gegeben haben
