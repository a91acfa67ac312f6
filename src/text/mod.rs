//! Bytes to text, text to lines, and text that is safe to show.

pub(crate) mod decode;
pub(crate) mod lines;
pub(crate) mod typography;
