//! Links an image with the memory map that is named like its feature.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=memory");
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let suffix = if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "riscv32") {
        "-riscv32"
    } else {
        ""
    };
    let mut maps = features
        .split(',')
        .map(|feature| PathBuf::from(format!("memory/{feature}{suffix}.x")));
    if let (Some(map), Some(out)) = (maps.find(|map| map.exists()), env::var_os("OUT_DIR")) {
        fs::write(PathBuf::from(&out).join("memory.x"), fs::read(map)?)?;
        for argument in [
            format!("-L{}", out.display()).as_str(),
            "-Tlink.x",
            "-Tdefmt.x",
            "--nmagic",
        ] {
            println!("cargo::rustc-link-arg-examples={argument}");
        }
    }
    Ok(())
}
