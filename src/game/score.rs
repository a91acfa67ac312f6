//! The score of a match.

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

/// The games of a match: the one in hand, and the others.
#[derive(Clone, Copy)]
pub(crate) struct Match<'a> {
    pub(crate) current: &'a Record,
    pub(crate) others: &'a [Record],
}

impl<'a> Match<'a> {
    /// The games by round.
    pub(crate) fn games(self) -> Vec<&'a Record> {
        let mut games: Vec<&Record> = self.others.iter().chain([self.current]).collect();
        games.sort_by_key(|record| record.round.map(|round| round.number));
        games
    }

    pub(crate) fn last_round(self) -> u32 {
        let rounds = self.others.iter().chain([self.current]).filter_map(|record| record.round);
        rounds.map(|round| round.number).max().unwrap_or(1)
    }

    /// The player who had White in the first game, and the other, as they are named now.
    pub(crate) fn players(self) -> [String; 2] {
        let opener = opener(self.current);
        [opener, !opener].map(|colour| self.current.player(colour).to_owned())
    }

    /// For the first of the players.
    pub(crate) fn tally(self) -> Tally {
        let mut tally = Tally::default();
        for record in self.others.iter().chain([self.current]) {
            // A game that is only being looked through still has its result.
            if let Some(outcome) = record.game().final_outcome() {
                tally.add(opener(record), outcome.winner);
            }
        }
        tally
    }
}

fn opener(record: &Record) -> Color {
    record.round.map_or(Color::White, |round| round.opener)
}
