//! The LED matrix and the two buttons.

use oddsmith_firmware::games::{Glow, Panel, Picture};

use super::pin::{Drive, Pin};

/// An LED lights with its row high and its column low. A button pulls its pin low.
pub struct Wiring {
    pub rows: &'static [Pin],
    pub columns: &'static [Pin],
    pub drive: Drive,
    /// A dim LED is lit in one sweep of the rows out of this many. A row takes a millisecond, and
    /// more than 16 in all would flicker, under 60 Hz.
    pub sweeps: u8,
    /// The row and column of each LED, in reading order.
    pub leds: [(u8, u8); 25],
    /// A and B.
    pub buttons: [Pin; 2],
}

impl Wiring {
    pub fn connect(&self) {
        self.rows
            .iter()
            .for_each(|row| row.make_output(false, self.drive));
        self.columns
            .iter()
            .for_each(|column| column.make_output(true, self.drive));
        self.buttons
            .iter()
            .for_each(|button| button.make_pulled_up_input());
    }
}

/// Lights one row at a time.
pub struct Front {
    wiring: &'static Wiring,
    row: u8,
    sweep: u8,
}

impl Front {
    pub const fn new(wiring: &'static Wiring) -> Self {
        Self {
            wiring,
            row: 0,
            sweep: 0,
        }
    }
}

impl Panel for Front {
    fn show(&mut self, picture: Picture) {
        let Wiring {
            rows,
            columns,
            leds,
            sweeps,
            ..
        } = self.wiring;
        // Dark while the columns change, or this row would glimmer with the next one's LEDs.
        rows[usize::from(self.row)].set(false);
        self.row += 1;
        if usize::from(self.row) == rows.len() {
            (self.row, self.sweep) = (0, (self.sweep + 1) % sweeps);
        }
        for (led, &(row, column)) in leds.iter().enumerate() {
            if row == self.row {
                let glow = picture.glow(led);
                let lit = glow == Glow::Bright || glow == Glow::Dim && self.sweep == 0;
                columns[usize::from(column)].set(!lit);
            }
        }
        rows[usize::from(self.row)].set(true);
    }

    fn buttons(&mut self) -> [bool; 2] {
        self.wiring.buttons.map(Pin::is_low)
    }
}
