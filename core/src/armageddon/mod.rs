//! Which time to declare under the Armageddon rule.
//!
//! Both runners secretly declare a time. The one who declared the faster time runs first, and wins
//! by finishing within it. If not, the other wins by finishing within theirs. If both miss, the
//! faster run wins. Equal declarations mean a straight race, and a race with equal times, or with
//! no finish, is half a win each.
//!
//! - An [`Advisor`] takes runs as they come, and says what to declare. Start there.
//! - [`equal`] has the closed forms for runners of equal skill.
//! - For exact answers about unequal runners, a [`Matchup`] of two [`Distribution`]s gives a
//!   [`Game`], and that gives guarantees, best replies and an [`Equilibrium`].
//! - A [`Forecast`] turns a history into the distribution of the next run.
//! - [`referee()`] decides one match, and [`title_chances`] gives the odds of a knockout.
//!
//! ```
//! use oddsmith_core::armageddon::{Declaration, Distribution, Matchup, Outcome, Time, solve_len};
//!
//! let seconds = |s: u64| Time::from_millis(1000 * s);
//! let mine = [55, 58, 60, 66].map(|s| Outcome::new(seconds(s), 1));
//! let rival = [57, 60, 61, 62, 70].map(|s| Outcome::new(seconds(s), 1));
//! let matchup = Matchup::new(Distribution::new(&mine, 0)?, Distribution::new(&rival, 0)?);
//!
//! // There is at most one declaration for each outcome.
//! let mut declarations = [Declaration::EMPTY; 9];
//! let game = matchup.game(seconds(1), &mut declarations)?;
//! assert_eq!(game.safest().declaration.time(), seconds(60));
//!
//! let mut scratch = [0.0; solve_len(9)];
//! let equilibrium = game.solve(&mut scratch, &())?;
//! assert!(equilibrium.gap() <= 1e-9);
//! assert!(equilibrium.win_chance() >= game.safest().win_chance - 1e-9);
//! # Ok::<(), oddsmith_core::Error>(())
//! ```

mod advisor;
mod backtest;
mod chance;
mod distribution;
pub mod equal;
mod equilibrium;
mod forecast;
mod game;
mod interior;
mod knockout;
mod matchup;
mod newton;
mod pair;
mod referee;
mod room;
mod series;
mod thin;
mod time;

pub use advisor::{Advisor, Band, Mix, Rating, Safest};
pub use backtest::{Accuracy, Backtest};
pub use chance::Chance;
pub use distribution::{Distribution, Outcome};
pub use equilibrium::Equilibrium;
pub use forecast::{Experience, Forecast, Outlook, disbelieved, fast_strays};
pub use game::{Choice, Declaration, Game};
pub use interior::solve_len;
pub use knockout::title_chances;
pub use matchup::Matchup;
pub use referee::{Reason, Runner, Turn, Verdict, first_to_run, referee, referee_so_far};
pub use room::Stretch;
pub use series::{MAX_SERIES_WINS, series_chance, series_chance_after};
pub use time::Time;
