//! A position whose pieces have names.

use shakmaty::zobrist::Zobrist64;
use shakmaty::{
    Bitboard, Board, Chess, Color, EnPassantMode, Move, Position as _, Role, Setup, Square,
};

use super::castling_rights::LostRights;
use super::movement::{destination, landing, origin};
use super::naming::Names;
use super::{
    Name, NamedMove, Outcome, Reach, Rules, Termination, dead_position, fast_legality, movement,
};

/// Half-moves without a capture or a pawn move that end the game.
pub(crate) const AUTOMATIC_DRAW_PLIES: u32 = 150;
/// Half-moves without a capture or a pawn move after which a draw can be claimed.
pub(crate) const CLAIMABLE_DRAW_PLIES: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum State {
    Fide(Chess),
    /// King-capture play reaches positions that `Chess` rejects.
    Simple(Setup),
}

/// Holds all that a refusal needs to know of the past, so a game can be checked without a history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    rules: Rules,
    state: State,
    names: Names,
    captures: Vec<Capture>,
    pub(super) lost_rights: LostRights,
    /// Pawns whose last move was a double step.
    pub(super) double_stepped: Bitboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capture {
    pub(crate) victim: Name,
    pub(crate) by: Name,
    pub(crate) turn: u64,
}

/// A move that was made, with the names of its pieces as it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) mv: Move,
    pub(crate) piece: Name,
    pub(crate) captured: Option<Name>,
    pub(crate) castled_rook: Option<Name>,
}

impl Played {
    pub(crate) fn named(self) -> NamedMove {
        NamedMove { piece: self.piece, mv: self.mv }
    }

    pub(crate) fn from(self) -> Square {
        origin(self.mv)
    }

    pub(crate) fn new_name(self) -> Name {
        self.mv.promotion().map_or(self.piece, |role| self.piece.promoted(role))
    }
}

impl Position {
    pub(super) fn from_parts(rules: Rules, state: State, names: Names) -> Self {
        let (lost_rights, double_stepped) = Default::default();
        Self { rules, state, names, captures: Vec::new(), lost_rights, double_stepped }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// `None` under king-capture rules.
    pub(crate) fn chess(&self) -> Option<&Chess> {
        match &self.state {
            State::Fide(chess) => Some(chess),
            State::Simple(_) => None,
        }
    }

    pub(crate) fn to_setup(&self) -> Setup {
        match &self.state {
            State::Fide(chess) => chess.to_setup(EnPassantMode::Legal),
            State::Simple(setup) => setup.clone(),
        }
    }

    pub(crate) fn board(&self) -> &Board {
        match &self.state {
            State::Fide(chess) => chess.board(),
            State::Simple(setup) => &setup.board,
        }
    }

    pub(crate) fn mover(&self) -> Color {
        match &self.state {
            State::Fide(chess) => chess.turn(),
            State::Simple(setup) => setup.turn,
        }
    }

    /// The number that a score sheet gives the next move.
    pub(crate) fn move_number(&self) -> u32 {
        match &self.state {
            State::Fide(chess) => chess.fullmoves().get(),
            State::Simple(setup) => setup.fullmoves.get(),
        }
    }

    /// Every move is a turn, so White's move `n` is turn `2n - 1`.
    pub(crate) fn turn(&self) -> u64 {
        2 * u64::from(self.move_number()) - self.mover().fold_wb(1, 0)
    }

    pub(crate) fn name_at(&self, square: Square) -> Option<Name> {
        self.names[square as usize]
    }

    /// The pieces on `squares`.
    pub(crate) fn pieces(&self, squares: Bitboard) -> impl Iterator<Item = (Square, Name)> {
        squares.into_iter().filter_map(|square| Some((square, self.name_at(square)?)))
    }

    /// The pieces on `squares`, in the order that lists show them.
    pub(crate) fn roll_call(&self, squares: Bitboard) -> Vec<(Square, Name)> {
        let mut pieces: Vec<_> = self.pieces(squares).collect();
        pieces.sort_by_key(|(_, name)| (name.colour.is_black(), name.precedence()));
        pieces
    }

    pub(crate) fn names_on(&self, squares: Bitboard) -> Vec<Name> {
        self.roll_call(squares).into_iter().map(|(_, name)| name).collect()
    }

    pub(crate) fn own_pieces(&self) -> Bitboard {
        self.board().by_color(self.mover())
    }

    pub(crate) fn captures(&self) -> &[Capture] {
        &self.captures
    }

    pub(crate) fn checkers(&self) -> Bitboard {
        self.chess().map_or(Bitboard::EMPTY, fast_legality::checkers)
    }

    /// The pieces of one side that bear on a square, pinned or not.
    pub(crate) fn attackers(&self, square: Square, colour: Color) -> Vec<Name> {
        self.names_on(self.board().attacks_to(square, colour, self.board().occupied()))
    }

    /// White's lead in material, counting a pawn as one.
    pub(crate) fn material_balance(&self) -> i32 {
        let pieces = self.board().iter().map(|(_, piece)| piece).filter(|it| it.role != Role::King);
        pieces.map(|piece| points(piece.role) * piece.color.fold_wb(1, -1)).sum()
    }

    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        match &self.state {
            State::Fide(chess) => chess.legal_moves().to_vec(),
            State::Simple(setup) => {
                let pieces = self.own_pieces().into_iter();
                pieces.flat_map(|from| movement::steps(&setup.board, from)).collect()
            }
        }
    }

    pub(crate) fn named(&self, mv: Move) -> NamedMove {
        let piece = self.name_at(origin(mv)).expect("a legal move starts from a named piece");
        NamedMove { piece, mv }
    }

    /// The legal destinations of each piece on `squares`.
    pub(crate) fn reaches(&self, squares: Bitboard) -> Vec<Reach> {
        let moves = self.legal_moves();
        let reach = |(from, piece): (Square, Name)| {
            let own = moves.iter().filter(|&&mv| origin(mv) == from);
            Reach { piece, squares: own.map(|&mv| destination(mv)).collect() }
        };
        self.roll_call(squares).into_iter().map(reach).collect()
    }

    /// The legal destinations of every piece that has some.
    pub(crate) fn options(&self) -> Vec<Reach> {
        let mut reaches = self.reaches(self.own_pieces());
        reaches.retain(|reach| reach.squares.any());
        reaches
    }

    /// Makes a move that is known to be legal.
    #[inline]
    pub(crate) fn play(&mut self, mv: Move) -> Played {
        let (piece, from, to) = (self.named(mv).piece, origin(mv), mv.to());
        let struck =
            if mv.is_en_passant() { Square::from_coords(to.file(), from.rank()) } else { to };
        let other = self.names[struck as usize].take();
        let moved = self.names[from as usize].take();
        let mut played = Played { mv, piece, captured: None, castled_rook: None };
        if let Some(side) = mv.castling_side() {
            played.castled_rook = other;
            self.names[side.rook_to(piece.colour) as usize] = other;
        } else if let Some(victim) = other {
            played.captured = other;
            self.captures.push(Capture { victim, by: piece, turn: self.turn() });
        }
        // Copying the name whole is measurably faster than putting it together again.
        self.names[landing(mv) as usize] =
            if mv.is_promotion() { Some(played.new_name()) } else { moved };
        self.double_stepped = self.double_stepped.without(from).without(struck);
        self.double_stepped.set(to, mv.role() == Role::Pawn && from.distance(to) == 2);
        match &mut self.state {
            State::Fide(chess) => {
                self.lost_rights.note(chess, mv);
                chess.play_unchecked(mv);
            }
            State::Simple(setup) => play_simple(setup, mv),
        }
        played
    }

    /// Hands the move to the other side, as annotators do to show a threat. A player in check
    /// cannot pass.
    pub(crate) fn passed(&self) -> Option<Self> {
        let mut setup = self.to_setup();
        setup.ep_square = None;
        setup.halfmoves = setup.halfmoves.saturating_add(1);
        setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.fold_wb(0, 1));
        setup.turn = !setup.turn;
        let state = match self.state {
            State::Fide(_) => State::Fide(setup.position(self.rules.castling_mode()).ok()?),
            State::Simple(_) => State::Simple(setup),
        };
        Some(Self { state, ..self.clone() })
    }

    /// Equal for positions that count as repeated.
    pub(crate) fn key(&self) -> u64 {
        self.chess().map_or(0, |chess| chess.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0)
    }

    /// The ending that this position shows by itself, which leaves out repetition.
    pub(crate) fn ending(&self) -> Option<Outcome> {
        let Some(chess) = self.chess() else {
            let king_gone = self.board().king_of(self.mover()).is_none();
            return king_gone.then(|| Outcome::win(!self.mover(), Termination::KingCaptured));
        };
        let stuck = !fast_legality::has_obvious_move(chess) && chess.legal_moves().is_empty();
        if stuck && chess.is_check() {
            Some(Outcome::win(!chess.turn(), Termination::Checkmate))
        } else if chess.is_insufficient_material() {
            Some(Outcome::draw(Termination::InsufficientMaterial))
        } else if stuck {
            Some(Outcome::draw(Termination::Stalemate))
        } else {
            let expired = chess.halfmoves() >= AUTOMATIC_DRAW_PLIES;
            expired.then(|| Outcome::draw(Termination::SeventyFiveMoves))
        }
    }

    /// Half-moves since the last capture or pawn move, where the rules count them.
    pub(crate) fn quiet_plies(&self) -> u32 {
        self.chess().map_or(0, Chess::halfmoves)
    }

    /// The ending of a game in which this position has stood so many times. This is the one judge
    /// of play, loading and checking alike.
    pub(crate) fn ending_after(&self, occurrences: usize) -> Option<Outcome> {
        self.ending()
            .or_else(|| (occurrences >= 5).then(|| Outcome::draw(Termination::FivefoldRepetition)))
    }

    /// The draw that can be claimed when this position has stood so many times.
    pub(crate) fn claim_after(&self, occurrences: usize) -> Option<Termination> {
        if occurrences >= 3 {
            Some(Termination::ThreefoldRepetition)
        } else {
            (self.quiet_plies() >= CLAIMABLE_DRAW_PLIES).then_some(Termination::FiftyMoves)
        }
    }

    /// The result if `loser` resigns or runs out of time: a loss, unless the opponent cannot mate.
    pub(crate) fn forfeit(&self, loser: Color, termination: Termination) -> Outcome {
        let harmless = self.cannot_mate(!loser);
        Outcome { winner: (!harmless).then_some(!loser), termination }
    }

    /// Whether neither side can mate any more, as far as a short search can prove.
    pub(crate) fn is_dead(&self) -> bool {
        Color::ALL.into_iter().all(|side| self.cannot_mate(side))
    }

    fn cannot_mate(&self, side: Color) -> bool {
        self.chess().is_some_and(|chess| dead_position::cannot_mate(chess, side))
    }

    pub(crate) fn on_flag_fall(&self) -> Outcome {
        self.forfeit(self.mover(), Termination::Timeout)
    }
}

/// A piece's value in pawns. A knight and a bishop are equal, and the king outweighs all others.
pub(crate) fn points(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

fn play_simple(setup: &mut Setup, mv: Move) {
    movement::slide(&mut setup.board, origin(mv), mv.to());
    setup.halfmoves = if mv.is_zeroing() { 0 } else { setup.halfmoves.saturating_add(1) };
    setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.fold_wb(0, 1));
    setup.turn = !setup.turn;
}
