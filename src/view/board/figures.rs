//! What each kind of piece looks like: as one glyph, and in block characters.

use std::sync::LazyLock;

use shakmaty::{ByRole, Role};

use crate::rules::words::kind;

/// The lines of a figure in block characters, without its base.
pub(crate) const HEIGHT: usize = 5;
pub(crate) const WIDTH: usize = 12;

const DRAWINGS: &str = include_str!("../../../assets/pieces.txt");

static FIGURES: LazyLock<ByRole<Vec<&str>>> = LazyLock::new(|| ByRole::new_with(read));

/// The solid glyph, for either side to ink in its own colour: the outlines are too faint.
///
/// Some fonts draw it two columns wide, so leave a blank after it.
pub(crate) fn solid_glyph(role: Role) -> &'static str {
    match role {
        // The selector asks for text. As an emoji, the pawn would be black whatever its ink.
        Role::Pawn => "♟\u{FE0E}",
        Role::Knight => "♞",
        Role::Bishop => "♝",
        Role::Rook => "♜",
        Role::Queen => "♛",
        Role::King => "♚",
    }
}

pub(crate) fn in_blocks(role: Role) -> &'static [&'static str] {
    FIGURES.get(role)
}

fn read(role: Role) -> Vec<&'static str> {
    DRAWINGS
        .lines()
        .skip_while(|line| *line != kind(role))
        .skip(1)
        .take(HEIGHT)
        .map(|line| line.trim_matches('|'))
        .collect()
}
