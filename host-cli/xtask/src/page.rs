//! The page as one file: host-cli/web/page, with its styles, scripts and WebAssembly inside it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::bundle::{self, Values};
use crate::{cargo, packing, root, sentences};

/// The files of style/, in their order: a later rule wins over an earlier one.
const STYLES: [&str; 9] = [
    "base", "layout", "controls", "choices", "answers", "data", "match", "stream", "sheet",
];

/// Besides the WebAssembly, these go into the page under their ids.
const EMBEDDED: [(&str, &str); 2] = [
    ("sample-mine", "docs/samples/mine.lss"),
    ("sample-rival", "docs/samples/rival.lss"),
];

pub fn build() -> Result<String> {
    let folder = root().join("host-cli/web/page");
    // A browser drops carriage returns before it takes the digests.
    let read = |name: &str| {
        let text =
            fs::read_to_string(folder.join(name)).with_context(|| format!("cannot read {name}"))?;
        let text = text.replace('\r', "");
        Ok(if name.ends_with(".html") {
            unindented(&text)
        } else {
            text
        })
    };
    let style = STYLES
        .iter()
        .map(|name| read(&format!("style/{name}.css")))
        .collect::<Result<String>>()?;
    let style = unindented(&style);
    let script = unindented(&bundle::join_imports("script/main.js", &read)?);

    let mut payload = vec![element(
        "script",
        r#" id="worker" type="text/plain""#,
        &read("worker.js")?,
    )?];
    payload.push(embed("wasm", &webassembly()?)?);
    for (id, file) in EMBEDDED {
        payload.push(embed(id, &root().join(file))?);
    }

    let sentences = sentences::by_language()?;
    let json = serde_json::to_string(&sentences)?;
    payload.push(element(
        "script",
        r#" id="sentences" type="application/json""#,
        &json,
    )?);
    let mut values = Values::new();
    for (language, sentences) in sentences {
        for (code, text) in sentences {
            // A bare code stays, for script/language.js to fill in. With its language it is filled in here.
            values.insert(format!("{language}:{code}"), escaped(&text));
            values.insert(code.clone(), format!("{{{{{code}}}}}"));
        }
    }
    for code in script
        .split("say(\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
    {
        ensure!(
            values.contains_key(code),
            "a script says `{code}`, which the catalogue lacks"
        );
    }
    let parts = [
        ("repository", escaped(&repository())),
        ("style-hash", digest(&style)),
        ("script-hash", digest(&script)),
        ("style", element("style", "", &style)?),
        ("script", element("script", r#" type="module""#, &script)?),
        ("payload", payload.join("\n")),
    ];
    values.extend(parts.map(|(name, value)| (name.into(), value)));
    Ok(bundle::fill("index.html", &values, &read)? + "\n")
}

/// Where the page finds the docs: on GitHub if it is built there, and else in the checkout above target/.
fn repository() -> String {
    let on_github = env::var("GITHUB_SERVER_URL")
        .ok()
        .zip(env::var("GITHUB_REPOSITORY").ok());
    on_github.map_or("..".into(), |(server, name)| {
        format!("{server}/{name}/blob/HEAD")
    })
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

/// A draft is quick to build, and several times the size.
fn is_a_draft() -> bool {
    env::var_os("ODDSMITH_DRAFT").is_some_and(|value| !value.is_empty())
}

fn webassembly() -> Result<PathBuf> {
    // The messages of panics would otherwise hold the builder's home folder.
    let home = env::home_dir().context("there is no home folder")?;
    let mut flags: Vec<_> = env::var("RUSTFLAGS")
        .unwrap_or_default()
        .split_whitespace()
        .map(String::from)
        .collect();
    flags.push(format!("--remap-path-prefix={}=~", home.display()));
    // This form of RUSTFLAGS allows a space in the folder's name.
    let variables = [("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))];
    let profile = if is_a_draft() { "draft" } else { "web" };
    cargo::build(
        "oddsmith_web",
        "wasm32-unknown-unknown",
        &["--profile", profile, "-p", "oddsmith-web"],
        &variables,
    )
}

/// An element whose text is not markup, and so cannot be escaped.
fn element(tag: &str, attributes: &str, text: &str) -> Result<String> {
    ensure!(
        !text.to_lowercase().contains(&format!("</{tag}")),
        "`</{tag}` would end the {tag} early"
    );
    Ok(format!("<{tag}{attributes}>{text}</{tag}>"))
}

/// Markup, a style sheet or a script, without its indentation and its lines of nothing but a comment.
fn unindented(source: &str) -> String {
    let is_a_comment = |line: &str| {
        let is_in_a_block = ["/**", "* ", "*/"]
            .iter()
            .any(|start| line.starts_with(start));
        line.starts_with("//") || is_in_a_block && (line.ends_with("*/") || !line.contains("*/"))
    };
    let mut kept = String::new();
    for line in source.lines().map(str::trim_start) {
        if !line.is_empty() && !is_a_comment(line) {
            kept += line;
            kept.push('\n');
        }
    }
    kept
}

/// A file, packed as `embedded` in script/dom.js unpacks it.
fn embed(id: &str, file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let packed = if is_a_draft() {
        packing::stored(&bytes)?
    } else {
        packing::gzip(&bytes)?
    };
    let length = packed.len();
    let attributes = format!(r#" id="{id}" type="application/gzip" data-length="{length}""#);
    element("script", &attributes, &packing::as_text(&packed))
}

/// The form in which a Content-Security-Policy names what may run.
fn digest(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}
