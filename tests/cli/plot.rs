//! `--plot` loses no file.
#![cfg(unix)]

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use crate::run::{assert_refused, command, scratch, text};

fn empty_folder(name: &str) -> PathBuf {
    fs::remove_dir_all(scratch(name)).ok();
    fs::create_dir(scratch(name)).unwrap();
    scratch(name)
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = empty_folder("inputs");
    let input = folder.join("input.svg");
    fs::write(&input, "").unwrap();
    symlink("input.svg", folder.join("soft.svg")).unwrap();
    fs::hard_link(&input, folder.join("hard.svg")).unwrap();
    for (reader, contents) in [
        ("armageddon advise", "60\n61\n"),
        ("armageddon advise docs/samples/mine.lss", "60\n61\n"),
        ("guess --costs", "3\n4\n"),
        ("frog --file", "PPN"),
    ] {
        fs::write(&input, contents).unwrap();
        for name in ["input", "../inputs/input", "soft", "hard"] {
            assert_refused(
                &format!("{reader} @inputs/input.svg --plot @inputs/{name}.svg"),
                "",
                "is an input",
            );
        }
        let piped = command(&format!("{reader} - --plot @inputs/soft.svg"))
            .stdin(File::open(&input).unwrap())
            .output();
        assert!(!piped.unwrap().status.success());
        assert_eq!(fs::read_to_string(&input).unwrap(), contents);
    }
}

#[test]
fn the_path_is_checked_before_the_input_is_read() {
    fs::create_dir(empty_folder("early").join("folder.svg")).unwrap();
    for reader in ["armageddon advise", "guess --costs", "frog --file"] {
        for path in ["no/such/folder.svg", "@early/folder.svg"] {
            assert_refused(&format!("{reader} - --plot {path}"), "junk", "cannot write");
        }
    }
}

#[test]
fn an_old_figure_stays_until_the_new_one_is_whole() {
    let folder = empty_folder("old");
    let old = folder.join("old.svg");
    fs::write(&old, "old").unwrap();
    fs::set_permissions(&old, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("old.svg", folder.join("link.svg")).unwrap();

    // A limit on the size of files stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" armageddon --plot "$1""#;
    let mut limited = std::process::Command::new("sh");
    let ran = limited
        .args(["-c", script, env!("CARGO_BIN_EXE_oddsmith")])
        .arg(&old)
        .output()
        .unwrap();
    assert!(!ran.status.success() && ran.stdout.is_empty());
    assert_eq!(fs::read_to_string(&old).unwrap(), "old");

    text("armageddon --plot @old/link.svg");
    assert!(
        fs::read_to_string(&old).unwrap().ends_with("</svg>\n")
            && folder.join("link.svg").is_symlink()
    );
    assert_eq!(
        fs::metadata(&old).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(
        fs::read_dir(folder).unwrap().count(),
        2,
        "a draft was left behind"
    );
}
