//! Armageddon for real runners.

use core::ffi::c_void;

use oddsmith_core::Error;
use oddsmith_core::armageddon::{self, Chance, Time};

use crate::outlook::Outlook;
use crate::pointers::{Handle, Held, Memory, output};
use crate::status::Status;
use crate::time::{millis, time};
use crate::watch::Watch;

/// `ODDSMITH_ADVISOR_SIZE`.
const SIZE: usize = 7680;
/// `ODDSMITH_MAX_BANDS`.
const BANDS: usize = 20;
const _: () = assert!(size_of::<Handle<Advisor>>() <= SIZE);

type Solver = armageddon::Advisor<BANDS>;

struct Advisor {
    solver: Solver,
    watch: Watch,
}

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

#[repr(C)]
struct Rating {
    guarantee: f64,
    chance: f64,
}

fn is_rival(runner: i32) -> Result<bool, Error> {
    match runner {
        0 => Ok(false),
        1 => Ok(true),
        _ => Err(Error::OutOfRange),
    }
}

fn observe(advisor: &mut Advisor, runner: i32, run: Option<Time>) -> Result<(), Status> {
    let observe = if is_rival(runner)? {
        Solver::observe_rival
    } else {
        Solver::observe
    };
    observe(&mut advisor.solver, run);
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
        advisor.write(Handle::start(
            memory.handle()?,
            const {
                Advisor {
                    solver: Solver::new(),
                    watch: Watch::NONE,
                }
            },
        ));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_set_step(
    advisor: *mut Handle<Advisor>,
    millis: u64,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let advisor = unsafe { Handle::open(advisor) }?;
        Ok(advisor.solver.set_step(time(millis)?)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_set_watch(
    advisor: *mut Handle<Advisor>,
    watch: *const Watch,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        unsafe { Handle::open(advisor)?.watch = Watch::read(watch)? };
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_set_best(
    advisor: *mut Handle<Advisor>,
    runner: i32,
    millis: u64,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let advisor = unsafe { Handle::open(advisor) }?;
        let set_best = if is_rival(runner)? {
            Solver::set_rival_best
        } else {
            Solver::set_best
        };
        set_best(&mut advisor.solver, time(millis)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_set_outlook(
    advisor: *mut Handle<Advisor>,
    runner: i32,
    outlook: *const Outlook,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (advisor, outlook) = unsafe { (Handle::open(advisor)?, Outlook::read(outlook)?) };
        let set_outlook = if is_rival(runner)? {
            Solver::set_rival_outlook
        } else {
            Solver::set_outlook
        };
        set_outlook(&mut advisor.solver, outlook);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_outlook(
    advisor: *mut Handle<Advisor>,
    runner: i32,
    outlook: *mut Outlook,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let solver = &unsafe { Handle::open(advisor) }?.solver;
        let expected = if is_rival(runner)? {
            solver.rival_outlook()
        } else {
            solver.outlook()
        };
        // SAFETY: the crate's contract.
        unsafe { Outlook::write(outlook, expected?) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_finish(
    advisor: *mut Handle<Advisor>,
    runner: i32,
    millis: u64,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let advisor = unsafe { Handle::open(advisor) }?;
        observe(advisor, runner, Some(time(millis)?))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_fail(advisor: *mut Handle<Advisor>, runner: i32) -> Status {
    // SAFETY: the crate's contract.
    Status::of(|| observe(unsafe { Handle::open(advisor) }?, runner, None))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_safest(
    advisor: *mut Handle<Advisor>,
    safest: *mut Safest,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (advisor, safest) = unsafe { (Handle::open(advisor)?, output(safest)?) };
        let armageddon::Safest {
            time,
            guarantee,
            chance,
            race_chance,
            ..
        } = advisor.solver.safest(&advisor.watch)?;
        safest.write(Safest {
            millis: millis(time),
            guarantee,
            chance,
            race_chance,
        });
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
        let (uniform, solved) = (Chance::new(uniform)?, advisor.solver.mix(&advisor.watch)?);
        let mix = mix.write(Mix {
            draw_millis: millis(solved.draw(uniform)),
            guarantee: solved.guarantee(),
            band_count: solved.bands().len() as u32,
            bands: [Band::default(); BANDS],
        });
        for (slot, band) in mix.bands.iter_mut().zip(solved.bands()) {
            let (first_millis, last_millis) = (millis(band.first), millis(band.last));
            *slot = Band {
                first_millis,
                last_millis,
                probability: band.probability,
            };
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_advisor_rate(
    advisor: *mut Handle<Advisor>,
    millis: u64,
    rating: *mut Rating,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (advisor, rating) = unsafe { (Handle::open(advisor)?, output(rating)?) };
        let armageddon::Rating {
            guarantee, chance, ..
        } = advisor.solver.rate(time(millis)?)?;
        rating.write(Rating { guarantee, chance });
        Ok(())
    })
}
