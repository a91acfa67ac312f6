//! What `help` has to say.

use deunicode::deunicode;

use crate::catalogue::{Language, Locale, Message, message};

/// A row of the overview.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Play,
    Look,
    Show,
    Coach,
    Learn,
    Study,
    Notes,
    Games,
    Match,
}

impl Group {
    /// What a beginner needs comes first.
    pub(crate) const ALL: [Self; 9] = {
        use Group::*;
        [Play, Learn, Coach, Look, Show, Match, Games, Study, Notes]
    };

    pub(crate) fn key(self) -> &'static str {
        ["play", "look", "show", "coach", "learn", "study", "notes", "games", "match"]
            [self as usize]
    }
}

/// A command as help tells of it.
#[derive(Debug)]
pub(crate) struct About {
    pub(crate) group: Group,
    /// The main word, then its synonyms.
    pub(crate) words: &'static [&'static str],
    /// What follows the word.
    pub(crate) usage: &'static str,
}

impl About {
    /// What the command does: `command-save`, or `command-save-force` for `save!`.
    pub(crate) fn summary(&self) -> Message {
        let id = format!("command-{}", self.words[0].replace('!', "-force"));
        Message { id: id.into(), arguments: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Page {
    Overview(Vec<&'static About>),
    Command(&'static About),
    /// The name of a file in a language's `help` folder.
    Topic(&'static str),
}

#[rustfmt::skip]
const TOPICS: [&str; 20] = [
    "rules", "names", "pawn", "knight", "bishop", "rook", "queen", "king", "check", "castling",
    "en-passant", "promotion", "draws", "notation", "values", "motifs", "fork", "pin", "skewer",
    "computer",
];

pub(crate) fn topics() -> impl Iterator<Item = &'static str> {
    TOPICS.into_iter()
}

pub(crate) fn topic_name(topic: &str) -> Message {
    message!("help-topic", topic)
}

/// The page of that name, in English or in `language`, with or without accents.
pub(crate) fn topic(language: Language, word: &str) -> Option<Page> {
    let folded = |name: &str| deunicode(name).to_lowercase().replace(' ', "-");
    let (word, locale) = (folded(word), Locale { language, ..Locale::default() });
    if let Some(topic) = topics().find(|topic| folded(&locale.say(topic_name(topic))) == word) {
        return Some(Page::Topic(topic));
    }
    let wanted = match word.as_str() {
        "checkmate" | "mate" => "check",
        "castle" => "castling",
        "stalemate" => "draws",
        "enpassant" | "ep" => "en-passant",
        "piece" | "pieces" => "names",
        "move" => "notation",
        "aim" | "goal" | "chess" => "rules",
        "value" | "points" => "values",
        "tactics" | "motif" | "discovered-attack" | "hanging-piece" | "trapped-piece"
        | "back-rank-mate" => "motifs",
        other => other,
    };
    let is_wanted = |&name: &&str| wanted == name || wanted.strip_suffix('s') == Some(name);
    topics().find(is_wanted).map(Page::Topic)
}
