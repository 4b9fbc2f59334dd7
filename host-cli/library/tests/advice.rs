//! The advice, against the rule played out.

use fastrand::Rng;
use oddsmith_core::armageddon::{self, Chance, Time};
use oddsmith_library::Layout;
use oddsmith_library::Setting;
use oddsmith_library::armageddon::{
    Adjust, Advice, Backtest, Basis, Model, Profile, Questions, Ruling, Runner, Series, Share, Source,
    Warning, rough_percent, turn,
};
use oddsmith_library::history::{History, Reading, spelling};

const MINE: &str = "57:57 56:00 54:31 53:14 54:21 52:26 DNF 51:31 53:22 52:13 50:49 52:07 51:19";
const RIVAL: &str = "55:10 54:05 52:44 51:39 51:45 52:19 52:35 52:24 53:20 54:41 51:46";

fn time(text: &str) -> Time {
    spelling::time(text).unwrap()
}

fn typed(times: &str, model: Model) -> Runner {
    let runs: Vec<_> = times.split(' ').map(|run| spelling::run(run).unwrap()).collect();
    let mut runner = Runner::new(Source::History(History::typed(&runs)));
    runner.model = Some(model);
    runner
}

fn profile(times: &str, model: Model) -> Profile {
    typed(times, model).profile(None).unwrap()
}

fn advise<'a>(me: &'a Profile, rival: &'a Profile, ask: impl FnOnce(&mut Questions)) -> Advice<'a> {
    let mut questions = Questions::default();
    ask(&mut questions);
    questions.advise(me, rival, &()).unwrap()
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected}");
}

fn draw(mix: &[Share<Time>], mut uniform: f64) -> Time {
    let mut passed = |share: &&Share<Time>| {
        uniform -= share.probability;
        uniform < 1e-9
    };
    mix.iter().find(&mut passed).unwrap().declare
}

#[test]
fn a_simulation_confirms_every_stated_chance() {
    const GAMES: usize = 40_000;
    let (me, rival) = (profile(MINE, Model::Trend), profile(RIVAL, Model::Steady));
    let (declare, against) = (time("52:30"), time("51:45"));
    let advice = advise(&me, &rival, |ask| (ask.declare, ask.against) = (Some(declare), Some(against)));
    let mut rng = Rng::with_seed(1);
    let [my_runs, rival_runs] = [&me, &rival].map(|runner| {
        let quantiles =
            (0..1000).map(|at| runner.quantile(Chance::new((f64::from(at) + 0.5) / 1000.0).unwrap()).time);
        let quantiles: Vec<_> = quantiles.collect();
        (0..GAMES).map(|_| quantiles[rng.usize(..1000)]).collect::<Vec<_>>()
    });
    let [my_mix, rival_mix] = [&advice.mixes.strategy, &advice.mixes.rival_strategy]
        .map(|mix| (0..GAMES).map(|_| draw(mix, rng.f64())).collect::<Vec<_>>());
    let wins = |declared: &dyn Fn(usize) -> [Time; 2]| {
        let winner = |game| armageddon::referee(declared(game), [my_runs[game], rival_runs[game]]).winner;
        let points = |game| winner(game).map_or(0.5, |winner| f64::from(winner == armageddon::Runner::One));
        (0..GAMES).map(points).sum::<f64>() / GAMES as f64
    };
    let worst = |mine: &dyn Fn(usize) -> Time| {
        let undercut = Time::from_nanos(mine(0).nanos() - advice.step.nanos());
        let replies = rival_mix.iter().take(8).copied().chain([undercut, mine(0), Time::MAX]);
        replies.map(|reply| wins(&|game| [mine(game), reply])).fold(1.0, f64::min)
    };
    let (declared, reply) = (advice.declared.unwrap(), advice.reply.unwrap());
    for (stated, simulated) in [
        (advice.race_chance, wins(&|_| [declare; 2])),
        (advice.mixes.win_chance, wins(&|game| [my_mix[game], rival_mix[game]])),
        (advice.mixes.win_chance, worst(&|game| my_mix[game])),
        (advice.safest.guarantee, worst(&|_| advice.safest.declare)),
        (declared.guarantee, worst(&|_| declare)),
        (declared.win_chance.unwrap(), wins(&|_| [declare, against])),
        (reply.win_chance, wins(&|_| [reply.declare, against])),
        (reply.guarantee, worst(&|_| reply.declare)),
    ] {
        assert_near(stated, simulated, 0.012);
    }
}

#[test]
fn the_sensitivity_is_the_advice_against_the_adjusted_rival() {
    let (me, mut rival) = (profile(MINE, Model::Trend), typed(RIVAL, Model::Trend));
    rival.adjust = "3%".parse().unwrap();
    let assumed = rival.profile(None).unwrap();
    let advice = advise(&me, &assumed, |_| ());
    let [faster, slower] = advice.sensitivity;
    assert!(faster.rival_adjust < 0.03 && slower.rival_adjust > 0.03);
    assert!(faster.guarantee < advice.safest.guarantee && slower.declare > advice.safest.declare);
    for case in advice.sensitivity {
        rival.adjust = format!("{:.4}%", 100.0 * case.rival_adjust).parse().unwrap();
        let changed = rival.profile(None).unwrap();
        let again = advise(&me, &changed, |ask| {
            (ask.step, ask.declare) = (Some(advice.step), Some(advice.safest.declare))
        });
        assert_eq!(again.safest.declare, case.declare);
        assert_near(again.declared.unwrap().guarantee, case.guarantee, 1e-12);
    }
}

#[test]
fn a_double_is_the_unadjusted_runner() {
    let mut runner = typed("100 200", Model::Empirical);
    runner.adjust = "10%".parse().unwrap();
    let me = runner.profile(None).unwrap();
    let slowest = |runner: &Profile| runner.quantile(Chance::new(1.0).unwrap()).time.unwrap().seconds();
    assert_eq!([slowest(&me), slowest(&me.double("-2%".parse().unwrap()))], [220.0, 196.0]);
}

#[test]
fn adjustments_are_percentages() {
    for (text, fraction) in [("2%", 0.02), ("-2%", -0.02), ("+0,5 %", 0.005), ("−3", -0.03), ("0", 0.0)] {
        assert_eq!(text.parse::<Adjust>().unwrap().fraction(), fraction);
    }
    for (text, cause) in
        [("0.02", "with %"), ("-100%", "from -90%"), ("fast", "not a percentage"), ("1/0", "not a")]
    {
        assert!(text.parse::<Adjust>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_far_faster_runner_gets_room_on_both_sides() {
    let (me, rival) =
        (profile("1:20:00 1:23:29", Model::Empirical), profile("1:35:52 1:40:00", Model::Empirical));
    let advice = advise(&me, &rival, |ask| {
        (ask.step, ask.against, ask.draw) = (Some(time("1")), Some(time("1:35:53")), Chance::new(0.3).ok())
    });
    assert_eq!((advice.safest.declare, advice.safest.guarantee), (time("1:29:28"), 1.0));
    assert_eq!((advice.draw, advice.mixes.strategy.len()), (Some(advice.safest.declare), 1));
    assert_eq!(advice.reply.unwrap().win_chance, 1.0);
}

#[test]
fn a_series_uses_the_mix_in_every_game() {
    let (me, rival) = (profile("55 58 60 66", Model::Empirical), profile("57 60 61 62 70", Model::Empirical));
    let chance = |first_to, score| {
        advise(&me, &rival, |ask| ask.series = Series::new(first_to, score).ok()).series_chance.unwrap()
    };
    let game = 137.0 / 205.0;
    assert_near(chance(1, (0, 0)), game, 1e-8);
    assert_near(chance(3, (1, 2)), game * game, 1e-8);
    assert_near(chance(2, (0, 0)), game * game * (3.0 - 2.0 * game), 1e-8);
    assert!(Series::new(2, (0, 2)).unwrap_err().to_string().contains("already over"));
    assert!(Series::new(0, (0, 0)).is_err() && Series::new(101, (0, 0)).is_err());
}

#[test]
fn the_default_step_takes_in_the_declarations_asked_about() {
    let me = profile(MINE, Model::Trend);
    assert_eq!(advise(&me, &me, |_| ()).step, time("1"));
    assert_eq!(advise(&me, &me, |ask| ask.against = Some(time("51:45.25"))).step, time("0.01"));
    let mut questions = Questions::default();
    (questions.step, questions.declare) = (Some(time("1")), Some(time("59.5")));
    assert_eq!(questions.advise(&me, &me, &()).unwrap_err().cure().unwrap().setting, Setting::Step);
}

#[test]
fn degenerate_matches_have_checked_answers_and_figures() {
    for (mine, rival, value) in [
        ("60 60 60 60 60", "60 60 60 60 60", 0.5),
        ("60", "60", 0.5),
        ("60 DNF DNF", "60 DNF DNF", 0.5),
        ("50 51", "5000 5100", 1.0),
        ("5000", "50", 0.0),
        ("0.001 1000d 0.001 1000d", "0.001 1000d 0.001 1000d", 0.5),
    ] {
        for model in [Model::Trend, Model::Steady, Model::Empirical] {
            let (me, rival) = (profile(mine, model), profile(rival, model));
            let advice = advise(&me, &rival, |ask| ask.against = Some(time("9:00:00")));
            assert_near(advice.mixes.win_chance, value, 1e-3);
            assert!(advice.mixes.gap <= 1e-9);
            assert_eq!(advice.on_safest().concat().contains("lopsided"), value != 0.5);
            let svg =
                advice.figure(if model == Model::Trend { Layout::Wide } else { Layout::Narrow }).unwrap();
            assert!(svg.len() < 1 << 17 && !svg.contains("NaN") && !svg.contains("inf"), "{mine} {model:?}");
        }
    }
}

#[test]
fn the_words_name_the_real_cause() {
    let words = |mine: &str, rival: &str| {
        let (me, rival) = (profile(mine, Model::Empirical), profile(rival, Model::Empirical));
        let advice = advise(&me, &rival, |_| ());
        [advice.on_safest().join(" "), advice.on_mix()].join(" ")
    };
    let mostly_fails = format!("50{}", " DNF".repeat(30));
    assert!(words("90 91", &mostly_fails).contains("the rival mostly fails"));
    assert!(words(&mostly_fails, "90 91").contains("you mostly fail"));
    assert!(words("50 51", "90 91").contains("you are far faster"));
    assert!(words("90 91", "50 51").contains("the rival is far faster"));
    assert!(
        words("50 51", "90 91").contains("over 99%. Your chance")
            && words("50", "90").contains("next to nothing")
    );
    assert_eq!(
        [0.0, 0.0099, 0.01, 0.99, 0.9995].map(rough_percent),
        ["under 1%", "under 1%", "1.0%", "99.0%", "over 99%"]
    );
}

#[test]
fn a_time_under_the_best_is_said_to_need_a_new_best() {
    let mut runner = typed("60 61 62", Model::Empirical);
    for (adjust, needs) in [("0%", false), ("-10%", true)] {
        runner.adjust = adjust.parse().unwrap();
        let me = runner.profile(None).unwrap();
        assert_eq!(
            advise(&me, &me, |_| ()).on_safest().concat().contains("needs a new best: yours is 1:00.00"),
            needs
        );
    }
}

#[test]
fn a_handful_of_times_names_the_other_ways_to_read_them() {
    let warnings = |model| profile("60 59 61", model).warnings;
    assert_eq!(
        (warnings(Model::Trend), warnings(Model::Steady)),
        (vec![Warning::TakenAsBeginner(3)], vec![Warning::FewFinishes(3)])
    );
    let cures = Warning::TakenAsBeginner(3).cures();
    assert_eq!(
        cures.iter().map(|cure| cure.setting).collect::<Vec<_>>(),
        [Setting::SteadyModel, Setting::Best]
    );
    let best = Runner::new(Source::Best(time("1:18:30"))).profile(None).unwrap();
    assert!(best.basis == Basis::Best && best.warnings.is_empty());
    assert!(best.next_run().chance_within(time("1:18:30")) < 0.3);
}

#[test]
fn a_first_day_passes_over_a_runner_without_dates() {
    let [dated, undated] = ["Date,Time\n2026-03-01,61\n2026-03-05,59", "62\n63"].map(|file| {
        let mut runner = Runner::new(Source::History(Reading::default().read(file.as_bytes()).unwrap()));
        runner.filter.since = "2026-03-02".parse().ok();
        runner
    });
    assert_eq!(dated.profile(Some(&undated)).unwrap().finishes(), [time("59")]);
    let rival = undated.profile(Some(&dated)).unwrap();
    assert!(rival.finishes().len() == 2 && rival.warnings.contains(&Warning::Undated));
    assert_eq!(undated.profile(None).unwrap_err().cure().unwrap().setting, Setting::Last);
}

#[test]
fn a_disaster_does_not_squeeze_the_figure() {
    let me = profile("50:10 50:20 9:00:00 50:05 50:30 50:15", Model::Empirical);
    let svg = advise(&me, &me, |ask| ask.declare = Some(time("50:12"))).figure(Layout::Wide).unwrap();
    assert!(
        [">50:10<", ">50:30<", "You declare 50:12", "best 50:05.00"].iter().all(|shown| svg.contains(shown)),
        "{svg}"
    );
}

#[test]
fn the_referee_needs_only_the_runs_made_so_far() {
    for (declared, ran, winner, decided, reason) in [
        (["2:14.20", "2:20"], ["134.2", "-"], Some(1), true, "ran first and met it"),
        (
            ["2:20", "2:14.20"],
            ["-", "-"],
            None,
            false,
            "Runner 2 runs first, and wins by finishing within 2:14.2",
        ),
        (["60", "70"], ["65", "-"], None, false, "Runner 2 wins by finishing within 1:10"),
        (["60", "70"], ["75", "-"], None, false, "any time under 1:15"),
        (["60", "70"], ["ff", "-"], None, false, "by finishing at all"),
        (["60", "70"], ["72", "DNS"], Some(1), true, "only runner 1 finished"),
        (["60", "70"], ["棄権", "DNF"], None, true, "neither finished"),
        (["60", "60"], ["59", "-"], None, false, "needs both runs"),
    ] {
        let ruling = Ruling::new(declared.map(time), ran.map(|run| turn(run).unwrap()));
        assert!(
            (ruling.winner, ruling.decided) == (winner, decided) && ruling.reason.contains(reason),
            "{ruling:?}"
        );
    }
    assert!(turn("reset").unwrap_err().to_string().contains("no resets"));
}

#[test]
fn the_backtest_scores_one_known_forecast() {
    let backtest = Backtest::new(&profile("10 20 30 40 50 15", Model::Trend)).unwrap();
    assert_eq!((backtest.forecasts, backtest.chances[0].last_five.met), (1, 1.0));
    assert_near(backtest.chances[0].last_five.loss, 0.75 * (20_f64 / 15.0).ln(), 1e-12);
}
