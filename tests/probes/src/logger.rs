//! Links the `defmt` feature's code, with a logger that goes nowhere.

use core::hint::black_box;

use oddsmith_core::{Error, armageddon, frog, guess};

#[defmt::global_logger]
struct Nowhere;

// SAFETY: it has no state to guard.
unsafe impl defmt::Logger for Nowhere {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        black_box(bytes);
    }
}

fn log<T: defmt::Format>(value: &T) {
    defmt::println!("{}", value);
}

/// Keeps the code that formats each of the core's values. The rest are fields of these.
pub fn log_every_type() {
    macro_rules! keep {
        ($($value:ty),*) => {$(black_box(log::<$value> as *const ());)*};
    }
    keep![
        Error,
        guess::Method,
        guess::Hint,
        guess::Prospect,
        guess::Opening,
        guess::Node
    ];
    keep![
        armageddon::Band,
        armageddon::Safest,
        armageddon::Backtest,
        armageddon::Chance,
        armageddon::Outcome
    ];
    keep![
        armageddon::Choice,
        armageddon::Verdict,
        armageddon::Turn,
        armageddon::Rating,
        armageddon::Stretch
    ];
    keep![
        frog::Croak,
        frog::Truth,
        frog::Moves,
        frog::Likeliest,
        frog::Fraction,
        frog::Bounds
    ];
}
