//! Writes a tree of moves as PGN movetext.

use crate::game::{NodeId, Notes, Step, Tree};
use crate::notation::{san, time};
use crate::pgn::DEEPEST_VARIATION;
use crate::pgn::comment::without_braces;
use crate::rules::{Position, Rules};

const LINE_WIDTH: usize = 79;

pub(super) fn write(text: &mut String, tree: &Tree, result: &str) {
    let mut writer = Writer { tree, words: Words::new(text), too_deep: Vec::new() };
    writer.opening_notes();
    match tree[NodeId::ROOT].children() {
        [first, others @ ..] if !tree[*first].is_ply() => {
            for &line in others {
                writer.line_without_a_game(line);
            }
        }
        [first, ..] => writer.line(*first, tree.start().clone(), 0),
        [] => {}
    }
    writer.words.push(result);
    writer.words.flush();
}

struct Writer<'a> {
    tree: &'a Tree,
    words: Words<'a>,
    /// Lines that would nest past the limit where they belong. They are written beside the main
    /// line, with the moves that lead up to them.
    too_deep: Vec<NodeId>,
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
        let mut interrupted = true;
        for node in tree.line_from(first) {
            for comment in tree[node].notes().preface() {
                self.words.comment(comment);
                interrupted = true;
            }
            match tree[node].step() {
                Step::Start | Step::Declared(_) => break,
                Step::Unread(text) if depth + nesting(text) > DEEPEST_VARIATION && depth > 1 => {
                    self.too_deep.push(node)
                }
                Step::Unread(text) => text.split(' ').for_each(|word| self.words.push(word)),
                Step::Move(_) | Step::Pass => self.half_move(node, &position, interrupted),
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
            for comment in tree[node].notes().afterword() {
                self.words.comment(comment);
                interrupted = true;
            }
            tree.advance(&mut position, node);
        }
    }

    fn variation(&mut self, first: NodeId, position: &Position, depth: usize) {
        let inner =
            if let Step::Unread(text) = self.tree[first].step() { nesting(text) } else { 0 };
        if depth + inner > DEEPEST_VARIATION && depth > 1 {
            return self.too_deep.push(first);
        }
        self.words.open();
        self.line(first, position.clone(), depth);
        self.words.close();
        while let Some(deep) = self.too_deep.pop_if(|_| depth == 1) {
            let fork = self.tree[first].parent();
            let way = self.tree.ancestry(deep).skip(1).take_while(|&node| Some(node) != fork);
            let mut position = position.clone();
            self.words.open();
            for node in way.collect::<Vec<NodeId>>().into_iter().rev() {
                self.half_move(node, &position, true);
                self.tree.advance(&mut position, node);
            }
            self.line(deep, position, depth);
            self.words.close();
        }
    }

    /// A game that ended before its first move has no move for a variation to stand beside.
    fn line_without_a_game(&mut self, first: NodeId) {
        let mut text = String::from("Taken back: ");
        let mut inner =
            Writer { tree: self.tree, words: Words::new(&mut text), too_deep: Vec::new() };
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
    let mut in_comment = false;
    let mut depth: usize = 0;
    let mut deepest = 0;
    for byte in text.bytes() {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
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
