//! The list of moves: the main line in numbered pairs, with each variation under its move.

use crate::game::{NodeId, Tree};
use crate::notation::san;
use crate::repl::Scene;
use crate::rules::Outcome;
use crate::view::messages::study;
use crate::view::messages::voice::Voice;

/// So that a step takes no longer in a game of any length, a line is listed for this many
/// half-moves on either side of the one in sight, and the list has this many in all.
const REACH: usize = 300;
const MOST_MOVES: usize = 3000;
const DEEPEST_VARIATION: usize = 20;

pub(crate) enum Row {
    /// A variation can come between White's move and Black's, which then have a row each.
    Pair {
        number: u64,
        moves: [Option<ListedMove>; 2],
    },
    Variation {
        depth: usize,
        moves: Vec<ListedMove>,
    },
    Result(&'static str),
}

pub(crate) struct ListedMove {
    pub(crate) node: NodeId,
    pub(crate) text: String,
    /// It is marked `?` or `??`.
    pub(crate) is_mistake: bool,
}

struct Lister<'a> {
    tree: &'a Tree,
    voice: Voice,
    rows: Vec<Row>,
    moves_left: usize,
}

pub(super) fn rows(scene: Scene<'_>) -> Vec<Row> {
    let tree = scene.tree;
    let voice = Voice::of(scene.display);
    let mut lister = Lister { tree, voice, rows: Vec::new(), moves_left: MOST_MOVES };
    let centre = tree.branch_point(scene.cursor.node).unwrap_or(scene.cursor.node);
    let start = tree.ancestry(centre).take(REACH).last().unwrap_or(centre);
    lister.list(tree.line_from(start).skip(1), 0);
    let outcome = scene.record.game().final_outcome();
    lister.rows.extend(outcome.map(|outcome| Row::Result(Outcome::score(Some(outcome)))));
    lister.rows
}

impl Lister<'_> {
    fn list(&mut self, line: impl Iterator<Item = NodeId>, depth: usize) {
        let tree = self.tree;
        let mut last = None;
        for node in line.filter(|&node| tree[node].is_ply()).take(2 * REACH) {
            if self.moves_left == 0 {
                return;
            }
            self.moves_left -= 1;
            self.add(node, depth, last.is_none());
            // The alternatives to a variation's first move are listed by the line above it.
            if let Some(parent) = tree[node].parent().filter(|_| depth == 0 || last.is_some()) {
                self.branch(parent, Some(node), depth);
            }
            last = Some(node);
        }
        // Moves can be tried past the end of the game.
        if depth == 0 && last.is_none_or(|last| last == tree.last_ply()) {
            self.branch(tree.last_ply(), None, depth);
        }
    }

    /// Lists the lines that leave `parent` by any move but `listed`.
    fn branch(&mut self, parent: NodeId, listed: Option<NodeId>, depth: usize) {
        let tree = self.tree;
        let others = tree.continuations(parent).filter(|&other| Some(other) != listed);
        for other in others.filter(|_| depth < DEEPEST_VARIATION) {
            self.list(tree.line_from(other), depth + 1);
        }
    }

    fn add(&mut self, node: NodeId, depth: usize, starts_line: bool) {
        let notes = self.tree[node].notes();
        let turn = self.tree.turn_at(node) - 1;
        let is_white = turn % 2 == 1;
        let text = self.voice.ply(self.tree, node) + &study::glyphs(self.voice, notes);
        let mut mv = ListedMove { node, text, is_mistake: matches!(notes.mark(), Some(2 | 4)) };
        let number = |mv: &mut ListedMove| mv.text = format!("{} {}", san::number(turn), mv.text);
        match self.rows.last_mut() {
            Some(Row::Pair { moves, .. }) if depth == 0 && !is_white => moves[1] = Some(mv),
            _ if depth == 0 => {
                let moves = if is_white { [Some(mv), None] } else { [None, Some(mv)] };
                self.rows.push(Row::Pair { number: turn.div_ceil(2), moves });
            }
            Some(Row::Variation { depth: open, moves }) if *open == depth && !starts_line => {
                if is_white {
                    number(&mut mv);
                }
                moves.push(mv);
            }
            _ => {
                number(&mut mv);
                self.rows.push(Row::Variation { depth, moves: vec![mv] });
            }
        }
    }
}
