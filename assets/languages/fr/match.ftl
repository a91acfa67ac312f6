match-odds = { $player } joue sans { $pieces }.

match-next = Tape revanche, analyse ou étudier.
match-next-without-review = Tape revanche ou étudier.
match-next-without-moves = Tape revanche ou nouvelle.

match-standing = Match : { $first } { $first_points }, { $second } { $second_points }.
match-game = Partie { $round } : { $white } - { $black }, { $score } par { $cause }.
match-game-unfinished = Partie { $round } : { $white } - { $black }, en cours.
match-record = { $games ->
    [one] Sur { $games } partie enregistrée
   *[other] Sur { $games } parties enregistrées
  } : { $first } en a gagné { $won }, { $second } en a gagné { $lost }, et il y a eu { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
  }.
