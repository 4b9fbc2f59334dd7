//! What a row's other cells say of its run: that it failed, was reset, or has a penalty.

use oddsmith_core::armageddon::Time;

use crate::Result;
use crate::error::refuse;
use crate::history::note::{Note, Notes};
use crate::history::spelling::{self, FAILURES, Run, SECOND};
use crate::sheet::role::{self, Role};
use crate::sheet::words::{LONGEST, Words, folded, key, name, words};
use crate::sheet::{Row, Sheet};
use crate::text::quoted;

use super::heading::{Heading, Penalties, Unit};

const PLUS_TWO: Time = Time::from_nanos(2 * SECOND);

static FINISHED: Words = Words::new(
    "finished finish completed complete done valid success successful solved cleared clear beendet fertig \
     abgeschlossen gültig terminé fini terminado completado finalizado válido concluído completo finito \
     completato voltooid завершён финиш 完走 完了 成功 クリア 完成 완주",
);
/// In a column of statuses, these mean a finish too.
static FINE: Words = Words::new(
    "ok okay fin good normal pass passed verified accepted approved pb newpb personalbest wr record gold best win won loss lost lose \
     draw tie w l sieg niederlage 勝ち 負け ✓ ✔ ✅ ○ 〇",
);
/// In a column of statuses, these mean a failure too.
static FAILED: Words = Words::new(
    "failed fail failure unfinished notfinished incomplete invalid died dead death crash crashed timeout \
     timedout abandoned abandon aborted quit gaveup retired ret withdrawn rejected abgebrochen abbruch \
     aufgegeben aufgabe fehlgeschlagen disqualifiziert ungültig nichtbeendet abandonné échec forfait disqualifié \
     abandono abandonado fallido descalificado retirado falhou desistiu ritirato fallito squalificato opgegeven \
     сход провал リタイア 失敗 未完走 途中棄権 失败 未完成 실패 ✗ ✘ ❌ ×",
);
static RESETS: Words = Words::new("reset restart restarted neustart reinicio リセット 重置 리셋");
static YES: Words =
    Words::new("yes y true t 1 x ja j wahr oui vrai sí sim verdadero да はい 是 예 ✓ ✔ ✅ ○ 〇");
static NO: Words = Words::new(
    "no n false f 0 none ok nein falsch nee nej non faux não falso нет いいえ なし 否 아니오 - – — ✗ ✘ ❌ ×",
);

/// What a row's other cells say.
#[derive(Default)]
pub struct Outcome {
    /// A failure or a reset, whatever the time.
    pub ending: Option<Run>,
    pub penalty: Option<Time>,
}

/// How a column speaks of the run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Voice {
    /// Its words are statuses. If `strict`, an unknown one is refused.
    Status {
        strict: bool,
    },
    /// A yes or a no under `DNF` or `Reset`.
    Flag(Run),
    /// A yes or a no under `Finished`.
    Finished,
    /// A yes or a no under `+2`.
    PlusTwo,
    Penalty(Unit),
    /// Twisty Timer's codes.
    Twisty,
    /// Free text, where only a plain `DNF` or the like counts.
    Remark,
    Silent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Finished,
    Ended(Run),
    Penalty(Time),
}

fn status(cell: &str) -> Option<Status> {
    if let Some(time) = cell.strip_prefix(['+', '＋']) {
        return spelling::time(time).ok().map(Status::Penalty);
    }
    let name = name(cell.trim_start_matches(['(', '[']));
    match () {
        () if FINISHED.has(&name) || FINE.has(&name) => Some(Status::Finished),
        () if FAILURES.has(&name) || FAILED.has(&name) => Some(Status::Ended(Run::Failed)),
        () => RESETS.has(&name).then_some(Status::Ended(Run::Reset)),
    }
}

/// Whether a word is a status wherever it stands.
fn is_plain_status(cell: &str) -> bool {
    let name = name(cell.trim_start_matches(['(', '[']));
    FAILURES.has(&name) || RESETS.has(&name)
}

fn voice(sheet: &Sheet, column: usize) -> Voice {
    let header = sheet.heading(column);
    let (text, name) = (folded(header), name(header));
    // `is_dnf` and `DNF?` are `DNF`.
    let flag = ["is", "was", "run"].iter().find_map(|start| name.strip_prefix(start)).unwrap_or(&name);
    let is_penalty = Penalties::in_header(header) == Penalties::Alone;
    let is_twisty = name == "penalty" && key(sheet.heading(sheet.column)) == "timemillis";
    let mut cells = sheet.first_cells(column);
    match sheet.roles[column] {
        Role::Value | Role::Date | Role::TimeOfDay | Role::Name(_) | Role::Unit => Voice::Silent,
        _ if role::is_of_other_runs(header) => Voice::Silent,
        _ if is_twisty => Voice::Twisty,
        _ if is_penalty && (text.contains("+2") || name.contains("plus")) => Voice::PlusTwo,
        _ if is_penalty => Voice::Penalty(Heading::parse(header).unit),
        Role::Status => Voice::Status { strict: true },
        Role::Result => Voice::Status { strict: false },
        _ if FAILURES.has(flag) => Voice::Flag(Run::Failed),
        // A split may say DNF of itself, but a place says it of the run.
        Role::Aside if cells.clone().any(|cell| cell.contains([':', '.', ',']) && answer(cell).is_none()) => {
            Voice::Silent
        }
        Role::Aside if cells.clone().any(|cell| answer(cell).is_none()) => Voice::Remark,
        _ if FINISHED.has(flag) => Voice::Finished,
        _ if RESETS.has(flag) => Voice::Flag(Run::Reset),
        _ if FAILED.has(flag) && !["death", "died", "dead", "crash"].contains(&flag) => {
            Voice::Flag(Run::Failed)
        }
        Role::Aside | Role::Remark => Voice::Remark,
        _ if cells.clone().all(|cell| status(cell).is_some())
            && cells.any(|cell| is_plain_status(cell) || cell == "+2" || FINISHED.has(&key(cell))) =>
        {
            Voice::Status { strict: false }
        }
        _ => Voice::Remark,
    }
}

fn answer(cell: &str) -> Option<bool> {
    // A key has no sign or point, and a spreadsheet may add `.0`.
    let key =
        if cell.starts_with(['-', '+']) { cell.into() } else { key(cell.strip_suffix(".0").unwrap_or(cell)) };
    if YES.has(&key) { Some(true) } else { NO.has(&key).then_some(false) }
}

/// The columns of a sheet, each by how it speaks.
pub struct Voices<'s> {
    sheet: &'s Sheet<'s>,
    voices: Vec<Voice>,
}

impl<'s> Voices<'s> {
    pub fn new(sheet: &'s Sheet) -> Self {
        Self { sheet, voices: (0..sheet.roles.len()).map(|column| voice(sheet, column)).collect() }
    }

    /// Whether a column holds statuses or penalties.
    pub fn judges(&self, column: usize) -> bool {
        !matches!(self.voices[column], Voice::Remark | Voice::Silent)
    }

    /// Twisty Timer keeps an empty category alive by a hidden solve.
    pub fn is_placeholder(&self, row: &Row) -> bool {
        row.filled().any(|(column, cell)| cell == "10" && self.voices.get(column) == Some(&Voice::Twisty))
    }

    pub fn hear(&self, row: &Row, notes: &mut Notes) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        for column in 0..self.voices.len().max(row.width()) {
            let (voice, cell) = (self.voices.get(column).copied().unwrap_or(Voice::Remark), row.cell(column));
            let said = match (voice, cell) {
                (Voice::Finished, "") if !row.cell(self.sheet.column).is_empty() => {
                    refuse!("{} is empty beside a time; write yes or no", self.sheet.title(column))
                }
                (Voice::Silent, _) | (_, "") => continue,
                (Voice::Remark, _) => remark(row.line, cell, notes),
                _ => match said(voice, cell) {
                    Some(status) => status,
                    None if voice == (Voice::Status { strict: false }) => {
                        let is_words = cell.starts_with(char::is_alphabetic) && cell.chars().nth(2).is_some();
                        notes.extend(is_words.then(|| Note::Unheeded { line: row.line, text: cell.into() }));
                        continue;
                    }
                    None => {
                        refuse!("{} under {} {}", quoted(cell), self.sheet.title(column), expected(voice))
                    }
                },
            };
            match said {
                Status::Finished => {}
                Status::Ended(ending) => {
                    outcome.ending = outcome.ending.filter(|&run| run == Run::Failed).or(Some(ending))
                }
                // Two columns may give one penalty, as a flag and in seconds.
                Status::Penalty(time) => outcome.penalty = outcome.penalty.max(Some(time)),
            }
        }
        Ok(outcome)
    }
}

/// What a cell says in a column that exists to say it, unless it is not understood.
fn said(voice: Voice, cell: &str) -> Option<Status> {
    let if_yes = |status| answer(cell).map(|yes| if yes { status } else { Status::Finished });
    let is_nothing =
        || answer(cell) == Some(false) || cell.trim_matches(['+', '0', '.', ',', ':', ' ', 's']).is_empty();
    let meant = match voice {
        Voice::Flag(ending) => if_yes(Status::Ended(ending)),
        Voice::Finished => {
            answer(cell).map(|yes| if yes { Status::Finished } else { Status::Ended(Run::Failed) })
        }
        Voice::PlusTwo if cell == "2" => Some(Status::Penalty(PLUS_TWO)),
        Voice::PlusTwo => if_yes(Status::Penalty(PLUS_TWO)),
        // The time of a 1, which is +2, includes it.
        Voice::Twisty if cell == "2" => Some(Status::Ended(Run::Failed)),
        Voice::Twisty => answer(cell).map(|_| Status::Finished),
        Voice::Penalty(_) if is_nothing() => Some(Status::Finished),
        // Without a sign or a unit, 2 may be seconds, a count or a code.
        Voice::Penalty(Unit::Unstated) if cell.parse::<f64>().is_ok() && !cell.starts_with('+') => None,
        Voice::Penalty(unit) => match unit.read(cell.trim_start_matches('+')) {
            // +2000 is csTimer's milliseconds.
            Ok(Run::Finished(time)) if unit == Unit::Unstated && time.nanos() >= 1000 * SECOND => {
                return None;
            }
            Ok(Run::Finished(time)) => Some(Status::Penalty(time)),
            _ => None,
        },
        _ => (cell == "-").then_some(Status::Finished),
    };
    // "DNF: timer stopped" is a DNF.
    let by_first_word = || words(cell).next().filter(|word| is_plain_status(word)).and_then(status);
    meant.or_else(|| status(cell)).or_else(by_first_word)
}

fn expected(voice: Voice) -> &'static str {
    match voice {
        Voice::Penalty(_) | Voice::Twisty => {
            "is not a clear penalty; write one as +2, 10s or DNF, or remove the column"
        }
        Voice::Status { .. } => "is not a known status; write finished, DNF or reset, or remove the column",
        _ => "is not a yes or a no; write one, or remove the column",
    }
}

/// A note that is a plain `DNF` is heeded. One that only may be a status is reported.
fn remark(line: usize, cell: &str, notes: &mut Notes) -> Status {
    if cell.len() > LONGEST || !cell.contains(|c: char| c == '+' || !c.is_ascii() || c.is_ascii_alphabetic())
    {
        return Status::Finished;
    }
    match status(cell) {
        Some(ended @ Status::Ended(_)) if is_plain_status(cell) => {
            notes.push(Note::Heeded { line, word: cell.into() });
            return ended;
        }
        Some(Status::Ended(_) | Status::Penalty(PLUS_TWO)) => {}
        _ if words(&folded(cell)).any(|word| word.len() > 2 && FAILURES.has(word)) => {}
        _ => return Status::Finished,
    }
    notes.push(Note::Unheeded { line, text: cell.into() });
    Status::Finished
}
