//! Every pair of a field of runners, under the rule and in a straight race.

use std::rc::Rc;

use oddsmith_core::armageddon::{Declaration, Matchup, Time};
use serde::{Serialize, Serializer};

use crate::armageddon::mix::Mixes;
use crate::armageddon::profile::Profile;
use crate::armageddon::seconds;
use crate::history::HowRead;
use crate::{Result, Setting, Watcher, memory};

/// The largest field. The time grows with its square.
pub(super) const MOST_RUNNERS: usize = 256;
/// Chances this close to each other differ only by rounding.
const TIE: f64 = 1e-6;

/// A field of runners, and how each would do against each.
#[derive(Clone, Debug, Serialize)]
pub struct Field {
    /// The runners, strongest first.
    pub runners: Vec<Entrant>,
    /// The row's chance against the column under the rule, if both play their best mix.
    pub win_chance: Vec<Vec<f64>>,
    /// The row's chance against the column in a straight race.
    pub race_chance: Vec<Vec<f64>>,
    /// Those who have too few finishes, in the file's order.
    pub left_out: Vec<LeftOut>,
    /// How the sheet was read. In JSON it is the arguments that read it so again.
    #[serde(serialize_with = "as_arguments")]
    pub reading: Rc<HowRead>,
    /// How many finishes are enough.
    #[serde(skip)]
    pub least: usize,
    /// What the rule does for the weaker runner of a pair.
    #[serde(skip)]
    pub underdogs: Underdogs,
}

/// One runner of a field.
#[derive(Clone, Debug, Serialize)]
pub struct Entrant {
    /// As the file gives it. It is users' text.
    pub name: String,
    /// How many finishes count.
    pub finishes: usize,
    /// The personal best.
    #[serde(with = "seconds")]
    pub best: Time,
    /// The median of the next finish.
    #[serde(skip)]
    pub typical: Time,
    /// The chance under the rule against a random other runner of the field.
    #[serde(skip)]
    pub strength: f64,
    /// The same in a straight race.
    #[serde(skip)]
    pub race_strength: f64,
}

/// A runner of whom too little is known.
#[derive(Clone, Debug, Serialize)]
pub struct LeftOut {
    /// As the file gives it. It is users' text.
    pub name: String,
    /// How many finishes count.
    pub finishes: usize,
}

/// What the rule does for the runners who would lose most straight races.
#[derive(Clone, Copy, Debug, Default)]
pub struct Underdogs {
    /// How many pairs have an underdog.
    pub pairs: usize,
    /// In how many of them the rule raises the underdog's chance.
    pub helped: usize,
    /// By how much it does so, on average over all those pairs.
    pub gain: f64,
}

impl Field {
    /// There are at least two `runners`.
    pub(super) fn new(
        runners: &[(String, Profile)],
        left_out: Vec<LeftOut>,
        least: usize,

        reading: Rc<HowRead>,
        watcher: Watcher,
    ) -> Result<Self> {
        let count = runners.len();
        let (mut win, mut race) = (vec![vec![0.5; count]; count], vec![vec![0.5; count]; count]);
        let watch = watcher((count * (count - 1) / 2) as u64);
        for (row, column) in pairs(count) {
            (win[row][column], race[row][column]) = chances(&runners[row].1, &runners[column].1)?;
            (win[column][row], race[column][row]) =
                (1.0 - win[row][column], 1.0 - race[row][column]);
            if !watch.proceed(1) {
                return Err(oddsmith_core::Error::Stopped.into());
            }
        }

        // A row also holds the runner's half against themselves.
        let strength = |row: &[f64]| (row.iter().sum::<f64>() - 0.5) / (count - 1) as f64;
        let mut ranking: Vec<_> = (0..count).collect();
        ranking.sort_by(|&one, &other| strength(&win[other]).total_cmp(&strength(&win[one])));
        let entrant = |&place: &usize| {
            let (name, profile) = &runners[place];
            Entrant {
                name: name.clone(),
                finishes: profile.finishes().count(),
                best: profile.best,
                typical: profile.finish_quantile(0.5),
                strength: strength(&win[place]),
                race_strength: strength(&race[place]),
            }
        };
        let ranked = |table: &[Vec<f64>]| {
            ranking
                .iter()
                .map(|&row| ranking.iter().map(|&column| table[row][column]).collect())
                .collect()
        };
        Ok(Self {
            runners: ranking.iter().map(entrant).collect(),
            win_chance: ranked(&win),
            race_chance: ranked(&race),
            left_out,
            reading,
            least,
            underdogs: Underdogs::new(&win, &race),
        })
    }

    /// Each pair's row and column, once.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        pairs(self.runners.len())
    }
}

impl Underdogs {
    fn new(win: &[Vec<f64>], race: &[Vec<f64>]) -> Self {
        let unequal =
            pairs(win.len()).filter(|&(row, column)| (race[row][column] - 0.5).abs() > TIE);
        let gain = |(row, column): (usize, usize)| {
            let (underdog, favourite) = if race[row][column] < 0.5 {
                (row, column)
            } else {
                (column, row)
            };
            win[underdog][favourite] - race[underdog][favourite]
        };
        let gains: Vec<_> = unequal.map(gain).collect();
        let helped = gains.iter().filter(|&&gain| gain > TIE).count();
        Self {
            pairs: gains.len(),
            helped,
            gain: gains.iter().sum::<f64>() / gains.len().max(1) as f64,
        }
    }
}

fn as_arguments<S: Serializer>(reading: &HowRead, serializer: S) -> Result<S::Ok, S::Error> {
    Setting::arguments(&reading.settings).serialize(serializer)
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |row| (row + 1..count).map(move |column| (row, column)))
}

/// My chance under the rule and in a straight race, from the same game that the advice solves.
fn chances(me: &Profile, rival: &Profile) -> Result<(f64, f64)> {
    let matchup = Matchup::new(me.next_run(), rival.next_run());
    let mut declarations = memory::filled(matchup.game_len(), Declaration::EMPTY)?;
    let game = matchup.game(matchup.suited_step(), &mut declarations)?;
    Ok((
        Mixes::solve(&game, Declaration::time, &())?.win_chance,
        matchup.race_chance(),
    ))
}
