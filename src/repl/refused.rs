//! A problem, with the lines that are offered instead and the question that it raises.

use super::action::{Question, Suggestion};
use super::problem::Problem;
use super::reply::Notice;

pub(crate) struct Refused {
    pub(crate) problem: Problem,
    pub(crate) suggestions: Vec<String>,
    pub(crate) notice: Option<Notice>,
    pub(crate) question: Option<Question>,
}

impl Refused {
    pub(crate) fn plainly(problem: Problem) -> Self {
        Self { problem, suggestions: Vec::new(), notice: None, question: None }
    }

    /// `yes` takes a suggestion that is the only one.
    pub(crate) fn offering(problem: Problem, mut suggestions: Vec<Suggestion>) -> Self {
        let lines: Vec<String> =
            suggestions.iter().map(|suggestion| suggestion.line.clone()).collect();
        let question = suggestions.pop().filter(|_| lines.len() == 1).map(Question::Suggestion);
        Self { problem, suggestions: lines, notice: None, question }
    }

    pub(crate) fn with(self, notice: Notice) -> Self {
        Self { notice: Some(notice), ..self }
    }
}

impl From<Problem> for Box<Refused> {
    fn from(problem: Problem) -> Self {
        Refused::plainly(problem).into()
    }
}
