//! The archive for C, used as docs/reuse.md says: with CMake, and with no Rust on the path.

use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use crate::images::{root, succeed};
use crate::page;
use crate::steps::{self, Reader};

const PAGE: &str = "docs/reuse.md";
pub const HEADING: &str = "## C without Rust";

/// A chip's own start-up code turns its floating-point unit on, and newlib's does not.
const START_THE_FPU: &str = r#"
int __real_main(void);
int __wrap_main(void) {
#ifdef __ARM_FP
    *(volatile unsigned *)0xe000ed88 |= 0xfu << 20;
    __asm__ volatile("dsb; isb");
#endif
    return __real_main();
}
"#;

static ARCHIVE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    succeed(Command::new(root().join("core/c/pack")).output().unwrap());
    fs::read(root().join("target/oddsmith-c.tar.gz")).unwrap()
});

/// Someone who has followed the section on the archive, and what the corridor should print.
fn reader_without_rust(name: &'static str) -> (Reader, String) {
    let mut reader = Reader::in_an_empty_folder(name);
    let folders: Vec<_> = env::split_paths(&reader.path)
        .filter(|folder| !folder.join("cargo").exists() && !folder.join("rustc").exists())
        .collect();
    reader.path = env::join_paths(folders).unwrap();
    fs::write(reader.folder.join("oddsmith-c.tar.gz"), &*ARCHIVE).unwrap();

    let guide = page::read(PAGE);
    let (before, section) = guide.split_once(HEADING).unwrap();
    let before = steps::blocks(before);
    for block in &before {
        if let Some(name @ ("corridor.c" | "qemu.ld")) = block.file_name() {
            fs::write(reader.folder.join(name), block.text).unwrap();
        }
    }
    let shown = before
        .iter()
        .rfind(|block| block.language == "text")
        .unwrap()
        .text;

    let section = steps::blocks(section.split("\n## ").next().unwrap());
    let (run, build) = section.split_last().unwrap();
    reader.follow(PAGE, build);
    assert_eq!(reader.run(run.text), shown);
    (reader, shown.into())
}

/// Sets up a new build for another Arm, and returns whether CMake agreed, with its words on one line.
fn configure(reader: &Reader, flags: &str, options: &str) -> (bool, String) {
    let cmake = format!(
        "rm -rf build; cmake -B build -DCMAKE_TOOLCHAIN_FILE=cortex-m0.cmake \
         -DCMAKE_C_FLAGS='{flags} --specs=nano.specs' {options} 2>&1"
    );
    let output = reader.shell(&cmake).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let words: Vec<_> = printed.split_whitespace().collect();
    (output.status.success(), words.join(" "))
}

#[track_caller]
fn assert_picks(reader: &Reader, flags: &str, options: &str, target: &str) {
    let (agreed, words) = configure(reader, flags, options);
    assert!(
        agreed && words.contains(&format!("for {target} ")),
        "{flags} {options}: {words}"
    );
}

#[test]
fn the_corridor_builds_from_the_archive_alone() {
    let (mut reader, shown) = reader_without_rust("archive-runs");
    reader.run("cmake -B host && cmake --build host");
    assert_eq!(reader.run("host/corridor"), shown);

    let corridor = reader.folder.join("corridor.c");
    fs::write(
        &corridor,
        fs::read_to_string(&corridor).unwrap() + START_THE_FPU,
    )
    .unwrap();
    // QEMU's Cortex-M33 has its memory elsewhere, so those are only linked.
    for (chip, abi, target, machine) in [
        ("m3", "soft", "thumbv7m-none-eabi", Some("mps2-an385")),
        ("m4", "softfp", "thumbv7em-none-eabi", Some("mps2-an386")),
        ("m4", "hard", "thumbv7em-none-eabihf", Some("mps2-an386")),
        ("m7", "hard", "thumbv7em-none-eabihf", Some("mps2-an500")),
        ("m23", "soft", "thumbv6m-none-eabi", None),
        ("m33", "soft", "thumbv8m.main-none-eabi", None),
        ("m33", "hard", "thumbv8m.main-none-eabihf", None),
    ] {
        let flags = format!("-mcpu=cortex-{chip} -mfloat-abi={abi} -Wl,--wrap=main");
        assert_picks(&reader, &flags, "", target);
        reader.run("cmake --build build");
        if let Some(machine) = machine {
            let qemu = format!(
                "qemu-system-arm -M {machine} -display none -semihosting -kernel build/corridor"
            );
            assert_eq!(reader.run(&qemu), shown, "{flags}");
        }
    }
}

#[test]
fn cmake_picks_by_the_project_s_options_or_says_why_it_cannot() {
    let (mut reader, _) = reader_without_rust("archive-picks");
    let by_type = "-DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-mcpu=cortex-m3";
    assert_picks(&reader, "", by_type, "thumbv7m-none-eabi");
    assert_picks(
        &reader,
        "",
        "-DODDSMITH_TARGET=thumbv7m-none-eabi",
        "thumbv7m-none-eabi",
    );

    reader.run("rm -r oddsmith-c/lib/thumbv7m-none-eabi");
    for (flags, reason) in [
        ("", "without -mcpu"),
        ("-mcpu=cortex-m4 -mbig-endian", "big-endian"),
        ("-mcpu=cortex-r5 -mfloat-abi=hard", "needs a Cortex-M4F"),
        ("-mcpu=cortex-m3", "`core/c/pack thumbv7m-none-eabi`"),
    ] {
        let (agreed, words) = configure(&reader, flags, "");
        assert!(!agreed && words.contains(reason), "{flags}: {words}");
    }

    let project = reader.folder.join("CMakeLists.txt");
    let options = "add_compile_options($<$<COMPILE_LANGUAGE:C>:-mcpu=cortex-m4> -mfloat-abi=hard)";
    let text = fs::read_to_string(&project).unwrap();
    fs::write(
        project,
        text.replace("add_subdirectory", &format!("{options}\nadd_subdirectory")),
    )
    .unwrap();
    assert_picks(&reader, "", "", "thumbv7em-none-eabihf");
}

#[test]
fn the_archive_has_its_licences_and_every_target_of_the_guide() {
    let (mut reader, _) = reader_without_rust("archive-holds");
    let listed = reader.run("tar -tzf oddsmith-c.tar.gz");
    assert!(listed.lines().all(|path| path.starts_with("oddsmith-c/")));

    let mut wanted = [
        "LICENSE-MIT",
        "LICENSE-APACHE",
        "third-party/libm/LICENSE.txt",
    ]
    .map(String::from)
    .to_vec();
    for quoted in page::read(PAGE).split('`') {
        if quoted.contains("-none-") && !quoted.contains([' ', '=', '/']) {
            wanted.push(format!("lib/{quoted}/liboddsmith.a"));
        }
    }
    assert!(wanted.len() >= 10, "{wanted:?}");
    for path in wanted {
        assert!(listed.contains(&format!("oddsmith-c/{path}\n")), "{path}");
    }
}
