//! Tells page/worker.js how far a long job has come.

use std::cell::Cell;

use oddsmith_core::Watch;

#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "an import must be declared unsafe")]
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn report_progress(share: f64);
}

/// The workspace builds this crate for the host too, where nothing calls it.
#[cfg(not(target_arch = "wasm32"))]
fn report_progress(_share: f64) {}

/// A stage is reported at most this many times, since a call out of the WebAssembly is slow.
const REPORTS: u64 = 200;

struct Stage {
    total: u64,
    done: Cell<u64>,
    next_report: Cell<u64>,
}

impl Watch for Stage {
    /// The page stops work by ending the worker, so this never does.
    fn proceed(&self, work: u64) -> bool {
        let done = self.done.get().saturating_add(work);
        self.done.set(done);
        if done >= self.next_report.get() {
            self.next_report
                .set(done.saturating_add(self.total / REPORTS));
            report_progress((done as f64 / self.total as f64).min(1.0));
        }
        true
    }
}

/// The library's `Watcher`.
pub fn watcher(total: u64) -> Box<dyn Watch> {
    Box::new(Stage {
        total,
        done: Cell::new(0),
        next_report: Cell::new(0),
    })
}
