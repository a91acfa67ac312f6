//! Files that are not Unicode.

use encoding_rs::{Encoding, IBM866, KOI8_U, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use crate::support::*;

fn game(white: &str, encoding: &'static Encoding) -> Vec<u8> {
    encoding.encode(&format!("[Event \"?\"]\n[White \"{white}\"]\n\n1. e4 *\n\n")).0.into_owned()
}

#[test]
fn windows_1252_unless_it_is_plainly_in_another_alphabet() {
    for (white, encoding) in [
        ("Åström „Öö“ ½-½", WINDOWS_1252),
        ("Þórðarson", WINDOWS_1252),
        ("Таль", WINDOWS_1251),
        ("Ботвинник, М.", KOI8_U),
        ("Смыслов", IBM866),
        ("Παπαδόπουλος", WINDOWS_1253),
        ("Šulskis ——— ½±½ «é»", WINDOWS_1252),
        ("羽生 よしはる", encoding_rs::SHIFT_JIS),
    ] {
        let finished = Home::new().run(&["check", "--json", "-"], game(white, encoding).repeat(2));
        let names: Vec<_> = finished.objects().iter().map(|game| game["white"].clone()).collect();
        assert_eq!(names, [white; 2]);
        let note =
            format!("-:2: note: This text is not Unicode. It is read as {};", encoding.name());
        assert_has(&finished.err, &note);
        assert_eq!(finished.err.matches("note:").count(), 1);
    }
}

#[test]
fn joined_files_keep_their_own_letters() {
    let parts = [
        game("Müller", WINDOWS_1252),
        game("Карпов", WINDOWS_1251),
        game("Реті", encoding_rs::UTF_8),
        game("Hübner", WINDOWS_1252),
    ];
    let names: Vec<_> = check(parts.concat()).iter().map(|game| game["white"].clone()).collect();
    assert_eq!(names, ["Müller", "Карпов", "Реті", "Hübner"]);
}

#[test]
fn a_short_name_is_read_like_the_rest_of_its_file() {
    let parts = ["Ли", "Карпов", "Ю"].map(|name| game(name, WINDOWS_1251));
    let names: Vec<_> = check(parts.concat()).iter().map(|game| game["white"].clone()).collect();
    assert_eq!(names, ["Ли", "Карпов", "Ю"]);
}

#[test]
fn a_later_game_is_loaded_with_the_note_too() {
    let home = Home::new();
    home.write("two.pgn", game("Таль", WINDOWS_1251).repeat(2));
    assert_says(&home.last(&[], "load two.pgn 2"), "read as windows-1251");
}

#[test]
fn direction_marks_are_dropped() {
    assert_eq!(check("[White \"A\u{200F}n\u{61C}n\u{200E}\"] 1. e4\u{61C} *")[0]["white"], "Ann");
}
