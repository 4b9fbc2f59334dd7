//! What a mix guarantees, from the runs alone, for games too large to play out.

/// Equally likely finishes, fastest first, and the chance of finishing at all.
pub struct Sample {
    pub times: Vec<u64>,
    pub finish_chance: f64,
}

/// The first and last of some multiples of the step, and the chance of declaring one, evenly.
pub type Stretch = (u64, u64, f64);

/// The least that `mix`, which ascends, wins against any multiple of `step`.
///
/// The declarations `s` and `t` overturn a straight race only thus, with ties counting half:
///
/// - `s < t`: I gain if the rival is faster but I meet `s`, and lose if I am faster, miss `s`, and the
///   rival meets `t`. That comes to `F(s)·G(t) − P(I am faster, and the rival meets t)`.
/// - `s > t`: the same with the runners exchanged.
///
/// Between the multiples at which a chance changes, a later `t` only undercuts less of my mix.
pub fn guarantee(mix: &[Stretch], mine: &Sample, rival: &Sample, step: u64) -> f64 {
    let mut multiples: Vec<u64> = mine
        .times
        .iter()
        .chain(&rival.times)
        .map(|time| time.next_multiple_of(step))
        .collect();
    multiples.push(0);
    multiples.sort();
    multiples.dedup();

    let mut before = vec![0.0];
    mix.iter()
        .for_each(|stretch| before.push(before[before.len() - 1] + stretch.2));
    let declared_under = |time: u64| {
        let passed = mix.partition_point(|&(_, last, _)| last < time);
        let part = |&(first, last, p): &Stretch| {
            p * time.saturating_sub(first) as f64 / (last + step - first) as f64
        };
        before[passed] + mix.get(passed).map_or(0.0, part)
    };
    let (i_am_beaten, rival_is_beaten) = (beaten(mine, rival), beaten(rival, mine));
    let rival_fails = 1.0 - rival.finish_chance;
    let race = rival_is_beaten[rival.times.len()] + rival_fails * (1.0 + mine.finish_chance) / 2.0;

    // For each multiple: the chances of declaring it, and one before the next; F; and P(I meet it, beaten).
    let ends = multiples[1..].iter().copied().chain([u64::MAX]);
    let rows: Vec<[f64; 4]> = (multiples.iter().zip(ends))
        .map(|(&time, end)| {
            let ([under, with, all], met) = (
                [time, time + step, end].map(declared_under),
                mine.count(time),
            );
            [with - under, all - with, mine.chance(met), i_am_beaten[met]]
        })
        .collect();
    let mut over_met: f64 = rows
        .iter()
        .map(|[at, after, met, _]| (at + after) * met)
        .sum();
    let mut over_beaten: f64 = rows
        .iter()
        .map(|[at, after, _, beaten]| (at + after) * beaten)
        .sum();
    let (mut under, mut under_met, mut worst) = (0.0, 0.0, 1.0_f64);
    for (&time, [at, after, met, beaten]) in multiples.iter().zip(rows) {
        let rival_met = rival.count(time);
        (over_met, over_beaten) = (over_met - at * met, over_beaten - at * beaten);
        let gain = (under_met - over_met) * rival.chance(rival_met) + over_beaten;
        worst = worst.min(race + gain - under * rival_is_beaten[rival_met]);
        (over_met, over_beaten) = (over_met - after * met, over_beaten - after * beaten);
        (under, under_met) = (under + at + after, under_met + (at + after) * met);
    }
    worst
}

impl Sample {
    fn count(&self, within: u64) -> usize {
        self.times.partition_point(|&time| time <= within)
    }

    fn chance(&self, count: usize) -> f64 {
        self.finish_chance * count as f64 / self.times.len() as f64
    }
}

/// For each `n`, the chance that `runner` has one of their `n` fastest times, and `other` is faster.
fn beaten(runner: &Sample, other: &Sample) -> Vec<f64> {
    let halves = runner.times.iter().scan(0, |sum, &time| {
        *sum += other.count(time - 1) + other.count(time);
        Some(*sum)
    });
    [0].into_iter()
        .chain(halves)
        .map(|halves| 0.5 * runner.chance(1) * other.chance(halves))
        .collect()
}
