//! The trend model: the next run of a runner whose runs are known in order.

use core::mem;

use super::beginner::Beginner;
use super::fitted::PACE_SHARE;
use super::form::{Form, MOST_STEP};
use super::latest::{self, FORM_MEMORY, KnownBest};
use super::outlook::{CHANCES, Curve, Outlook, SPREADS, bounded, log_of};
use super::segments::pace;
use super::sieve::{Ages, Level, Sifted};
use super::window::{LENGTH, Window, newest};
use super::{failing, progress};
use crate::Error;
use crate::armageddon::{Chance, Time};

/// A best, and a runner's experience, count in full up to this many finishes.
const FEW: f64 = 4.0;
/// From this many on, the finishes speak for themselves.
const ENOUGH: f64 = 12.0;
/// A best this far under every finish is surely of another run. A nearer one counts less.
const OLDER_BEST: f64 = 0.04;
/// The least width of a forecast from equal finishes, for each unit of spread.
const ROOM: f64 = 0.0004;

/// Which of a runner's finishes a forecast has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Experience {
    /// Their latest, as before a match.
    Established,
    /// All that a speedrunner ever had. They are expected to improve, until twelve finishes can show
    /// whether they do.
    Beginner,
}

/// A calibrated forecast of a runner's next run from their latest ones, in constant memory.
///
/// It expects times like the recent ones, moved with the runner's form, and more spread out while
/// they are few. The more steadily they fall, the more progress it expects. It leaves out the finishes
/// that it [does not believe](super::disbelieved), and starts afresh after five steady finishes at a
/// new level. The chance of failing follows recent runs, and is never zero.
///
/// Adding a run only stores it. Each question works the forecast out, so for several questions keep
/// the [`outlook`](Self::outlook).
///
/// ```
/// use oddsmith_core::armageddon::{Chance, Forecast};
///
/// let mut forecast = Forecast::new("5:10".parse()?);
/// for time in ["4:58", "5:01", "4:49", "4:52"] {
///     forecast.observe(time.parse()?);
/// }
/// assert!(forecast.time_for(Chance::new(0.41)?) < "4:52".parse()?);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Forecast {
    /// Newest first.
    finishes: [Time; LENGTH],
    /// How many finishes there were, remembered or not.
    finished: u32,
    /// A bit for each of the latest runs, the newest lowest. It is set if the run failed.
    failures: u64,
    /// How many of those bits stand for a run.
    runs: u8,
    believes_all: bool,
    /// It is zero if none is known.
    best: Time,
}

impl Forecast {
    /// A forecast rests on this many of the latest finishes, and on the failures among as many runs.
    /// Older runs need not be kept.
    pub const MEMORY: usize = LENGTH;

    /// Of a runner of whom nothing is known. It is all zeros, so that it takes no flash in a `static`.
    pub(in crate::armageddon) const EMPTY: Self = Self {
        finishes: [Time(0); LENGTH],
        finished: 0,
        failures: 0,
        runs: 0,
        believes_all: false,
        best: Time(0),
    };

    /// Starts from the oldest of a runner's latest finishes.
    pub fn new(first: Time) -> Self {
        let mut forecast = Self::EMPTY;
        forecast.observe(first);
        forecast
    }

    /// From a runner's latest `runs`, oldest first, and their personal `best` if it is known. `None`
    /// did not finish. With neither a finish nor a best, the error is [`Error::NoFinish`].
    ///
    /// ```
    /// use oddsmith_core::armageddon::Forecast;
    ///
    /// let runs = [Some("9:40".parse()?), None, Some("9:31".parse()?), Some("10:20".parse()?)];
    /// let outlook = Forecast::of(runs, Some("9:10".parse()?))?.outlook();
    /// assert!(outlook.chance_within("9:10".parse()?) < 0.2 && outlook.fail_chance().get() > 0.1);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn of(
        runs: impl IntoIterator<Item = Option<Time>>,
        best: Option<Time>,
    ) -> Result<Self, Error> {
        let mut forecast = Self::EMPTY;
        for run in runs {
            forecast.observe_run(run);
        }
        if let Some(best) = best {
            forecast.set_best(best);
        }
        if forecast.knows_a_time() {
            Ok(forecast)
        } else {
            Err(Error::NoFinish)
        }
    }

    /// The same forecast, for finishes and a best that have been judged already, as by
    /// [`disbelieved`](super::disbelieved) among a longer history. None is left out.
    #[must_use]
    pub fn believing_all(mut self) -> Self {
        self.believes_all = true;
        self
    }

    /// Adds the next finish.
    pub fn observe(&mut self, time: Time) {
        self.observe_run(Some(time));
    }

    /// Adds the next run. `None` did not finish.
    pub fn observe_run(&mut self, run: Option<Time>) {
        self.failures = self.failures << 1 | u64::from(run.is_none());
        self.runs = self.runs.saturating_add(1).min(LENGTH as u8);
        if let Some(mut time) = run {
            self.finished = self.finished.saturating_add(1);
            for slot in &mut self.finishes {
                mem::swap(slot, &mut time);
            }
        }
    }

    /// The next run.
    #[inline(never)] // Its window leaves the stack when it returns.
    pub fn outlook(&self) -> Outlook {
        self.outlook_by(Experience::Established, None)
    }

    /// The next run, given what a split timer's file can add: the runner's `experience`, and each
    /// segment's own times, oldest first.
    ///
    /// Those should come from all attempts since any [new level](Self::new_level), finished or not.
    /// They play no part if there are under two segments, or if one has no time.
    pub fn outlook_with(&self, experience: Experience, segments: &[&[Time]]) -> Outlook {
        self.outlook_by(experience, pace(segments))
    }

    /// The time that the next finish meets with `chance`.
    pub fn time_for(&self, chance: Chance) -> Time {
        self.outlook().time_for(chance)
    }

    /// If the forecast started afresh at a new level, how many finishes have come since.
    pub fn new_level(&self) -> Option<usize> {
        let mut logs = Window::EMPTY;
        let left_out = self.sift(&mut logs).left_out;
        let level = Level::latest(&mut logs);
        left_out.others().take(logs.len()).nth(level.len)
    }

    /// Whether it was given a best, and that is not so far under the finishes as to be a misfire.
    pub fn believes_best(&self) -> bool {
        self.sift(&mut { Window::EMPTY }).best.is_some()
    }

    pub(in crate::armageddon) fn set_best(&mut self, best: Time) {
        self.best = Time(best.0.max(1));
    }

    pub(in crate::armageddon) fn knows_a_time(&self) -> bool {
        self.finished > 0 || self.best.0 > 0
    }

    pub(in crate::armageddon) fn is_empty(&self) -> bool {
        self.runs == 0 && !self.knows_a_time()
    }

    /// Puts the believed finishes in `logs`.
    fn sift(&self, logs: &mut Window) -> Sifted {
        let finishes = newest(&self.finishes, self.finished.try_into().unwrap_or(LENGTH));
        logs.fill(&mut finishes.iter().copied().map(log_of));
        let best = Some(self.best).filter(|best| best.0 > 0);
        if self.believes_all {
            let (left_out, best) = (Ages::NONE, best.map(log_of));
            return Sifted { left_out, best };
        }
        Sifted::new(logs, best)
    }

    /// From the believed finishes, or from the best if there is no finish.
    fn outlook_by(&self, experience: Experience, pace: Option<f64>) -> Outlook {
        if self.runs == 0 {
            return Outlook::from_best(self.best);
        }
        let mut logs = Window::EMPTY;
        let sifted = self.sift(&mut logs);
        let outlook = if logs.is_empty() {
            Outlook::from_best(self.best)
        } else {
            Outlook::new(curve(&mut logs, sifted.best, experience, pace))
        };
        outlook.failing(failing::of_latest(
            self.failures,
            self.runs,
            sifted.left_out,
        ))
    }
}

/// From believed finishes. Each term is a straight line between 0 and 1, so that nothing jumps:
///
/// ```text
/// early = 1 up to FEW finishes, and 0 from ENOUGH on
/// older = 0 for a best that is the fastest finish, and 1 from OLDER_BEST under it
///
/// the best's say       = early older
/// the beginner's share = the greater of the finishes' own and, for a beginner, early (1 − older)
/// ```
fn curve(logs: &mut Window, best: Option<f64>, experience: Experience, pace: Option<f64>) -> Curve {
    let finishes = logs.len() as f64;
    let fastest = logs.iter().copied().fold(f64::INFINITY, f64::min);
    let best = best.unwrap_or(fastest);
    let early = bounded((ENOUGH - finishes) / (ENOUGH - FEW), 0.0, 1.0);
    let older = bounded((fastest - best) / OLDER_BEST, 0.0, 1.0);

    let level = Level::latest(logs);
    logs.keep(&mut (0..level.len));
    let form = Form::new(logs);
    let share = match experience {
        Experience::Established => progress::share(&form, finishes),
        Experience::Beginner => progress::share(&form, finishes).max(early * (1.0 - older)),
    };
    let blend = |established: f64, improving: f64| established + share * (improving - established);

    let beginner = Beginner { finishes };
    let lead = pace.map_or(0.0, |pace| {
        let usual = blend(
            form.mean(FORM_MEMORY, form.but_slowest),
            beginner.usual(&form),
        );
        bounded(pace - usual, -MOST_STEP, MOST_STEP)
    });
    let known_best = KnownBest {
        log: best,
        say: early * older,
    };
    let mut logs = latest::curve(&form, known_best);
    // Most runners have no share of the second curve, which is dear on a chip.
    let improving = if share > 0.0 {
        beginner.curve(&form)
    } else {
        logs
    };
    for (log, improving) in logs.iter_mut().zip(improving) {
        *log = blend(*log, improving) + PACE_SHARE * lead;
    }
    around(level.repeated, logs)
}

/// After three equal finishes, the middle half reaches their time, whatever came before.
fn around(repeated: Option<f64>, mut logs: Curve) -> Curve {
    let Some(repeated) = repeated else {
        return logs;
    };
    for (log, (&chance, &spread)) in logs.iter_mut().zip(CHANCES.iter().zip(&SPREADS)) {
        match chance {
            ..=0.25 => *log = log.min(repeated + ROOM * spread),
            0.75.. => *log = log.max(repeated + ROOM * spread),
            _ => {}
        }
    }
    logs
}
