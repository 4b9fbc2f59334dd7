use super::picture::Picture;
use super::scene::Scene;

/// The game that the menu offers.
#[derive(Clone, Copy)]
pub enum Choice {
    Guess,
    Stopwatch,
    Frog,
}

impl Choice {
    pub fn next(self) -> Self {
        match self {
            Self::Guess => Self::Stopwatch,
            Self::Stopwatch => Self::Frog,
            Self::Frog => Self::Guess,
        }
    }

    pub fn scene(self) -> Scene {
        let (icon, name) = match self {
            Self::Guess => (
                const { Picture::drawn(".###. #...# ..##. ..... ..#..") },
                "GUESS 1-100",
            ),
            Self::Stopwatch => (
                const { Picture::drawn(".###. #.#.# #.### #...# .###.") },
                "ARMAGEDDON",
            ),
            Self::Frog => (
                const { Picture::drawn("##.## ##.## ##### #...# .###.") },
                "FROG",
            ),
        };
        Scene::pictures([icon], 2).saying(format_args!("{name}  A NEXT  B PLAY"))
    }
}
