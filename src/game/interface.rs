//! What users of the library can do with a game.

use super::game::Game;
use super::moves::{Move, MoveError};
use crate::board::Board;
use crate::rules::{Colour, Kind, Outcome, Position, Rules, Square, Termination};

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Game {
    /// A game of standard chess at its start.
    pub fn new() -> Self {
        Self::with_rules(Rules::Standard)
    }

    /// A game under `rules`, from the usual starting position.
    pub fn with_rules(rules: Rules) -> Self {
        Self::starting_from(Position::start(rules))
    }

    /// A game of Chess960 from position `number`, or `None` if that is not 0 to 959.
    pub fn chess960(number: u32) -> Option<Self> {
        Position::chess960(number).map(Self::starting_from)
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Colour {
        Colour::of(self.position().mover())
    }

    /// The name of the piece on `square`, with its side: `W-kG`.
    pub fn name_at(&self, square: Square) -> Option<String> {
        self.position().name_at(square.0).map(|name| name.to_string())
    }

    /// Every move that [`play`](Self::play) would accept. There are none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.position().legal_moves().into_iter().map(Move::of).collect()
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// The first reason that the move is not legal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.push(self.verify(mv)?);
        Ok(())
    }

    /// Takes back the last move, or an ending that no move caused. Returns `false` if there
    /// is nothing to take back.
    pub fn undo(&mut self) -> bool {
        self.tree[self.cursor().node].parent().map(|parent| self.go_to(parent)).is_some()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.cursor().outcome
    }

    /// The side and the kind of the piece on `square`.
    ///
    /// ```
    /// use hotseat::{Colour, Game, Kind};
    ///
    /// assert_eq!(Game::new().piece_at("g8".parse()?), Some((Colour::Black, Kind::Knight)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, square: Square) -> Option<(Colour, Kind)> {
        self.position()
            .board()
            .piece_at(square.0)
            .map(|piece| (Colour::of(piece.color), Kind::of(piece.role)))
    }

    /// A copy of the board, for the functions of [`board`](crate::board).
    ///
    /// ```
    /// use hotseat::{Colour, Game, board};
    ///
    /// assert_eq!(board::count_pieces(&Game::new().board(), Colour::White), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn board(&self) -> Board {
        Board(self.position().board().clone())
    }

    /// Whether the player to move is in check.
    ///
    /// ```
    /// let game = hotseat::notation::read_pgn("1. e4 f5 2. Qh5".as_bytes())?;
    /// assert!(game.is_check());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_check(&self) -> bool {
        self.position().checkers().any()
    }

    /// The moves that are on the board, from the first. A pass in a loaded game is left out.
    ///
    /// ```
    /// let mut game = hotseat::notation::read_pgn("1. e4 e5 2. Nf3".as_bytes())?;
    /// game.undo();
    /// assert_eq!(game.history(), ["e2e4".parse()?, "e7e5".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn history(&self) -> Vec<Move> {
        let path = self.tree.path(self.cursor().node);
        path.into_iter()
            .filter_map(|node| self.tree[node].played())
            .map(|played| Move::of(played.mv))
            .collect()
    }

    /// Does again what [`undo`](Self::undo) took back. Returns `false` if there is nothing to redo.
    ///
    /// ```
    /// let mut game = hotseat::Game::new();
    /// game.play("e2e4".parse()?)?;
    /// assert!(game.undo() && game.redo() && !game.redo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> bool {
        let next = self.tree.next(self.cursor().node);
        next.map(|next| self.go_to(next)).is_some()
    }

    /// The draw that can be claimed now: by threefold repetition, or by the 50-move rule.
    ///
    /// ```
    /// use hotseat::{Game, Termination};
    ///
    /// let mut game = Game::new();
    /// for mv in ["g1f3", "g8f6", "f3g1", "f6g8"].repeat(2) {
    ///     game.play(mv.parse()?)?;
    /// }
    /// assert_eq!(game.claimable_draw(), Some(Termination::ThreefoldRepetition));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claimable_draw(&self) -> Option<Termination> {
        self.cursor().claim(&self.tree)
    }

    /// Ends the game as a draw, if one can be claimed. Otherwise it returns `None`, and nothing changes.
    ///
    /// ```
    /// use hotseat::{Game, Rules, notation};
    ///
    /// assert_eq!(Game::new().claim_draw(), None);
    /// let mut game = notation::read_fen("4k3/8/8/8/8/8/8/R3K3 w - - 100 80", Rules::Standard)?;
    /// assert_eq!(game.claim_draw().map(|outcome| outcome.to_string()).as_deref(), Some("1/2-1/2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claim_draw(&mut self) -> Option<Outcome> {
        let outcome = Outcome::draw(self.claimable_draw()?);
        self.declare(outcome);
        Some(outcome)
    }

    /// Gives up the game for `colour`. That is a draw if the opponent can no longer mate. It
    /// returns `None`, and nothing changes, if the game is over already.
    ///
    /// ```
    /// use hotseat::{Colour, Game};
    ///
    /// let mut game = Game::new();
    /// assert_eq!(game.resign(Colour::Black).and_then(|outcome| outcome.winner()), Some(Colour::White));
    /// assert_eq!(game.resign(Colour::White), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, colour: Colour) -> Option<Outcome> {
        self.ensure_ongoing().ok()?;
        let outcome = self.position().forfeit(colour.inner(), Termination::Resignation);
        self.declare(outcome);
        Some(outcome)
    }

    /// The value of a PGN tag that the game was read with.
    ///
    /// ```
    /// let game = hotseat::notation::read_pgn(r#"[White "Ann"] 1. e4 *"#.as_bytes())?;
    /// assert_eq!((game.tag("White"), game.tag("WhiteElo")), (Some("Ann"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// The names and values of those tags, in the order of PGN's export form. A game that was read
    /// has the seven of the roster, with `?` for what is not known.
    ///
    /// ```
    /// let game = hotseat::notation::read_pgn(r#"[ECO "B00"] 1. e4 *"#.as_bytes())?;
    /// assert_eq!(game.tags().last(), Some(("ECO", "B00")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }
}
