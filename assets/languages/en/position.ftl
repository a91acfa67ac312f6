### Why pieces do not make a position. Each follows a colon, as in "That position cannot be set up: ".

position-no-king = { $side } has no king
position-several-kings = { $side } has more than one king
position-pawn-on-back-rank = a pawn stands on { $square }, and pawns cannot be on rank 1 or 8
position-too-many-pieces = { $side } has more pieces than eight pawns and their promotions can give
position-waiting-side-in-check = { $side } is in check, but it is { $mover }'s move
position-en-passant = no pawn has just passed the en passant square { $square }
position-impossible-check = no move could have given this check
