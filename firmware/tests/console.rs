//! The console on the host, where input can be timed to the byte.

use std::cell::Cell;

use embedded_io::{ErrorType, Read};
use oddsmith_core::armageddon::Time;
use oddsmith_core::frog::{Croak, Frog};
use oddsmith_firmware::{Inbox, Lost, System, serve};

const TEN: &str = "cost=16 first_guess=7 bisection_cost=22 method=table";

struct Plain;
impl System for Plain {}

/// The lines that are not the banner, a prompt or an echo.
fn replies(input: impl Read, system: &dyn System) -> Vec<String> {
    let mut screen = Vec::new();
    serve(input, &mut screen, system);
    let screen = String::from_utf8(screen).unwrap();
    let is_harmless =
        |letter| matches!(letter, ' '..='~') || "\r\n\x08⁰¹²³⁴⁵⁶⁷⁸⁹×".contains(letter);
    assert!(screen.chars().all(is_harmless), "{screen:?}");
    let is_reply = |line: &&str| {
        !["> ", "play> ", "listen> "]
            .iter()
            .any(|prompt| line.starts_with(prompt))
    };
    screen
        .lines()
        .skip(1)
        .filter(is_reply)
        .map(str::to_owned)
        .collect()
}

fn typed(input: impl AsRef<[u8]>) -> Vec<String> {
    replies(input.as_ref(), &Plain)
}

fn field<'a>(reply: &'a str, key: &str) -> &'a str {
    reply
        .split(' ')
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
        .expect(key)
}

#[test]
fn any_terminal_s_typing_runs_the_command_once() {
    let too_long_then_fixed = format!("guess 10{}{}\r", " ".repeat(600), "\x08".repeat(600));
    for input in [
        &b"guess 10\r"[..],
        b"guess 10\n",
        b"\r\nguess 10\r\n\n",
        b"  GuEsS\t 10  \r",
        b"\x08guess 199\x08\x7f0\r",
        b"junk\x15guess 10\r",
        b"junk\x03guess 10\r",
        b"\x1b[Aguess\x1bOD 1\x1b[1;5C0\x1b[3~\x1b[[A\r",
        b"\x1b[200~guess 10\x1b[201~\x1b\r",
        b"\0\xff\xfeguess 10\r",
        too_long_then_fixed.as_bytes(),
    ] {
        assert_eq!(typed(input), [TEN], "{:?}", String::from_utf8_lossy(input));
    }
}

#[test]
fn a_bad_line_gets_one_error_and_the_next_works() {
    let lines = "guess|guess 0|guess -5|guess ten|guess 9 3|guess 1 2 3|guess 100000000000000001|guess 1é0|play 0|\
                 armageddon 1.5|armageddon nan|armageddon .|armageddon -0.1|armageddon 0.1 0.2 0.3|frog ppx|listen p|\
                 advise|advise 1 2|advise 1 vs|advise 1:75 vs 2|advise dnf vs 2|advise 0 vs 1|advise 1 vs 2 vs 3|what|\
                 advise trend|advise trend vs 1|advise trend 1 vs|advise trend dnf|advise trend 1 vs dnf|advise trend 0|\
                 advise trend 1 vs 2 vs 3|advise trend 1,5|guess 10^18|guess 1e18|guess 1e99|guess 2^64|guess 1.25e1|\
                 guess e3|guess 1e|guess 10^|guess 1e-3|guess 1.xe3|guess 1,100";
    let long = [
        format!("frog {}", "p".repeat(600)),
        format!("advise {}vs 1", "2 ".repeat(17)),
    ];
    for line in lines.split('|').chain(long.iter().map(String::as_str)) {
        let replies = typed(format!("{line}\rguess 10\r"));
        assert!(
            matches!(&replies[..], [error, next] if error.starts_with("error: ") && next == TEN),
            "{line}: {replies:?}"
        );
    }
}

#[test]
fn numbers_may_be_spelled_as_the_hints_do() {
    for (spelled, plain) in [
        ("10^17", "100000000000000000"),
        ("1E6", "1000000"),
        ("2.50e1", "25"),
        ("2^4 1e2", "16 100"),
        ("7e0", "7"),
        ("1e+17", "100000000000000000"),
        ("10¹⁷", "100000000000000000"),
        ("2.5×10⁶", "2500000"),
        ("10²⁹\x08", "100"),
        ("1,000 2,500,000", "1000 2500000"),
    ] {
        let reply = typed(format!("guess {spelled}\r"));
        assert!(
            reply[0].starts_with("cost=") && reply == typed(format!("guess {plain}\r")),
            "{spelled}"
        );
    }
}

#[test]
fn a_wide_letter_that_breaks_off_is_noise() {
    for line in [
        &b"guess 1\xc20\r"[..],
        b"guess 10\xe2\x81\r",
        b"guess 10\xe2\xc2\xb2\r",
        b"guess 10\xb2\r",
    ] {
        assert!(
            matches!(&typed(line)[..], [error] if error.starts_with("error: ")),
            "{line:?}"
        );
    }
}

#[test]
fn advice_names_what_it_cannot_read() {
    assert!(typed("advise steady 55 58 vs 57\r")[0].contains("no steady model; use advise trend"));
    for line in ["advise fast 55 vs 57\r", "advise trend 55 5x\r"] {
        assert!(
            typed(line)[0].starts_with("error: a run is a time"),
            "{line}"
        );
    }
    assert_eq!(
        typed("advise empirical 55 58 vs 57\r"),
        typed("advise 55 58 vs 57\r")
    );
}

#[test]
fn fractions_of_every_length_keep_their_digits() {
    for count in 1..=46 {
        let exact = Frog::<500>::new().exact(&[Croak::N; 46][..count]).unwrap();
        let expected = format!("fraction={}/{}", exact.numerator, exact.denominator);
        assert_eq!(typed(format!("frog {}\r", "n".repeat(count))), [expected]);
    }
}

#[test]
fn play_opens_with_the_first_guess_of_guess() {
    for high in 2..=120 {
        let replies = typed(format!("guess {high}\rplay {high}\r"));
        assert_eq!(
            field(&replies[0], "first_guess"),
            field(&replies[1], "guess"),
            "{high}"
        );
    }
}

#[test]
fn the_draw_follows_the_board_s_random_number_through_the_bands() {
    struct Dice(u32);
    impl System for Dice {
        fn random(&self) -> Option<u32> {
            Some(self.0)
        }
    }
    let line = b"advise trend 1:05 1:02.5 dnf 1:03 1:01 vs 64 60 62\r";
    assert!(
        !typed(line)[0].contains("draw"),
        "a board with no generator must not pretend to draw"
    );

    let [lowest, middle, highest] =
        [0, u32::MAX / 2, u32::MAX].map(|bits| replies(&line[..], &Dice(bits)).remove(0));
    let seconds = |text: &str| text.parse::<f64>().unwrap();
    let bands: Vec<Vec<f64>> = field(&middle, "bands")
        .split(',')
        .map(|band| band.split(['-', ':']).map(seconds).collect())
        .collect();
    let [lowest, median, highest] =
        [&lowest, &middle, &highest].map(|reply| seconds(field(reply, "draw")));
    assert_eq!((lowest, highest), (bands[0][0], bands[bands.len() - 1][1]));
    let before: f64 = bands
        .iter()
        .filter(|band| band[1] < median)
        .map(|band| band[2])
        .sum();
    let after: f64 = bands
        .iter()
        .filter(|band| band[0] > median)
        .map(|band| band[2])
        .sum();
    assert!(
        lowest < highest && before <= 0.5 && after <= 0.5,
        "{middle}"
    );
    for (in_seconds, written) in [("declare", "time"), ("draw", "draw_time")] {
        assert_eq!(
            field(&middle, in_seconds).parse::<Time>(),
            field(&middle, written).parse()
        );
    }
}

#[test]
fn noise_never_stops_the_console() {
    let mut rng = fastrand::Rng::with_seed(1);
    let words = [
        "guess ",
        "play ",
        "frog ",
        "listen",
        "advise ",
        "trend ",
        "armageddon ",
        " vs ",
        "\r",
        "1",
        "0.",
        "p",
        ":",
        "h",
    ];
    for _ in 0..300 {
        let piece = |_| {
            if rng.u8(..4) == 0 {
                vec![rng.u8(..)]
            } else {
                rng.choice(words).unwrap().into()
            }
        };
        let noise: Vec<u8> = (0..60).flat_map(piece).collect();
        assert_eq!(
            typed([&noise[..], b"\x03guess 10\r"].concat())
                .last()
                .unwrap(),
            TEN
        );
    }
}

#[test]
fn play_finds_the_secret_and_refuses_impossible_hints() {
    let replies = typed("play 2\rlower\rmaybe\rH\rplay 10\rhigher\ryes\r");
    assert_eq!(
        replies
            .iter()
            .filter(|reply| reply.starts_with("error: "))
            .count(),
        2
    );
    let endings: Vec<_> = replies
        .iter()
        .filter(|reply| reply.starts_with("secret="))
        .collect();
    assert_eq!(endings, ["secret=2 paid=1", "secret=9 paid=7"]);
}

/// Delivers a paste through an [`Inbox`], faster than the console reads it.
struct Flood<'a> {
    inbox: &'a Inbox,
    paste: &'a [u8],
    rng: fastrand::Rng,
}

impl ErrorType for Flood<'_> {
    type Error = Lost;
}

impl Read for Flood<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Lost> {
        let burst = if self.rng.u16(..500) == 0 {
            self.rng.usize(..1500)
        } else {
            1
        };
        self.paste
            .split_off(..burst.min(self.paste.len()))
            .unwrap()
            .iter()
            .for_each(|&byte| self.inbox.push(byte));
        match self.inbox.pop() {
            Some(byte) => buffer[0] = byte?,
            None if self.paste.is_empty() => return Ok(0),
            None => return self.read(buffer),
        }
        Ok(1)
    }
}

#[test]
fn a_flood_is_answered_or_reported_but_never_garbled() {
    // Any two pieces of these lines would join into a command with another answer.
    let paste = "guess 11 12\r\n".repeat(600);
    let (mut answered, mut losses) = (0, 0);
    for seed in 0..30 {
        let flood = Flood {
            inbox: &Inbox::new(),
            paste: paste.as_bytes(),
            rng: fastrand::Rng::with_seed(seed),
        };
        let (errors, answers): (Vec<_>, Vec<_>) = replies(flood, &Plain)
            .into_iter()
            .partition(|reply| reply.starts_with("error: "));
        assert!(
            answers.iter().all(|answer| answer.starts_with("cost=11 ")),
            "{answers:?}"
        );
        assert!(
            errors.iter().all(|error| error.contains("lost")),
            "{errors:?}"
        );
        assert_eq!(answers.len() == 600, errors.is_empty());
        (answered, losses) = (answered + answers.len(), losses + errors.len());
    }
    assert!(answered > 0 && losses > 0);
}

#[test]
fn a_gap_that_ends_a_line_spares_the_next() {
    let inbox = Inbox::new();
    [&[b' '; 1030][..], b"\x03"]
        .concat()
        .into_iter()
        .for_each(|byte| inbox.push(byte));
    assert!(inbox.stop_requested());
    assert_eq!(
        std::iter::from_fn(|| inbox.pop())
            .skip(1024)
            .collect::<Vec<_>>(),
        [Err(Lost), Ok(b'\r')]
    );
    assert!(!inbox.stop_requested());
}

#[test]
fn ctrl_c_stops_each_long_job() {
    struct Impatient(Cell<u32>);
    impl System for Impatient {
        fn stop_requested(&self) -> bool {
            self.0.replace(self.0.get() + 1) > 2
        }
    }
    for job in [
        "guess 1e12",
        "advise trend 55 58 60 vs 57 61",
        "advise 55 58 60 66 vs 57 60 61 62 70",
        &format!("frog {}", "p".repeat(99)),
    ] {
        assert_eq!(
            replies(
                format!("{job}\rguess 10\r").as_bytes(),
                &Impatient(Cell::new(0))
            ),
            ["error: stopped", TEN]
        );
    }
}
