//! `settings.toml`, which remembers what was chosen at a terminal.

use std::fs;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use toml_edit::{Document, DocumentMut, Item, RawString, Value};

use super::{Preferences, Setting, SettingError};
use crate::archive::{self, shown};
use crate::catalogue::{Localise, Message, message, word};

#[derive(Clone, Debug)]
pub(crate) struct SettingsFile(PathBuf);

#[derive(Debug)]
pub(crate) enum FileError {
    Read(PathBuf, io::Error),
    Syntax { path: PathBuf, line: usize },
    Setting { path: PathBuf, line: usize, error: SettingError },
    Write(archive::Error),
}

impl SettingsFile {
    /// It is `None` if the home folder is unknown.
    pub(crate) fn locate() -> Option<Self> {
        let chosen = std::env::var_os("XDG_CONFIG_HOME").map(PathBuf::from);
        let usual = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.config_dir());
        let folder = chosen.filter(|path| path.is_absolute()).or_else(usual)?;
        Some(Self(folder.join("hotseat").join("settings.toml")))
    }

    /// Applies every sound setting, and returns the first fault.
    pub(crate) fn load(
        &self,
        preferences: &mut Preferences,
    ) -> Result<Document<String>, FileError> {
        let text = self.text()?;
        let line = |span: Option<Range<usize>>| {
            1 + text.bytes().take(span.unwrap_or_default().start).filter(|&b| b == b'\n').count()
        };
        let document = Document::parse(text.clone()).map_err(|error| FileError::Syntax {
            path: self.0.clone(),
            line: line(error.span()),
        })?;
        let mut fault = None;
        for (name, item) in document.iter() {
            let value = match item.as_value() {
                Some(Value::String(text)) => text.value().as_str(),
                _ => item.span().map_or("", |span| &text[span]),
            };
            if let Err(error) = Setting::named(name).and_then(|known| known.set(preferences, value))
            {
                let line = line(document.key(name).and_then(toml_edit::Key::span));
                fault.get_or_insert(FileError::Setting { path: self.0.clone(), line, error });
            }
        }
        fault.map_or(Ok(document), Err)
    }

    /// Stores a value, or removes it. The user's comments stay, and a faulty file is left alone.
    pub(crate) fn remember(&self, setting: &Setting, value: Option<&str>) -> Result<(), FileError> {
        let document = self.load(&mut Preferences::default())?;
        // Writing would destroy a byte that is not UTF-8.
        if let Some(at) = document.raw().lines().position(|line| line.contains('\u{FFFD}')) {
            return Err(FileError::Syntax { path: self.0.clone(), line: at + 1 });
        }
        let mut document = document.into_mut();
        let mut names = document.iter().map(|(name, _)| name.to_owned());
        let name = names.find(|name| name.eq_ignore_ascii_case(setting.name));
        drop(names);
        match (name, value) {
            (None, None) => return Ok(()),
            (Some(name), None) => remove_keeping_comments(&mut document, &name),
            (name, Some(value)) => {
                let item = &mut document[name.as_deref().unwrap_or(setting.name)];
                let mut value = Value::from(value);
                if let Some(old) = item.as_value() {
                    *value.decor_mut() = old.decor().clone();
                }
                *item = Item::Value(value);
            }
        }
        // The file may be a link into a folder of dotfiles.
        let path = fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone());
        archive::write_with_folder(&path, &document.to_string()).map_err(FileError::Write)
    }

    fn text(&self) -> Result<String, FileError> {
        match fs::read(&self.0) {
            Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(FileError::Read(self.0.clone(), error)),
        }
    }
}

/// The comments above the line and beside it pass to whatever follows.
fn remove_keeping_comments(document: &mut DocumentMut, name: &str) {
    let at = document.iter().position(|(key, _)| key == name).unwrap_or_default();
    let Some((key, item)) = document.remove_entry(name) else { return };
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let mut comments = text(key.leaf_decor().prefix());
    let beside = text(item.as_value().and_then(|value| value.decor().suffix()));
    if beside.contains('#') {
        comments.extend([beside.trim_start(), "\n"]);
    }
    if let Some((mut next, _)) = document.iter_mut().nth(at) {
        let prefix = comments + &text(next.leaf_decor().prefix());
        return next.leaf_decor_mut().set_prefix(prefix);
    }
    let trailing = comments + &text(Some(document.trailing()));
    document.set_trailing(trailing);
}

impl Localise for FileError {
    fn message(&self) -> Message {
        match self {
            Self::Read(path, error) => {
                message!("setting-file-unreadable", path = shown(path), cause = word::cause(error))
            }
            Self::Syntax { path, line } => {
                message!("setting-file-syntax", path = shown(path), line = *line)
            }
            Self::Setting { path, line, error } => {
                message!("setting-file-fault", path = shown(path), line = *line, error)
            }
            Self::Write(error) => error.message(),
        }
    }
}
