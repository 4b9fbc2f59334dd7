//! The core links with no panic to reach, however it is optimised.

use std::fs;
use std::path::Path;

use crate::images::{M0, cargo, root, scratch};

const LEVELS: [&str; 3] = ["'s'", "'z'", "3"];
const CHECKS_ON: &str = "overflow-checks=true build-override.overflow-checks=false";
/// What docs/reuse.md advises for a program that has overflow checks.
const EXEMPTIONS: &str = "package.oddsmith-core.overflow-checks=false package.libm.overflow-checks=false";

/// Links an example of tests/probes with these settings of its profile, or gives the errors.
fn link(example: &str, features: &str, settings: &str) -> Result<(), String> {
    let mut build = cargo(&format!(
        "build --locked --release --manifest-path tests/probes/Cargo.toml --target {M0} --example {example} \
         --features={features}"
    ));
    build.args(settings.split_whitespace().map(|setting| format!("--config=profile.release.{setting}")));
    let output = build.arg("--target-dir").arg(scratch("linking")).output().unwrap();
    let errors = format!("with {features} {settings}: {}", String::from_utf8_lossy(&output.stderr));
    if output.status.success() { Ok(()) } else { Err(errors) }
}

#[track_caller]
fn assert_links_at_every_level(features: &str, settings: &str) {
    for level in LEVELS {
        link("every_function", features, &format!("opt-level={level} {settings}"))
            .unwrap_or_else(|errors| panic!("{errors}"));
    }
}

#[test]
fn no_panic_is_reachable_from_the_core() {
    assert_links_at_every_level("", "");
    assert_links_at_every_level("defmt,simd", "");
    assert!(link("panics", "", "").unwrap_err().contains("a_panic_is_reachable"));
}

#[test]
fn with_overflow_checks_that_holds_where_the_guide_says() {
    assert_links_at_every_level("overflow-checks", CHECKS_ON);
    assert_links_at_every_level("", &format!("{CHECKS_ON} {EXEMPTIONS}"));
    assert!(link("every_function", "", CHECKS_ON).unwrap_err().contains("a_panic_is_reachable"));
}

/// Each file under a folder, as its top module's name and its text.
fn sources(folder: &Path, module: &str) -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if module.is_empty() || name == "equal" { name } else { module };
        if path.is_dir() {
            sources(&path, module)
        } else {
            vec![(module.into(), fs::read_to_string(&path).unwrap())]
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names in a line of code, without generic arguments: `<Table<C> as Solver>::span` gives
/// `Table as Solver span`.
fn names(line: &str) -> Vec<&str> {
    let (mut names, mut hidden_depth, mut previous) = (Vec::new(), 0, "");
    for piece in line.split_inclusive(|letter| !is_name(letter)) {
        let name = piece.trim_end_matches(|letter| !is_name(letter));
        names.extend(Some(name).filter(|name| !name.is_empty() && hidden_depth == 0));
        if piece.ends_with('<') && (!name.is_empty() || previous.ends_with(':')) {
            hidden_depth += 1;
        } else if piece.ends_with('>') && hidden_depth > 0 {
            hidden_depth -= 1;
        }
        previous = piece;
    }
    names
}

/// How the probe must name each public function: `Type function`, `module function`, or for a
/// trait's implementation `Type as Trait`. rustfmt starts every item's header on a line of its own.
fn public_functions() -> Vec<String> {
    let sources = sources(&root().join("core/src"), "");
    let lines = || sources.iter().flat_map(|(module, text)| text.lines().map(move |line| (module, line)));
    let declared = lines().filter_map(|(_, line)| match names(line)[..] {
        ["pub", "struct" | "enum" | "trait", name, ..] => Some(name),
        _ => None,
    });
    let public: Vec<_> = declared.chain(["char"]).collect();
    let (mut functions, mut owner, mut in_trait) = (Vec::new(), None, false);
    for (module, line) in lines().filter(|(_, line)| !line.trim_start().starts_with("//")) {
        let is_top = !line.starts_with(' ');
        match names(line)[..] {
            // `Budgeted` and `Word` seal their traits, and `Error` has no function to implement.
            ["impl", .., "Budgeted" | "Error", "for", _] | ["pub", "trait", "Budgeted" | "Word", ..] => {
                (owner, in_trait) = (None, false)
            }
            ["impl", .., implemented, "for", name] if is_top && public.contains(&name) => {
                functions.push(format!("{name} as {implemented}"))
            }
            ["impl", name, ..] if is_top => (owner, in_trait) = (Some(name), false),
            ["pub", "trait", name, ..] => (owner, in_trait) = (Some(name), true),
            ["pub", "fn", name, ..] | ["pub", "const", "fn", name, ..] if is_top => {
                functions.push(format!("{module} {name}"))
            }
            ["pub", "fn", name, ..] | ["pub", "const", "fn", name, ..] => functions
                .extend(owner.filter(|owner| public.contains(owner)).map(|owner| format!("{owner} {name}"))),
            ["fn", name, ..] if in_trait => functions.extend(owner.map(|owner| format!("{owner} {name}"))),
            [] if line == "}" => (owner, in_trait) = (None, false),
            _ => {}
        }
    }
    functions
}

fn missing_from(probe: &str) -> Vec<String> {
    let code =
        probe.lines().map(str::trim).filter(|line| !line.starts_with("//") && !line.starts_with("use "));
    let named = format!(" {} ", code.flat_map(names).collect::<Vec<_>>().join(" "));
    public_functions().into_iter().filter(|function| !named.contains(&format!(" {function} "))).collect()
}

#[test]
fn the_panic_probe_names_every_public_function() {
    let probe = fs::read_to_string(root().join("tests/probes/examples/every_function.rs")).unwrap();
    assert_eq!(missing_from(&probe), [""; 0], "add these to every_function.rs");
    assert!(public_functions().len() > 140, "{:?}", public_functions());
    for (call, function) in [
        ("Truth::new", "Truth new"),
        ("Table::<C>::new", "Table new"),
        ("Mix::draw", "Mix draw"),
        ("equal::guarantee", "equal guarantee"),
        ("<S as Solver>::price", "Solver price"),
        ("<Time as Display>::fmt", "Time as Display"),
    ] {
        assert_eq!(missing_from(&probe.replace(call, "")), [function]);
    }
}
