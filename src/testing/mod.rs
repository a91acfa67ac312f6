//! A session for tests and the fuzzer, and the tests that wind its clock by hand.

#[cfg(test)]
mod flags;
pub mod harness;
pub mod screen;
#[cfg(test)]
mod stages;
