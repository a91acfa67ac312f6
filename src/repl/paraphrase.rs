//! Lines in a newcomer's own words, such as `move the pawn to e4`. They are only ever suggested.

use super::{Session, commands};
use crate::notation::moves;

/// Whole lines, and the commands that they stand for.
const PHRASES: &[(&str, &str)] = &[
    ("back", "undo"),
    ("go back", "undo"),
    ("take back", "undo"),
    ("restart", "new"),
    ("new game", "new"),
    ("give up", "resign"),
    ("offer draw", "draw"),
    ("rules", "help"),
    ("unpause", "continue"),
    ("time", "clock"),
];
const FILLERS: &[&str] = &["move", "play", "show", "print", "please", "my", "the", "is", "are"];

impl Session {
    /// The line that `typed` is an everyday way of saying, if that line would work now.
    pub(super) fn everyday_meaning(&self, typed: &str) -> Option<String> {
        let line = rephrase(typed)?;
        match commands::parse(&line) {
            Some(command) => self.would_work(&command).then_some(line),
            None => self.legal_order(&line).map(|order| order.to_string()),
        }
    }
}

pub(super) fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

/// `None` if there is nothing to say differently.
fn rephrase(typed: &str) -> Option<String> {
    let words: Vec<&str> = typed.split_whitespace().collect();
    let kept: Vec<&str> = words.iter().copied().filter(|word| !is_filler(word)).map(term).collect();
    let line = kept.join(" ");
    match PHRASES.iter().find(|(phrase, _)| phrase.eq_ignore_ascii_case(&line)) {
        Some((_, command)) => Some((*command).to_owned()),
        None => (kept != words).then_some(line),
    }
}

fn term(word: &str) -> &str {
    match word.to_ascii_lowercase().as_str() {
        "row" => "rank",
        "column" => "file",
        _ => moves::proper_kind(word),
    }
}
