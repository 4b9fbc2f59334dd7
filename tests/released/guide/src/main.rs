// src/main.rs
#![no_std]
#![no_main]

use oddsmith_core::Error;
use oddsmith_core::frog::{Board, Croak, Fixed, Moves, Truth};
use semihosting::{println, process};

fn follow_robot() -> Result<(), Error> {
    let doors = b"##...#.......##.#...".map(|square| square == b'#');
    // The sensor is right 9 times in 10 at a door, and 19 in 20 at a wall.
    let sensor = Truth::new(9, 10)?.with_elsewhere(Truth::new(19, 20)?)?;
    let mut memory = [[0; 2]; 20];
    let mut filter = Fixed::new(Board::from_marks(&doors)?.with_truth(sensor), &mut memory)?;

    // The weights of going left, staying and going right: one step in ten slips.
    let (ahead, back) = (Moves::new(0, 1, 9)?, Moves::new(9, 1, 0)?);
    let (door, wall) = (Croak::P, Croak::N);
    for (moves, seen) in [(ahead, door), (ahead, door), (ahead, wall), (ahead, door), (back, wall)] {
        filter.hear_after(moves, seen)?;
        let best = filter.likeliest().ok_or(Error::NoPath)?;
        println!("square {}, {:.0}%", best.square, 100.0 * best.chance);
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    process::exit(follow_robot().is_err().into())
}
