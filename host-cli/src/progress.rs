use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use oddsmith_core::Watch;

/// Shorter jobs show no bar, so that nothing flickers.
const QUIET: Duration = Duration::from_millis(300);

/// A progress bar on standard error, if that is a terminal. It clears itself when dropped.
pub struct Progress {
    total: Option<u64>,
    done: Cell<u64>,
    next_look: Cell<u64>,
    began: Instant,
    bar: OnceCell<ProgressBar>,
}

impl Progress {
    pub fn open_ended() -> Self {
        Self {
            total: None,
            done: Cell::new(0),
            next_look: Cell::new(0),
            began: Instant::now(),
            bar: OnceCell::new(),
        }
    }

    fn show(&self) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {percent}%, {eta} left"),
            None => (ProgressBar::new_spinner(), "{spinner} working, {elapsed}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        bar.with_style(style)
            .with_position(self.done.get())
            .with_finish(ProgressFinish::AndClear)
    }
}

impl Watch for Progress {
    fn proceed(&self, work: u64) -> bool {
        let done = self.done.get() + work;
        self.done.set(done);
        if done >= self.next_look.get() {
            self.next_look.set(done + self.total.unwrap_or(done) / 1000);
            if self.began.elapsed() > QUIET {
                self.bar.get_or_init(|| self.show()).set_position(done);
            }
        }
        true
    }
}

/// The library's `Watcher`: a bar for each stage of a job.
pub fn watcher(total: u64) -> Box<dyn Watch> {
    Box::new(Progress {
        total: Some(total),
        ..Progress::open_ended()
    })
}
