//! One node of a game's tree. It takes 40 bytes, because a game may have millions.

use std::sync::LazyLock;

use super::notes::Notes;
use crate::rules::{Outcome, Played};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(pub(super) u32);

impl NodeId {
    pub(crate) const ROOT: Self = Self(0);
}

/// What leads from a node's parent to the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Start,
    Move(Played),
    Pass,
    /// An ending that no move caused. It follows the game's last move, but is not among its children.
    Declared(Outcome),
    /// The rest of a variation, from its first illegal move on. Never in the main line.
    Unread,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(super) parent: NodeId,
    /// How many half-moves lead here.
    ply: u32,
    step: Step,
    /// Equal for repeated positions, and seldom for others.
    pub(super) fingerprint: u16,
    /// Saves a list until there is a second child. The root, which is no node's child, means none.
    only_child: NodeId,
    extras: Option<Box<Extras>>,
}

/// What most nodes do not have.
#[derive(Clone, Debug, Default)]
pub(super) struct Extras {
    pub(super) notes: Notes,
    children: Vec<NodeId>,
    pub(super) unread: Box<str>,
    /// How the game ended here, while this line was the main line.
    pub(super) former_ending: Option<Outcome>,
}

impl Node {
    pub(super) fn new(parent: NodeId, ply: u32, step: Step, fingerprint: u16) -> Self {
        Self { parent, ply, step, fingerprint, only_child: NodeId::ROOT, extras: None }
    }

    pub(crate) fn step(&self) -> &Step {
        &self.step
    }

    pub(crate) fn ply(&self) -> usize {
        self.ply as usize
    }

    pub(crate) fn parent(&self) -> Option<NodeId> {
        (self.step != Step::Start).then_some(self.parent)
    }

    pub(crate) fn children(&self) -> &[NodeId] {
        match self.only_child {
            NodeId::ROOT => &self.extras().children,
            _ => std::slice::from_ref(&self.only_child),
        }
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.extras().notes
    }

    pub(crate) fn played(&self) -> Option<Played> {
        if let Step::Move(played) = self.step { Some(played) } else { None }
    }

    pub(crate) fn declared(&self) -> Option<Outcome> {
        if let Step::Declared(outcome) = self.step { Some(outcome) } else { None }
    }

    /// The movetext of a [`Step::Unread`].
    pub(crate) fn unread(&self) -> Option<&str> {
        (self.step == Step::Unread).then(|| &*self.extras().unread)
    }

    /// Whether it is a move or a pass.
    pub(crate) fn is_ply(&self) -> bool {
        matches!(self.step, Step::Move(_) | Step::Pass)
    }

    pub(super) fn extras(&self) -> &Extras {
        static NONE: LazyLock<Extras> = LazyLock::new(Extras::default);
        self.extras.as_deref().unwrap_or_else(|| &NONE)
    }

    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub(super) fn add_child(&mut self, child: NodeId) {
        if self.children().is_empty() {
            self.only_child = child;
        } else {
            self.children_mut().push(child);
        }
    }

    pub(super) fn children_mut(&mut self) -> &mut Vec<NodeId> {
        let only = std::mem::replace(&mut self.only_child, NodeId::ROOT);
        let children = &mut self.extras_mut().children;
        children.extend((only != NodeId::ROOT).then_some(only));
        children
    }
}

const _: () = assert!(size_of::<Node>() <= 40);
