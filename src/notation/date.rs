//! Dates as people type them, and as PGN writes them.

use crate::catalogue::{Localise, Message, display_in_english, message};
use crate::text::typography::excerpt;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DateError {
    Ambiguous(String),
    Invalid(String),
}

display_in_english!(DateError);

impl std::error::Error for DateError {}

impl Localise for DateError {
    fn message(&self) -> Message {
        match self {
            Self::Ambiguous(text) => message!("notation-ambiguous-date", text),
            Self::Invalid(text) => message!("notation-invalid-date", text),
        }
    }
}

/// The date in PGN's form, `2026.03.09`, with question marks for what is not given.
pub(crate) fn read(text: &str) -> Result<String, DateError> {
    let invalid = || DateError::Invalid(excerpt(text));
    let lower = text.to_lowercase();
    let parts: Vec<&str> =
        lower.split([' ', '-', '.', '/', ',']).filter(|part| !matches!(*part, "" | "of")).collect();
    let (year, month, day) = match parts[..] {
        ["????", "??", "??"] => return Ok(lower),
        [year] => (year, "??", "??"),
        [year, month] | [month, year] if is_year(year) => (year, month, "??"),
        [year, month, day] if is_year(year) => (year, month, day),
        [day, month, year] | [month, day, year] if month_named(month).is_some() => {
            (year, month, day)
        }
        [first, second, year] => {
            match (number(first).ok_or_else(invalid)?, number(second).ok_or_else(invalid)?) {
                (_, 13..) => (year, first, second),
                (day, month) if day > 12 || day == month => (year, second, first),
                _ => return Err(DateError::Ambiguous(excerpt(text))),
            }
        }
        _ => return Err(invalid()),
    };
    let known = |part: &str, value: Option<i8>| {
        if part == "??" { Ok(None) } else { value.map(Some).ok_or_else(invalid) }
    };
    let month = known(month, month_named(month).or(number(month)))?;
    let day = known(day, number(day))?;
    let year = year.parse().ok().filter(|_| is_year(year)).ok_or_else(invalid)?;
    jiff::civil::Date::new(year, month.unwrap_or(1), day.unwrap_or(1)).map_err(|_| invalid())?;
    let two_digits = |part: Option<i8>| part.map_or("??".to_owned(), |value| format!("{value:02}"));
    Ok(format!("{year:04}.{}.{}", two_digits(month), two_digits(day)))
}

fn is_year(part: &str) -> bool {
    part.len() == 4 && part.bytes().all(|byte| byte.is_ascii_digit())
}

/// `9` or `9th`.
fn number(part: &str) -> Option<i8> {
    let digits = ["st", "nd", "rd", "th"].into_iter().find_map(|ending| part.strip_suffix(ending));
    digits.unwrap_or(part).parse().ok()
}

fn month_named(part: &str) -> Option<i8> {
    (1..)
        .zip(MONTHS)
        .find_map(|(number, name)| (part.len() >= 3 && name.starts_with(part)).then_some(number))
}
