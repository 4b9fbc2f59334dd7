//! Joins the page's source files, since a page that is opened from disk can load no others.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};

/// Gives a source file's text by its path.
pub type Read<'a> = &'a dyn Fn(&str) -> Result<String>;

/// What each `{{name}}` stands for.
pub type Values = HashMap<String, String>;

/// Far above what the views need. It ends a file that includes itself.
const MOST_NESTED_FILES: usize = 16;

/// A script with all that it imports. Each file stands once, after its own imports.
///
/// Scripts come to share one scope, so their top-level names must differ, and an import cannot rename.
pub fn join_imports(path: &str, read: Read) -> Result<String> {
    let mut joined = String::new();
    append_with_imports(path, read, &mut Vec::new(), &mut joined)?;
    let mut names = HashSet::new();
    for name in joined.lines().filter_map(declared_name) {
        ensure!(names.insert(name), "two scripts declare `{name}`");
    }
    Ok(joined)
}

/// The name that a line declares, if it stands at the top level.
fn declared_name(line: &str) -> Option<&str> {
    let line = line
        .trim_start_matches("export ")
        .trim_start_matches("async ");
    let (keyword, rest) = line.split_once(' ')?;
    if !["const", "let", "function", "class"].contains(&keyword) {
        return None;
    }
    rest.split([' ', '(', ';']).next()
}

fn append_with_imports(
    path: &str,
    read: Read,
    seen: &mut Vec<String>,
    joined: &mut String,
) -> Result<()> {
    if seen.iter().any(|seen| seen == path) {
        return Ok(());
    }
    seen.push(path.into());
    let (text, mut body) = (read(path)?, String::new());
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        if !line.starts_with("import ") {
            body.extend([line, "\n"]);
            continue;
        }
        // The formatter spreads a long import over several lines.
        let mut statement = line.to_owned();
        while !statement.contains(';') {
            statement += lines
                .next()
                .with_context(|| format!("{path}: `{line}` has no end"))?;
        }
        let [names, imported, _] = statement.split('"').collect::<Vec<_>>()[..] else {
            bail!("{path}: `{statement}` does not name one file in double quotes");
        };
        ensure!(
            !names.contains(" as "),
            "{path}: `{statement}` renames, which joined scripts cannot do"
        );
        append_with_imports(&beside(path, imported), read, seen, joined)?;
    }
    joined.push_str(&body);
    Ok(())
}

/// The path that `relative` means in the file at `path`.
fn beside(path: &str, relative: &str) -> String {
    let mut parts: Vec<_> = path.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// A file of markup, with each `{{…}}` filled in. An unknown name is an error.
///
/// `{{name}}` is one of the `values`. `{{views/runner.html group=me}}` is that file, with `me` for each
/// `$group`, and filled in turn.
pub fn fill(path: &str, values: &Values, read: Read) -> Result<String> {
    fill_nested(path, &[], values, read, 0)
}

fn fill_nested(
    path: &str,
    arguments: &[&str],
    values: &Values,
    read: Read,
    depth: usize,
) -> Result<String> {
    ensure!(depth < MOST_NESTED_FILES, "{path} includes itself");
    let (mut text, mut filled) = (read(path)?, String::new());
    for argument in arguments {
        let (name, value) = argument
            .split_once('=')
            .with_context(|| format!("`{argument}` has no value"))?;
        text = text.replace(&format!("${name}"), value);
    }
    ensure!(!text.contains('$'), "{path} lacks an argument");
    let mut rest = text.trim_end();
    while let Some((before, opened)) = rest.split_once("{{") {
        let (inside, after) = opened
            .split_once("}}")
            .with_context(|| format!("{path}: a `{{{{` has no end"))?;
        let mut words = inside.split_whitespace();
        filled += before;
        match words.next() {
            Some(file) if file.ends_with(".html") => {
                filled += &fill_nested(file, &words.collect::<Vec<_>>(), values, read, depth + 1)?;
            }
            _ => {
                filled += values
                    .get(inside)
                    .with_context(|| format!("{path}: `{inside}` has no value"))?
            }
        }
        rest = after;
    }
    Ok(filled + rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(files: &'static [(&str, &str)]) -> impl Fn(&str) -> Result<String> {
        |path| {
            Ok(files
                .iter()
                .find(|(name, _)| *name == path)
                .context("no such file")?
                .1
                .into())
        }
    }

    #[test]
    fn each_script_stands_once_after_those_that_it_imports() {
        let read = files(&[
            (
                "s/main.js",
                "import { a } from \"./deep/a.js\";\nimport {\n  b,\n} from \"./b.js\";\nmain",
            ),
            ("s/deep/a.js", "import { b } from \"../b.js\";\na"),
            ("s/b.js", "b"),
            ("s/renames.js", "import { b as c } from \"./b.js\";"),
            ("s/twice.js", "export function a() {}\nconst a = 1;"),
        ]);
        assert_eq!(join_imports("s/main.js", &read).unwrap(), "b\na\nmain\n");
        let twice = join_imports("s/twice.js", &read).unwrap_err();
        assert!(twice.to_string().contains("declare `a`"));
        assert!(
            join_imports("s/renames.js", &read)
                .unwrap_err()
                .to_string()
                .contains("renames, which")
        );
    }

    #[test]
    fn markup_takes_values_and_files_and_refuses_what_it_does_not_know() {
        let read = files(&[
            (
                "index.html",
                "{{card.html group=me}} {{card.html group=you}} {{code}}\n",
            ),
            ("card.html", "<p>$group</p>\n"),
            ("odd.html", "{{odd}}"),
            ("loop.html", "{{loop.html}}"),
        ]);
        let fill = |path| {
            fill(
                path,
                &Values::from([("code".into(), "{{kept}}".into())]),
                &read,
            )
        };
        assert_eq!(fill("index.html").unwrap(), "<p>me</p> <p>you</p> {{kept}}");
        assert!(
            fill("card.html")
                .unwrap_err()
                .to_string()
                .contains("lacks an argument")
        );
        assert!(
            fill("odd.html")
                .unwrap_err()
                .to_string()
                .contains("`odd` has no value")
        );
        assert!(
            fill("loop.html")
                .unwrap_err()
                .to_string()
                .contains("includes itself")
        );
    }
}
