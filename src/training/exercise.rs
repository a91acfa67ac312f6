//! A series of positions to solve: those of a lesson, or the mistakes of a game.

use shakmaty::{Color, Move};

use super::lessons::Lesson;
use crate::coach::Finding;
use crate::game::{Cursor, NodeId, Tree};
use crate::rules::{Played, Termination};

/// `?`, which marks a wrong answer that a lesson foresees.
const WRONG: u16 = 2;

#[derive(Debug)]
enum Tasks {
    Lesson(&'static Lesson),
    Mistakes(Vec<Finding>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    LearnerToMove,
    ReplyDue,
    Solved,
}

/// What is known of a move without a search.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Marking {
    Right,
    /// With what the lesson has to say of it, if anything.
    Wrong(Option<String>),
    /// It may be as good as the move that the review found.
    Unknown,
}

#[derive(Debug)]
pub(crate) struct Exercise {
    tasks: Tasks,
    /// Counting from 0.
    step: usize,
    pub(crate) tree: Tree,
    pub(crate) cursor: Cursor,
    pub(crate) learner: Color,
    pub(crate) progress: Progress,
}

impl Exercise {
    pub(crate) fn of_lesson(lesson: &'static Lesson) -> Self {
        Self::new(Tasks::Lesson(lesson), lesson.exercises[0].clone())
    }

    /// `None` if there are no mistakes. They are on the main line of `tree`.
    pub(crate) fn of_mistakes(tree: &Tree, mistakes: Vec<Finding>) -> Option<Self> {
        (!mistakes.is_empty()).then(|| Self::new(Tasks::Mistakes(mistakes), tree.clone()))
    }

    fn new(tasks: Tasks, tree: Tree) -> Self {
        let cursor = Cursor::at(&tree, NodeId::ROOT);
        let mut exercise = Self {
            tasks,
            step: 0,
            tree,
            cursor,
            learner: Color::White,
            progress: Progress::LearnerToMove,
        };
        exercise.set_up();
        exercise
    }

    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        if let Tasks::Lesson(lesson) = self.tasks { Some(lesson) } else { None }
    }

    /// The mistake for which a better move is to be found.
    pub(crate) fn mistake(&self) -> Option<&Finding> {
        if let Tasks::Mistakes(mistakes) = &self.tasks { mistakes.get(self.step) } else { None }
    }

    /// Which task this is, counting from 1, and of how many.
    pub(crate) fn count(&self) -> (usize, usize) {
        let steps = match &self.tasks {
            Tasks::Lesson(lesson) => lesson.exercises.len(),
            Tasks::Mistakes(mistakes) => mistakes.len(),
        };
        (self.step + 1, steps)
    }

    /// Goes on to the next task, and returns whether there was one.
    pub(crate) fn advance(&mut self) -> bool {
        let (step, steps) = self.count();
        if step < steps {
            self.step += 1;
            self.set_up();
        }
        step < steps
    }

    fn set_up(&mut self) {
        if let Some(lesson) = self.lesson() {
            self.tree = lesson.exercises[self.step].clone();
        }
        let node = self.mistake().and_then(|mistake| self.tree.at_turn(mistake.played.turn));
        self.cursor = Cursor::at(&self.tree, node.unwrap_or(NodeId::ROOT));
        self.learner = self.cursor.position.mover();
        self.progress = Progress::LearnerToMove;
    }

    /// A right move for the learner, or the reply that is due.
    pub(crate) fn solution(&self) -> Option<Move> {
        match self.mistake() {
            Some(mistake) => Some(mistake.better_move()),
            None => self
                .tree
                .continuations(self.cursor.node)
                .find_map(|next| Some(self.tree[next].played()?.mv)),
        }
    }

    pub(crate) fn mark(&self, mv: Move) -> Marking {
        let mut after = self.cursor.position.clone();
        after.play(mv);
        let mates =
            after.ending().is_some_and(|ending| ending.termination == Termination::Checkmate);
        let listed = self.tree.child_with(self.cursor.node, mv).map(|node| self.tree[node].notes());
        match (&self.tasks, listed) {
            (Tasks::Mistakes(_), _) => Marking::Unknown,
            (_, Some(notes)) if notes.mark() == Some(WRONG) => {
                Marking::Wrong(notes.comments().next().map(str::to_owned))
            }
            (_, None) if !mates => Marking::Wrong(None),
            _ => Marking::Right,
        }
    }

    /// Makes a right move, or the other side's reply.
    pub(crate) fn play(&mut self, mv: Move) -> Played {
        let here = self.cursor.node;
        let played = self.cursor.position.clone().play(mv);
        let node = self.tree.explore(here, &mut self.cursor.position, mv);
        self.cursor.arrive(&self.tree, node);
        let goes_on = self.lesson().is_some() && self.tree.continuations(node).next().is_some();
        self.progress = match goes_on {
            false => Progress::Solved,
            true if self.cursor.position.mover() == self.learner => Progress::LearnerToMove,
            true => Progress::ReplyDue,
        };
        played
    }

    /// What a lesson says of the half-move that led here, or at its start.
    pub(crate) fn comments(&self) -> impl Iterator<Item = &str> {
        self.tree[self.cursor.node].notes().all_comments().filter(|_| self.lesson().is_some())
    }

    /// What a lesson last asked of the learner.
    pub(crate) fn task(&self) -> Option<&str> {
        let asking =
            self.tree.ancestry(self.cursor.node).step_by(2).filter(|_| self.lesson().is_some());
        asking.filter_map(|node| self.tree[node].notes().all_comments().last()).next()
    }
}
