//! What `help` has to say.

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
    Clock,
    Other,
}

/// A command as help tells of it.
#[derive(Debug)]
pub(crate) struct About {
    pub(crate) group: Group,
    /// The main word, then its synonyms.
    pub(crate) words: &'static [&'static str],
    /// What follows the word.
    pub(crate) usage: &'static str,
    pub(crate) summary: &'static str,
}

#[derive(Clone, Debug)]
pub(crate) enum Page {
    Overview {
        commands: Vec<&'static About>,
        topics: Vec<&'static str>,
    },
    Command(&'static About),
    /// Lines that start with four spaces are diagrams.
    Topic(&'static str),
}

macro_rules! topics {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../assets/help/", $name, ".txt")))),*]
    };
}

const TOPICS: &[(&str, &str)] = topics! {
    "rules" "names" "pawn" "knight" "bishop" "rook" "queen" "king" "check" "castling" "en-passant"
    "promotion" "draws" "notation" "values" "motifs" "fork" "pin" "skewer" "computer"
};

pub(crate) fn topics() -> impl Iterator<Item = &'static str> {
    TOPICS.iter().map(|&(name, _)| name)
}

pub(crate) fn topic(word: &str) -> Option<Page> {
    let word = word.to_lowercase().replace(' ', "-");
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
    let is_wanted = |name: &str| wanted == name || wanted.strip_suffix('s') == Some(name);
    TOPICS.iter().find(|(name, _)| is_wanted(name)).map(|&(_, text)| Page::Topic(text))
}
