//! The lessons, which are the games of `assets/lessons.pgn`. `docs/learning.md` gives their form.

use std::sync::LazyLock;

use crate::game::Tree;
use crate::pgn::GameReader;

#[derive(Debug)]
pub(crate) struct Lesson {
    pub(crate) name: String,
    pub(crate) title: String,
    /// Each starts at its root, with the learner to move.
    pub(crate) exercises: Vec<Tree>,
}

/// In teaching order.
pub(crate) fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| read(include_bytes!("../../assets/lessons.pgn")));
    &LESSONS
}

impl Lesson {
    /// By its name in any letter case, with a space for a hyphen, or in the plural.
    pub(crate) fn named(typed: &str) -> Option<&'static Self> {
        let wanted = typed.to_lowercase().replace(' ', "-");
        if let Ok(number) = wanted.parse::<usize>() {
            return lessons().get(number.checked_sub(1)?);
        }
        lessons()
            .iter()
            .find(|lesson| wanted == lesson.name || wanted.strip_suffix('s') == Some(&lesson.name))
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
        let tree = game.tree;
        let tag = |name: &str| game.tags.get(name).unwrap_or_default().to_owned();
        match lessons.last_mut().filter(|lesson| lesson.name == tag("Lesson")) {
            Some(lesson) => lesson.exercises.push(tree),
            None => lessons.push(Lesson {
                name: tag("Lesson"),
                title: tag("Event"),
                exercises: vec![tree],
            }),
        }
    }
    lessons
}
