//! The pages of `help`.

use shakmaty::Role;
use unicode_width::UnicodeWidthStr;

use super::voice::Voice;
use crate::catalogue::{Argument, PAGE_COLUMNS, PAGE_LINES, message};
use crate::repl::{About, Activity, Group, Page, Scene, topic_name, topics};
use crate::rules::Rules;
use crate::rules::words::kind;

/// `load FILE [N]`
pub(crate) fn usage(voice: Voice, about: &About) -> String {
    let mut usage = String::new();
    let line = voice.command(&format!("{} {}", about.words[0], about.usage));
    for part in line.split_inclusive(|c: char| !c.is_ascii_uppercase()) {
        let word = part.trim_end_matches(|c: char| !c.is_ascii_uppercase());
        usage.extend([&voice.say(message!("help-placeholder", word)), &part[word.len()..]]);
    }
    usage.trim_end().to_owned()
}

pub(crate) fn write(out: &mut String, scene: Scene<'_>, page: &Page) {
    let voice = Voice::of(scene.display);
    match page {
        Page::Overview(commands) => *out += &overview(voice, scene.activity, commands),
        Page::Command(about) => {
            voice.tell(out, usage(voice, about));
            voice.tell(out, about.summary());
            let shown = voice.command(about.words[0]);
            let others: Vec<_> = about.words.iter().copied().filter(|&w| w != shown).collect();
            if !others.is_empty() {
                voice.tell(out, message!("help-synonyms", words = Argument::or(others)));
            }
        }
        Page::Topic(name) => {
            let text = voice.locale.language.file(&format!("help/{name}.txt")).unwrap_or_default();
            // A screen reader would spell a diagram out.
            let is_diagram = |line: &str| line.starts_with("    ") || line.is_empty();
            for line in text.lines().filter(|line| !(voice.is_spoken() && is_diagram(line))) {
                voice.tell(out, line);
            }
            if scene.cursor.position.rules() == Rules::KingCapture {
                voice.tell(out, message!("help-king-capture"));
            }
        }
    }
}

/// One screen of 80 by 24. In study and in an exercise, that mode's commands come first.
pub(crate) fn overview(voice: Voice, activity: Activity, commands: &[&About]) -> String {
    let algebraic = voice.is_algebraic();
    let (introduction, foremost) = match activity {
        Activity::Studying => (message!("help-studying"), Some(Group::Study)),
        Activity::Exercising => (message!("help-exercising", algebraic), Some(Group::Learn)),
        _ => (message!("help-playing", algebraic), None),
    };
    let label = |group: &str| voice.say(message!("help-group", group));
    let row = |group: Group| {
        let entry = |about: &&About| match foremost == Some(group) {
            true => usage(voice, about),
            false => voice.command(about.words[0]),
        };
        let entries = commands.iter().filter(|about| about.group == group).map(entry);
        (label(group.key()), entries.collect::<Vec<_>>())
    };
    let others = Group::ALL.into_iter().filter(|&group| foremost != Some(group));
    let mut rows: Vec<_> = foremost.into_iter().chain(others).map(row).collect();
    let topics = topics().filter(|&topic| Role::ALL.into_iter().all(|role| kind(role) != topic));
    rows.push((label("topics"), topics.map(|topic| voice.say(topic_name(topic))).collect()));

    let mut page = String::new();
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or_default();
    for (label, entries) in rows {
        hanging(&mut page, &format!("{label:width$}"), entries.into_iter());
    }
    voice.tell(&mut page, message!("help-more"));
    let introduction = voice.say(introduction);
    let has_room = introduction.lines().count() + page.lines().count() < PAGE_LINES;
    [introduction, page].join(if has_room { "\n\n" } else { "\n" })
}

/// A list that follows a label, and wraps between its items.
pub(crate) fn hanging(out: &mut String, label: &str, items: impl Iterator<Item = String>) {
    const NO_BREAK: &str = "\u{a0}";
    let label = format!("{label:6} ");
    let indent = " ".repeat(label.width());
    let options = textwrap::Options::new(PAGE_COLUMNS)
        .initial_indent(&label)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let items: Vec<String> = items.map(|item| item.replace(' ', NO_BREAK)).collect();
    out.extend([&textwrap::fill(&items.join(", "), options).replace(NO_BREAK, " "), "\n"]);
}
