//! Finds the games in a stream of PGN, and passes over the prose between them.

use std::io::{self, Read};

use super::fault::{Flaw, ReadError, Remark, RemarkKind};
use super::lexer::{Lexer, Token};
use super::shapes;
use super::tag_shapes::starts_with_tag;
use super::tags::{self, ROSTER};
use super::{LARGEST_GAME, Scan};
use crate::game::Record;
use crate::notation::typography::excerpt;

/// How far ahead a tag is looked for, to tell a letter above the games from games without tags.
const LONGEST_PREAMBLE: usize = 64 << 10;

pub(crate) struct Reader<R> {
    lexer: Lexer<R>,
    games: usize,
    tag_foreseen: Option<bool>,
    /// Where prose was skipped that no game's remarks have told of yet.
    prose: Option<u64>,
}

/// A game that was opened.
pub(crate) struct Loaded {
    pub(crate) record: Record,
    pub(crate) remarks: Vec<Remark>,
    /// Whether a result closes the moves. A file that was cut short has none.
    pub(crate) terminated: bool,
    pub(crate) has_more: bool,
}

/// How far the reading of one game has come.
#[derive(Default)]
struct Progress {
    /// The line and the offset of the first token.
    start: Option<(u64, u64)>,
    has_tags: bool,
    in_moves: bool,
    opens_with_move: bool,
    ran_into_prose: bool,
    /// The line on which the token before this one ends.
    previous_line: u64,
}

enum Flow {
    Continue,
    Stop,
    /// The tokens can no longer be trusted, so the next game is to be found by its lines.
    Abandon,
}

impl<R: Read> Reader<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { lexer: Lexer::new(source), games: 0, tag_foreseen: None, prose: None }
    }

    /// Replays the next game without keeping its moves or notes.
    pub(crate) fn check(&mut self) -> io::Result<Option<Scan>> {
        self.scan(false)
    }

    /// Opens game `wanted`, counting from 1.
    pub(crate) fn load(&mut self, wanted: usize) -> Result<Loaded, ReadError> {
        let mut scan = self.find(wanted, true)?;
        let has_more = self.check()?.is_some();
        let (remarks, terminated) = (std::mem::take(&mut scan.remarks), scan.terminator.is_some());
        let remarks = remarks.into_iter().chain(self.take_prose()).collect();
        Ok(Loaded { record: scan.into_record(), remarks, terminated, has_more })
    }

    /// Reads game `wanted`, which must have no fault.
    pub(crate) fn find(&mut self, wanted: usize, keep: bool) -> Result<Scan, ReadError> {
        loop {
            match self.scan(keep && self.games + 1 == wanted)? {
                Some(mut scan) if scan.number == wanted => {
                    return scan.fault.take().map_or(Ok(scan), |fault| Err(fault.into()));
                }
                Some(_) => {}
                None if self.games == 0 => return Err(ReadError::Empty),
                None => return Err(ReadError::NoSuchGame { wanted, found: self.games }),
            }
        }
    }

    /// A remark on skipped prose. After the last game, this is the only way to learn of it.
    pub(crate) fn take_prose(&mut self) -> Option<Remark> {
        self.prose.take().map(|line| Remark { line, kind: RemarkKind::Prose })
    }

    fn scan(&mut self, keep: bool) -> io::Result<Option<Scan>> {
        loop {
            let (mut scan, mut progress) = (Scan::new(self.games + 1, keep), Progress::default());
            let abandoned = loop {
                match self.step(&mut scan, &mut progress)? {
                    Flow::Continue if scan.fault.is_none() || self.is_game(&scan, &progress)? => {}
                    Flow::Stop => break false,
                    _ => break true,
                }
            };
            scan.finish(self.lexer.line());
            let is_game = self.is_game(&scan, &progress)?;
            // Between games, a line of moves ends the prose. Above the first tag, nothing does.
            let between_games = abandoned && !is_game && !self.is_above_first_tag()?;
            let starts_game = |line: &str| {
                starts_with_tag(line) || (between_games && shapes::is_line_of_moves(line))
            };
            let more = if abandoned {
                self.lexer.skip_to_line(starts_game)?
            } else {
                !self.lexer.ahead().is_empty()
            };
            if is_game || (scan.fault.is_some() && !more && self.games == 0) {
                self.games += 1;
                scan.remarks.splice(..0, self.take_prose());
                return Ok(Some(scan));
            }
            if progress.in_moves || scan.fault.is_some() {
                self.prose = self.prose.or(progress.start.map(|(line, _)| line));
            }
            if !more {
                return Ok(None);
            }
        }
    }

    /// Whether what was read is a game, however faulty, rather than prose.
    fn is_game(&mut self, scan: &Scan, progress: &Progress) -> io::Result<bool> {
        Ok(match scan.fault.as_ref().map(|fault| &fault.flaw) {
            _ if progress.has_tags => true,
            None => scan.plies > 0,
            Some(Flaw::TooLarge | Flaw::TooDeep) => true,
            Some(_) if self.is_above_first_tag()? => scan.plies > 1 && !progress.ran_into_prose,
            Some(_) => scan.plies > 1 || progress.opens_with_move,
        })
    }

    fn is_above_first_tag(&mut self) -> io::Result<bool> {
        if self.games == 0 && self.tag_foreseen.is_none() {
            self.tag_foreseen = Some(self.lexer.foresees_line(LONGEST_PREAMBLE, starts_with_tag)?);
        }
        Ok(self.games == 0 && self.tag_foreseen == Some(true))
    }

    fn step(&mut self, scan: &mut Scan, progress: &mut Progress) -> io::Result<Flow> {
        let token = self.lexer.next()?;
        let (line, text) = (self.lexer.line(), self.lexer.text());
        let (first_line, first_offset) = *progress.start.get_or_insert_with(|| {
            let is_text = matches!(token, Token::Number { .. } | Token::Word);
            progress.opens_with_move = is_text && shapes::is_line_of_moves(self.lexer.ahead());
            (line, self.lexer.offset() - text.len() as u64)
        });
        let in_variation = !scan.open.is_empty();
        let lines_down = line - progress.previous_line;
        let after_blank_line = lines_down > 1;
        let restarts = || {
            let goes_on = shapes::next_number(self.lexer.ahead()).map(|next| next - 1);
            lines_down > 0 && !progress.has_tags && goes_on != Some(scan.position.move_number())
        };
        match token {
            Token::End => return Ok(Flow::Stop),
            Token::Tag { .. } | Token::BadTag if progress.in_moves || in_variation => {
                self.lexer.resize(0);
                return Ok(Flow::Stop);
            }
            // With neither a result nor tags between two games, only the numbers tell them apart.
            Token::Number { value: 1, .. }
                if scan.plies > 1 && !in_variation && (after_blank_line || restarts()) =>
            {
                self.lexer.resize(0);
                return Ok(Flow::Stop);
            }
            Token::Tag { name, value } => {
                let known = tags::known(&text[name.clone()]);
                if known.is_some_and(|name| starts_another_game(scan, name, after_blank_line)) {
                    self.lexer.resize(0);
                    return Ok(Flow::Stop);
                }
                if known.is_some() || scan.kept.is_some() {
                    scan.tag(&text[name], &text[value], line);
                }
                progress.has_tags = true;
            }
            Token::BadTag => {
                scan.fail(line, Flaw::BadTag(excerpt(text)));
                progress.has_tags = true;
            }
            Token::Number { value, dotted } => {
                scan.move_number(value, dotted, text, line);
                progress.in_moves |= dotted;
            }
            Token::Word | Token::Result(_) if in_variation => scan.variation_word(text),
            Token::Word if scan.try_move(text) => progress.in_moves = true,
            Token::Word if !progress.in_moves && starts_with_tag(self.lexer.ahead()) => {
                let tag = self.lexer.ahead().lines().next().unwrap_or_default();
                scan.fail(line, Flaw::BadTag(excerpt(tag)));
                progress.has_tags = true;
            }
            Token::Word => {
                let length = scan.unusual_word(text, self.lexer.ahead(), line);
                progress.ran_into_prose =
                    scan.fault.is_some() && shapes::reads_as_prose(self.lexer.ahead());
                self.lexer.resize(length);
                progress.in_moves |= scan.fault.is_none();
            }
            Token::Glyph(glyph) => scan.glyph(glyph),
            Token::Comment => scan.comment(text, line),
            Token::Open => {
                scan.open_variation(line);
                progress.in_moves |= !progress.has_tags;
            }
            Token::Close => scan.close_variation(line),
            Token::Result(score) => {
                (scan.terminator, progress.in_moves) = (Some(score), true);
                return self.after_result(scan, first_offset);
            }
            Token::Flaw(flaw) => {
                let lost = matches!(*flaw, Flaw::UnclosedComment | Flaw::TooLarge);
                scan.fail(line, *flaw);
                if lost {
                    return Ok(Flow::Abandon);
                }
            }
        }
        progress.previous_line = self.lexer.last_line();
        if progress.in_moves {
            self.lexer.hand_over(|text| scan.skim(text));
        }
        Ok(self.within_limit(scan, first_line, first_offset))
    }

    fn within_limit(&self, scan: &mut Scan, line: u64, first_offset: u64) -> Flow {
        if self.lexer.offset() - first_offset <= LARGEST_GAME as u64 {
            return Flow::Continue;
        }
        // An earlier fault may only be a token that was cut off at the limit.
        scan.fault = None;
        scan.fail(line, Flaw::TooLarge);
        Flow::Abandon
    }

    /// Takes the comments and repeated results that still belong to the game.
    fn after_result(&mut self, scan: &mut Scan, first_offset: u64) -> io::Result<Flow> {
        let result_line = self.lexer.line();
        while let Flow::Continue = self.within_limit(scan, result_line, first_offset) {
            let token = self.lexer.next()?;
            let line = self.lexer.line();
            match token {
                Token::Comment => scan.comment(self.lexer.text(), line),
                Token::Result(score) => scan.terminator = Some(scan.terminator.flatten().or(score)),
                Token::Flaw(flaw) if matches!(*flaw, Flaw::UnclosedComment | Flaw::TooLarge) => {
                    scan.fail(line, *flaw);
                    break;
                }
                Token::Word | Token::Number { .. }
                    if shapes::leading_move(self.lexer.ahead())
                        .is_some_and(|number| number.map_or(line == result_line, |n| n > 1)) =>
                {
                    scan.fail(line, Flaw::MovesAfterResult);
                    break;
                }
                _ => {
                    self.lexer.resize(0);
                    return Ok(Flow::Stop);
                }
            }
        }
        Ok(Flow::Abandon)
    }
}

/// A game may have tags and nothing else. Then only a repeated tag shows that the next has begun.
fn starts_another_game(scan: &Scan, name: &str, after_blank_line: bool) -> bool {
    let in_roster = ROSTER.iter().any(|&(listed, _)| listed == name);
    in_roster && scan.tags.find(name).is_some() && (name == "Event" || after_blank_line)
}
