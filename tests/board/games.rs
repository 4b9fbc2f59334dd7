//! The three games on the flashable image, by its buttons and LEDs.

use std::collections::HashSet;
use std::iter;

use oddsmith_core::armageddon::Time;

use crate::eye::{Eye, View};
use crate::host::host;
use crate::images::V1;
use crate::player::{A, B, BOTH, Player};

const QUESTION_MARK: &str = ".###. #...# ..##. ..... ..#..";

fn comes_up(player: &mut Player, picture: &str) -> bool {
    (0..1000).any(|_| player.glance() == View::drawn(picture))
}

fn find(player: &mut Player, secret: u64) {
    let (mut low, mut high, mut paid) = (1, 100, 0);
    while low < high {
        let guess: u64 = player.read("?").trim_end_matches('?').parse().unwrap();
        let (buttons, left) = match secret.cmp(&guess) {
            std::cmp::Ordering::Less => (A, (low, guess - 1)),
            std::cmp::Ordering::Equal => (BOTH, (guess, guess)),
            std::cmp::Ordering::Greater => (B, (guess + 1, high)),
        };
        paid += if guess == secret { 0 } else { guess };
        (low, high) = left;
        player.press(buttons);
    }
    assert!(paid <= 400);
    let ending = format!("IT IS {secret} PAID {paid}");
    assert_eq!(player.read(&ending), ending);
}

fn time_runs_and_get_advice(player: &mut Player) {
    let (mut times, mut caption) = (Vec::new(), String::new());
    for (millis, end) in [(2400, "RUN"), (2100, "RUN"), (2200, "%")] {
        let began = player.press(A);
        player.wait(millis);
        let millis = player.press(A) - began;
        caption = player.read(end);
        let shown = caption.split(' ').next().unwrap().to_owned();
        // Hundredths are cut off, and a press is seen up to a millisecond late.
        let shown_millis = shown.parse::<Time>().unwrap().nanos() / 1_000_000;
        assert!(
            (shown_millis - 1..=shown_millis + 10).contains(&millis),
            "{shown} for {millis} ms"
        );
        times.push(shown);
    }
    let [_, "DECLARE", declare, "WIN", percent] = caption.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{caption}")
    };
    let json = host(&format!(
        "armageddon advise --times {} --step 0.01 --declare {declare}",
        times.join(" ")
    ));
    let [declared, safest] =
        ["declared", "safest"].map(|key| json[key]["guarantee"].as_f64().unwrap());
    let shown = percent.trim_end_matches('%').parse::<f64>().unwrap() / 100.0;
    assert!(
        safest - declared <= 0.003 && (shown - declared).abs() <= 0.008,
        "{caption}: {declared} of {safest}"
    );
}

fn follow_the_frog(player: &mut Player) {
    player.press(A);
    assert!(
        comes_up(player, "+##+# +#+++ #+#++ +#+#+ ++#++"),
        "after one P, the primes are bright"
    );
    for buttons in [A, B, A, A] {
        player.press(buttons);
    }
    let chances: Vec<f64> =
        serde_json::from_value(host("frog PPNPP --squares 25 --locate")["location"].take())
            .unwrap();
    let (chance, square) = chances
        .into_iter()
        .zip(1..)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap();
    assert_eq!(
        player.read("%"),
        format!("SQUARE {square} {:.0}%", 100.0 * chance)
    );
}

#[test]
fn all_three_games_are_played_through_by_buttons_alone() {
    let mut player = Player::boot(&V1);
    assert!(comes_up(&mut player, QUESTION_MARK));
    player.press(B);
    find(&mut player, 42);

    for buttons in [A, A] {
        player.press(buttons);
    }
    assert_eq!(player.read("ARMAGEDDON"), "ARMAGEDDON");
    player.press(B);
    time_runs_and_get_advice(&mut player);

    for buttons in [BOTH, A, B] {
        player.press(buttons);
    }
    follow_the_frog(&mut player);
    for buttons in [BOTH, A] {
        player.press(buttons);
    }
    assert!(comes_up(&mut player, QUESTION_MARK));
}

#[test]
fn a_game_and_the_console_go_on_side_by_side() {
    let mut player = Player::boot(&V1);
    player.ask("listen");
    player.send("p");
    assert!(player.until("listen> ").contains("croaks=1 "));
    player.press(B);
    assert_eq!(player.read("?"), "85?");
    player.press(B);
    assert_eq!(player.read("?"), "93?");
    player.send("n");
    assert!(player.until("listen> ").contains("croaks=2 "));
}

#[test]
fn the_display_and_not_the_uart_shows_that_a_job_is_alive() {
    let mut player = Player::boot(&V1);
    let line = "advise 50 52 54 56 58 60 62 64 66 68 70 72 vs 51 53 55 57 59 61 63 65 67 69 71 73";
    player.send(&format!("{line}\r"));
    // The menu has no dim LED, so these are the views while the job lasts.
    let is_dim = |view: &View| view.0.contains(&b'+');
    let glances = iter::repeat_with(|| player.glance()).take(1000);
    let views: HashSet<_> = glances
        .skip_while(|view| !is_dim(view))
        .take_while(is_dim)
        .collect();
    let is_hourglass = |view: &View| view.0[10..15] == *b"..#..";
    assert!(
        views.len() > 2 && views.iter().all(is_hourglass),
        "an hourglass that moves: {views:?}"
    );
    let screen = player.until("\r\n> ");
    assert!(
        screen.starts_with(&format!("{line}\r\ndeclare=")),
        "{screen}"
    );
    assert!(comes_up(&mut player, QUESTION_MARK));
}
