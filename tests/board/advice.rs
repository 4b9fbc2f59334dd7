//! `advise trend` against the command-line program, on seeded random histories.

use std::collections::HashSet;

use fastrand::Rng;
use oddsmith_core::armageddon::{Chance, Forecast};

use crate::host::host;
use crate::measure::CountingBoard;
use crate::qemu::{fields, number};

const SAFEST_TOLERANCE: f64 = 0.003;
const MIX_TOLERANCE: f64 = 0.015;
const MOST_INSTRUCTIONS: u64 = 40_000_000;

/// As many equally likely times as the program takes for a forecast. A chance counted on them is
/// off by up to half of one, for each runner.
const SAMPLES: usize = 10_000;

/// From sprints to an hour, with improvement, failures and disasters.
fn history(rng: &mut Rng, usual_seconds: f64) -> String {
    let (mut level, spread) = (
        usual_seconds * (0.97 + 0.06 * rng.f64()),
        0.01 + 0.1 * rng.f64(),
    );
    let runs = (0..rng.usize(1..=24)).map(|at| {
        level *= 1.0 - 0.004 * rng.f64();
        match rng.u8(..30) {
            0..3 if at > 0 => "dnf".into(),
            3 => format!("{:.2}", 2.0 * level),
            _ => format!("{:.2}", level * (1.0 + spread * (rng.f64() - rng.f64()))),
        }
    });
    runs.collect::<Vec<_>>().join(" ")
}

/// A runner's next run.
struct NextRun {
    /// In seconds, ascending.
    finishes: Vec<f64>,
    finish_chance: f64,
}

impl NextRun {
    fn after(history: &str) -> Self {
        let outlook = Forecast::of(history.split(' ').map(|run| run.parse().ok()), None)
            .unwrap()
            .outlook();
        let sample = |at| {
            outlook
                .time_for(Chance::new((at as f64 + 0.5) / SAMPLES as f64).unwrap())
                .seconds()
        };
        let finish_chance = 1.0 - outlook.fail_chance().get();
        Self {
            finishes: (0..SAMPLES).map(sample).collect(),
            finish_chance,
        }
    }

    fn count_within(&self, seconds: f64) -> usize {
        self.finishes.partition_point(|&finish| finish <= seconds)
    }

    fn within(&self, seconds: f64) -> f64 {
        self.finish_chance * self.count_within(seconds) as f64 / SAMPLES as f64
    }
}

/// The first and last hundredth of each band, and its probability.
fn bands(reply: &str) -> Vec<(u64, u64, f64)> {
    let band = |text: &str| {
        let parts: Vec<f64> = text
            .split(['-', ':'])
            .map(|part| part.parse().unwrap())
            .collect();
        (
            (parts[0] * 100.0).round() as u64,
            (parts[1] * 100.0).round() as u64,
            parts[2],
        )
    };
    fields(reply)["bands"].split(',').map(band).collect()
}

/// What the printed bands win against the rival's best multiple of 0.01 s.
///
/// With F and G our chances to finish within a time, and L(t) the chance that I take longer than t
/// and still win the race, declaring a against b wins with
///
///     F(a) G(b) + F(b) (1 − G(b)) + L(b)   if a < b,
///     F(a) (1 − G(b)) + L(a)               if a > b,
///     L(0)                                 if a = b.
fn true_guarantee(bands: &[(u64, u64, f64)], me: &NextRun, rival: &NextRun) -> f64 {
    let mut late_wins =
        vec![0.5 * (1.0 - me.finish_chance) * (1.0 - rival.finish_chance); SAMPLES + 1];
    for (at, &finish) in me.finishes.iter().enumerate().rev() {
        late_wins[at] =
            late_wins[at + 1] + me.finish_chance / SAMPLES as f64 * (1.0 - rival.within(finish));
    }
    // Beyond the bands the rival only gains by declaring later, so this holds every best reply.
    let grid = (bands[0].0 - 1..=bands[bands.len() - 1].1).chain([u64::MAX]);
    let points: Vec<_> = grid
        .map(|hundredths| {
            let holding = bands
                .iter()
                .filter(|(first, last, _)| (*first..=*last).contains(&hundredths));
            let share: f64 = holding
                .map(|(first, last, share)| share / (last - first + 1) as f64)
                .sum();
            let seconds = hundredths as f64 / 100.0;
            (
                share,
                me.within(seconds),
                rival.within(seconds),
                late_wins[me.count_within(seconds)],
            )
        })
        .collect();

    let (mut below, mut f_below) = (0.0, 0.0);
    let mut f_above: f64 = points.iter().map(|(share, f, ..)| share * f).sum();
    let mut l_above: f64 = points.iter().map(|(share, .., l)| share * l).sum();
    let mut least = 1.0_f64;
    for (share, f, g, l) in points {
        (f_above, l_above) = (f_above - share * f, l_above - share * l);
        let wins = f_below * g
            + below * (f * (1.0 - g) + l)
            + f_above * (1.0 - g)
            + l_above
            + share * late_wins[0];
        least = least.min(wins);
        (below, f_below) = (below + share, f_below + share * f);
    }
    least
}

/// The first way in which `reply` is not the program's advice for these histories.
fn disagreement(reply: &str, mine: &str, rival: Option<&str>) -> Option<&'static str> {
    let rival_times = rival.map_or(String::new(), |rival| format!(" --rival-times {rival}"));
    let declare = fields(reply)["declare"];
    let json = host(&format!(
        "armageddon advise --times {mine}{rival_times} --step 0.01 --declare {declare}"
    ));
    let [safest, declared, race, optimal] = [
        "/safest/guarantee",
        "/declared/guarantee",
        "/race_chance",
        "/win_chance",
    ]
    .map(|key| json.pointer(key).unwrap().as_f64().unwrap());

    let (bands, claimed) = (bands(reply), number(reply, "win_chance"));
    let real = true_guarantee(
        &bands,
        &NextRun::after(mine),
        &NextRun::after(rival.unwrap_or(mine)),
    );
    let draw = (number(reply, "draw") * 100.0).round() as u64;
    let checks = [
        (
            "the guarantee",
            (number(reply, "guarantee") - safest).abs() <= SAFEST_TOLERANCE,
        ),
        ("the time", safest - declared <= SAFEST_TOLERANCE),
        (
            "the race",
            (number(reply, "race_chance") - race).abs() <= SAFEST_TOLERANCE,
        ),
        (
            "the bands' sum",
            (bands.iter().map(|band| band.2).sum::<f64>() - 1.0).abs() < 2e-5,
        ),
        (
            "the mix claims too much",
            claimed <= real + 1.0 / SAMPLES as f64,
        ),
        ("the mix is weak", optimal - claimed <= MIX_TOLERANCE),
        (
            "the draw",
            bands
                .iter()
                .any(|&(first, last, _)| (first..=last).contains(&draw)),
        ),
    ];
    checks
        .into_iter()
        .find_map(|(fault, holds)| (!holds).then_some(fault))
}

#[test]
fn the_chip_advises_as_the_program_does_within_its_instructions() {
    let mut rng = Rng::with_seed(1);
    for (index, usual_seconds) in [8.0, 60.0, 400.0, 3000.0]
        .into_iter()
        .cycle()
        .take(16)
        .enumerate()
    {
        let (mine, rival) = (
            history(&mut rng, usual_seconds),
            history(&mut rng, usual_seconds),
        );
        let rival = (index % 5 != 0).then_some(rival.as_str());
        let line = format!(
            "advise trend {mine}{}",
            rival.map_or(String::new(), |rival| format!(" vs {rival}"))
        );
        // A board for each, since an idle one would race through its time while the program works.
        let (reply, instructions) = CountingBoard::boot().ask(&line);
        assert_eq!(disagreement(&reply, &mine, rival), None, "{line}\n{reply}");
        assert!(
            instructions <= MOST_INSTRUCTIONS,
            "{line} takes {instructions}"
        );
    }
}

#[test]
fn the_most_runs_that_fit_a_line_keep_to_the_instructions_too() {
    let mut rng = Rng::with_seed(2);
    for (count, seconds) in [(124, 5..10), (82, 55..66), (49, 3000..3300)] {
        let [mine, rival] = [(); 2].map(|()| {
            (0..count)
                .map(|_| format!(" {}", rng.u32(seconds.clone())))
                .collect::<String>()
        });
        let instructions = CountingBoard::boot()
            .ask(&format!("advise trend{mine} vs{rival}"))
            .1;
        assert!(
            instructions <= MOST_INSTRUCTIONS,
            "{count} runs each take {instructions}"
        );
    }
}

#[test]
fn wrong_advice_does_not_pass() {
    let (mine, rival) = ("61 59.5 60.2 58.9", Some("60 60.4 59.1"));
    let reply = CountingBoard::boot()
        .ask("advise trend 61 59.5 60.2 58.9 vs 60 60.4 59.1")
        .0;
    assert_eq!(disagreement(&reply, mine, rival), None);
    for (key, change, fault) in [
        ("guarantee", 0.007, "the guarantee"),
        ("declare", 1.0, "the time"),
        ("win_chance", 0.016, "the mix claims too much"),
        ("win_chance", -0.016, "the mix is weak"),
        ("draw", 100.0, "the draw"),
    ] {
        // Of two values of a key, the later counts.
        let altered = format!("{reply} {key}={:.4}", number(&reply, key) + change);
        assert_eq!(disagreement(&altered, mine, rival), Some(fault));
    }
}

#[test]
fn the_draw_differs_from_one_start_to_the_next() {
    let draw = |_| {
        fields(
            &CountingBoard::boot()
                .ask("advise trend 50:00 52:00 49:00")
                .0,
        )["draw"]
            .to_owned()
    };
    assert!((0..3).map(draw).collect::<HashSet<_>>().len() > 1);
}
