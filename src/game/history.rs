//! A game: a line of moves, the place reached in it, and its ending.

use shakmaty::{Move, Position as _};

use crate::rules::{AUTOMATIC_DRAW_PLIES, Outcome, Played, Position, Refusal, Termination};

/// An earlier position is found by replaying from a kept one, so a move costs few bytes.
const PLIES_PER_SNAPSHOT: usize = 64;
/// Half-moves without a capture or a pawn move after which a draw can be claimed.
const CLAIM_PLIES: u32 = 100;

/// A game of chess whose pieces have names.
///
/// ```
/// use hotseat::{Game, Termination, notation};
///
/// let mut game = Game::new();
/// for line in ["PF F3", "e5", "g2g4", "Q H4"] {
///     game.play(notation::read_move(&game, line)?)?;
/// }
/// assert_eq!(game.outcome().map(|end| end.termination()), Some(Termination::Checkmate));
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// assert_eq!(game.legal_moves().len(), 30);
/// # Ok::<(), hotseat::MoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    /// Every move, including those taken back and not yet replaced.
    line: Vec<Played>,
    /// How many moves of the line are on the board.
    ply: usize,
    /// The repetition key before each move of the line, and after the last.
    keys: Vec<u64>,
    snapshots: Vec<Position>,
    /// An ending that no move caused. It is one more step after the line's last move.
    declared: Option<Outcome>,
    declared_stands: bool,
    outcome: Option<Outcome>,
}

impl Game {
    pub(crate) fn starting_from(position: Position) -> Self {
        Self {
            line: Vec::new(),
            ply: 0,
            keys: vec![position.key()],
            snapshots: vec![position.clone()],
            declared: None,
            declared_stands: false,
            outcome: position.ending(),
            position,
        }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn start(&self) -> &Position {
        &self.snapshots[0]
    }

    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    pub(crate) fn line(&self) -> &[Played] {
        &self.line
    }

    /// The moves that are on the board.
    pub(crate) fn played(&self) -> &[Played] {
        &self.line[..self.ply]
    }

    /// The number of the turn on which move `ply` of the line is made.
    pub(crate) fn turn_at(&self, ply: usize) -> u64 {
        self.start().turn() + ply as u64
    }

    /// The ply at which `turn` begins, if the line gets that far.
    pub(crate) fn ply_of(&self, turn: u64) -> Option<usize> {
        let ply = usize::try_from(turn.checked_sub(self.start().turn())?).ok()?;
        (ply <= self.line.len()).then_some(ply)
    }

    /// The position after `ply` moves of the line.
    pub(crate) fn position_at(&self, ply: usize) -> Position {
        let mut position = self.snapshots[ply / PLIES_PER_SNAPSHOT].clone();
        for played in &self.line[ply - ply % PLIES_PER_SNAPSHOT..ply] {
            position.play(played.mv);
        }
        position
    }

    pub(crate) fn ensure_ongoing(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |outcome| Err(Refusal::GameOver(outcome)))
    }

    /// Whether playing `mv` would only repeat the next move that was taken back.
    pub(crate) fn retraces(&self, mv: Move) -> bool {
        self.line.get(self.ply).is_some_and(|next| next.mv == mv)
    }

    /// Makes a legal move. It does not ask whether the game is over, because records may go on
    /// past an automatic draw.
    pub(crate) fn push(&mut self, mv: Move) -> Played {
        let retraces = self.retraces(mv);
        let key = self.position.key_after(self.keys[self.ply], mv);
        let played = self.position.play(mv);
        if !retraces {
            self.cut_line();
            self.line.push(played);
            self.keys.push(key.unwrap_or_else(|| self.position.key()));
            if self.line.len().is_multiple_of(PLIES_PER_SNAPSHOT) {
                self.snapshots.push(self.position.clone());
            }
        }
        self.ply += 1;
        self.judge();
        played
    }

    /// Ends the game here for a reason that is not on the board.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        self.cut_line();
        (self.declared, self.declared_stands) = (Some(outcome), true);
        self.judge();
    }

    /// The steps taken so far. Each move is one, and so is a declared ending.
    pub(crate) fn step(&self) -> usize {
        self.ply + usize::from(self.declared_stands)
    }

    pub(crate) fn last_step(&self) -> usize {
        self.line.len() + usize::from(self.declared.is_some())
    }

    /// The ending that follows the line's last move, whether or not it has been taken back.
    pub(crate) fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Goes back or forward to `step`, erasing nothing.
    pub(crate) fn go_to(&mut self, step: usize) {
        self.ply = step.min(self.line.len());
        self.declared_stands = step > self.line.len() && self.declared.is_some();
        self.position = self.position_at(self.ply);
        self.judge();
    }

    /// How the whole line ends, wherever the game now stands in it.
    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let end = self.line.len();
        self.declared.or_else(|| self.ending(&self.position_at(end), end))
    }

    /// The draw that the mover could claim now.
    pub(crate) fn claim(&self) -> Option<Termination> {
        let chess = self.position.chess().filter(|_| self.outcome.is_none())?;
        if self.occurrences(&self.position, self.ply) >= 3 {
            Some(Termination::ThreefoldRepetition)
        } else {
            (chess.halfmoves() >= CLAIM_PLIES).then_some(Termination::FiftyMoves)
        }
    }

    fn cut_line(&mut self) {
        self.line.truncate(self.ply);
        self.keys.truncate(self.ply + 1);
        self.snapshots.truncate(self.ply / PLIES_PER_SNAPSHOT + 1);
        (self.declared, self.declared_stands) = (None, false);
    }

    fn judge(&mut self) {
        let declared = self.declared.filter(|_| self.declared_stands);
        self.outcome = declared.or_else(|| self.ending(&self.position, self.ply));
    }

    fn ending(&self, position: &Position, ply: usize) -> Option<Outcome> {
        position.ending().or_else(|| {
            let fivefold = self.occurrences(position, ply) >= 5;
            fivefold.then(|| Outcome::draw(Termination::FivefoldRepetition))
        })
    }

    /// How often `position`, which stands at `ply`, has occurred so far.
    fn occurrences(&self, position: &Position, ply: usize) -> usize {
        // Nothing repeats across a capture or a pawn move.
        let quiet = position.chess().map_or(0, |chess| chess.halfmoves().min(AUTOMATIC_DRAW_PLIES));
        let keys = &self.keys[ply.saturating_sub(quiet as usize)..=ply];
        keys.iter().filter(|&&key| key == self.keys[ply]).count()
    }
}
