//! The program and the library, tested from outside. One binary keeps the build quick.

mod support;

mod append;
mod arguments;
mod autosave;
mod check;
mod clocks;
mod coach;
mod collections;
mod commands;
mod computer;
mod dialogues;
#[cfg(unix)]
mod disk_trouble;
mod draws;
mod editor;
#[cfg(unix)]
mod engines;
mod exercises;
mod explore;
mod fen;
mod languages;
#[cfg(unix)]
mod leaving;
mod letters;
mod library;
mod limits;
mod manual;
mod matches;
mod move_forms;
mod names;
mod own_exercises;
mod peers;
mod pgn_encodings;
mod pgn_faults;
mod pgn_forms;
mod pgn_oddities;
mod pgn_repairs;
mod pgn_variations;
#[cfg(unix)]
mod picture;
mod plain_words;
mod progress;
mod properties;
mod puzzles;
mod questions;
mod reasons;
mod refusals;
mod review_files;
mod reviews;
mod rules;
mod saved_format;
mod saving;
mod score_sheets;
#[cfg(unix)]
mod screen;
mod scripts;
mod settings;
mod snapshots;
mod study;
#[cfg(unix)]
mod terminal;
mod tree;
mod typed_pgn;
mod verdicts;
mod warnings;
mod words_style;
