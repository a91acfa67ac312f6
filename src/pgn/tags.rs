//! A game's tag pairs.

use super::own_tags::NAMES as OURS;
pub(super) use crate::game::tags::{ROSTER, player};
use crate::notation::typography::printable;

/// The proper spelling of a tag that means something to this program.
pub(super) fn known(name: &str) -> Option<&'static str> {
    let standard = ["FEN", "SetUp", "Variant", "Termination", "TimeControl"];
    let mut all = ROSTER.iter().map(|(name, _)| name).chain(&standard).chain(&OURS);
    all.find(|known| known.eq_ignore_ascii_case(name)).copied()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    /// Where it was read, for faults.
    pub(super) line: u64,
}

/// Known tags stand once and are kept apart, so that finding one is quick however many others
/// there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tags {
    known: Vec<Tag>,
    others: Vec<Tag>,
}

impl Tags {
    pub(super) fn find(&self, name: &str) -> Option<&Tag> {
        self.known.iter().find(|tag| tag.name == name)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|tag| tag.value.as_str())
    }

    /// Adds a tag as it stood in a file, with its escapes.
    pub(super) fn read(&mut self, name: &str, escaped: &str, line: u64) {
        let value = unescape(&printable(escaped));
        match known(name) {
            Some(name) => self.put(Tag { name: name.to_owned(), value, line }),
            None => self.others.push(Tag { name: name.to_owned(), value, line }),
        }
    }

    pub(super) fn into_game_tags(self) -> crate::game::Tags {
        let mut tags = crate::game::Tags::default();
        for tag in self.known.iter().chain(&self.others) {
            tags.set(&tag.name, &tag.value);
        }
        tags
    }

    fn put(&mut self, tag: Tag) {
        match self.known.iter_mut().find(|old| old.name == tag.name) {
            Some(old) => *old = tag,
            None => self.known.push(tag),
        }
    }
}

/// A backslash that escapes nothing is kept, as in a Windows path.
fn unescape(escaped: &str) -> String {
    if !escaped.contains('\\') {
        return escaped.to_owned();
    }
    let mut value = String::with_capacity(escaped.len());
    let mut letters = escaped.chars().peekable();
    while let Some(c) = letters.next() {
        value.push(letters.next_if(|&next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    value
}
