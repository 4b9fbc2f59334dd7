//! The advisor against the exact game of the same forecasts.

mod armageddon_oracle;

use std::cell::Cell;
use std::sync::Mutex;

use armageddon_oracle::Sample;
use fastrand::Rng;
use oddsmith_core::armageddon::*;
use oddsmith_core::{Error, Watch};

const HUNDREDTH: Time = Time::from_millis(10);
/// As many as the program takes.
const QUANTILES: usize = 10_000;

type Runs = Vec<Option<Time>>;

fn chance(value: f64) -> Chance {
    Chance::new(value).unwrap()
}

/// Evenly spread on a log scale.
fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low * (high / low).powf(rng.f64())
}

/// From one finish to hundreds, identical to wild, with falls and failures.
fn history(rng: &mut Rng, seconds: f64, spread: f64) -> Runs {
    let count = between(rng, 1.0, 300.0) as usize;
    let spread = if rng.u8(..12) == 0 { 0.0 } else { spread };
    let (failures, falls, learning) = (
        1.6 * rng.f64() - 0.8,
        0.3 * rng.f64() - 0.2,
        2.0 * rng.f64(),
    );
    let run = |index: usize| {
        let noise = rng.f64() + rng.f64() - rng.f64().ln() - 2.0 + learning / (1.0 + index as f64);
        let factor = (spread * noise).exp() * if rng.f64() < falls { 3.0 } else { 1.0 };
        let time = Time::from_millis(10 * (100.0 * seconds * factor).ceil() as u64);
        (index == 0 || rng.f64() > failures).then_some(time)
    };
    (0..count).map(run).collect()
}

/// Level or lopsided, from five seconds to eight hours. One in five has no rival.
fn histories(rng: &mut Rng) -> (Runs, Runs) {
    let (seconds, spread) = (between(rng, 5.0, 30_000.0), between(rng, 0.0005, 0.3));
    let lead = (spread * between(rng, 0.01, 10.0) * (rng.f64() - 0.5)).exp();
    let rival_spread = (spread * between(rng, 0.05, 20.0)).min(0.5);
    let rival = if rng.u8(..5) == 0 {
        Vec::new()
    } else {
        history(rng, seconds * lead, rival_spread)
    };
    (history(rng, seconds, spread), rival)
}

fn advisor_of<const BANDS: usize>(mine: &Runs, rival: &Runs) -> Advisor<BANDS> {
    let mut advisor = Advisor::new();
    mine.iter().for_each(|&run| advisor.observe(run));
    rival.iter().for_each(|&run| advisor.observe_rival(run));
    advisor
}

/// The next run as the program sees it: for the exact game, and for the oracle.
fn next_run<'a>(runs: &Runs, buffer: &'a mut [Outcome]) -> (Distribution<'a>, Sample) {
    let outlook = Forecast::of(runs.iter().copied(), None).unwrap().outlook();
    let shares = (0..QUANTILES).map(|index| chance((index as f64 + 0.5) / QUANTILES as f64));
    let times = shares
        .map(|share| outlook.time_for(share).nanos())
        .collect();
    let sample = Sample {
        times,
        finish_chance: 1.0 - outlook.fail_chance().get(),
    };
    (outlook.distribution(buffer).unwrap(), sample)
}

fn true_guarantee(mix: &Mix, mine: &Sample, rival: &Sample, step: Time) -> f64 {
    let bands = mix
        .bands()
        .iter()
        .map(|band| (band.first.nanos(), band.last.nanos(), band.probability));
    armageddon_oracle::guarantee(&bands.collect::<Vec<_>>(), mine, rival, step.nanos())
}

/// By how much the advisor is off, in win chance.
#[derive(Debug, Default)]
struct Errors {
    race_chance: f64,
    safest_loss: f64,
    safest_claim: f64,
    /// From the program's safest time, as a share of it, and beyond one step.
    safest_distance: f64,
    mix_loss: f64,
    mix_understated: f64,
}

fn compare(mine: &Runs, rival: &Runs, step: Time) -> Errors {
    let mut advisor: Advisor = advisor_of(mine, rival);
    advisor.set_step(step).unwrap();
    let shares = [0.0, 0.03, 0.3, 0.6, 0.97, 1.0];
    let times = shares.map(|share| advisor.outlook().unwrap().time_for(chance(share)).nanos());
    let times = times.map(|nanos| Time::from_nanos(nanos.next_multiple_of(step.nanos())));
    let ratings = times.map(|time| (time, advisor.rate(time).unwrap()));
    let (safest, mix) = (advisor.safest(&()).unwrap(), advisor.mix(&()).unwrap());

    let mut outcomes = vec![Outcome::EMPTY; 2 * QUANTILES];
    let (my_outcomes, rival_outcomes) = outcomes.split_at_mut(QUANTILES);
    let rival = if rival.is_empty() { mine } else { rival };
    let ((mine, my_sample), (rival, rival_sample)) =
        (next_run(mine, my_outcomes), next_run(rival, rival_outcomes));
    let matchup = Matchup::new(mine, rival);
    let mut rows = vec![Declaration::EMPTY; matchup.game_len()];
    let game = matchup.game(step, &mut rows).unwrap();
    let mut scratch = vec![0.0; solve_len(game.declarations().len())];
    let optimal = game.solve(&mut scratch, &()).unwrap().win_chance();

    let on_grid = |time: Time| time.nanos().is_multiple_of(step.nanos());
    assert!(on_grid(safest.time) && mix.safest() == safest);
    assert!(
        mix.bands()
            .iter()
            .all(|band| on_grid(band.first) && on_grid(band.last) && band.first <= band.last)
    );
    assert!(
        mix.bands()
            .is_sorted_by(|band, next| band.last < next.first)
    );
    assert!((mix.bands().iter().map(|band| band.probability).sum::<f64>() - 1.0).abs() < 1e-12);

    let declared = matchup.declaration(safest.time);
    assert!((declared.chance() - safest.chance).abs() < 0.001);
    let choice = game.safest_within_reach(step);
    let (best, roomiest) = (choice.win_chance, choice.declaration.time());
    let kept = game.guarantee(&declared);
    for (time, rating) in ratings {
        let own = matchup.declaration(time);
        assert!(
            (rating.chance - own.chance()).abs() < 0.001,
            "{time}: {rating:?}"
        );
        assert!(
            (rating.guarantee - game.guarantee(&own)).abs() < 0.001,
            "{time}: {rating:?}"
        );
    }
    Errors {
        race_chance: (safest.race_chance - matchup.race_chance()).abs(),
        safest_loss: best - kept,
        safest_claim: (safest.guarantee - best)
            .abs()
            .max((safest.guarantee - kept).abs()),
        safest_distance: safest
            .time
            .nanos()
            .abs_diff(roomiest.nanos())
            .saturating_sub(step.nanos()) as f64
            / roomiest.nanos() as f64,
        mix_loss: optimal - mix.guarantee(),
        mix_understated: true_guarantee(&mix, &my_sample, &rival_sample, step) - mix.guarantee(),
    }
}

fn compare_many(seeds: std::ops::Range<u64>) {
    let (mut worst, mut far) = (Errors::default(), 0);
    for seed in seeds.clone() {
        let mut rng = Rng::with_seed(seed);
        let (mine, rival) = histories(&mut rng);
        let step = if seed % 4 == 3 {
            Time::from_millis(between(&mut rng, 1.0, 60_000.0) as u64)
        } else {
            HUNDREDTH
        };
        let errors = compare(&mine, &rival, step);
        let Errors {
            race_chance,
            safest_loss,
            safest_claim,
            safest_distance,
            mix_loss,
            mix_understated,
        } = errors;
        let is_close = race_chance.max(safest_loss).max(safest_claim) <= 0.003 && mix_loss <= 0.015;
        far += u64::from(safest_distance > 0.005);
        assert!(
            is_close && mix_understated >= 0.0,
            "seed {seed}: {errors:?}"
        );
        worst = Errors {
            race_chance: worst.race_chance.max(race_chance),
            safest_loss: worst.safest_loss.max(safest_loss),
            safest_claim: worst.safest_claim.max(safest_claim),
            safest_distance: worst.safest_distance.max(safest_distance),
            mix_loss: worst.mix_loss.max(mix_loss),
            mix_understated: worst.mix_understated.max(mix_understated),
        };
    }
    println!("The worst: {worst:.5?}");
    // Where a plateau lies right at the tolerance, the two may name different times that are as good.
    assert!(
        200 * far <= seeds.end - seeds.start,
        "{far} safest times are far from the program's"
    );
}

#[test]
fn advice_is_close_to_the_exact_game_s() {
    compare_many(0..60);
    // Equal finishes that leave a jump in the forecast, and a game whose mix loses much.
    compare_many(1785..1786);
    compare_many(1773..1774);
}

/// Run it with `--ignored --nocapture` for the worst errors. The bands were not tuned on these seeds.
#[test]
#[ignore = "takes two minutes"]
fn and_in_thousands_more_games() {
    compare_many(10_000..13_000);
}

fn seconds(times: &[u64]) -> Runs {
    times
        .iter()
        .map(|&time| Some(Time::from_millis(1000 * time)))
        .collect()
}

#[test]
fn a_far_better_runner_is_told_the_middle_of_the_gap() {
    let mine = seconds(&[600, 603, 598, 601, 599, 602, 600, 597]);
    let rival = seconds(&[2400, 2410, 2395, 2405, 2398, 2402, 2400, 2396]);
    let mut advisor: Advisor = advisor_of(&mine, &rival);
    let safest = advisor.safest(&()).unwrap();
    assert!(
        (900.0..1800.0).contains(&safest.time.seconds()) && safest.guarantee > 0.98,
        "{safest:?}"
    );
    let only = advisor.mix(&()).unwrap().bands();
    assert!(
        matches!(only, [band] if (band.first, band.last) == (safest.time, safest.time)),
        "{only:?}"
    );
}

#[test]
fn a_long_shot_is_the_safest_time_only_where_it_gains_a_point() {
    let (mut spared, mut kept) = (0, 0);
    for lead in (0..40).map(|step| 0.01 * f64::from(step)) {
        let outlook = |times: &[u64]| {
            Outlook::steady(&seconds(times).into_iter().flatten().collect::<Vec<_>>()).unwrap()
        };
        let mut advisor = Advisor::<0>::new();
        advisor.set_outlook(outlook(&[560, 600, 620, 650, 700]).failing(chance(0.1)));
        advisor.set_rival_outlook(
            outlook(&[590, 595, 600, 605, 610])
                .adjusted(-lead)
                .failing(chance(0.02)),
        );
        let ratings: Vec<_> = (3000..9000)
            .map(|tenths| advisor.rate(Time::from_millis(100 * tenths)).unwrap())
            .collect();
        let best_met = |least: f64| {
            let met = ratings.iter().filter(|rating| rating.chance >= least);
            *met.max_by(|one, other| one.guarantee.total_cmp(&other.guarantee))
                .unwrap()
        };
        let (best, reachable, safest) =
            (best_met(0.0), best_met(0.25), advisor.safest(&()).unwrap());
        assert!(safest.guarantee >= best.guarantee - 0.011, "{safest:?}");
        assert!(
            safest.chance >= 0.05 || reachable.guarantee < best.guarantee - 0.009,
            "{safest:?}"
        );
        spared += usize::from(best.chance < 0.05 && safest.chance >= 0.25);
        kept += usize::from(safest.guarantee >= best.guarantee - 0.001);
    }
    assert!(spared > 0 && kept > 0, "{spared} {kept}");
}

#[test]
fn a_time_between_two_steps_is_undercut_by_the_step_before() {
    let mut advisor: Advisor<0> = advisor_of(&seconds(&[60, 63, 58, 61]), &vec![]);
    advisor.set_step(Time::from_millis(1000)).unwrap();
    let slow = advisor.outlook().unwrap().time_for(chance(0.8)).nanos() / 1_000_000_000 * 1000;
    let [between, next] =
        [slow + 500, slow + 1000].map(|millis| advisor.rate(Time::from_millis(millis)).unwrap());
    // Between equals, a time met with chance a wins (1 + a²) / 2 − a·b against a faster one met with b.
    let before = advisor.rate(Time::from_millis(slow)).unwrap().chance;
    let expected = |own: f64| 0.5 + 0.5 * own * own - own * before;
    for rating in [between, next] {
        assert!(
            (rating.guarantee - expected(rating.chance)).abs() < 1e-9,
            "{rating:?}"
        );
    }
    assert!(before < between.chance && between.chance < next.chance);
    assert_eq!(advisor.rate(Time::from_nanos(0)), Err(Error::BadTime));
    assert_eq!(
        advisor.rate(Time::from_nanos(u64::MAX)),
        Err(Error::TooLarge)
    );
}

#[test]
fn draws_follow_the_bands() {
    let mut advisor: Advisor = advisor_of(&seconds(&[60, 63, 58, 61]), &seconds(&[59, 62]));
    advisor.set_step(Time::from_millis(100)).unwrap();
    let mix = advisor.mix(&()).unwrap();
    let draws: Vec<_> = (0..=100_000)
        .map(|index| mix.draw(chance(f64::from(index) / 100_000.0)))
        .collect();
    assert!(draws.is_sorted() && mix.bands().len() > 10);
    let mut counted = 0;
    for band in mix.bands() {
        let times: Vec<_> = (band.first.nanos()..=band.last.nanos())
            .step_by(100_000_000)
            .collect();
        for &time in &times {
            let count = draws.partition_point(|draw| draw.nanos() <= time)
                - draws.partition_point(|draw| draw.nanos() < time);
            assert!(
                (count as f64 - 100_000.0 * band.probability / times.len() as f64).abs() <= 2.0
            );
            counted += count;
        }
    }
    assert_eq!(counted, draws.len());
}

#[test]
fn no_rival_is_an_equal_rival_and_a_static_can_be_used_again() {
    static ADVISOR: Mutex<Advisor> = Mutex::new(Advisor::new());
    let runs = [seconds(&[60, 63, 58]), vec![None]].concat();
    let mut twins: Advisor = advisor_of(&runs, &runs);
    let mut advisor = ADVISOR.lock().unwrap();
    advisor.observe(Some(Time::MAX));
    advisor.observe_rival(Some(HUNDREDTH));
    advisor.mix(&()).unwrap();
    advisor.clear();
    runs.iter().for_each(|&run| advisor.observe(run));
    assert_eq!(advisor.safest(&()), twins.safest(&()));
    assert_eq!(
        advisor.mix(&()).unwrap().bands(),
        twins.mix(&()).unwrap().bands()
    );
    assert!((advisor.safest(&()).unwrap().race_chance - 0.5).abs() < 1e-12);
}

#[test]
fn any_number_of_bands_keeps_what_it_claims() {
    fn guarantee<const BANDS: usize>() -> f64 {
        let (mine, rival) = (seconds(&[60, 63, 58, 61]), seconds(&[59, 62]));
        let mut advisor = advisor_of::<BANDS>(&mine, &rival);
        let mix = advisor.mix(&()).unwrap();
        let [mine, rival] = [mine, rival].map(|runs| next_run(&runs, &mut [Outcome::EMPTY]).1);
        assert!(mix.guarantee() <= true_guarantee(&mix, &mine, &rival, HUNDREDTH));
        mix.guarantee()
    }
    let guarantees = [
        guarantee::<1>(),
        guarantee::<2>(),
        guarantee::<8>(),
        guarantee::<20>(),
        guarantee::<60>(),
    ];
    assert!(
        guarantees.is_sorted() && guarantees[4] > guarantees[0] + 0.05,
        "{guarantees:?}"
    );
}

#[test]
fn the_most_extreme_times_and_steps_still_get_advice() {
    let extremes = [0, 1, 10_000_000, Time::MAX.nanos(), u64::MAX].map(Time::from_nanos);
    for [first, second, rival] in
        (0..125).map(|case| [case % 5, case / 5 % 5, case / 25].map(|at| extremes[at]))
    {
        for step in [Time::from_nanos(1), HUNDREDTH, Time::MAX] {
            let mut advisor: Advisor =
                advisor_of(&vec![Some(first), None, Some(second)], &vec![Some(rival)]);
            advisor.set_step(step).unwrap();
            let (safest, mix) = (advisor.safest(&()).unwrap(), advisor.mix(&()).unwrap());
            assert!(
                (0.0..=safest.race_chance).contains(&safest.guarantee),
                "{safest:?}"
            );
            assert!((0.0..=1.0).contains(&mix.guarantee()), "{safest:?} {mix:?}");
        }
    }
}

#[test]
fn bad_input_is_an_error() {
    let runs = seconds(&[60]);
    for (mine, rival) in [
        (vec![], runs.clone()),
        (vec![None], vec![]),
        (runs.clone(), vec![None]),
    ] {
        let mut advisor: Advisor = advisor_of(&mine, &rival);
        assert_eq!(advisor.safest(&()), Err(Error::NoFinish));
        assert_eq!(advisor.mix(&()).err(), Some(Error::NoFinish));
    }
    let mut small: Advisor<0> = advisor_of(&runs, &vec![]);
    assert_eq!(small.set_step(Time::from_nanos(0)), Err(Error::BadTime));
    assert_eq!(
        small.set_step(Time::from_nanos(u64::MAX)),
        Err(Error::TooLarge)
    );
    assert_eq!(
        small.safest(&()),
        advisor_of::<20>(&runs, &vec![]).safest(&())
    );
    assert_eq!(small.mix(&()).err(), Some(Error::ShortBuffer));
}

#[test]
fn a_watch_can_stop_it_at_any_point() {
    struct Countdown(Cell<u32>);
    impl Watch for Countdown {
        fn proceed(&self, _work: u64) -> bool {
            self.0.replace(self.0.get().wrapping_sub(1)) != 0
        }
    }
    let mut advisor: Advisor = advisor_of(&seconds(&[60, 63, 58]), &vec![]);
    let watch = Countdown(Cell::new(u32::MAX));
    let (guarantee, calls) = (
        advisor.mix(&watch).unwrap().guarantee(),
        u32::MAX - watch.0.get(),
    );
    for left in (0..200).chain((200..calls).step_by(97)) {
        assert_eq!(
            advisor.mix(&Countdown(Cell::new(left))).err(),
            Some(Error::Stopped)
        );
    }
    assert_eq!(
        advisor.safest(&Countdown(Cell::new(0))),
        Err(Error::Stopped)
    );
    assert_eq!(advisor.mix(&()).unwrap().guarantee(), guarantee);
}

#[test]
fn a_best_or_any_outlook_stands_for_a_runner() {
    let [mine, rivals] = [53_000, 50_000].map(Time::from_millis);
    let mut advisor: Advisor<0> = Advisor::new();
    advisor.set_best(mine);
    assert_eq!(advisor.rival_outlook(), Ok(Outlook::from_best(mine)));
    advisor.set_rival_best(rivals);
    assert!(advisor.safest(&()).unwrap().race_chance < 0.4);

    advisor.set_rival_outlook(Outlook::from_best(rivals).failing(chance(0.9)));
    assert!(advisor.safest(&()).unwrap().race_chance > 0.9);
    advisor.clear();
    assert_eq!(advisor.outlook(), Err(Error::NoFinish));
}
