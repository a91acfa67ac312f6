//! Taking the learner through an exercise, whatever its tasks come from.

use std::sync::Arc;

use shakmaty::{Color, Move};

use super::{learning, puzzles};
use crate::archive::Source;
use crate::coach::{self, Coach, Judgement, Line, Watcher};
use crate::notation::san::WrittenMove;
use crate::repl::action::{Action, Next, Performed, Question, Suggestion};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::{LastSaid, Mode, State};
use crate::rules::{Ply, Termination};
use crate::training::{Event, Exercise, Goal, Lesson, Marking, Series, Stage, Tally, Wanted};

pub(crate) enum ExerciseAction {
    ListLessons,
    Learn(&'static Lesson),
    LearnFile(Source),
    Puzzles(Box<Wanted>),
    Practise(Option<Color>),
    Hint,
    /// The other side's move.
    Counter(Move),
    /// To the next task, or after a draw in a drill to its start.
    GoOn,
    Skip,
}

/// Why a legal move does not solve an exercise.
#[derive(Debug)]
pub(crate) enum WrongAnswer {
    /// In the words of the lesson or the file.
    Foreseen(Vec<String>),
    /// The move, and the reply that shows that it falls short.
    Answered(Box<[WrittenMove; 2]>),
    Stalemate,
    Judged(Box<Judgement>),
    Other,
}

/// How a series ended.
#[derive(Debug)]
pub(crate) struct Finish {
    pub(crate) series: Series,
    pub(crate) tasks: usize,
    pub(crate) tally: Tally,
    /// The learner's, afterwards.
    pub(crate) level: u8,
}

impl From<ExerciseAction> for Action {
    fn from(action: ExerciseAction) -> Self {
        Self::Exercise(action)
    }
}

pub(crate) fn perform(
    state: &mut State,
    action: ExerciseAction,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    match action {
        ExerciseAction::ListLessons => Ok(learning::list(state)),
        ExerciseAction::Learn(lesson) => Ok(begin(state, Exercise::of_lesson(lesson))),
        ExerciseAction::LearnFile(source) => learning::open(state, &source, watcher),
        ExerciseAction::Puzzles(wanted) => puzzles::set(state, wanted, watcher),
        ExerciseAction::Practise(side) => learning::practise(state, side, watcher),
        ExerciseAction::Hint => hint(state, watcher),
        ExerciseAction::Counter(mv) => {
            let played = state.exercise_mut()?.play(mv);
            after_move(state, Answer::Countered(played))
        }
        ExerciseAction::GoOn if state.exercise_mut()?.stage == Stage::Drawn => {
            state.exercise_mut()?.restart();
            Ok(set_task(state))
        }
        ExerciseAction::GoOn | ExerciseAction::Skip => skip(state),
    }
}

pub(super) fn begin(state: &mut State, exercise: Exercise) -> Performed {
    state.enter(Mode::Exercise(Box::new(exercise)));
    state.adviser.coach.new_game();
    set_task(state)
}

fn set_task(state: &mut State) -> Performed {
    if let Some(puzzle) = state.exercise().and_then(Exercise::puzzle) {
        learning::record(state, Event::PuzzleSet(puzzle.id.clone()));
    }
    Performed::from(Answer::Task).then(state.exercise().map_or(Next::Input, reply_due))
}

fn reply_due(exercise: &Exercise) -> Next {
    let reply = (exercise.stage == Stage::ReplyDue).then(|| exercise.solution()).flatten();
    reply.map_or(Next::Input, |mv| Next::perform(ExerciseAction::Counter(mv).into()))
}

/// A puzzle's hint comes with its reason. Other tasks have given theirs already.
fn hint(state: &mut State, watcher: &dyn Watcher) -> Result<Performed, Problem> {
    let line = state.line();
    let exercise = state.exercise_mut()?;
    exercise.is_aided = true;
    let mv = exercise.solution().ok_or(Problem::Solved)?;
    let mv = WrittenMove::new(&exercise.cursor.position, mv);
    let answer = if exercise.puzzle().is_some() {
        let hint = Arc::new(coach::explain_solution(&line, &exercise.rest_of_line(), watcher)?);
        state.adviser.last_said = LastSaid::Hint(Arc::clone(&hint));
        Answer::Hint(hint)
    } else {
        Answer::Solution(Box::new(mv))
    };
    Ok(Performed::asking(answer, Question::Advice(mv.played.named().into())))
}

pub(crate) fn attempt(
    state: &mut State,
    mv: Move,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    let line = state.line();
    let Mode::Exercise(exercise) = &mut state.mode else { return Err(Problem::NotExercising) };
    let coach = &mut state.adviser.coach;
    let marked = match exercise.mark(mv) {
        Marking::Right => Ok(None),
        Marking::Wrong(comments) if !comments.is_empty() => Err(WrongAnswer::Foreseen(comments)),
        Marking::Wrong(_) => Err(refute(exercise, &line, mv, coach, watcher)?),
        Marking::Unknown => match judge(exercise, &line, mv, coach, watcher)? {
            judgement if judgement.is_good() => Ok(Some(judgement)),
            judgement => Err(WrongAnswer::Judged(judgement)),
        },
    };
    exercise.is_aided |= marked.is_err();
    let judgement = marked.map_err(Problem::TryAgain)?;
    let played = exercise.play(mv);
    after_move(state, Answer::Right(played, judgement))
}

/// A second search may see things otherwise, but it must not contradict the review.
fn judge(
    exercise: &Exercise,
    line: &Line,
    mv: Move,
    coach: &mut Coach,
    watcher: &dyn Watcher,
) -> Result<Box<Judgement>, Problem> {
    let mut judgement = Box::new(coach.judge(line, mv, watcher)?);
    match exercise.goal() {
        Goal::Improve(mistake) if mistake.better_move() == mv => judgement.finding = None,
        Goal::Improve(mistake) if mistake.played.played.mv == mv => {
            judgement.finding = Some((**mistake).clone());
        }
        _ => {}
    }
    Ok(judgement)
}

/// What goes wrong after a move that is not the solution.
fn refute(
    exercise: &Exercise,
    line: &Line,
    mv: Move,
    coach: &mut Coach,
    watcher: &dyn Watcher,
) -> Result<WrongAnswer, Problem> {
    let position = &exercise.cursor.position;
    let Some(chess) = position.chess() else { return Ok(WrongAnswer::Other) };
    let mut next = position.clone();
    let tried = WrittenMove::playing(&mut next, mv);
    let answered = |reply| WrongAnswer::Answered(Box::new([tried, WrittenMove::new(&next, reply)]));
    if let Some(ending) = next.ending() {
        let is_stalemate = ending.termination == Termination::Stalemate;
        return Ok(if is_stalemate { WrongAnswer::Stalemate } else { WrongAnswer::Other });
    }
    let defence = exercise.mate_due().and_then(|moves| coach::defence_to_mate(chess, mv, moves));
    if let Some(reply) = defence.filter(|_| next.checkers().any()) {
        return Ok(answered(reply));
    }
    let blunder = coach.find_blunder(line, mv, watcher)?;
    let allows =
        |judged: &Judgement| judged.finding.as_ref().is_some_and(|found| found.allowed.is_some());
    if let Some(judgement) = blunder.filter(allows) {
        return Ok(WrongAnswer::Judged(Box::new(judgement)));
    }
    // A lesson may ask for any move, so another one need not be bad.
    if exercise.puzzle().is_none() {
        return Ok(WrongAnswer::Other);
    }
    let mut line = line.clone();
    line.plies.push(Ply::Move(mv));
    let best = coach.glance(&line, watcher)?.moves.first().map(|reply| reply.played.mv);
    Ok(best.or(defence).map_or(WrongAnswer::Other, answered))
}

/// At a terminal, the last position of a task stays in sight until the learner goes on.
fn after_move(state: &mut State, answer: Answer) -> Result<Performed, Problem> {
    let exercise = state.exercise_mut()?;
    if !exercise.is_over() {
        return Ok(Performed::from(answer).then(reply_due(exercise)));
    }
    if let Some(event) = exercise.achievement() {
        learning::record(state, event);
    }
    let action = ExerciseAction::GoOn.into();
    Ok(if state.environment.interactive {
        Performed::asking(
            answer,
            Question::Suggestion(Suggestion { line: "next".to_owned(), action }),
        )
    } else {
        Performed::from(answer).then(Next::perform(action))
    })
}

fn skip(state: &mut State) -> Result<Performed, Problem> {
    let exercise = state.exercise_mut()?;
    if let Some(puzzle) = exercise.puzzle().filter(|_| !exercise.is_over()) {
        let level = puzzle.difficulty.level();
        learning::record(state, Event::PuzzleSkipped { level });
    }
    let exercise = state.exercise_mut()?;
    if exercise.advance() {
        return Ok(set_task(state));
    }
    let (series, tasks, tally) = (exercise.series.clone(), exercise.count().1, exercise.tally);
    let sequel = match &series {
        Series::Lesson(lesson) => Some(learning::offer(lesson.next())),
        Series::Puzzles(wanted) => Some(puzzles::offer(wanted.clone())),
        Series::Practice | Series::File => None,
    };
    let finish = Finish { series, tasks, tally, level: learning::progress(state).level() };
    state.return_to_game();
    let answer = Answer::Finished(Box::new(finish));
    Ok(Performed { answer, question: sequel.map(Question::Advice), next: Next::Computer })
}
