//! The tracker's speed and size, beside the filters that a developer would write in its place: their
//! budgets, and the tables of docs/tracker.md.

use std::sync::LazyLock;

use crate::images::{M0, M4, cargo, scratch};
use crate::measure::{cost, words};
use crate::qemu::{self, Qemu};
use crate::{c, sizes};

/// In the order of tests/probes/examples/tracker_race.rs, each with its budget for the mean and for the
/// worst step on a Cortex-M0. The hand-written filters have none.
const RACES: [(&str, Option<[u64; 2]>); 16] = [
    ("**Tracker, 100 squares**", Some([3550, 3700])),
    ("By hand in integers, 100 squares", None),
    ("By hand in `f32`, 100 squares", None),
    ("**Tracker, 20 squares**", Some([1350, 1500])),
    ("By hand in integers, 20 squares", None),
    ("By hand in `f32`, 20 squares", None),
    ("**Tracker, 1,000 squares**", Some([28_000, 28_500])),
    ("By hand in integers, 1,000 squares", None),
    ("By hand in `f32`, 1,000 squares", None),
    ("Tracker: a line", Some([3900, 5400])),
    ("Tracker: shifts of 39 to 41", Some([3550, 3700])),
    ("Tracker: 7 weights", Some([9000, 9200])),
    ("Tracker: likelihoods of 6,500 to 1", Some([4100, 16_500])),
    ("Tracker: 8 kinds", Some([4300, 4400])),
    ("Tracker: a likelihood for each square", Some([5050, 5150])),
    ("Tracker: no reading", Some([2900, 2950])),
];

/// In the order of tests/c/speed.c.
const CALLS_FROM_C: [&str; 4] = [
    "`oddsmith_tracker_step` and `_best`",
    "`oddsmith_listener_hear_after`",
    "`oddsmith_listener_best`",
    "`oddsmith_listener_report`",
];

/// A step's instructions.
#[derive(Clone, Copy, Debug)]
struct Speed {
    mean: u64,
    worst: u64,
}

struct Race {
    speed: Speed,
    /// How many steps had the right square.
    right: u64,
}

static ON_M0: LazyLock<Vec<Race>> = LazyLock::new(|| races(M0, "microbit"));
static ON_M4: LazyLock<Vec<Race>> = LazyLock::new(|| races(M4, "mps2-an386"));
static FROM_C: LazyLock<Vec<Speed>> = LazyLock::new(from_c);

fn races(target: &str, machine: &str) -> Vec<Race> {
    let folder = scratch("race");
    let mut build = cargo(&format!(
        "build -q --locked --release --manifest-path tests/probes/Cargo.toml --target {target} --example tracker_race"
    ));
    assert!(
        build
            .arg("--target-dir")
            .arg(&folder)
            .status()
            .unwrap()
            .success()
    );
    let image = folder.join(target).join("release/examples/tracker_race");
    let words = words(&Qemu::to_end(machine, &image));
    let (ticks_a_million, results) = words.split_first().unwrap();
    let instructions = |ticks: u64| ticks * 1_000_000 / ticks_a_million;
    let mut races = Vec::new();
    for &[steps, total, worst, right] in results.as_chunks().0 {
        let speed = Speed {
            mean: instructions(total) / steps,
            worst: instructions(worst),
        };
        races.push(Race { speed, right });
    }
    assert_eq!(races.len(), RACES.len());
    races
}

fn from_c() -> Vec<Speed> {
    let printed = c::on_a_cortex_m0("speed");
    let numbers: Vec<u64> = printed
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    let mut speeds = Vec::new();
    for &[steps, total, worst] in numbers.as_chunks().0 {
        speeds.push(Speed {
            mean: qemu::instructions(total) / steps,
            worst: qemu::instructions(worst),
        });
    }
    speeds
}

#[test]
fn each_sort_of_step_keeps_to_its_instructions() {
    for ((name, budget), race) in RACES.iter().zip(&*ON_M0) {
        if let Some([mean, worst]) = *budget {
            assert!(
                race.speed.mean <= mean && race.speed.worst <= worst,
                "{name}: {:?}",
                race.speed
            );
        }
    }
    assert!(ON_M4[0].speed.mean <= 2900, "{:?}", ON_M4[0].speed);
    let [tracker, listener_step, listener_best, _] = FROM_C[..] else {
        panic!("{:?}", *FROM_C)
    };
    assert!(tracker.mean <= 3800, "{tracker:?}");
    assert!(
        listener_best.mean < listener_step.mean / 4,
        "{listener_best:?}"
    );
}

/// A quick filter that had lost its machine would prove nothing.
#[test]
fn it_is_quicker_than_the_filter_in_integers_and_as_often_right() {
    for races in [&ON_M0, &ON_M4] {
        let (tracker, by_hand) = (&races[0], &races[1]);
        assert!(tracker.speed.worst < by_hand.speed.mean);
        assert!(tracker.right + 8 >= by_hand.right && by_hand.right > 200);
    }
    let right = |races: &[Race]| races.iter().map(|race| race.right).collect::<Vec<_>>();
    assert_eq!(right(&ON_M0), right(&ON_M4));
}

#[test]
fn it_keeps_to_its_flash_and_ram() {
    let cost = cost("tracker_size");
    assert!(
        cost.flash <= 2950 && cost.ram <= 600,
        "{} and {} bytes",
        cost.flash,
        cost.ram
    );
}

#[test]
fn from_c_it_keeps_to_its_flash() {
    let least = [
        "oddsmith_tracker_ring",
        "oddsmith_tracker_step",
        "oddsmith_tracker_best",
    ];
    let (flash, _) = c::image_of(&least);
    assert!(flash <= 6600, "{flash} bytes");
}

#[test]
fn it_links_no_floating_point() {
    let functions: Vec<_> = c::declared()
        .into_iter()
        .filter(|name| name.starts_with("oddsmith_tracker"))
        .collect();
    let is_float = |symbol: &String| {
        symbol.contains("float")
            || symbol.starts_with("__aeabi_d")
            || symbol.starts_with("__aeabi_f")
    };
    let (_, symbols) = c::image_of(&functions.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(symbols.iter().find(|symbol| is_float(symbol)), None);
    assert!(
        c::image_of(&["oddsmith_listener_report"])
            .1
            .iter()
            .any(is_float)
    );
}

#[test]
fn the_docs_show_the_tracker_s_figures() {
    let mut speeds = Vec::new();
    for (index, (name, _)) in RACES.iter().enumerate() {
        let (m0, m4) = (ON_M0[index].speed, ON_M4[index].speed);
        speeds.push((name.to_string(), [m0.mean, m0.worst, m4.mean, m4.worst]));
    }
    let from_c = CALLS_FROM_C.iter().zip(&*FROM_C);
    let from_c = from_c.map(|(name, speed)| (name.to_string(), [speed.mean, speed.worst]));
    let programs = [
        ("**Tracker**", "tracker_size"),
        ("By hand in integers", "q16_size"),
        ("By hand in `f32`", "f32_size"),
    ];
    let programs = programs.map(|(name, probe)| {
        let cost = cost(probe);
        (name.to_owned(), [cost.flash, cost.ram])
    });
    let tables = [
        sizes::table(
            "A step's instructions",
            ["M0, mean", "M0, worst", "M4F, mean", "M4F, worst"],
            speeds,
        ),
        sizes::table("From C, on the M0", ["Mean", "Worst"], from_c),
        sizes::table(
            "A least program on the M0",
            ["Flash, bytes", "RAM with the stack, bytes"],
            programs,
        ),
    ];
    sizes::check_page("docs/tracker.md", &tables);
}
