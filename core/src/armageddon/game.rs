use core::cmp::Ordering;

use super::Time;

/// Win chances this close count as equal, so that rounding never breaks a tie.
const TIE: f64 = 1e-13;

/// A time, with the three chances that fix its row and column of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Declaration {
    pub(super) time: Time,
    /// I finish within it.
    pub(super) mine: f64,
    /// The rival finishes within it.
    pub(super) rival: f64,
    /// The rival misses it, and I am faster.
    pub(super) late_win: f64,
}

impl Declaration {
    /// What to fill a buffer with.
    pub const EMPTY: Self = Self {
        time: Time(0),
        mine: 0.0,
        rival: 0.0,
        late_win: 0.0,
    };

    /// The time declared.
    pub const fn time(&self) -> Time {
        self.time
    }

    /// My chance of finishing within it.
    pub const fn chance(&self) -> f64 {
        self.mine
    }

    /// I finish within it, or else I am faster.
    pub(super) fn met_or_faster(&self) -> f64 {
        self.late_win + self.mine * self.rival
    }

    /// The same time as the rival sees it.
    pub(super) fn mirrored(&self) -> Self {
        Self {
            time: self.time,
            mine: self.rival,
            rival: self.mine,
            late_win: 1.0 - self.met_or_faster(),
        }
    }
}

/// A declaration, and the win chance that goes with it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Choice {
    /// What to declare.
    pub declaration: Declaration,
    /// What it guarantees, or what it wins in reply.
    pub win_chance: f64,
}

/// The win chances of all pairs of declarations, kept in memory linear in their number.
///
/// It comes from [`Matchup::game`](super::Matchup::game) or [`equal::game`](super::equal::game).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game<'a> {
    declarations: &'a [Declaration],
    pub(super) race_chance: f64,
    mirrored: bool,
}

impl<'a> Game<'a> {
    pub(super) const fn new(declarations: &'a [Declaration], race_chance: f64) -> Self {
        Self {
            declarations,
            race_chance,
            mirrored: false,
        }
    }

    /// The same game as the rival sees it.
    pub(super) fn mirrored(&self) -> Self {
        Self {
            race_chance: 1.0 - self.race_chance,
            mirrored: !self.mirrored,
            ..*self
        }
    }

    /// The declarations, fastest first.
    pub fn declarations(
        &self,
    ) -> impl DoubleEndedIterator<Item = Declaration> + ExactSizeIterator + Clone + use<'a> {
        let mirrored = self.mirrored;
        self.declarations
            .iter()
            .map(move |row| if mirrored { row.mirrored() } else { *row })
    }

    /// My chance when I declare `mine` and the rival declares `rival`.
    pub fn win_chance(&self, mine: &Declaration, rival: &Declaration) -> f64 {
        let both_meet = mine.mine * rival.rival;
        let chance = match mine.time.cmp(&rival.time) {
            Ordering::Less => both_meet + rival.late_win,
            Ordering::Equal => self.race_chance,
            Ordering::Greater => mine.met_or_faster() - both_meet,
        };
        chance.clamp(0.0, 1.0)
    }

    /// The win chance that `mine` keeps against every rival declaration.
    pub fn guarantee(&self, mine: &Declaration) -> f64 {
        self.declarations()
            .map(|rival| self.win_chance(mine, &rival))
            .fold(1.0, f64::min)
    }

    /// Any multiple of the game's step as a declaration, in logarithmic time.
    pub fn declaration_at(&self, time: Time) -> Declaration {
        // No chance changes between one declaration and the next.
        let passed = self.declarations.partition_point(|row| row.time <= time);
        let hopeless = Declaration {
            late_win: self.race_chance,
            ..Declaration::EMPTY
        };
        let row = passed
            .checked_sub(1)
            .and_then(|last| self.declarations.get(last));
        Declaration {
            time,
            ..row.map_or(
                hopeless,
                |row| if self.mirrored { row.mirrored() } else { *row },
            )
        }
    }

    /// The win chance that a mix keeps against every rival declaration. `mix` gives declarations,
    /// fastest first, with their probabilities. Against `t`, my weights `x` win
    ///
    /// ```text
    /// Σ(s < t) x·(F(s)·G(t) + A(t))  +  x(t)·race  +  Σ(s > t) x·(A(s) + F(s)·G(s) − F(s)·G(t))
    /// ```
    pub fn mix_guarantee(&self, mut mix: &[(Declaration, f64)]) -> f64 {
        let mut earlier = 0.0;
        let mut earlier_met = 0.0;
        let mut later_met = 0.0;
        let mut later_win = 0.0;
        for (mine, weight) in mix {
            later_met += weight * mine.mine;
            later_win += weight * mine.met_or_faster();
        }
        let mut least = 1.0_f64;
        for rival in self.declarations() {
            let (mut equal, mut equal_met) = (0.0, 0.0);
            while let [(mine, weight), rest @ ..] = mix
                && mine.time <= rival.time
            {
                later_met -= weight * mine.mine;
                later_win -= weight * mine.met_or_faster();
                let (total, met) = if mine.time == rival.time {
                    (&mut equal, &mut equal_met)
                } else {
                    (&mut earlier, &mut earlier_met)
                };
                (*total, *met) = (*total + weight, *met + weight * mine.mine);
                mix = rest;
            }
            let first = earlier_met * rival.rival + earlier * rival.late_win;
            least =
                least.min(first + equal * self.race_chance + later_win - later_met * rival.rival);
            (earlier, earlier_met) = (earlier + equal, earlier_met + equal_met);
        }
        least.max(0.0)
    }

    /// Each declaration with its guarantee, in constant time each.
    pub fn guarantees(&self) -> impl Iterator<Item = Choice> + use<'a> {
        // The worst rival undercuts by one step, matches, or declares the slowest time.
        let game = *self;
        let slowest = game.declarations().next_back();
        let mut undercut = None;
        game.declarations().map(move |mine| {
            let rivals = [undercut.replace(mine), Some(mine), slowest]
                .into_iter()
                .flatten();
            let win_chance = rivals
                .map(|rival| game.win_chance(&mine, &rival))
                .fold(1.0, f64::min);
            Choice {
                declaration: mine,
                win_chance,
            }
        })
    }

    /// The single declaration with the best guarantee.
    pub fn safest(&self) -> Choice {
        best(self.guarantees())
    }

    /// The best declaration against a rival known to declare `rival`.
    pub(super) fn best_reply(&self, rival: &Declaration) -> Choice {
        best(self.declarations().map(|mine| Choice {
            declaration: mine,
            win_chance: self.win_chance(&mine, rival),
        }))
    }

    /// What each of my declarations wins against the rival's weights, from running sums.
    pub(super) fn against<Weights: Iterator<Item = f64> + Clone>(
        &self,
        weights: Weights,
    ) -> impl Iterator<Item = f64> + use<'a, Weights> {
        let race_chance = self.race_chance;
        let mut tally = RunningSums::default();
        let columns = self.declarations().zip(weights);
        for (column, weight) in columns.clone() {
            tally.add(&column, weight);
        }
        columns.map(move |(row, weight)| tally.pass(&row, race_chance, weight))
    }
}

/// Sums over the rival's weights `y`, before and after my declaration `s`. It wins
///
/// ```text
/// Σ(t < s) y·(A(s) + F(s)·G(s) − F(s)·G(t))  +  y(s)·race  +  Σ(t > s) y·(F(s)·G(t) + A(t))
/// ```
#[derive(Default)]
struct RunningSums {
    /// `Σ y` over the earlier declarations.
    earlier: f64,
    /// `Σ y·G` over the earlier ones.
    earlier_met: f64,
    /// `Σ y·G` over the later ones.
    later_met: f64,
    /// `Σ y·A` over the later ones.
    later_win: f64,
}

impl RunningSums {
    /// Counts one of the rival's declarations. All must be counted before the first is passed.
    fn add(&mut self, column: &Declaration, weight: f64) {
        self.later_met += weight * column.rival;
        self.later_win += weight * column.late_win;
    }

    /// Passes the next of them, and returns what the same declaration wins for me.
    fn pass(&mut self, row: &Declaration, race_chance: f64, weight: f64) -> f64 {
        self.later_met -= weight * row.rival;
        self.later_win -= weight * row.late_win;
        let value = row.mine * (self.later_met - self.earlier_met)
            + self.later_win
            + weight * race_chance
            + self.earlier * row.met_or_faster();
        self.earlier += weight;
        self.earlier_met += weight * row.rival;
        value
    }
}

/// Of the best choices, the fastest among those that I meet most often: where the game is
/// indifferent, that one holds up best if the distributions are a little off.
fn best(choices: impl Iterator<Item = Choice>) -> Choice {
    let mut best = Choice {
        declaration: Declaration::EMPTY,
        win_chance: 0.0,
    };
    let mut most = 0.0_f64;
    for choice in choices {
        most = most.max(choice.win_chance);
        if choice.win_chance >= most - TIE && choice.declaration.mine > best.declaration.mine {
            best = choice;
        }
    }
    best
}
