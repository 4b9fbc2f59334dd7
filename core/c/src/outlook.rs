//! The forecast of one runner's next run, as a value of the caller's.

use oddsmith_core::Error;
use oddsmith_core::armageddon::{self, Chance, Time};

use crate::pointers::{input, inputs, output};
use crate::status::Status;
use crate::time::{millis, time};

/// `ODDSMITH_MAX_SAMPLE`.
const MAX_SAMPLE: usize = 128;
/// Tells an outlook from memory that was never set. It holds no address, since outlooks are copied.
const SEAL: u64 = 0x0dd5_0071_00c5_ea1e;
const _: () = assert!(size_of::<Outlook>() <= size_of::<[u64; 24]>());

/// The start of an `oddsmith_outlook`.
#[repr(C)]
pub struct Outlook {
    seal: u64,
    value: armageddon::Outlook,
}

impl Outlook {
    /// # Safety
    ///
    /// The pointer keeps the crate's contract.
    pub unsafe fn read(outlook: *const Self) -> Result<armageddon::Outlook, Status> {
        // SAFETY: the seal comes first, and C's memory always holds some value.
        if *unsafe { input(outlook.cast::<u64>()) }? != SEAL {
            return Err(Status::NOT_STARTED);
        }
        // SAFETY: only `write` writes this seal, and it writes the value too.
        Ok(unsafe { (*outlook).value })
    }

    /// # Safety
    ///
    /// The pointer keeps the crate's contract.
    pub unsafe fn write(outlook: *mut Self, value: armageddon::Outlook) -> Result<(), Status> {
        // SAFETY: as this function asks.
        unsafe { output(outlook) }?.write(Self { seal: SEAL, value });
        Ok(())
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_outlook_from_best(millis: u64, outlook: *mut Outlook) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| unsafe { Outlook::write(outlook, armageddon::Outlook::from_best(time(millis)?)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_outlook_steady(
    millis: *const u64,
    count: usize,
    outlook: *mut Outlook,
) -> Status {
    Status::of(|| {
        let mut times = [Time::MAX; MAX_SAMPLE];
        let times = times.get_mut(..count).ok_or(Error::TooLarge)?;
        // An insertion sort, since the standard ones have paths to a panic.
        // SAFETY: the crate's contract.
        for &millis in unsafe { inputs(millis, count) }? {
            let mut carried = time(millis)?;
            for slot in &mut *times {
                (*slot, carried) = (carried.min(*slot), carried.max(*slot));
            }
        }
        // SAFETY: the crate's contract.
        unsafe { Outlook::write(outlook, armageddon::Outlook::steady(times)?) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_outlook_adjust(outlook: *mut Outlook, fraction: f64) -> Status {
    Status::of(|| {
        if !(fraction > -1.0 && fraction.is_finite()) {
            return Err(Error::OutOfRange.into());
        }
        // SAFETY: the crate's contract.
        unsafe { Outlook::write(outlook, Outlook::read(outlook)?.adjusted(fraction)) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_outlook_set_fail_chance(
    outlook: *mut Outlook,
    chance: f64,
) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| unsafe {
        Outlook::write(
            outlook,
            Outlook::read(outlook)?.failing(Chance::new(chance)?),
        )
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_outlook_time_for(
    outlook: *const Outlook,
    chance: f64,
    time: *mut u64,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (outlook, time) = unsafe { (Outlook::read(outlook)?, output(time)?) };
        time.write(millis(outlook.time_for(Chance::new(chance)?)));
        Ok(())
    })
}
