//! The three problems as games, for a 5 × 5 display and two buttons.
//!
//! A board implements [`Panel`], and hands it to [`Controls::tick`] from a timer's interrupt. Its
//! main loop calls [`Games::poll`] whenever it has nothing else to do.
//!
//! ```
//! use oddsmith_firmware::games::{Controls, Games, Glow, Panel, Picture};
//!
//! struct Counter(usize);
//! impl Panel for Counter {
//!     fn show(&mut self, picture: Picture) {
//!         self.0 = (0..25).filter(|&led| picture.glow(led) != Glow::Off).count();
//!     }
//!     fn buttons(&mut self) -> [bool; 2] {
//!         [false, false]
//!     }
//! }
//!
//! static CONTROLS: Controls = Controls::new();
//! let (mut games, mut lit) = (Games::new(&CONTROLS), Counter(0));
//! games.poll();
//! CONTROLS.tick(&mut lit);
//! assert!(lit.0 > 0);
//! ```

mod buttons;
mod controls;
mod frog;
mod guess;
mod menu;
mod picture;
mod player;
mod scene;
mod stopwatch;

pub use controls::{Controls, Panel};
pub use picture::{Glow, Picture};
pub use player::Games;
