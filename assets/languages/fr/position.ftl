position-no-king = { $side } n'ont pas de roi
position-several-kings = { $side } ont plus d'un roi
position-pawn-on-back-rank = un pion se trouve en { $square }, or les pions ne peuvent pas être sur la rangée 1 ou 8
position-too-many-pieces = { $side } ont plus de pièces que huit pions et leurs promotions ne peuvent en donner
position-waiting-side-in-check = { $side } sont en échec, mais c'est { CASE($mover, "a") } de jouer
position-en-passant = aucun pion ne vient de franchir { $square }, la case de prise en passant
position-impossible-check = aucun coup n'a pu donner cet échec
