//! Links the `defmt` feature's code, with a logger that goes nowhere.

use core::hint::black_box;

use oddsmith_core::Error;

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

/// Keeps the code that formats each of the core's public types.
pub fn log_every_type() {
    macro_rules! keep {
        ($($value:ty),*) => {$(black_box(log::<$value> as *const ());)*};
    }
    {
        use oddsmith_core::guess::*;
        keep![
            Error, Hint, Method, Node, Opening, Prospect, Round, Run, Search, Span
        ];
        keep![Table<u16>, TableBuffer<u16, 9>];
    }
    {
        use oddsmith_core::armageddon::*;
        keep![
            Accuracy,
            Advisor,
            Backtest,
            Band,
            Chance,
            Choice,
            Declaration
        ];
        keep![
            Distribution,
            Equilibrium,
            Experience,
            Forecast,
            Game,
            Matchup
        ];
        keep![
            Mix, Outcome, Outlook, Rating, Reason, Runner, Safest, Stretch
        ];
        keep![Time, Turn, Verdict];
    }
    {
        use oddsmith_core::frog::*;
        keep![
            Board,
            Bounds,
            Croak,
            Digits,
            Fixed,
            Float,
            Fraction,
            Frog<9>
        ];
        keep![Likeliest, Listener<9>, Moves, Truth];
    }
    {
        use oddsmith_core::tracker::*;
        keep![Best, Motion, Tracker<9>, TrackerIn<&mut [u16]>];
    }
}
