//! The answers to `set`, `screen` and `computer`.

use super::voice::Voice;
use crate::catalogue::{message, word};
use crate::game::Computer;
use crate::notation::letters::Letters;
use crate::repl::{Scene, SettingList};

pub(crate) fn list(out: &mut String, voice: Voice, list: &SettingList) {
    for (setting, value) in &list.values {
        let (name, values) = (setting.name, setting.values);
        match list.subject {
            Some(subject) if subject.name != name => {}
            Some(_) if list.is_changed => voice.tell(out, message!("setting-changed", name, value)),
            _ => voice.tell(out, message!("setting-entry", name, value, values)),
        }
    }
    match list.subject.map(|setting| setting.name) {
        None => voice.tell(out, message!("setting-how-to-change")),
        Some("language") if list.is_changed => offer_letters(out, voice),
        Some(_) => {}
    }
}

/// The piece letters do not follow the language, because `Rf1` would change its meaning.
fn offer_letters(out: &mut String, voice: Voice) {
    let code = voice.locale.language.code;
    if let Some(own) = Letters::named(code).filter(|&own| own != voice.letters) {
        let (mv, now) = (own.spell("Nf3"), voice.letters.spell("Nf3"));
        voice.tell(out, message!("setting-letters-stay", now, mv, code));
    }
}

pub(crate) fn computer(out: &mut String, scene: Scene<'_>) {
    let message = match scene.record.computer {
        Some(Computer { colour, level }) => {
            message!(
                "setting-computer",
                side = word::side(colour),
                level,
                top = Computer::TOP_LEVEL
            )
        }
        None => message!("setting-no-computer"),
    };
    Voice::of(scene.display).tell(out, message);
}
