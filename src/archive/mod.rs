//! Games on disk.

mod atomic;
mod autosave;
mod error;
mod files;
mod folder;

pub(crate) use autosave::{Autosave, Change};
pub(crate) use error::{Error, shown};
pub(crate) use files::{Written, expand, load};
pub(crate) use folder::{Entry, Folder, Resumed};
