//! The ids that the crates use against the texts that exist.

use std::collections::BTreeSet;
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use crate::sources;

/// What some code says about text ids.
#[derive(Debug, Default, PartialEq)]
struct Mentions {
    /// Every string in it. An id may reach `t!` through a `match` or a table.
    strings: BTreeSet<String>,
    /// The strings that `t!` is given as its id.
    looked_up: BTreeSet<String>,
    /// The ids that `t!` is given as a borrowed `String`, and so are put together at run time.
    built: Vec<String>,
}

impl Mentions {
    fn read(&mut self, code: TokenStream) {
        let tokens = Vec::from_iter(code);
        for (index, token) in tokens.iter().enumerate() {
            self.strings.extend(string(token));
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), mark] = &tokens[..index]
                && name == "t"
                && is_mark(mark, '!')
            {
                let arguments = Vec::from_iter(group.stream());
                self.read_id(arguments.split(|token| is_mark(token, ',')).nth(1).unwrap());
            }
            self.read(group.stream());
        }
    }

    fn read_id(&mut self, id: &[TokenTree]) {
        if is_mark(&id[0], '&') {
            self.built.push(id.iter().map(ToString::to_string).collect());
        }
        // The branches of `if near { "a" } else { "b" }` are ids too.
        for token in id {
            match token {
                TokenTree::Group(branch) if id[0].to_string() == "if" => {
                    self.looked_up.extend(branch.stream().into_iter().filter_map(|it| string(&it)));
                }
                _ if id.len() == 1 => self.looked_up.extend(string(token)),
                _ => {}
            }
        }
    }

    /// What the product's code says, tests aside.
    fn of_workspace() -> Self {
        let mut mentions = Self::default();
        for src in sources::source_folders() {
            for module in sources::modules_in(&src) {
                let known = mentions.built.len();
                module.items.iter().for_each(|item| mentions.read(item.to_token_stream()));
                let file = src.strip_prefix(sources::workspace()).unwrap().join(module.file);
                for id in &mut mentions.built[known..] {
                    *id = format!("{}: {id}", file.display());
                }
            }
        }
        mentions
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

/// All the English texts. Tests of `play` and of the arena check that the Chinese ones
/// have the same ids.
fn english() -> String {
    let folders = ["crates/play/texts/en", "crates/sanpan/texts/en"];
    let files = folders.map(|folder| sources::files(&sources::workspace().join(folder)));
    files.iter().flatten().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn ids(texts: &str) -> BTreeSet<String> {
    let messages = texts.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect()
}

/// The ids of `texts` that neither the code nor another text refers to.
fn unused(texts: &str, mentions: &Mentions) -> Vec<String> {
    let is_used =
        |id: &String| mentions.strings.contains(id) || texts.contains(&format!("{{ {id} }}"));
    ids(texts).into_iter().filter(|id| !is_used(id)).collect()
}

#[test]
fn every_id_that_is_looked_up_has_a_text() {
    let looked_up = Mentions::of_workspace().looked_up;
    assert!(looked_up.len() > 200);
    let missing: Vec<_> = looked_up.difference(&ids(&english())).cloned().collect();
    assert!(missing.is_empty(), "these ids have no text: {missing:#?}");
}

#[test]
fn every_id_is_written_out_and_every_text_is_used() {
    let mentions = Mentions::of_workspace();
    let built = mentions.built.join("\n");
    assert!(built.is_empty(), "write these ids out, in a `match`:\n{built}");
    let unused = unused(&english(), &mentions);
    assert!(unused.is_empty(), "nothing uses these texts: {unused:#?}");
}

#[test]
fn ids_are_told_from_other_strings_and_unused_texts_are_found() {
    let mut mentions = Mentions::default();
    mentions.read(quote::quote! {
        let id = "in-a-table";
        say(t!(shell.language, "plain", name = "value"), t!(language, id));
        t!(language, if near { "near" } else { "far" });
        t!(language, &format!("map-{id}"));
        format!("file-{id}");
    });
    assert_eq!(Vec::from_iter(&mentions.looked_up), ["far", "near", "plain"]);
    assert_eq!(mentions.built, [r#"&format!("map-{id}")"#]);
    let texts = "plain = See { quoted }\nquoted = A\nin-a-table = B\n# old = C\nforgotten = D\n";
    assert_eq!(unused(texts, &mentions), ["forgotten"]);
}
