//! Finds the page for a help topic.

use super::commands::{self, Entry};

#[derive(Debug)]
pub(crate) enum Page {
    Overview(Vec<&'static str>),
    Command(&'static Entry),
    Topic(&'static str),
}

macro_rules! topics {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../assets/help/", $name, ".txt")))),*]
    };
}

const TOPICS: &[(&str, &str)] = topics![
    "names",
    "pawn",
    "knight",
    "bishop",
    "rook",
    "queen",
    "king",
    "check",
    "castling",
    "en-passant",
    "promotion",
    "draws",
    "notation"
];

pub(super) fn topics() -> impl Iterator<Item = &'static str> {
    TOPICS.iter().map(|&(name, _)| name)
}

pub(super) fn page(topic: &str) -> Option<Page> {
    let topic = topic.to_lowercase().replace(' ', "-");
    if matches!(topic.as_str(), "" | "commands") {
        return Some(Page::Overview(topics().collect()));
    }
    if let Some((entry, _)) = commands::look_up(&topic) {
        return Some(Page::Command(entry));
    }
    let wanted = match topic.as_str() {
        "checkmate" | "mate" => "check",
        "castle" => "castling",
        "stalemate" => "draws",
        "enpassant" | "ep" => "en-passant",
        "piece" | "pieces" => "names",
        "move" => "notation",
        other => other,
    };
    let found =
        TOPICS.iter().find(|&&(name, _)| wanted == name || wanted.strip_suffix('s') == Some(name));
    found.map(|&(_, text)| Page::Topic(text))
}
