//! The C library, linked into C programs on the host and in QEMU.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use object::{Object, ObjectSymbol, SymbolKind};
use oddsmith_core::Error;
use oddsmith_core::armageddon::{Advisor, Chance, Outlook, Time, equal};
use oddsmith_core::frog::{self, Board, Croak, Fixed, Moves, Truth};
use oddsmith_core::guess::{Search, Solver, Span, Table};
use oddsmith_core::tracker::{Motion, Tracker};

use crate::images::{M0, M4, RISC_V, flash_bytes, root, scratch};
use crate::qemu::Qemu;

const STRICT: &str = "-Wall -Wextra -Werror -pedantic -Os -Icore/c/include";
const ON_A_CHIP: &str = "arm-none-eabi-gcc -std=c99 -mthumb -Wl,--gc-sections,--fatal-warnings \
                         -Ttests/c/microbit.ld tests/c/microbit.c";
const WITHOUT_LIBC: &str = "-mcpu=cortex-m0 -ffreestanding -nostdlib";

static FOR_HOST: LazyLock<PathBuf> = LazyLock::new(|| library(None));
static FOR_M0: LazyLock<PathBuf> = LazyLock::new(|| library(Some(M0)));
static FOR_M4: LazyLock<PathBuf> = LazyLock::new(|| library(Some(M4)));

fn stdout(command: &mut Command) -> String {
    let output = command
        .current_dir(root())
        .output()
        .expect("run tests/setup");
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}:\n{stdout}{stderr}");
    stdout
}

fn library(target: Option<&str>) -> PathBuf {
    stdout(Command::new(root().join("core/c/build")).args(target));
    root()
        .join("target/oddsmith-c")
        .join(target.unwrap_or("host"))
        .join("liboddsmith.a")
}

/// `libraries` come after ours, as they do on a user's line.
fn link(name: &str, compile: &str, library: &Path, libraries: &str) -> PathBuf {
    let (line, program) = (format!("{compile} {STRICT} -x none"), scratch(name));
    let mut words = line.split_whitespace();
    let mut compiler = Command::new(words.next().unwrap());
    stdout(
        compiler
            .args(words)
            .arg(library)
            .args(libraries.split_whitespace())
            .arg("-o")
            .arg(&program),
    );
    program
}

/// What a program of tests/c prints in QEMU.
pub fn on_a_cortex_m0(name: &str) -> String {
    let compile = format!("{ON_A_CHIP} {WITHOUT_LIBC} tests/c/{name}.c");
    let image = link(&format!("{name}.elf"), &compile, &FOR_M0, "-lgcc");
    String::from_utf8(Qemu::to_end("microbit", &image)).unwrap()
}

/// What a program prints as C and as C++ on the host, and as C in QEMU.
fn outputs(name: &str) -> [String; 3] {
    let on_host = |language: &str, compiler: &str| {
        let compile = format!("{compiler} tests/c/host.c tests/c/{name}.c");
        stdout(&mut Command::new(link(
            &format!("{name}-{language}"),
            &compile,
            &FOR_HOST,
            "",
        )))
    };
    [
        on_host("c", "cc -std=c99"),
        on_host("cpp", "c++ -std=c++11 -x c++"),
        on_a_cortex_m0(name),
    ]
}

/// The functions that the header declares.
pub fn declared() -> Vec<String> {
    let header = fs::read_to_string(root().join("core/c/include/oddsmith.h")).unwrap();
    let names = header
        .split('(')
        .filter_map(|before| before.rsplit([' ', '*']).next());
    names
        .filter(|name| name.starts_with("oddsmith_"))
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_library_defines_the_header_s_functions_and_nothing_else() {
    let for_risc_v = library(Some(RISC_V));
    for (library, has_libc) in [
        (&*FOR_HOST, true),
        (&FOR_M0, false),
        (&FOR_M4, false),
        (&for_risc_v, false),
    ] {
        let symbols = |which: &str| -> BTreeSet<String> {
            let listed = stdout(Command::new("nm").args(["-g", "-P", which]).arg(library));
            listed
                .lines()
                .filter_map(|line| Some(line.split_once(' ')?.0.to_owned()))
                .collect()
        };
        let (defined, needed) = (symbols("--defined-only"), symbols("--undefined-only"));
        let is_of_libc = |name: &String| has_libc && (name.starts_with("mem") || name == "bcmp");
        assert!(
            needed.iter().all(is_of_libc),
            "{library:?} needs {needed:?}"
        );
        assert_eq!(defined, declared().into_iter().collect(), "{library:?}");
    }
}

/// The name and size of each function that a program has or imports for its own use.
fn own_functions(program: &Path) -> BTreeSet<(String, u64)> {
    let bytes = fs::read(program).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let functions = file
        .symbols()
        .filter(|symbol| symbol.is_global() && symbol.kind() == SymbolKind::Text);
    let named = functions.map(|symbol| (symbol.name().unwrap().to_owned(), symbol.size()));
    named.filter(|(name, _)| name != "run").collect()
}

#[test]
fn a_program_keeps_its_own_maths() {
    let newlib = |chip: &str| format!("{ON_A_CHIP} --specs=nano.specs -nostartfiles {chip}");
    let cortex_m4 = |abi: &str| {
        newlib(&format!(
            "-mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi={abi}"
        ))
    };
    for (name, compiler, library, machine) in [
        ("host", "cc -std=c99 tests/c/host.c".into(), &FOR_HOST, None),
        ("soft", newlib("-mcpu=cortex-m0"), &FOR_M0, Some("microbit")),
        ("softfp", cortex_m4("softfp"), &FOR_M0, Some("mps2-an386")),
        ("hard", cortex_m4("hard"), &FOR_M4, Some("mps2-an386")),
    ] {
        let [alone, with_ours] = ["-UWITH_ODDSMITH", "-DWITH_ODDSMITH"].map(|option| {
            let compile = format!("{compiler} {option} tests/c/own_maths.c");
            link(&format!("maths-{name}{option}"), &compile, library, "-lm")
        });
        let printed = match machine {
            Some(machine) => String::from_utf8(Qemu::to_end(machine, &with_ours)).unwrap(),
            None => stdout(&mut Command::new(&with_ours)),
        };
        assert_eq!(printed, "all hold", "{name}");
        let (alone, with_ours) = (own_functions(&alone), own_functions(&with_ours));
        assert!(
            alone
                .iter()
                .any(|(function, _)| function.starts_with("sinf")),
            "{name}: {alone:?}"
        );
        assert_eq!(
            alone.difference(&with_ours).collect::<Vec<_>>(),
            [] as [&(String, u64); 0],
            "{name}"
        );
    }
}

fn line(name: &str, numbers: impl IntoIterator<Item = u64>) -> String {
    numbers
        .into_iter()
        .fold(format!("\n{name}"), |line, number| {
            format!("{line} {number}")
        })
}

fn billionths(real: f64) -> u64 {
    (real * 1e9 + 0.5) as u64
}

fn guess(mut high: u64) -> Result<String, Error> {
    let mut numbers = Vec::new();
    while let Ok(span) = Span::new(1, high) {
        let opening = Search::new(span, &()).best_opening(span)?;
        numbers.extend([opening.cost, opening.guess]);
        high = opening.guess - 1;
    }
    Ok(line("guess", numbers))
}

fn armageddon() -> Result<String, Error> {
    let half = Chance::new(0.5)?;
    let odds = [
        equal::SAFEST.get(),
        equal::guarantee(half),
        equal::win_chance(half, Chance::new(0.4)?),
        equal::mix_quantile(half).get(),
    ];
    let mut advisor = Advisor::<20>::new();
    advisor.set_step(Time::from_millis(50))?;
    [61_200, 59_850, 60_400, 58_900]
        .into_iter()
        .for_each(|millis| advisor.observe(Some(Time::from_millis(millis))));
    [60_500, 62_100, 59_700]
        .into_iter()
        .for_each(|millis| advisor.observe_rival(Some(Time::from_millis(millis))));
    advisor.observe(None);
    let (safest, mix) = (advisor.safest(&())?, advisor.mix(&())?);
    let millis = |time: Time| time.nanos() / 1_000_000;
    let chances = [safest.guarantee, safest.chance, safest.race_chance].map(billionths);
    let bands = mix.bands().iter().flat_map(|band| {
        [
            millis(band.first),
            millis(band.last),
            billionths(band.probability),
        ]
    });
    Ok(line("equal", odds.map(billionths))
        + &line("safest", [millis(safest.time)].into_iter().chain(chances))
        + &line(
            "mix",
            [
                millis(mix.draw(Chance::new(0.37)?)),
                billionths(mix.guarantee()),
            ]
            .into_iter()
            .chain(bands),
        ))
}

fn table(pay_all: bool) -> Result<String, Error> {
    let (own, values) = ([2, 2, 2, 30, 2, 2, 2], Span::new(1, 10)?);
    let (mut first, mut second) = ([0_u64; 100], [0_u64; 100]);
    let (own, values) = match pay_all {
        true => (
            Table::pay_all_with_prices(&own, &mut first, &())?,
            Table::pay_all(values, &mut second, &())?,
        ),
        false => (
            Table::with_prices(&own, &mut first, &())?,
            Table::new(values, &mut second, &())?,
        ),
    };
    let openings = [
        own.best_opening(own.span())?,
        values.best_opening(Span::new(2, 10)?)?,
    ];
    Ok(line(
        "table",
        openings
            .into_iter()
            .flat_map(|opening| [opening.cost, opening.guess]),
    ))
}

fn outlooks() -> Result<String, Error> {
    let (mut advisor, minute) = (Advisor::<0>::new(), Time::from_millis(60_000));
    advisor.set_best(Time::from_millis(58_000));
    advisor.set_rival_best(Time::from_millis(57_000));
    let by_bests = advisor.rate(minute)?;
    advisor.set_rival_outlook(
        advisor
            .rival_outlook()?
            .adjusted(0.02)
            .failing(Chance::new(0.25)?),
    );
    advisor.set_outlook(Outlook::steady(
        &[58_900, 58_900, 60_400, 61_200, 64_000].map(Time::from_millis),
    )?);
    let ratings = [by_bests, advisor.rate(minute)?].map(|rating| [rating.guarantee, rating.chance]);
    let time = Outlook::from_best(Time::from_millis(58_000)).time_for(Chance::new(0.41)?);
    Ok(line(
        "outlooks",
        ratings
            .concat()
            .into_iter()
            .map(billionths)
            .chain([time.nanos().div_ceil(1_000_000)]),
    ))
}

fn own_board() -> Result<String, Error> {
    use Croak::{N, P};
    let truth = Truth::new(9, 10)?.with_elsewhere(Truth::new(3, 4)?)?;
    let board =
        Board::from_marks(&[true, true, false, false, false, true, false])?.with_truth(truth);
    let (exact, mut row) = (
        frog::exact(&board, &[P, P, N, P], &mut [0; 7])?,
        [[0; 2]; 7],
    );
    let mut listener = Fixed::new(
        board
            .starting_on(6)?
            .with_moves(Moves::new(1, 2, 7)?)
            .in_a_ring(),
        &mut row,
    )?;
    [P, N, P, P]
        .into_iter()
        .try_for_each(|croak| listener.hear(croak))?;
    listener.jump(Moves::new(8, 1, 0)?)?;
    listener.hear_after(Moves::new(8, 1, 0)?, N)?;
    let fraction = [exact.numerator as u64, exact.denominator as u64];
    Ok(line(
        "own",
        fraction
            .into_iter()
            .chain(listener.chances().unwrap().map(billionths)),
    ))
}

fn frog(board: Board, letters: &str) -> Result<String, Error> {
    let croaks = letters
        .chars()
        .map(Croak::try_from)
        .collect::<Result<Vec<_>, _>>()?;
    let (exact, mut row) = (frog::exact(&board, &croaks, &mut [0; 500])?, [[0; 2]; 500]);
    let mut listener = Fixed::new(board, &mut row)?;
    croaks
        .into_iter()
        .try_for_each(|croak| listener.hear(croak))?;
    let (bounds, likeliest) = (listener.bounds().unwrap(), listener.likeliest().unwrap());
    let halves =
        [exact.numerator, exact.denominator].map(|number| [(number >> 64) as u64, number as u64]);
    let [lower, upper, chance] =
        [-bounds.log10_lower, -bounds.log10_upper, likeliest.chance].map(billionths);
    let square = likeliest.square as u64;
    Ok(line("exact", halves.concat()) + &line("heard", [lower, upper, square, chance, square]))
}

fn belief(tracker: &Tracker<9>) -> String {
    let best = tracker.best();
    let mut numbers = vec![best.index as u16, best.chance, tracker.chance_within(1)];
    numbers.extend(tracker.chances());
    line("tracker", numbers.into_iter().map(u64::from))
}

fn track(mut tracker: Tracker<9>) -> Result<String, Error> {
    let by_square = [1, 20, 300, 4000, 500, 60, 7, 0, 9];
    let ahead = Motion::new(-1, &[1, 2, 17])?;
    tracker.step(&[0, 2, 1, 1, 0, 2, 2, 0, 1], ahead, &[50, 900, 7])?;
    tracker.step_by_square(ahead.shifted(5), &by_square)?;
    let mut lines = line("reading", tracker.reading_chance().map(u64::from)) + &belief(&tracker);
    tracker.set_moved_chance(5000)?;
    tracker.start_at(7)?;
    tracker.advance(Motion::new(-8, &[1, 2, 3, 4, 3, 2, 1])?);
    lines += &belief(&tracker);
    tracker.start_with(&by_square)?;
    lines += &belief(&tracker);
    tracker.start_anywhere();
    Ok(lines + &belief(&tracker))
}

#[test]
fn c_gets_the_answers_that_rust_gets() -> Result<(), Error> {
    let expected = [
        guess(10)?,
        guess(1_000_000_000_000)?,
        armageddon()?,
        table(false)?,
        table(true)?,
        outlooks()?,
        line("referee", [111, 100, 212, 123, 14, 4]),
        own_board()?,
        track(Tracker::line())?,
        track(Tracker::ring())?,
        frog(Board::new(&mut [false; 500])?, "PPPPNNPPPNPPNPN")?,
        frog(
            Board::new(&mut [false; 31])?
                .with_truth(Truth::new(9, 10)?)
                .starting_on(7)?,
            "pnnpnpnnnppnpnnnnpnpnnpnn",
        )?,
    ]
    .concat();
    for headline in [
        "guess 16 7 ",
        "equal 414213562 ",
        "table 6 ",
        "table 34 ",
        "exact 0 199740353 0 29386561536000",
    ] {
        assert!(expected.contains(headline), "{expected}");
    }
    outputs("answers")
        .into_iter()
        .for_each(|output| assert_eq!(output, expected));
    Ok(())
}

#[test]
fn bad_arguments_get_their_codes() {
    assert_eq!(outputs("refusals"), [Error::BadCroak.message(); 3]);
}

/// A bare-metal image of nothing but these functions: its flash, and its symbols.
pub fn image_of(functions: &[&str]) -> (u64, Vec<String>) {
    let required: String = functions
        .iter()
        .map(|name| format!(" -Wl,--require-defined={name}"))
        .collect();
    let name = format!(
        "only-{}-{}.elf",
        functions.len(),
        functions.first().unwrap_or(&"")
    );
    let image = link(
        &name,
        &format!("{ON_A_CHIP} {WITHOUT_LIBC} tests/c/empty.c{required}"),
        &FOR_M0,
        "",
    );
    let elf = fs::read(&image).unwrap();
    let symbols = object::File::parse(&*elf)
        .unwrap()
        .symbols()
        .map(|symbol| symbol.name().unwrap().into())
        .collect();
    (flash_bytes(&image), symbols)
}

#[test]
fn a_program_pays_only_for_the_solver_that_it_calls() {
    const MODULES: [&str; 4] = ["5guess", "10armageddon", "4frog", "7tracker"];
    let declared = declared();
    let functions: Vec<_> = declared.iter().map(String::as_str).collect();
    let modules_in = |symbols: &[String]| {
        MODULES
            .into_iter()
            .filter(|module| symbols.iter().any(|symbol| symbol.contains(module)))
            .collect::<Vec<_>>()
    };
    let ((empty, _), (whole, symbols)) = (image_of(&[]), image_of(&functions));
    assert_eq!(modules_in(&symbols), MODULES);
    assert_eq!(
        symbols
            .iter()
            .find(|symbol| symbol.contains("panic") || symbol.contains("rust_begin_unwind")),
        None
    );

    for (prefix, module, most_kib) in [
        ("oddsmith_guess", "5guess", 6),
        ("oddsmith_table", "5guess", 6),
        ("oddsmith_referee", "10armageddon", 2),
        ("oddsmith_equal", "10armageddon", 8),
        ("oddsmith_advisor", "10armageddon", 40),
        ("oddsmith_frog", "4frog", 12),
        ("oddsmith_listener", "4frog", 15),
        ("oddsmith_tracker", "7tracker", 12),
    ] {
        let called: Vec<_> = functions
            .iter()
            .copied()
            .filter(|name| name.starts_with(prefix))
            .collect();
        let (flash, symbols) = image_of(&called);
        println!("{prefix}: {} bytes of {}", flash - empty, whole - empty);
        assert!(
            modules_in(&symbols).iter().all(|&linked| linked == module),
            "{prefix}"
        );
        assert!(
            flash - empty <= most_kib * 1024 && whole - empty > most_kib * 1024,
            "{prefix}: {flash}"
        );
    }
}
