//! Replies as a pipe gets them: with a board only at the start of a game and on request.

use super::page;
use crate::game::NodeId;
use crate::repl::{Reply, Scene, Style};
use crate::view::board::{Capabilities, Design, Diagram};
use crate::view::messages::text;

pub(crate) struct Transcript {
    capabilities: Capabilities,
    /// A script of many games gets the same board at the start of each, so the latest is kept.
    drawn: Option<(Design, Diagram, String)>,
}

impl Transcript {
    pub(crate) fn new(capabilities: Capabilities) -> Self {
        Self { capabilities, drawn: None }
    }

    pub(crate) fn write(&mut self, out: &mut String, scene: Scene<'_>, reply: &Reply) {
        match page::requested_board(scene, reply) {
            Some(node) if scene.display.style == Style::Words => {
                out.push_str(&joined(&page::in_words(scene, node)));
            }
            Some(node) => out.push_str(self.board(scene, node)),
            None => {}
        }
        text::write(out, scene, reply);
        page::header(out, scene, reply);
    }

    fn board(&mut self, scene: Scene<'_>, node: NodeId) -> &str {
        // Whatever reads a pipe gets the same characters in every locale.
        let style = scene.display.style;
        let capabilities = Capabilities { unicode: style == Style::Glyphs, ..self.capabilities };
        let design = Design::of(style, scene.display.theme, capabilities)[0];
        let diagram = page::diagram(scene, node);
        self.drawn.take_if(|drawn| drawn.0 != design || drawn.1 != diagram);
        let (.., text) = self.drawn.get_or_insert_with(|| {
            let text = joined(&design.draw(&diagram).lines());
            (design, diagram, text)
        });
        text
    }
}

fn joined(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
