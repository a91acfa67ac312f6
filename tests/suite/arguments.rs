//! The command line and its exit statuses.

use crate::support::*;

#[test]
fn wrong_arguments_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        (&["--rules", "draughts"][..], "king-capture"),
        (&["--start", "960"], "960"),
        (&["--rules", "standard", "--start", "3"], "--rules chess960"),
        (&["--fen", "8/8"], "2 ranks"),
        (&["--clock", "fast"], "Examples: 10"),
        (&["--game", "2"], "--resume"),
        (&["--resume", "--clock", "5"], "cannot be used with"),
        (&["--computer", "black", "--level", "9"], "1..=8"),
        (&["--computer", "black", "--rules", "king-capture"], "cannot play"),
        (&["--engine", "x", "--engine-option", "Hash"], "NAME=VALUE"),
    ] {
        let finished = Home::new().run(arguments, "");
        assert_eq!((finished.status, &*finished.out), (2, ""), "{arguments:?}");
        assert_has(&finished.err, cause);
    }
}

#[test]
fn a_game_that_cannot_be_opened_exits_with_1() {
    for (arguments, cause) in
        [(&["none.pgn"][..], "Cannot read none.pgn"), (&["--resume"], "no unfinished game")]
    {
        let finished = Home::new().run(arguments, "");
        assert_eq!(finished.status, 1);
        assert_has(&finished.err, cause);
    }
}

#[test]
fn the_environment_sets_the_default_style() {
    let home = Home::new();
    let with_glyphs = |arguments: &[&str]| {
        let mut command = home.command(arguments);
        command.env("HOTSEAT_BOARD", "glyphs");
        finish(command, b"").out
    };
    assert_has(&with_glyphs(&[]), "♜");
    assert_eq!(with_glyphs(&["--board", "short"]).lines().count(), 19);
}

#[test]
fn help_fits_80_columns_and_ends_with_examples() {
    let help = Home::new().run(&["--help"], "").out;
    assert_eq!(help.lines().find(|line| line.len() > 80), None);
    assert!(help.rsplit("\n\n").next().unwrap().starts_with("Examples:"));
}

#[test]
fn completions_know_the_flags() {
    assert_has(&Home::new().run(&["completions", "bash"], "").out, "--no-autosave");
}

#[test]
fn a_flag_typed_without_its_dashes_is_suggested() {
    assert_has(&Home::new().run(&["resume"], "").err, "Did you mean --resume?");
}

#[test]
fn the_colour_flag_reaches_the_help() {
    let help = |when: &str| {
        let mut command = Home::new().command(&["--help", "--color", when]);
        command.current_dir(project("")).env("CLICOLOR_FORCE", "1");
        finish(command, b"").out
    };
    assert!(help("always").contains('\x1b') && !help("never").contains('\x1b'));
}

#[test]
fn a_seed_decides_every_random_choice() {
    let game = |seed: &str| {
        Home::new().last(
            &["--seed", seed, "--rules", "chess960", "--computer", "white", "--level", "1"],
            "",
        )["fen"]
            .clone()
    };
    assert!(game("1") == game("1") && game("1") != game("2"));
}
