//! Whose each file is. A file is never the rival's by a guess.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use oddsmith_library::{Answer, Input, error, say};

use crate::refusal::Refusal;
use crate::{flags, input};

/// The files of a match, and what else is known of each runner.
pub struct Files<'a> {
    /// Those that stand alone on the command line, in order.
    pub unclaimed: Vec<&'a Path>,
    pub mine: Claims<'a>,
    pub rival: Claims<'a>,
}

/// What the flags say of one runner.
pub struct Claims<'a> {
    /// The file that is said to be theirs.
    pub claimed: Option<&'a Path>,
    pub has_times: bool,
    pub has_best: bool,
    /// Whether a runner or a column is chosen for them.
    pub is_picked: bool,
}

impl<'a> Files<'a> {
    /// My file, and the rival's.
    pub fn owners(mut self) -> Result<[Option<&'a Path>; 2]> {
        let (mut mine, mut theirs) = (self.mine.claimed, self.rival.claimed);
        if let ([file], None, None) = (&self.unclaimed[..], mine, theirs) {
            self.require_mine(file)?;
        }
        // The answer to that question names the file a second time.
        let is_described = self.mine.has_times || self.mine.has_best;
        if let [file] = self.unclaimed[..]
            && (mine == Some(file) || theirs == Some(file) && is_described)
        {
            self.unclaimed.clear();
        }
        let mut unclaimed = self.unclaimed.into_iter();
        mine = mine.or_else(|| unclaimed.next());
        theirs = theirs.or_else(|| unclaimed.next());
        ensure!(
            unclaimed.next().is_none(),
            "there are more than two files; give each runner one"
        );
        ensure!(
            ![mine, theirs]
                .iter()
                .all(|file| file.is_some_and(input::is_stdin)),
            "only one history can be standard input"
        );
        ensure!(
            mine.is_some() || is_described,
            "give your history file, your --times or your --pb"
        );
        Ok([mine, theirs])
    }

    /// Asks whose a lone `file` is, where I am described without it and the rival could be by it.
    fn require_mine(&self, file: &Path) -> Result<()> {
        if self.rival.has_times || self.mine.is_picked && self.rival.is_picked {
            return Ok(());
        }
        let (setting, if_mine) = if self.mine.has_times {
            (Input::History, say!("answer-mine-and-later"))
        } else if self.mine.has_best && !self.rival.has_best {
            (Input::Best, say!("answer-mine-and-best"))
        } else {
            return Ok(());
        };
        let path = file.to_string_lossy();
        let question = error!("whose-file", setting).asking(vec![
            Answer::new(if_mine, Input::MyFile, &path),
            Answer::new(say!("answer-rivals"), Input::RivalFile, &path),
        ]);
        bail!(Refusal {
            text: format!("{}: {}", input::name(file), flags::explain(&question)),
            diagnostic: question,
            flag: flags::flag,
        })
    }
}
