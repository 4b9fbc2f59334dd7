//! Hands each press to the menu or to the game in play, and keeps the display moving.

use oddsmith_core::frog::Croak;
use oddsmith_core::{Error, Watch};

use super::buttons::{Key, Press};
use super::controls::Controls;
use super::frog::Frog;
use super::guess::Guess;
use super::menu::Choice;
use super::scene::{STEP_MILLIS, Scene};
use super::stopwatch::Stopwatch;

/// The menu and its three games.
///
/// Between presses a game keeps only its inputs, and each press computes all else afresh. So the
/// games can share the stack with a console that waits for input.
pub struct Games<'a> {
    controls: &'a Controls,
    place: Place,
    scene: Scene,
    /// The step of `scene` to show next, and when.
    step: usize,
    due: u32,
}

enum Place {
    Menu(Choice),
    Guess(Guess),
    Stopwatch(Stopwatch),
    Frog(Frog),
}

impl<'a> Games<'a> {
    /// Starts at the menu.
    pub fn new(controls: &'a Controls) -> Self {
        let first = Choice::Guess;
        Self {
            controls,
            place: Place::Menu(first),
            scene: first.scene(),
            step: 0,
            due: controls.millis(),
        }
    }

    /// Answers the presses that have come, and moves the display on if it is time.
    pub fn poll(&mut self) {
        if let Some(press) = self.controls.next_press() {
            self.answer(press);
        }
        let now = self.controls.millis();
        if now.wrapping_sub(self.due).cast_signed() >= 0 {
            self.controls.show(self.scene.picture_at(self.step));
            (self.step, self.due) = (self.step.wrapping_add(1), now.wrapping_add(STEP_MILLIS));
        }
    }

    #[inline(never)]
    fn answer(&mut self, first: Press) {
        self.place.press(first, self.controls);
        while let Some(press) = self.controls.next_press() {
            self.place.press(press, self.controls);
        }
        self.scene = self
            .place
            .scene(self.controls)
            .unwrap_or_else(|error| Scene::default().saying(format_args!("{error}")));
        (self.step, self.due) = (0, self.controls.millis());
    }
}

impl Place {
    fn press(&mut self, press: Press, watch: &dyn Watch) {
        match (&mut *self, press.key) {
            (Self::Menu(choice), Key::A) => *choice = choice.next(),
            (Self::Menu(Choice::Guess), Key::B) => *self = Self::Guess(Guess::default()),
            (Self::Menu(Choice::Stopwatch), Key::B) => {
                *self = Self::Stopwatch(Stopwatch::default())
            }
            (Self::Menu(Choice::Frog), Key::B) => *self = Self::Frog(Frog::default()),
            (Self::Menu(_), Key::Both) => {}

            (Self::Guess(game), _) if game.is_over() => *self = Self::Menu(Choice::Guess),
            (Self::Guess(game), key) => game.press(key, watch),

            (Self::Stopwatch(game), Key::A) => game.start_or_stop(press.at),
            (Self::Stopwatch(game), Key::B) => game.fail_or_undo(),
            (Self::Stopwatch(_), Key::Both) => *self = Self::Menu(Choice::Stopwatch),

            (Self::Frog(game), Key::A) => game.hear(Croak::P),
            (Self::Frog(game), Key::B) => game.hear(Croak::N),
            (Self::Frog(_), Key::Both) => *self = Self::Menu(Choice::Frog),
        }
    }

    fn scene(&self, watch: &dyn Watch) -> Result<Scene, Error> {
        match self {
            Self::Menu(choice) => Ok(choice.scene()),
            Self::Guess(game) => game.scene(watch),
            Self::Stopwatch(game) => game.scene(watch),
            Self::Frog(game) => game.scene(),
        }
    }
}
