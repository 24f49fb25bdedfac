//! Shares numbered jobs out among threads.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// How many threads can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Does jobs `0..count`, with a thread for each of the `workers`, and returns the results in order.
/// After a result that `is_last`, no more jobs are begun.
pub fn share<W: Send, T: Send>(
    workers: &mut [W],
    count: usize,
    job: impl Fn(&mut W, usize) -> T + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = &|worker: &mut W| {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= count {
                return done;
            }
            let result = job(worker, index);
            if is_last(&result) {
                next.store(count, Relaxed);
            }
            done.push((index, result));
        }
    };
    let Some((own, others)) = workers.split_first_mut() else { return Vec::new() };
    let mut done = thread::scope(|scope| {
        let mut threads = Vec::new();
        for worker in others.iter_mut().take(count.saturating_sub(1)) {
            // Should the system refuse us a thread, the others do its share.
            threads.extend(thread::Builder::new().spawn_scoped(scope, move || work(worker)));
        }
        let mut done = work(own);
        for thread in threads {
            done.extend(thread.join().expect("a job does not panic"));
        }
        done
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}
