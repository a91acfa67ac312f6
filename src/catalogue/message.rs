//! A sentence or a phrase that has not been put into a language yet.

use std::borrow::Cow;
use std::fmt;

use super::{Argument, Locale};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    /// Its first word names the file that holds it.
    pub(crate) id: Cow<'static, str>,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// `message!("clock-left", side = colour, minutes)`. The id is a literal, so a test can check it.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::Message {
            id: std::borrow::Cow::Borrowed($id),
            arguments: vec![$((
                stringify!($name),
                $crate::catalogue::message!(@value $name $($value)?),
            )),*],
        }
    };
    (@value $name:ident) => { $crate::catalogue::Argument::from($name) };
    (@value $name:ident $value:expr) => { $crate::catalogue::Argument::from($value) };
}
pub(crate) use message;

/// An error or a warning that can be told in any language.
pub(crate) trait Localise {
    fn message(&self) -> Message;
}

/// Gives types that implement [`Localise`] their `Display`.
macro_rules! display_in_english {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::catalogue::Localise::message(self), f)
            }
        }
    )+};
}
pub(crate) use display_in_english;

/// In English, for the library, for files and for `--help`.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::default().say(self.clone()))
    }
}
