//! The brackets of a replay: variations, those that cannot be played, and asides.

use super::{Flow, Replay};
use crate::pgn::DEEPEST_VARIATION;
use crate::pgn::error::{ErrorKind, GameError};
use crate::pgn::lex::Token;
use crate::pgn::repair::unread;
use crate::pgn::warning::WarningKind;
use crate::text::typography::excerpt;

impl<'a> Replay<'a> {
    /// In the main line this is an error. A variation is kept as written from here on.
    pub(super) fn cannot_play(&mut self, token: Token<'a>, kind: ErrorKind) -> Flow {
        if !self.lines.in_variation() {
            return self.fail(token.at, kind);
        }
        let close = self.skip_variation(token.at, self.lines.depth())?;
        let start = unread::start(&self.game.text, token.at, self.lines.current.after_number);
        let text = &self.game.text[start..close.at];
        if self.lines.current.plies == 0 && !unread::has_move(text) {
            self.close_as_aside(close);
            return Ok(());
        }
        self.unread_variations += 1;
        let turn = self.lines.position().turn();
        self.warnings
            .add(token.at, WarningKind::UnreadVariation { turn, word: excerpt(token.text) });
        self.lines.keep_unread(|| unread::movetext(text, self.repairs));
        self.lines.close();
        Ok(())
    }

    /// Goes on to the bracket that closes `open`, which opens a variation so many deep.
    fn skip_variation(&mut self, open: usize, depth: usize) -> Result<Token<'a>, Box<GameError>> {
        for (token, brackets) in self.lexer.clone().variation() {
            if brackets == 0 {
                self.lexer.offset = token.end();
                return Ok(token);
            } else if depth + brackets - 1 > DEEPEST_VARIATION {
                self.fail(token.at, ErrorKind::TooDeep)?;
            } else if token.is_stray() {
                self.stray(token)?;
            }
        }
        let outermost = self.lines.brackets().next().unwrap_or(open);
        Err(self.game.error(outermost, ErrorKind::UnclosedVariation))
    }

    pub(super) fn open_variation(&mut self, bracket: Token<'a>) -> Flow {
        if self.lines.depth() == DEEPEST_VARIATION {
            return self.fail(bracket.at, ErrorKind::TooDeep);
        }
        if self.lines.current.plies > 0 {
            self.lines.open(bracket.at);
        } else {
            let close = self.skip_variation(bracket.at, self.lines.depth() + 1)?;
            self.keep_aside(bracket.at, close);
        }
        Ok(())
    }

    /// Closes brackets that turn out to hold no moves.
    pub(super) fn close_as_aside(&mut self, close: Token<'a>) {
        let open = self.lines.brackets().next_back().unwrap_or(close.at);
        self.lines.discard();
        self.keep_aside(open, close);
    }

    fn keep_aside(&mut self, open: usize, close: Token<'a>) {
        self.warnings.add(open, WarningKind::Aside);
        self.lines.keep_as_comment(&self.game.text[open..close.end()]);
    }
}
