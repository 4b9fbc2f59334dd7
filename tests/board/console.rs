//! Typing at the console. Every board must pass [`check`].

use std::collections::HashSet;

use crate::agreement;
use crate::host::host;
use crate::images::{self, FILES, V1};
use crate::page;
use crate::qemu::{self, Qemu, fields, number};

/// Takes a board that has just started, and leaves it at a prompt.
pub fn check(board: &mut Qemu) {
    let greeting = board.until("> ");
    assert!(greeting.starts_with("oddsmith "), "{greeting}");
    assert_headline_answers(board);
    agreement::assert_agrees(board, 24);
    numbers_are_read_as_the_command_reads_them(board);
    play_finds_every_secret_within_its_cost(board);
    each_draw_is_a_new_one(board);
    a_paste_during_a_long_job_is_answered(board);
    ctrl_c_stops_a_job_and_a_flood_is_reported(board);
    stats_tell_of_time_and_stack(board);
    a_fault_restarts_the_board_and_is_reported(board);
}

#[test]
fn the_v1_passes_the_console_s_checks() {
    check(&mut Qemu::start(
        qemu::command("microbit")
            .args(["-serial", "stdio", "-kernel"])
            .arg(&*V1),
    ));
}

pub fn assert_headline_answers(board: &mut Qemu) {
    for (line, expected) in [
        ("guess 8", "cost=12 "),
        ("guess 10", "cost=16 first_guess=7 "),
        ("guess 1000000", "cost=15787026 "),
        ("armageddon", "declare=0.414214 "),
        ("armageddon 0.5 0.4", "win_chance=0.425000 "),
        ("frog", "fraction=199740353/29386561536000"),
        ("frog x", "error: "),
        ("help", "guess "),
    ] {
        let reply = board.ask(line);
        assert!(reply.starts_with(expected), "{line}: {reply}");
    }
}

#[test]
fn cargo_microbit_and_the_hex_file_both_boot() {
    // Built first, so that the wait for the prompt does not include the build.
    assert!(V1.exists());
    let mut board = Qemu::start(&mut images::cargo("microbit"));
    board.until("> ");
    assert_headline_answers(&mut board);

    let loader = format!("loader,file={}", FILES.v1.display());
    let mut board =
        Qemu::start(qemu::command("microbit").args(["-serial", "stdio", "-device", &loader]));
    board.until("> ");
    assert_headline_answers(&mut board);
}

/// Keeps the keys of what is drawn at random, and drops their values.
fn without_draws(reply: &str) -> String {
    let words = reply.split(' ').map(|word| match word.split_once('=') {
        Some((key @ ("draw" | "draw_time"), _)) => key,
        _ => word,
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_docs_show_today_s_replies() {
    let mut board = Qemu::console(&V1, &[]);
    for name in ["README.md", "docs/firmware.md"] {
        let text = page::read(name);
        let lines: Vec<_> = text.lines().collect();
        let examples: Vec<_> = lines
            .windows(2)
            .filter_map(|pair| Some((pair[0].strip_prefix("> ")?, pair[1])))
            .collect();
        assert!(!examples.is_empty(), "{name} shows no console lines");
        for (line, shown) in examples {
            let mut reply = board.ask(line);
            // A long list may be cut short after a comma.
            if shown.ends_with(",…") {
                reply = reply
                    .split_inclusive(',')
                    .take(shown.matches(',').count())
                    .chain(["…"])
                    .collect();
            }
            page::check(name, shown, &reply, |shown, reply| {
                without_draws(shown) == without_draws(reply)
            });
        }
    }
}

fn numbers_are_read_as_the_command_reads_them(board: &mut Qemu) {
    for (spelled, plain) in [
        ("2.5e6", 2_500_000_u64),
        ("2,500,000", 2_500_000),
        ("2.5×10⁶", 2_500_000),
        ("1e+17", 10_u64.pow(17)),
        ("10¹⁷", 10_u64.pow(17)),
    ] {
        let cost = &host(&format!("guess {plain}"))["cost"];
        assert_eq!(
            &host(&format!("guess {spelled}"))["cost"],
            cost,
            "{spelled}"
        );
        assert_eq!(
            fields(&board.ask(&format!("guess {spelled}")))["cost"],
            cost.to_string().trim_matches('"')
        );
    }
}

fn a_paste_during_a_long_job_is_answered(board: &mut Qemu) {
    board.send(&format!(
        "guess 1000000000000\r{}help\r",
        "guess 10\r\n".repeat(40)
    ));
    let screen = board.until("Ctrl-C stops");
    assert_eq!(
        (
            screen.matches("cost=16 ").count(),
            screen.matches("error").count()
        ),
        (40, 0)
    );
    board.until("> ");
}

fn ctrl_c_stops_a_job_and_a_flood_is_reported(board: &mut Qemu) {
    // Each job takes far longer than its line takes to arrive, so the inbox overflows, and still
    // holds dozens of jobs when Ctrl-C comes.
    board.send(&format!("{}\x03", "advise trend 5 6 vs 7\r".repeat(100)));
    let screen = board.until("input was lost");
    assert!(screen.contains("error: stopped"), "{screen}");
    board.until("> ");
    board.until("> ");

    // These fit in the inbox, so nothing is lost.
    board.send(&format!("{}\x03", "guess 10^17\r".repeat(80)));
    assert!(board.until("^C\r\n> ").contains("error: stopped"));
    assert!(board.ask("guess 10").starts_with("cost=16 "));
}

fn play_finds_every_secret_within_its_cost(board: &mut Qemu) {
    for secret in 1..=10 {
        let (mut reply, mut paid) = (board.ask("play 10"), 0);
        while let Some(guess) = fields(&reply)
            .get("guess")
            .map(|guess| guess.parse::<u64>().unwrap())
        {
            paid += if guess == secret { 0 } else { guess };
            reply =
                board.ask(["lower", "yes", "higher"][(secret.cmp(&guess) as isize + 1) as usize]);
        }
        assert!(
            reply == format!("secret={secret} paid={paid}") && paid <= 16,
            "{reply}"
        );
    }
}

fn a_fault_restarts_the_board_and_is_reported(board: &mut Qemu) {
    let reply = board.ask("crash");
    assert!(
        reply.contains("error: restarted after a fault\noddsmith "),
        "{reply}"
    );
    assert!(board.ask("guess 10").starts_with("cost=16 "));
}

fn each_draw_is_a_new_one(board: &mut Qemu) {
    let mut draws = HashSet::new();
    for _ in 0..3 {
        let reply = board.ask("advise trend 52:10 53:40");
        draws.insert(fields(&reply)["draw"].to_owned());
    }
    assert!(draws.len() > 1, "{draws:?}");
}

fn stats_tell_of_time_and_stack(board: &mut Qemu) {
    board.ask("guess 10^17");
    let stats = board.ask("stats");
    assert!(number(&stats, "ticks") > 0.0, "{stats}");
    assert!(number(&stats, "stack_free") >= 1024.0, "{stats}");
}
