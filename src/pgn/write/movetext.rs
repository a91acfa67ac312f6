//! Writes a tree of moves as PGN movetext.

use crate::game::{NodeId, Notes, Tree};
use crate::notation::{san, time};
use crate::pgn::DEEPEST_VARIATION;
use crate::pgn::comment::without_braces;
use crate::pgn::lex::Lexer;
use crate::rules::{Position, Rules};

const LINE_WIDTH: usize = 79;

pub(super) fn write(text: &mut String, tree: &Tree, result: &str) {
    let mut writer = Writer { tree, words: Words::new(text), postponed: Vec::new() };
    writer.opening_notes();
    match tree.main_line().next() {
        Some(first) => writer.line(first, tree.start().clone(), 0),
        None => tree[NodeId::ROOT].children().iter().for_each(|&it| writer.line_without_a_game(it)),
    }
    writer.words.push(result);
    writer.words.flush();
}

struct Writer<'a> {
    tree: &'a Tree,
    words: Words<'a>,
    /// Lines that cannot be written where they belong, because they would nest too deep or follow
    /// the game's end. They are written beside the main line, with the moves that lead to them.
    postponed: Vec<NodeId>,
}

impl Writer<'_> {
    /// After a FEN tag, pgn-extract gives up on a glyph that no move precedes. Between braces it
    /// does no harm, and we read it as a glyph again.
    fn opening_notes(&mut self) {
        let start = self.tree.start();
        let mut notes = self.tree[NodeId::ROOT].notes().clone();
        if !notes.glyphs.is_empty() && *start != Position::start(Rules::Standard) {
            let glyphs: Vec<String> =
                notes.glyphs.drain(..).map(|glyph| format!("${glyph}")).collect();
            self.words.comment(&glyphs.join(" "));
        }
        self.notes(&notes);
    }

    /// Writes the line that starts with `first`, which is played from `position`.
    fn line(&mut self, first: NodeId, mut position: Position, depth: usize) {
        let tree: &Tree = self.tree;
        // What was tried after the game's end follows the repeated move directly.
        let mut interrupted = depth != 1
            || tree[first].parent() != Some(tree.last_ply())
            || tree.last_ply() == NodeId::ROOT;
        for node in tree.line_from(first) {
            for comment in tree[node].notes().preface() {
                self.words.comment(comment);
                interrupted = true;
            }
            match tree[node].unread() {
                Some(text) if depth + nesting(text) > DEEPEST_VARIATION && depth > 1 => {
                    self.postponed.push(node)
                }
                Some(text) => text.split(' ').for_each(|word| self.words.push(word)),
                None if tree[node].is_ply() => self.half_move(node, &position, interrupted),
                None => break,
            }
            interrupted = self.notes(tree[node].notes());
            let siblings: &[NodeId] =
                tree[node].parent().map_or(&[], |parent| tree[parent].children());
            if siblings[0] == node {
                for &alternative in &siblings[1..] {
                    self.variation(alternative, &position, depth + 1);
                    interrupted = true;
                }
            }
            if node == tree.last_ply() {
                self.tried_after_the_end(node, &position);
            }
            for comment in tree[node].notes().afterword() {
                self.words.comment(comment);
                interrupted = true;
            }
            tree.advance(&mut position, node);
        }
    }

    /// A variation must stand beside a move, so the game's `last` move is repeated before these.
    fn tried_after_the_end(&mut self, last: NodeId, position: &Position) {
        let Some(&first) = self.tree[last].children().first() else { return };
        self.postponed.push(first);
        self.postponed_lines(self.tree[last].parent(), position);
    }

    fn variation(&mut self, first: NodeId, position: &Position, depth: usize) {
        let inner = self.tree[first].unread().map_or(0, nesting);
        if depth + inner > DEEPEST_VARIATION && depth > 1 {
            return self.postponed.push(first);
        }
        self.words.open();
        self.line(first, position.clone(), depth);
        self.words.close();
        if depth == 1 {
            self.postponed_lines(self.tree[first].parent(), position);
        }
    }

    /// Writes each as a variation at `fork` of the main line, where `position` is.
    fn postponed_lines(&mut self, fork: Option<NodeId>, position: &Position) {
        while let Some(first) = self.postponed.pop() {
            let way = self.tree.ancestry(first).skip(1).take_while(|&node| Some(node) != fork);
            let mut position = position.clone();
            self.words.open();
            for node in way.collect::<Vec<NodeId>>().into_iter().rev() {
                self.half_move(node, &position, true);
                self.tree.advance(&mut position, node);
            }
            self.line(first, position, 1);
            self.words.close();
        }
    }

    /// A game that ended before its first move has no move for a variation to stand beside.
    fn line_without_a_game(&mut self, first: NodeId) {
        let mut text = String::from("Taken back: ");
        let mut inner =
            Writer { tree: self.tree, words: Words::new(&mut text), postponed: Vec::new() };
        inner.variation(first, self.tree.start(), 1);
        inner.words.flush();
        self.words.comment(&without_braces(&text).replace('\n', " "));
    }

    fn half_move(&mut self, node: NodeId, position: &Position, interrupted: bool) {
        if interrupted || position.mover().is_white() {
            self.words.push(&san::number(position.turn()));
        }
        match self.tree[node].played() {
            Some(played) => self.words.push(&san::san(position, played.mv).to_string()),
            None => self.words.push(san::PASS),
        }
    }

    /// Returns whether there was a comment, after which Black's move needs its number again.
    fn notes(&mut self, notes: &Notes) -> bool {
        for glyph in &notes.glyphs {
            self.words.push(&format!("${glyph}"));
        }
        if let Some(reading) = notes.clock {
            self.words.comment(&format!("[%clk {}]", time::write_reading(reading)));
        }
        for comment in notes.comments() {
            self.words.comment(comment);
        }
        notes.clock.is_some() || notes.comments().next().is_some()
    }
}

/// How deep the variations in a movetext nest.
fn nesting(text: &str) -> usize {
    // The lexer counts the bracket that `text` stands in.
    Lexer::new(text, 0).variation().map(|(_, open)| open.saturating_sub(1)).max().unwrap_or(0)
}

/// Fills lines with words.
struct Words<'a> {
    text: &'a mut String,
    width: usize,
    /// The words that must stay on one line with the latest.
    run: String,
    /// What joins the next word to the run, if it has to be joined.
    joint: Option<&'static str>,
}

impl<'a> Words<'a> {
    fn new(text: &'a mut String) -> Self {
        Self { text, width: 0, run: String::new(), joint: None }
    }

    fn push(&mut self, word: &str) {
        // Readers ignore a line that starts with %, and may take one that starts with [ for a tag.
        let clings = (word.starts_with(['%', '[']) && !self.run.is_empty()).then_some(" ");
        match self.joint.take().or(clings) {
            Some(joint) => self.run.push_str(joint),
            None => self.flush(),
        }
        self.run.push_str(word);
        // A command such as [%clk 0:05:00] stays whole, for programs that read line by line.
        self.joint = word.starts_with("[%").then_some(" ");
    }

    fn comment(&mut self, comment: &str) {
        self.push("{");
        for word in comment.split_ascii_whitespace() {
            self.push(word);
        }
        self.push("}");
    }

    fn open(&mut self) {
        self.push("(");
        self.joint = Some("");
    }

    fn close(&mut self) {
        self.run.push(')');
        self.joint = None;
    }

    fn flush(&mut self) {
        if self.width > 0 && !self.run.is_empty() {
            let fits = self.width + 1 + self.run.len() <= LINE_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.width = if fits { self.width + 1 } else { 0 };
        }
        self.text.push_str(&self.run);
        self.width += self.run.len();
        self.run.clear();
    }
}
