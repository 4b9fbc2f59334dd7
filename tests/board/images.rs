//! Builds the images, as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use object::{Object, ObjectSegment};

pub const M0: &str = "thumbv6m-none-eabi";
pub const M4: &str = "thumbv7em-none-eabihf";
pub const RISC_V: &str = "riscv32imc-unknown-none-elf";

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn target_dir() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args(arguments.split(' '));
    cargo
}

pub fn succeed(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The files that are dragged onto the boards.
pub struct Files {
    pub v1: PathBuf,
    pub v2: PathBuf,
    pub nucleo: PathBuf,
    pub pico: PathBuf,
}

/// Made once, since two tests that wrote one together would garble it.
pub static FILES: LazyLock<Files> = LazyLock::new(|| {
    let all = succeed(cargo("boards").output().unwrap());
    let make = |alias: &str, name: &str| {
        let path = root().join("target").join(name);
        fs::remove_file(&path).unwrap();
        let printed = succeed(cargo(alias).output().unwrap());
        assert!(
            Path::new(printed.trim()) == path && all.contains(&printed),
            "{printed}"
        );
        path
    };
    Files {
        v1: make("hex-v1", "oddsmith-microbit-v1.hex"),
        v2: make("hex-v2", "oddsmith-microbit-v2.hex"),
        nucleo: make("bin-nucleo", "oddsmith-nucleo-f4.bin"),
        pico: make("uf2-pico", "oddsmith-pico.uf2"),
    }
});

// The flashable images that QEMU boots.
pub static V1: LazyLock<PathBuf> = LazyLock::new(|| firmware("microbit-v1", M0));
pub static NUCLEO: LazyLock<PathBuf> = LazyLock::new(|| firmware("nucleo-f4", M4));

pub fn firmware(name: &str, target: &str) -> PathBuf {
    let build = format!(
        "build --profile firmware --target {target} -p oddsmith-firmware --features {name} --example {name}"
    );
    succeed(cargo(&build).output().unwrap());
    target_dir()
        .join(target)
        .join("firmware/examples")
        .join(name)
}

/// An example of tests/probes, or the build's errors.
pub fn probe(name: &str) -> Result<PathBuf, String> {
    let build = format!(
        "build --locked --release --manifest-path tests/probes/Cargo.toml --target {M0} --example {name}"
    );
    let folder = target_dir().join("probes");
    let output = cargo(&build)
        .arg("--target-dir")
        .arg(&folder)
        .output()
        .unwrap();
    let image = folder.join(M0).join("release/examples").join(name);
    if output.status.success() {
        Ok(image)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into())
    }
}

/// All that is written to flash: code, constants and the statics' first values.
pub fn flash_bytes(image: &Path) -> u64 {
    let elf = fs::read(image).unwrap();
    object::File::parse(&*elf)
        .unwrap()
        .segments()
        .map(|segment| segment.file_range().1)
        .sum()
}
