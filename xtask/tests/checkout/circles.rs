//! No files of a crate import each other in a circle, so each can be read after those it needs.
//!
//! A file imports another when it names an item that the other defines, in a `use` or in a path in
//! its code. Re-exports are followed to the file that defines the item. These are no imports:
//!
//! - `mod x;`, and a `pub use` whose name the file does not use itself;
//! - anything in tests or in comments;
//! - what a module takes from its parent, if it holds an `impl T` for a type `T` of that parent. It
//!   is then a further page of the parent. Any other child and its parent count as two files.
//!
//! A call of a method names no file, so it is not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, Type, UseTree, Visibility};

use crate::sources::{self, Module};

/// The segments of a path, such as `crate`, `board` and `Board`.
type Path = Vec<String>;

/// For each file, the files that it imports and the names that it takes from each.
type Imports<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeSet<String>>>;

/// Each name that a `use` brings in, with its path. A glob's name is `*`.
fn used_names(tree: &UseTree, prefix: &[String]) -> Vec<(String, Path)> {
    let then = |name: &syn::Ident| {
        let name = (name != "self" || prefix.is_empty()).then(|| name.to_string());
        prefix.iter().cloned().chain(name).collect::<Path>()
    };
    match tree {
        UseTree::Path(path) => used_names(&path.tree, &then(&path.ident)),
        UseTree::Name(name) => vec![(then(&name.ident).pop().unwrap(), then(&name.ident))],
        UseTree::Rename(name) => vec![(name.rename.to_string(), then(&name.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), prefix.to_vec())],
        UseTree::Group(group) => group.items.iter().flat_map(|it| used_names(it, prefix)).collect(),
    }
}

fn defined_name(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

/// The paths in some code. They are read from tokens, so that those in macro calls are among them.
fn paths_in(code: TokenStream, prefix: &[String]) -> Vec<Path> {
    let mut paths = Vec::new();
    let mut path = prefix.to_vec();
    // The punctuation and keyword since the last name, which say what the next token is.
    let mut before = String::new();
    for token in code {
        let continues = before == "::";
        match &token {
            TokenTree::Punct(mark) => {
                before.push(mark.as_char());
                continue;
            }
            TokenTree::Ident(name) if continues => path.push(name.to_string()),
            TokenTree::Group(list) if continues && list.delimiter() == Delimiter::Brace => {
                paths.extend(paths_in(list.stream(), &path));
            }
            _ => paths.push(std::mem::replace(&mut path, prefix.to_vec())),
        }
        let is_member = before == "fn" || before.ends_with('.') && !before.ends_with("..");
        before.clear();
        match token {
            TokenTree::Ident(name) if name == "fn" => before = name.to_string(),
            TokenTree::Ident(name) if !continues && !is_member => path.push(name.to_string()),
            TokenTree::Group(group) if !continues => paths.extend(paths_in(group.stream(), &[])),
            _ => {}
        }
    }
    paths.push(path);
    paths.retain(|path| !path.is_empty());
    paths
}

/// What a path leads to.
enum Target<'a> {
    Module(&'a Module),
    /// The item of this name that the module defines.
    Item(&'a Module, String),
}

struct Crate<'a>(&'a [Module]);

impl<'a> Crate<'a> {
    fn module(&self, path: &[String]) -> Option<&'a Module> {
        self.0.iter().find(|module| module.path == path)
    }

    fn parent(&self, module: &Module) -> Option<&'a Module> {
        self.module(module.path.split_last()?.1)
    }

    /// Follows a path that is written in `from`. It leads nowhere if it leaves the crate.
    fn resolve(&self, from: &'a Module, path: &[String], depth: u8) -> Option<Target<'a>> {
        let mut target = Target::Module(from);
        for (index, name) in path.iter().enumerate() {
            let Target::Module(module) = target else { break };
            target = match name.as_str() {
                "crate" => Target::Module(self.module(&[])?),
                "super" => Target::Module(self.parent(module)?),
                "self" => Target::Module(module),
                // A function may share its name with a module, as in `deal::deal`.
                _ if index + 1 == path.len() => {
                    self.item(module, name, depth).or_else(|| self.child(module, name))?
                }
                _ => self.child(module, name).or_else(|| self.item(module, name, depth))?,
            };
        }
        Some(target)
    }

    fn child(&self, module: &Module, name: &str) -> Option<Target<'a>> {
        self.module(&[module.path.clone(), vec![name.to_owned()]].concat()).map(Target::Module)
    }

    /// What `module` defines or imports as `name`. `depth` ends the search where globs form a loop.
    fn item(&self, module: &'a Module, name: &str, depth: u8) -> Option<Target<'a>> {
        let depth = depth.checked_sub(1)?;
        module.items.iter().find_map(|item| {
            let Item::Use(item) = item else {
                return (defined_name(item)? == name).then(|| Target::Item(module, name.into()));
            };
            used_names(&item.tree, &[]).into_iter().find_map(|(used, mut path)| {
                path.extend((used == "*").then(|| name.to_owned()));
                (used == name || used == "*").then(|| self.resolve(module, &path, depth))?
            })
        })
    }

    /// The module that defines what `path` names, and the name there.
    fn definition(&self, from: &'a Module, path: &[String]) -> Option<(&'a Module, String)> {
        match self.resolve(from, path, 6)? {
            Target::Item(module, name) => Some((module, name)),
            Target::Module(_) => None,
        }
    }

    /// The parent of `module`, if `module` holds an `impl T` for one of its types.
    fn continued_parent(&self, module: &'a Module) -> Option<&'a Module> {
        let parent = self.parent(module)?;
        let continues = |item: &Item| {
            let Item::Impl(block) = item else { return false };
            let Type::Path(name) = &*block.self_ty else { return false };
            let path: Path = name.path.segments.iter().map(|it| it.ident.to_string()).collect();
            let owner = self.definition(module, &path);
            block.trait_.is_none() && owner.is_some_and(|(owner, _)| owner.path == parent.path)
        };
        module.items.iter().any(continues).then_some(parent)
    }

    fn imports(&self) -> Imports<'a> {
        let mut imports = Imports::new();
        for module in self.0 {
            let paths = module.items.iter().flat_map(|item| match item {
                Item::Use(item) if matches!(item.vis, Visibility::Inherited) => {
                    used_names(&item.tree, &[]).into_iter().map(|(_, path)| path).collect()
                }
                Item::Use(_) => Vec::new(),
                _ => paths_in(item.to_token_stream(), &[]),
            });
            let parent = self.continued_parent(module).map(|parent| &parent.file);
            for path in paths.collect::<BTreeSet<_>>() {
                let Some((owner, name)) = self.definition(module, &path) else { continue };
                if owner.file != module.file && Some(&owner.file) != parent {
                    let from_module = imports.entry(&module.file).or_default();
                    from_module.entry(&owner.file).or_default().insert(name);
                }
            }
        }
        imports
    }
}

/// The files that `start` imports, directly or through others.
fn reached<'a>(imports: &Imports<'a>, start: &'a str) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(file) = waiting.pop() {
        let imported = imports.get(file).into_iter().flat_map(BTreeMap::keys);
        waiting.extend(imported.filter(|file| reached.insert(**file)));
    }
    reached
}

/// Each group of files that all reach each other, as a line for each import inside the group.
fn circles(modules: &[Module]) -> Vec<String> {
    let imports = Crate(modules).imports();
    let group_of = |file| {
        let leads_back = |other: &&str| reached(&imports, other).contains(file);
        reached(&imports, file).into_iter().filter(leads_back).collect::<BTreeSet<_>>()
    };
    let groups: BTreeSet<_> = imports.keys().copied().map(group_of).collect();
    let describe = |group: &BTreeSet<&str>| {
        let mut lines = String::new();
        for file in group {
            for (other, names) in imports[file].iter().filter(|(to, _)| group.contains(*to)) {
                let names = names.iter().cloned().collect::<Vec<_>>().join(", ");
                writeln!(lines, "  {file} -> {other}: {names}").unwrap();
            }
        }
        lines
    };
    groups.iter().filter(|group| !group.is_empty()).map(describe).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let folders = sources::source_folders();
    assert!(folders.len() > 10);
    let mut report = String::new();
    for src in folders {
        let name = src.strip_prefix(sources::workspace()).unwrap().display();
        for circle in circles(&sources::modules_in(&src)) {
            writeln!(report, "A circle in {name}:\n{circle}").unwrap();
        }
    }
    assert!(report.is_empty(), "\n{report}");
}

fn circles_among(files: &[(&str, &str)]) -> Vec<String> {
    let read = |name: &str| Some(files.iter().find(|file| file.0 == name)?.1.to_owned());
    circles(&sources::modules(&read))
}

#[test]
fn a_circle_is_found_however_its_last_import_is_written() {
    let with = |b| {
        let root = "mod a; mod b; pub use a::{A, A as Alias}; pub use b::*;";
        circles_among(&[("lib.rs", root), ("a.rs", "use crate::B; pub struct A(B);"), ("b.rs", b)])
    };
    for b in [
        "use crate::a::A; pub struct B;",
        "use crate::{Alias as Other}; pub struct B;",
        "pub struct B(super::A);",
        "use crate::a::{self}; pub struct B(a::A);",
        "use crate::a::*; pub struct B(A);",
        "pub struct B; fn f() { assert!(crate::A::is_sound()); }",
        "pub struct B; fn f() { use crate::{a::{A}}; }",
        "pub struct B; mod inner { use super::super::A; }",
    ] {
        assert_eq!(with(b), ["  a.rs -> b.rs: B\n  b.rs -> a.rs: A\n"], "{b}");
    }
    for b in [
        "/// Unlike [`crate::A`].\npub struct B;",
        "pub struct B; #[cfg(test)] mod tests { use crate::A; }",
        "pub struct B(other::A); pub use crate::A;",
    ] {
        assert_eq!(with(b), [""; 0], "{b}");
    }
}

#[test]
fn a_long_circle_is_found_without_the_files_that_only_lead_to_it() {
    let found = circles_among(&[
        ("main.rs", "mod a; mod b; mod c; fn main() { a::a() }"),
        ("a.rs", "pub fn a() { crate::b::b() }"),
        ("b.rs", "pub fn b() { crate::c::c() }"),
        ("c.rs", "pub fn c() { crate::a::a() }"),
    ]);
    assert_eq!(found, ["  a.rs -> b.rs: b\n  b.rs -> c.rs: c\n  c.rs -> a.rs: a\n"]);
}

#[test]
fn a_child_may_import_its_parent_only_to_continue_a_type() {
    let count = |child| {
        let parent = "mod moves; pub use moves::Move; pub struct Game(Move);";
        let files = [("lib.rs", "mod game;"), ("game/mod.rs", parent), ("game/moves.rs", child)];
        circles_among(&files).len()
    };
    assert_eq!(count("use super::Game; pub struct Move; impl Game {}"), 0);
    assert_eq!(count("use super::Game; pub struct Move(Game);"), 1);
    assert_eq!(count("use super::Game; pub struct Move; impl Clone for Game {}"), 1);
}
