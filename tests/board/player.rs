//! Someone who holds the v1: presses its pins, watches its LEDs and types at its console.
//!
//! Time here is the board's own: it lights one row each millisecond, and QEMU logs every change of
//! a pin. No change is missed and nothing waits on the host's clock, however busy the host is.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Instant;

use crate::eye::{Eye, View};
use crate::qemu::{self, PATIENCE, Qemu};

pub const A: &[usize] = &[17];
pub const B: &[usize] = &[26];
pub const BOTH: &[usize] = &[17, 26];

const ROWS: RangeInclusive<usize> = 13..=15;
const COLUMNS: RangeInclusive<usize> = 4..=12;
/// The row and column of each LED, in reading order.
const LEDS: &str = "00 13 01 14 02 23 24 25 26 27 11 08 12 28 10 07 06 05 04 03 22 16 20 15 21";
/// A bright LED is lit in each of these sweeps of the rows, and a dim one in fewer.
const SWEEPS: usize = 4;
/// Long enough for a contact to count as settled.
const HOLD_MILLIS: usize = 25;

enum Event {
    /// The LEDs that are lit for this millisecond.
    Row([bool; 25]),
    ButtonMoved,
    /// Columns changed under a lit row, or two rows were lit.
    Ghost,
}

pub struct Player {
    qemu: Qemu,
    /// QEMU's test protocol, which drives the input pins.
    pins: TcpStream,
    events: Receiver<Event>,
    deadline: Instant,
    millis: u64,
}

impl Player {
    pub fn boot(image: &Path) -> Self {
        Self::boot_logging(image, &[], |_| {})
    }

    /// `on_log` sees every line of QEMU's log, to which `options` may add.
    pub fn boot_logging(
        image: &Path,
        options: &[&str],
        on_log: impl FnMut(&str) + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let mut command = qemu::command("microbit");
        // An instruction takes 64 ns, about as at 16 MHz.
        command.args(["-icount", "shift=6,sleep=off", "-serial", "stdio"]);
        command.args([
            "-chardev",
            &format!("socket,id=pins,host=127.0.0.1,port={port},nodelay=on"),
        ]);
        command.args(["-object", "qtest,id=test,chardev=pins,log=none"]);
        command.args([
            "-trace",
            "nrf51_gpio_update_output_irq",
            "-trace",
            "nrf51_gpio_set",
        ]);
        let (qemu, log) = Qemu::start_logged(command.args(options).arg("-kernel").arg(image));
        let (sender, events) = mpsc::sync_channel(64);
        thread::spawn(move || follow(log, on_log, &sender));
        // QEMU connects before the guest starts.
        events.recv_timeout(PATIENCE).expect("the display comes on");
        let pins = listener.accept().unwrap().0;
        pins.set_nodelay(true).unwrap();
        let mut player = Self {
            qemu,
            pins,
            events,
            deadline: Instant::now() + PATIENCE,
            millis: 0,
        };
        player.until("> ");
        player
    }

    /// A lit row, or `None` when a button moves.
    fn next_event(&mut self) -> Option<[bool; 25]> {
        let left = self
            .deadline
            .checked_duration_since(Instant::now())
            .expect("the test ends in time");
        match self.events.recv_timeout(left).expect("the display goes on") {
            Event::Row(lit) => {
                self.millis += 1;
                Some(lit)
            }
            Event::ButtonMoved => None,
            Event::Ghost => panic!("LEDs were lit that are not in the picture"),
        }
    }

    pub fn wait(&mut self, millis: usize) {
        (0..millis).for_each(|_| _ = self.next_event());
    }

    /// Returns the millisecond at which the last pin moved.
    pub fn set(&mut self, buttons: &[usize], down: bool) -> u64 {
        for pin in buttons {
            // -1 lets go of the pin, so that only the pull-up can raise it.
            let line = format!(
                "set_irq_in /machine/nrf51 unnamed-gpio-in {pin} {}\n",
                if down { 0 } else { -1 }
            );
            self.pins.write_all(line.as_bytes()).unwrap();
            while self.next_event().is_some() {}
        }
        self.millis
    }

    /// Returns the millisecond at which the press began.
    pub fn press(&mut self, buttons: &[usize]) -> u64 {
        let began = self.set(buttons, true);
        self.wait(HOLD_MILLIS);
        self.set(buttons, false);
        self.wait(HOLD_MILLIS);
        began
    }

    pub fn send(&mut self, text: &str) {
        self.qemu.send(text);
    }

    /// The console's text, up to and with `end`.
    pub fn until(&mut self, end: &str) -> String {
        let mut text = String::new();
        while !text.ends_with(end) {
            match self.qemu.ready_byte() {
                Some(byte) => text.push(byte.into()),
                None => self.wait(1),
            }
        }
        text
    }

    /// Types a line, and returns what follows its echo, with the next prompt.
    pub fn ask(&mut self, line: &str) -> String {
        self.send(&format!("{line}\r"));
        self.until("\n");
        self.until("> ")
    }

    fn exposure(&mut self) -> View {
        let rows: Vec<_> = (0..SWEEPS * ROWS.count())
            .filter_map(|_| self.next_event())
            .collect();
        View(std::array::from_fn(|led| {
            match rows.iter().filter(|lit| lit[led]).count() {
                0 => b'.',
                SWEEPS => b'#',
                _ => b'+',
            }
        }))
    }
}

impl Eye for Player {
    /// One exposure may hold parts of two pictures, but two equal ones do not.
    fn glance(&mut self) -> View {
        let mut view = self.exposure();
        while std::mem::replace(&mut view, self.exposure()) != view {}
        view
    }
}

/// Turns the log into events, until either side ends.
fn follow(log: impl Read, mut on_log: impl FnMut(&str), events: &SyncSender<Event>) {
    let digit = |byte: u8| usize::from(byte - b'0');
    let wiring: Vec<_> = LEDS
        .split(' ')
        .map(str::as_bytes)
        .map(|led| (digit(led[0]), digit(led[1])))
        .collect();
    // `None` for a pin that nothing drives.
    let mut is_high = [None; 32];
    for line in BufReader::new(log).lines().map_while(Result::ok) {
        on_log(&line);
        let Some((_, event)) = line.split_once("nrf51_gpio_") else {
            continue;
        };
        let event = match event.split(' ').collect::<Vec<_>>()[..] {
            ["set", ..] => Event::ButtonMoved,
            ["update_output_irq", "line", pin, "value", level] => {
                let pin: usize = pin.parse().unwrap();
                is_high[pin] = (level != "-1").then_some(level == "1");
                let is_lit = |(row, column): (usize, usize)| {
                    is_high[ROWS.start() + row] == Some(true)
                        && is_high[COLUMNS.start() + column] == Some(false)
                };
                match ROWS.filter(|&row| is_high[row] == Some(true)).count() {
                    1 if ROWS.contains(&pin) => {
                        Event::Row(std::array::from_fn(|led| is_lit(wiring[led])))
                    }
                    1.. if ROWS.contains(&pin) || COLUMNS.contains(&pin) => Event::Ghost,
                    _ => continue,
                }
            }
            _ => continue,
        };
        if events.send(event).is_err() {
            return;
        }
    }
}
