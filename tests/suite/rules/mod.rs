//! The Laws, a file for each.

mod castling;
mod chess960;
mod en_passant;
mod king_capture;
mod mate;
mod material;
mod move_counts;
mod perft;
mod promotion;
mod repetition;
