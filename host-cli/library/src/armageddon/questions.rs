//! From two runners to their game, and from the game to the advice.

use oddsmith_core::Watch;
use oddsmith_core::armageddon::{Chance, Declaration, MAX_SERIES_WINS, Matchup, Time, series_chance};

use super::adjust::Adjust;
use super::advice::{Advice, Declared, Reply, Safest, Sensitivity};
use super::mix::{Mixes, Share};
use super::model::Model;
use super::profile::{Basis, Profile};
use super::warning::Warning;
use crate::error::require;
use crate::history::spelling;
use crate::{Result, Setting, memory};

/// Between two empirical runners, chances this close differ only by rounding.
const EXACT_TIE: f64 = 1e-9;
/// No forecast can tell chances this close apart.
const FORECAST_TIE: f64 = 0.0005;
/// What "somewhat faster or slower" can mean.
const CHANGES: [f64; 4] = [0.005, 0.01, 0.02, 0.05];

/// What to ask about a match, beside the advice that always comes.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Questions {
    /// Declarations are multiples of this. By default it suits the runners, and the two times below.
    pub step: Option<Time>,
    /// A uniform random number, by which to draw from the mix.
    pub draw: Option<Chance>,
    /// A declaration of mine to rate.
    pub declare: Option<Time>,
    /// The rival's declaration.
    pub against: Option<Time>,
    /// The series that the match is a game of.
    pub series: Option<Series>,
}

/// What is left of a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    my_need: u32,
    rival_need: u32,
}

impl Series {
    /// The first to `first_to` wins takes it, and so far I have `mine` and the rival has `rival`.
    pub fn new(first_to: u32, (mine, rival): (u32, u32)) -> Result<Self> {
        require!((1..=MAX_SERIES_WINS).contains(&first_to), "a series takes 1 to {MAX_SERIES_WINS} wins");
        require!(mine.max(rival) < first_to, "at {mine}-{rival}, a series to {first_to} is already over");
        Ok(Self { my_need: first_to - mine, rival_need: first_to - rival })
    }
}

impl Questions {
    /// Solves the match. `watch` hears of the progress, and can stop it.
    pub fn advise<'a>(&self, me: &'a Profile, rival: &'a Profile, watch: &dyn Watch) -> Result<Advice<'a>> {
        let matchup = Matchup::new(me.next_run(), rival.next_run());
        let step = self.step(&matchup)?;
        let is_exact = [me, rival].iter().all(|runner| runner.basis == Basis::Finishes(Model::Empirical));
        let tie = if is_exact { EXACT_TIE } else { FORECAST_TIE };
        let mut declarations = memory::filled(matchup.game_len(), Declaration::EMPTY)?;
        let game = matchup.game(step, &mut declarations)?;

        let choice = game.safest_with_room(step, tie);
        let (declare, chance) = (choice.declaration.time(), choice.declaration.chance());
        let safest = Safest { declare, guarantee: choice.win_chance, chance };
        let (mut mixes, mut draw) = Mixes::solve(&game, Declaration::time, self.draw, watch)?;
        if prefer_safest(&mut mixes, &safest) {
            draw = draw.and(Some(declare));
        }

        let against = self.against.map(|time| matchup.declaration(time));
        let declared = self.declare.map(|time| matchup.declaration(time)).map(|mine| Declared {
            time: mine.time(),
            guarantee: game.guarantee(&mine),
            win_chance: against.map(|against| game.win_chance(&mine, &against)),
        });
        let reply = against.map(|against| {
            let reply = game.best_reply_with_room(&against, step, tie);
            Reply {
                against: against.time(),
                declare: reply.declaration.time(),
                win_chance: reply.win_chance,
                guarantee: game.guarantee(&reply.declaration),
            }
        });
        let series =
            |left: Series| series_chance(Chance::new(mixes.win_chance)?, left.my_need, left.rival_need);
        let series_chance = self.series.map(series).transpose()?;

        let mut if_rival_changes = |change: f64| -> Result<_> {
            let rival_adjust = rival.adjust.shifted(change).fraction();
            let changed = rival.unadjusted.adjusted(rival_adjust);
            let matchup = Matchup::new(me.next_run(), changed.distribution());
            let game = matchup.game(step, &mut declarations)?;
            Ok(Sensitivity {
                change: Adjust::default().shifted(change),
                rival_adjust,
                guarantee: game.guarantee(&matchup.declaration(declare)),
                declare: game.safest_with_room(step, tie).declaration.time(),
            })
        };
        let change = plausible_change(rival);
        Ok(Advice {
            sensitivity: [if_rival_changes(-change)?, if_rival_changes(change)?],
            mixes,
            step,
            safest,
            race_chance: matchup.race_chance(),
            draw,
            declared,
            reply,
            series_chance,
            clock: me.clock,
            model: me.basis,
            rival_model: rival.basis,
            warnings: differences(me, rival),
            runners: [me, rival],
        })
    }

    fn step(&self, matchup: &Matchup) -> Result<Time> {
        let asked = self.declare.into_iter().chain(self.against);
        let last_digit = |time: Time| Time::from_nanos(10_u64.pow(9 - spelling::decimals(time)));
        let step = self.step.unwrap_or(asked.clone().map(last_digit).fold(matchup.suited_step(), Time::min));
        for time in asked {
            require!(
                time.nanos().is_multiple_of(step.nanos()),
                cure: Setting::Step.to("round it, or give a finer step"),
                "{time} is not a multiple of the step, {} s",
                step.seconds()
            );
        }
        Ok(step)
    }
}

/// Where the safest time is optimal by itself, it becomes the strategy, so that a draw has its
/// room for error too. Returns whether it did.
fn prefer_safest(mixes: &mut Mixes<Time>, safest: &Safest) -> bool {
    let gap = (mixes.win_chance + mixes.gap - safest.guarantee).max(0.0);
    let is_optimal = gap <= EXACT_TIE / 2.0;
    if is_optimal {
        mixes.strategy = vec![Share { declare: safest.declare, probability: 1.0 }];
        (mixes.win_chance, mixes.gap) = (safest.guarantee, gap);
    }
    is_optimal
}

/// The round change nearest to half the spread between the rival's quartiles: 2% is a different
/// runner in a tight game, and nothing in a loose one.
fn plausible_change(rival: &Profile) -> f64 {
    let [fast, middle, slow] = [0.25, 0.5, 0.75].map(|share| rival.finish_quantile(share).seconds());
    let half_spread = (slow - fast) / middle / 2.0;
    let distance = |change: &f64| (change - half_spread).abs();
    CHANGES.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
}

fn differences(me: &Profile, rival: &Profile) -> Vec<Warning> {
    let differing = |mine: &str, rival: &str| {
        let differ = !mine.is_empty() && !rival.is_empty() && mine.to_lowercase() != rival.to_lowercase();
        differ.then(|| (mine.to_owned(), rival.to_owned()))
    };
    let game = differing(&me.game, &rival.game).map(|(mine, rival)| Warning::Games(mine, rival));
    let category =
        differing(&me.category, &rival.category).map(|(mine, rival)| Warning::Categories(mine, rival));
    let clock = (me.clock != rival.clock).then_some(Warning::Clocks(me.clock, rival.clock));
    [game, category, clock].into_iter().flatten().collect()
}
