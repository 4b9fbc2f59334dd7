//! The runners of a field in their order, and how each would do in a match, a series and a knockout.

use std::rc::Rc;

use oddsmith_core::armageddon::{Chance, Time, series_chance, title_chances};
use serde::{Serialize, Serializer};

use super::entrants::{Entrants, LeftOut};
use super::pairs::{self, PairChances, pairs};
use crate::armageddon::seconds;
use crate::history::HowRead;
use crate::{Result, Setting, Watcher};

/// Chances this close to each other differ only by rounding.
const TIE: f64 = 1e-6;

/// A field of runners, and how each would do against each.
#[derive(Clone, Debug, Serialize)]
pub struct Field {
    /// The runners, strongest first.
    pub runners: Vec<Entrant>,
    /// The row's chance against the column under the rule, if both play their best mix.
    pub win_chance: PairChances,
    /// The row's chance against the column in a straight race.
    pub race_chance: PairChances,
    /// The row's chance of a series against the column under the rule, if one was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series_chance: Option<PairChances>,
    /// The number of wins that takes that series.
    #[serde(skip)]
    pub first_to: Option<u32>,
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
    /// How many finishes count. A best that is all there is to go by is one.
    pub finishes: usize,
    /// The personal best.
    #[serde(with = "seconds")]
    pub best: Time,
    /// The chances of winning a knockout, if one was asked about.
    #[serde(flatten)]
    pub title: Option<Title>,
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

/// One runner's chances of winning a knockout that the ranking seeds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Title {
    /// Under the rule.
    pub title_chance: f64,
    /// In straight races, with the same seeds.
    pub race_title_chance: f64,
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
    pub(super) fn new(entrants: Entrants, watcher: Watcher) -> Result<Self> {
        let Entrants {
            ranked: runners,
            left_out,
            least,
            reading,
        } = entrants;
        let count = runners.len();
        let next_runs: Vec<_> = runners
            .iter()
            .map(|(_, profile)| profile.next_run())
            .collect();
        let (win, race) = pairs::tables(&next_runs, watcher)?;

        // A row also holds the runner's half against themselves.
        let strength = |row: &[f64]| (row.iter().sum::<f64>() - 0.5) / (count - 1) as f64;
        let mut ranking: Vec<_> = (0..count).collect();
        ranking.sort_by(|&one, &other| strength(&win[other]).total_cmp(&strength(&win[one])));
        let entrant = |&place: &usize| {
            let (name, profile) = &runners[place];
            Entrant {
                name: name.clone(),
                finishes: profile.finishes().count().max(1),
                best: profile.best,
                title: None,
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
            series_chance: None,
            first_to: None,
            left_out,
            reading,
            least,
            underdogs: Underdogs::new(&win, &race),
        })
    }

    /// Makes each meeting a series that the first to so many `wins` takes.
    pub(super) fn add_series(&mut self, wins: u32) -> Result<()> {
        self.series_chance = Some(series(&self.win_chance, wins)?);
        self.first_to = Some(wins);
        Ok(())
    }

    /// Gives each runner their chances of the title. A meeting is the series, if there is one.
    pub(super) fn add_knockout(&mut self) -> Result<()> {
        let wins = self.first_to.unwrap_or(1);
        let under_rule = titles(&series(&self.win_chance, wins)?)?;
        let in_races = titles(&series(&self.race_chance, wins)?)?;
        for (seed, runner) in self.runners.iter_mut().enumerate() {
            runner.title = Some(Title {
                title_chance: under_rule[seed],
                race_title_chance: in_races[seed],
            });
        }
        Ok(())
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

/// Each pair's chance of a series, from that of one game.
fn series(games: &PairChances, wins: u32) -> Result<PairChances> {
    let mut series = games.clone();
    for (row, column) in pairs(games.len()) {
        series[row][column] = series_chance(Chance::new(games[row][column])?, wins, wins)?;
        series[column][row] = 1.0 - series[row][column];
    }
    Ok(series)
}

/// Each seed's chance of the title, from each pair's chance when they meet.
fn titles(meetings: &PairChances) -> Result<Vec<f64>> {
    let count = meetings.len();
    let mut chances = Vec::new();
    for &chance in meetings.iter().flatten() {
        chances.push(Chance::new(chance)?);
    }
    let beats = |one: usize, other: usize| chances[one * count + other];
    Ok(title_chances(count, beats, &mut vec![0.0; 2 * count])?.to_vec())
}
