match-odds = { $player } spielt ohne { CASE($pieces, "accusative") }.

match-next = Tippe revanche, analyse oder nachspielen.
match-next-without-review = Tippe revanche oder nachspielen.
match-next-without-moves = Tippe revanche oder neu.

match-standing = Spielstand: { $first } { $first_points }, { $second } { $second_points }.
match-game = Partie { $round }: { $white } - { $black }, { $score } durch { $cause }.
match-game-unfinished = Partie { $round }: { $white } - { $black }, offen.
match-record = { $games ->
    [one] In einer gespeicherten Partie:
   *[other] In { $games } gespeicherten Partien:
  } { $first } gewann { $won }, { $second } gewann { $lost }, { $drawn } remis.
