### The rule behind a refusal, which `why` gives.

# $rule is one of the others, and $topic the name of a page of help.
rule-with-topic = { $rule } Type help { $topic } for more.

rule-game-over = No move can be made once a game has ended.
rule-one-move = A line is only played if it fits exactly one legal move.
rule-board = The board has the files A to H and the ranks 1 to 8.
rule-two-squares = Of two squares, the first is the one that the piece stands on.
rule-names = A piece is named after its kind and the file that it starts on.
rule-captured = A piece that has been captured is out of the game.
rule-turns = The players take turns, and each moves only their own pieces.
rule-no-pass = A move takes a piece to another square. Nobody may pass.
rule-shape = Each kind of piece has its own way of moving.
rule-blocked = Only a knight jumps over pieces. No piece takes one of its own side, and a pawn cannot take straight ahead.
rule-pawn-capture = A pawn walks straight ahead, and goes on a slant only to capture.
rule-en-passant = A capture en passant must be made at once, or not at all.
rule-king = A king may never move to a square where he could be taken.
rule-check = A check must be answered at once: move the king, take the attacker, or step between.
rule-pin = No move may leave your own king open to attack.
rule-castling-unmoved = Castling needs a king and a rook that have never moved.
rule-castling-safe = The king may not castle out of check, through it or into it.
rule-promotion = A pawn becomes another piece when it reaches the far rank, and only then.
