//! A and B are croaks, and each LED is a square that the frog may be on.

use heapless::HistoryBuf;
use oddsmith_core::Error;
use oddsmith_core::frog::{Croak, Listener};

use super::picture::{Glow, Picture, SIDE};
use super::scene::Scene;
use crate::words::Percent;

const SQUARES: usize = SIDE * SIDE;
const REMEMBERED_CROAKS: usize = 128;

/// A square is lit from these shares of the likeliest square's chance.
const BRIGHT_FROM: f64 = 0.7;
const DIM_FROM: f64 = 0.35;

#[derive(Default)]
pub struct Frog {
    croaks: HistoryBuf<Croak, REMEMBERED_CROAKS>,
}

impl Frog {
    pub fn hear(&mut self, croak: Croak) {
        self.croaks.write(croak);
    }

    #[inline(never)]
    pub fn scene(&self) -> Result<Scene, Error> {
        let mut listener = Listener::<SQUARES>::new();
        self.croaks
            .oldest_ordered()
            .try_for_each(|&croak| listener.hear(croak))?;
        let (Some(likeliest), Some(chances)) = (listener.likeliest(), listener.chances()) else {
            return Ok(Scene::default().saying(format_args!("CROAK  A PRIME  B NOT PRIME")));
        };
        let glow = |chance| match chance / likeliest.chance {
            BRIGHT_FROM.. => Glow::Bright,
            DIM_FROM.. => Glow::Dim,
            _ => Glow::Off,
        };
        let map = chances
            .enumerate()
            .fold(Picture::DARK, |map, (led, chance)| {
                map.with(led, glow(chance))
            });
        let blink = map.with(likeliest.square - 1, Glow::Off);
        Ok(
            Scene::pictures([map, map, map, blink], 5).saying(format_args!(
                "SQUARE {}  {}",
                likeliest.square,
                Percent(likeliest.chance)
            )),
        )
    }
}
