//! A series of tasks, and where the learner stands in it.

use std::sync::Arc;

use shakmaty::{Color, Move};

use super::basic_mate::BasicMate;
use super::lessons::Lesson;
use super::progress::Event;
use super::puzzles::Wanted;
use super::task::{Goal, Puzzle, Task};
use crate::catalogue::{Language, Locale};
use crate::coach::{self, Finding};
use crate::game::{Comment, Cursor, NodeId, Tree};
use crate::rules::{Played, Termination};

/// The glyphs `!` and `!!`, and the glyph `?`.
const GOOD: [u16; 2] = [1, 3];
const WRONG: u16 = 2;

#[derive(Clone, Debug)]
pub(crate) enum Series {
    Lesson(&'static Lesson),
    Practice,
    Puzzles(Box<Wanted>),
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    LearnerToMove,
    ReplyDue,
    Solved,
    /// A drill has ended in a draw, and is to start again.
    Drawn,
}

/// What is known of a move without a search.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Marking {
    Right,
    /// With the comments that the solution has on it.
    Wrong(Vec<String>),
    /// It may be as good as the move that the review found.
    Unknown,
}

/// How many tasks of a series went which way.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) solved: usize,
    /// Of those, without a hint or a wrong move.
    pub(crate) unaided: usize,
}

#[derive(Debug)]
pub(crate) struct Exercise {
    pub(crate) series: Series,
    tasks: Vec<Task>,
    /// Counting from 0.
    step: usize,
    /// Only what has been played, so that showing it gives nothing away.
    pub(crate) tree: Tree,
    pub(crate) cursor: Cursor,
    /// The same place as `cursor`, in the task's own tree. `None` once play has left that.
    place: Option<NodeId>,
    drill: Option<BasicMate>,
    pub(crate) learner: Color,
    pub(crate) stage: Stage,
    /// Whether this task has had a hint or a wrong move.
    pub(crate) is_aided: bool,
    pub(crate) tally: Tally,
}

impl Exercise {
    /// `None` if there are no tasks.
    pub(crate) fn new(series: Series, tasks: Vec<Task>) -> Option<Self> {
        let tree = Tree::new(tasks.first()?.tree.start().clone());
        let mut exercise = Self {
            series,
            tasks,
            step: 0,
            cursor: Cursor::at(&tree, NodeId::ROOT),
            tree,
            place: None,
            drill: None,
            learner: Color::White,
            stage: Stage::LearnerToMove,
            is_aided: false,
            tally: Tally::default(),
        };
        exercise.restart();
        Some(exercise)
    }

    pub(crate) fn of_lesson(lesson: &'static Lesson) -> Self {
        Self::new(Series::Lesson(lesson), lesson.tasks.clone()).expect("a lesson has a task")
    }

    /// `None` if there are no mistakes. They are on the main line of `tree`.
    pub(crate) fn of_mistakes(tree: &Tree, mistakes: Vec<Finding>) -> Option<Self> {
        let tree = Arc::new(tree.clone());
        let task = |mistake: Finding| {
            let start = tree.at_turn(mistake.played.turn)?;
            Some(Task::new(Arc::clone(&tree), start, Goal::Improve(Box::new(mistake))))
        };
        Self::new(Series::Practice, mistakes.into_iter().filter_map(task).collect())
    }

    pub(crate) fn goal(&self) -> &Goal {
        &self.task().goal
    }

    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        if let Goal::Puzzle(puzzle) = self.goal() { Some(puzzle) } else { None }
    }

    fn task(&self) -> &Task {
        &self.tasks[self.step]
    }

    /// Which task this is, counting from 1, and of how many.
    pub(crate) fn count(&self) -> (usize, usize) {
        (self.step + 1, self.tasks.len())
    }

    /// Whether the task is over, and the next has not been set.
    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Drawn)
    }

    /// Goes on to the next task, and returns whether there was one.
    pub(crate) fn advance(&mut self) -> bool {
        let has_next = self.step + 1 < self.tasks.len();
        if has_next {
            self.step += 1;
            self.is_aided = false;
            self.restart();
        }
        has_next
    }

    /// Sets the task's first position.
    pub(crate) fn restart(&mut self) {
        let Task { tree, start, learner, goal } = self.task().clone();
        self.tree = Tree::new(tree.start().clone());
        let (mut node, mut position) = (NodeId::ROOT, tree.start().clone());
        for ply in tree.path(start) {
            node = match tree[ply].played() {
                Some(played) => self.tree.append_move(node, &mut position, played.mv),
                None => self.tree.append_pass(node, &mut position).unwrap_or(node),
            };
        }
        self.cursor = Cursor::at(&self.tree, node);
        self.drill =
            position.chess().filter(|_| matches!(goal, Goal::Drill)).and_then(BasicMate::of);
        self.place = Some(start);
        self.learner = learner;
        self.stage = self.stage_of_mover();
    }

    /// A right move for the learner, or the reply that is due.
    pub(crate) fn solution(&self) -> Option<Move> {
        match (&self.drill, self.goal()) {
            (Some(drill), _) => drill.best_move(self.cursor.position.chess()?),
            (_, Goal::Improve(mistake)) => Some(mistake.better_move()),
            _ => self.rest_of_line().first().copied(),
        }
    }

    /// The moves of the solution that are still to come. A pass ends it.
    pub(crate) fn rest_of_line(&self) -> Vec<Move> {
        let tree = &self.task().tree;
        let nodes = self.place.into_iter().flat_map(|place| tree.line_from(place).skip(1));
        nodes.map_while(|node| Some(tree[node].played()?.mv)).collect()
    }

    /// In how many more of the learner's moves the solution mates, if it does.
    pub(crate) fn mate_due(&self) -> Option<u32> {
        let (line, mut position) = (self.rest_of_line(), self.cursor.position.clone());
        for &mv in &line {
            position.play(mv);
        }
        let is_mate = position.ending()?.termination == Termination::Checkmate;
        (is_mate && position.mover() != self.learner).then_some(line.len().div_ceil(2) as u32)
    }

    /// How many moves the learner has made in a drill, and how many best play needs in all.
    pub(crate) fn drill_moves(&self) -> Option<(usize, usize)> {
        let fewest = self.drill.as_ref()?.moves_to_mate(self.tree.start().chess()?)?;
        Some((self.tree[self.cursor.node].ply().div_ceil(2), fewest))
    }

    /// What the learner's progress gains by the task that has just been solved.
    pub(crate) fn achievement(&self) -> Option<Event> {
        match (&self.series, self.puzzle()) {
            (_, Some(puzzle)) => Some(Event::PuzzleSolved {
                level: puzzle.difficulty.level(),
                unaided: !self.is_aided,
            }),
            (Series::Lesson(lesson), _) if self.tally.solved == self.tasks.len() => {
                Some(Event::LessonDone(lesson))
            }
            _ => None,
        }
    }

    /// Any mate that is as quick as the solution is right, and becomes the solution.
    pub(crate) fn mark(&mut self, mv: Move) -> Marking {
        let tree = &self.task().tree;
        let listed = self.place.and_then(|place| tree.child_with(place, mv));
        let mark = listed.and_then(|node| tree[node].notes().mark());
        let is_right = match self.goal() {
            Goal::Improve(_) => return Marking::Unknown,
            Goal::Drill => true,
            Goal::Lesson if listed.is_some() => mark != Some(WRONG),
            Goal::Lesson => self.adopts_mate(mv, 1),
            Goal::Chapter { .. } | Goal::Puzzle(_) => {
                self.solution() == Some(mv)
                    || mark.is_some_and(|mark| GOOD.contains(&mark))
                    || self.adopts_mate(mv, self.mate_due().unwrap_or(1))
            }
        };
        if is_right { Marking::Right } else { Marking::Wrong(self.comments_on(listed)) }
    }

    fn adopts_mate(&mut self, mv: Move, moves: u32) -> bool {
        let mut position = self.cursor.position.clone();
        let line = position.chess().and_then(|chess| coach::proved_mate(chess, mv, moves));
        let (Some(line), Some(place)) = (line, self.place) else { return false };
        let tree = Arc::make_mut(&mut self.tasks[self.step].tree);
        // The file may have the move as a variation, whose line need not go on to the mate.
        if let Some(listed) = tree.child_with(place, mv) {
            tree.delete(listed);
        }
        line.into_iter().fold(place, |node, mv| tree.append_move(node, &mut position, mv));
        true
    }

    /// Makes a right move, or the other side's reply.
    pub(crate) fn play(&mut self, mv: Move) -> Played {
        let played = self.cursor.position.clone().play(mv);
        let node = self.tree.append_move(self.cursor.node, &mut self.cursor.position, mv);
        self.cursor.arrive(&self.tree, node);
        self.place = self.place.and_then(|place| self.task().tree.child_with(place, mv));
        self.stage = match (self.goal(), self.cursor.outcome) {
            (Goal::Drill, Some(outcome)) if outcome.winner().is_none() => Stage::Drawn,
            (Goal::Improve(_), _) | (_, Some(_)) => Stage::Solved,
            _ if self.solution().is_none() => Stage::Solved,
            _ => self.stage_of_mover(),
        };
        if self.stage == Stage::Solved {
            self.tally.solved += 1;
            self.tally.unaided += usize::from(!self.is_aided);
        }
        played
    }

    fn stage_of_mover(&self) -> Stage {
        let is_learner = self.cursor.position.mover() == self.learner;
        if is_learner { Stage::LearnerToMove } else { Stage::ReplyDue }
    }

    /// What the solution says of the half-move that led here, or at its start.
    pub(crate) fn comments(&self) -> Vec<String> {
        self.comments_on(self.place)
    }

    /// The comments that last came before a move of the learner's. The last of them is the task.
    pub(crate) fn instructions(&self) -> Vec<String> {
        let tree = &self.task().tree;
        let earlier = tree.ancestry(self.place.unwrap_or(self.task().start)).step_by(2);
        let mut comments = earlier.chain([NodeId::ROOT]).map(|node| self.comments_on(Some(node)));
        comments.find(|comments| !comments.is_empty()).unwrap_or_default()
    }

    /// The instructions as one text.
    pub(crate) fn instruction_text(&self, language: Language) -> String {
        let text = |comment: String| match self.series {
            Series::Lesson(_) => {
                Locale { language, ..Locale::default() }.say(Lesson::text(&comment))
            }
            _ => comment,
        };
        self.instructions().into_iter().map(text).collect::<Vec<_>>().join(" ")
    }

    /// Without the commands in them, whose arrows and scores would give the move away.
    fn comments_on(&self, node: Option<NodeId>) -> Vec<String> {
        let node = node.filter(|_| !matches!(self.goal(), Goal::Improve(_)));
        let comments =
            node.into_iter().flat_map(|node| self.task().tree[node].notes().all_comments());
        let words = comments.map(|comment| Comment::of(comment).words.join(" "));
        words.filter(|words| !words.is_empty()).collect()
    }
}
