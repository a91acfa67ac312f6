//! No script causes a panic, and the game that it leaves can be saved and loaded.

#![no_main]

use std::sync::LazyLock;

use hotseat::testing::harness::Harness;
use tempfile::TempDir;

/// The scripts save files, so they run in a folder of their own.
static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().expect("a scratch folder");
    std::env::set_current_dir(&folder).expect("the folder exists");
    folder
});

/// Whether any path in the line is one inside the current folder.
fn stays_inside(line: &str) -> bool {
    let follows_name =
        |(at, _): (usize, &str)| line[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
    !line.contains('~') && line.match_indices('/').all(follows_name)
}

/// An engine would be any program at all, and a long thinking time looks like a hang.
fn sets_up_coach(line: &str) -> bool {
    ["engine", "motor", "moteur", "movetime"].iter().any(|word| line.to_lowercase().contains(word))
}

libfuzzer_sys::fuzz_target!(|script: &str| {
    LazyLock::force(&FOLDER);
    let mut harness = Harness::new("none");
    for line in script.lines().filter(|line| stays_inside(line) && !sets_up_coach(line)) {
        harness.wait(7).say(line);
    }
    let before = harness.say("cancel; done; fen");
    assert_eq!(harness.say("save! last.pgn")["ok"], true);
    let after = harness.say("load last.pgn");
    assert_eq!(after["fen"], before["fen"]);
    assert_eq!(after["result"], before["result"]);
    std::fs::remove_file("last.pgn").expect("the file was saved");
});
