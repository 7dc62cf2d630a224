//! What the arena says. Its texts are apart from the game's, so the browser page does not carry them.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use sanpan_play::{Language, Value};

/// The most characters shown of a request, an answer or a line of errors.
const MOST_SHOWN: usize = 1000;

/// The texts of one language. `t!` takes it in place of a [`Language`].
pub(crate) struct Texts {
    pub(super) language: Language,
    bundle: FluentBundle<FluentResource>,
}

fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../texts/en/arena.ftl"),
        Language::Chinese => include_str!("../../texts/zh/arena.ftl"),
    }
}

impl Texts {
    pub(super) fn new(language: Language) -> Self {
        // No text has a plural, so the bundle's locale does not matter.
        let mut bundle = FluentBundle::new_concurrent(Vec::new());
        bundle.set_use_isolating(false);
        let texts = FluentResource::try_new(source(language).to_owned());
        bundle.add_resource(texts.expect("texts are valid Fluent")).expect("text ids are unique");
        Self { language, bundle }
    }

    pub(super) fn text(&self, id: &str, variables: &[(&str, Value<'_>)]) -> String {
        let message = self.bundle.get_message(id).and_then(|message| message.value());
        let variables: FluentArgs = variables.iter().cloned().collect();
        message.map_or(id.to_owned(), |pattern| {
            self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
        })
    }
}

/// A bot's bytes as one short line, with control characters escaped to keep them from the terminal.
pub(super) fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut characters = text.trim_end_matches(['\r', '\n']).chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(MOST_SHOWN) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn both_languages_have_the_same_ids_and_variables() {
        let [english, chinese] = Language::ALL.map(|language| {
            let texts = source(language).lines().filter_map(|line| line.split_once(" = "));
            let variables = |text: &'static str| {
                text.split(' ').filter(|word| word.starts_with('$')).collect::<BTreeSet<_>>()
            };
            texts.map(|(id, text)| (id, variables(text))).collect::<Vec<_>>()
        });
        assert!(english.len() > 20);
        assert_eq!(english, chinese);
    }

    #[test]
    fn a_bots_text_cannot_steer_a_terminal() {
        let shown = printable("\x1b[2J\u{9b}\u{202e}a\rb \"左\\n\"\r\n".as_bytes());
        assert_eq!(shown, r#"\u{1b}[2J\u{9b}\u{202e}a\rb "左\n""#);
        assert_eq!(printable(&[0xff; 5000]), "\u{fffd}".repeat(MOST_SHOWN) + "…");
    }
}
