notation-rank-count = il faut 8 rangées, et l'échiquier en a { $ranks } ; un FEN commence comme 4k3/8/8/8/8/8/4P3/4K3
notation-rank-length = il faut 8 cases, et la rangée { $rank } en a { $squares }
notation-piece-letter = { $text } n'est pas une lettre de pièce ; ce sont K, Q, R, B, N et P, en minuscules pour les Noirs
notation-side = le trait est noté { $text }, au lieu de w ou b
notation-field = { $text } n'est ni un droit de roque (KQkq ou -) ni une case de prise en passant (e3 ou -)

notation-no-side = Le FEN ne dit pas qui a le trait : c'est donc aux Blancs de jouer.
notation-no-castling = Le FEN ne donne aucun droit de roque : aucun camp ne peut donc roquer.
notation-dropped-castling = Ces droits de roque, impossibles dans cette partie, sont ignorés : { $rights }.
notation-dropped-en-passant = La case de prise en passant est ignorée : cette prise n'existe pas avec ces règles.
notation-ignored = La fin du FEN est ignorée : { $text }

notation-ambiguous-date = La date { $text } est ambiguë : chacun des deux nombres peut être le mois. Tape l'année, le mois et le jour : 2026-03-09.
notation-invalid-date = { $text } n'est pas une date. Tape l'année, le mois et le jour : 2026-03-09.

notation-odds-refused = { $reason }
    Exemples : handicap noirs Q RA, handicap blancs dame, handicap arrêt.
notation-odds-incomplete = Un handicap nomme un camp, puis les pièces dont il se passe.
notation-odds-no-such-piece = { CAPITAL($side) } n'ont pas de pièce « { $text } » à donner.
notation-odds-king = On ne peut pas donner son roi en handicap.
notation-odds-setup = Aucune partie ne peut commencer sans ces pièces : { $error }.
notation-odds-no-game = Sans ces pièces, la partie serait finie avant d'avoir commencé.
