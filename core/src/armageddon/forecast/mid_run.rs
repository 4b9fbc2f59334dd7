//! The final time of a run that is under way.
//!
//! What remains of a run is itself a run, whose history is the rest of each earlier finish. With F its
//! forecast, and S the sum of the coming segments' own curves, the rest takes at most t with chance
//!
//! ```text
//! (1 − SEGMENTS_SHARE) F(t) + SEGMENTS_SHARE S(t)
//! ```
//!
//! How the run has gone so far says little of its rest, so it only adds its time.

use super::outlook::{self, Outlook, log_of};
use super::segments::in_step;
use super::trend::{Experience, Forecast};
use crate::armageddon::{Chance, Time};

const SEGMENTS_SHARE: f64 = 0.2;
/// So many halvings find a time to well under a nanosecond in an hour.
const HALVINGS: usize = 50;

impl Forecast {
    /// The rest of a run, from one split on.
    ///
    /// This forecast must be of what each earlier finish took from that split to the end. `segments`
    /// are those to come, as [`outlook_with`](Self::outlook_with) takes them, or none.
    ///
    /// ```
    /// use oddsmith_core::armageddon::{Experience, Forecast, Time};
    ///
    /// let rests = [241_000, 236_500, 244_200, 238_900].map(|millis| Some(Time::from_millis(millis)));
    /// let rest = Forecast::of(rests, None)?.outlook_of_rest(Experience::Established, &[]);
    /// let best = "9:12".parse()?;
    /// assert!(rest.after("5:05".parse()?).chance_within(best) > 0.7);
    /// assert!(rest.after("5:25".parse()?).chance_within(best) < 0.2);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn outlook_of_rest(&self, experience: Experience, segments: &[&[Time]]) -> Outlook {
        let by_finishes = self.outlook_with(experience, segments);
        let Some(by_segments) = in_step(segments).map(Outlook::new) else {
            return by_finishes;
        };
        let chance_within = |log| {
            (1.0 - SEGMENTS_SHARE) * by_finishes.chance_within_log(log)
                + SEGMENTS_SHARE * by_segments.chance_within_log(log)
        };
        let logs = outlook::curve(|chance, _| {
            // A mixture's time lies between those of its parts.
            let one = by_finishes.log_for(chance);
            let other = by_segments.log_for(chance);
            let (mut low, mut high) = (one.min(other), one.max(other));
            for _ in 0..HALVINGS {
                let middle = 0.5 * (low + high);
                if chance_within(middle) < chance {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            high
        });
        Outlook::new(logs).failing(by_finishes.fail_chance())
    }
}

impl Outlook {
    /// The whole run, if this is its rest and `elapsed` has passed.
    ///
    /// The chance of failing is taken as that of a whole run, and shrinks with the share that is left.
    #[must_use]
    pub fn after(&self, elapsed: Time) -> Self {
        let elapsed = libm::exp(log_of(elapsed));
        let rest = |chance| libm::exp(self.log_for(chance));
        let logs = outlook::curve(|chance, _| libm::log(elapsed + rest(chance)));
        let share_left = 1.0 / (1.0 + elapsed / rest(0.5));
        Self::new(logs).failing(Chance(share_left * self.fail_chance().0))
    }
}
