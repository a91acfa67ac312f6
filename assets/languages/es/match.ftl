match-odds = { $player } juega sin { $pieces }.

match-next = Escribe revancha, analizar o estudiar.
match-next-without-review = Escribe revancha o estudiar.
match-next-without-moves = Escribe revancha o nueva.

match-standing = Marcador: { $first } { $first_points }, { $second } { $second_points }.
match-game = Partida { $round }: { $white } - { $black }, { $score } por { $cause }.
match-game-unfinished = Partida { $round }: { $white } - { $black }, sin terminar.
match-record = En { $games ->
    [one] 1 partida guardada
   *[other] { $games } partidas guardadas
  }: { $first } ganó { $won }, { $second } ganó { $lost } y hubo { $drawn } en tablas.
