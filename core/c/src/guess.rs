//! Guess, by the search, which needs no memory.

use oddsmith_core::guess::{Search, Solver, Span};

use crate::pointers::output;
use crate::status::Status;

#[repr(C)]
struct Opening {
    cost: u64,
    guess: u64,
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_guess(low: u64, high: u64, opening: *mut Opening) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let opening = unsafe { output(opening) }?;
        let span = Span::new(low, high)?;
        let best = Search::new(span, &()).best_opening(span)?;
        opening.write(Opening { cost: best.cost, guess: best.guess });
        Ok(())
    })
}
