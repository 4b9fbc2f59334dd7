//! Armageddon for real runners.

use core::ffi::c_void;

use oddsmith_core::Error;
use oddsmith_core::armageddon::{self, Chance, Time};

use crate::pointers::{Handle, Held, Memory, output};
use crate::status::Status;

/// `ODDSMITH_ADVISOR_SIZE`.
const SIZE: usize = 7680;
/// `ODDSMITH_MAX_BANDS`.
const BANDS: usize = 20;
const _: () = assert!(size_of::<Handle<Advisor>>() <= SIZE);

type Advisor = armageddon::Advisor<BANDS>;

impl Held for Advisor {
    const KIND: usize = 0x0dd5_ad71;
}

#[repr(C)]
struct Safest {
    millis: u64,
    guarantee: f64,
    chance: f64,
    race_chance: f64,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Band {
    first_millis: u64,
    last_millis: u64,
    probability: f64,
}

#[repr(C)]
struct Mix {
    draw_millis: u64,
    guarantee: f64,
    band_count: u32,
    bands: [Band; BANDS],
}

fn time(millis: u64) -> Result<Time, Error> {
    match Time::from_millis(millis) {
        _ if millis == 0 => Err(Error::BadTime),
        time if time > Time::MAX => Err(Error::TooLarge),
        time => Ok(time),
    }
}

/// It is exact, since every step is a whole number of milliseconds.
fn millis(time: Time) -> u64 {
    time.nanos() / 1_000_000
}

fn observe(advisor: &mut Advisor, runner: i32, run: Option<Time>) -> Result<(), Status> {
    match runner {
        0 => advisor.observe(run),
        1 => advisor.observe_rival(run),
        _ => return Err(Error::OutOfRange.into()),
    }
    Ok(())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_start(
    memory: *mut c_void,
    size: usize,
    advisor: *mut *mut Handle<Advisor>,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract. The header asks that the memory stay.
        let (mut memory, advisor) = unsafe { (Memory::new(memory, size, SIZE)?, output(advisor)?) };
        advisor.write(Handle::start(memory.handle()?, const { Advisor::new() }));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_set_step(advisor: *mut Handle<Advisor>, millis: u64) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| Ok(unsafe { Handle::open(advisor) }?.set_step(time(millis)?)?))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_finish(
    advisor: *mut Handle<Advisor>,
    runner: i32,
    millis: u64,
) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| observe(unsafe { Handle::open(advisor) }?, runner, Some(time(millis)?)))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_fail(advisor: *mut Handle<Advisor>, runner: i32) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| observe(unsafe { Handle::open(advisor) }?, runner, None))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_safest(advisor: *mut Handle<Advisor>, safest: *mut Safest) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (advisor, safest) = unsafe { (Handle::open(advisor)?, output(safest)?) };
        let armageddon::Safest { time, guarantee, chance, race_chance, .. } = advisor.safest(&())?;
        safest.write(Safest { millis: millis(time), guarantee, chance, race_chance });
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_mix(
    advisor: *mut Handle<Advisor>,
    uniform: f64,
    mix: *mut Mix,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (advisor, mix) = unsafe { (Handle::open(advisor)?, output(mix)?) };
        let (uniform, solved) = (Chance::new(uniform)?, advisor.mix(&())?);
        let mix = mix.write(Mix {
            draw_millis: millis(solved.draw(uniform)),
            guarantee: solved.guarantee(),
            band_count: solved.bands().len() as u32,
            bands: [Band::default(); BANDS],
        });
        for (slot, band) in mix.bands.iter_mut().zip(solved.bands()) {
            let (first_millis, last_millis) = (millis(band.first), millis(band.last));
            *slot = Band { first_millis, last_millis, probability: band.probability };
        }
        Ok(())
    })
}
