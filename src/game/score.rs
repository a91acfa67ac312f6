//! Which games count in a match, and its score.

use shakmaty::Color;

use super::record::Record;

/// How one player's finished games went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: usize,
    pub(crate) drawn: usize,
    pub(crate) lost: usize,
}

impl Tally {
    /// Counts a game in which the player had `colour`.
    pub(crate) fn add(&mut self, colour: Color, winner: Option<Color>) {
        match winner {
            Some(winner) if winner == colour => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }

    pub(crate) fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    pub(crate) fn points(self) -> f64 {
        self.won as f64 + self.drawn as f64 / 2.0
    }

    pub(crate) fn of_opponent(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }
}

/// The games of a match.
#[derive(Clone, Copy)]
pub(crate) struct Match<'a> {
    pub(crate) current: &'a Record,
    /// One game for each of the other rounds, and the current round's as it ended last.
    pub(crate) kept: &'a [Record],
}

impl<'a> Match<'a> {
    /// The game that counts for each round, in order.
    pub(crate) fn games(self) -> Vec<&'a Record> {
        let is_latest = number(self.current) == self.last_round();
        let is_replayed = is_latest && self.current.game().final_outcome().is_none();
        let mut games: Vec<&Record> = self.kept.iter().collect();
        match games.iter_mut().find(|kept| number(kept) == number(self.current)) {
            Some(kept) if is_replayed || self.current.supersedes(kept) => *kept = self.current,
            Some(_) => {}
            None => games.push(self.current),
        }
        games.sort_by_key(|record| number(record));
        games
    }

    pub(crate) fn last_round(self) -> u32 {
        self.kept.iter().map(number).fold(number(self.current), u32::max)
    }

    /// The player who had White in the first game, and the other, as they are named now.
    pub(crate) fn players(self) -> [String; 2] {
        let opener = opener(self.current);
        [opener, !opener].map(|colour| self.current.player(colour).to_owned())
    }

    /// For the first of the players.
    pub(crate) fn tally(self) -> Tally {
        let mut tally = Tally::default();
        for record in self.games() {
            // A game that is only being looked through still has its result.
            if let Some(outcome) = record.game().final_outcome() {
                tally.add(opener(record), outcome.winner);
            }
        }
        tally
    }
}

impl Record {
    /// Whether this counts in place of `kept`, a game of the same round. A finished game gives way
    /// only to itself with newer notes.
    fn supersedes(&self, kept: &Self) -> bool {
        let moves = |record: &Self| {
            let tree = &record.game().tree;
            tree.main_line().map(|node| *tree[node].step()).collect::<Vec<_>>()
        };
        kept.game().final_outcome().is_none_or(|outcome| {
            self.game().final_outcome() == Some(outcome) && moves(self) == moves(kept)
        })
    }

    /// Keeps the game for its round as it is left, unless that round has a better one.
    pub(crate) fn keep_on_leaving(self, kept: &mut Vec<Self>) {
        match kept.iter_mut().find(|kept| number(kept) == number(&self)) {
            Some(kept) if self.supersedes(kept) => *kept = self,
            Some(_) => {}
            None => kept.push(self),
        }
    }

    /// Keeps a game of a match that has just ended, so that a later takeback loses no result.
    pub(crate) fn keep_if_finished(&self, kept: &mut Vec<Self>) {
        if self.round.is_some() && self.game().outcome().is_some() {
            kept.retain(|kept| number(kept) != number(self));
            kept.push(self.clone());
        }
    }
}

fn number(record: &Record) -> u32 {
    record.round.map_or(1, |round| round.number)
}

fn opener(record: &Record) -> Color {
    record.round.map_or(Color::White, |round| round.opener)
}
