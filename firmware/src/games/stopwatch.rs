//! Times your runs, and shows the time to declare against a rival like you.

use core::num::NonZeroU32;

use heapless::Deque;
use oddsmith_core::armageddon::{Advisor, Safest, Time};
use oddsmith_core::{Error, Watch};

use super::picture::Picture;
use super::scene::{STEPS_PER_SECOND, Scene};
use crate::words::Percent;

const REMEMBERED_RUNS: usize = 32;
const FINISHES_FOR_ADVICE: usize = 3;

/// One turn a second.
const HAND: [Picture; STEPS_PER_SECOND] = [
    Picture::drawn("..#.. ..#.. ..#.. ..... ....."),
    Picture::drawn("....# ...#. ..#.. ..... ....."),
    Picture::drawn("..... ..... ..### ..... ....."),
    Picture::drawn("..... ..... ..#.. ...#. ....#"),
    Picture::drawn("..... ..... ..#.. ..#.. ..#.."),
    Picture::drawn("..... ..... ..#.. .#... #...."),
    Picture::drawn("..... ..... ###.. ..... ....."),
    Picture::drawn("#.... .#... ..#.. ..... ....."),
];

#[derive(Default)]
pub struct Stopwatch {
    /// Oldest first.
    runs: Deque<Run, REMEMBERED_RUNS>,
    started_at: Option<u32>,
}

#[derive(Clone, Copy)]
enum Run {
    Finished { hundredths: NonZeroU32 },
    Failed,
}

impl Run {
    fn time(self) -> Option<Time> {
        match self {
            Self::Finished { hundredths } => {
                Some(Time::from_millis(10 * u64::from(hundredths.get())))
            }
            Self::Failed => None,
        }
    }
}

impl Stopwatch {
    pub fn start_or_stop(&mut self, now: u32) {
        let Some(start) = self.started_at.take() else {
            return self.started_at = Some(now);
        };
        let hundredths = NonZeroU32::new(now.wrapping_sub(start) / 10).unwrap_or(NonZeroU32::MIN);
        self.record(Run::Finished { hundredths });
    }

    /// Gives up the run that is under way, or else takes back the last one.
    pub fn fail_or_undo(&mut self) {
        match self.started_at.take() {
            Some(_) => self.record(Run::Failed),
            None => _ = self.runs.pop_back(),
        }
    }

    fn record(&mut self, run: Run) {
        if self.runs.is_full() {
            self.runs.pop_front();
        }
        self.runs.push_back(run).ok();
    }

    pub fn scene(&self, watch: &dyn Watch) -> Result<Scene, Error> {
        if self.started_at.is_some() {
            return Ok(Scene::pictures(HAND, 1));
        }
        let scene = match self.runs.back().map(|run| run.time()) {
            None => return Ok(Scene::default().saying(format_args!("A START  A STOP"))),
            Some(None) => Scene::default().saying(format_args!("DNF")),
            Some(Some(time)) => Scene::default().saying(format_args!("{time:.2}")),
        };
        let finishes = self.runs.iter().filter_map(|run| run.time()).count();
        if finishes < FINISHES_FOR_ADVICE {
            return Ok(scene.saying(format_args!(
                "  RUN {} MORE",
                FINISHES_FOR_ADVICE - finishes
            )));
        }
        let Safest {
            time, guarantee, ..
        } = self.safest(watch)?;
        Ok(scene.saying(format_args!(
            "  DECLARE {time:.2}  WIN {}",
            Percent(guarantee)
        )))
    }

    #[inline(never)]
    fn safest(&self, watch: &dyn Watch) -> Result<Safest, Error> {
        // With no bands, since there is no mix to show.
        let mut advisor = Advisor::<0>::new();
        for run in &self.runs {
            advisor.observe(run.time());
            watch.proceed(1);
        }
        advisor.safest(watch)
    }
}
