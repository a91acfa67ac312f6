//! A review's findings, as notes and variations of the game.

use shakmaty::Move;

use super::{NodeId, Notes, Tree};

/// Marks a review's comments, so that the next review can replace them.
pub(crate) const REVIEW_SIGNATURE: &str = "(hotseat review)";

/// Marks its scores. Programs hide a command that they do not know.
const SCORE_SIGNATURE: &str = "[%by hotseat]";

/// The glyphs for `?`, `??` and `?!`.
const CRITICAL_MARKS: [u16; 3] = [2, 4, 6];

/// What a review has to say against one move.
pub(crate) struct Criticism {
    pub(crate) mark: u16,
    pub(crate) comment: String,
    pub(crate) better: Move,
}

impl Tree {
    /// Adds a review's findings on the move `node`, leaving other people's notes alone. The
    /// `evaluation` is as in `[%eval]`.
    pub(crate) fn annotate(
        &mut self,
        node: NodeId,
        evaluation: Option<String>,
        criticism: Option<Criticism>,
    ) {
        let notes = self.notes_mut(node);
        notes.retain_comments(|comment| !is_from_review(comment));
        let has_evaluation = notes.comments().any(|comment| comment.contains("[%eval"));
        if let Some(score) = evaluation.filter(|_| !has_evaluation) {
            notes.add_comment(&format!("[%eval {score}] {SCORE_SIGNATURE}"));
        }
        let Some(Criticism { mark, comment, better }) = criticism else { return };
        if notes.mark().is_none() {
            notes.set_mark(mark);
        }
        notes.add_comment(&format!("{comment} {REVIEW_SIGNATURE}"));
        if let Some(parent) = self[node].parent() {
            self.explore(parent, &mut self.position_at(parent), better);
        }
    }
}

impl Notes {
    /// For the same move in another position, of which a review has said nothing.
    pub(super) fn without_review(&self) -> Self {
        let mut notes = self.clone();
        if self.comments().any(|comment| comment.ends_with(REVIEW_SIGNATURE)) {
            notes.glyphs.retain(|glyph| !CRITICAL_MARKS.contains(glyph));
        }
        notes.retain_comments(|comment| !is_from_review(comment));
        notes
    }
}

fn is_from_review(comment: &str) -> bool {
    comment.ends_with(REVIEW_SIGNATURE) || comment.ends_with(SCORE_SIGNATURE)
}
