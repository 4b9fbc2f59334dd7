use core::cell::RefCell;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use critical_section::Mutex;
use heapless::Deque;
use oddsmith_core::Watch;

use super::buttons::{Buttons, Press};
use super::picture::Picture;

const QUEUED_PRESSES: usize = 8;

/// A job that keeps the display waiting for this long gets the hourglass, and moves it this often.
const HOURGLASS_MILLIS: u32 = 256;
const HOURGLASS: [Picture; 4] = [
    Picture::drawn("##### .###. ..#.. .+.+. +++++"),
    Picture::drawn("+++++ .###. ..#.. .+.+. +###+"),
    Picture::drawn("+++++ .+#+. ..#.. .+#+. #####"),
    Picture::drawn("+++++ .+.+. ..#.. .###. #####"),
];

/// A board's display and buttons.
pub trait Panel {
    /// Shows `picture` for the next millisecond. A multiplexed display lights its next row.
    fn show(&mut self, picture: Picture);

    /// Whether A and B are down at this instant, bounces and all.
    fn buttons(&mut self) -> [bool; 2];
}

/// Carries pictures and presses between a timer's interrupt and the [`Games`](super::Games).
///
/// Up to 8 presses wait during a long job, each with its own time. As the job's [`Watch`], it shows
/// an hourglass that moves only while the job does, and never stops it.
pub struct Controls {
    millis: AtomicU32,
    shown_at: AtomicU32,
    shared: Mutex<RefCell<Shared>>,
}

struct Shared {
    picture: Picture,
    buttons: Buttons,
    presses: Deque<Press, QUEUED_PRESSES>,
}

impl Controls {
    /// A dark display and no presses, for a `static`.
    pub const fn new() -> Self {
        let shared = Shared {
            picture: Picture::DARK,
            buttons: Buttons::new(),
            presses: Deque::new(),
        };
        Self {
            millis: AtomicU32::new(0),
            shown_at: AtomicU32::new(0),
            shared: Mutex::new(RefCell::new(shared)),
        }
    }

    /// Call this once every millisecond. It is also the games' clock.
    pub fn tick(&self, panel: &mut impl Panel) {
        let (now, down) = (self.millis().wrapping_add(1), panel.buttons());
        self.millis.store(now, Relaxed);
        let picture = self.with(|shared| {
            if let Some(press) = shared.buttons.read(down, now) {
                shared.presses.push_back(press).ok();
            }
            shared.picture
        });
        panel.show(picture);
    }

    pub(super) fn millis(&self) -> u32 {
        self.millis.load(Relaxed)
    }

    pub(super) fn next_press(&self) -> Option<Press> {
        self.with(|shared| shared.presses.pop_front())
    }

    pub(super) fn show(&self, picture: Picture) {
        self.shown_at.store(self.millis(), Relaxed);
        self.with(|shared| shared.picture = picture);
    }

    fn with<T>(&self, action: impl FnOnce(&mut Shared) -> T) -> T {
        critical_section::with(|section| action(&mut self.shared.borrow_ref_mut(section)))
    }
}

impl Default for Controls {
    fn default() -> Self {
        Self::new()
    }
}

impl Watch for Controls {
    fn proceed(&self, _work: u64) -> bool {
        let now = self.millis();
        if now.wrapping_sub(self.shown_at.load(Relaxed)) >= HOURGLASS_MILLIS {
            self.show(HOURGLASS[(now / HOURGLASS_MILLIS) as usize % HOURGLASS.len()]);
        }
        true
    }
}
