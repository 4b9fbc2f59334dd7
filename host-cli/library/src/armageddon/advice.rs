//! From two runners to their game, and from the game to the advice.

use std::rc::Rc;

use oddsmith_core::Watch;
use oddsmith_core::armageddon::{
    Chance, Declaration, Game, Matchup, Stretch, Time, series_chance, series_chance_after,
};
use serde::Serialize;

use super::adjust::Adjust;
use super::forecast::Basis;
use super::live::{Live, Running};
use super::midrun::UnderWay;
use super::mix::{Mixes, Share};
use super::plays::{Aim, Play, Playbook};
use super::profile::Profile;
use super::replies::{BestReply, Declared, Habits};
use super::request::{Model, Questions};
use super::series::Series;
use super::{pairing, seconds};
use crate::history::Clock;
use crate::parse::time::decimals;
use crate::{Input, Message, Report, Result, Side, memory, require};

/// Between two empirical runners, chances this close differ only by rounding.
const EXACT_TIE: f64 = 1e-9;
/// What "somewhat faster or slower" can mean.
const CHANGES: [f64; 4] = [0.005, 0.01, 0.02, 0.05];

/// What to declare, and what that is worth. Every chance is mine.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    /// The best random strategies.
    #[serde(flatten)]
    pub mixes: Mixes<Time>,
    /// Both declare multiples of this.
    #[serde(with = "seconds")]
    pub step: Time,
    /// The best single declaration.
    pub safest: Safest,
    /// My chance in a straight race.
    pub race_chance: f64,
    /// One declaration from my strategy, if asked for.
    #[serde(flatten)]
    pub draw: Option<Draw>,
    /// What the declaration that I asked about is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declared: Option<Declared>,
    /// The best reply to the rival's declarations, if any were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<BestReply>,
    /// My chance in the series, if one was asked about, with the best strategy in every game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series_chance: Option<f64>,
    /// My chances given the runs so far, once both declarations are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live: Option<Live>,
    /// The advice against a somewhat faster rival, and then a somewhat slower one.
    pub sensitivity: [Sensitivity; 2],
    /// What my times are on.
    pub clock: Clock,
    /// What my forecast stands on.
    pub model: Basis,
    /// What the rival's stands on.
    pub rival_model: Basis,
    /// The arguments that make `runs` read my history in the same way.
    pub reading: Vec<String>,
    /// The same for the rival's.
    pub rival_reading: Vec<String>,
    /// My strategy in a few parts, with round times to run second with.
    #[serde(skip)]
    pub plays: Vec<Play>,
    /// What the histories mean for this match, and whose inputs each sentence names.
    #[serde(skip)]
    pub notes: Vec<(Side, Message)>,
    /// What each multiple of the step guarantees, fastest first.
    #[serde(skip)]
    pub guarantees: Vec<Stretch>,
    /// Me, and then the rival.
    #[serde(skip)]
    pub runners: [Rc<Profile>; 2],
}

/// The single declaration with the best guarantee; of equals, the one with most room for error.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Safest {
    /// What to declare.
    #[serde(with = "seconds")]
    pub declare: Time,
    /// What it wins, whatever the rival declares.
    pub guarantee: f64,
    /// How often I meet it.
    pub chance: f64,
    /// Whether it is a time to run second with.
    #[serde(skip)]
    pub runs_second: bool,
}

/// One declaration from my strategy.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Draw {
    /// What to declare.
    #[serde(rename = "draw", with = "seconds")]
    pub declare: Time,
    /// How often I meet it.
    #[serde(rename = "draw_chance")]
    pub chance: f64,
    /// How often it runs first against the rival's best strategy.
    #[serde(rename = "draw_first")]
    pub first: f64,
    /// What it is for.
    #[serde(skip)]
    pub aim: Aim,
}

/// What the advice is worth if the rival is not as forecast.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sensitivity {
    /// How far the rival is from what was assumed.
    #[serde(skip)]
    pub change: Adjust,
    /// The rival's whole adjustment then, as a fraction.
    pub rival_adjust: f64,
    /// What the advised time then guarantees.
    pub guarantee: f64,
    /// The safest declaration then.
    #[serde(with = "seconds")]
    pub declare: Time,
}

impl Advice {
    /// The rest of the advice does not depend on the series, so it stands whatever is wrong with that.
    pub(super) fn report(
        runners: [Rc<Profile>; 2],
        questions: &Questions,
        watch: &dyn Watch,
    ) -> Report<Self> {
        Report::of(|diagnostics| {
            diagnostics.extend(pairing::check(&runners[0], &runners[1], questions)?);
            let needs = wins_needed(questions)
                .map_err(|error| diagnostics.push(error))
                .unwrap_or_default();
            let mut advice =
                Self::new(runners, questions, watch).map_err(|error| error.about(Input::Step))?;
            if let Some((mine, rival)) = needs {
                let each_game = Chance::new(advice.mixes.win_chance)?;
                advice.series_chance = Some(series_chance(each_game, mine, rival)?);
                if let Some(live) = &mut advice.live {
                    live.series_chance = Some(series_chance_after(
                        Chance::new(live.win_chance)?,
                        each_game,
                        mine,
                        rival,
                    )?);
                }
            }
            Ok(advice)
        })
    }

    /// The run of the runner in this `place`, 0 for me, and where it is heading, if it has passed a split.
    pub fn running(&self, place: usize) -> Option<(&UnderWay, Running)> {
        let live = self.live?;
        self.runners[place]
            .under_way
            .as_ref()
            .zip([live.mine, live.rival][place])
    }

    fn new(runners: [Rc<Profile>; 2], questions: &Questions, watch: &dyn Watch) -> Result<Self> {
        let live = Live::new(&runners, questions)?;
        let [me, rival] = &runners;
        let matchup = Matchup::new(me.next_run(), rival.next_run());
        let step = step(questions, &matchup)?;
        let is_exact = runners
            .iter()
            .all(|runner| runner.basis() == Basis::Finishes(Model::Empirical));
        let mut declarations = memory::filled(matchup.game_len(), Declaration::EMPTY)?;
        let game = matchup.game(step, &mut declarations)?;
        let playbook = Playbook::new(&game, step, me, rival.finish_quantile(0.5), is_exact);

        let safest = Safest::new(&game, &playbook, step, is_exact);
        let mut mixes = Mixes::solve(&game, Declaration::time, watch)?;
        let mix = if prefer_safest(&mut mixes, &safest) {
            mixes.strategy.clone()
        } else {
            playbook.rounded_mix(&mixes)
        };
        let plays = playbook.plays(&mix, &mixes.rival_strategy);
        let draw = questions
            .draw
            .map(|uniform| Draw::new(&game, &playbook, &mix, &mixes.rival_strategy, uniform));

        let against = questions.against.iter().map(|time| time.value).collect();
        let habits = Habits::new(&game, against);
        let declared = questions.declare.map(|time| habits.rate(time.value));
        let reply = habits.best_reply(&playbook, tie(is_exact), safest.declare, &mix)?;
        let guarantees = game.guarantees_by_step(step).collect();

        let mut if_rival_changes = |change: f64| -> Result<_> {
            let rival_adjust = rival.adjust.shifted(change).fraction();
            let changed = rival.unadjusted.adjusted(rival_adjust);
            let matchup = Matchup::new(me.next_run(), changed.distribution());
            let game = matchup.game(step, &mut declarations)?;
            let playbook = Playbook::new(&game, step, me, changed.finish_quantile(0.5), is_exact);
            Ok(Sensitivity {
                change: Adjust::default().shifted(change),
                rival_adjust,
                guarantee: game.guarantee(&game.declaration_at(safest.declare)),
                declare: Safest::new(&game, &playbook, step, is_exact).declare,
            })
        };
        let change = plausible_change(rival);
        Ok(Self {
            sensitivity: [if_rival_changes(-change)?, if_rival_changes(change)?],
            mixes,
            step,
            safest,
            race_chance: matchup.race_chance(),
            draw,
            declared,
            reply,
            series_chance: None,
            live,
            plays,
            notes: pairing::notes(me, rival, questions.today),
            clock: me.clock,
            model: me.basis(),
            rival_model: rival.basis(),
            reading: me.reading(),
            rival_reading: rival.reading(),
            guarantees,
            runners,
        })
    }
}

impl Safest {
    fn new(game: &Game, playbook: &Playbook, step: Time, is_exact: bool) -> Self {
        let choice = if is_exact {
            game.safest_with_room(step, EXACT_TIE)
        } else {
            game.safest_within_reach(step)
        };
        // Where every slow time is as safe as the next, a round one costs nothing.
        let mine = playbook.rounded(choice.declaration, EXACT_TIE, |mine| game.guarantee(mine));
        let (declare, chance) = (mine.time(), mine.chance());
        Self {
            declare,
            guarantee: game.guarantee(&mine),
            chance,
            runs_second: playbook.runs_second(declare),
        }
    }
}

impl Draw {
    fn new(
        game: &Game,
        playbook: &Playbook,
        mix: &[Share<Time>],
        rival_mix: &[Share<Time>],
        uniform: Chance,
    ) -> Self {
        let (mut declare, mut passed) = (Time::MAX, 0.0);
        for share in mix {
            (declare, passed) = (share.declare, passed + share.probability);
            if passed > uniform.get() {
                break;
            }
        }
        let slower = rival_mix.iter().filter(|rival| rival.declare > declare);
        let first = slower
            .fold(0.0, |sum, rival| sum + rival.probability)
            .min(1.0);
        Self {
            declare,
            chance: game.declaration_at(declare).chance(),
            first,
            aim: playbook.aim(declare, first),
        }
    }
}

/// What the best single declaration guarantees.
pub(super) fn safest_guarantee(me: &Profile, rival: &Profile) -> Result<f64> {
    let matchup = Matchup::new(me.next_run(), rival.next_run());
    let mut declarations = memory::filled(matchup.game_len(), Declaration::EMPTY)?;
    Ok(matchup
        .game(matchup.suited_step(), &mut declarations)?
        .safest()
        .win_chance)
}

/// How close two chances must be to count as equal.
fn tie(is_exact: bool) -> f64 {
    if is_exact {
        EXACT_TIE
    } else {
        Game::FORECAST_TIE
    }
}

/// The step that was asked for, or else one that suits the runners and holds the times asked about.
fn step(questions: &Questions, matchup: &Matchup) -> Result<Time> {
    let mine = questions
        .declare
        .iter()
        .map(|time| (Input::Declare, time.value));
    let asked = mine.chain(
        questions
            .against
            .iter()
            .map(|time| (Input::Against, time.value)),
    );
    let last_digits = asked
        .clone()
        .map(|(_, time)| Time::from_nanos(10_u64.pow(9 - decimals(time))));
    let step = questions
        .step
        .unwrap_or(last_digits.fold(matchup.suited_step(), Time::min));
    for (input, time) in asked {
        let is_multiple = time.nanos().is_multiple_of(step.nanos());
        require!(
            is_multiple,
            input,
            "off-the-step",
            time,
            step = step.seconds(),
            setting = Input::Step
        );
    }
    Ok(step)
}

/// How many more games I need to take the series, and how many the rival does.
fn wins_needed(questions: &Questions) -> Result<Option<(u32, u32)>> {
    let Some(first_to) = questions.first_to else {
        require!(
            questions.score.is_none(),
            Input::FirstTo,
            "score-without-series"
        );
        return Ok(None);
    };
    let needed = Series::new(first_to)?.wins_needed(questions.score.unwrap_or_default());
    needed.map(Some).map_err(|error| error.about(Input::Score))
}

/// Where the safest time is optimal by itself, it becomes the strategy, so that a draw has its
/// room for error too. Returns whether it did.
fn prefer_safest(mixes: &mut Mixes<Time>, safest: &Safest) -> bool {
    let gap = (mixes.win_chance + mixes.gap - safest.guarantee).max(0.0);
    let is_optimal = gap <= EXACT_TIE / 2.0;
    if is_optimal {
        mixes.strategy = vec![Share {
            declare: safest.declare,
            probability: 1.0,
        }];
        (mixes.win_chance, mixes.gap) = (safest.guarantee, gap);
    }
    is_optimal
}

/// The round change nearest to half the spread between the rival's quartiles: 2% is a different
/// runner in a tight game, and nothing in a loose one.
fn plausible_change(rival: &Profile) -> f64 {
    let [fast, middle, slow] =
        [0.25, 0.5, 0.75].map(|share| rival.finish_quantile(share).seconds());
    let half_spread = (slow - fast) / middle / 2.0;
    let distance = |change: &f64| (change - half_spread).abs();
    CHANGES
        .into_iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or_default()
}
