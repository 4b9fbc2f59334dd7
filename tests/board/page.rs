//! Keeps what the docs show of the chip true.

use std::sync::Mutex;
use std::{env, fs};

use crate::images;

/// Two tests may rewrite one page.
static TURN: Mutex<()> = Mutex::new(());

pub fn read(page: &str) -> String {
    let _turn = TURN.lock();
    fs::read_to_string(images::root().join(page)).unwrap()
}

/// Fails unless the two `agree`. With `ODDSMITH_REWRITE` set, it puts `today` on the page instead.
pub fn check(page: &str, shown: &str, today: &str, agree: impl Fn(&str, &str) -> bool) {
    if env::var_os("ODDSMITH_REWRITE").is_none() {
        assert!(
            agree(shown, today),
            "{page} is stale; run ODDSMITH_REWRITE=1 cargo budgets for:\n{today}"
        );
        return;
    }
    let (_turn, path) = (TURN.lock(), images::root().join(page));
    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replacen(shown, today, 1),
    )
    .unwrap();
}
