//! An engine's options: those that it lists, those that the user gave, and those that a query needs.

use std::collections::HashMap;

use shakmaty::{CastlingMode, Position};

use super::protocol::ListedOption;
use crate::coach::engine::Query;
use crate::coach::error::{EngineFailure, Warning};
use crate::text::typography::excerpt;

const CHESS960: &str = "UCI_Chess960";
const MULTI_PV: &str = "MultiPV";
const SKILL: &str = "Skill Level";
const ELO: &str = "UCI_Elo";
const LIMIT_STRENGTH: &str = "UCI_LimitStrength";
const TOP_LEVEL: u8 = 8;

/// What has to be said to an engine for one query.
pub(super) struct Setup {
    /// Names and values.
    pub(super) changes: Vec<(&'static str, String)>,
    /// How castling is written.
    pub(super) mode: CastlingMode,
    /// The limit for an engine that has no other way to be weakened.
    pub(super) depth: Option<u8>,
}

#[derive(Default)]
pub(super) struct Options {
    listed: Vec<ListedOption>,
    given: Vec<(String, String)>,
    /// The values that earlier queries have set.
    current: HashMap<&'static str, String>,
}

impl Options {
    pub(super) fn new(listed: Vec<ListedOption>, given: Vec<(String, String)>) -> Self {
        Self { listed, given, current: HashMap::new() }
    }

    /// The user's options that the engine does not list. They are sent all the same, since some
    /// engines take more than they list.
    pub(super) fn warnings(&self) -> Vec<Warning> {
        let unlisted = self.given.iter().filter(|(name, _)| self.listed(name).is_none());
        let warn = |name| Warning::UnlistedOption {
            name: excerpt(name),
            nearest: self.nearest(name).map(excerpt),
        };
        unlisted.map(|(name, _)| warn(name)).collect()
    }

    pub(super) fn set_up(&mut self, query: &Query) -> Result<Setup, EngineFailure> {
        let is_asked_for = self.given(CHESS960).is_some_and(|on| on.eq_ignore_ascii_case("true"));
        let is_chess960 = is_asked_for || query.start.castles().mode().is_chess960();
        let mode = CastlingMode::from_chess960(is_chess960);
        let mut setup = Setup { changes: Vec::new(), mode, depth: None };
        if !is_asked_for {
            if is_chess960 && self.listed(CHESS960).is_none() {
                return Err(EngineFailure::NoChess960);
            }
            self.change(&mut setup, CHESS960, is_chess960, false);
        }
        if self.listed(MULTI_PV).is_some() {
            let usual = self.given(MULTI_PV).and_then(|lines| lines.parse().ok()).unwrap_or(1);
            self.change(&mut setup, MULTI_PV, query.lines.max(usual), usual);
        }
        // A strength that the user has chosen is left alone.
        let is_limited = self.given(ELO).is_some() && self.given(LIMIT_STRENGTH).is_some();
        if self.given(SKILL).is_none() && !is_limited {
            self.weaken(&mut setup, query.level.unwrap_or(TOP_LEVEL));
        }
        Ok(setup)
    }

    fn weaken(&mut self, setup: &mut Setup, level: u8) {
        let scale = |(least, most): (i32, i32)| {
            let span = i64::from(most) - i64::from(least);
            i64::from(least) + span * i64::from(level.saturating_sub(1)) / i64::from(TOP_LEVEL - 1)
        };
        let is_weakened = level < TOP_LEVEL;
        if let Some(skill) = self.listed(SKILL) {
            let range = skill.range.unwrap_or((0, 20));
            self.change(setup, SKILL, scale(range), range.1.into());
        } else if let Some(elo) = self.listed(ELO) {
            let rating = scale(elo.range.unwrap_or((1000, 2800)));
            self.change(setup, LIMIT_STRENGTH, is_weakened, false);
            if is_weakened {
                self.change(setup, ELO, rating, i64::MIN);
            }
        } else if is_weakened {
            setup.depth = Some(level);
        }
    }

    /// Notes a change, unless the option has that value already. It starts as `initial`.
    fn change<T: ToString>(&mut self, setup: &mut Setup, name: &'static str, value: T, initial: T) {
        let value = value.to_string();
        if self.current.insert(name, value.clone()).unwrap_or_else(|| initial.to_string()) != value
        {
            setup.changes.push((name, value));
        }
    }

    fn listed(&self, name: &str) -> Option<&ListedOption> {
        self.listed.iter().find(|listed| listed.name.eq_ignore_ascii_case(name.trim()))
    }

    fn given(&self, name: &str) -> Option<&str> {
        let option = self.given.iter().rfind(|(given, _)| given.trim().eq_ignore_ascii_case(name));
        option.map(|(_, value)| value.trim())
    }

    fn nearest(&self, name: &str) -> Option<&str> {
        let name = name.to_lowercase();
        let likeness = |listed: &str| strsim::jaro_winkler(&listed.to_lowercase(), &name);
        let names = self.listed.iter().map(|listed| listed.name.as_str());
        names.max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
    }
}
