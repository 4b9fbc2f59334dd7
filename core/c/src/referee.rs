//! The referee of one match.

use oddsmith_core::Error;
use oddsmith_core::armageddon::{Reason, Runner, Turn, first_to_run, referee_so_far};

use crate::pointers::{input, output};
use crate::status::Status;
use crate::time::time;

const PENDING: u64 = 0;
const FAILED: u64 = u64::MAX;
const NOBODY: i32 = -1;

#[repr(C)]
struct Verdict {
    first: i32,
    winner: i32,
    reason: i32,
}

fn turn(millis: u64) -> Result<Turn, Error> {
    match millis {
        PENDING => Ok(Turn::Pending),
        FAILED => Ok(Turn::Failed),
        _ => time(millis).map(Turn::Finished),
    }
}

fn index(runner: Option<Runner>) -> i32 {
    runner.map_or(NOBODY, |runner| (runner == Runner::Two).into())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_referee(
    declared: *const [u64; 2],
    ran: *const [u64; 2],
    verdict: *mut Verdict,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (declared, ran, verdict) = unsafe { (input(declared)?, input(ran)?, output(verdict)?) };
        let declared = [time(declared[0])?, time(declared[1])?];
        let decided = referee_so_far(declared, [turn(ran[0])?, turn(ran[1])?]);
        let reason = match decided.map(|decided| decided.reason) {
            None => 0,
            Some(Reason::FirstMet) => 1,
            Some(Reason::SecondMet) => 2,
            Some(Reason::BothMissed) => 3,
            Some(Reason::StraightRace) => 4,
            Some(_) => return Err(Error::Internal.into()),
        };
        let winner = index(decided.and_then(|decided| decided.winner));
        verdict.write(Verdict {
            first: index(first_to_run(declared)),
            winner,
            reason,
        });
        Ok(())
    })
}
