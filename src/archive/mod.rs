//! Games on disk.

mod append;
mod atomic;
mod autosave;
mod error;
mod explore;
mod folder;
mod own_file;
mod reading;
mod rounds;
mod saving;
mod search;
mod shared_file;

pub(crate) use append::append;
pub(crate) use atomic::write_with_folder;
pub(crate) use autosave::{Autosave, Change, Flushed};
pub(crate) use error::{Error, shown};
pub(crate) use explore::{Continuation, Exploration};
pub(crate) use folder::{Folder, Resumed, SavedGame};
pub(crate) use reading::{BYTES_WORTH_A_BAR, Source};
pub(crate) use saving::{Overwrite, Written, expand};
pub(crate) use search::Search;
pub(crate) use shared_file::SharedFile;
