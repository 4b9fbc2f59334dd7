//! What the commands that flash a board ask of probe-rs. A script that prints its arguments stands in for it.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{env, fs};

use crate::images::{cargo, scratch, succeed};

#[test]
fn each_board_is_flashed_with_its_own_image_and_chip() {
    let folder = scratch("probe-rs");
    let script = folder.join("probe-rs");
    fs::create_dir_all(&folder).unwrap();
    fs::write(&script, "#!/bin/sh\nprintf '%s\\n' \"$@\"\n").unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());

    for (command, options, name) in [
        ("flash-v1", "--chip nRF51822_xxAA", "microbit-v1"),
        (
            "flash-v2",
            "--allow-erase-all --chip nRF52833_xxAA",
            "microbit-v2",
        ),
        (
            "flash-nucleo",
            "--connect-under-reset --chip STM32F401RETx",
            "nucleo-f4",
        ),
        (
            "flash-nucleo --chip STM32F446RETx",
            "--connect-under-reset --chip STM32F446RETx",
            "nucleo-f4",
        ),
        ("flash-pico", "--chip RP2040", "pico"),
    ] {
        let printed = succeed(cargo(command).env("PATH", &path).output().unwrap());
        let mut arguments: Vec<_> = printed.lines().collect();
        let image = Path::new(arguments.pop().unwrap());
        assert_eq!(arguments.join(" "), format!("run {options}"));
        assert!(image.ends_with(name) && image.exists(), "{printed}");
    }
}
