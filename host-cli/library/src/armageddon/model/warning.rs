//! What a model saw in a history that the runner should know of.

use std::fmt;

use oddsmith_core::armageddon::Time;

use crate::text::{counted, list};
use crate::{Cure, Setting};

/// Something in a history that the forecast had to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ForecastWarning {
    /// Some finishes are far faster than the rest.
    #[non_exhaustive]
    FastStrays {
        /// Their times.
        times: Vec<Time>,
        /// Whether the forecast does without them.
        left_out: bool,
    },
    /// The latest finishes agree on a new level, and the forecast rests on them alone.
    #[non_exhaustive]
    NewLevel {
        /// How many they are.
        finishes: usize,
        /// Their median.
        level: Time,
        /// The median of the few before them.
        earlier: Time,
    },
    /// The last few finishes are far from the earlier ones, but too few to show a new level.
    #[non_exhaustive]
    FarOff {
        /// Their times.
        times: Vec<Time>,
        /// The median of the few before them.
        earlier: Time,
        /// Whether the forecast does without them.
        left_out: bool,
    },
    /// Each finish is slower than the last, as in a list that was sorted by time.
    Ranked,
}

impl ForecastWarning {
    pub(super) fn of_strays(times: Vec<Time>, left_out: bool) -> Option<Self> {
        (!times.is_empty()).then_some(Self::FastStrays { times, left_out })
    }

    /// The setting that would help, if there is one.
    pub fn cure(&self) -> Option<Cure> {
        match self {
            Self::FarOff { .. } => Some(Setting::Last.to("if the route changed, count only the runs since")),
            Self::Ranked => {
                Some(Setting::SteadyModel.to("if they are sorted by time, take them in no order"))
            }
            Self::FastStrays { .. } | Self::NewLevel { .. } => None,
        }
    }
}

impl fmt::Display for ForecastWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |times: &[Time]| list(&Vec::from_iter(times.iter().map(|time| format!("{time:.2}"))));
        let verdict = |left_out: bool, times: &[Time]| {
            let them = if times.len() == 1 { "it" } else { "them" };
            if left_out { format!("leaves {them} out") } else { format!("counts {them}") }
        };
        match self {
            Self::FastStrays { times, left_out } => write!(
                f,
                "{} far faster than the rest ({}); the forecast {}",
                counted(times.len(), "finish is", "finishes are"),
                listed(times),
                verdict(*left_out, times)
            ),
            Self::NewLevel { finishes, level, earlier } => write!(
                f,
                "the last {finishes} finishes are near {level:.2}, and those before near {earlier:.2}; \
                 the forecast starts afresh from the last {finishes}"
            ),
            Self::FarOff { times, earlier, left_out } => write!(
                f,
                "the last {} far {} ({}) than those before, near {earlier:.2}; the forecast {}",
                if times.len() == 1 { "finish is".into() } else { format!("{} finishes are", times.len()) },
                if times.last() < Some(earlier) { "faster" } else { "slower" },
                listed(times),
                verdict(*left_out, times)
            ),
            Self::Ranked => f.write_str(
                "the finishes go from fastest to slowest, so the forecast takes the runner to be getting slower",
            ),
        }
    }
}
