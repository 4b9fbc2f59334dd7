//! The tracker.

use core::ffi::c_void;

use oddsmith_core::Error;
use oddsmith_core::tracker::{self, MAX_SQUARES, TrackerIn};

use crate::pointers::{Handle, Held, Memory, input, inputs, output, outputs};
use crate::status::Status;

/// What `ODDSMITH_TRACKER_SIZE` has beside the squares.
const HEAD: usize = 104;
const _: () = assert!(size_of::<Handle<Tracker>>() <= HEAD);

/// It borrows the memory behind it, which the header asks the caller to keep.
type Filter = TrackerIn<&'static mut [u16]>;
type Weights = [u16; tracker::Motion::MAX_WEIGHTS];

struct Tracker {
    filter: Filter,
    /// The last step's weights, and their motion with no shift. Making one takes a division, and most
    /// programs give the same weights each time.
    weights: Weights,
    unshifted: tracker::Motion,
}

impl Held for Tracker {
    const KIND: usize = 0x0dd5_74ac;
}

#[repr(C)]
struct Motion {
    shift: i32,
    weights: Weights,
}

#[repr(C)]
struct Best {
    index: u32,
    chance: u16,
}

impl Tracker {
    fn take_weights(&mut self, weights: &Weights) -> Result<(), Error> {
        // `!=` would call a `memcmp` that goes a byte at a time.
        let mut changes = 0;
        for (weight, last) in weights.iter().zip(&self.weights) {
            changes |= weight ^ last;
        }
        if changes != 0 {
            self.unshifted = tracker::Motion::new(0, weights)?;
            self.weights = *weights;
        }
        Ok(())
    }
}

/// # Safety
///
/// The pointers keep the crate's contract.
unsafe fn start(
    make: fn(&'static mut [u16]) -> Result<Filter, Error>,
    squares: u32,
    memory: *mut c_void,
    size: usize,
    tracker: *mut *mut Handle<Tracker>,
) -> Result<(), Status> {
    let squares = squares as usize;
    if squares > MAX_SQUARES {
        return Err(Error::TooLarge.into());
    }
    // SAFETY: the crate's contract. The header asks that the memory stay.
    let (tracker, mut memory) = unsafe {
        (
            output(tracker)?,
            Memory::new(memory, size, 2 * squares + HEAD)?,
        )
    };
    let place = memory.handle()?;
    let value = Tracker {
        filter: make(memory.filled(squares, 0)?)?,
        weights: [1, 0, 0, 0, 0, 0, 0],
        unshifted: tracker::Motion::STILL,
    };
    tracker.write(Handle::start(place, value));
    Ok(())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_ring(
    squares: u32,
    memory: *mut c_void,
    size: usize,
    tracker: *mut *mut Handle<Tracker>,
) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| unsafe { start(Filter::ring_in, squares, memory, size, tracker) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_line(
    squares: u32,
    memory: *mut c_void,
    size: usize,
    tracker: *mut *mut Handle<Tracker>,
) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| unsafe { start(Filter::line_in, squares, memory, size, tracker) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_set_moved_chance(
    tracker: *mut Handle<Tracker>,
    chance: u16,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let tracker = unsafe { Handle::open(tracker) }?;
        Ok(tracker.filter.set_moved_chance(chance)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_start_anywhere(tracker: *mut Handle<Tracker>) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        unsafe { Handle::open(tracker) }?.filter.start_anywhere();
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_start_at(
    tracker: *mut Handle<Tracker>,
    index: u32,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let tracker = unsafe { Handle::open(tracker) }?;
        Ok(tracker.filter.start_at(index as usize)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_start_with(
    tracker: *mut Handle<Tracker>,
    weights: *const u16,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let filter = &mut unsafe { Handle::open(tracker) }?.filter;
        // SAFETY: the crate's contract.
        let weights = unsafe { inputs(weights, filter.squares()) }?;
        Ok(filter.start_with(weights)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_step(
    tracker: *mut Handle<Tracker>,
    kinds: *const u8,
    motion: *const Motion,
    likelihoods: *const u16,
    kind_count: usize,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (tracker, motion) = unsafe { (Handle::open(tracker)?, input(motion)?) };
        // SAFETY: the crate's contract.
        let kinds = unsafe { inputs(kinds, tracker.filter.squares()) }?;
        // SAFETY: the crate's contract.
        let likelihoods = unsafe { inputs(likelihoods, kind_count) }?;
        tracker.take_weights(&motion.weights)?;
        let motion = tracker.unshifted.shifted(motion.shift);
        Ok(tracker.filter.step(kinds, motion, likelihoods)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_step_by_square(
    tracker: *mut Handle<Tracker>,
    motion: *const Motion,
    likelihoods: *const u16,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (tracker, motion) = unsafe { (Handle::open(tracker)?, input(motion)?) };
        // SAFETY: the crate's contract.
        let likelihoods = unsafe { inputs(likelihoods, tracker.filter.squares()) }?;
        tracker.take_weights(&motion.weights)?;
        let motion = tracker.unshifted.shifted(motion.shift);
        Ok(tracker.filter.step_by_square(motion, likelihoods)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_advance(
    tracker: *mut Handle<Tracker>,
    motion: *const Motion,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (tracker, motion) = unsafe { (Handle::open(tracker)?, input(motion)?) };
        tracker.take_weights(&motion.weights)?;
        let motion = tracker.unshifted.shifted(motion.shift);
        tracker.filter.advance(motion);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_best(
    tracker: *mut Handle<Tracker>,
    best: *mut Best,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (tracker, best) = unsafe { (Handle::open(tracker)?, output(best)?) };
        let found = tracker.filter.best();
        best.write(Best {
            index: found.index as u32,
            chance: found.chance,
        });
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_chances(
    tracker: *mut Handle<Tracker>,
    first: u32,
    count: usize,
    chances: *mut u16,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let filter = &unsafe { Handle::open(tracker) }?.filter;
        let squares = first as usize..(first as usize).saturating_add(count);
        if squares.end > filter.squares() {
            return Err(Error::OutOfRange.into());
        }
        // SAFETY: the crate's contract.
        for (place, square) in unsafe { outputs(chances, count) }?.iter_mut().zip(squares) {
            place.write(filter.chance(square).ok_or(Error::Internal)?);
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_chance_within(
    tracker: *mut Handle<Tracker>,
    distance: u32,
    chance: *mut u16,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (tracker, chance) = unsafe { (Handle::open(tracker)?, output(chance)?) };
        chance.write(tracker.filter.chance_within(distance as usize));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_tracker_reading_chance(
    tracker: *mut Handle<Tracker>,
    chance: *mut u16,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (tracker, chance) = unsafe { (Handle::open(tracker)?, output(chance)?) };
        chance.write(tracker.filter.reading_chance().ok_or(Error::OutOfRange)?);
        Ok(())
    })
}
