//! "Did you mean": the nearest lines that would work if typed now.

use super::command::{Command, split};
use super::session::Question;
use super::{COMMANDS, Notice, Problem, Session, commands, help, paraphrase};
use crate::notation::{fen, moves, san};
use crate::rules::words::{self, Upper};
use crate::rules::{NamedMove, Refusal};

const MOST_SUGGESTIONS: usize = 3;
const PROMOTIONS: usize = 4;
/// No line that could be suggested whole is near a longer one.
const LONGEST_COMPARED: usize = 40;

struct Candidate {
    /// Slips first. Among equals, the form of line that is most in use.
    remoteness: (usize, u8),
    line: String,
    order: Option<NamedMove>,
}

impl Session {
    /// Gathers the lines to offer with a refusal of `line`, and asks any question that it raises.
    pub(super) fn suggest(&mut self, line: &str, mut problem: Problem) -> Problem {
        let shown = match &problem {
            Problem::Move(Refusal::UnknownPiece { nearest, .. }) => {
                self.suggestions = self.nearest_lines(line);
                // The text offers names, so a line only counts as shown if it is the one name's.
                let is_shown = |line: &String| match nearest[..] {
                    [name] => line.split(' ').any(|word| name.answers_to(word)),
                    _ => false,
                };
                let first_word = split(line).0;
                let mistyped_command = commands::look_up(line).is_none()
                    && first_word.len() > 2
                    && self.suggestions.first().is_some_and(|line| commands::parse(line).is_some());
                let meant_no_name = mistyped_command
                    || (paraphrase::is_filler(first_word) && !self.suggestions.is_empty());
                let shown = meant_no_name || self.suggestions.iter().all(is_shown);
                if meant_no_name {
                    problem = Refusal::Unreadable.into();
                }
                shown
            }
            _ if problem.is_unreadable() => {
                if ["castle", "castling"].iter().any(|word| word.eq_ignore_ascii_case(line)) {
                    problem = Problem::CastlingSide;
                }
                self.suggestions = self.nearest_lines(line);
                true
            }
            Problem::Move(refusal) => {
                self.suggestions = refusal.offers().iter().map(NamedMove::to_string).collect();
                if let Refusal::PromotionNeeded(choices) = refusal {
                    self.question = Some(Question::Promotion(choices.clone()));
                } else {
                    self.suggestions.truncate(MOST_SUGGESTIONS);
                }
                if self.suggestions.is_empty()
                    && let Some(order) = self.bishops_capture(line)
                {
                    self.suggestions.push(order.to_string());
                    self.notices.push(Notice::SmallB(order));
                }
                true
            }
            _ => false,
        };
        if let ([only], true) = (&self.suggestions[..], shown) {
            self.question = Some(Question::Suggestion(only.clone()));
        }
        problem
    }

    /// The legal move that `bxc6` would be with a capital B.
    fn bishops_capture(&self, line: &str) -> Option<NamedMove> {
        let capitalised = format!("Bx{}", line.strip_prefix("bx")?);
        self.legal_order(&capitalised)
    }

    /// The move that `line` would play now.
    pub(super) fn legal_order(&self, line: &str) -> Option<NamedMove> {
        self.ensure_playable().ok()?;
        moves::read(self.position(), line).ok().map(|mv| self.position().named(mv))
    }

    fn nearest_lines(&self, line: &str) -> Vec<String> {
        if let Some(meant) = self.everyday_meaning(line) {
            return vec![meant];
        }
        let mut candidates = self.move_candidates(line);
        candidates.extend(self.command_candidates(line));
        candidates.sort_by_key(|candidate| candidate.remoteness);
        let fewest_slips = candidates.first().map(|candidate| candidate.remoteness.0);
        let mut nearest: Vec<Candidate> = Vec::new();
        for candidate in
            candidates.into_iter().take_while(|next| Some(next.remoteness.0) == fewest_slips)
        {
            let same = |other: &Candidate| {
                other.line == candidate.line
                    || (other.order.is_some() && other.order == candidate.order)
            };
            if !nearest.iter().any(same) {
                nearest.push(candidate);
            }
        }
        let promotes =
            |candidate: &Candidate| candidate.order.is_some_and(|order| order.mv.is_promotion());
        nearest.truncate(if nearest.iter().all(promotes) { PROMOTIONS } else { MOST_SUGGESTIONS });
        nearest.into_iter().map(|candidate| candidate.line).collect()
    }

    fn move_candidates(&self, typed: &str) -> Vec<Candidate> {
        let position = self.position();
        let mut moves =
            if self.ensure_playable().is_ok() { position.legal_moves() } else { Vec::new() };
        // When too many are equally near, captures and queenings are the likeliest meant.
        moves.sort_by_key(|mv| std::cmp::Reverse((mv.capture(), mv.promotion())));
        let mut candidates = Vec::new();
        for mv in moves {
            let order = position.named(mv);
            let (named, algebraic) = (order.to_string(), san::san(position, mv).san.to_string());
            let coordinates = san::uci(position, mv).to_string();
            let by_kind = match mv.castling_side() {
                Some(side) => format!("castle {}", words::wing(side)),
                None => format!("{} {}", words::kind(mv.role()), Upper(mv.to())),
            };
            // Without the promotion's piece or the castling's side.
            let unfinished = named.rsplit_once(' ').filter(|_| mv.is_promotion() || mv.is_castle());
            let forms = [
                (&*named, &named),
                (unfinished.map_or(&*named, |(start, _)| start), &named),
                (&by_kind, &named),
                (&algebraic, &algebraic),
                (&coordinates, &coordinates),
            ];
            for (rank, (spelling, line)) in (0..).zip(forms) {
                if let Some(slips) = slips(typed, spelling) {
                    candidates.push(Candidate {
                        remoteness: (slips, rank),
                        line: line.clone(),
                        order: Some(order),
                    });
                }
            }
        }
        candidates
    }

    fn command_candidates(&self, typed: &str) -> Vec<Candidate> {
        let (first_word, rest) = split(typed);
        let mut near: Vec<(Option<usize>, String)> = Vec::new();
        // A command word that is spelt right is not a slip for another.
        let known = commands::look_up(typed).map(|(entry, _)| entry);
        for entry in known.map_or(COMMANDS, std::slice::from_ref) {
            let mut arguments: Vec<String> =
                entry.arguments.iter().map(|&word| word.to_owned()).collect();
            match entry.words[0] {
                "help" => arguments.extend(
                    help::topics()
                        .chain(COMMANDS.iter().map(|entry| entry.words[0]))
                        .map(str::to_owned),
                ),
                "moves" | "where" => {
                    let names = self.position().names_on(self.position().own_pieces());
                    arguments.extend(names.iter().map(|name| name.short().to_string()));
                }
                _ => {}
            }
            for word in entry.words.iter().filter(|word| word.len() > 1) {
                let word_is_right = word.eq_ignore_ascii_case(first_word);
                for argument in &arguments {
                    let line = format!("{word} {argument}");
                    near.push((
                        if word_is_right { slips(rest, argument) } else { slips(typed, &line) },
                        line,
                    ));
                }
                near.push((slips(typed, word), (*word).to_owned()));
                if !rest.is_empty() {
                    near.push((slips(first_word, word), format!("{word} {rest}")));
                }
            }
        }
        near.into_iter()
            .filter_map(|(slips, line)| {
                Some(Candidate { remoteness: (slips?, 1), line, order: None })
            })
            .filter(|candidate| {
                commands::parse(&candidate.line).is_some_and(|command| self.would_work(&command))
            })
            .collect()
    }

    pub(super) fn would_work(&self, command: &Command) -> bool {
        let (game, timed) = (self.game(), self.record.clock().is_some());
        let (ongoing, coachable) = (game.outcome().is_none(), game.position().chess().is_some());
        match command {
            Command::EarlierBoard(turn) => self.earlier_board(*turn).is_ok(),
            Command::Moves(piece) => self.list_moves(piece.as_deref()).is_ok(),
            Command::Where(what) => self.select(what).is_ok(),
            Command::Undo(count) => self.undo_target(*count).is_ok(),
            Command::Redo(count) => self.redo_target(*count).is_ok(),
            Command::Draw | Command::Resign(_) => ongoing,
            Command::Yes | Command::No => self.offer.is_some(),
            Command::Setup(text) => fen::read(text, game.position().rules()).is_ok(),
            Command::Save { .. } | Command::Load(_) | Command::Resume(_) | Command::Games => {
                self.storage_allows(command)
            }
            Command::Clock(None) => timed,
            Command::Clock(Some(text)) => self.wanted_control(text).is_ok(),
            Command::Pause | Command::Continue => timed && ongoing,
            Command::Hint => coachable && self.ensure_playable().is_ok(),
            Command::Threats => coachable && ongoing,
            Command::Review => coachable && !game.line().is_empty(),
            Command::Help(topic) => help::page(topic).is_some(),
            _ => true,
        }
    }
}

/// How many slips of the finger lead from `meant` to `typed`, if few enough to be believed.
fn slips(typed: &str, meant: &str) -> Option<usize> {
    let allowed = meant.len().div_ceil(4);
    if typed.len() > LONGEST_COMPARED || typed.chars().count().abs_diff(meant.len()) > allowed {
        return None;
    }
    let slips = strsim::osa_distance(&typed.to_lowercase(), &meant.to_lowercase());
    (slips <= allowed && slips < meant.len() && slips < typed.len()).then_some(slips)
}
