//! The chip against the command-line program, on seeded random commands.

use fastrand::Rng;
use serde_json::Value;

use crate::host::host;
use crate::images::V1;
use crate::qemu::{Qemu, fields, number};

/// The same question for both, and the reply's keys with their places in the JSON.
struct Question {
    line: String,
    arguments: String,
    keys: &'static [(&'static str, &'static str)],
}

fn croaks(rng: &mut Rng, count: usize) -> String {
    (0..count)
        .map(|_| if rng.u8(..3) == 0 { 'P' } else { 'n' })
        .collect()
}

fn question(rng: &mut Rng, kind: usize) -> Question {
    match kind % 6 {
        0 | 1 => {
            let most = rng.choice([100, 100, 5000, 1_000_000, 1 << 33]).unwrap();
            let high = rng.u64(2..=most);
            let low = if rng.bool() { 1 } else { rng.u64(1..high) };
            let keys = &[
                ("cost", "/cost"),
                ("first_guess", "/first_guess"),
                ("bisection_cost", "/bisection_cost"),
            ];
            Question {
                line: format!("guess {low} {high}"),
                arguments: format!("guess {high} --from {low}"),
                keys,
            }
        }
        2 => {
            let chances = format!("{:.3} {:.2}", rng.f64(), rng.f64());
            let keys = &[("win_chance", "/win_chance"), ("guarantee", "/guarantee")];
            Question {
                line: format!("armageddon {chances}"),
                arguments: format!("armageddon odds {chances}"),
                keys,
            }
        }
        3 => {
            let [mine, rival] = [(); 2].map(|()| {
                let count = rng.usize(1..=16);
                let run = |at| {
                    if at > 0 && rng.u8(..8) == 0 {
                        "DNF".into()
                    } else {
                        format!("1:{:02}.{}", rng.u8(..9), rng.u8(..4))
                    }
                };
                (0..count).map(run).collect::<Vec<_>>().join(" ")
            });
            Question {
                line: format!("advise {mine} vs {rival}"),
                arguments: format!(
                    "armageddon advise --model empirical --step 0.01 --times {mine} --rival-times {rival} --declare DECLARE"
                ),
                // Of equally safe times the two may name different ones, so the program rates the chip's.
                keys: &[
                    ("guarantee", "/declared/guarantee"),
                    ("guarantee", "/safest/guarantee"),
                    ("race_chance", "/race_chance"),
                    ("win_chance", "/win_chance"),
                ],
            }
        }
        4 => {
            let line = format!("frog {}", croaks(rng, 1 + kind / 6 % 46));
            Question {
                arguments: line.clone(),
                line,
                keys: &[("fraction", "/fraction")],
            }
        }
        _ => {
            let line = format!("frog {}", croaks(rng, 47 + kind / 2));
            let keys = &[
                ("log10_lower", "/log10_lower"),
                ("log10_upper", "/log10_upper"),
            ];
            Question {
                arguments: format!("{line} --method fixed"),
                line,
                keys,
            }
        }
    }
}

/// Whole numbers and fractions must be equal, and the rest equal to the decimals printed.
fn agree(question: &Question, reply: &str) -> bool {
    let fields = fields(reply);
    let json = host(
        &question
            .arguments
            .replace("DECLARE", fields.get("declare").unwrap_or(&"1")),
    );
    question.keys.iter().all(|(key, pointer)| {
        match (fields.get(key), json.pointer(pointer).unwrap()) {
            (None, _) => false,
            (Some(chip), Value::String(host)) => chip == host,
            (Some(chip), host) => match chip.split_once('.') {
                None => chip.parse::<u64>().is_ok_and(|chip| *host == chip),
                Some((_, decimals)) => {
                    (chip.parse::<f64>().unwrap() - host.as_f64().unwrap()).abs()
                        <= 1.001 * 0.1_f64.powi(decimals.len() as i32)
                }
            },
        }
    })
}

pub fn assert_agrees(board: &mut Qemu, commands: usize) {
    let mut rng = Rng::with_seed(1);
    for kind in 0..commands {
        let question = question(&mut rng, kind);
        let reply = board.ask(&question.line);
        assert!(agree(&question, &reply), "{}: {reply}", question.line);
    }
}

#[test]
fn host_and_chip_agree_on_360_random_commands() {
    assert_agrees(&mut Qemu::console(&V1, &[]), 360);
}

#[test]
fn the_answer_to_another_question_does_not_pass() {
    let (mut board, mut rng) = (Qemu::console(&V1, &[]), Rng::with_seed(2));
    for kind in 60..66 {
        let (asked, other) = (question(&mut rng, kind), question(&mut rng, kind));
        assert!(!agree(&other, &board.ask(&asked.line)), "{}", other.line);
    }
}

#[test]
fn listening_names_the_host_s_likeliest_square_and_its_chance() {
    let (mut board, heard) = (Qemu::console(&V1, &[]), croaks(&mut Rng::with_seed(3), 60));
    board.ask("listen");
    for count in 1..=heard.len() {
        board.send(&heard[count - 1..count]);
        let reply = board.until("listen> ");
        let square: usize = fields(&reply)["square"].parse().unwrap();
        let location = host(&format!("frog {} --locate", &heard[..count]))["location"].take();
        let chances: Vec<f64> = serde_json::from_value(location).unwrap();
        assert!(
            chances
                .iter()
                .all(|chance| *chance <= chances[square - 1] * (1.0 + 1e-6)),
            "after {count}"
        );
        assert!(
            (number(&reply, "chance") - chances[square - 1]).abs() < 1e-6,
            "{reply}"
        );
    }
}
