//! What each column stands for, by its header and its cells.

use super::kind::{Kind, half};
use super::rows::Row;
use super::words::{Words, folded, has_digit, key, name, words};
use super::{date, summary};
use crate::number::ungrouped;

static DATES: Words = Words::new(
    "date dates datetime timestamp when rundate solvedate racedate datemillis createdat startedat recordedat \
     datum fecha data dato päivä päivämäärä tarih tanggal ngày дата 日付 日時 年月日 日期 날짜 일시",
);
static TIMES_OF_DAY: Words = Words::new(
    "timeofday clock clocktime start started starttime end endtime uhrzeit startzeit beginn heure hora ora \
     godzina klo 時刻 開始 開始時刻 时刻 시각",
);
static NUMBERS: Words = Words::new(
    "# № no nr nº n° num number index run attempt try trial solve race round runno runnr runnumber runid \
     attemptno attemptnr attemptnumber attemptid solveno solvenumber raceno racenumber day week nummer lauf \
     versuch durchgang runde numéro essai tentative intento carrera tentativa tentativo prova poging försök \
     forsøg yritys próba pokus deneme номер попытка забег 番号 回 回目 回数 試行 序号 编号 次数 번호 회차",
);
static RUNNERS: Words = Words::new(
    "runner runners player players name names entrant user username nickname nick athlete competitor \
     participant person who racer speedrunner cuber solver driver swimmer rider \
     wcaid fullname firstname lastname surname läufer spieler teilnehmer joueur coureur nom \
     jugador corredor nombre jogador nome giocatore speler naam namn navn nimi pelaaja gracz zawodnik hráč \
     oyuncu игрок имя участник 名前 氏名 走者 選手 プレイヤー 姓名 玩家 选手 이름 선수",
);
static PUZZLES: Words = Words::new("puzzle puzzles cubetype eventid würfel головоломка パズル");
static CATEGORIES: Words = Words::new(
    "category categories subcategory game kategorie spiel catégorie jeu categoría juego \
     jogo gioco categorie kategori kategoria категория игра カテゴリ カテゴリー ゲーム 类别 游戏 카테고리",
);
static SESSIONS: Words = Words::new(
    "session sessions section sitzung séance sesión sessão sessione sessie сессия セッション 分组 세션",
);
/// These tell runs apart if a value repeats. Otherwise they may just name each run.
static EVENTS: Words = Words::new(
    "event cube discipline distance track course map level stage mode disziplin strecke épreuve prueba evento \
     дисциплина 種目 项目 종목",
);
static STATUSES: Words = Words::new(
    "status runstatus racestatus finishstatus outcome statut estado stato ausgang статус 状態 ステータス 状态 상태",
);

static RESULTS: Words =
    Words::new("result state ergebnis résultat resultado risultato результат 結果 结果 결과");
static UNITS: Words = Words::new("unit units einheit unité unidad unidade 単位 单位");
static REMARKS: Words = Words::new(
    "note notes comment comments remark remarks memo description scramble notiz notizen kommentar bemerkung \
     anmerkung commentaire remarque nota notas comentario comentarios commento opmerking uwagi заметки \
     комментарий メモ 備考 コメント 备注 메모 비고",
);
static RIVALS: Words = Words::new(
    "opponent opponents opp rival vs versus against their gegner adversaire oponente 相手 対戦相手",
);
/// A header with one of these words is not about the run's own time or order.
static ASIDES: Words = Words::new(
    "rank place \
     position pos platz rang 順位 version patch seed birthday born deaths penalty penalties split segment \
     delta diff difference gap previous prev",
);

/// What a column stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Value,
    Date,
    /// Headed as dates, but they cannot be read.
    UnreadDate,
    TimeOfDay,
    /// Each row's place in the order.
    Number,
    /// Whole numbers that may or may not be that.
    MaybeNumber,
    /// Whose or what runs these are. It holds the plural, such as "runners".
    Name(&'static str),
    /// Words that repeat, and may be names.
    MaybeName,
    /// How each run ended.
    Status,
    /// That, or something else, such as a score.
    Result,
    /// The unit of each row's value.
    Unit,
    Remark,
    /// Other figures, or another runner's.
    Aside,
    Unknown,
}

/// A row's number: `7`, `7.`, `#7`, `Run 7`, `1,007` or a spreadsheet's `7.0`.
pub fn number(cell: &str) -> Option<u64> {
    let cell = folded(cell);
    let (word, digits) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    if !word.is_empty() && !NUMBERS.has(&key(word)) {
        return None;
    }
    let whole = digits.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && *number < 1e15);
    whole.map(|number| number as u64).or_else(|| ungrouped(digits)?.parse().ok())
}

pub fn names_numbers(header: &str) -> bool {
    NUMBERS.has(&name(header))
}

/// What a header such as `Runner`, `runner_id` or `Session name` has names of.
fn plural(name: &str) -> Option<&'static str> {
    let stem =
        ["name", "id", "no", "number", "type"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name);
    [(&RUNNERS, "runners"), (&PUZZLES, "puzzles"), (&CATEGORIES, "categories"), (&SESSIONS, "sessions")]
        .into_iter()
        .find_map(|(names, plural)| (names.has(name) || names.has(stem)).then_some(plural))
}

/// Whether a header is about another runner, or an average of runs.
pub fn is_of_other_runs(header: &str) -> bool {
    words(&folded(header)).any(|word| RIVALS.has(word))
        || summary::is_label(header) && !summary::is_given_name(header)
}

/// Whether a header is about other runs, a rank or the like.
pub fn is_aside(header: &str) -> bool {
    is_of_other_runs(header) || words(&folded(header)).any(|word| ASIDES.has(word))
}

/// Whether a header is known to stand over something other than values.
pub fn names_a_role(header: &str) -> bool {
    let name = name(header);
    plural(&name).is_some()
        || [&DATES, &TIMES_OF_DAY, &NUMBERS, &EVENTS, &REMARKS].iter().any(|names| names.has(&name))
        || is_aside(header)
}

/// One role for each column. Only one is [`Role::Date`], and only one [`Role::Number`].
pub fn assign(header: Option<&Row>, rows: &[Row], value: usize, kind: &Kind) -> Vec<Role> {
    let width = rows.iter().chain(header).map(Row::width).max().unwrap_or(0).max(value + 1);
    let heading = |column| header.map_or("", |header| header.cell(column));
    let role = |column| if column == value { Role::Value } else { role(heading(column), rows, column, kind) };
    let mut roles: Vec<_> = (0..width).map(role).collect();
    let mut keep_one = |role, is_lesser: &dyn Fn(usize) -> bool| {
        let kept = (0..width).filter(|&column| roles[column] == role).min_by_key(|&column| is_lesser(column));
        let others =
            roles.iter_mut().enumerate().filter(|(column, other)| **other == role && Some(*column) != kept);
        others.for_each(|(_, other)| *other = Role::Aside);
    };
    keep_one(Role::Date, &|column| !DATES.has(&name(heading(column))));
    keep_one(Role::Number, &|column| {
        repeats(rows.iter().filter_map(|row| number(row.cell(column))).collect())
    });
    let has_numbers = roles.contains(&Role::Number);
    roles
        .iter_mut()
        .filter(|role| has_numbers && **role == Role::MaybeNumber)
        .for_each(|role| *role = Role::Aside);
    roles
}

fn role(header: &str, rows: &[Row], column: usize, kind: &Kind) -> Role {
    let name = name(header);
    let filled: Vec<_> = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let cells: Vec<_> = filled.iter().copied().filter(|cell| !summary::is_label(cell)).collect();
    let half = |test: &dyn Fn(&str) -> bool| half(cells.iter().copied(), test);
    let numbers: Vec<_> = cells.iter().filter_map(|cell| number(cell)).collect();
    let numbered = !numbers.is_empty() && 2 * numbers.len() >= cells.len();
    let repeated = repeats(filled.iter().map(|cell| folded(cell)).collect());
    let counts = numbered && numbers.len() > 1 && is_consecutive(&numbers);
    let headed_as_dates = DATES.has(&name) || words(&folded(header)).any(|word| word == "date");

    match plural(&name) {
        _ if matches!(&*name, "split" | "segment") && repeated && !kind.fills(rows, column) => {
            Role::Name("segments")
        }
        _ if is_aside(header) => Role::Aside,
        _ if REMARKS.has(&name) => Role::Remark,
        _ if STATUSES.has(&name) => Role::Status,
        _ if RESULTS.has(&name) => Role::Result,
        _ if UNITS.has(&name) => Role::Unit,
        _ if half(&|cell| date::moment(cell, headed_as_dates).is_some()) => Role::Date,
        _ if (TIMES_OF_DAY.has(&name) || headed_as_dates) && half(&|cell| date::clock(cell).is_some()) => {
            Role::TimeOfDay
        }
        _ if half(&|cell| !(kind.is_value)(cell) && date::clock(cell).is_some()) => Role::TimeOfDay,
        _ if headed_as_dates => Role::UnreadDate,
        // Game 1, 2, 3, with one row each.
        Some("categories" | "sessions") if counts && numbers.contains(&1) => Role::Number,
        Some(plural) => Role::Name(plural),
        None if EVENTS.has(&name) && repeated => Role::Name("events"),
        None if EVENTS.has(&name) => Role::MaybeName,
        None if numbered && NUMBERS.has(&name) => Role::Number,
        None if kind.is_header(header) && kind.fills(rows, column) => Role::Aside,
        None if counts && (column == 0 || header.is_empty() && numbers.contains(&1)) => {
            let in_order = numbers.is_sorted() || numbers.iter().rev().is_sorted();
            if in_order || header.is_empty() { Role::Number } else { Role::MaybeNumber }
        }
        None if numbered && (column == 0 || name == "id") && !repeated => Role::MaybeNumber,
        None if kind.fills(rows, column) => Role::Aside,
        None if repeated
            && filled.len() == rows.len()
            && half(&|cell| !has_digit(cell) || cell.len() < 12) =>
        {
            Role::MaybeName
        }
        None => Role::Unknown,
    }
}

pub fn repeats<T: Ord>(mut items: Vec<T>) -> bool {
    items.sort_unstable();
    items.windows(2).any(|pair| pair[0] == pair[1])
}

/// Whether the numbers, in some order, have no gap and no repeat.
pub fn is_consecutive(numbers: &[u64]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[1] - pair[0] == 1)
}
