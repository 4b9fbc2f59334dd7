//! The frog's exact chance, and a listener for croaks as they come.

use core::ffi::{c_char, c_void};

use oddsmith_core::Error;
use oddsmith_core::frog::{self, Croak, Fixed};

use crate::board::{Board, Frog, Moves};
use crate::pointers::{Handle, Held, Memory, input, inputs, output, outputs};
use crate::status::Status;

/// Each jump doubles the denominator, so no longer string fits 128 bits.
const MAX_EXACT_CROAKS: usize = 128;
/// What `ODDSMITH_LISTENER_SIZE` has beside the squares.
const LISTENER_HEAD: usize = 128;
const _: () = assert!(size_of::<Handle<Listener>>() <= LISTENER_HEAD);

/// It borrows the memory behind it, which the header asks the caller to keep.
type Listener = Fixed<'static>;

impl Held for Listener {
    const KIND: usize = 0x0dd5_f709;
}

#[repr(C)]
struct U128 {
    low: u64,
    high: u64,
}

#[repr(C)]
struct Fraction {
    numerator: U128,
    denominator: U128,
}

#[repr(C)]
struct Heard {
    log10_lower: f64,
    log10_upper: f64,
    square_chance: f64,
    square: u32,
}

impl From<u128> for U128 {
    fn from(number: u128) -> Self {
        Self {
            low: number as u64,
            high: (number >> 64) as u64,
        }
    }
}

fn croak(letter: c_char) -> Result<Croak, Error> {
    Croak::try_from(char::from(letter.to_ne_bytes()[0]))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_frog_exact(
    frog: *const Frog,
    letters: *const c_char,
    count: usize,
    memory: *mut c_void,
    size: usize,
    chance: *mut Fraction,
) -> Status {
    // SAFETY: the crate's contract.
    unsafe {
        input(frog).map_or_else(
            |status| status,
            |&frog| {
                oddsmith_frog_exact_on(&Board::from(frog), letters, count, memory, size, chance)
            },
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_frog_exact_on(
    board: *const Board,
    letters: *const c_char,
    count: usize,
    memory: *mut c_void,
    size: usize,
    chance: *mut Fraction,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (board, chance) = unsafe { (input(board)?, output(chance)?) };
        // A weight and a mark for each square, and room to align the weights.
        // SAFETY: the crate's contract.
        let mut memory = unsafe { Memory::new(memory, size, board.size(17, 8)?) }?;
        let mut croaks = [Croak::N; MAX_EXACT_CROAKS];
        let croaks = croaks.get_mut(..count).ok_or(Error::Overflow)?;
        // SAFETY: the crate's contract.
        for (slot, &letter) in croaks.iter_mut().zip(unsafe { inputs(letters, count) }?) {
            *slot = croak(letter)?;
        }
        let row = memory.filled(board.squares as usize, 0_u128)?;
        // SAFETY: the crate's contract.
        let exact = frog::exact(&unsafe { board.build(&mut memory) }?, croaks, row)?;
        chance.write(Fraction {
            numerator: exact.numerator.into(),
            denominator: exact.denominator.into(),
        });
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_start(
    frog: *const Frog,
    memory: *mut c_void,
    size: usize,
    listener: *mut *mut Handle<Listener>,
) -> Status {
    // SAFETY: the crate's contract.
    unsafe {
        input(frog).map_or_else(
            |status| status,
            |&frog| oddsmith_listener_start_on(&Board::from(frog), memory, size, listener),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_start_on(
    board: *const Board,
    memory: *mut c_void,
    size: usize,
    listener: *mut *mut Handle<Listener>,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (board, listener) = unsafe { (input(board)?, output(listener)?) };
        // SAFETY: the crate's contract. The header asks that the memory stay.
        let mut memory = unsafe { Memory::new(memory, size, board.size(9, LISTENER_HEAD)?) }?;
        let (place, row) = (
            memory.handle()?,
            memory.filled(board.squares as usize, [0_u32; 2])?,
        );
        // SAFETY: the crate's contract.
        listener.write(Handle::start(
            place,
            Fixed::new(unsafe { board.build(&mut memory) }?, row)?,
        ));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_hear_after(
    listener: *mut Handle<Listener>,
    moves: *const Moves,
    letter: c_char,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (listener, moves) = unsafe { (Handle::open(listener)?, input(moves)?) };
        Ok(listener.hear_after(moves.checked()?, croak(letter)?)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_jump(
    listener: *mut Handle<Listener>,
    moves: *const Moves,
) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| Ok(unsafe { Handle::open(listener)?.jump(input(moves)?.checked()?) }?))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_hear(
    listener: *mut Handle<Listener>,
    letter: c_char,
) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| Ok(unsafe { Handle::open(listener) }?.hear(croak(letter)?)?))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_report(
    listener: *mut Handle<Listener>,
    heard: *mut Heard,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (listener, heard) = unsafe { (Handle::open(listener)?, output(heard)?) };
        let bounds = listener.bounds().ok_or(Error::NoPath)?;
        let (square, square_chance) = listener
            .likeliest()
            .map_or((0, 0.0), |best| (best.square as u32, best.chance));
        heard.write(Heard {
            log10_lower: bounds.log10_lower,
            log10_upper: bounds.log10_upper,
            square_chance,
            square,
        });
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_best(
    listener: *mut Handle<Listener>,
    square: *mut u32,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (listener, square) = unsafe { (Handle::open(listener)?, output(square)?) };
        square.write(listener.likeliest_square().unwrap_or(0) as u32);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_chances(
    listener: *mut Handle<Listener>,
    first: u32,
    count: usize,
    chances: *mut f64,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let listener = unsafe { Handle::open(listener) }?;
        let cause = || {
            if listener.bounds().is_none() {
                Error::NoPath
            } else {
                Error::OutOfRange
            }
        };
        let all = || listener.chances().ok_or_else(cause);
        let before = (first as usize).checked_sub(1).ok_or(Error::OutOfRange)?;
        if before.saturating_add(count) > all()?.count() {
            return Err(Error::OutOfRange.into());
        }
        // SAFETY: the crate's contract.
        for (place, chance) in unsafe { outputs(chances, count) }?
            .iter_mut()
            .zip(all()?.skip(before))
        {
            place.write(chance);
        }
        Ok(())
    })
}
