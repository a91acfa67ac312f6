//! `set`, its flags, and the file that remembers it.

use serde_json::json;

use crate::support::*;

#[test]
fn set_lists_the_settings_and_changes_one_at_once() {
    let home = Home::new();
    let answer = home.last(&["--theme", "blue"], "set notation san; set movetime 250; set");
    assert_eq!(answer["settings"]["notation"], "san");
    assert_eq!(answer["settings"]["movetime"], "250");
    assert_eq!(answer["settings"]["theme"], "blue");
    assert_eq!(answer["settings"]["board"], "auto");
    assert_has(&text(&home.last(&[], "e4; set notation san; history")), "1. e4");
}

#[test]
fn default_restores_the_built_in_value() {
    let flags = ["--board", "glyphs", "--learner", "Mia"];
    let answer = Home::new().last(&flags, "set board default; set learner DEFAULT");
    assert_eq!(answer["settings"]["board"], "auto");
    assert_eq!(answer["settings"]["learner"], "default");
}

#[test]
fn a_value_may_be_given_as_people_write_it() {
    for line in
        ["set theme=brown", "set Theme = Brown", "set theme to brown", "set theme \"brown\""]
    {
        assert_eq!(Home::new().last(&[], line)["settings"]["theme"], "brown", "{line}");
    }
}

#[test]
fn a_wrong_name_or_value_is_refused_with_the_right_ones() {
    let home = Home::new();
    assert_refused(&home.last(&[], "set bord large"), "bad-setting", "board, theme");
    assert_refused(&home.last(&[], "set theme pink"), "bad-setting", "green, brown");
    assert_refused(&home.last(&[], "set movetime 0"), "bad-setting", "milliseconds");
    assert_eq!(home.last(&[], "set bord large")["suggestions"], json!(["set board large"]));
}

#[test]
fn another_engine_is_used_from_then_on() {
    let home = Home::new();
    let answer = home.last(&["--movetime", "1"], "set engine no-such-program; hint");
    assert_refused(&answer, "engine-failed", "no-such-program");
    let answer = home.last(&["--movetime", "1", "--engine", "missing"], "set engine default; hint");
    assert_eq!(answer["ok"], true);
}

#[test]
fn a_pipe_has_no_screen() {
    let home = Home::new();
    assert_refused(&home.last(&[], "screen"), "no-screen", "terminal");
    assert_refused(&home.last(&[], "set screen on"), "no-screen", "terminal");
    assert_has(&home.run(&["--screen"], "").err, "terminal");
}

#[test]
fn a_pipe_neither_reads_nor_writes_the_file() {
    let home = remembering("theme = \"blue\"\n");
    assert_eq!(home.last(&[], "set board short")["settings"]["theme"], "green");
    assert_eq!(home.read(FILE), "theme = \"blue\"\n");
}

const FILE: &str = "config/hotseat/settings.toml";

fn remembering(settings: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    std::fs::create_dir_all(home.path("config/hotseat")).unwrap();
    home.write(FILE, settings);
    home
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;

    fn start(command: &std::process::Command) -> (Pty, String) {
        let mut pty = Pty::start(command, 200, 40);
        let screen = pty.prompts_after("1 - Player 1");
        (pty, screen)
    }

    #[test]
    fn a_choice_is_remembered_and_comments_are_kept() {
        let home = remembering("# Ours\ntheme = \"blue\" # the sea\nmovetime = 50\n");
        let (mut pty, _) = start(&home.command(&[]));
        pty.enter("set theme brown", "now brown");
        pty.enter("set movetime default", "now default");
        pty.enter("set learner Zoë \"Z\" O'Neil", "now Zoë");
        assert!(home.read(FILE).starts_with("# Ours\ntheme = \"brown\" # the sea\nlearner ="));
        start(&home.command(&[])).0.enter("set learner", "learner: Zoë \"Z\" O'Neil");
    }

    #[test]
    fn the_comments_of_a_setting_outlast_it() {
        let home = remembering("# Ours\ntheme = \"blue\" # the sea\n# Slow\nmovetime = 50\n");
        let (mut pty, _) = start(&home.command(&[]));
        pty.enter("set theme default", "theme is now");
        assert_eq!(home.read(FILE), "# Ours\n# the sea\n# Slow\nmovetime = 50\n");
        pty.enter("set movetime default", "movetime is now");
        assert_eq!(home.read(FILE), "# Ours\n# the sea\n# Slow\n");
    }

    #[test]
    fn a_flag_outranks_the_environment_which_outranks_the_file() {
        let home = remembering("board = \"short\"\nnotation = \"san\"\nletters = \"fr\"\n");
        let mut command = home.command(&["--board", "glyphs"]);
        command.env("HOTSEAT_BOARD", "boxed").env("HOTSEAT_LETTERS", "de");
        let screen = start(&command).0.enter("set", "engine:");
        for entry in ["board: glyphs", "letters: de", "notation: san"] {
            assert_has(&screen, entry);
        }
    }

    #[test]
    fn a_fault_is_reported_with_its_line_and_the_file_is_left_alone() {
        for fault in ["board = ", "board = \"huge\"", "bord = \"large\"", "[board]"] {
            let settings = format!("theme = \"blue\"\n\n{fault}\n");
            let home = remembering(&settings);
            let (mut pty, screen) = start(&home.command(&[]));
            assert_has(&screen, "settings.toml, line 3");
            pty.enter("set theme brown", "cannot be remembered");
            assert_eq!(home.read(FILE), settings);
        }
    }

    #[test]
    fn a_file_from_notepad_is_read() {
        let utf16 = "\u{feff}theme = \"blue\"\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        let home = remembering(utf16.collect::<Vec<_>>());
        start(&home.command(&[])).0.enter("set theme", "theme: blue");
    }

    #[test]
    fn the_first_format_opens_whole() {
        let home = remembering(include_str!("../data/saved/settings.toml"));
        let screen = start(&home.command(&[])).0.enter("set", "engine: stockfish");
        for entry in
            ["board: short", "theme: brown", "screen: off", "learner: Mia", "movetime: 500"]
        {
            assert_has(&screen, entry);
        }
    }

    #[test]
    fn leaving_says_how_to_go_on() {
        let home = Home::new();
        let (mut pty, _) = start(&home.command(&[]));
        pty.enter("e4", "Turn 2");
        pty.press("quit\r");
        assert_has(&pty.wait_until(|screen| screen.contains("[exit 0]")), "hotseat --resume");
    }
}
