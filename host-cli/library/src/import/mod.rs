//! From a file's bytes to a runner's history, the costs of a guessing game, or a frog's croaks.

mod costs;
mod croaks;
mod cstimer;
mod cube_timers;
mod decode;
mod foreign;
mod json;
mod livesplit;
mod order;
mod racetime;
mod select;
mod split_timer;
mod splits_io;
mod table;
mod workbook;

use std::cell::RefCell;
use std::rc::Rc;

pub use self::costs::costs;
pub use self::croaks::croaks;
pub use self::decode::{Encoding, MAX_FILE_BYTES};
use self::table::grid::{Grid, Source};

use crate::history::{History, Origin};
pub use crate::parse::unit::Unit;
use crate::{Result, error, require};

/// How to read a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The encoding of a file that has no byte-order mark.
    pub encoding: Encoding,
    /// A table's column of values, by header or number. Other formats have no use for it.
    pub column: Option<String>,
    /// One runner, puzzle or session, where the file holds several, or `*` for all of them.
    pub select: Option<String>,
    /// What a table's bare or spoiled times are in. A timer's own file has no use for it.
    pub unit: Option<Unit>,
}

/// A file's bytes. It remembers what it was last read as, so that the page does not parse megabytes
/// again at each keystroke.
#[derive(Debug)]
pub struct File {
    bytes: Vec<u8>,
    /// Both runners may come from one file, so it keeps two readings.
    readings: RefCell<Vec<(Options, Result<Rc<History>>)>>,
}

impl File {
    /// Nothing is read yet.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            readings: RefCell::default(),
        }
    }

    /// The bytes that it was made of.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The same as [`history`].
    pub fn history(&self, options: &Options) -> Result<Rc<History>> {
        let mut readings = self.readings.borrow_mut();
        let reading = match readings.iter().position(|(known, _)| known == options) {
            Some(place) => readings.remove(place).1,
            None => history(&self.bytes, options).map(Rc::new),
        };
        readings.truncate(1);
        readings.insert(0, (options.clone(), reading.clone()));
        reading
    }
}

/// Reads a history. The contents decide the format, so that renamed files and pipes work.
pub fn history(bytes: &[u8], options: &Options) -> Result<History> {
    foreign::refuse(bytes)?;
    match workbook::sheets(bytes)? {
        Some(sheets) => only_history(
            sheets
                .into_iter()
                .map(cube_timers::fixed)
                .collect::<Result<_>>()?,
            options,
        ),
        None => from_text(&options.encoding.decode(bytes)?, options, false),
    }
}

/// Reads a table of several runners, and gives each one's name and history.
pub fn runners(bytes: &[u8], options: &Options) -> Result<Vec<(String, History)>> {
    foreign::refuse(bytes)?;
    let grids = match workbook::sheets(bytes)? {
        Some(sheets) => sheets,
        None => {
            let text = options.encoding.decode(bytes)?;
            require!(!is_xml(&text) && !json::begins(&text), "no-runners");
            vec![table::cut::grid(&text, options.column.is_some())?]
        }
    };
    let runners = table::read(grids, options, true)?;
    require!(
        runners.iter().any(|(name, _)| !name.is_empty()),
        "no-runners"
    );
    Ok(runners)
}

/// Reads times that were pasted as one text, which may have been copied from a sheet.
pub fn pasted(text: &str, options: &Options) -> Result<History> {
    let history = from_text(&Encoding::default().decode(text.as_bytes())?, options, true)?;
    Ok(if history.origin == Origin::Table {
        as_typed(history)
    } else {
        history
    })
}

/// Reads times that were typed one by one, oldest first.
pub fn typed(items: &[String], options: &Options) -> Result<History> {
    let grid = table::list::of_items(items.iter().map(String::as_str), Source::Typed)?;
    only_history(
        vec![grid],
        &Options {
            unit: options.unit,
            ..Options::default()
        },
    )
    .map(as_typed)
}

fn only_history(grids: Vec<Grid>, options: &Options) -> Result<History> {
    Ok(table::read(grids, options, false)?
        .pop()
        .ok_or(error!("no-times"))?
        .1)
}

/// Typed times that name no clock are on whichever one the match is on.
fn as_typed(mut history: History) -> History {
    if history
        .attempts
        .iter()
        .all(|attempt| attempt.times.game.is_none())
    {
        history
            .attempts
            .iter_mut()
            .for_each(|attempt| attempt.times.game = attempt.times.real);
    }
    History {
        origin: Origin::Typed,
        ..history
    }
}

/// A table's first header may start with `<` too.
fn is_xml(text: &str) -> bool {
    let text = text.trim();
    ["<?", "<!", "<Run ", "<Run>"]
        .iter()
        .any(|start| text.starts_with(start))
        || text.starts_with('<') && text.ends_with('>')
}

fn from_text(text: &str, options: &Options, is_pasted: bool) -> Result<History> {
    let select = options.select.as_deref();
    if is_xml(text) {
        return Ok(select::sole(livesplit::read(text)?, select));
    }
    if !json::begins(text) {
        return only_history(
            vec![grid(text, options.column.is_some(), is_pasted)?],
            options,
        );
    }
    match json::first_key(text, JsonFormat::of_key)? {
        Some(JsonFormat::Racetime) => racetime::read(text, select),
        Some(JsonFormat::CsTimer) => cstimer::read(text, select),
        Some(JsonFormat::SplitsIo) => Ok(select::sole(splits_io::read(text)?, select)),
        Some(JsonFormat::Layout) => Err(error!("a-layout")),
        None => Err(error!("unknown-json")),
    }
}

/// If the user named a column, the text is a table with all the columns that it has.
fn grid(text: &str, has_column: bool, is_pasted: bool) -> Result<Grid> {
    if has_column {
        return cube_timers::fixed(table::cut::grid(text, true)?);
    }
    let grid = match cube_timers::cut(text)? {
        Some(grid) => grid,
        None => table::list::along_lines(text, is_pasted)?
            .map_or_else(|| table::cut::grid(text, false), Ok)?,
    };
    cube_timers::fixed(grid)
}

enum JsonFormat {
    Racetime,
    CsTimer,
    SplitsIo,
    /// LiveSplit One's .ls1l.
    Layout,
}

impl JsonFormat {
    /// The format that has this key at its top.
    fn of_key(key: &str) -> Option<Self> {
        match key {
            "components" => Some(Self::Layout),
            "races" => Some(Self::Racetime),
            "attempts" | "segments" | "_schemaVersion" => Some(Self::SplitsIo),
            _ => cstimer::session_number(key).map(|_| Self::CsTimer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(table: &str, select: Option<&str>) -> Result<Vec<String>> {
        let options = Options {
            select: select.map(String::from),
            ..Options::default()
        };
        let shown = |(name, history): (String, History)| {
            let times: Vec<_> = history
                .attempts
                .iter()
                .filter_map(|run| Some(run.times.real?.to_string()))
                .collect();
            format!(
                "{name}: {}, {} failed",
                times.join(" "),
                history.attempts.iter().filter(|run| run.failed).count()
            )
        };
        Ok(runners(table.as_bytes(), &options)?
            .into_iter()
            .map(shown)
            .collect())
    }

    #[test]
    fn a_field_has_each_runner_s_history() {
        let both = ["Ann: 4:31 4:12, 0 failed", "Bo: 5:00, 1 failed"];
        for table in [
            "Race,Runner,Seconds\n2,Ann,252\n2,Bo,DNF\n1,ann,271\n1,Bo,300",
            "Date,Ann,Bo\n2026-03-01,4:31,5:00\n2026-03-02,4:12,DNF",
            "Ann,Status,Bo,Status\n4:31,done,5:00,done\n4:12,done,1:00,DNF",
            "Ann,,Bo,\nRun,Time,Run,Time\n2,4:12,1,5:00\n1,4:31,2,DNF",
            "<Name>,Time\nAnn,4:31\nBo,5:00\nAnn,4:12\nBo,DNF",
            "Kuka,Time\nAnn,4:31\nBo,5:00\nAnn,4:12\nBo,DNF",
        ] {
            assert_eq!(field(table, None).unwrap(), both, "{table}");
        }
        assert_eq!(
            field("Ann,Cy,Bo\n4:31,DNF,5:00\n4:12,DNF,DNF", None).unwrap(),
            [both[0], "Cy: , 2 failed", both[1]]
        );
        let events = "Event,Runner,Time\nMile,Ann,4:31\nMile,Bo,5:00\n5k,Bo,20:00\nMile,Ann,4:12\nMile,Bo,DNF";
        assert_eq!(field(events, None).unwrap_err().code(), "several-histories");
        assert_eq!(field(events, Some("mile")).unwrap(), both);
        assert_eq!(
            field("Date,Time\n2026-03-01,4:31", None)
                .unwrap_err()
                .code(),
            "no-runners"
        );
    }
}
