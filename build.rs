//! Lists the files under `assets/languages`, so that a new language or topic needs no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LANGUAGES: &str = "assets/languages";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut code = String::from("[");
    for folder in entries(Path::new(LANGUAGES))?.iter().filter(|entry| entry.is_dir()) {
        write!(code, "Language {{ code: {:?}, files: {{", relative(folder, LANGUAGES))?;
        let files = files_under(folder)?;
        write!(code, "static FILES: [File; {}] = [", files.len())?;
        for file in files {
            let (name, path) = (relative(&file, folder), relative(&file, ""));
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})");
            write!(code, "File::new({name:?}, include_str!({path})),")?;
        }
        code.push_str("]; &FILES } },");
    }
    code.push(']');
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), code)?)
}

/// Sorted, and without hidden files such as an editor's.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in entries(folder)? {
        if entry.is_dir() { files.extend(files_under(&entry)?) } else { files.push(entry) }
    }
    Ok(files)
}

fn relative(path: &Path, base: impl AsRef<Path>) -> String {
    path.strip_prefix(base).unwrap_or(path).to_string_lossy().replace('\\', "/")
}
