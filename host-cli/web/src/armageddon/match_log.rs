//! What has been confirmed in a match. It is kept in a hidden field, and replayed at each request.

use std::fmt;

use oddsmith_core::armageddon::{Runner, Time, Turn, first_to_run, referee_so_far};
use oddsmith_library::armageddon::{Split, turn};
use oddsmith_library::parse::time::time;

/// One press of a button, which Undo takes back.
#[derive(Clone, Copy)]
pub enum Step {
    Declared([Time; 2]),
    /// The run of the first runner, at 0, or of the second.
    Ran(usize, Turn),
    /// The same runners' splits.
    Passed(usize, Passage),
    NextGame,
}

/// A split, by its number from 1, and the time at it.
#[derive(Clone, Copy)]
pub struct Passage {
    pub number: usize,
    pub time: Time,
}

/// One game, as far as it has gone.
#[derive(Clone, Copy)]
pub struct Game {
    pub declared: Option<[Time; 2]>,
    pub turns: [Turn; 2],
    /// Each runner's latest.
    pub passages: [Option<Passage>; 2],
}

impl Game {
    const NEW: Self = Self {
        declared: None,
        turns: [Turn::Pending; 2],
        passages: [None; 2],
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

    /// Where a runner's run stands, if it is under way.
    pub fn split(&self, runner: usize) -> Option<Split> {
        let Passage { number, time } = self.passages[runner].filter(|_| self.is_to_run(runner))?;
        Some(Split {
            name: number.to_string(),
            time: time.into(),
        })
    }

    /// The runner who runs first, and then the other. In a straight race, that is as they stand.
    pub fn running_order(&self) -> [usize; 2] {
        match self.declared.and_then(first_to_run) {
            Some(Runner::Two) => [1, 0],
            _ => [0, 1],
        }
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

/// The steps, oldest first. As text: `declared 52:00 51:45; passed 2 7 21:10; ran 2 DNF; ran 1 53:10; next`.
#[derive(Default)]
pub struct Log(pub Vec<Step>);

impl Log {
    pub fn parse(text: &str) -> Self {
        Self(text.split(';').filter_map(Step::parse).collect())
    }

    /// The earlier games, and the one at hand.
    pub fn games(&self) -> (Vec<Game>, Game) {
        let (mut earlier, mut game) = (Vec::new(), Game::NEW);
        for step in &self.0 {
            match *step {
                Step::Declared(times) => game.declared = Some(times),
                Step::Ran(runner, turn) => game.turns[runner] = turn,
                Step::Passed(runner, passage) => game.passages[runner] = Some(passage),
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
        let steps: Vec<_> = self.0.iter().map(Step::to_string).collect();
        f.write_str(&steps.join("; "))
    }
}

impl Step {
    fn parse(text: &str) -> Option<Self> {
        let place = |runner: &str| usize::from(runner == "2");
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["declared", one, two] => Some(Self::Declared([time(one).ok()?, time(two).ok()?])),
            ["ran", runner, run] => Some(Self::Ran(place(runner), turn(run).ok()?)),
            ["passed", runner, number, at] => {
                let (number, time) = (number.parse().ok()?, time(at).ok()?);
                Some(Self::Passed(place(runner), Passage { number, time }))
            }
            ["next"] => Some(Self::NextGame),
            _ => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Declared([one, two]) => write!(f, "declared {one} {two}"),
            Self::Ran(runner, turn) => write!(f, "ran {} {}", runner + 1, spelled(turn)),
            Self::Passed(runner, Passage { number, time }) => {
                write!(f, "passed {} {number} {time}", runner + 1)
            }
            Self::NextGame => f.write_str("next"),
        }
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
