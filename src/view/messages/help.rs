//! The pages of `help`.

use unicode_width::UnicodeWidthStr;

use super::span::Voice;
use crate::catalogue::{Argument, message};
use crate::repl::{About, Activity, Group, Page, Scene};
use crate::rules::Rules;

const WIDTH: usize = 79;

/// A command, a topic or a placeholder such as `FILE`, as the language writes it.
pub(crate) fn local_word(voice: Voice, word: &str) -> String {
    voice.say(message!("help-word", word))
}

/// `load FILE [N]`
pub(crate) fn usage(voice: Voice, about: &About) -> String {
    let mut usage = local_word(voice, about.words[0]) + " ";
    for part in about.usage.split_inclusive(|c: char| !c.is_ascii_uppercase()) {
        let placeholder = part.trim_end_matches(|c: char| !c.is_ascii_uppercase());
        usage.extend([&local_word(voice, placeholder), &part[placeholder.len()..]]);
    }
    usage.trim_end().to_owned()
}

pub(crate) fn write(out: &mut String, scene: Scene<'_>, page: &Page) {
    let voice = Voice::of(scene.display);
    match page {
        Page::Overview { commands, topics } => {
            overview(out, voice, scene.activity, commands, topics);
        }
        Page::Command(about) => {
            voice.tell(out, usage(voice, about));
            voice.tell(out, about.summary());
            let shown = local_word(voice, about.words[0]);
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

/// One screen of 80 by 24. What matters in the present mode comes first, and with its usage.
fn overview(
    out: &mut String,
    voice: Voice,
    activity: Activity,
    commands: &[&About],
    topics: &[&str],
) {
    let (introduction, foremost) = match activity {
        Activity::Studying => (message!("help-studying"), [Group::Study, Group::Notes]),
        Activity::Exercising => (message!("help-exercising"), [Group::Learn, Group::Look]),
        _ => (message!("help-playing"), [Group::Play, Group::Look]),
    };
    let mut groups = foremost.to_vec();
    for about in commands {
        if !groups.contains(&about.group) {
            groups.push(about.group);
        }
    }
    let label = |group: &str| voice.say(message!("help-group", group));
    let mut rows: Vec<(String, Vec<String>)> = Vec::new();
    for group in groups {
        let entry = |about: &&About| match foremost.contains(&group) {
            true => usage(voice, about),
            false => local_word(voice, about.words[0]),
        };
        let entries = commands.iter().filter(|about| about.group == group).map(entry);
        rows.push((label(&format!("{group:?}").to_lowercase()), entries.collect()));
    }
    rows.push((label("topics"), topics.iter().map(|topic| local_word(voice, topic)).collect()));

    voice.tell(out, introduction);
    out.push('\n');
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or_default();
    for (label, entries) in rows {
        hanging(out, &format!("{label:width$}"), entries.into_iter());
    }
    out.push('\n');
    voice.tell(out, message!("help-more"));
}

/// A list that follows a label, and wraps between its items.
pub(crate) fn hanging(out: &mut String, label: &str, items: impl Iterator<Item = String>) {
    const NO_BREAK: &str = "\u{a0}";
    let label = format!("{label:6} ");
    let indent = " ".repeat(label.width());
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(&label)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let items: Vec<String> = items.map(|item| item.replace(' ', NO_BREAK)).collect();
    out.extend([&textwrap::fill(&items.join(", "), options).replace(NO_BREAK, " "), "\n"]);
}
