//! The image that shows that no panic can be reached must hold every public function of the core,
//! and log every public type.

use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ExprPath, ImplItem, Item, Macro, Token, TraitItem, Type, Visibility};

use crate::images::root;

/// The first two only seal other traits, `Slot` is private, `Error` has no function to implement, `Debug` is
/// the standard library's code, and `Format` has a test of its own.
const SKIPPED_TRAITS: [&str; 6] = ["Budgeted", "Word", "Slot", "Error", "Debug", "Format"];

/// The items under `path`, each with the public module that it belongs to.
fn items(path: &Path, module: &str) -> Vec<(String, Item)> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let module = if module == "src" || name == "equal" {
        name
    } else {
        module
    };
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| items(&entry.unwrap().path(), module))
            .collect();
    }
    let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
    file.items
        .into_iter()
        .map(|item| (module.to_owned(), item))
        .collect()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn last_name(path: &syn::Path) -> String {
    path.segments.last().unwrap().ident.to_string()
}

fn type_name(of: &Type) -> String {
    if let Type::Path(named) = of {
        last_name(&named.path)
    } else {
        String::new()
    }
}

fn public_types() -> Vec<String> {
    let mut types = Vec::new();
    for (_, item) in items(&root().join("core/src"), "src") {
        match item {
            Item::Struct(item) if is_public(&item.vis) => types.push(item.ident.to_string()),
            Item::Enum(item) if is_public(&item.vis) => types.push(item.ident.to_string()),
            Item::Type(item) if is_public(&item.vis) => types.push(item.ident.to_string()),
            _ => {}
        }
    }
    types
}

/// Each as `Type::function` or `module::function`. A trait's implementation is `Type as Trait`.
fn public_functions() -> Vec<String> {
    let (items, types) = (items(&root().join("core/src"), "src"), public_types());
    let is_public_type = |name: &str| name == "char" || types.iter().any(|own| own == name);
    let mut functions = Vec::new();
    for (module, item) in &items {
        match item {
            Item::Fn(item) if is_public(&item.vis) => {
                functions.push(format!("{module}::{}", item.sig.ident))
            }
            Item::Trait(item)
                if is_public(&item.vis)
                    && !SKIPPED_TRAITS.iter().any(|name| item.ident == name) =>
            {
                for member in &item.items {
                    if let TraitItem::Fn(function) = member {
                        functions.push(format!("{}::{}", item.ident, function.sig.ident));
                    }
                }
            }
            Item::Impl(item) if is_public_type(&type_name(&item.self_ty)) => {
                let owner = type_name(&item.self_ty);
                if let Some(implemented) = item.trait_.as_ref().map(|(_, path, _)| last_name(path))
                    && !SKIPPED_TRAITS.contains(&implemented.as_str())
                {
                    functions.push(format!("{owner} as {implemented}"));
                }
                for member in &item.items {
                    if let ImplItem::Fn(function) = member
                        && is_public(&function.vis)
                    {
                        functions.push(format!("{owner}::{}", function.sig.ident));
                    }
                }
            }
            _ => {}
        }
    }
    functions
}

/// The functions that some code names, spelled as `public_functions` spells them.
struct Named(Vec<String>);

impl Visit<'_> for Named {
    fn visit_expr_path(&mut self, named: &ExprPath) {
        if let [.., owner, function] = named.path.segments.iter().collect::<Vec<_>>()[..] {
            self.0.push(format!("{}::{}", owner.ident, function.ident));
            if let Some(qualified) = &named.qself {
                self.0
                    .push(format!("{} as {}", type_name(&qualified.ty), owner.ident));
            }
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        if call.path.is_ident("keep") {
            let kept = call
                .parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
                .unwrap();
            kept.iter()
                .for_each(|function| visit::visit_expr(self, function));
        }
    }
}

fn missing_from(probe: &str) -> Vec<String> {
    let mut named = Named(Vec::new());
    named.visit_file(&syn::parse_file(probe).unwrap());
    public_functions()
        .into_iter()
        .filter(|function| !named.0.contains(function))
        .collect()
}

#[test]
fn the_panic_probe_names_every_public_function() {
    let probe = fs::read_to_string(root().join("tests/probes/examples/every_function.rs")).unwrap();
    assert_eq!(
        missing_from(&probe),
        [""; 0],
        "add these to every_function.rs"
    );
    for (call, function) in [
        ("Truth::new", "Truth::new"),
        ("Table::<C>::new", "Table::new"),
        ("Mix::draw", "Mix::draw"),
        ("equal::guarantee", "equal::guarantee"),
        ("<S as Solver>::price", "Solver::price"),
        ("<Time as Display>::fmt", "Time as Display"),
    ] {
        assert_eq!(missing_from(&probe.replace(call, "another")), [function]);
    }
}

#[test]
fn the_panic_probe_logs_every_public_type() {
    let logger = fs::read_to_string(root().join("tests/probes/src/logger.rs")).unwrap();
    let words: Vec<_> = logger
        .split(|letter: char| !letter.is_alphabetic())
        .collect();
    let mut types = public_types();
    assert!(types.len() > 40, "{types:?}");
    types.retain(|name| !words.contains(&name.as_str()));
    assert_eq!(types, [""; 0], "add these to logger.rs");
}
