//! What the public types promise beside their answers.

use std::collections::HashSet;

use oddsmith_core::Error;
use oddsmith_core::armageddon::{Advisor, Time};
use oddsmith_core::frog::{Fixed, Float, Listener, Moves, Truth};
use oddsmith_core::guess::{Round, Search, Span, Table};
use oddsmith_core::tracker::{Motion, Tracker};

#[test]
fn settings_can_be_constants() {
    const MOVES: Result<Moves, Error> = Moves::new(0, 10, 90);
    const SENSOR: Result<Truth, Error> = match (Truth::new(18, 20), Truth::new(3, 4)) {
        (Ok(on_mark), Ok(elsewhere)) => on_mark.with_elsewhere(elsewhere),
        _ => panic!(),
    };
    const NO_MOTION: Result<Motion, Error> = Motion::new(1, &[0]);
    assert_eq!(MOVES.map(Moves::weights), Ok([0, 1, 9]));
    assert_eq!(
        SENSOR.map(|truth| (truth.numerator(), truth.denominator())),
        Ok((18, 20))
    );
    assert_eq!(NO_MOTION, Err(Error::BadMoves));
}

#[test]
fn values_can_be_keys_and_solvers_can_be_shown() {
    let times: HashSet<_> = [1, 2, 1].map(Time::from_millis).into();
    assert_eq!(times.len(), 2);
    let search = Search::new(Span::new(1, 10).unwrap(), &());
    assert_eq!(
        format!("{search:?}"),
        "Search { span: Span { low: 1, high: 10 }, .. }"
    );
    assert!(format!("{:?}", Round::new(&search)).ends_with("paid: 0, .. }"));
}

/// What keeps state can be shared with an interrupt or a thread.
const _: () = {
    const fn can_be_shared<T: Send + Sync>() {}
    can_be_shared::<(
        Tracker<2>,
        Listener<2>,
        Fixed,
        Float,
        Advisor,
        Table<u16>,
        Error,
    )>();
};
