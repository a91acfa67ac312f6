//! A game's tag pairs.

use std::collections::BTreeMap;

use shakmaty::Color;

/// The seven tags that every exported game has, in their order, with their values for "unknown".
pub(crate) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The tags that tell how a game ended.
pub(crate) const ENDING: [&str; 4] = ["Result", "Termination", "PlyCount", "CurrentPosition"];

pub(crate) fn player(colour: Color) -> &'static str {
    colour.fold_wb("White", "Black")
}

/// Each name stands once. No value holds a control character.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags(BTreeMap<String, String>);

impl Tags {
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The value, unless it only says that nothing is known.
    pub(crate) fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !matches!(*value, "" | "?" | "-" | "????.??.??"))
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        self.0.insert(name.to_owned(), value.to_owned());
    }

    pub(crate) fn remove(&mut self, name: &str) -> Option<String> {
        self.0.remove(name)
    }

    /// In the order of the export form: those of the roster, then the others in ASCII order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let roster = ROSTER.iter().filter_map(|&(name, _)| Some((name, self.get(name)?)));
        let all = self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        roster.chain(all.filter(|(name, _)| !ROSTER.iter().any(|(listed, _)| listed == name)))
    }

    /// Gives every missing tag of the roster its value for "unknown".
    pub(crate) fn complete_roster(&mut self) {
        for (name, unknown) in ROSTER {
            if self.get(name).is_none() {
                self.set(name, unknown);
            }
        }
    }

    /// Drops what told how a loaded game ended, because its moves now go another way.
    pub(super) fn forget_ending(&mut self) {
        if self.get("Result").is_some() {
            for name in ENDING {
                self.remove(name);
            }
        }
    }
}
