review-player = { $player } ({ $side }):
review-accuracy = { $player } ({ $side }): { $percent }% Genauigkeit
review-counts = { $inaccuracies ->
    [one] 1 Ungenauigkeit
   *[other] { $inaccuracies } Ungenauigkeiten
  }, { $mistakes } Fehler, { $blunders } Patzer

review-graph = { $unit ->
   *[turn] Die Gewinnchancen von Weiß, nach Halbzügen:
    [move] Die Gewinnchancen von Weiß, nach Zügen:
  }
review-chances = { $unit ->
   *[turn] Halbzug { $number }: { $percent }%.
    [move] Zug { $number }: { $percent }%.
  }
review-last-chances = Am Ende: { $percent }%.

review-what-next = Mit nächster Fehler siehst du dir jeden Fehler an, mit üben versuchst du es besser.
review-stockfish = Stockfish ist installiert. Für eine stärkere Analyse tippe einstellen engine stockfish.
review-no-later-mistake = Nach dieser Stellung kommt kein Fehler mehr.
review-no-earlier-mistake = Vor dieser Stellung gibt es keinen Fehler.
review-no-mistake = Die Analyse hat in dieser Partie keinen Fehler und keinen Patzer gefunden.

review-comment = Dieser Zug ({ $grade }) senkt die Gewinnchancen von { $before }% auf { $after }%.
review-comment-lopsided = Dieser Zug ({ $grade }) ändert die Gewinnchancen kaum.

review-stockfish-flag = Stockfish ist installiert. Für eine stärkere Analyse hänge --engine stockfish an.
review-more-games = Das war Partie { $number } von { $total }. Mit --game N analysierst du eine andere, mit --all alle.
review-game = Partie { $number }: { $white } - { $black }
review-games-done = { $faulty ->
    [0] Analysierte Partien: { $games }.
   *[other] Analysierte Partien: { $games }. Wegen eines Fehlers ausgelassen: { $faulty }.
  }
