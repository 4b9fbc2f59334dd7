//! The forecast of a run that is under way, against made-up runs that are played out.

use fastrand::Rng;
use oddsmith_core::armageddon::{Chance, Experience, Forecast, Outlook, Time};

const SEGMENTS: usize = 6;
const CHANCES: [f64; 3] = [0.25, 0.5, 0.75];

/// Each segment takes about a minute, and now and then a mistake costs more.
fn run(rng: &mut Rng) -> [Time; SEGMENTS] {
    [(); SEGMENTS].map(|()| {
        let mistake = if rng.u8(..8) == 0 { 9000 } else { 0 };
        Time::from_millis(58_000 + rng.u64(..4000) + mistake)
    })
}

fn sum(times: &[Time]) -> Time {
    Time::from_nanos(times.iter().map(|time| time.nanos()).sum())
}

fn rest(earlier: &[[Time; SEGMENTS]], passed: usize) -> Outlook {
    let rests = earlier.iter().map(|run| Some(sum(&run[passed..])));
    let segments = Vec::from_iter(
        (passed..SEGMENTS).map(|segment| Vec::from_iter(earlier.iter().map(|run| run[segment]))),
    );
    let segments = Vec::from_iter(segments.iter().map(Vec::as_slice));
    let forecast = Forecast::of(rests, None).unwrap();
    forecast.outlook_of_rest(Experience::Established, &segments)
}

#[test]
fn its_chances_come_true() {
    const RUNS: u32 = 2000;
    let mut rng = Rng::with_seed(1);
    let mut met = [0; CHANCES.len()];
    for _ in 0..RUNS {
        let earlier = Vec::from_iter((0..20).map(|_| run(&mut rng)));
        let (now, passed) = (run(&mut rng), rng.usize(1..SEGMENTS));
        let outlook = rest(&earlier, passed).after(sum(&now[..passed]));
        for (count, chance) in met.iter_mut().zip(CHANCES) {
            *count += u32::from(sum(&now) <= outlook.time_for(Chance::new(chance).unwrap()));
        }
    }
    for (count, chance) in met.into_iter().zip(CHANCES) {
        let share = f64::from(count) / f64::from(RUNS);
        assert!((share - chance).abs() < 0.07, "{share} for {chance}");
    }
}

#[test]
fn the_time_so_far_only_adds_itself() {
    let mut rng = Rng::with_seed(2);
    let rest = rest(&Vec::from_iter((0..9).map(|_| run(&mut rng))), 4);
    let elapsed = Time::from_millis(240_000);
    let whole = rest.after(elapsed);
    for chance in [0.0, 0.1, 0.5, 0.9, 1.0].map(|chance| Chance::new(chance).unwrap()) {
        let added = whole.time_for(chance).seconds() - rest.time_for(chance).seconds();
        assert!((added - elapsed.seconds()).abs() < 1e-6, "{added}");
    }
    // About a third of the run is left to fail in.
    let share = whole.fail_chance().get() / rest.fail_chance().get();
    assert!((0.3..0.37).contains(&share), "{share}");
}

#[test]
fn without_segments_it_is_the_forecast_of_the_rests() {
    let rests = [61_000, 59_500, 60_200].map(|millis| Some(Time::from_millis(millis)));
    let forecast = Forecast::of(rests, None).unwrap();
    let unknown: [&[Time]; 2] = [&[Time::from_millis(30_000)], &[]];
    for segments in [&[], &unknown[..]] {
        let rest = forecast.outlook_of_rest(Experience::Established, segments);
        assert_eq!(rest, forecast.outlook());
    }
}
