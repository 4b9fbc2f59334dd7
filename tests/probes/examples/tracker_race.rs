//! Times the tracker and the hand-written filters on the same made-up readings. A step includes asking
//! for the best square and its chance.
//!
//! It writes the ticks of a million instructions. Then for each filter of each race it writes the
//! steps, their ticks in all, the ticks of the worst, and how many had the right square.

#![no_std]
#![no_main]

use oddsmith_core::Error;
use oddsmith_core::tracker::{Motion, Tracker};
use probes::baselines::{F32, Q16};
use probes::world::{Random, map};
use probes::{black_box, entry, exit, spin, start_timer, timed, write};

const STEPS: u32 = 400;

#[derive(Clone, Copy)]
struct World<const N: usize> {
    map: &'static [u8; N],
    kinds: u32,
    is_ring: bool,
    shift: i32,
    weights: &'static [u16],
    /// The sensor errs in one reading of so many.
    errs_once_in: u32,
}

impl<const N: usize> World<N> {
    const fn of_marks(map: &'static [u8; N]) -> Self {
        Self {
            map,
            kinds: 2,
            is_ring: true,
            shift: -1,
            weights: &[1, 2, 17],
            errs_once_in: 20,
        }
    }

    /// `step` takes a reading, and gives its best square and its ticks. Halfway, the machine is moved.
    #[inline(never)]
    fn run(&self, step: &mut dyn FnMut(usize) -> (usize, u32)) {
        let mut random = Random(7);
        let (mut total, mut worst, mut right) = (0, 0, 0);
        let mut square = 0;
        for count in 0..STEPS {
            if count == STEPS / 2 {
                square = N / 3;
            }
            let place = square as i32 + self.shift + random.pick(self.weights) as i32;
            square = match self.is_ring {
                true => place.rem_euclid(N as i32) as usize,
                false => (place.max(0) as usize).min(N - 1),
            };
            let mut reading = self.map.get(square).map_or(0, |&kind| u32::from(kind));
            if random.below(self.errs_once_in) == 0 {
                reading += 1 + random.below(self.kinds - 1);
            }
            let (best, ticks) = step(reading.checked_rem(self.kinds).unwrap_or(0) as usize);
            total += ticks;
            worst = worst.max(ticks);
            right += u32::from(best == square);
        }
        write(&[STEPS, total, worst, right]);
    }

    fn likelihoods<const KINDS: usize>(&self, reading: usize) -> [u16; KINDS] {
        let errors = 65_535 / self.errs_once_in.max(1);
        core::array::from_fn(|kind| match kind == reading {
            true => (65_535 - errors) as u16,
            false => (errors / (self.kinds - 1).max(1)) as u16,
        })
    }

    /// `prepare` turns a reading into what `step` takes, outside the time.
    #[inline(never)]
    fn tracker<T>(
        &self,
        prepare: impl Fn(usize) -> T,
        step: impl Fn(&mut Tracker<N>, Motion, &T),
    ) -> Result<(), Error> {
        let mut tracker = if self.is_ring {
            Tracker::ring()
        } else {
            Tracker::line()
        };
        let motion = Motion::new(self.shift, self.weights)?;
        self.run(&mut |reading| {
            let input = prepare(reading);
            let (tracker, motion, input) = black_box((&mut tracker, &motion, &input));
            let (best, ticks) = timed(|| {
                step(tracker, *motion, input);
                tracker.best()
            });
            (best.index, ticks)
        });
        Ok(())
    }

    fn by_kind<const KINDS: usize>(&self) -> Result<(), Error> {
        self.tracker(
            |reading| self.likelihoods::<KINDS>(reading),
            |tracker, motion, likelihoods| {
                _ = black_box(tracker.step(self.map, motion, likelihoods))
            },
        )
    }

    /// The tracker, and then the filters in integers and in floating point.
    #[inline(never)]
    fn beside_baselines(&self) -> Result<(), Error> {
        self.by_kind::<2>()?;
        let mut q16 = Q16::new();
        self.run(&mut |reading| {
            let like = self.likelihoods(reading).map(|like| u32::from(like / 2));
            let (filter, moves, like) = black_box((&mut q16, [1638, 3277, 27_853], like));
            let (_, ticks) = timed(|| {
                filter.step(self.map, moves, like);
                filter.per_mille()
            });
            (filter.best, ticks)
        });
        let mut float = F32::new();
        self.run(&mut |reading| {
            let like = self
                .likelihoods(reading)
                .map(|like| f32::from(like) / 65_535.0);
            let (filter, moves, like) = black_box((&mut float, [0.05, 0.1, 0.85], like));
            let (_, ticks) = timed(|| {
                filter.step(self.map, moves, like);
                filter.chance()
            });
            (filter.best, ticks)
        });
        Ok(())
    }
}

const WHEEL: World<100> = World::of_marks(&map(2, 1));
const COLOURS: World<100> = World {
    map: &map(8, 1),
    kinds: 8,
    ..WHEEL
};

fn races() -> Result<(), Error> {
    WHEEL.beside_baselines()?;
    World::<20>::of_marks(&const { map(2, 1) }).beside_baselines()?;
    World::<1000>::of_marks(&const { map(2, 1) }).beside_baselines()?;

    World {
        is_ring: false,
        ..WHEEL
    }
    .by_kind::<2>()?;
    World { shift: 39, ..WHEEL }.by_kind::<2>()?;
    World {
        weights: &[1, 6, 15, 200, 15, 6, 1],
        ..WHEEL
    }
    .by_kind::<2>()?;
    // Its errors are far commoner than it claims, so each is a great surprise.
    let sharp = |reading| {
        if reading == 0 {
            [65_535, 10]
        } else {
            [10, 65_535]
        }
    };
    WHEEL.tracker(sharp, |tracker, motion, likelihoods| {
        _ = black_box(tracker.step(WHEEL.map, motion, likelihoods))
    })?;
    COLOURS.by_kind::<8>()?;
    COLOURS.tracker(
        |reading| {
            let by_kind = COLOURS.likelihoods::<8>(reading);
            COLOURS.map.map(|kind| by_kind[usize::from(kind) % 8])
        },
        |tracker, motion, likelihoods| _ = black_box(tracker.step_by_square(motion, likelihoods)),
    )?;
    WHEEL.tracker(|_| (), |tracker, motion, ()| tracker.advance(motion))
}

#[entry]
fn main() -> ! {
    start_timer();
    write(&[timed(spin).1]);
    _ = races();
    exit()
}
