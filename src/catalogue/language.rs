//! The folders of `assets/languages`, which are built into the program.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::format::FUNCTIONS;

pub(super) type Bundle = FluentBundle<FluentResource>;

/// The build script lists them.
static BUILT_IN: &[Language] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// A translator's own, which were read at start-up.
static DRAFTS: OnceLock<Vec<Language>> = OnceLock::new();

#[derive(Clone, Copy)]
pub(crate) struct Language {
    /// The folder's name: `en`.
    pub(crate) code: &'static str,
    pub(super) files: &'static [File],
}

pub(super) struct File {
    /// The path inside the language's folder.
    pub(super) name: &'static str,
    text: &'static str,
    bundle: OnceLock<Box<Bundle>>,
}

impl File {
    const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, bundle: OnceLock::new() }
    }

    /// Without the byte order mark that some editors write.
    pub(super) fn text(&self) -> &'static str {
        self.text.trim_start_matches('\u{feff}')
    }
}

impl Language {
    /// From the names and texts of its files. It lasts as long as the program.
    pub(crate) fn new(code: String, files: Vec<(String, String)>) -> Self {
        let files = files.into_iter().map(|(name, text)| File::new(name.leak(), text.leak()));
        Self { code: code.leak(), files: files.collect::<Vec<_>>().leak() }
    }

    /// Adds languages, in place of any built-in ones of the same codes. Only the first call counts.
    pub(crate) fn override_with(drafts: Vec<Self>) {
        DRAFTS.get_or_init(|| drafts);
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let drafts = DRAFTS.get().map_or(&[][..], Vec::as_slice);
        BUILT_IN.iter().filter(|language| !drafts.contains(language)).chain(drafts).copied()
    }

    pub(crate) fn named(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub(crate) fn english() -> Self {
        Self::named("en").expect("assets/languages/en is built in")
    }

    pub(crate) fn is_english(self) -> bool {
        self.code == "en"
    }

    /// A file of this language's folder, such as `help/pawn.txt`.
    pub(crate) fn own_file(self, name: &str) -> Option<&'static str> {
        self.files.iter().find(|file| file.name == name).map(File::text)
    }

    /// The same, or else the English one.
    pub(crate) fn file(self, name: &str) -> Option<&'static str> {
        self.own_file(name).or_else(|| Self::english().own_file(name))
    }

    /// The messages whose ids start with `topic`. They are parsed when first needed.
    pub(super) fn topic(self, topic: &str) -> Option<&'static Bundle> {
        let file = self.files.iter().find(|file| file.name.strip_suffix(".ftl") == Some(topic))?;
        Some(file.bundle.get_or_init(|| Box::new(self.parse(file.text()))))
    }

    fn parse(self, text: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.code.parse().unwrap_or_default()]);
        // Terminals show the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        for (name, function) in FUNCTIONS {
            bundle.add_function(name, function).expect("each function is added once");
        }
        // A message that does not parse is left out, and so is said in English.
        let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code)
    }
}
