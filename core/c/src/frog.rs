//! The frog's exact chance, and a listener for croaks as they come.

use core::ffi::{c_char, c_void};
use core::slice;

use oddsmith_core::Error;
use oddsmith_core::frog::{self, Board, Croak, Fixed, MAX_SQUARES, Truth};

use crate::pointers::{Handle, Held, Memory, check, output};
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

#[derive(Clone, Copy)]
#[repr(C)]
struct Frog {
    squares: u32,
    truth_numerator: u32,
    truth_denominator: u32,
    start: u32,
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

impl Frog {
    /// # Safety
    ///
    /// The pointer keeps the crate's contract.
    unsafe fn read(frog: *const Self) -> Result<Self, Status> {
        check(frog)?;
        // SAFETY: it is aligned and not null.
        let frog = unsafe { frog.read() };
        if frog.squares as usize > MAX_SQUARES { Err(Error::TooLarge.into()) } else { Ok(frog) }
    }

    /// The size that the header's macros give. `read` has ruled out an overflow.
    fn size(self, per_square: usize, more: usize) -> usize {
        (self.squares as usize).wrapping_mul(per_square).wrapping_add(more)
    }

    fn board<'a>(self, memory: &mut Memory<'a>) -> Result<Board<'a>, Status> {
        let truth = Truth::new(self.truth_numerator.into(), self.truth_denominator.into())?;
        let board = Board::new(memory.filled(self.squares as usize, false)?)?.with_truth(truth);
        Ok(if self.start == 0 { board } else { board.starting_on(self.start as usize)? })
    }
}

impl From<u128> for U128 {
    fn from(number: u128) -> Self {
        Self { low: number as u64, high: (number >> 64) as u64 }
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
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (frog, chance) = unsafe { (Frog::read(frog)?, output(chance)?) };
        // A weight and a flag for each square, and room to align the weights.
        // SAFETY: the crate's contract.
        let mut memory = unsafe { Memory::new(memory, size, frog.size(17, 8)) }?;
        check(letters)?;
        let mut croaks = [Croak::N; MAX_EXACT_CROAKS];
        let croaks = croaks.get_mut(..count).ok_or(Error::Overflow)?;
        // SAFETY: the crate's contract, and it is not null.
        for (slot, &letter) in croaks.iter_mut().zip(unsafe { slice::from_raw_parts(letters, count) }) {
            *slot = croak(letter)?;
        }
        let row = memory.filled(frog.squares as usize, 0_u128)?;
        let exact = frog::exact(&frog.board(&mut memory)?, croaks, row)?;
        chance.write(Fraction { numerator: exact.numerator.into(), denominator: exact.denominator.into() });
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
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (frog, listener) = unsafe { (Frog::read(frog)?, output(listener)?) };
        // SAFETY: the crate's contract. The header asks that the memory stay.
        let mut memory = unsafe { Memory::new(memory, size, frog.size(9, LISTENER_HEAD)) }?;
        let (place, row) = (memory.handle()?, memory.filled(frog.squares as usize, [0_u32; 2])?);
        listener.write(Handle::start(place, Fixed::new(frog.board(&mut memory)?, row)?));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_hear(listener: *mut Handle<Listener>, letter: c_char) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| Ok(unsafe { Handle::open(listener) }?.hear(croak(letter)?)?))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_listener_report(listener: *mut Handle<Listener>, heard: *mut Heard) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (listener, heard) = unsafe { (Handle::open(listener)?, output(heard)?) };
        let bounds = listener.bounds().ok_or(Error::NoPath)?;
        let (square, square_chance) =
            listener.likeliest().map_or((0, 0.0), |best| (best.square as u32, best.chance));
        heard.write(Heard {
            log10_lower: bounds.log10_lower,
            log10_upper: bounds.log10_upper,
            square_chance,
            square,
        });
        Ok(())
    })
}
