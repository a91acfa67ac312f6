//! The screen as a player sees it and points at it.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use ratatui::style::Color;
use shakmaty::Square::*;

use super::*;

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";

fn screen() -> ScreenHarness {
    ScreenHarness::new("none", (120, 30), true, true)
}

fn after(lines: &[&str]) -> ScreenHarness {
    let mut screen = screen();
    lines.iter().for_each(|line| screen.enter(line));
    screen
}

impl ScreenHarness {
    fn text(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(buffer.area.width.into()).map(row).collect()
    }

    #[track_caller]
    fn assert_shows(&self, part: &str) {
        assert!(self.text().contains(part), "no {part:?} in\n{}", self.text());
    }

    #[track_caller]
    fn assert_moves(&self, expected: &str) {
        let tree = self.game.session.scene().tree;
        let written =
            tree.main_line().filter_map(|node| crate::notation::san::written_move(tree, node));
        assert_eq!(written.map(|mv| mv.san.to_string()).collect::<Vec<_>>().join(" "), expected);
    }

    fn clicks(&mut self, squares: &[Square]) {
        squares.iter().for_each(|&square| self.click(square));
    }

    /// Clicks the last place that shows `label`.
    fn press(&mut self, label: &str) {
        let text = self.text().replace('\u{FE0E}', "");
        let place = |(y, row): (usize, &str)| {
            Some(Position::new(row[..row.rfind(label)?].chars().count() as u16, y as u16))
        };
        self.click_at(text.lines().enumerate().filter_map(place).last().expect(&text));
    }

    fn keys(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.key(key));
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(KeyCode::Char(letter)));
    }

    /// The squares that have no colour of the empty board.
    fn marked(&self) -> Vec<Square> {
        let ground =
            |square| self.terminal.backend().buffer()[self.app.middle_of(square).unwrap()].bg;
        let is_marked = |&square: &Square| !matches!(ground(square), Color::Indexed(108 | 65));
        Square::ALL.into_iter().filter(is_marked).collect()
    }
}

#[test]
fn a_timed_game_at_each_size() {
    for (size, coloured) in
        [((80, 24), true), ((120, 30), true), ((160, 45), true), ((80, 24), false)]
    {
        let mut screen = ScreenHarness::new("5+3", size, coloured, coloured);
        screen.enter("1. e4 d5 2. exd5 Qxd5 3. Nc3");
        screen.wait(17);
        screen.clicks(&[C8, A6, G8]);
        let name = format!("{}x{}{}", size.0, size.1, if coloured { "" } else { "-plain" });
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, screen.text());
        });
    }
}

#[test]
fn a_click_marks_the_destinations_and_a_second_moves() {
    let mut screen = screen();
    screen.clicks(&[E2, G1]);
    assert_eq!(screen.marked(), [G1, F3, H3]);
    screen.click(F3);
    screen.assert_moves("Nf3");
    screen.assert_shows("White> kG F3");
}

#[test]
fn a_piece_that_is_clicked_twice_is_put_down() {
    let mut screen = screen();
    screen.clicks(&[E2, E2, E4]);
    screen.assert_moves("");
}

#[test]
fn a_drag_moves_unless_it_ends_off_the_board() {
    let mut screen = screen();
    let [e2, e4] = [E2, E4].map(|square| screen.app.middle_of(square).unwrap());
    for (end, moves) in [(Position::new(119, 0), ""), (e4, "e4")] {
        screen.mouse(MouseEventKind::Down(MouseButton::Left), e2);
        screen.mouse(MouseEventKind::Drag(MouseButton::Left), end);
        screen.mouse(MouseEventKind::Up(MouseButton::Left), end);
        screen.assert_moves(moves);
    }
}

#[test]
fn a_wrong_click_is_explained_and_the_blocker_is_marked() {
    let mut screen = screen();
    screen.clicks(&[F1, C4]);
    screen.assert_shows("Blocked by W-PE!");
    assert_eq!(screen.marked(), [E2]);
}

#[test]
fn the_king_castles_onto_its_rook_only_where_that_is_legal() {
    let mut screen = after(&[ITALIAN]);
    screen.clicks(&[E1, A1]);
    assert!(screen.marked().contains(&A1), "the rook is picked");
    screen.clicks(&[E1, H1]);
    screen.assert_moves("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O");
}

#[test]
fn a_promotion_is_chosen_with_a_button() {
    let mut screen = after(&["setup 8/1P5k/8/8/8/8/7p/K7 w - - 0 1"]);
    screen.clicks(&[B7, B8]);
    screen.press("knight");
    screen.assert_moves("b8=N");
}

#[test]
fn a_button_asks_before_it_ends_or_leaves_a_game() {
    let mut screen = after(&["computer black 1", "e4"]);
    screen.press("resign");
    assert_eq!(screen.game.session.scene().cursor.outcome, None);
    screen.press("yes");
    screen.press("rematch");
    screen.assert_shows("Really rematch?");
    screen.enter("no");
    screen.assert_shows("Game over>");
}

#[test]
fn the_cursor_moves_as_the_board_is_seen() {
    use KeyCode::*;
    let mut screen = after(&["flip"]);
    screen.keys(&[Tab, Left, Down, Enter, Down, Down, Char(' '), Esc]);
    screen.assert_moves("f4");
    screen.keys(&[Tab, Char('e'), Char('5'), Enter]);
    screen.assert_moves("f4 e5");
}

#[test]
fn the_prompt_has_hints_completion_and_history() {
    let mut screen = after(&["fen", "turn"]);
    screen.type_text("kg");
    screen.assert_shows("White> kg (F3, H3)");
    screen.keys(&[KeyCode::Tab, KeyCode::Char('f'), KeyCode::Tab, KeyCode::Up]);
    screen.assert_shows("White> turn\n ");
    screen.keys(&[KeyCode::Down, KeyCode::Enter]);
    screen.assert_moves("Nf3");
    screen.send(Event::Key(KeyEvent::new(KeyCode::Char('r'), KeyModifiers::CONTROL)));
    screen.type_text("fe");
    screen.assert_shows("search fe> fen");
}

#[test]
fn a_half_typed_line_outlasts_a_click_and_pasted_lines_all_run() {
    let mut screen = screen();
    screen.type_text("e");
    screen.clicks(&[E2, E4]);
    screen.enter("5\r\nNf3\rNc6");
    screen.assert_moves("e4 e5 Nf3 Nc6");
}

#[test]
fn a_click_in_the_list_goes_to_that_move_of_any_line() {
    let mut screen = after(&[ITALIAN, "notation san", "goto 2", "d6", "d4", "mark !", "done"]);
    screen.assert_shows("2... d6  3. d4!");
    screen.press("2... d6");
    screen.assert_shows("Variation 2... d6>");
    screen.key(KeyCode::Left);
    screen.assert_shows("Study 2. Nf3>");
}

#[test]
fn a_long_answer_is_shown_from_its_start_and_scrolls() {
    let mut screen = ScreenHarness::new("none", (80, 24), true, true);
    screen.enter("help");
    screen.assert_shows("White> help");
    screen.assert_shows("More below");
    screen.keys(&[KeyCode::PageDown; 5]);
    screen.assert_shows("Topics");
    (0..30).for_each(|_| screen.mouse(MouseEventKind::ScrollUp, Position::new(60, 12)));
    screen.assert_shows("White> help");
}

#[test]
fn a_lesson_is_solved_by_pointing() {
    let mut screen = after(&["learn pawn"]);
    screen.clicks(&[E2, E3, E3, E4]);
    screen.press("next");
    screen.assert_shows("2 of 4");
}

#[test]
fn a_review_has_a_graph_that_leads_to_the_marked_mistake() {
    let mut screen = after(&["1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#"]);
    screen.press("review");
    let buffer = screen.terminal.backend().buffer();
    let warning = buffer.area.positions().filter(|&at| buffer[at].bg == Color::Indexed(52));
    screen.click_at(warning.last().unwrap());
    screen.assert_shows("Study 3. Bc4>");
    assert!([G8, F6].iter().all(|square| screen.marked().contains(square)));
    screen.press("practice");
    screen.assert_shows("Practice, 1 of");
}

#[test]
fn a_position_is_set_up_from_the_tray() {
    let mut screen = after(&["edit"]);
    screen.press("clear");
    // The tray's pieces are seven columns wide and three rows high, the white king first.
    let tray = |column: u16, row: u16| Position::new(64 + 7 * column, 4 + 3 * row);
    for (piece, squares) in
        [(tray(0, 0), &[G1][..]), (tray(0, 1), &[G8]), (tray(2, 1), &[A2, B2, A2])]
    {
        screen.click_at(piece);
        screen.clicks(squares);
    }
    screen.key(KeyCode::Esc);
    screen.clicks(&[B2, B3]);
    screen.press("black to move");
    screen.press("done");
    screen.press("yes");
    assert_eq!(screen.game.say("fen")["fen"], "6k1/8/8/8/8/1r6/8/6K1 b - - 0 1");
}

#[test]
fn the_flag_falls_by_itself_once() {
    let mut screen = ScreenHarness::new("1", (160, 45), true, true);
    screen.enter("e4");
    (0..3).for_each(|_| screen.wait(40));
    assert_eq!(screen.text().matches("has run out of time").count(), 1);
}

#[test]
fn a_window_that_is_too_small_says_so_and_typing_still_works() {
    let mut screen = screen();
    for (columns, rows) in [(0, 0), (1, 1), (3, 90), (60, 10)] {
        screen.resize(columns, rows);
    }
    screen.enter("e4");
    screen.assert_shows("too small");
    screen.assert_shows("Moving PE to E4");
}

#[test]
fn random_events_cause_no_panic_and_no_move_that_was_not_pointed_at() {
    let config = ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(1), ..Default::default() };
    let events = prop::collection::vec(any::<[u8; 3]>(), 40);
    let run = TestRunner::new(ProptestConfig { failure_persistence: None, ..config }).run(
        &(any::<[bool; 2]>(), events),
        |([coloured, unicode], events)| {
            let mut screen = ScreenHarness::new("5", (80, 24), coloured, unicode);
            events.into_iter().for_each(|event| screen.feed(event));
            Ok(())
        },
    );
    run.unwrap();
}
