//! The program and the library, tested from outside. One binary keeps the build quick.

mod support;

mod arguments;
mod autosave;
mod check;
mod clocks;
mod coach;
mod commands;
mod dialogues;
#[cfg(unix)]
mod disk_trouble;
#[cfg(unix)]
mod engines;
mod fen;
mod library;
mod limits;
mod manual;
mod move_forms;
mod names;
mod peers;
mod pgn_encodings;
mod pgn_faults;
mod pgn_forms;
mod pgn_repairs;
mod pgn_variations;
#[cfg(unix)]
mod picture;
mod plain_words;
mod properties;
mod questions;
mod reasons;
mod refusals;
mod reviews;
mod rules;
mod saved_format;
mod saving;
mod scripts;

#[cfg(unix)]
mod terminal;
mod words_style;
