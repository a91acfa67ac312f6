//! Reads a searched line into what its first move achieves. Every reason is made here.

mod facts;
mod gain;
mod motifs;
mod point;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use facts::Fact;
pub(crate) use gain::Gain;
pub(crate) use motifs::{Motif, Tactic};
pub(super) use point::read;
pub(crate) use point::{Point, Reason};
pub(crate) use step::square_of;
