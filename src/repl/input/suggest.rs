//! "Did you mean": the nearest lines that would work if typed now.

use std::cmp::Reverse;

use shakmaty::Move;

use crate::notation::san;
use crate::plain_words;
use crate::repl::action::{Action, Suggestion};
use crate::repl::commands::arguments::split;
use crate::repl::commands::command::Follows;
use crate::repl::commands::registry::{self, COMMANDS};
use crate::repl::state::State;
use crate::rules::words::{self, Upper};

pub(crate) const MOST_SUGGESTIONS: usize = 3;
const PROMOTIONS: usize = 4;
/// No line that could be suggested whole is near a longer one.
const LONGEST_COMPARED: usize = 40;

struct Candidate {
    slips: usize,
    /// Among equals, the form of line that is most in use comes first.
    rarity: u8,
    suggestion: Suggestion,
}

impl Candidate {
    fn mv(&self) -> Option<Move> {
        if let Action::Move { mv, .. } = self.suggestion.action { Some(mv) } else { None }
    }

    fn repeats(&self, other: &Self) -> bool {
        self.suggestion.line == other.suggestion.line
            || (self.mv().is_some() && self.mv() == other.mv())
    }
}

pub(crate) fn nearest_lines(state: &State, typed: &str) -> Vec<Suggestion> {
    let mut candidates = move_candidates(state, typed);
    candidates.extend(command_candidates(state, typed));
    candidates.sort_by_key(|candidate| (candidate.slips, candidate.rarity));
    let mut nearest: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        if nearest.iter().all(|kept| kept.slips == candidate.slips && !kept.repeats(&candidate)) {
            nearest.push(candidate);
        }
    }
    let all_promote =
        nearest.iter().all(|candidate| candidate.mv().is_some_and(Move::is_promotion));
    nearest.truncate(if all_promote { PROMOTIONS } else { MOST_SUGGESTIONS });
    nearest.into_iter().map(|candidate| candidate.suggestion).collect()
}

fn move_candidates(state: &State, typed: &str) -> Vec<Candidate> {
    let position = state.position();
    let mut moves =
        if state.ensure_playable().is_ok() { position.legal_moves() } else { Vec::new() };
    // When too many are equally near, captures and queenings are the likeliest meant.
    moves.sort_by_key(|mv| Reverse((mv.capture(), mv.promotion())));
    let mut candidates = Vec::new();
    for mv in moves {
        let named: String = position.named(mv).to_string();
        let algebraic = state.display.letters.spell(san::san(position, mv).san);
        let coordinates = san::uci(position, mv).to_string();
        let by_kind = match mv.castling_side() {
            Some(side) => format!("castle {}", words::wing(side)),
            None => format!("{} {}", words::kind(mv.role()), Upper(mv.to())),
        };
        // Without the promotion's piece or the castling's side.
        let unfinished: &str = named
            .rsplit_once(' ')
            .filter(|_| mv.is_promotion() || mv.is_castle())
            .map_or(&named, |(start, _)| start);
        let forms: [(&str, &str); 5] = [
            (&named, &named),
            (unfinished, &named),
            (&by_kind, &named),
            (&algebraic, &algebraic),
            (&coordinates, &coordinates),
        ];
        for (rarity, (spelling, line)) in (0..).zip(forms) {
            if let Some(slips) = slips(typed, spelling) {
                candidates.push(Candidate {
                    slips,
                    rarity,
                    suggestion: Suggestion { line: line.to_owned(), action: Action::play(mv) },
                });
            }
        }
    }
    candidates
}

fn command_candidates(state: &State, typed: &str) -> Vec<Candidate> {
    let (first_word, rest) = split(typed);
    let mut candidates = Vec::new();
    let mut consider = |slips: Option<usize>, line: &str, english: &str| {
        if let Some(slips) = slips
            && let Some(action) = registry::action_of(state, english)
        {
            let suggestion = Suggestion { line: line.to_owned(), action };
            candidates.push(Candidate { slips, rarity: 1, suggestion });
        }
    };
    // A word that is spelt right is not a slip for another.
    let language = state.display.language;
    let is_known = |word: &str| {
        word.len() > 2
            && word.chars().all(char::is_alphabetic)
            && plain_words::unknown_words(state.position(), language, word).is_empty()
    };
    let known = registry::look_up(typed.trim_end_matches(['?', '.'])).map(|(command, _)| command);
    let is_file_name = rest.to_lowercase().ends_with(".pgn");
    if known.is_none() && is_known(first_word) && !is_file_name {
        return candidates;
    }
    for (phrase, word) in plain_words::command_words(language) {
        consider(word_slips(typed, phrase), phrase, word);
    }
    for command in known.map_or(COMMANDS, std::slice::from_ref) {
        let arguments = registry::arguments(command, state);
        for &word in command.about.words.iter().filter(|word| word.len() > 1) {
            let word_is_right = word.eq_ignore_ascii_case(first_word);
            for argument in &arguments {
                let line = format!("{word} {argument}");
                let near = if word_is_right { slips(rest, argument) } else { slips(typed, &line) };
                consider(near, &line, &line);
            }
            consider(word_slips(typed, word), word, word);
            // Any words may follow some commands, so the rest is no sign that the guess is right.
            if !rest.is_empty()
                && word.len() > "tag".len()
                && let Some(near) = word_slips(first_word, word)
                && (!matches!(command.follows, Follows::File)
                    || is_file_name
                    || !(rest.contains(' ') || is_known(rest)))
            {
                let line = format!("{word} {rest}");
                consider(Some(near), &line, &line);
            }
        }
    }
    candidates
}

/// [`slips`] for a command's word. Many real words are one letter from a short one (`fun`, `fast`),
/// so there a wrong letter has to be a neighbouring key.
fn word_slips(typed: &str, word: &str) -> Option<usize> {
    let typed = typed.to_lowercase();
    let mut wrong = typed.chars().zip(word.chars()).filter(|(typed, meant)| typed != meant);
    let is_far_key = match (wrong.next(), wrong.next()) {
        (Some((one, other)), None) => typed.len() == word.len() && !are_neighbours(one, other),
        _ => false,
    };
    slips(&typed, word).filter(|&slips| match word.len() {
        ..=4 => !is_far_key,
        5 => slips <= 1,
        _ => true,
    })
}

fn are_neighbours(one: char, other: char) -> bool {
    let place = |key: char| {
        let mut rows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].into_iter().enumerate();
        rows.find_map(|(row, keys)| Some((row, keys.find(key)?)))
    };
    place(one)
        .zip(place(other))
        .is_none_or(|(one, other)| one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1)
}

/// How many slips of the finger lead from `meant` to `typed`, if few enough to be believed.
fn slips(typed: &str, meant: &str) -> Option<usize> {
    let allowed = meant.len().div_ceil(4);
    if typed.len() > LONGEST_COMPARED
        || typed.chars().count().abs_diff(meant.chars().count()) > allowed
    {
        return None;
    }
    let slips = strsim::osa_distance(&typed.to_lowercase(), &meant.to_lowercase());
    (slips <= allowed && slips < meant.len() && slips < typed.len()).then_some(slips)
}
