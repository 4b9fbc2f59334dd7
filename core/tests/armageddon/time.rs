//! Times, as they are written and read.

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::armageddon::*;

#[test]
fn times_display_as_a_runner_writes_them() {
    for text in [
        "0:00",
        "0:00.000000001",
        "0:14.2",
        "1:23.45",
        "52:07",
        "1:00:00",
        "1:02:03",
        "24000:00:00",
    ] {
        assert_eq!(text.parse::<Time>().unwrap().to_string(), text);
    }
    assert_eq!(
        Time::from_millis(u64::MAX).to_string(),
        "5124095:34:33.709551615"
    );
    let time = Time::from_millis(3_599_995);
    assert_eq!(
        format!("{time:.0} {time:.2} {time:.3}"),
        "1:00:00 1:00:00.00 59:59.995"
    );
    assert_eq!(format!("{time:.11}"), "59:59.99500000000");
    assert_eq!(
        format!("{:.2}", Time::from_nanos(119_996_000_000)),
        "2:00.00"
    );
    assert_eq!(
        format!("{:.0}", Time::from_nanos(3_599_500_000_000)),
        "1:00:00"
    );
    assert_eq!(
        format!("{time:11}|{time:<9.0}|{time:*^12}"),
        "  59:59.995|1:00:00  |*59:59.995**"
    );

    let mut rng = Rng::with_seed(9);
    for _ in 0..2000 {
        let (nanos, decimals) = (
            rng.u64(..Time::MAX.nanos()) >> rng.u32(..50),
            rng.usize(..=9),
        );
        let (time, unit) = (Time::from_nanos(nanos), 10_u64.pow(9 - decimals as u32));
        assert_eq!(time.to_string().parse(), Ok(time));
        let rounded = Time::from_nanos((nanos + unit / 2) / unit * unit);
        assert_eq!(format!("{time:.decimals$}").parse(), Ok(rounded));
    }
}

#[test]
fn times_parse_exactly_or_not_at_all() {
    for (text, nanos) in [
        ("2:14.20", 134_200_000_000),
        ("75:00", 4_500_000_000_000),
        ("0.1234567899", 123_456_789),
    ] {
        assert_eq!(text.parse(), Ok(Time::from_nanos(nanos)));
    }
    for text in [
        "",
        "1:75",
        "1:2:3:4",
        "-5",
        "1:60:00",
        "1.24:00:00",
        "1.5:00",
        "1.",
        ":30",
        "1e3",
        "1.2.3",
    ] {
        assert_eq!(text.parse::<Time>(), Err(Error::BadTime), "{text}");
    }
    assert_eq!(
        "99999999999999999999999:00".parse::<Time>(),
        Err(Error::TooLarge)
    );
}
