//! What a game's tags say about its rules, its start and its result.

use shakmaty::ByColor;

use super::tags::TagSection;
use crate::game::tags::player;
use crate::notation::fen;
use crate::pgn::error::{ErrorKind, GameError};
use crate::pgn::game_text::GameText;
use crate::pgn::lex::result::{self, Forfeit, GameResult};
use crate::pgn::own_tags::{self, OwnTags, Unfit};
use crate::pgn::repair::Repairs;
use crate::pgn::warning::{WarningKind, Warnings};
use crate::rules::{Outcome, Position, Rules, Termination};
use crate::text::typography::excerpt;

pub(super) struct Header<'a> {
    pub(super) tags: TagSection<'a>,
    /// The usual position if the tags give none that can be played from.
    pub(super) start: Position,
    /// Why the moves cannot be followed.
    pub(super) error: Option<Box<GameError>>,
    pub(super) own: OwnTags,
    unfit: Option<Unfit>,
    pub(super) result: GameResult,
    pub(super) forfeit: Option<Forfeit>,
}

impl<'a> Header<'a> {
    pub(super) fn read(game: &'a GameText, repairs: Repairs, warnings: &mut Warnings) -> Self {
        let tags = TagSection::read(&game.text, warnings);
        let start = match if repairs.enabled { tags.lost } else { tags.damaged } {
            Some(tag) => Err(game.error(tag.at, ErrorKind::DamagedTag(excerpt(tag.text)))),
            None => start(game, &tags, warnings),
        };
        let (start, error) = match start {
            Ok(start) => (start, None),
            Err(error) => (Position::start(Rules::Standard), Some(error)),
        };
        let (own, unfit) = match OwnTags::read(|name| tags.get(name), start.rules()) {
            Ok(own) => (own, None),
            Err(unfit) => (OwnTags::default(), Some(unfit)),
        };
        let written = tags.get("Result").unwrap_or_default().trim();
        let forfeit = Forfeit::from_tag(written);
        let result = match (forfeit, result::leading(written)) {
            (Some(Forfeit { result, .. }), _) | (None, Some((result, _))) => result,
            (None, None) => GameResult::Unfinished,
        };
        Self { tags, start, error, own, unfit, result, forfeit }
    }

    pub(super) fn players(&self) -> ByColor<String> {
        ByColor::new_with(|colour| self.tags.get(player(colour)).unwrap_or("?").to_owned())
    }

    /// Finds a tag of our own that cannot be read, or that names a turn which the game has not.
    pub(super) fn verify_own_tags(
        &self,
        game: &GameText,
        last_turn: u64,
    ) -> Result<(), Box<GameError>> {
        let is_reached = |turn: u64| (self.start.turn()..=last_turn).contains(&turn);
        let name = match self.unfit {
            Some(Unfit(name)) => name,
            None if self.own.turn.is_none_or(is_reached) => return Ok(()),
            None => own_tags::TURN,
        };
        match self.tags.find(name) {
            Some(tag) => {
                Err(game.error(tag.at, ErrorKind::TagValue { name, value: excerpt(&tag.value) }))
            }
            None => Ok(()),
        }
    }

    /// How the game ended. Checkmate outranks the Result tag, which outranks the result after the
    /// moves, which outranks an automatic draw.
    pub(super) fn outcome(
        &self,
        on_board: Option<Outcome>,
        closing: GameResult,
    ) -> Option<Outcome> {
        let result = self.result.or(closing);
        let is_won_on_board = GameResult::of(on_board).winner().is_some();
        if result == GameResult::Unfinished || is_won_on_board || result == GameResult::of(on_board)
        {
            return on_board;
        }
        let on_time = self.tags.get("Termination").is_some_and(|cause| {
            cause.eq_ignore_ascii_case("time forfeit") || cause.ends_with("on time")
        });
        let tagged = if on_time { Termination::Timeout } else { Termination::Recorded };
        Some(Outcome { winner: result.winner(), termination: self.own.ending.unwrap_or(tagged) })
    }

    /// On a result that the tag or the end of the moves gives, and that is not the outcome.
    pub(super) fn warn_of_result(
        &self,
        outcome: Option<Outcome>,
        closing: GameResult,
    ) -> Option<WarningKind> {
        let differs =
            |given: GameResult| given != GameResult::Unfinished && given != GameResult::of(outcome);
        if differs(self.result) || differs(closing) {
            return Some(WarningKind::Results(Outcome::score(outcome)));
        }
        self.forfeit.filter(|forfeit| forfeit.result == GameResult::Unfinished)?;
        Some(match outcome {
            None => WarningKind::DoubleForfeit,
            Some(_) => WarningKind::Results(Outcome::score(outcome)),
        })
    }
}

/// The rules that the Variant tag names, if it names any.
fn variant(game: &GameText, tags: &TagSection<'_>) -> Result<Option<Rules>, Box<GameError>> {
    let Some(tag) = tags.find("Variant") else { return Ok(None) };
    let mut name = tag.value.to_lowercase();
    name.retain(char::is_alphanumeric);
    if name.is_empty() {
        return Ok(None);
    }
    match name.replace("chess", "").as_str() {
        "" | "standard" | "normal" | "regular" | "orthodox" | "classic" | "classical"
        | "fromposition" | "odds" => Ok(Some(Rules::Standard)),
        "960" | "9lx" | "fischer" | "fischerandom" | "fischerrandom" | "fischerrandom960"
        | "frc" | "freestyle" | "wildfr" => Ok(Some(Rules::Chess960)),
        "kingcapture" => Ok(Some(Rules::KingCapture)),
        _ => Err(game.error(tag.at, ErrorKind::Variant(excerpt(&tag.value)))),
    }
}

fn start(
    game: &GameText,
    tags: &TagSection<'_>,
    warnings: &mut Warnings,
) -> Result<Position, Box<GameError>> {
    let rules = variant(game, tags)?;
    let Some(tag) = tags.find("FEN").filter(|tag| !tag.value.trim().is_empty()) else {
        return Ok(Position::start(rules.unwrap_or_default()));
    };
    let drops_castling = |parsed: &fen::Parsed| {
        let mut repairs = parsed.repairs.iter();
        repairs.any(|repair| matches!(repair, fen::Repair::DroppedCastling(_)))
    };
    let mut parsed = fen::read(&tag.value, rules.unwrap_or_default())
        .map_err(|error| game.error(tag.at, ErrorKind::Fen(error)))?;
    // Some programs leave the Variant tag out of Chess960 games. The castling rights tell.
    if rules.is_none()
        && drops_castling(&parsed)
        && let Ok(shuffled) = fen::read(&tag.value, Rules::Chess960)
        && !drops_castling(&shuffled)
    {
        parsed = shuffled;
    }
    for repair in parsed.repairs {
        warnings.add(tag.at, WarningKind::Fen(repair));
    }
    Ok(parsed.position)
}
