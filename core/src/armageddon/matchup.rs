use super::time::NANOS_PER_SECOND;
use super::{Chance, Declaration, Distribution, Game, Runner, Time, Turn, referee, referee_so_far};
use crate::Error;

/// Two runners, whose runs are independent.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Matchup<'a> {
    mine: Distribution<'a>,
    rival: Distribution<'a>,
    race_chance: f64,
}

impl<'a> Matchup<'a> {
    /// Every win chance is that of `mine`.
    pub fn new(mine: Distribution<'a>, rival: Distribution<'a>) -> Self {
        let mut sweep = Merged::new(mine, rival);
        sweep.pass(Time(u64::MAX));
        let both_fail = mine.share(mine.failed) * rival.share(rival.failed);
        let only_i_finish = sweep.mine.chance() * rival.share(rival.failed);
        Self {
            mine,
            rival,
            race_chance: (sweep.early_win + only_i_finish + 0.5 * both_fail).min(1.0),
        }
    }

    /// The win chance in a straight race.
    pub const fn race_chance(&self) -> f64 {
        self.race_chance
    }

    /// A step to suit these runners: the coarsest of 1, 0.1 and 0.01 s that cuts the faster half
    /// of each one's runs into twenty parts.
    pub fn suited_step(&self) -> Time {
        const PARTS: u64 = 20;
        let faster_half = |next: &Distribution| {
            Some(
                next.time_for(Chance(0.5))?
                    .0
                    .saturating_sub(next.time_for(Chance(0.02))?.0),
            )
        };
        let narrowest = [&self.mine, &self.rival]
            .into_iter()
            .filter_map(faster_half)
            .min()
            .unwrap_or(0);
        let coarse = [NANOS_PER_SECOND, NANOS_PER_SECOND / 10];
        Time(
            coarse
                .into_iter()
                .find(|&step| step <= narrowest / PARTS)
                .unwrap_or(NANOS_PER_SECOND / 100),
        )
    }

    /// Any time as a declaration, for either runner.
    pub fn declaration(&self, time: Time) -> Declaration {
        Merged::new(self.mine, self.rival).declaration(time, self.race_chance)
    }

    /// My win chance in a match that is under way. Both arrays hold mine first, and half a win
    /// counts as a half.
    pub fn live_chance(&self, declared: [Time; 2], turns: [Turn; 2]) -> f64 {
        let points =
            |winner: Option<Runner>| winner.map_or(0.5, |winner| f64::from(winner == Runner::One));
        if let Some(verdict) = referee_so_far(declared, turns) {
            return points(verdict.winner);
        }
        let finish = |turn| {
            if let Turn::Finished(time) = turn {
                Some(time)
            } else {
                None
            }
        };
        // With one run left, the rule is played out on each of its outcomes.
        let average = |next: &Distribution, runs: &dyn Fn(Option<Time>) -> [Option<Time>; 2]| {
            let worth =
                |run, weight| next.share(weight) * points(referee(declared, runs(run)).winner);
            let finishes = next
                .outcomes
                .iter()
                .map(|outcome| worth(Some(outcome.time), outcome.weight.into()));
            finishes
                .fold(worth(None, next.failed), |sum, part| sum + part)
                .min(1.0)
        };
        match turns {
            [Turn::Pending, Turn::Pending] => {
                let [mine, rival] = declared.map(|time| self.declaration(time));
                Game::new(&[], self.race_chance).win_chance(&mine, &rival)
            }
            [Turn::Pending, theirs] => average(&self.mine, &|run| [run, finish(theirs)]),
            [mine, _] => average(&self.rival, &|run| [finish(mine), run]),
        }
    }

    /// The buffer length that [`game`](Self::game) needs: an item for each outcome of both runners.
    pub const fn game_len(&self) -> usize {
        self.mine
            .outcomes
            .len()
            .saturating_add(self.rival.outcomes.len())
    }

    /// The game in which both declare multiples of `step`.
    ///
    /// It keeps only the outcomes' times, rounded up, since no other multiple does better against
    /// anything.
    pub fn game<'b>(&self, step: Time, buffer: &'b mut [Declaration]) -> Result<Game<'b>, Error> {
        let mut sweep = Merged::new(self.mine, self.rival);
        let mut count = 0_usize;
        while let Some(time) = sweep.next_time() {
            let slot = buffer.get_mut(count).ok_or(Error::ShortBuffer)?;
            *slot = sweep.declaration(time.round_up(step)?, self.race_chance);
            count = count.saturating_add(1);
        }
        Ok(Game::new(
            buffer.get(..count).ok_or(Error::Internal)?,
            self.race_chance,
        ))
    }
}

/// A position in one runner's outcomes.
struct Cursor<'a> {
    ahead: Distribution<'a>,
    passed: u64,
}

impl Cursor<'_> {
    fn next_time(&self) -> Option<Time> {
        self.ahead.outcomes.first().map(|outcome| outcome.time)
    }

    fn chance(&self) -> f64 {
        self.ahead.share(self.passed)
    }

    /// Moves past the outcomes at `time`, and returns their chance.
    fn pass(&mut self, time: Time) -> f64 {
        let before = self.passed;
        while let [first, rest @ ..] = self.ahead.outcomes
            && first.time == time
        {
            self.passed = self.passed.saturating_add(first.weight.into());
            self.ahead.outcomes = rest;
        }
        self.ahead.share(self.passed.saturating_sub(before))
    }
}

/// Both runners' outcomes, merged from fastest to slowest.
struct Merged<'a> {
    mine: Cursor<'a>,
    rival: Cursor<'a>,
    /// The chance that the rival finishes by now, and I am faster.
    early_win: f64,
}

impl<'a> Merged<'a> {
    fn new(mine: Distribution<'a>, rival: Distribution<'a>) -> Self {
        let [mine, rival] = [mine, rival].map(|ahead| Cursor { ahead, passed: 0 });
        Self {
            mine,
            rival,
            early_win: 0.0,
        }
    }

    fn next_time(&self) -> Option<Time> {
        self.mine
            .next_time()
            .into_iter()
            .chain(self.rival.next_time())
            .min()
    }

    fn pass(&mut self, limit: Time) {
        while let Some(time) = self.next_time().filter(|&time| time <= limit) {
            let faster = self.mine.chance();
            let tied = self.mine.pass(time);
            self.early_win += self.rival.pass(time) * (faster + 0.5 * tied);
        }
    }

    fn declaration(&mut self, time: Time, race_chance: f64) -> Declaration {
        self.pass(time);
        let (mine, rival) = (self.mine.chance(), self.rival.chance());
        Declaration {
            time,
            mine,
            rival,
            late_win: race_chance - self.early_win,
        }
    }
}
