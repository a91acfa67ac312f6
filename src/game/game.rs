//! A game: its tree of moves, its tags, and the place reached in it.

use super::editing::Replacement;
use super::moves::{Move, MoveError};
use super::tags::Tags;
use super::{NodeId, Tree};
use crate::rules::{Intent, Kind, Mover, Outcome, Played, Position, Refusal, Termination};

/// A place in a tree, with the position that stands there.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub(crate) node: NodeId,
    pub(crate) position: Position,
    /// How the line has ended, if it has by here.
    pub(crate) outcome: Option<Outcome>,
}

impl Cursor {
    pub(crate) fn at(tree: &Tree, node: NodeId) -> Self {
        let mut cursor = Self { node, position: tree.position_at(node), outcome: None };
        cursor.arrive(tree, node);
        cursor
    }

    /// Moves to `node`, where `self.position` must be already.
    pub(crate) fn arrive(&mut self, tree: &Tree, node: NodeId) {
        self.node = node;
        self.outcome = tree[node]
            .declared()
            .or_else(|| self.position.ending_after(tree.occurrences(node, &self.position)));
    }

    /// The draw that the mover could claim now.
    pub(crate) fn claim(&self, tree: &Tree) -> Option<Termination> {
        self.position
            .claim_after(tree.occurrences(self.node, &self.position))
            .filter(|_| self.outcome.is_none())
    }

    pub(crate) fn ensure_ongoing(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |outcome| Err(Refusal::GameOver(outcome)))
    }

    /// The half-move that led here, or the root.
    pub(crate) fn last_ply(&self, tree: &Tree) -> NodeId {
        tree.plies_back(self.node).next().unwrap_or(NodeId::ROOT)
    }
}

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
    /// Lines and notes may be added at will. The main line only changes through the methods here.
    pub(crate) tree: Tree,
    pub(crate) tags: Tags,
    /// Always on the main line.
    cursor: Cursor,
}

impl Game {
    pub(crate) fn starting_from(position: Position) -> Self {
        Self::from_tree(Tree::new(position), Tags::default())
    }

    /// The game at the end of the tree's main line.
    pub(crate) fn from_tree(tree: Tree, tags: Tags) -> Self {
        Self { cursor: Cursor::at(&tree, tree.end()), tree, tags }
    }

    pub(crate) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub(crate) fn position(&self) -> &Position {
        &self.cursor.position
    }

    pub(crate) fn start(&self) -> &Position {
        self.tree.start()
    }

    /// How many half-moves are on the board.
    pub(crate) fn ply(&self) -> usize {
        self.tree[self.cursor.node].ply()
    }

    pub(crate) fn ensure_ongoing(&self) -> Result<(), Refusal> {
        self.cursor.ensure_ongoing()
    }

    /// The last node of the main line, wherever the game now stands in it.
    pub(crate) fn end(&self) -> NodeId {
        self.tree.end()
    }

    /// How the whole main line ends.
    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        match self.end() {
            end if end == self.cursor.node => self.cursor.outcome,
            end => Cursor::at(&self.tree, end).outcome,
        }
    }

    pub(crate) fn verify(&self, mv: Move) -> Result<shakmaty::Move, MoveError> {
        let intent = Intent::Go {
            mover: Mover::On(mv.from().0),
            to: mv.to().0,
            promotion: mv.promotion().map(Kind::inner),
        };
        self.ensure_ongoing().and_then(|()| self.position().resolve(intent)).map_err(MoveError)
    }

    /// Makes a legal move, following it if it is in the tree already.
    pub(crate) fn push(&mut self, mv: shakmaty::Move) -> Played {
        let next = self.tree.next(self.cursor.node);
        let node = self.tree.play_main(self.cursor.node, &mut self.cursor.position, mv);
        if next != Some(node) {
            self.tags.forget_ending();
        }
        self.cursor.arrive(&self.tree, node);
        self.tree[node].played().expect("the node was reached by a move")
    }

    /// Ends the game here for a reason that is not on the board.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        self.tags.forget_ending();
        self.declare_as_recorded(outcome);
    }

    /// As [`declare`](Self::declare), but keeps the tags, which describe this ending.
    pub(crate) fn declare_as_recorded(&mut self, outcome: Outcome) {
        let last_ply = self.cursor.last_ply(&self.tree);
        let node = self.tree.declare(last_ply, &self.cursor.position, outcome);
        self.cursor.arrive(&self.tree, node);
    }

    /// Goes back or forward to a node of the main line, erasing nothing.
    pub(crate) fn go_to(&mut self, node: NodeId) {
        self.cursor = Cursor::at(&self.tree, node);
    }

    /// Makes the variation through `node` the main line, and goes to its end. Returns the node that
    /// now has the position of `node`.
    pub(super) fn promote(&mut self, node: NodeId) -> NodeId {
        let promoted = self.tree.promote(node);
        self.follow_new_main_line();
        promoted
    }

    /// Puts `mv` in place of the main line's half-move `node`, and goes to the new end.
    pub(super) fn replace(&mut self, node: NodeId, mv: shakmaty::Move) -> Replacement {
        let replacement = self.tree.replace(node, mv);
        self.follow_new_main_line();
        replacement
    }

    fn follow_new_main_line(&mut self) {
        self.tags.forget_ending();
        self.go_to(self.tree.end());
    }
}
