//! A client for engines that speak the Universal Chess Interface.

mod client;
mod options;
mod process;
mod protocol;

pub(super) use client::Client;
pub(crate) use client::Launch;
pub(crate) use process::is_stockfish_installed;
