//! The console on the host, where input can be timed to the byte.

use std::cell::Cell;

use embedded_io::{ErrorType, Read};
use oddsmith_firmware::{Inbox, Lost, System, serve};

const TEN: &str = "cost=16 first_guess=7 bisection_cost=22 method=table";

struct Plain;
impl System for Plain {}

/// The lines that are not the banner, a prompt or an echo.
fn replies(input: impl Read, system: &dyn System) -> Vec<String> {
    let mut screen = Vec::new();
    serve(input, &mut screen, system);
    let screen = String::from_utf8(screen).unwrap();
    assert!(screen.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\r' | b'\n' | 8)), "{screen:?}");
    let is_reply = |line: &&str| !["> ", "play> ", "listen> "].iter().any(|prompt| line.starts_with(prompt));
    screen.lines().skip(1).filter(is_reply).map(str::to_owned).collect()
}

fn typed(input: impl AsRef<[u8]>) -> Vec<String> {
    replies(input.as_ref(), &Plain)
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
                 advise|advise 1 2|advise 1 vs|advise 1:75 vs 2|advise dnf vs 2|advise 0 vs 1|advise 1 vs 2 vs 3|what";
    let long = [format!("frog {}", "p".repeat(600)), format!("advise {}vs 1", "2 ".repeat(17))];
    for line in lines.split('|').chain(long.iter().map(String::as_str)) {
        let replies = typed(format!("{line}\rguess 10\r"));
        assert!(
            matches!(&replies[..], [error, next] if error.starts_with("error: ") && next == TEN),
            "{line}: {replies:?}"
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
        let piece = |_| if rng.u8(..4) == 0 { vec![rng.u8(..)] } else { rng.choice(words).unwrap().into() };
        let noise: Vec<u8> = (0..60).flat_map(piece).collect();
        assert_eq!(typed([&noise[..], b"\x03guess 10\r"].concat()).last().unwrap(), TEN);
    }
}

#[test]
fn play_finds_the_secret_and_refuses_impossible_hints() {
    let replies = typed("play 2\rlower\rmaybe\rH\rplay 10\rhigher\ryes\r");
    assert_eq!(replies.iter().filter(|reply| reply.starts_with("error: ")).count(), 2);
    let endings: Vec<_> = replies.iter().filter(|reply| reply.starts_with("secret=")).collect();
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
        let burst = if self.rng.u16(..500) == 0 { self.rng.usize(..1500) } else { 1 };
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
        let flood =
            Flood { inbox: &Inbox::new(), paste: paste.as_bytes(), rng: fastrand::Rng::with_seed(seed) };
        let (errors, answers): (Vec<_>, Vec<_>) =
            replies(flood, &Plain).into_iter().partition(|reply| reply.starts_with("error: "));
        assert!(answers.iter().all(|answer| answer.starts_with("cost=11 ")), "{answers:?}");
        assert!(errors.iter().all(|error| error.contains("lost")), "{errors:?}");
        assert_eq!(answers.len() == 600, errors.is_empty());
        (answered, losses) = (answered + answers.len(), losses + errors.len());
    }
    assert!(answered > 0 && losses > 0);
}

#[test]
fn a_gap_that_ends_a_line_spares_the_next() {
    let inbox = Inbox::new();
    [&[b' '; 1030][..], b"\x03"].concat().into_iter().for_each(|byte| inbox.push(byte));
    assert!(inbox.stop_requested());
    assert_eq!(std::iter::from_fn(|| inbox.pop()).skip(1024).collect::<Vec<_>>(), [Err(Lost), Ok(b'\r')]);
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
    for job in ["guess 1000000", "advise 55 58 60 66 vs 57 60 61 62 70", &format!("frog {}", "p".repeat(99))]
    {
        assert_eq!(
            replies(format!("{job}\rguess 10\r").as_bytes(), &Impatient(Cell::new(0))),
            ["error: stopped", TEN]
        );
    }
}
