//! Whose blunders the coach holds back.

use shakmaty::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Warned {
    #[default]
    Nobody,
    Side(Color),
    Both,
}

impl Warned {
    const ALL: [Self; 4] =
        [Self::Side(Color::White), Self::Side(Color::Black), Self::Both, Self::Nobody];
    pub(crate) const NAMES: [&str; 4] = ["white", "black", "both", "off"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|warned| warned.name().eq_ignore_ascii_case(name))
    }

    /// As it is typed and saved.
    pub(crate) fn name(self) -> &'static str {
        let [white, black, both, off] = Self::NAMES;
        match self {
            Self::Side(side) => side.fold_wb(white, black),
            Self::Both => both,
            Self::Nobody => off,
        }
    }

    pub(crate) fn includes(self, side: Color) -> bool {
        self == Self::Both || self == Self::Side(side)
    }

    /// The same people, once they have changed colours.
    pub(crate) fn swapped(self) -> Self {
        if let Self::Side(side) = self { Self::Side(!side) } else { self }
    }
}
