//! Does jobs on every core and hands their results on in order, with few of them in memory at once.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// One reader cannot keep more than this busy.
const MOST_WORKERS: usize = 16;
const JOBS_PER_WORKER: usize = 8;
/// No further job is read while those under way are larger than this together.
const MOST_BYTES: usize = 4 << 20;

/// A job, and where its result goes.
type Order<J, R> = (J, Sender<R>);

/// A job that is under way.
struct Ticket<R> {
    size: usize,
    result: Receiver<R>,
}

/// `jobs` and `deliver` run on this thread. It stops at the first error of `deliver`.
pub(crate) fn in_order<J: Send, R: Send, E>(
    mut jobs: impl Iterator<Item = J>,
    size: impl Fn(&J) -> usize,
    work: impl Fn(J) -> R + Sync,
    mut deliver: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    // Most files are one job, and are not worth a thread.
    let Some(first) = jobs.next() else { return Ok(()) };
    deliver(work(first))?;
    let mut jobs = jobs.peekable();
    if jobs.peek().is_none() {
        return Ok(());
    }
    let (orders, queue) = mpsc::channel::<Order<J, R>>();
    let queue = Mutex::new(queue);
    thread::scope(|scope| {
        // The workers end when this is dropped, however the closure is left.
        let orders = orders;
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let wanted = if cores > 1 { cores.min(MOST_WORKERS) } else { 0 };
        let start = || thread::Builder::new().spawn_scoped(scope, || serve(&queue, &work)).ok();
        let workers: usize = (0..wanted).map_while(|_| start()).count();
        if workers == 0 {
            return jobs.try_for_each(|job| deliver(work(job)));
        }
        let mut tickets = VecDeque::new();
        for job in jobs {
            let (reply, result) = mpsc::channel();
            tickets.push_back(Ticket { size: size(&job), result });
            orders.send((job, reply)).expect("the queue outlives the workers");
            while tickets.len() > workers * JOBS_PER_WORKER || bytes(&tickets) > MOST_BYTES {
                deliver_oldest(&mut tickets, &mut deliver)?;
            }
        }
        while !tickets.is_empty() {
            deliver_oldest(&mut tickets, &mut deliver)?;
        }
        Ok(())
    })
}

fn serve<J, R>(queue: &Mutex<Receiver<Order<J, R>>>, work: &impl Fn(J) -> R) {
    let next = || queue.lock().ok()?.recv().ok();
    while let Some((job, reply)) = next() {
        // Nobody waits for it if the output has been closed.
        reply.send(work(job)).ok();
    }
}

fn bytes<R>(tickets: &VecDeque<Ticket<R>>) -> usize {
    tickets.iter().map(|ticket| ticket.size).sum()
}

fn deliver_oldest<R, E>(
    tickets: &mut VecDeque<Ticket<R>>,
    deliver: &mut impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    match tickets.pop_front() {
        Some(ticket) => deliver(ticket.result.recv().expect("a worker answers every order")),
        None => Ok(()),
    }
}
