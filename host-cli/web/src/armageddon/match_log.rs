//! What has been confirmed in a match. It is kept in a hidden field, and replayed at each request.

use std::fmt;

use oddsmith_core::armageddon::{Runner, Time, Turn, referee_so_far};
use oddsmith_library::armageddon::turn;
use oddsmith_library::parse::time::time;

/// One press of a button, which Undo takes back.
#[derive(Clone, Copy)]
pub enum Step {
    Declared([Time; 2]),
    /// The run of the first runner, at 0, or of the second.
    Ran(usize, Turn),
    NextGame,
}

/// One game, as far as it has gone.
#[derive(Clone, Copy)]
pub struct Game {
    pub declared: Option<[Time; 2]>,
    pub turns: [Turn; 2],
}

impl Game {
    const NEW: Self = Self {
        declared: None,
        turns: [Turn::Pending; 2],
    };

    pub fn is_decided(&self) -> bool {
        self.declared
            .and_then(|declared| referee_so_far(declared, self.turns))
            .is_some()
    }

    /// Whether the game waits for this runner's run, or may come to.
    pub fn is_to_run(&self, runner: usize) -> bool {
        self.declared.is_some() && !self.is_decided() && self.turns[runner] == Turn::Pending
    }

    /// A score with this game's win in it. Half a win each moves nothing, so that game is played again.
    pub fn added_to(&self, (one, two): (u32, u32)) -> (u32, u32) {
        match self
            .declared
            .and_then(|declared| referee_so_far(declared, self.turns)?.winner)
        {
            Some(Runner::One) => (one.saturating_add(1), two),
            Some(Runner::Two) => (one, two.saturating_add(1)),
            None => (one, two),
        }
    }
}

/// The steps, oldest first. As text: `declared 52:00 51:45; ran 2 DNF; ran 1 53:10; next`.
#[derive(Default)]
pub struct Log(pub Vec<Step>);

impl Log {
    pub fn parse(text: &str) -> Self {
        let step = |words: &str| match words.split_whitespace().collect::<Vec<_>>()[..] {
            ["declared", one, two] => Some(Step::Declared([time(one).ok()?, time(two).ok()?])),
            ["ran", runner, run] => Some(Step::Ran(usize::from(runner == "2"), turn(run).ok()?)),
            ["next"] => Some(Step::NextGame),
            _ => None,
        };
        Self(text.split(';').filter_map(step).collect())
    }

    /// The earlier games, and the one at hand.
    pub fn games(&self) -> (Vec<Game>, Game) {
        let (mut earlier, mut game) = (Vec::new(), Game::NEW);
        for step in &self.0 {
            match *step {
                Step::Declared(times) => game.declared = Some(times),
                Step::Ran(runner, turn) => game.turns[runner] = turn,
                Step::NextGame => earlier.push(std::mem::replace(&mut game, Game::NEW)),
            }
        }
        (earlier, game)
    }

    pub fn game(&self) -> Game {
        self.games().1
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |step: &Step| match *step {
            Step::Declared([one, two]) => format!("declared {one} {two}"),
            Step::Ran(runner, turn) => format!("ran {} {}", runner + 1, spelled(turn)),
            Step::NextGame => "next".into(),
        };
        f.write_str(&self.0.iter().map(words).collect::<Vec<_>>().join("; "))
    }
}

/// A run as one would type it.
pub fn spelled(turn: Turn) -> String {
    match turn {
        Turn::Pending => String::new(),
        Turn::Finished(time) => time.to_string(),
        Turn::Failed => "DNF".into(),
    }
}
