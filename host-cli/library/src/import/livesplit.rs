//! LiveSplit's `.lss`, old and new. It is streamed, since much of a file is icons and settings.

use std::mem;

use jiff::civil::Date;
use jiff::fmt::strtime::BrokenDownTime;
use oddsmith_core::armageddon::Time;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::foreign;
use super::split_timer::{Builder, Fault, LoggedAttempt, TimerFlaw, line_at, shortened};
use crate::history::{Clock, History, Segment};
use crate::message::quoted;
use crate::{Result, error, require};

const MAX_DEPTH: usize = 64;

pub fn read(file: &str) -> Result<History> {
    let mut reader = Reader::from_str(file);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut walk = XmlWalk::default();
    let walked = walk.through(&mut reader);
    let end = reader.buffer_position() as usize;
    walked.map_err(|error| error.at_line(line_at(file, end.saturating_sub(1))))?;
    // The end of a longer, older save may follow, and is harmless. A second history is not.
    let rest = file.get(end..).unwrap_or_default();
    require!(
        !rest.contains("<Run ") && !rest.contains("<Run>"),
        "livesplit-twice"
    );
    Ok(History {
        game: walk.game,
        category: walk.category,
        ..walk.builder.finish(file)
    })
}

/// What an element means. That follows from its whole path, since an autosplitter's settings can
/// reuse any name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Run,
    GameName,
    CategoryName,
    AttemptCount,
    Attempts,
    Segments,
    Segment,
    SegmentName,
    Comparisons,
    SegmentHistory,
    /// It holds a time on each clock: in children or, before version 1.4.1, as `real | game`.
    Timed(TimeOf),
    Clock(Clock),
    PauseTime,
    Unused,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TimeOf {
    Attempt,
    PersonalBest,
    BestSegment,
    Split,
}

impl Element {
    fn child(self, tag: &BytesStart) -> Self {
        match (self, tag.local_name().into_inner()) {
            (Self::Run, "GameName") => Self::GameName,
            (Self::Run, "CategoryName") => Self::CategoryName,
            (Self::Run, "AttemptHistory" | "RunHistory") => Self::Attempts,
            (Self::Run, "AttemptCount") => Self::AttemptCount,
            (Self::Run, "Segments") => Self::Segments,
            (Self::Attempts, "Attempt" | "Time") => Self::Timed(TimeOf::Attempt),
            (Self::Segments, "Segment") => Self::Segment,
            (Self::Segment, "Name") => Self::SegmentName,
            (Self::Segment, "SplitTimes") => Self::Comparisons,
            (Self::Segment, "PersonalBestSplitTime") => Self::Timed(TimeOf::PersonalBest),
            (Self::Segment, "BestSegmentTime") => Self::Timed(TimeOf::BestSegment),
            (Self::Segment, "SegmentHistory") => Self::SegmentHistory,
            (Self::Comparisons, "SplitTime")
                if attribute(tag, "name").as_deref() == Some("Personal Best") =>
            {
                Self::Timed(TimeOf::PersonalBest)
            }
            (Self::SegmentHistory, "Time") => Self::Timed(TimeOf::Split),
            (Self::Timed(_), "RealTime") => Self::Clock(Clock::Real),
            (Self::Timed(_), "GameTime") => Self::Clock(Clock::Game),
            (Self::Timed(TimeOf::Attempt), "PauseTime") => Self::PauseTime,
            _ => Self::Unused,
        }
    }
}

#[derive(Default)]
struct XmlWalk {
    builder: Builder,
    game: String,
    category: String,
    /// The open elements, outermost first.
    path: Vec<Element>,
    /// The text since the last tag.
    text: String,
    /// What the open [`Element::Timed`] has held so far.
    entry: LoggedAttempt,
    segment: Segment,
}

impl XmlWalk {
    /// Reads up to `</Run>`.
    fn through(&mut self, reader: &mut Reader<&[u8]>) -> Result<()> {
        loop {
            let event = reader.read_event().map_err(|_| error!("xml-damaged"))?;
            match event {
                Event::Start(tag) => self.open(&tag)?,
                Event::End(_) if self.path == [Element::Run] => return Ok(()),
                Event::End(_) => self.close(reader.buffer_position() as usize)?,
                Event::Eof => return Err(error!("livesplit-cut-off")),
                _ if self.path.last() == Some(&Element::Unused) => {}
                Event::Text(text) => self.text.push_str(&text),
                Event::CData(text) => self.text.push_str(&text),
                Event::GeneralRef(name) => {
                    let written = format!("&{};", &*name);
                    self.text
                        .push_str(escape::unescape(&written).as_deref().unwrap_or(&written));
                }
                _ => {}
            }
        }
    }

    fn open(&mut self, tag: &BytesStart) -> Result<()> {
        require!(
            self.path.len() < MAX_DEPTH,
            "xml-too-deep",
            limit = MAX_DEPTH
        );
        let element = match (self.path.last(), tag.local_name().into_inner()) {
            (Some(parent), _) => parent.child(tag),
            (None, "Run") => Element::Run,
            (None, root) => {
                foreign::refuse_root(root)?;
                return Err(error!("not-livesplit", root = quoted(root)));
            }
        };
        if let Element::Timed(_) = element {
            self.entry.number = attribute(tag, "id").and_then(|id| id.trim().parse().ok());
        }
        if element == Element::Timed(TimeOf::Attempt) {
            self.entry.date = ["started", "ended"]
                .into_iter()
                .find_map(|key| day(&attribute(tag, key)?));
        }
        self.path.push(element);
        self.text.clear();
        Ok(())
    }

    /// `offset` is where the element ends in the file.
    fn close(&mut self, offset: usize) -> Result<()> {
        let text = self.text.trim();
        match self.path.pop() {
            Some(Element::GameName) => self.game = shortened(text),
            Some(Element::CategoryName) => self.category = shortened(text),
            Some(Element::SegmentName) => self.segment.name = shortened(text),
            Some(Element::AttemptCount) => self.builder.count = text.parse().unwrap_or(0),
            Some(Element::PauseTime) => self.entry.paused = time(text).ok(),
            Some(Element::Clock(clock)) => set(&mut self.entry, clock, text, offset),
            Some(Element::Timed(timed)) => {
                let mut entry = mem::take(&mut self.entry);
                let (real, game) = text.split_once('|').unwrap_or((text, ""));
                set(&mut entry, Clock::Real, real.trim(), offset);
                set(&mut entry, Clock::Game, game.trim(), offset);
                self.store(timed, entry)?;
            }
            Some(Element::Segment) => self.builder.segment(mem::take(&mut self.segment))?,
            _ => {}
        }
        self.text.clear();
        Ok(())
    }

    /// Only an attempt's faults matter. Elsewhere, a time that cannot be read is as one skipped.
    fn store(&mut self, timed: TimeOf, entry: LoggedAttempt) -> Result<()> {
        let times = entry.times;
        match timed {
            TimeOf::Attempt => self.builder.attempt(entry)?,
            TimeOf::PersonalBest => self.segment.in_personal_best = times,
            TimeOf::BestSegment => self.segment.best = times,
            TimeOf::Split => entry
                .number
                .map_or(Ok(()), |number| self.builder.split(number, times))?,
        }
        Ok(())
    }
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    Some(tag.try_get_attribute(key).ok()??.value.into_owned())
}

/// LiveSplit writes `month/day/year hour:minute:second`, in UTC, and year 1 where it has no date.
fn day(text: &str) -> Option<Date> {
    let (parts, _) = BrokenDownTime::parse_prefix("%m/%d/%Y", text.trim()).ok()?;
    parts.to_date().ok().filter(|date| date.year() > 1)
}

fn set(entry: &mut LoggedAttempt, clock: Clock, text: &str, offset: usize) {
    if text.is_empty() {
        return;
    }
    match time(text) {
        Ok(time) => *entry.times.on_mut(clock) = Some(time),
        Err(flaw) => entry
            .faults
            .extend([(clock, Fault::new(flaw, text, offset))]),
    }
}

/// `[-][days.]hours:minutes:seconds[.fraction]`, with a point or a comma.
fn time(text: &str) -> Result<Time, TimerFlaw> {
    let magnitude = text.strip_prefix('-');
    let digits = magnitude.unwrap_or(text);
    match digits.parse().or_else(|_| digits.replace(',', ".").parse()) {
        Ok(time) if magnitude.is_none() => Ok(time),
        Ok(_) => Err(TimerFlaw::Negative),
        Err(_) => Err(TimerFlaw::Garbled),
    }
}
