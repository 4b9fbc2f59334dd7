//! The tables of docs/firmware.md. `cargo budgets` prints them, and with `ODDSMITH_REWRITE=1` it
//! writes them to the page.

use oddsmith_core::frog::{float_len, locate_len, path_len};

use crate::images::{self, M0, NUCLEO, V1, flash_bytes};
use crate::measure::{CountingBoard, cost};
use crate::{masking, page, stack};

/// How far a figure may be from the page's, since another compiler makes other code.
const TOLERANCE: f64 = 0.15;
const BEGIN: &str = "<!-- measured -->\n";
const END: &str = "<!-- end of measured -->";

const SOLVERS: [(&str, &str); 15] = [
    ("guess_table", "Guess, table: 1 to 100"),
    ("guess_search", "Guess, search: 1 to 10⁶"),
    ("equal_skill", "Armageddon: S1, S2 and the guarantee"),
    ("random_strategy", "Armageddon: the random strategy"),
    ("equilibrium", "Armageddon: mixes for 12 times each"),
    ("forecast", "Forecast: a quantile after 16 runs"),
    ("advisor_safest", "Advisor: the safest time, 16 runs each"),
    ("advisor_mix", "Advisor: a mix and a draw, 16 runs each"),
    (
        "advisor_replay",
        "Advisor: 500 runs taken in, and their forecast",
    ),
    ("frog_exact", "Frog, exact: 15 croaks, 500 squares"),
    ("frog_fixed", "Frog, fixed: 200 croaks, 500 squares"),
    (
        "frog_filter",
        "Frog, fixed: 100 steps by its own moves, 100 squares",
    ),
    ("frog_float", "Frog, float: 200 croaks, 100 squares"),
    ("frog_locate", "Frog, locate: 15 croaks, 100 squares"),
    ("frog_path", "Frog, path: 15 croaks, 100 squares"),
];

const LINES: [&str; 6] = [
    "guess 100",
    "guess 1000000",
    "guess 10^17",
    "armageddon",
    "advise trend 55 58 60 66 vs 57 60 61 62 70",
    "frog",
];

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn table<const N: usize>(
    corner: &str,
    headings: [&str; N],
    rows: impl IntoIterator<Item = (String, [u64; N])>,
) -> String {
    let row = |(title, figures): (String, [u64; N])| {
        format!("| {title} | {} |\n", figures.map(grouped).join(" | "))
    };
    let rows: String = rows.into_iter().map(row).collect();
    format!(
        "| {corner} | {} |\n|---|{}\n{rows}",
        headings.join(" | "),
        "--:|".repeat(N)
    )
}

fn solvers() -> String {
    let rows = SOLVERS.map(|(name, title)| {
        let cost = cost(name);
        (title.into(), [cost.flash, cost.ram, cost.instructions])
    });
    table(
        "On a Cortex-M0",
        ["Flash, bytes", "RAM, bytes", "Instructions"],
        rows,
    )
}

/// The probe's RAM on 100 squares, with the buffers of another board in place of its own.
fn on_other_boards(name: &str, buffer_len: fn(usize) -> usize) -> (String, [u64; 2]) {
    let buffers =
        |squares| (size_of::<f64>() * buffer_len(squares) + size_of::<bool>() * squares) as u64;
    let frames = cost(&format!("frog_{name}")).ram - buffers(100);
    let most = (100..)
        .take_while(|&squares| frames + buffers(squares) <= 16 << 10)
        .last()
        .unwrap();
    (
        format!("Frog, {name}"),
        [frames + buffers(500), most as u64],
    )
}

fn too_large() -> String {
    let rows = [
        on_other_boards("float", float_len),
        on_other_boards("locate", |squares| locate_len(squares, 1)),
        on_other_boards("path", |squares| path_len(squares, 15)),
    ];
    table(
        "Too large for 16 KiB",
        ["RAM on 500 squares, bytes", "Most squares in 16 KiB"],
        rows,
    )
}

fn image() -> String {
    let mut board = CountingBoard::boot();
    let whole = [
        ("Flash, bytes", flash_bytes(&V1)),
        ("Stack left, bytes", *stack::LEFT),
        (
            "Longest wait for an interrupt, instructions",
            *masking::LONGEST,
        ),
    ];
    let whole = whole.map(|(title, figure)| (title.into(), [figure]));
    let lines = LINES.map(|line| (format!("`{line}`, instructions"), [board.ask(line).1]));
    table("The v1 image", ["Measured"], whole.into_iter().chain(lines))
}

fn other_images() -> String {
    let rows = [
        ("Nucleo: flash, bytes", flash_bytes(&NUCLEO)),
        (
            "Nucleo: longest wait for an interrupt, instructions",
            *masking::LONGEST_ON_THE_NUCLEO,
        ),
        (
            "Pico: flash, bytes",
            flash_bytes(&images::firmware("pico", M0)),
        ),
    ];
    table(
        "The other images",
        ["Measured"],
        rows.map(|(title, figure)| (title.into(), [figure])),
    )
}

/// Cells of words must be equal, and cells of figures close.
fn agree(shown: &str, measured: &str) -> bool {
    let figure = |cell: &str| cell.trim().replace(',', "").parse::<f64>();
    let cells_agree = |(shown, measured)| match (figure(shown), figure(measured)) {
        (Ok(shown), Ok(measured)) => (shown - measured).abs() <= TOLERANCE * measured,
        _ => shown == measured,
    };
    shown.matches('|').count() == measured.matches('|').count()
        && shown.split('|').zip(measured.split('|')).all(cells_agree)
}

/// Holds the measured part of a page to these tables.
pub fn check_page(page: &str, tables: &[String]) {
    let measured = format!("\n{}\n", tables.join("\n"));
    println!("{measured}");
    let text = page::read(page);
    let shown = text.split_once(BEGIN).unwrap().1.split_once(END).unwrap().0;
    page::check(page, shown, &measured, agree);
}

#[test]
fn the_docs_show_what_is_measured() {
    check_page(
        "docs/firmware.md",
        &[solvers(), too_large(), image(), other_images()],
    );
}

#[test]
fn a_stale_table_does_not_pass() {
    let measured = "| Frog | 1,000 |\n";
    assert!(agree("| Frog | 1,100 |\n", measured));
    for stale in [
        "| Frog | 1,200 |\n",
        "| Frog | 800 |\n",
        "| Toad | 1,000 |\n",
        "| Frog |\n",
        "",
    ] {
        assert!(!agree(stale, measured), "{stale}");
    }
}
