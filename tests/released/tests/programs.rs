//! The programs of the released guide, and one that uses the whole of the released C header.

use std::path::Path;
use std::process::Command;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn stdout(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}:\n{stdout}{stderr}");
    stdout
}

const CORRIDOR: &str = "square 2, 17%\nsquare 15, 53%\nsquare 16, 58%\nsquare 17, 94%\nsquare 16, 94%\n";
const FOR_QEMU: &str = "-mcpu=cortex-m0 -mthumb -Os --specs=nano.specs --specs=rdimon.specs -T c/qemu.ld";

/// The released header shows that layouts and codes have stayed, and today's that the source still builds.
const HEADERS: [&str; 2] = ["c", "../../core/c/include"];

/// Runs a line whose words are parted by spaces, in this folder, with `file` as its last word.
fn run(line: &str, file: &Path) -> String {
    let mut words = line.split(' ');
    stdout(Command::new(words.next().unwrap()).current_dir(HERE).args(words).arg(file))
}

fn example(name: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(Path::new(HERE).join("guide")).args(["run", "--release", "--example", name]);
    stdout(cargo.env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("released")))
}

/// Builds the C library, and returns its path from this folder.
fn library(target: Option<&str>) -> String {
    stdout(Command::new(Path::new(HERE).join("../../core/c/build")).args(target));
    format!("../../target/oddsmith-c/{}/liboddsmith.a", target.unwrap_or("host"))
}

#[test]
fn the_guide_s_rust_programs_run_in_qemu() {
    assert_eq!(example("robot"), CORRIDOR);
    let threshold = example("threshold");
    assert!(threshold.starts_with("at worst 120 s, and by halving 162 s\n"), "{threshold}");
    assert!(threshold.ends_with("\nit works from 7 up\n"), "{threshold}");
    let timer = example("timer");
    assert_eq!(timer.matches(" wins at least ").count(), 3, "{timer}");
}

#[test]
fn c_programs_run_on_the_host() {
    let library = library(None);
    let program = Path::new(SCRATCH).join("released-on-host");
    for headers in HEADERS {
        for (name, expected) in [("corridor", CORRIDOR), ("every_function", "all hold\n")] {
            run(&format!("cc -Wall -Werror c/{name}.c -I {headers} {library} -lm -o"), &program);
            assert_eq!(stdout(&mut Command::new(&program)), expected, "{name} with {headers}");
        }
    }
}

#[test]
fn the_corridor_in_c_runs_in_qemu() {
    let library = library(Some("thumbv6m-none-eabi"));
    let image = Path::new(SCRATCH).join("released-corridor.elf");
    let compile = format!("arm-none-eabi-gcc {FOR_QEMU} c/corridor.c -I ../../core/c/include {library}");
    run(&format!("{compile} -lm -Wl,--gc-sections -o"), &image);
    assert_eq!(run("qemu-system-arm -M microbit -display none -semihosting -kernel", &image), CORRIDOR);
}
