//! Advice from two histories, in constant memory and with few enough operations for soft floats.
//!
//! The exact [`Game`](super::Game) of two forecasts has thousands of rows. Here `contest` works out
//! any one of them on demand, `safest` searches them, `bands` solves a game of a few bands of them,
//! and `bound` proves what that mix guarantees in the exact game.

mod bands;
mod bound;
mod cells;
mod contest;
mod cuts;
mod grid;
mod mix;
mod quick_log;
mod safest;
mod simplex;

use core::num::NonZeroU64;

use self::bands::Workspace;
use self::contest::{Contest, Knots, NextRun};
use self::grid::Grid;
pub use self::mix::{Band, Mix};
pub use self::safest::{Rating, Safest};
use super::{Forecast, Outlook, Time};
use crate::{Error, Watch};

/// What a mix must gain on the safest time to be worth the draw.
const LEAST_GAIN: f64 = 0.001;

/// Takes the runs of two runners as they come, and says what to declare.
///
/// It forecasts both as [`Forecast`] does, and owns its buffers: 1.3 KB, and `4·BANDS·(BANDS + 24)`
/// bytes, so 4.8 KB by default. Keep it in a `static` if the stack is small. A [`Mix`] has fewer than
/// `BANDS` bands, or just one. An `Advisor<0>` has no mix, and gives the same [`safest`](Self::safest) time.
///
/// ```
/// use oddsmith_core::armageddon::{Advisor, Chance, Time};
///
/// let mut advisor: Advisor = Advisor::new();
/// for millis in [61_200, 59_850, 60_400, 58_900] {
///     advisor.observe(Some(Time::from_millis(millis)));
/// }
/// advisor.observe(None); // A run that did not finish.
/// advisor.observe_rival(Some("1:00.5".parse()?));
///
/// let safest = advisor.safest(&())?;
/// println!("Declare {:.2}, and win at least {:.3}.", safest.time, safest.guarantee);
/// let mix = advisor.mix(&())?;
/// println!("Or draw {:.2}, and win {:.3}.", mix.draw(Chance::new(0.37)?), mix.guarantee());
/// # assert!(mix.guarantee() > safest.guarantee);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Advisor<const BANDS: usize = 20> {
    mine: Record,
    rival: Record,
    /// `None` is the default, so that a new advisor is all zeros and takes no flash.
    step: Option<NonZeroU64>,
    workspace: Workspace<BANDS>,
}

impl<const BANDS: usize> Advisor<BANDS> {
    /// An advisor that knows no runs, and declares multiples of 0.01 s.
    pub const fn new() -> Self {
        Self {
            mine: Record::EMPTY,
            rival: Record::EMPTY,
            step: None,
            workspace: Workspace::EMPTY,
        }
    }

    /// Declares multiples of `step` from here on. It must be above zero, and at most [`Time::MAX`].
    pub fn set_step(&mut self, step: Time) -> Result<(), Error> {
        self.step = Some(nanos_of(step)?);
        Ok(())
    }

    /// Adds my next run, oldest first. `None` did not finish.
    ///
    /// This only stores it. The latest [`Forecast::MEMORY`] finishes, with the failures among and
    /// after them, give the same advice as all of a runner's runs.
    pub fn observe(&mut self, run: Option<Time>) {
        self.mine.forecast.observe_run(run);
    }

    /// The same for the rival. A rival with no runs is as good as I am.
    pub fn observe_rival(&mut self, run: Option<Time>) {
        self.rival.forecast.observe_run(run);
    }

    /// Gives my personal best, which counts beside my runs, or alone.
    pub fn set_best(&mut self, best: Time) {
        self.mine.forecast.set_best(best);
    }

    /// The same for the rival.
    pub fn set_rival_best(&mut self, best: Time) {
        self.rival.forecast.set_best(best);
    }

    /// Takes `outlook` for my next run, whatever my runs and my best say, until [`clear`](Self::clear).
    pub fn set_outlook(&mut self, outlook: Outlook) {
        self.mine.given = Given::Some(outlook);
    }

    /// The same for the rival.
    pub fn set_rival_outlook(&mut self, outlook: Outlook) {
        self.rival.given = Given::Some(outlook);
    }

    /// My next run, as the advice takes it; [`Error::NoFinish`] until a time of mine is known.
    pub fn outlook(&self) -> Result<Outlook, Error> {
        self.mine.outlook()
    }

    /// The same for the rival. If nothing is known of them, it is mine.
    pub fn rival_outlook(&self) -> Result<Outlook, Error> {
        if self.rival.is_empty() {
            &self.mine
        } else {
            &self.rival
        }
        .outlook()
    }

    /// Forgets all that is known of both runners.
    pub fn clear(&mut self) {
        (self.mine, self.rival) = (Record::EMPTY, Record::EMPTY);
    }

    /// The single declaration with the best guarantee; [`Error::NoFinish`] until I have a finish, or
    /// while the rival has only failures. `watch` hears of each step.
    #[inline(never)] // The knots leave the stack when it returns.
    pub fn safest(&self, watch: &dyn Watch) -> Result<Safest, Error> {
        let (mine, rival) = self.prospects()?;
        let mut knots = Knots::EMPTY;
        safest::find(
            &Contest::new(&mine, &rival, &mut knots),
            Grid::new(self.step),
            watch,
        )
    }

    /// What declaring `time` is worth, whichever multiple of the step the rival declares. It must
    /// be above zero, and at most [`Time::MAX`].
    #[inline(never)]
    pub fn rate(&self, time: Time) -> Result<Rating, Error> {
        nanos_of(time)?;
        let (mine, rival) = self.prospects()?;
        let mut knots = Knots::EMPTY;
        Ok(safest::rate(
            &Contest::new(&mine, &rival, &mut knots),
            Grid::new(self.step),
            time,
        ))
    }

    /// A random declaration, which mostly guarantees more than any single one. `watch` hears of
    /// each step. With no `BANDS` this is [`Error::ShortBuffer`].
    #[inline(never)]
    pub fn mix(&mut self, watch: &dyn Watch) -> Result<Mix<'_>, Error> {
        let (mine, rival) = self.prospects()?;
        let grid = Grid::new(self.step);
        let (safest, count) = self.workspace.solve(&mine, &rival, grid, watch)?;
        let guarantee = |bands: &[Band]| bound::guarantee(&mine, &rival, bands, grid, watch);
        let bands = self.workspace.bands.get(..count).ok_or(Error::Internal)?;
        let mixed = if bands.is_empty() {
            0.0
        } else {
            guarantee(bands)?
        };
        let only = Band {
            first: safest.time,
            last: safest.time,
            probability: 1.0,
        };
        // A bound lies under the true guarantee, so most mixes win without the single time's bound.
        let single = if mixed >= safest.guarantee + LEAST_GAIN {
            safest.guarantee
        } else {
            guarantee(&[only])?
        };
        if mixed >= single + LEAST_GAIN {
            let bands = self.workspace.bands.get(..count).ok_or(Error::Internal)?;
            return Ok(Mix::new(bands, grid, mixed, safest));
        }
        let slot = self.workspace.bands.first_mut().ok_or(Error::Internal)?;
        *slot = only;
        Ok(Mix::new(core::slice::from_ref(slot), grid, single, safest))
    }

    fn prospects(&self) -> Result<(NextRun, NextRun), Error> {
        let prospect = |outlook: Outlook| NextRun {
            outlook,
            finish_chance: 1.0 - outlook.fail_chance().get(),
        };
        Ok((prospect(self.outlook()?), prospect(self.rival_outlook()?)))
    }
}

/// Refuses what can be neither a step nor a declaration.
fn nanos_of(time: Time) -> Result<NonZeroU64, Error> {
    if time > Time::MAX {
        Err(Error::TooLarge)
    } else {
        NonZeroU64::new(time.0).ok_or(Error::BadTime)
    }
}

impl<const BANDS: usize> Default for Advisor<BANDS> {
    fn default() -> Self {
        Self::new()
    }
}

/// What is known of one runner.
#[derive(Clone, Debug)]
struct Record {
    forecast: Forecast,
    given: Given,
}

/// Unlike an `Option`'s, this `None` is sure to be zero.
#[derive(Clone, Debug)]
#[repr(u8)]
enum Given {
    None = 0,
    Some(Outlook),
}

impl Record {
    const EMPTY: Self = Self {
        forecast: Forecast::EMPTY,
        given: Given::None,
    };

    fn is_empty(&self) -> bool {
        self.forecast.is_empty() && matches!(self.given, Given::None)
    }

    fn outlook(&self) -> Result<Outlook, Error> {
        match self.given {
            Given::Some(outlook) => Ok(outlook),
            Given::None if self.forecast.knows_a_time() => Ok(self.forecast.outlook()),
            Given::None => Err(Error::NoFinish),
        }
    }
}

#[cfg(feature = "defmt")]
impl<const BANDS: usize> defmt::Format for Advisor<BANDS> {
    fn format(&self, f: defmt::Formatter) {
        let (mine, rival) = (&self.mine.forecast, &self.rival.forecast);
        defmt::write!(f, "Advisor {{ mine: {}, rival: {}, .. }}", mine, rival);
    }
}
