//! The released console's reply to each line that its docs show.

use oddsmith_firmware::{System, serve};

/// Each exchange is a line of keys after `> `, with `|` for Enter, and then the replies. A `*`
/// stands for the rest of a value that may change: a forecast, a tie, or a bound's last digits.
const RECORDED: &str = include_str!("../console.txt");

struct Board;

impl System for Board {
    fn ticks(&self) -> Option<u32> {
        Some(7)
    }

    fn stack_free(&self) -> Option<usize> {
        Some(1234)
    }

    fn random(&self) -> Option<u32> {
        Some(1 << 31)
    }
}

/// The `key=value` words of each reply, since wording may change.
fn replies(screen: &str) -> Vec<Vec<&str>> {
    let is_reply = |line: &&str| !["> ", "play> "].iter().any(|prompt| line.starts_with(prompt));
    let kept = |word: &&str| word.contains('=');
    let lines = screen.lines().filter(is_reply).map(|line| line.split(' ').filter(kept).collect::<Vec<_>>());
    lines.filter(|words| !words.is_empty()).collect()
}

fn matches(recorded: &str, given: &str) -> bool {
    match recorded.strip_suffix('*') {
        Some(start) => given.len() > start.len() && given.starts_with(start),
        None => given == recorded,
    }
}

#[test]
fn the_console_gives_every_recorded_reply() {
    for exchange in RECORDED.split("\n\n") {
        let keys = exchange.lines().next().unwrap().strip_prefix("> ").unwrap().replace('|', "\r") + "\r";
        let mut screen = Vec::new();
        serve(keys.as_bytes(), &mut screen, &Board);
        let screen = String::from_utf8(screen).unwrap();
        let (recorded, given) = (replies(exchange), replies(&screen));
        let holds = |(recorded, given): (&Vec<&str>, &Vec<&str>)| {
            recorded.iter().all(|recorded| given.iter().any(|given| matches(recorded, given)))
        };
        assert!(
            !recorded.is_empty() && recorded.len() == given.len() && recorded.iter().zip(&given).all(holds),
            "recorded:\n{exchange}\ngiven:\n{screen}"
        );
    }
}
