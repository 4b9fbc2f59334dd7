//! The C library, linked into C programs on the host and in QEMU.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use object::{Object, ObjectSymbol};
use oddsmith_core::Error;
use oddsmith_core::armageddon::{Advisor, Chance, Time, equal};
use oddsmith_core::frog::{self, Board, Croak, Fixed, Truth};
use oddsmith_core::guess::{Search, Solver, Span};

use crate::images::{M0, cargo, flash_bytes, root, scratch};
use crate::qemu::Qemu;

const STRICT: &str = "-Wall -Wextra -Werror -pedantic -Os -Icore/c/include";
const BARE_METAL: &str = "arm-none-eabi-gcc -std=c99 -mcpu=cortex-m0 -mthumb -ffreestanding -nostdlib \
                          -Wl,--gc-sections,-z,noexecstack -Ttests/c/microbit.ld tests/c/microbit.c";

static FOR_HOST: LazyLock<PathBuf> = LazyLock::new(|| library(None));
static FOR_M0: LazyLock<PathBuf> = LazyLock::new(|| library(Some(M0)));

fn stdout(command: &mut Command) -> String {
    let output = command.current_dir(root()).output().expect("run tests/setup");
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}:\n{stdout}{stderr}");
    stdout
}

fn library(target: Option<&str>) -> PathBuf {
    let mut build = cargo("build --locked --release --manifest-path core/c/Cargo.toml --target-dir");
    stdout(build.arg(scratch("c")).args(target.into_iter().flat_map(|target| ["--target", target])));
    scratch("c").join(target.unwrap_or_default()).join("release/liboddsmith.a")
}

fn link(name: &str, compile: &str, library: &Path) -> PathBuf {
    let (line, program) = (format!("{compile} {STRICT} -x none"), scratch(name));
    let mut words = line.split_whitespace();
    stdout(Command::new(words.next().unwrap()).args(words).arg(library).arg("-o").arg(&program));
    program
}

/// What a program prints as C and as C++ on the host, and as C in QEMU.
fn outputs(name: &str) -> [String; 3] {
    let on_host = |language: &str, compiler: &str| {
        let compile = format!("{compiler} tests/c/host.c tests/c/{name}.c");
        stdout(&mut Command::new(link(&format!("{name}-{language}"), &compile, &FOR_HOST)))
    };
    let image = link(&format!("{name}.elf"), &format!("{BARE_METAL} tests/c/{name}.c"), &FOR_M0);
    let in_qemu = String::from_utf8(Qemu::to_end("microbit", &image)).unwrap();
    [on_host("c", "cc -std=c99"), on_host("cpp", "c++ -std=c++11 -x c++"), in_qemu]
}

fn line(name: &str, numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().fold(format!("\n{name}"), |line, number| format!("{line} {number}"))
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
    let bands = mix
        .bands()
        .iter()
        .flat_map(|band| [millis(band.first), millis(band.last), billionths(band.probability)]);
    Ok(line("equal", odds.map(billionths))
        + &line("safest", [millis(safest.time)].into_iter().chain(chances))
        + &line(
            "mix",
            [millis(mix.draw(Chance::new(0.37)?)), billionths(mix.guarantee())].into_iter().chain(bands),
        ))
}

fn frog(board: Board, letters: &str) -> Result<String, Error> {
    let croaks = letters.chars().map(Croak::try_from).collect::<Result<Vec<_>, _>>()?;
    let (exact, mut row) = (frog::exact(&board, &croaks, &mut [0; 500])?, [[0; 2]; 500]);
    let mut listener = Fixed::new(board, &mut row)?;
    croaks.into_iter().try_for_each(|croak| listener.hear(croak))?;
    let (bounds, likeliest) = (listener.bounds().unwrap(), listener.likeliest().unwrap());
    let halves = [exact.numerator, exact.denominator].map(|number| [(number >> 64) as u64, number as u64]);
    let [lower, upper, chance] = [-bounds.log10_lower, -bounds.log10_upper, likeliest.chance].map(billionths);
    Ok(line("exact", halves.concat()) + &line("heard", [lower, upper, likeliest.square as u64, chance]))
}

#[test]
fn c_gets_the_answers_that_rust_gets() -> Result<(), Error> {
    let expected = [
        guess(10)?,
        guess(1_000_000_000_000)?,
        armageddon()?,
        frog(Board::new(&mut [false; 500])?, "PPPPNNPPPNPPNPN")?,
        frog(
            Board::new(&mut [false; 31])?.with_truth(Truth::new(9, 10)?).starting_on(7)?,
            "pnnpnpnnnppnpnnnnpnpnnpnn",
        )?,
    ]
    .concat();
    for headline in ["guess 16 7 ", "equal 414213562 ", "exact 0 199740353 0 29386561536000"] {
        assert!(expected.contains(headline), "{expected}");
    }
    outputs("answers").into_iter().for_each(|output| assert_eq!(output, expected));
    Ok(())
}

#[test]
fn bad_arguments_get_their_codes() {
    assert_eq!(outputs("refusals"), [Error::BadCroak.message(); 3]);
}

/// A bare-metal image of nothing but these functions: its flash, and its symbols.
fn image_of(functions: &[&str]) -> (u64, Vec<String>) {
    let required: String = functions.iter().map(|name| format!(" -Wl,--require-defined={name}")).collect();
    let name = format!("only-{}-{}.elf", functions.len(), functions.first().unwrap_or(&""));
    let image = link(&name, &format!("{BARE_METAL} tests/c/empty.c{required}"), &FOR_M0);
    let elf = fs::read(&image).unwrap();
    let symbols =
        object::File::parse(&*elf).unwrap().symbols().map(|symbol| symbol.name().unwrap().into()).collect();
    (flash_bytes(&image), symbols)
}

#[test]
fn a_program_pays_only_for_the_solver_that_it_calls() {
    const MODULES: [&str; 3] = ["5guess", "10armageddon", "4frog"];
    let header = fs::read_to_string(root().join("core/c/include/oddsmith.h")).unwrap();
    let declared = header.split('(').filter_map(|before| before.rsplit([' ', '*']).next());
    let functions: Vec<_> = declared.filter(|name| name.starts_with("oddsmith_")).collect();
    let modules_in = |symbols: &[String]| {
        MODULES
            .into_iter()
            .filter(|module| symbols.iter().any(|symbol| symbol.contains(module)))
            .collect::<Vec<_>>()
    };
    let ((empty, _), (whole, symbols)) = (image_of(&[]), image_of(&functions));
    assert_eq!(modules_in(&symbols), MODULES);
    assert_eq!(
        symbols.iter().find(|symbol| symbol.contains("panic") || symbol.contains("rust_begin_unwind")),
        None
    );

    for (prefix, module, most_kib) in [
        ("oddsmith_guess", "5guess", 6),
        ("oddsmith_equal", "10armageddon", 8),
        ("oddsmith_advisor", "10armageddon", 40),
        ("oddsmith_frog", "4frog", 10),
        ("oddsmith_listener", "4frog", 11),
    ] {
        let called: Vec<_> = functions.iter().copied().filter(|name| name.starts_with(prefix)).collect();
        let (flash, symbols) = image_of(&called);
        println!("{prefix}: {} bytes of {}", flash - empty, whole - empty);
        assert!(modules_in(&symbols).iter().all(|&linked| linked == module), "{prefix}");
        assert!(flash - empty <= most_kib * 1024 && whole - empty > most_kib * 1024, "{prefix}: {flash}");
    }
}
