//! Reasons are read from lines that are given here, so no test depends on a search.

mod motifs;
mod point;
