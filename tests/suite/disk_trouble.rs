//! Trouble with the disk costs neither the game in hand nor a file.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::*;

#[test]
fn a_disk_with_no_room_keeps_the_old_file() {
    let home = Home::new();
    home.play(&["--autosave"], "e4");
    let before = home.read(&Home::game(1));
    // A file size limit of nothing fails every write, as a full disk does.
    let mut command = home.confine(Command::new("sh"));
    command.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" --resume --json",
        env!("CARGO_BIN_EXE_hotseat"),
    ]);
    let answers = finish(command, b"e5\nNf3\nsave copy.pgn\n").objects();
    assert_says(&answers[1], "Autosave failed. Cannot write");
    assert_eq!(text(&answers[2]), "Moving kG to F3", "it is said once");
    assert_refused(&answers[3], "cannot-write", "file too large");
    assert_eq!((home.read(&Home::game(1)), home.saved_games()), (before, 1));
}

#[test]
fn a_read_only_folder_is_named() {
    let home = Home::new();
    // Permissions do not bind root, so root runs a copy of the program as nobody.
    let program = home.path("hotseat");
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_hotseat"))
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    let mut command = home.confine(Command::new(&program));
    if fs::metadata(&program).unwrap().uid() == 0 {
        command.uid(65534);
    }
    command.args(["--json", "--autosave"]);
    fs::set_permissions(home.path(""), Permissions::from_mode(0o555)).unwrap();
    let answers = finish(command, b"e4\nsave a.pgn\ne5\n").objects();
    fs::set_permissions(home.path(""), Permissions::from_mode(0o700)).unwrap();
    assert_says(&answers[1], "permission denied");
    assert_refused(&answers[2], "cannot-write", "a.pgn: permission denied");
    assert_eq!(answers[3]["turn"], 3);
}

#[test]
fn autosave_catches_up_when_the_trouble_has_passed() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let (mut game, _) = home.converse(&["--autosave"]);
    assert_says(&game.ask("e4"), "not a directory");
    fs::remove_file(home.path("data")).unwrap();
    assert_says(&game.ask("e5"), "Autosave is working again.");
    fs::remove_dir_all(home.path("data")).unwrap();
    game.ask("Nf3");
    assert_has(&home.read(&Home::game(1)), "1. e4 e5 2. Nf3");
}

#[test]
fn save_names_a_missing_folder_a_folder_and_a_read_only_file() {
    let home = Home::new();
    home.write("kept.pgn", "1. d4 *");
    fs::set_permissions(home.path("kept.pgn"), Permissions::from_mode(0o444)).unwrap();
    let answers = home.play(&[], "save nowhere/a.pgn; save! .; save! kept.pgn");
    assert_refused(&answers[0], "cannot-write", "its folder does not exist");
    assert_refused(&answers[1], "cannot-write", "not a file");
    assert_refused(&answers[2], "cannot-write", "read-only");
}

#[test]
fn save_keeps_a_link_and_the_permissions() {
    let home = Home::new();
    home.write("real.pgn", "1. d4 *");
    fs::set_permissions(home.path("real.pgn"), Permissions::from_mode(0o640)).unwrap();
    symlink("real.pgn", home.path("link.pgn")).unwrap();
    home.play(&[], "e4; save! link.pgn");
    assert_has(&home.read("real.pgn"), "1. e4");
    assert_eq!(fs::metadata(home.path("real.pgn")).unwrap().mode() & 0o777, 0o640);
}

#[test]
fn load_refuses_what_might_never_end() {
    assert_refused(&after("load /dev/zero"), "cannot-read", "not a file");
}

#[test]
fn save_writes_through_a_dangling_link() {
    let home = Home::new();
    symlink("target.pgn", home.path("link.pgn")).unwrap();
    symlink("circle.pgn", home.path("circle.pgn")).unwrap();
    assert_refused(&home.last(&[], "e4; save link.pgn; save circle.pgn"), "cannot-write", "circle");
    assert!(home.path("link.pgn").is_symlink());
    assert_has(&home.read("target.pgn"), "1. e4");
}

#[test]
fn save_never_replaces_the_programs_own_output() {
    let home = Home::new();
    let mut command = home.confine(Command::new("sh"));
    command.args(["-c", "exec \"$0\" > log.txt", env!("CARGO_BIN_EXE_hotseat")]);
    finish(command, b"save! /dev/fd/1\nsave! log.txt\n");
    assert_eq!(home.read("log.txt").matches("output goes").count(), 2);
}

#[test]
fn a_pipe_among_the_games_is_reported_and_passed_over() {
    let home = Home::new();
    home.play(&["--autosave"], "e4");
    assert!(Command::new("mkfifo").arg(home.path(&Home::game(2))).status().unwrap().success());
    assert_has(&home.run(&["games"], "").out, "0002.pgn: it is not a file");
    assert_says(&home.last(&[], "resume"), "Resumed game 1");
}

#[test]
fn the_data_folders_are_private() {
    let home = Home::new();
    home.play(&["--autosave"], "e4");
    for folder in ["data/hotseat", "data/hotseat/games", "data/hotseat/locks"] {
        assert_eq!(fs::metadata(home.path(folder)).unwrap().mode() & 0o777, 0o700);
    }
}
