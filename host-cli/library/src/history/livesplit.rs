//! LiveSplit's `.lss`, old and new. It is streamed, since most of a file is icons and segments.

use oddsmith_core::armageddon::Time;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::record::{Attempt, History, Times};
use super::{dates, spelling};
use crate::Error;
use crate::Result;
use crate::error::{refuse, require};
use crate::text::quoted;

const MAX_DEPTH: usize = 64;

pub fn read(text: &str) -> Result<History> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut walk = Walk::default();
    walk.through(&mut reader).map_err(|error| {
        let read = text.bytes().take(reader.buffer_position().saturating_sub(1) as usize);
        error.at(format!("line {}", read.filter(|&byte| byte == b'\n').count() + 1))
    })?;
    Ok(walk.history)
}

#[derive(Default)]
struct Walk {
    history: History,
    /// The names of the open elements.
    path: Vec<String>,
    /// The text since the last tag.
    text: String,
    attempt: Attempt,
    in_personal_best: bool,
    ended: bool,
}

impl Walk {
    fn through(&mut self, reader: &mut Reader<&[u8]>) -> Result<()> {
        loop {
            match reader
                .read_event()
                .map_err(|error| Error::new(format!("the XML is cut off or damaged: {error}")))?
            {
                Event::Start(tag) => self.open(&tag)?,
                Event::End(_) => self.close()?,
                Event::Text(text) => self.text.push_str(&text),
                Event::CData(text) => self.text.push_str(&text),
                Event::GeneralRef(name) => {
                    self.text.push_str(&escape::unescape(&format!("&{};", &*name)).map_err(Error::new)?)
                }
                Event::Eof if self.ended => return Ok(()),
                Event::Eof => refuse!("the file is cut off before </Run>; save or download it again"),
                _ => {}
            }
        }
    }

    fn open(&mut self, tag: &BytesStart) -> Result<()> {
        require!(
            self.path.len() < MAX_DEPTH,
            "the XML is nested too deeply: the limit is {MAX_DEPTH} levels"
        );
        require!(!self.ended, "there is more after </Run>; give one LiveSplit file at a time");
        let name = tag.local_name().into_inner().to_owned();
        let attribute = |key| {
            Ok::<_, Error>(
                tag.try_get_attribute(key).map_err(Error::new)?.map(|attribute| attribute.value.into_owned()),
            )
        };
        match (self.path.last().map(String::as_str), name.as_str()) {
            (None, root) => require!(
                root == "Run",
                "this is not a LiveSplit file: it starts with {}, not <Run>",
                quoted(root)
            ),
            (Some("AttemptHistory"), "Attempt") | (Some("RunHistory"), "Time") => {
                let started = attribute("started")?.and_then(|date| dates::parse("%m/%d/%Y", &date));
                self.attempt = Attempt { date: started.map(|started| started.date()), ..Attempt::default() };
            }
            // Only the last segment's split is the whole run.
            (Some("Segments"), "Segment") => self.history.stored_best = Times::default(),
            (Some("SplitTimes"), _) => {
                self.in_personal_best = attribute("name")?.as_deref() == Some("Personal Best")
            }
            _ => {}
        }
        self.path.push(name);
        self.text.clear();
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let path: Vec<_> = self.path.iter().skip(1).map(String::as_str).collect();
        let (text, history) = (self.text.trim(), &mut self.history);
        match path[..] {
            [] => self.ended = true,
            ["GameName"] => history.game = text.into(),
            ["CategoryName"] => history.category = text.into(),
            ["AttemptHistory", "Attempt", ref clock @ ..] | ["RunHistory", "Time", ref clock @ ..] => {
                set(&mut self.attempt.times, clock, text)?;
                history.attempts.extend(clock.is_empty().then_some(self.attempt));
            }
            // An early split can be negative, in a run that starts on a countdown.
            ["Segments", ..] if text.starts_with('-') => {}
            ["Segments", "Segment", "PersonalBestSplitTime", ref clock @ ..] => {
                set(&mut history.stored_best, clock, text)?
            }
            ["Segments", "Segment", "SplitTimes", "SplitTime", ref clock @ ..] if self.in_personal_best => {
                set(&mut history.stored_best, clock, text)?;
            }
            _ => {}
        }
        self.path.pop();
        self.text.clear();
        Ok(())
    }
}

/// The oldest files have one clock, and no element for it.
fn set(times: &mut Times, clock: &[&str], text: &str) -> Result<()> {
    // The core takes a zero, which is dropped later. The second reading explains any other fault.
    let time = || text.parse::<Time>().or_else(|_| spelling::time(text));
    match clock {
        _ if text.is_empty() => {}
        [] | ["RealTime"] => times.real = Some(time()?),
        ["GameTime"] => times.game = Some(time()?),
        _ => {}
    }
    Ok(())
}
