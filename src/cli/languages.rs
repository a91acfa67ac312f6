//! The system's language, and the tools of translators.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use super::failure::Failure;
use crate::catalogue::{Audit, Language};
use crate::repl::{self, Activity, DisplayOptions};
use crate::view::{Voice, help};

/// It names a folder like `assets/languages`, to be read in place of what is built in.
const FOLDER: &str = "HOTSEAT_LANGUAGES";

/// The first of the user's languages that we have.
pub(super) fn of_system() -> Option<Language> {
    first_known(sys_locale::get_locales())
}

/// After `C`, the list goes on with the variables that `LC_ALL=C` overrides.
fn first_known(locales: impl Iterator<Item = String>) -> Option<Language> {
    locales
        .take_while(|locale| !matches!(locale.as_str(), "C" | "POSIX"))
        .find_map(|locale| Language::named(locale.split('-').next()?))
}

/// Lets a translation be tried without a build.
pub(super) fn load_drafts() -> Result<(), Failure> {
    let Some(folder) = env::var_os(FOLDER).filter(|name| !name.is_empty()) else { return Ok(()) };
    let languages = read_languages(Path::new(&folder)).map_err(|error| {
        Failure::Refused(format!("{FOLDER} is {}, which cannot be read: {error}", folder.display()))
    })?;
    Language::override_with(languages);
    Ok(())
}

fn read_languages(folder: &Path) -> io::Result<Vec<Language>> {
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (entry, mut files) = (entry?, Vec::new());
        let code = entry.file_name().to_string_lossy().into_owned();
        // English has to match the code, and is the fallback.
        if entry.path().is_dir() && code != "en" && !code.starts_with('.') {
            read_files(&entry.path(), "", &mut files)?;
            languages.push(Language::new(code, files));
        }
    }
    Ok(languages)
}

fn read_files(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
        if name == "help" {
            read_files(&path, "help/", files)?;
        } else if name.ends_with(".ftl") || name.ends_with(".txt") {
            let named = |error: io::Error| io::Error::other(format!("{name}: {error}"));
            let text = fs::read_to_string(&path).map_err(named)?;
            files.push((name, text));
        }
    }
    Ok(())
}

fn audit(language: Language) -> Audit {
    let mut audit = Audit::of(language);
    let voice = Voice::of(DisplayOptions { language, ..DisplayOptions::default() });
    // A faulty message cannot be formatted.
    if audit.faults.is_empty() {
        for activity in [Activity::Playing, Activity::Studying, Activity::Exercising] {
            let page = help::overview(voice, activity, &repl::command_list());
            audit.page(&format!("help, when {activity:?}"), &page);
        }
    }
    audit
}

/// `hotseat check-language`
pub(super) fn check(language: Language) -> Result<(), Failure> {
    let Audit { faults, missing } = audit(language);
    let mut output = io::stdout().lock();
    missing.iter().try_for_each(|part| writeln!(output, "missing: {part}"))?;
    faults.iter().try_for_each(|fault| writeln!(output, "fault: {fault}"))?;
    writeln!(output, "{}: faults {}, missing {}", language.code, faults.len(), missing.len())?;
    if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_agrees_with_the_english_and_its_help_fits_a_small_window() {
        for language in Language::all() {
            assert_eq!(audit(language).faults, [""; 0], "in {language:?}");
        }
    }

    #[test]
    fn the_system_language_is_the_first_that_we_have_before_c() {
        let first = |locales: &[&str]| first_known(locales.iter().map(|&name| name.to_owned()));
        assert_eq!(first(&["xx-XX", "de-AT", "en-US"]), Language::named("de"));
        assert_eq!(first(&["en-GB", "de-DE"]), Language::named("en"));
        assert_eq!(first(&["C", "de-DE"]), None);
    }
}
