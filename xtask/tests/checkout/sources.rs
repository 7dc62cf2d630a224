//! Reading the checkout's source files.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Item};

/// The folder that holds the workspace.
pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Every file in `folder` and in the folders inside it, in order.
pub(crate) fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut found: Vec<_> =
        entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    found.sort();
    found
}

/// The `src` folder of each crate in the workspace.
pub(crate) fn source_folders() -> Vec<PathBuf> {
    let all = ["crates", "xtask"].into_iter().flat_map(|folder| files(&workspace().join(folder)));
    all.filter(|file| file.ends_with("Cargo.toml")).map(|file| file.with_file_name("src")).collect()
}

/// One module of a crate, without its tests.
pub(crate) struct Module {
    /// The names that lead to it from the crate's root.
    pub(crate) path: Vec<String>,
    /// The file that holds it, from `src`.
    pub(crate) file: String,
    /// What it holds, apart from other modules.
    pub(crate) items: Vec<Item>,
}

/// The modules of the crate in the folder `src`.
pub(crate) fn modules_in(src: &Path) -> Vec<Module> {
    modules(&|file| fs::read_to_string(src.join(file)).ok())
}

/// The modules of a crate whose files `read` gives by their paths from `src`.
pub(crate) fn modules(read: &dyn Fn(&str) -> Option<String>) -> Vec<Module> {
    let open = |names: &[String]| {
        let (file, text) = names
            .iter()
            .find_map(|name| Some((name.clone(), read(name)?)))
            .unwrap_or_else(|| panic!("none of {names:?} exists"));
        let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        (file, parsed.items)
    };
    let (file, items) = open(&["lib.rs".into(), "main.rs".into()]);
    let mut waiting = vec![Module { path: Vec::new(), file, items }];
    let mut found = Vec::new();
    while let Some(mut module) = waiting.pop() {
        for item in std::mem::take(&mut module.items).into_iter().filter(|item| !is_test(item)) {
            let Item::Mod(child) = item else {
                module.items.push(item);
                continue;
            };
            let path = [module.path.clone(), vec![child.ident.to_string()]].concat();
            let stem = path.join("/");
            let folder = &module.file[..module.file.rfind('/').map_or(0, |slash| slash + 1)];
            let usual = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
            // A module may name other files for some platforms, or for all of them.
            let named = child.attrs.iter().filter_map(named_file);
            let mut bodies: Vec<_> = named.map(|name| open(&[format!("{folder}{name}")])).collect();
            if let Some((_, items)) = child.content {
                bodies.push((module.file.clone(), items));
            } else if bodies.is_empty() || usual.iter().any(|name| read(name).is_some()) {
                bodies.push(open(&usual));
            }
            for (file, items) in bodies {
                waiting.push(Module { path: path.clone(), file, items });
            }
        }
        found.push(module);
    }
    found
}

/// The file in `#[path = "file"]`, which may stand inside `cfg_attr`.
fn named_file(attribute: &Attribute) -> Option<String> {
    let written = attribute.meta.to_token_stream().to_string().replace(' ', "");
    let (_, rest) = written.split_once("path=\"")?;
    Some(rest.split_once('"')?.0.to_owned())
}

fn is_test(item: &Item) -> bool {
    let attributes = |input: ParseStream<'_>| {
        let attributes = input.call(Attribute::parse_outer);
        input.parse::<TokenStream>().and(attributes)
    };
    attributes.parse2(item.to_token_stream()).unwrap().iter().any(|attribute| {
        let written = attribute.meta.to_token_stream().to_string().replace(' ', "");
        written == "cfg(test)" || written.starts_with("cfg(all(test,")
    })
}
