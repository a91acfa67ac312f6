//! Games against a clock that the test winds on, so that none races a real one.

mod flags;
mod stages;
