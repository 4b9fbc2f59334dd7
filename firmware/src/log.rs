//! The defmt log, in short entries.
//!
//! A logger masks interrupts for the whole of an entry, at dozens of instructions a letter, and a UART
//! cannot wait for long: an STM32F4's holds one byte. So a long text goes out in pieces.

const PIECE: usize = 10;

pub fn command(line: &str) {
    let mut pieces = pieces(line);
    defmt::info!("command: {=str}", pieces.next().unwrap_or_default());
    pieces.for_each(|piece| defmt::info!("... {=str}", piece));
}

pub fn error(message: &str) {
    let mut pieces = pieces(message);
    defmt::warn!("error: {=str}", pieces.next().unwrap_or_default());
    pieces.for_each(|piece| defmt::warn!("... {=str}", piece));
}

/// Cuts ASCII `text` between words, where it can.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let end = match text.as_bytes().get(..=PIECE) {
            Some(too_long) => too_long
                .iter()
                .rposition(|&byte| byte == b' ')
                .unwrap_or(PIECE),
            None => text.len(),
        };
        let (piece, rest) = text.split_at_checked(end)?;
        text = rest.trim_ascii_start();
        (!piece.is_empty()).then_some(piece)
    })
}
