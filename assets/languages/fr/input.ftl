input-plain-yes = Rien n'a changé. Si tu veux dire oui, tape oui.
input-plain-yes-draw = Rien n'a changé. Pour accepter la nulle, tape accepter. Pour continuer, joue ton coup.
input-repeated-task = Ça, c'est la consigne. Quel coup faut-il jouer ? Tape une pièce et sa case d'arrivée, ou indice.

input-untrue-mark = { $mark ->
   *[capture] { $typed } indique une prise, mais il n'y en a pas.
    [check] { $typed } indique un échec, mais il n'y en a pas.
    [checkmate] { $typed } indique un mat, mais il n'y en a pas.
  }
