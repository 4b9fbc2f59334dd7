//! Times that are so far off the rest of a match that they must be misread.

use std::ops::RangeInclusive;

use crate::message::hundredths;
use crate::parse::typed::{Spelling, Typed, times_apart, with_colons};
use crate::{Diagnostic, Result, error};

/// About ten times. It is a little less, since the runners differ too.
const FAR_OFF: f64 = 8.0;
/// Times so far apart look like minutes and seconds, or hours and minutes, taken for each other.
const ABOUT_SIXTY: RangeInclusive<f64> = 40.0..=90.0;
/// A bare number that is this many times too long looks like milliseconds.
const ABOUT_A_THOUSAND: f64 = 500.0;

/// Refuses a `typed` time that does not fit the `usual` one, unless its spelling leaves no doubt.
pub(super) fn check(typed: Typed, usual: Typed) -> Result<()> {
    if typed.spelling == Spelling::Sure {
        return Ok(());
    }
    if let Some(error) = lacks_colons(typed, usual) {
        return Err(error);
    }
    if times_apart(typed.value, usual.value) >= FAR_OFF {
        let (read, seconds) = (typed.value, typed.value.seconds());
        return Err(error!(
            "time-far-off",
            read,
            usual = hundredths(usual.value),
            seconds
        ));
    }
    Ok(())
}

/// Of two times that should be alike, the place of the one that looks misread, and the refusal.
pub(super) fn odd_one(pair: [Typed; 2]) -> Option<(usize, Diagnostic)> {
    for place in 0..2 {
        if let Some(error) = lacks_colons(pair[place], pair[1 - place]) {
            return Some((place, error));
        }
    }
    let place_of_short = usize::from(pair[1].value < pair[0].value);
    let (short, long) = (pair[place_of_short], pair[1 - place_of_short]);
    let ratio = times_apart(short.value, long.value);
    let is_short_doubtful = !matches!(short.spelling, Spelling::Sure | Spelling::Logged);
    let is_a_unit_short = is_short_doubtful && ABOUT_SIXTY.contains(&ratio);
    let is_a_number = matches!(long.spelling, Spelling::Bare | Spelling::InUnit);
    let is_in_millis = is_a_number && ratio >= ABOUT_A_THOUSAND;
    // A unit on either says that they are meant to differ, unless the other has just such a slip.
    let is_meant = short.spelling == Spelling::Sure && !is_in_millis
        || long.spelling == Spelling::Sure && !is_a_unit_short;
    if ratio < FAR_OFF || is_meant {
        return None;
    }
    let is_the_long_one = !is_short_doubtful || is_in_millis && long.spelling == Spelling::Bare;
    let place = if is_the_long_one {
        1 - place_of_short
    } else {
        place_of_short
    };
    let read = hundredths(pair[place].value);
    let usual = hundredths(pair[1 - place].value);
    let error = if pair[place].spelling == Spelling::Logged {
        error!("runners-far-apart", read, usual)
    } else {
        let seconds = pair[place].value.seconds();
        error!("time-far-off", read, usual, seconds)
    };
    Some((place, error))
}

/// The refusal of a time like `4830`, beside one like `52:10`.
fn lacks_colons(typed: Typed, usual: Typed) -> Option<Diagnostic> {
    let has_colons = matches!(usual.spelling, Spelling::Colons | Spelling::Logged)
        && usual.value.seconds() >= 60.0;
    if typed.spelling != Spelling::Bare || !has_colons {
        return None;
    }
    let meant = with_colons(typed.value, usual.value)?;
    let read = typed.value;
    let seconds = typed.value.seconds();
    let usual = hundredths(usual.value);
    Some(error!("colon-missing", seconds, read, meant, usual))
}
