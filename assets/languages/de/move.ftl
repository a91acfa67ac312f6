### Ein „Halbzug“ ist der Zug eines Spielers. In der Kopfzeile heißt er einfach „Zug“.

move-header = Zug { $turn } - { $player }
move-header-numbered = Zug { $number } - { $player }
move-at-turn = Zug { $turn }: { $mv }
move-pass = passt
move-none-yet = Es wurde noch nicht gezogen.

move-plain = { $label } zieht nach { $to }
move-capture =
    { $piece } schlägt { $victim }!
    { $victim } verlässt das Brett!
move-castling =
    { $king } zieht nach { $to }
    { $rook } zieht nach { $rook_to }
move-en-passant = Das war en passant: { $piece } steht jetzt auf { $to }.
move-promotion = { CAPITAL($piece) } wird in { CASE($kind, "a-accusative") } umgewandelt und heißt jetzt { $promoted }.

move-sentence = { $promotes ->
   *[no] { CAPITAL($piece) } zieht von { $from } nach { $to }.
    [yes] { CAPITAL($piece) } zieht von { $from } nach { $to } und ist jetzt { $promoted }.
  }
move-sentence-brief = { $promotes ->
   *[no] { CAPITAL($piece) } von { $from } nach { $to }.
    [yes] { CAPITAL($piece) } zieht von { $from } nach { $to } und ist jetzt { $promoted }.
  }
move-sentence-capture = { $promotes ->
   *[no] { CAPITAL($piece) } auf { $from } schlägt { CASE($victim, "accusative") } auf { $to }.
    [yes] { CAPITAL($piece) } auf { $from } schlägt { CASE($victim, "accusative") } auf { $to } und ist jetzt { $promoted }.
  }
move-sentence-en-passant = { CAPITAL($piece) } auf { $from } schlägt { CASE($victim, "accusative") } en passant und steht jetzt auf { $to }.
move-sentence-castling = { $wing ->
   *[short] { $side } rochiert kurz: { CAPITAL($king) } zieht nach { $to } und { $rook } nach { $rook_to }.
    [long] { $side } rochiert lang: { CAPITAL($king) } zieht nach { $to } und { $rook } nach { $rook_to }.
  }
move-sentence-pass = { $side } passt.

move-to-move = { $side } ist am Zug, also { $player }.
move-to-move-side = { $side } ist am Zug.
move-no-check = { $side } steht nicht im Schach.
move-check = Schach! { CAPITAL($attackers) } { FIELD($attackers, "count") ->
    [one] greift
   *[other] greifen
  } { CASE($king, "accusative") } an.
move-no-way-out = { CAPITAL($attackers) } { FIELD($attackers, "count") ->
    [one] greift
   *[other] greifen
  } { CASE($king, "accusative") } an, und es gibt keinen Ausweg.

move-claimable = Du kannst Remis durch { $ending } verlangen: Tippe remis.
move-draw-offered = { $player } bietet Remis an. { $opponent }, tippe annehmen oder ablehnen.
move-draw-declined = Das Remis ist abgelehnt.

move-won = { $ending ->
    [checkmate] Schachmatt! { $winner } gewinnt ({ $result }).
    [resignation] { $loser } gibt auf. { $winner } gewinnt ({ $result }).
    [timeout] { $loser } hat die Zeit überschritten. { $winner } gewinnt ({ $result }).
    [king-captured] Der König ist geschlagen! { $winner } gewinnt ({ $result }).
   *[recorded] Die Partie ist zu Ende. { $winner } gewinnt ({ $result }).
  }
move-drawn = Die Partie endet remis durch { $ending } ({ $result }).
move-drawn-stalemate = Patt! { $side } hat keinen erlaubten Zug. Die Partie ist remis ({ $result }).
move-drawn-resignation = Wer aufgibt, verliert nicht, wenn der Gegner nicht mattsetzen kann. Die Partie ist remis ({ $result }).
move-drawn-timeout = { $player } hat die Zeit überschritten, aber { $side } kann nicht mattsetzen. Die Partie ist remis ({ $result }).
move-drawn-recorded = Die Partie ist zu Ende. Sie ist remis ({ $result }).

move-ending-undone = Das Ende ist zurückgenommen ({ $result } durch { $ending }).
move-stepped-turn = { $direction ->
   *[back] Zug { $turn } zurückgenommen: { $sentence }
    [forward] Zug { $turn } wiederholt: { $sentence }
  }
move-stepped-turns = { $direction ->
   *[back] Züge { $first } bis { $last } zurückgenommen.
    [forward] Züge { $first } bis { $last } wiederholt.
  }
move-stepped-move = { $direction ->
   *[back] Zurückgenommen: { $mv }
    [forward] Wiederholt: { $mv }
  }
move-stepped-moves = { $direction ->
   *[back] Die Züge von { $first } bis { $last } sind zurückgenommen.
    [forward] Die Züge von { $first } bis { $last } sind wiederholt.
  }
