//! Every public item of the released firmware library, and its console's replies.

use oddsmith_firmware::{Inbox, Lost, System, serve};

/// Each exchange is a line of keys after `> `, with `|` for Enter, and then the replies.
const RECORDED: &str = include_str!("../console.txt");

struct Board;

impl System for Board {
    fn stop_requested(&self) -> bool {
        false
    }

    fn ticks(&self) -> Option<u32> {
        Some(7)
    }

    fn stack_free(&self) -> Option<usize> {
        Some(1234)
    }

    fn crash(&self) {}
}

/// The `key=value` words of each reply, or just `error:`, since wording may change.
fn replies(screen: &str) -> Vec<Vec<&str>> {
    let is_reply = |line: &&str| !["> ", "play> "].iter().any(|prompt| line.starts_with(prompt));
    let kept = |word: &&str| word.contains('=') || *word == "error:";
    let lines = screen.lines().filter(is_reply).map(|line| line.split(' ').filter(kept).collect::<Vec<_>>());
    lines.filter(|words| !words.is_empty()).collect()
}

#[test]
fn the_console_gives_every_recorded_reply() {
    for exchange in RECORDED.split("\n\n") {
        let keys = exchange.lines().next().unwrap().strip_prefix("> ").unwrap().replace('|', "\r") + "\r";
        let mut screen = Vec::new();
        serve(keys.as_bytes(), &mut screen, &Board);
        let screen = String::from_utf8(screen).unwrap();
        let (recorded, given) = (replies(exchange), replies(&screen));
        let holds = |(recorded, given): (&Vec<_>, &Vec<_>)| recorded.iter().all(|word| given.contains(word));
        assert!(
            !recorded.is_empty() && recorded.len() == given.len() && recorded.iter().zip(&given).all(holds),
            "recorded:\n{exchange}\ngiven:\n{screen}"
        );
    }
}

#[test]
fn the_inbox_queues_bytes_and_losses() {
    static INBOX: Inbox = Inbox::new();
    INBOX.push(3);
    INBOX.lose();
    assert!(INBOX.stop_requested());
    assert_eq!([INBOX.pop(), INBOX.pop(), Inbox::default().pop()], [Some(Ok(3)), Some(Err(Lost)), None]);
}
