//! The lessons, which are the games of `assets/lessons.pgn`. Their comments name the texts of
//! `assets/languages/*/lesson.ftl`. `docs/contributing/lessons.md` gives their form.

use std::sync::LazyLock;

use super::task::{Goal, Task};
use crate::catalogue::{Language, Message};
use crate::game::NodeId;
use crate::pgn::GameReader;

#[derive(Debug)]
pub(crate) struct Lesson {
    pub(crate) name: String,
    pub(super) tasks: Vec<Task>,
}

/// In teaching order.
pub(crate) fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| read(include_bytes!("../../assets/lessons.pgn")));
    &LESSONS
}

impl Lesson {
    /// By its number, or by its name.
    pub(crate) fn named(language: Language, typed: &str) -> Option<&'static Self> {
        match typed.parse::<usize>() {
            Ok(number) => Self::numbered(number),
            Err(_) => {
                lessons().iter().find(|lesson| super::is_named(language, &lesson.name, typed))
            }
        }
    }

    pub(crate) fn numbered(number: usize) -> Option<&'static Self> {
        lessons().get(number.checked_sub(1)?)
    }

    /// The text that a comment names. A lesson's own name names its title.
    pub(crate) fn text(key: &str) -> Message {
        Message { id: format!("lesson-{key}").into(), arguments: Vec::new() }
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        lessons().iter().skip_while(|lesson| lesson.name != self.name).nth(1)
    }
}

fn read(pgn: &[u8]) -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> = Vec::new();
    let mut reader = GameReader::new(pgn, None);
    while let Ok(Some(loaded)) = reader.next_game() {
        let game = loaded.record.into_game();
        let name = game.tags.get("Lesson").unwrap_or_default().to_owned();
        let goal = if game.tree.has_moves() { Goal::Lesson } else { Goal::Drill };
        let task = Task::new(game.tree.into(), NodeId::ROOT, goal);
        match lessons.last_mut().filter(|lesson| lesson.name == name) {
            Some(lesson) => lesson.tasks.push(task),
            None => lessons.push(Lesson { name, tasks: vec![task] }),
        }
    }
    lessons
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn the_english_texts_are_those_that_the_lessons_name() {
        let comments =
            include_str!("../../assets/lessons.pgn").split(['{', '}']).skip(1).step_by(2);
        let titles = super::lessons().iter().map(|lesson| lesson.name.as_str());
        let named: BTreeSet<&str> = comments.chain(titles).collect();
        let texts = include_str!("../../assets/languages/en/lesson.ftl").lines();
        let written = texts.filter_map(|line| line.strip_prefix("lesson-")?.split(' ').next());
        assert_eq!(named, written.collect());
    }
}
