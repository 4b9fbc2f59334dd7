//! The catalogue against the code: each message is there, is used, and has the same arguments in both.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use oddsmith_library::message::{list, quoted};
use oddsmith_library::present::Part;
use oddsmith_library::{Input, say};
use proc_macro2::{TokenStream, TokenTree};

const MACROS: [&str; 4] = ["say", "error", "warning", "require"];

type Arguments = BTreeSet<String>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let inside = |path: PathBuf| {
        if path.is_dir() {
            files(&path, extension)
        } else {
            vec![path]
        }
    };
    paths
        .flat_map(inside)
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect()
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn variables(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(value)
        | Expression::Select {
            selector: value, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            found.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants
                .iter()
                .for_each(|variant| variables(&variant.value, found));
        }
    }
}

fn catalogue(language: &str) -> BTreeMap<String, Arguments> {
    let mut messages = BTreeMap::new();
    for path in files(&in_crate("messages").join(language), "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str());
        for entry in resource
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()))
            .body
        {
            let Entry::Message(message) = entry else {
                continue;
            };
            let mut arguments = Arguments::new();
            variables(&message.value.unwrap(), &mut arguments);
            assert!(
                messages.insert(message.id.name.into(), arguments).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    messages
}

/// Finds each call of the macros. Its code is the first lone string, and its arguments follow that.
fn calls(tokens: TokenStream, found: &mut Vec<(String, Arguments)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        calls(group.stream(), found);
        let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..place] else {
            continue;
        };
        if bang.as_char() != '!' || !MACROS.iter().any(|own| name == own) {
            continue;
        }
        let inside: Vec<_> = group
            .stream()
            .into_iter()
            .map(|token| token.to_string())
            .collect();
        let pieces = inside
            .split(|token| token == ",")
            .filter(|piece| !piece.is_empty());
        let is_code = |piece: &[String]| matches!(piece, [text] if text.starts_with('"') && !text.contains(' '));
        let mut pieces = pieces
            .skip_while(|piece| !is_code(piece))
            .map(|piece| piece[0].clone());
        if let Some(code) = pieces.next() {
            found.push((code.trim_matches('"').into(), pieces.collect()));
        }
    }
}

fn used() -> Vec<(String, Arguments)> {
    let mut found = Vec::new();
    for path in ["src", "../src", "../web/src"]
        .into_iter()
        .flat_map(|folder| files(&in_crate(folder), "rs"))
    {
        calls(
            fs::read_to_string(path).unwrap().parse().unwrap(),
            &mut found,
        );
    }
    found
}

/// Whether the page's markup or scripts name a code. In a shared part of the markup, the code's first
/// word is an argument, as in `{{$group-file}}`. The page's build refuses a code that is missing.
fn is_on_page(code: &str, page: &str) -> bool {
    let is_an_argument = |(first, rest)| {
        let is_given = |name: &&str| page.contains(&format!(" {name}={first}"));
        ["group", "kind"]
            .iter()
            .copied()
            .filter(is_given)
            .any(|name| page.contains(&format!("{{${name}-{rest}}}")))
    };
    [
        format!("{{{code}}}"),
        format!(":{code}}}"),
        format!("say(\"{code}\")"),
    ]
    .iter()
    .any(|own| page.contains(own))
        || code.split_once('-').is_some_and(is_an_argument)
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_and_arguments() {
    let (english, used) = (catalogue("en"), used());
    let wrong: Vec<_> = used
        .iter()
        .filter(|(code, arguments)| english.get(code) != Some(arguments))
        .collect();
    assert!(
        wrong.is_empty(),
        "the catalogue lacks these, or gives them other arguments: {wrong:?}"
    );
    let page = ["html", "js"]
        .into_iter()
        .flat_map(|extension| files(&in_crate("../web/page"), extension));
    let page: String = page.map(|path| fs::read_to_string(path).unwrap()).collect();
    let is_used =
        |code: &String| used.iter().any(|(own, _)| own == code) || is_on_page(code, &page);
    let unused: Vec<_> = english.keys().filter(|code| !is_used(code)).collect();
    assert!(unused.is_empty(), "no code uses these: {unused:?}");
}

#[test]
fn japanese_has_every_message_with_the_same_arguments_and_no_other() {
    let [english, japanese] =
        ["en", "ja"].map(|language| catalogue(language).into_iter().collect::<BTreeSet<_>>());
    let differing: Vec<_> = english.symmetric_difference(&japanese).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_file_of_the_catalogue_is_built_in() {
    for code in catalogue("en")
        .into_keys()
        .filter(|code| code.contains('-'))
    {
        let message = oddsmith_library::Message {
            code: code.leak(),
            arguments: Vec::new(),
        };
        assert_ne!(message.to_string(), message.code);
    }
}

#[test]
fn users_text_stays_text_and_large_numbers_stay_exact() {
    let text = quoted("\u{1}0\u{1}{ $setting }\n");
    let parts = say!(
        "unknown-name",
        name = text,
        names = list([u64::MAX]),
        setting = Input::Select
    )
    .parts();
    let [Part::Text(words), Part::Input(Input::Select), Part::Text(_)] = &parts[..] else {
        panic!("{parts:?}")
    };
    assert!(
        words.contains(r"\u{1}0\u{1}{ $setting }\n") && words.contains(&u64::MAX.to_string()),
        "{words}"
    );
}
