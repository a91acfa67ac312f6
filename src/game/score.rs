//! The score of a match.

use shakmaty::{ByColor, Color};

use super::record::Record;
use crate::rules::Outcome;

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

#[derive(Clone, Debug)]
pub(crate) struct MatchScore {
    /// The player who had White in the first game, and the other, as they are named now.
    pub(crate) players: [String; 2],
    /// For the first of them.
    pub(crate) tally: Tally,
    /// Each game's players and ending.
    pub(crate) games: Vec<(ByColor<String>, Option<Outcome>)>,
}

impl MatchScore {
    pub(crate) fn new(earlier: &[Record], current: &Record) -> Self {
        let opener = |record: &Record| record.round.map_or(Color::White, |round| round.opener);
        let players: [String; 2] =
            [opener(current), !opener(current)].map(|colour| current.player(colour).to_owned());
        let mut score: Self = Self { players, tally: Tally::default(), games: Vec::new() };
        for record in earlier.iter().chain([current]) {
            // A game that is only being looked through still has its result.
            let outcome: Option<Outcome> = record.game().final_outcome();
            if let Some(outcome) = outcome {
                score.tally.add(opener(record), outcome.winner);
            }
            score.games.push((record.players(), outcome));
        }
        score
    }
}
