//! `--help` in Chinese. The English stays beside each option, and clap cannot translate its own
//! headings, so the phrases are replaced in the finished text.

use std::cmp::Reverse;

/// Each English phrase with its Chinese on the next line, and a blank line between pairs.
const PHRASES: &str = include_str!("../texts/zh/help.txt");

fn phrases() -> Vec<(&'static str, &'static str)> {
    let lines: Vec<_> = PHRASES.lines().collect();
    lines.chunks(3).map(|pair| (pair[0], pair[1])).collect()
}

pub(crate) fn in_chinese(help: &str) -> String {
    let mut phrases = phrases();
    // One phrase may be part of another.
    phrases.sort_by_key(|(english, _)| Reverse(english.len()));
    let replace = |help: String, (english, chinese)| help.replace(english, chinese);
    phrases.into_iter().fold(help.to_owned(), replace).replace("： ", "：")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::Arguments;

    #[test]
    fn all_help_has_a_translation_and_every_translation_is_used() {
        let mut root = Arguments::command();
        root.build();
        let (mut unchecked, mut all_help) = (vec![root], String::new());
        while let Some(mut command) = unchecked.pop() {
            all_help += &command.render_help().to_string();
            let texts = command.get_arguments().map(clap::Arg::get_help);
            for text in texts.chain([command.get_about(), command.get_after_help()]).flatten() {
                for line in text.to_string().lines().filter(|line| !line.is_empty()) {
                    assert!(phrases().iter().any(|(english, _)| *english == line), "{line}");
                }
            }
            unchecked.extend(command.get_subcommands().cloned());
        }
        for (english, _) in phrases() {
            assert!(all_help.contains(english), "nothing says {english}");
        }
    }

    #[test]
    fn the_longer_of_two_phrases_is_replaced_whole() {
        let help = "How many games to play at once [default: one for each core]\nThe board [default: pets]";
        assert_eq!(in_chinese(help), "同时玩多少局 [默认：每个核心一局]\n棋盘 [默认：pets]");
    }
}
