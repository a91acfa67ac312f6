//! A client for engines that speak the Universal Chess Interface.

mod client;
mod process;
mod protocol;

pub(super) use client::Client;
pub(crate) use client::Launch;
