//! A game's tag pairs.

use shakmaty::Color;

use crate::notation::typography::printable;

/// The seven tags that every exported game has, in their order, with their values for "unknown".
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

pub(super) const CLOCK: &str = "HotseatClock";
pub(super) const TIME_LEFT: &str = "HotseatTimeLeft";
pub(super) const TURN: &str = "HotseatTurn";
pub(super) const ENDING: &str = "HotseatEnding";
pub(super) const COMPUTER: &str = "HotseatComputer";
pub(super) const OURS: [&str; 5] = [CLOCK, TIME_LEFT, TURN, ENDING, COMPUTER];

pub(super) fn player(colour: Color) -> &'static str {
    colour.fold_wb("White", "Black")
}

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

    pub(super) fn set(&mut self, name: &'static str, value: &str) {
        self.put(Tag { name: name.to_owned(), value: printable(value).into_owned(), line: 0 });
    }

    /// Adds a tag as it stood in a file, with its escapes.
    pub(super) fn read(&mut self, name: &str, escaped: &str, line: u64) {
        let value = unescape(&printable(escaped));
        match known(name) {
            Some(name) => self.put(Tag { name: name.to_owned(), value, line }),
            None => self.others.push(Tag { name: name.to_owned(), value, line }),
        }
    }

    pub(super) fn remove(&mut self, name: &str) {
        let tags = if known(name).is_some() { &mut self.known } else { &mut self.others };
        tags.retain(|tag| tag.name != name);
    }

    /// The tags in export form: the roster first, then the rest.
    pub(super) fn write(&self, text: &mut String) {
        let roster = ROSTER.map(|(name, unknown)| (name, self.get(name).unwrap_or(unknown)));
        let rest = self.known.iter().chain(&self.others).map(|tag| (&*tag.name, &*tag.value));
        let rest = rest.filter(|(name, _)| !ROSTER.iter().any(|(listed, _)| listed == name));
        for (name, value) in roster.into_iter().chain(rest) {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            text.extend(["[", name, " \"", &value, "\"]\n"]);
        }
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
