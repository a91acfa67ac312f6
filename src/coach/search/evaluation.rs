//! What a quiet position is worth, in centipawns.
//!
//! Each term has a middlegame and an endgame value, blended by the material that is left.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Role, Square, attacks};

use super::weights::{self, Pair};

/// Keeps a board full of queens from looking like a mate.
const LARGEST_LEAD: i32 = 20_000;
const PIECES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// For the player to move.
pub(super) fn evaluate(position: &Chess) -> i32 {
    let board = position.board();
    let us = Side::new(position, position.turn());
    let them = Side::new(position, !position.turn());
    let total = us.worth(&them) + them.worth(&us) * -1 + weights::TEMPO;
    let lead = total.blend(phase(board, Bitboard::FULL)) + us.hunt(&them) - them.hunt(&us);
    let leader = if lead > 0 { us.colour } else { them.colour };
    // Fading towards the 50-move draw makes the leader push on.
    let fade = 200 - position.halfmoves().min(100) as i32;
    (lead * fade / 200 * scale_factor(board, leader) / 16).clamp(-LARGEST_LEAD, LARGEST_LEAD)
}

fn phase(board: &Board, squares: Bitboard) -> i32 {
    let minors = board.knights() | board.bishops();
    count(minors & squares)
        + 2 * count(board.rooks() & squares)
        + 4 * count(board.queens() & squares)
}

/// The sixteenths of a lead that count, since some endings are hard to win.
fn scale_factor(board: &Board, leader: Color) -> i32 {
    let ours = board.by_color(leader);
    if (ours & board.pawns()).is_empty() {
        let only_knights = (ours & !board.kings()).is_subset(board.knights()) && ours.count() <= 3;
        let is_slight = phase(board, ours) - phase(board, !ours) <= 1;
        return if only_knights || is_slight { 2 } else { 16 };
    }
    let is_one = |squares: Bitboard| count(board.bishops() & squares) == 1;
    let are_opposite = is_one(ours) && is_one(!ours) && is_one(Bitboard::DARK_SQUARES);
    if are_opposite && phase(board, Bitboard::FULL) == 2 { 8 } else { 16 }
}

fn count(squares: Bitboard) -> i32 {
    squares.count() as i32
}

/// From 0 at the edge to 3 in the centre, for a file or a rank.
fn inward(line: impl Into<usize>) -> usize {
    let line = line.into();
    line.min(7 - line)
}

/// The squares to the left and right of these.
fn beside(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::from(File::A)).shift(-1) | (squares & !Bitboard::from(File::H)).shift(1)
}

/// The squares one rank further on, as `colour` sees it.
fn forward(colour: Color, squares: Bitboard) -> Bitboard {
    squares.shift(colour.fold_wb(8, -8))
}

/// One player's pieces, and the squares that they attack.
struct Side<'a> {
    board: &'a Board,
    colour: Color,
    own: Bitboard,
    pawns: Bitboard,
    king: Square,
    pawn_attacks: Bitboard,
    /// In the order of [`PIECES`].
    piece_attacks: [Bitboard; 4],
    attacks: Bitboard,
    double_attacks: Bitboard,
    /// The worth of the pieces and of their mobility, which is found along with their attacks.
    activity: Pair,
    /// The danger that those attacks are to the other king.
    pressure: Pair,
}

impl<'a> Side<'a> {
    fn new(position: &'a Chess, colour: Color) -> Self {
        let board = position.board();
        let own = board.by_color(colour);
        let pawns = own & board.pawns();
        let king = board.king_of(colour).unwrap_or(Square::E4);
        let pawn_attacks = beside(forward(colour, pawns));
        let mut side = Self {
            board,
            colour,
            own,
            pawns,
            king,
            pawn_attacks,
            piece_attacks: [Bitboard::EMPTY; 4],
            attacks: pawn_attacks | attacks::king_attacks(king),
            double_attacks: pawn_attacks & attacks::king_attacks(king),
            activity: weights::CASTLING_RIGHT * count(position.castles().castling_rights() & own),
            pressure: weights::DANGER_BASE,
        };
        side.add_pieces();
        side
    }

    fn add_pieces(&mut self) {
        let board = self.board;
        let guarded = beside(forward(!self.colour, board.pawns() & !self.own));
        let open = !(guarded | self.pawns | self.king);
        let king_ring = board.king_of(!self.colour).map_or(Bitboard::EMPTY, attacks::king_attacks);
        for (kind, role) in PIECES.into_iter().enumerate() {
            // A piece behind its own queen, or a rook behind a rook, adds its weight to hers.
            let battery =
                if role == Role::Rook { board.rooks_and_queens() } else { board.queens() };
            let blockers = board.occupied() & !(battery & self.own);
            for square in self.own & board.by_role(role) {
                let reach = attacks::attacks(square, role.of(self.colour), blockers);
                self.piece_attacks[kind] |= reach;
                self.double_attacks |= self.attacks & reach;
                self.attacks |= reach;
                let mobility = count(reach & open);
                self.activity += self.placement(role, square)
                    + self.post(role, square)
                    + weights::MOBILITY[kind] * mobility
                    + weights::CRAMPED[kind] * (4 - mobility).max(0)
                    + weights::FROM_KING[kind] * self.king.distance(square) as i32;
                if (reach & king_ring).any() {
                    self.pressure += weights::DANGER_ATTACKER[kind]
                        + weights::DANGER_ATTACK * count(reach & king_ring);
                }
            }
        }
    }

    fn worth(&self, them: &Self) -> Pair {
        let pinned = count(self.pinned(them));
        let danger = them.pressure + self.danger(them) + weights::DANGER_PIN * pinned;
        let mut worth = self.activity
            + self.placement(Role::King, self.king)
            + self.shelter(them)
            + self.threats(them)
            + weights::PINNED * pinned
            + weights::BISHOP_PAIR * (self.own & self.board.bishops()).more_than_one().into()
            + danger.squared() * -1;
        for square in self.pawns {
            worth += self.placement(Role::Pawn, square) + self.pawn(square, them);
        }
        worth
    }

    /// From 0 on this side's back rank to 7 on the other's.
    fn advance(&self, square: Square) -> usize {
        self.colour.relative_rank(square.rank()).into()
    }

    /// The ranks in front of `square`.
    fn ahead(&self, square: Square) -> Bitboard {
        let passed = 8 * (self.advance(square) as u32 + 1);
        let ahead = self.colour.fold_wb(u64::MAX.checked_shl(passed), u64::MAX.checked_shr(passed));
        Bitboard(ahead.unwrap_or(0))
    }

    fn placement(&self, role: Role, square: Square) -> Pair {
        let kind = role as usize - 1;
        weights::MATERIAL[kind]
            + weights::RANKS[kind][self.advance(square)]
            + weights::FILES[kind][inward(square.file())]
    }

    /// How well a piece stands in relation to the pawns.
    fn post(&self, role: Role, square: Square) -> Pair {
        let file = Bitboard::from(square.file());
        match role {
            Role::Knight if self.advance(square) >= 3 && self.pawn_attacks.contains(square) => {
                let challengers =
                    self.board.pawns() & !self.own & beside(file) & self.ahead(square);
                weights::KNIGHT_OUTPOST * challengers.is_empty().into()
            }
            Role::Bishop => {
                let shade =
                    if square.is_dark() { Bitboard::DARK_SQUARES } else { Bitboard::LIGHT_SQUARES };
                weights::BISHOP_PAWN * count(self.pawns & shade)
            }
            Role::Rook if (self.pawns & file).is_empty() => {
                weights::HALF_OPEN_FILE
                    + weights::OPEN_FILE * (self.board.pawns() & file).is_empty().into()
            }
            _ => Pair::default(),
        }
    }

    fn pawn(&self, square: Square, them: &Self) -> Pair {
        let file = Bitboard::from(square.file());
        let ahead = self.ahead(square);
        let path = ahead & file;
        let neighbours = self.pawns & beside(file);
        let steps = self.advance(square) as i32 - 1;
        let is_weak = (neighbours & !ahead).is_empty() && (them.pawns & path).is_empty();
        let worth = weights::ISOLATED * neighbours.is_empty().into()
            + weights::SUPPORTED * self.pawn_attacks.contains(square).into()
            + weights::PHALANX * (steps * i32::from((neighbours & square.rank()).any()))
            + weights::WEAK_PAWN * is_weak.into();
        if (self.pawns & path).any() {
            return worth + weights::DOUBLED;
        }
        if (them.pawns & (path | beside(path))).any() {
            return worth;
        }
        let next = forward(self.colour, square.into()).first().unwrap_or(square);
        let is_unblocked = !self.board.occupied().contains(next);
        let is_safe = (path & (them.own | them.attacks)).is_empty();
        worth
            + weights::PASSED[steps as usize]
            + weights::PASSED_UNBLOCKED * (steps * steps * i32::from(is_unblocked))
            + weights::PASSED_SAFE_PATH * (steps * steps * i32::from(is_safe))
            + weights::PASSED_OWN_KING * (steps * self.king.distance(next) as i32)
            + weights::PASSED_THEIR_KING * (steps * them.king.distance(next) as i32)
    }

    fn threats(&self, them: &Self) -> Pair {
        let board = self.board;
        let [knights, bishops, rooks, _] = self.piece_attacks;
        let pieces = them.own & !them.pawns & !board.kings();
        let hanging = self.attacks
            & (!them.attacks | (self.double_attacks & !them.double_attacks & !them.pawn_attacks));
        let safe = !them.pawn_attacks & (self.attacks | !them.attacks);
        let pushes = forward(self.colour, self.pawns) & !board.occupied() & safe;
        let their_half = Bitboard(self.colour.fold_wb(u64::MAX << 32, u64::MAX >> 32));
        weights::THREATS[0] * count(self.pawn_attacks & pieces)
            + weights::THREATS[1] * count((knights | bishops) & pieces & board.rooks_and_queens())
            + weights::THREATS[2] * count(rooks & pieces & board.queens())
            + weights::PAWN_PUSH_THREAT * count(beside(forward(self.colour, pushes)) & pieces)
            + weights::HANGING_PAWN * count(hanging & them.pawns)
            + weights::HANGING_PIECE * count(hanging & pieces)
            + weights::SPACE * count(self.attacks & their_half & !them.pawn_attacks)
    }

    /// The pieces that are pinned to this side's king.
    fn pinned(&self, them: &Self) -> Bitboard {
        let board = self.board;
        let straight = attacks::rook_attacks(self.king, them.own) & board.rooks_and_queens();
        let diagonal =
            attacks::bishop_attacks(self.king, them.own) & (board.bishops() | board.queens());
        let shields = ((straight | diagonal) & them.own)
            .into_iter()
            .map(|pinner| attacks::between(self.king, pinner) & self.own);
        shields.filter_map(Bitboard::single_square).collect()
    }

    /// The three files by the king, from its rank on.
    fn king_files(&self) -> [Bitboard; 3] {
        let middle = u32::from(self.king.file()).clamp(1, 6);
        let front = self.ahead(self.king) | self.king.rank();
        [middle - 1, middle, middle + 1].map(|file| front & File::new(file))
    }

    fn shelter(&self, them: &Self) -> Pair {
        let gap = |pawns: Bitboard| {
            let nearest = self.colour.fold_wb(pawns.first(), pawns.last());
            nearest.map_or(4, |pawn| pawn.rank().distance(self.king.rank()).min(4) as usize)
        };
        self.king_files().into_iter().fold(Pair::default(), |sum, file| {
            sum + weights::SHELTER[gap(self.pawns & file)] + weights::STORM[gap(them.pawns & file)]
        })
    }

    /// The danger to this side's king from checks, weak squares and open files.
    fn danger(&self, them: &Self) -> Pair {
        let board = self.board;
        let ring = attacks::king_attacks(self.king);
        let [knights, bishops, rooks, _] = self.piece_attacks;
        let held = self.double_attacks | self.pawn_attacks | knights | bishops | rooks;
        let weak = them.attacks & !held;
        let safe = !self.attacks | (weak & them.double_attacks);
        let open_files =
            self.king_files().into_iter().filter(|&file| (self.pawns & file).is_empty());
        let mut danger = weights::DANGER_WEAK_SQUARE * count(ring & weak)
            + weights::DANGER_NO_QUEEN * (them.own & board.queens()).is_empty().into()
            + weights::DANGER_OPEN_FILE * open_files.count() as i32
            + weights::DANGER_DEFENCE * count(ring & (knights | bishops))
            + weights::DANGER_FLIGHT * count(ring & !self.own & !them.attacks);
        let straight = attacks::rook_attacks(self.king, board.occupied());
        let diagonal = attacks::bishop_attacks(self.king, board.occupied());
        let checking_squares =
            [attacks::knight_attacks(self.king), diagonal, straight, diagonal | straight];
        for (kind, squares) in checking_squares.into_iter().enumerate() {
            let checks = squares & them.piece_attacks[kind] & !them.own;
            danger += weights::DANGER_SAFE_CHECK[kind] * (checks & safe).any().into()
                + weights::DANGER_UNSAFE_CHECK * count(checks & !safe);
        }
        danger
    }

    /// A bare king is mated at the edge, with the other king close by.
    fn hunt(&self, them: &Self) -> i32 {
        if them.own.more_than_one() {
            return 0;
        }
        let (ours, theirs) = (self.king, them.king);
        let gap = ours.file().distance(theirs.file()) + ours.rank().distance(theirs.rank());
        let centrality = inward(theirs.file()) + inward(theirs.rank());
        18 * (6 - centrality as i32) + 13 * (14 - gap as i32)
    }
}
