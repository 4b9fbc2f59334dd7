//! The games on the host, played by a person who sees only the LEDs.

mod eye;

use std::collections::HashSet;
use std::iter;

use eye::{Eye, View};
use oddsmith_core::Watch;
use oddsmith_core::armageddon::{Advisor, Time};
use oddsmith_firmware::games::{Controls, Games, Glow, Panel, Picture};

const A: [bool; 2] = [true, false];
const B: [bool; 2] = [false, true];
const BOTH: [bool; 2] = [true, true];
const NEITHER: [bool; 2] = [false, false];

/// From the start of one press to the start of the next.
const PRESS_MILLIS: usize = 100;

struct Front {
    down: [bool; 2],
    view: View,
}

impl Panel for Front {
    fn show(&mut self, picture: Picture) {
        let sign = |glow| match glow {
            Glow::Off => b'.',
            Glow::Dim => b'+',
            Glow::Bright => b'#',
        };
        self.view = View(std::array::from_fn(|led| sign(picture.glow(led))));
    }

    fn buttons(&mut self) -> [bool; 2] {
        self.down
    }
}

struct Board {
    controls: &'static Controls,
    games: Games<'static>,
    front: Front,
    /// A console job has the processor.
    is_busy: bool,
}

impl Board {
    fn new() -> Self {
        let controls = Box::leak(Box::default());
        Self {
            controls,
            games: Games::new(controls),
            front: Front {
                down: NEITHER,
                view: View::DARK,
            },
            is_busy: false,
        }
    }

    /// In the menu's game of this number, from 0.
    fn playing(game: usize) -> Self {
        let mut board = Self::new();
        iter::repeat_n(A, game)
            .chain([B])
            .for_each(|buttons| board.press(buttons));
        board
    }

    fn hold(&mut self, down: [bool; 2], millis: usize) {
        self.front.down = down;
        for _ in 0..millis {
            if self.is_busy {
                assert!(self.controls.proceed(1));
            } else {
                self.games.poll();
            }
            self.controls.tick(&mut self.front);
        }
    }

    fn press(&mut self, buttons: [bool; 2]) {
        self.hold(buttons, PRESS_MILLIS / 2);
        self.hold(NEITHER, PRESS_MILLIS / 2);
    }

    fn time_a_run(&mut self, millis: usize) {
        self.press(A);
        self.hold(NEITHER, millis - PRESS_MILLIS);
        self.press(A);
    }
}

impl Eye for Board {
    fn glance(&mut self) -> View {
        self.hold(NEITHER, 25);
        self.front.view
    }
}

#[test]
fn the_menu_is_lit_at_start_and_names_each_game() {
    let mut board = Board::new();
    let mut icons = Vec::new();
    for name in ["GUESS 1-100", "ARMAGEDDON", "FROG", "GUESS 1-100"] {
        icons.push(board.glance());
        assert_eq!(board.read("PLAY"), format!("{name} A NEXT B PLAY"));
        board.press(A);
    }
    assert!(
        !icons.contains(&View::DARK)
            && icons[0] != icons[1]
            && icons[1] != icons[2]
            && icons[0] == icons[3]
    );
}

#[test]
fn every_secret_is_found_and_the_dearest_costs_400() {
    let tick_mark = View::drawn("..... ....# ...#. #.#.. .#...");
    let (mut dearest, mut refusals) = (0, 0);
    for secret in 1..=100 {
        let (mut board, mut paid, mut lowest) = (Board::playing(0), 0, 1);
        while board.glance() != tick_mark {
            let guess: u64 = board.read("?").trim_end_matches('?').parse().unwrap();
            if guess == lowest {
                board.press(A);
                assert_eq!(
                    board.read("YES"),
                    format!("NOT LOWER {guess}? {guess}? A LOWER B HIGHER A+B YES")
                );
                refusals += 1;
            }
            lowest = if secret > guess { guess + 1 } else { lowest };
            paid += if guess == secret { 0 } else { guess };
            board.press([A, BOTH, B][(secret.cmp(&guess) as isize + 1) as usize]);
        }
        let ending = format!("IT IS {secret} PAID {paid}");
        assert_eq!(board.read(&ending), ending);
        dearest = dearest.max(paid);
        board.press(B);
        assert_eq!(board.glance(), Board::new().glance());
    }
    assert_eq!(dearest, 400);
    assert!(refusals > 0, "no impossible hint was tried");
}

#[test]
fn bounces_and_glitches_are_no_presses() {
    let mut rng = fastrand::Rng::with_seed(1);
    let [guess, armageddon] = [0, 1].map(|presses| {
        let mut board = Board::new();
        (0..presses).for_each(|_| board.press(A));
        board.glance()
    });
    for _ in 0..50 {
        let mut board = Board::new();
        let mut chatter = |board: &mut Board| {
            (0..30).for_each(|_| board.hold([rng.bool(), false], rng.usize(1..3)))
        };
        board.hold(B, 15);
        board.hold(NEITHER, 30);
        assert_eq!(board.glance(), guess);
        chatter(&mut board);
        board.hold(A, 40);
        chatter(&mut board);
        assert_eq!(board.glance(), armageddon);
    }
}

#[test]
fn two_buttons_need_not_move_together() {
    let mut board = Board::playing(2);
    for down in [A, BOTH, B, NEITHER] {
        board.hold(down, 150);
    }
    assert_eq!(board.read("FROG"), "FROG");
}

#[test]
fn the_stopwatch_times_runs_and_advises_after_three() {
    let mut board = Board::playing(1);
    assert_eq!(board.read("STOP"), "A START A STOP");
    board.time_a_run(12_340);
    assert_eq!(board.read("MORE"), "0:12.34 RUN 2 MORE");
    board.time_a_run(300);
    board.press(B);
    assert_eq!(board.read("MORE"), "0:12.34 RUN 2 MORE");

    board.press(A);
    let hands: HashSet<_> = (0..40).map(|_| board.glance()).collect();
    assert_eq!(hands.len(), 8);
    board.press(B);
    assert_eq!(board.read("MORE"), "DNF RUN 2 MORE");
    board.press(B);

    board.time_a_run(11_900);
    board.time_a_run(12_050);
    assert_eq!(
        board.read("%"),
        format!("0:12.05 {}", advice(&[12_340, 11_900, 12_050].map(Some)))
    );
}

#[test]
fn the_stopwatch_remembers_the_last_32_runs() {
    let (mut board, mut rng) = (Board::playing(1), fastrand::Rng::with_seed(3));
    let mut runs: Vec<_> = (0..40)
        .map(|run| (run % 5 != 0).then(|| 10 * rng.u64(100..130)))
        .collect();
    runs.push(Some(1_000));
    for run in &runs {
        match run {
            Some(millis) => board.time_a_run(*millis as usize),
            None => [A, B].into_iter().for_each(|buttons| board.press(buttons)),
        }
    }
    assert_eq!(board.read("%"), format!("0:01.00 {}", advice(&runs[9..])));
}

/// The end of the stopwatch's caption, after runs of so many milliseconds.
fn advice(runs: &[Option<u64>]) -> String {
    let mut advisor = Advisor::<0>::new();
    runs.iter()
        .for_each(|run| advisor.observe(run.map(Time::from_millis)));
    let safest = advisor.safest(&()).unwrap();
    format!(
        "DECLARE {:.2} WIN {:.0}%",
        safest.time,
        100.0 * safest.guarantee
    )
}

#[test]
fn a_long_job_shows_an_hourglass_and_loses_no_press() {
    let mut board = Board::playing(1);
    let before = board.glance();
    board.is_busy = true;
    assert_eq!(
        board.glance(),
        before,
        "a short job leaves the display alone"
    );
    board.hold(NEITHER, 300);
    let hourglasses: HashSet<_> = (0..50).map(|_| board.glance()).collect();
    assert_eq!(hourglasses.len(), 4);
    board.time_a_run(2_500);
    board.is_busy = false;
    assert_eq!(board.read("MORE"), "0:02.50 RUN 2 MORE");
}

/// The chance of each of 25 squares at the last croak, by the plain recurrence.
fn chances(croaked_prime: &[bool]) -> [f64; 25] {
    let mut chances = [1.0; 25];
    for (heard, &prime) in croaked_prime.iter().enumerate() {
        let before = chances;
        let leaving = |from: usize| {
            before.get(from).map_or(0.0, |chance| {
                chance / if matches!(from, 0 | 24) { 1.0 } else { 2.0 }
            })
        };
        for (at, chance) in chances.iter_mut().enumerate() {
            let arriving = if heard == 0 {
                1.0
            } else {
                leaving(at.wrapping_sub(1)) + leaving(at + 1)
            };
            let is_true = [2, 3, 5, 7, 11, 13, 17, 19, 23].contains(&(at + 1)) == prime;
            *chance = arriving * if is_true { 2.0 } else { 1.0 };
        }
        let total: f64 = chances.iter().sum();
        chances = chances.map(|chance| chance / total);
    }
    chances
}

#[test]
fn the_frog_s_map_follows_the_recurrence() {
    let (mut board, mut rng) = (Board::playing(2), fastrand::Rng::with_seed(2));
    assert_eq!(board.read("NOT PRIME"), "CROAK A PRIME B NOT PRIME");
    board.press(A);
    assert_eq!(
        board.glance(),
        View::drawn("+##+# +#+++ #+#++ +#+#+ ++#++"),
        "the primes"
    );

    let mut croaks = vec![true];
    for _ in 0..140 {
        croaks.push(rng.bool());
        board.press(if croaks[croaks.len() - 1] { A } else { B });
        let chances = chances(&croaks[croaks.len().saturating_sub(128)..]);
        let most = chances.into_iter().fold(0.0, f64::max);
        let map = board.glance();
        for (led, chance) in map.0.into_iter().zip(chances) {
            let (from, to) = [(0.0, 0.35), (0.35, 0.7), (0.7, 1.0)]
                [b".+#".iter().position(|&sign| sign == led).unwrap()];
            assert!(
                (from - 1e-6..to + 1e-6).contains(&(chance / most)),
                "{map:?}\n{chances:?}"
            );
        }
        let blink = iter::repeat_with(|| board.glance())
            .find(|view| *view != map)
            .unwrap();
        let square = 1 + (0..25).find(|&led| blink.0[led] != map.0[led]).unwrap();
        assert!(chances[square - 1] > most - 1e-6);
        if croaks.len() % 20 == 0 {
            assert_eq!(
                board.read("%"),
                format!("SQUARE {square} {:.0}%", 100.0 * most)
            );
        }
    }
}
