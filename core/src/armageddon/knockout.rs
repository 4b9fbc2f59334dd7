use super::Chance;
use crate::{Error, take};

/// Each runner's chance of winning a knockout, by seed from the top one on.
///
/// In each round the first place of the bracket meets the last, the second meets the last but one,
/// and so on. The winner takes the better of the two places. The first bracket has a power of two of
/// places, so the top seeds get any byes.
///
/// `beats(one, other)` is the chance that seed `one` knocks out seed `other`, both from 0. Two
/// runners who can meet in a round come from different parts of the bracket, so
///
/// ```text
/// still in after it (r) = still in (r) · Σ still in (o) · beats(r, o)    over r's possible opponents o
/// ```
///
/// `buffer` needs two items for each of the `runners`.
///
/// ```
/// use oddsmith_core::armageddon::{Chance, title_chances};
///
/// // Of three equal runners, the top seed has a bye.
/// let (even, mut buffer) = (Chance::new(0.5)?, [0.0; 6]);
/// assert_eq!(title_chances(3, |_, _| even, &mut buffer)?, [0.5, 0.25, 0.25]);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn title_chances(
    runners: usize,
    beats: impl Fn(usize, usize) -> Chance,
    mut buffer: &mut [f64],
) -> Result<&[f64], Error> {
    let mut still_in = take(&mut buffer, runners)?;
    let mut after_round = take(&mut buffer, runners)?;
    still_in.fill(1.0);
    let mut places = runners.checked_next_power_of_two().ok_or(Error::TooLarge)?;
    while places > 1 {
        for (seed, (after, before)) in (0..runners).zip(after_round.iter_mut().zip(&*still_in)) {
            let opposite = opposite(place_of(seed, places), places);
            // It stays `None` for a bye.
            let mut wins = None;
            for (other, is_there) in (0..runners).zip(&*still_in) {
                if place_of(other, places) == opposite {
                    *wins.get_or_insert(0.0) += is_there * beats(seed, other).0;
                }
            }
            *after = before * wins.unwrap_or(1.0);
        }
        core::mem::swap(&mut still_in, &mut after_round);
        places /= 2;
    }
    Ok(still_in)
}

/// The place that a seed holds, if they are still in, once the bracket is down to so many `places`.
const fn place_of(seed: usize, places: usize) -> usize {
    // Each round folds the bracket in half, so the seeds snake down the places and back up.
    let along = seed & places.wrapping_sub(1);
    if seed & places == 0 {
        along
    } else {
        opposite(along, places)
    }
}

const fn opposite(place: usize, places: usize) -> usize {
    places.wrapping_sub(1).wrapping_sub(place)
}
