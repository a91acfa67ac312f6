### The texts of the lessons. The comments of assets/lessons.pgn name them.
###
### lesson-NAME is a title, and lesson-NAME-2 opens the second exercise, whose position stands
### above it. A text that ends in a move follows that move. One that ends in -task says what to do
### now: it follows the text before it, and is also shown alone. Write each text on one line, and
### squares as E4. An opening text and its task must fit in about 200 characters.

## The pawn

lesson-pawn = The pawn

# 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
lesson-pawn-1 = You are White. A pawn walks straight ahead, one square at a time. Every piece has a name, and your pawn is PE.
lesson-pawn-1-task = Type PE E3 to move it to the square E3.
lesson-pawn-1-e3 = Well done!
lesson-pawn-1-e4 = That is two squares. Go just one for now: type PE E3.
lesson-pawn-1-kd7-task = Now walk your pawn one more square.
lesson-pawn-1-e4-again = Good. Pawns only go forward, never back.

# rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
lesson-pawn-2 = This is how a game starts. On its very first move, a pawn may go two squares.
lesson-pawn-2-task = Move PD, the pawn in front of your queen, two squares ahead.
lesson-pawn-2-d4 = Yes! From now on, that pawn goes one square at a time.
lesson-pawn-2-d3 = That is only one square. Type PD D4 to go two.

# 4k3/8/8/3np3/4P3/8/8/4K3 w - - 0 1
lesson-pawn-3 = A pawn cannot take a piece that is right in front of it. It takes one square ahead on a slant, to the left or right.
lesson-pawn-3-task = Take the knight on D5.
lesson-pawn-3-exd5 = You took it! Your pawn stands where the knight was.

# 6k1/8/2p5/p1P3r1/P4P2/8/8/4K3 w - - 0 1
lesson-pawn-4 = You have three pawns, but only one of them can take something. Remember, pawns take on a slant.
lesson-pawn-4-task = Find that pawn and take a black piece.
lesson-pawn-4-fxg5 = Your little pawn took a big rook!
lesson-pawn-4-f5 = That is the right pawn, but it took nothing. Look on a slant.

## The rook

lesson-rook = The rook

# 8/8/8/7k/8/8/8/R3K3 w - - 0 1
lesson-rook-1 = A rook slides in straight lines: up, down, left or right, as far as it likes. Your rook is called RA.
lesson-rook-1-task = Type RA A8 to slide it to the top.
lesson-rook-1-ra8 = All the way in one move!
lesson-rook-1-kg5-task = Now slide your rook sideways to D8.
lesson-rook-1-rd8 = Good. That is how a rook moves.

# 7k/8/8/8/1R4n1/8/8/4K3 w - - 0 1
lesson-rook-2 = A rook takes a piece by sliding onto its square.
lesson-rook-2-task = Take the black knight with your rook.
lesson-rook-2-rxg4 = Got it! The knight leaves the board.

# 3r2k1/8/8/3P4/n2R4/8/8/6K1 w - - 0 1
lesson-rook-3 = A rook cannot jump over anything, not even your own pawn.
lesson-rook-3-task = Take the one black piece that your rook can reach.
lesson-rook-3-rxa4 = Right. Nothing stood between your rook and the knight.

# 7k/8/8/p3p3/8/4p3/8/R5K1 w - - 0 1
lesson-rook-4 = Your rook is hungry.
lesson-rook-4-task = Take all three black pawns, one with each move.
lesson-rook-4-rxa5 = One!
lesson-rook-4-kh7-task = Take the next pawn.
lesson-rook-4-rxe5 = Two!
lesson-rook-4-kg6-task = Take the last pawn.
lesson-rook-4-rxe3 = Three! Up, across and down.

## The bishop

lesson-bishop = The bishop

# 4k3/7p/8/8/8/8/P7/2B1K3 w - - 0 1
lesson-bishop-1 = A bishop slides on a slant, as far as it likes. A slanting line is called a diagonal. Your bishop is BC.
lesson-bishop-1-task = Type BC G5.
lesson-bishop-1-bg5 = Good!
lesson-bishop-1-kf7-task = Now slide your bishop along the other diagonal, to D8.
lesson-bishop-1-bd8 = Did you see? Your bishop stayed on dark squares all the way.

# 6k1/1r5p/8/8/8/8/P5B1/6K1 w - - 0 1
lesson-bishop-2 = A bishop can take a piece from far away, if nothing is in between.
lesson-bishop-2-task = Take the black rook with your bishop.
lesson-bishop-2-bxb7 = Right across the board!

# 6k1/7p/8/8/8/8/P7/2B1KB2 w - - 0 1
lesson-bishop-3 = You have two bishops. One always stays on light squares, and the other on dark ones. Only one can reach B5.
lesson-bishop-3-task = Move it there.
lesson-bishop-3-bb5 = Yes. B5 is a light square, so it needs your light bishop.

# 7k/4p3/8/6p1/1p6/8/P7/2B3K1 w - - 0 1
lesson-bishop-4 = Time to zigzag.
lesson-bishop-4-task = Take all three black pawns with your bishop, one with each move.
lesson-bishop-4-bxg5 = One!
lesson-bishop-4-kh7-task = Take the next pawn.
lesson-bishop-4-bxe7 = Two!
lesson-bishop-4-kg6-task = Take the last pawn.
lesson-bishop-4-bxb4 = Three! A bishop can go backwards too.

## The queen

lesson-queen = The queen

# 8/k7/8/8/8/8/8/3QK3 w - - 0 1
lesson-queen-1 = The queen is your strongest piece. She slides straight like a rook, or on a slant like a bishop. Her name is Q.
lesson-queen-1-task = Type Q D5.
lesson-queen-1-qd5 = That was straight, like a rook.
lesson-queen-1-kb6-task = Now slide your queen on a slant, to G8.
lesson-queen-1-qg8 = And that was like a bishop.

# k7/6r1/8/1n6/3Q4/8/8/4K3 w - - 0 1
lesson-queen-2 = Look along every line from your queen: straight and slanting.
lesson-queen-2-task = Take the one black piece that she can reach.
lesson-queen-2-qxg7 = Yes! The knight was closer, but it was not on any of her lines.

# 1k6/8/8/2p4p/8/p7/8/3Q2K1 w - - 0 1
lesson-queen-3-task = Take all three black pawns with your queen, one with each move.
lesson-queen-3-qxh5 = One!
lesson-queen-3-kb7-task = Take the next pawn.
lesson-queen-3-qxc5 = Two!
lesson-queen-3-kb8-task = Take the last pawn.
lesson-queen-3-qxa3 = Three! No other piece gets around so fast.

## The king

lesson-king = The king

# 4k3/7p/8/8/8/8/P7/4K3 w - - 0 1
lesson-king-1 = The king is the piece you must keep safe. He steps just one square, in any direction. His name is a big K.
lesson-king-1-task = Type K E2.
lesson-king-1-ke2 = One step.
lesson-king-1-ke7-task = Now step your king on a slant, to D3.
lesson-king-1-kd3 = Good. He is slow, but he can go any way.

# 3r2k1/8/8/8/8/8/r7/4K3 w - - 0 1
lesson-king-2 = A king may never step where he could be taken. Look where the two black rooks can slide.
lesson-king-2-task = Move your king to the only safe square.
lesson-king-2-kf1 = Safe! Neither rook attacks F1.

# 6k1/8/8/2p5/3nKb2/8/P7/8 w - - 0 1
lesson-king-3 = A king can take a piece next to him, but only if no other piece guards it.
lesson-king-3-task = Take the piece that has no guard.
lesson-king-3-kxf4 = Right. The pawn guarded the knight, but nothing guarded the bishop.

## The knight

lesson-knight = The knight

# 4k3/7p/8/8/8/8/P7/4K1N1 w - - 0 1
lesson-knight-1 = The knight looks like a horse. It jumps in an L: two squares straight, then one to the side. Its name starts with a small k.
lesson-knight-1-task = Type kG F3.
lesson-knight-1-nf3 = Two up and one to the left.
lesson-knight-1-ke7-task = Now jump your knight to D4.
lesson-knight-1-nd4 = Two to the left and one up. An L can point any way.

# rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
lesson-knight-2 = Only the knight can jump over other pieces.
lesson-knight-2-task = Jump your knight kB, on B1, over your pawns.
lesson-knight-2-nc3 = Hop! The pawns did not have to move.
lesson-knight-2-nf3 = A good jump, but that is kG. Try your other knight, kB.
lesson-knight-2-nh3 = That knight is kG. Try your other knight, kB.

# 6k1/8/2r5/3pp3/3N4/8/P7/6K1 w - - 0 1
lesson-knight-3 = A knight takes only the piece that it lands on, and not the ones it jumps over.
lesson-knight-3-task = Take a black piece with your knight.
lesson-knight-3-nxc6 = Yes! The pawns were too close, but the rook was one L away.

# 7k/7p/8/8/4p3/8/P7/1N4K1 w - - 0 1
lesson-knight-4 = Plan ahead. Take the pawn on E4 with your knight in just two jumps.
lesson-knight-4-task = Make the first jump.
lesson-knight-4-nc3 = Good plan.
lesson-knight-4-kg7-task = Now take the pawn.
lesson-knight-4-nxe4 = Two jumps, and it is yours!
lesson-knight-4-na3 = From A3 your knight cannot reach E4. Jump towards the middle.

## Capturing

lesson-capturing = Capturing

# 6k1/5ppp/8/1n6/8/8/5PPP/5BK1 w - - 0 1
lesson-capturing-1 = Taking a piece is called capturing. You move onto its square, and it leaves the board.
lesson-capturing-1-task = Capture the black knight.
lesson-capturing-1-bxb5 = Now you have a bishop more than Black.

# 6k1/5pp1/4p2p/3n4/8/7P/b2R1PP1/6K1 w - - 0 1
lesson-capturing-2 = Before you capture, ask: can Black capture me back? Your rook can take two pieces.
lesson-capturing-2-task = Take the one that is safe to take.
lesson-capturing-2-rxa2 = A free bishop! Nothing can take your rook there.
lesson-capturing-2-rxd5 = The knight is guarded. The pawn on E6 would take your rook.

# 6k1/ppp2ppp/8/8/8/2b5/PP3PPP/2B3K1 w - - 0 1
lesson-capturing-3 = The black bishop has just captured your knight on C3. When you lose a piece, look for a way to get one back.
lesson-capturing-3-task = Capture that bishop.
lesson-capturing-3-bxc3 = A knight for a bishop. That is called a trade.

## What the pieces are worth

lesson-values = What the pieces are worth

# 6k1/6pp/2r5/5p2/3N4/7P/5PP1/6K1 w - - 0 1
lesson-values-1 = A pawn is worth 1 point. A knight or a bishop is worth 3, a rook 5 and a queen 9. Your knight can take two things.
lesson-values-1-task = Take the one worth more.
lesson-values-1-nxc6 = Yes! A rook is worth five pawns.
lesson-values-1-nxf5 = A pawn is only 1 point. You can get 5.

# 6k1/5pp1/7p/2r1q3/3P4/7P/5PP1/3R2K1 w - - 0 1
lesson-values-2 = Your pawn can take the rook or the queen.
lesson-values-2-task = Take the one that is worth more.
lesson-values-2-dxe5 = The queen is worth 9, the most of all.
lesson-values-2-dxc5 = A rook is worth 5, but a queen is worth 9.

# 6k1/5pp1/4p2p/3r4/8/1B2PN1P/5PP1/6K1 w - - 0 1
lesson-values-3 = It is fine to lose a piece if you get a bigger one for it.
lesson-values-3-task = Make a trade that gives away 3 points and wins 5.
lesson-values-3-bxd5 = Black can take your bishop, but you still gain 2 points.

## Check

lesson-check = Check

# 4k3/8/8/8/8/8/8/R5K1 w - - 0 1
lesson-check-1 = When a piece attacks a king, that is called check.
lesson-check-1-task = Move your rook so that it gives check to the black king.
lesson-check-1-ra8 = Check! Black must save the king at once.

# 4r1k1/8/8/8/8/8/3P1P2/4K3 w - - 0 1
lesson-check-2 = Now the black rook gives check to your king. There are three ways out of check. The first is to run.
lesson-check-2-task = Move your king to a safe square.
lesson-check-2-kf1 = Safe. Your king has left the rook's line.

# 4r1k1/8/8/8/8/8/3P1P2/4KB2 w - - 0 1
lesson-check-3 = The second way out of check is to block.
lesson-check-3-task = Put a piece between the black rook and your king.
lesson-check-3-be2 = Your bishop is a shield for your king.
lesson-check-3-kd1 = That is running away. This time, block with your bishop.

# 4r1k1/8/8/1B6/8/8/3P1P2/4K3 w - - 0 1
lesson-check-4 = The third way out of check is often the best.
lesson-check-4-task = Capture the piece that gives check.
lesson-check-4-bxe8 = No rook, no check! Remember: run, block or capture.
lesson-check-4-be2 = That blocks, but your bishop can take the rook.
lesson-check-4-kd1 = No need to run. Your bishop can take the rook.

## Checkmate

lesson-checkmate = Checkmate

# 4k3/R7/8/8/8/8/8/4K2R w - - 0 1
lesson-checkmate-1 = Checkmate is a check with no way out, and it wins the game. Your rook on A7 stops the black king from coming down.
lesson-checkmate-1-task = Give checkmate with your other rook.
lesson-checkmate-1-rh8 = Checkmate! The king cannot run, and Black cannot block or capture.
lesson-checkmate-1-ra8 = That is check, but the king steps down. Leave that rook on A7.

# r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5Q2/PPPP1PPP/RNB1K1NR w KQkq - 4 4
lesson-checkmate-2 = A king cannot take a piece that is guarded. Your queen and your bishop both aim at the pawn on F7.
lesson-checkmate-2-task = Give checkmate.
lesson-checkmate-2-qxf7 = Checkmate! Your bishop guards your queen, so the king cannot take her.
lesson-checkmate-2-bxf7 = That is check, but the king can step away. Try your queen.

# 6rk/6pp/8/4N3/8/8/6PP/6K1 w - - 0 1
lesson-checkmate-3 = The black king is shut in by his own pieces.
lesson-checkmate-3-task = Give checkmate with your knight.
lesson-checkmate-3-nf7 = Checkmate! Nothing can block a knight.
lesson-checkmate-3-ng6 = That is check, but the pawn on H7 takes your knight.

# rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2
lesson-checkmate-4 = This time you are Black. White has moved two pawns and opened a path to the white king.
lesson-checkmate-4-task = Give checkmate with your queen.
lesson-checkmate-4-qh4 = Checkmate in two moves, the fastest there is!

## Stalemate

lesson-stalemate = Stalemate

# 7k/8/8/8/8/8/8/K5Q1 w - - 0 1
lesson-stalemate-1 = If a player is not in check but has no move at all, that is stalemate. It is a draw: nobody wins.
lesson-stalemate-1-task = See it for yourself: move your queen to G6.
lesson-stalemate-1-qg6 = Stalemate. The king is not in check, but every square next to him is attacked.

# k7/8/1K6/8/8/8/8/2Q5 w - - 0 1
lesson-stalemate-2 = When you are winning, watch out for stalemate! Checkmate needs a check.
lesson-stalemate-2-task = Give checkmate with your queen.
lesson-stalemate-2-qc8 = Check, and no way out. You win!
lesson-stalemate-2-qc7 = Stalemate! Black has no move, but is not in check.

# 7k/7p/8/6R1/8/8/5q2/7K w - - 0 1
lesson-stalemate-3 = When you are losing, stalemate can save you.
lesson-stalemate-3-task = Without your rook you would have no move, so give it away! Give a check that makes the black king take it.
lesson-stalemate-3-rg8 = The king must take your rook. Then you have no move, and it is a draw!

## Castling

lesson-castling = Castling

# r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4
lesson-castling-1 = Castling moves two pieces at once. Your king goes two squares towards a rook, and the rook hops over him. Neither may have moved before.
lesson-castling-1-task = Type castling short.
lesson-castling-1-oo = Your king is safe behind his pawns, and your rook is ready to play.

# r3k3/ppp2ppp/8/8/8/8/PPP2PPP/R3K3 w Qq - 0 1
lesson-castling-2 = You can castle with the far rook too. Your king still goes just two squares.
lesson-castling-2-task = Type castling long.
lesson-castling-2-ooo = Your king is on C1, and your rook has hopped to D1.

# rnbqkb1r/ppp2ppp/4pn2/3p4/3P4/4PN2/PPP2PPP/RNBQKB1R w KQkq - 0 4
lesson-castling-3 = The squares between your king and your rook must be empty. Your bishop on F1 is in the way.
lesson-castling-3-task = Move it to D3.
lesson-castling-3-bd3 = The way is clear.
lesson-castling-3-be7-task = Now castle.
lesson-castling-3-oo = Well done. Try to castle early in every game.

# 6k1/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQ - 0 1
lesson-castling-4 = You may not castle out of check, into check, or across an attacked square. Look where the black bishop aims.
lesson-castling-4-task = Castle on the side that is allowed.
lesson-castling-4-ooo = Right. The bishop attacks F1, so your king could not go the short way.

## Promotion

lesson-promotion = Promotion

# 8/P6p/8/8/8/6k1/8/4K3 w - - 0 1
lesson-promotion-1 = A pawn that reaches the far side becomes a queen, rook, bishop or knight. This is called promotion.
lesson-promotion-1-task = Type PA A8 queen.
lesson-promotion-1-a8q = A new queen! You may have one even if your first queen is still there.
lesson-promotion-1-a8r = That is allowed, but a queen is stronger. Type PA A8 queen.

# 2nr4/2P3pk/7p/8/8/8/6PP/6K1 w - - 0 1
lesson-promotion-2 = The knight blocks your pawn. But a pawn can also reach the far side by capturing.
lesson-promotion-2-task = Make a new queen.
lesson-promotion-2-cxd8q = You won a rook and made a queen, all in one move!

# 8/2q1P1k1/8/8/8/8/PP6/K7 w - - 0 1
lesson-promotion-3 = A queen is not always the best choice.
lesson-promotion-3-task = Promote your pawn to a piece that attacks the black king and the black queen at once.
lesson-promotion-3-e8n = A knight, with check!
lesson-promotion-3-e8q = That is not check, and the black queen would mate you on C1. Try another piece.
lesson-promotion-3-kf7-task = Now take the queen.
lesson-promotion-3-nxc7 = Only a knight could do that.

## En passant

lesson-en-passant = En passant

# 4k3/3p4/8/8/4P3/8/8/4K3 w - - 0 1
lesson-en-passant-1 = Pawns have one special way to capture. It is called en passant, which is French for "in passing".
lesson-en-passant-1-task = To see it, first move your pawn to E5.
lesson-en-passant-1-d5 = Black's pawn went two squares, to slip past yours.
lesson-en-passant-1-d5-task = Take it as if it had gone just one: type PE D6.
lesson-en-passant-1-exd6 = That is en passant! Your pawn is on D6, and the pawn on D5 is gone.

# 6k1/8/8/1pPp4/8/8/8/6K1 w - b6 0 1
lesson-en-passant-2 = En passant works only on the very next move. The pawn on D5 has been there a while, but the pawn on B5 has just come from B7.
lesson-en-passant-2-task = Capture en passant.
lesson-en-passant-2-cxb6 = Yes. If you had waited one move, the chance would be gone.

# 6k1/8/8/8/5pP1/8/8/6K1 b - g3 0 1
lesson-en-passant-3 = This time you are Black, and your pawn walks towards rank 1. White has just moved a pawn from G2 to G4.
lesson-en-passant-3-task = Capture it en passant.
lesson-en-passant-3-fxg3 = Right. Your pawn lands on the square that the white pawn skipped.

## How to start a game

lesson-opening = How to start a game

# rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
lesson-opening-1 = The four middle squares are D4, E4, D5 and E5. Pieces are strongest near them.
lesson-opening-1-task = Start the game by putting a pawn on a middle square.
lesson-opening-1-e4 = Good. That also opens paths for your queen and a bishop.
lesson-opening-1-e3 = Nearly. Go two squares, right into the middle.

# rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
lesson-opening-2 = Next, bring out your knights. They belong near the middle, not at the edge.
lesson-opening-2-task = Jump a knight to where it aims at two of the four middle squares.
lesson-opening-2-nf3 = Good. Your knight aims at D4 and attacks the pawn on E5.
lesson-opening-2-nc3 = Good. Your knight aims at D5 and guards your pawn on E4.
lesson-opening-2-nh3 = At the edge a knight can do very little. Jump towards the middle.
lesson-opening-2-ne2 = There it aims only at D4, and it blocks your bishop. Jump further up.

# r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3
lesson-opening-3 = Bring out your bishops too. The pawn on F7 is weak, because only the black king guards it.
lesson-opening-3-task = Move a bishop so that it aims at F7.
lesson-opening-3-bc4 = A fine square for your bishop.
lesson-opening-3-bc5-task = Now make your king safe: castle.
lesson-opening-3-oo = Pawn in the middle, pieces out, king safe. That is a good start!

# rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3
lesson-opening-4 = Do not bring your queen out too early, or she gets chased around. Black has done just that.
lesson-opening-4-task = Bring out a knight so that it attacks her.
lesson-opening-4-nc3 = Your knight is out, and Black must spend a move on the queen again.

## Hanging pieces

lesson-hanging-piece = Hanging pieces

# r5k1/pp3ppp/2n5/7b/8/8/PP3PPP/3Q2K1 w - - 0 1
lesson-hanging-piece-1 = A piece that is attacked and has no guard is hanging. You can take it for free.
lesson-hanging-piece-1-task = Find the hanging black piece and take it.
lesson-hanging-piece-1-qxh5 = A free bishop! Look for hanging pieces before every move.

# r5k1/pp3pp1/2p4p/3n4/6b1/8/PP3PPP/3Q2K1 w - - 0 1
lesson-hanging-piece-2 = Your queen can take two pieces, but only one of them is hanging.
lesson-hanging-piece-2-task = Take that one.
lesson-hanging-piece-2-qxg4 = Yes. Nothing guarded the bishop.
lesson-hanging-piece-2-qxd5 = The pawn on C6 guards the knight. You would lose your queen.

# 4r1k1/5ppp/8/8/4N3/8/5PPP/R5K1 w - - 0 1
lesson-hanging-piece-3 = Your pieces can hang too! The black rook attacks your knight, and nothing guards it.
lesson-hanging-piece-3-task = Guard your knight with a pawn.
lesson-hanging-piece-3-f3 = Now if the rook takes your knight, your pawn takes the rook.
lesson-hanging-piece-3-f4 = Too far. A pawn guards the squares one step ahead of it, on a slant.

## The fork

lesson-fork = The fork

# 2r3k1/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1
lesson-fork-1 = A fork is one piece attacking two at once. Black can save only one of them.
lesson-fork-1-task = Jump your knight so that it attacks the king and the rook.
lesson-fork-1-ne7 = A fork! Black must save the king.
lesson-fork-1-nf6 = That is check, but it does not attack the rook.
lesson-fork-1-nb6 = That attacks only the rook. Attack the king as well.
lesson-fork-1-kf8-task = Now take the rook.
lesson-fork-1-nxc8 = Your fork won a rook.

# 6k1/5pp1/2r1n2p/8/3PP3/7P/5PP1/4R1K1 w - - 0 1
lesson-fork-2 = Even a pawn can fork.
lesson-fork-2-task = Move a pawn so that it attacks the rook and the knight at once.
lesson-fork-2-d5 = A fork! Black cannot save both.
lesson-fork-2-rc3 = The rook ran away.
lesson-fork-2-rc3-task = Take the knight.
lesson-fork-2-dxe6 = A pawn has won a knight.

# r5k1/6p1/6rp/8/8/7P/6P1/3Q3K w - - 0 1
lesson-fork-3 = The queen is great at forks, because she looks so many ways.
lesson-fork-3-task = Give a check that also attacks the rook on A8, from a square where she is safe.
lesson-fork-3-qd5 = A fork, along two diagonals!
lesson-fork-3-qd8 = The rook would take your queen there.
lesson-fork-3-qb3 = That is check, but it does not attack the rook.
lesson-fork-3-kh7-task = Now take the rook.
lesson-fork-3-qxa8 = Your fork won a rook.

## The pin

lesson-pin = The pin

# 4k3/pp3ppp/4q3/8/8/8/PP1B1PPP/R5K1 w - - 0 1
lesson-pin-1 = A piece is pinned when it cannot step aside, because its king is behind it. The black queen and king are on one line.
lesson-pin-1-task = Pin the queen with your rook.
lesson-pin-1-re1 = Pinned! The queen cannot leave that line.
lesson-pin-1-qxe1 = She took your rook, but your bishop guards that square.
lesson-pin-1-qxe1-task = Take her.
lesson-pin-1-bxe1 = You gave 5 points and won 9.

# 4k3/pp3ppp/2q5/8/P7/6N1/1P3PPP/5BK1 w - - 0 1
lesson-pin-2 = A bishop pins along a diagonal.
lesson-pin-2-task = Pin the black queen to her king with your bishop.
lesson-pin-2-bb5 = Pinned! And your pawn guards your bishop.
lesson-pin-2-qxb5-task = Now take the queen.
lesson-pin-2-axb5 = You won a queen for a bishop.

# r3k3/pp3ppp/3p4/4n3/8/8/PP3PPP/2B1R1K1 w - - 0 1
lesson-pin-3 = Your rook pins the black knight, so it cannot run away. Do not take it yet, because a pawn guards it.
lesson-pin-3-task = Attack it again, with a pawn.
lesson-pin-3-f4 = The knight is attacked, and it cannot move.
lesson-pin-3-rxe5 = The pawn would take your rook. You would give 5 points for only 3.
lesson-pin-3-kd7 = The king has stepped away.
lesson-pin-3-kd7-task = Quick, take the knight with your pawn!
lesson-pin-3-fxe5 = Your pin won a knight.
lesson-pin-3-rxe5-again = The pawn on D6 would take your rook. Use your pawn.

## The skewer

lesson-skewer = The skewer

# 4q3/pp4pp/8/4k3/8/8/PP3KPP/R7 w - - 0 1
lesson-skewer-1 = In a skewer you attack a big piece. When it steps aside, you take the piece behind it.
lesson-skewer-1-task = Give check with your rook, so that the queen is behind the king.
lesson-skewer-1-re1 = A skewer! The king must step aside.
lesson-skewer-1-kd6-task = Now take the queen.
lesson-skewer-1-rxe8 = Your skewer won a queen.

# 6r1/p6p/8/3k4/8/8/P1B4P/2K5 w - - 0 1
lesson-skewer-2 = The black king and rook stand on one diagonal.
lesson-skewer-2-task = Skewer them with your bishop.
lesson-skewer-2-bb3 = Check, with the rook right behind.
lesson-skewer-2-be4 = That is the wrong diagonal, and the king would take your bishop.
lesson-skewer-2-kd4-task = Now take the rook.
lesson-skewer-2-bxg8 = Your skewer won a rook.

# r2k4/pp6/8/8/8/8/PP6/1K5R w - - 0 1
lesson-skewer-3 = A skewer works sideways too.
lesson-skewer-3-task = Find the check that wins the black rook.
lesson-skewer-3-rh8 = The king must leave the top row.
lesson-skewer-3-rd1 = That is check, but nothing stands behind the king on that line.
lesson-skewer-3-kd7-task = Now take the rook.
lesson-skewer-3-rxa8 = Your skewer won a rook.

## The discovered attack

lesson-discovered-attack = The discovered attack

# 4k3/pp1p1ppp/q7/8/4N3/8/PP3PPP/4R1K1 w - - 0 1
lesson-discovered-attack-1 = Your rook hides behind your knight. When the knight moves, the rook gives check. That is a discovered attack.
lesson-discovered-attack-1-task = Move your knight so that it attacks the queen.
lesson-discovered-attack-1-nc5 = Two attacks at once! Black must deal with the check.
lesson-discovered-attack-1-kd8-task = Now take the queen.
lesson-discovered-attack-1-nxa6 = Your rook gave the check, and your knight won the queen.

# 6k1/pp3ppp/8/3q4/8/3B4/PP3PPP/3R2K1 w - - 0 1
lesson-discovered-attack-2 = Only your bishop stands between your rook and the black queen.
lesson-discovered-attack-2-task = Move it away with check, so that Black has no time to save her.
lesson-discovered-attack-2-bxh7 = Check! And now your rook attacks the queen.
lesson-discovered-attack-2-kxh7-task = Now take the queen.
lesson-discovered-attack-2-rxd5 = You gave a bishop and won a queen.

# 7k/p6p/4r3/8/3P4/8/PB5P/5K2 w - - 0 1
lesson-discovered-attack-3 = Even a pawn can uncover an attack.
lesson-discovered-attack-3-task = Find the move that lets your bishop give check and attacks the rook too.
lesson-discovered-attack-3-d5 = Your bishop gives check, and your pawn attacks the rook.
lesson-discovered-attack-3-kg8-task = Now take the rook.
lesson-discovered-attack-3-dxe6 = One small step won a rook.

## Trapped pieces

lesson-trapped-piece = Trapped pieces

# r4bk1/p5pp/5p2/7n/8/4P3/PB3PPP/RN4K1 w - - 0 1
lesson-trapped-piece-1 = A piece with no safe square to go to is trapped. Attack it, and it is yours. The black knight is stuck at the edge.
lesson-trapped-piece-1-task = Attack it with a pawn.
lesson-trapped-piece-1-g4 = The knight has no safe square.
lesson-trapped-piece-1-nf4 = It tries to run.
lesson-trapped-piece-1-nf4-task = Take it!
lesson-trapped-piece-1-exf4 = That is why knights do not like the edge.

# 6k1/p1p2ppp/1b6/8/1PP5/5N2/5PPP/6K1 w - - 0 1
lesson-trapped-piece-2 = Black's own pawns stop the bishop from going back.
lesson-trapped-piece-2-task = Trap it: attack it with a pawn.
lesson-trapped-piece-2-c5 = The bishop has no safe square left.
lesson-trapped-piece-2-bxc5-task = It took a pawn, but now you can take it.
lesson-trapped-piece-2-bxc5 = You won a bishop for a pawn.

## The back-rank mate

lesson-back-rank-mate = The back-rank mate

# 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
lesson-back-rank-mate-1 = The row where a king starts is his back rank. The black king cannot leave it, because his own pawns are in the way.
lesson-back-rank-mate-1-task = Give checkmate with your rook.
lesson-back-rank-mate-1-rd8 = Checkmate! His own pawns shut him in.

# 2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1
lesson-back-rank-mate-2 = One black rook guards the back rank, but you have two rooks, one behind the other. Give checkmate in two moves.
lesson-back-rank-mate-2-task = Start with a check.
lesson-back-rank-mate-2-rd8 = Black has to take that rook.
lesson-back-rank-mate-2-rxd8-task = Now give checkmate.
lesson-back-rank-mate-2-rxd8 = Checkmate! Two rooks beat one.

# 3r2k1/5ppp/8/8/8/R7/5PPP/6K1 w - - 0 1
lesson-back-rank-mate-3 = Watch your own back rank too! Black wants to give checkmate with the rook on D1.
lesson-back-rank-mate-3-task = Open a door for your king: move one of your pawns.
lesson-back-rank-mate-3-h3 = Good. Now your king has a way off the back rank.

## Checkmate with the queen

lesson-queen-mate = Checkmate with the queen

# 8/8/5k2/8/8/8/8/3QK3 w - - 0 1
lesson-queen-mate-1 = To mate with a queen, first push the king to the edge. Do not give check: shut him in a box.
lesson-queen-mate-1-task = Put your queen a knight's jump away from the black king.
lesson-queen-mate-1-qd5 = Good. Copy each step he takes, and the box gets smaller. Stop when he is at the edge.

# 4k3/7Q/4K3/8/8/8/8/8 w - - 0 1
lesson-queen-mate-2 = Your queen cannot mate alone, so your king has walked up to help. The black king is at the edge.
lesson-queen-mate-2-task = Give checkmate.
lesson-queen-mate-2-qe7 = Checkmate! Your king guards your queen.
lesson-queen-mate-2-qg8 = Checkmate! Your king blocks the way down.

# 7k/4Q3/8/5K2/8/8/8/8 w - - 0 1
lesson-queen-mate-3 = The black king is shut in. If your queen comes closer, it may be stalemate.
lesson-queen-mate-3-task = Give checkmate in two moves: first bring your king nearer.
lesson-queen-mate-3-kg6 = Your king is ready to help.
lesson-queen-mate-3-kg8-task = Now give checkmate.
lesson-queen-mate-3-qg7 = Checkmate! King and queen did it together.
lesson-queen-mate-3-qf7 = Stalemate! Always leave the black king a move.
lesson-queen-mate-3-ke6 = Your king is still too far away. Walk towards the corner.

# 8/8/8/4k3/8/8/8/3QK3 w - - 0 1
lesson-queen-mate-4 = Now do it all yourself. Make the box smaller, bring your king, and watch out for stalemate.
lesson-queen-mate-4-task = Checkmate the black king.

## Checkmate with the rook

lesson-rook-mate = Checkmate with the rook

# 4k3/8/8/8/4K3/8/8/R7 w - - 0 1
lesson-rook-mate-1 = A rook makes a fence that a king cannot cross.
lesson-rook-mate-1-task = Move your rook so that the black king cannot leave the top row.
lesson-rook-mate-1-ra7 = He is fenced in. Next, your king walks up to help.
lesson-rook-mate-1-ra8 = That check chases him off the top row. Build the fence just below him.
lesson-rook-mate-1-ra6 = He can still step down to row 7. Build the fence one row higher.

# 4k3/8/4K3/8/8/8/8/R7 w - - 0 1
lesson-rook-mate-2 = The two kings stand face to face, so your king stops the black king from coming down.
lesson-rook-mate-2-task = Give checkmate with your rook.
lesson-rook-mate-2-ra8 = Checkmate! Wait until the kings face each other, and then give check.

# 7k/8/5K2/8/8/8/8/R7 w - - 0 1
lesson-rook-mate-3 = Give checkmate in two moves.
lesson-rook-mate-3-task = First move your king, so that the black king will have to step in front of him.
lesson-rook-mate-3-kg6 = Black has only one move.
lesson-rook-mate-3-kh7 = The kings face each other.
lesson-rook-mate-3-kh7-task = Give checkmate.
lesson-rook-mate-3-rh1 = Checkmate! The side of the board is an edge too.
lesson-rook-mate-3-ra8 = Too soon: the king slips out to H7. Move your king first.
lesson-rook-mate-3-ra8-again = Checkmate! Now you can win with just a rook.

# 8/8/8/4k3/8/8/8/R3K3 w - - 0 1
lesson-rook-mate-4 = Now do it all yourself. Fence him in, bring your king, and push him back one row at a time. Keep your rook safe.
lesson-rook-mate-4-task = Checkmate the black king.
