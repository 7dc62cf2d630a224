//! 2048 by typed lines.

use sanpan_client::{MergeAction, MergeNews, MergeTable, Table};
use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Event, Rules};
use sanpan_play::{Language, Mode, Records, Settings, figures, merge, stored_name, t};

use super::game::{Answer, Texts, TypedGame, stats_line};
use super::line::TypedLine;
use super::sheet;

impl TypedGame for MergeTable {
    fn texts(language: Language) -> Texts {
        Texts {
            legend: t!(language, "plain-key-2048"),
            prompt: t!(language, "plain-prompt-2048"),
            help: t!(language, "plain-help-2048"),
            modes: t!(language, "plain-new-2048"),
        }
    }

    fn usual_mode(settings: &Settings) -> Mode {
        settings.merge.rules.into()
    }

    fn named_mode(words: &[&str], numbers: &[i64]) -> Option<Mode> {
        let ([], &[side]) = (words, numbers) else { return None };
        Rules::new(side.try_into().ok()?, false).ok().map(Mode::from)
    }

    fn offers_undo(settings: &Settings) -> bool {
        settings.merge.undo
    }

    fn board_text(&self, _: Millis, language: Language) -> String {
        let game = self.game();
        // Tiles are padded to the goal's width, so that columns stay put as they grow.
        let show = |cell| match game.board().get(cell) {
            Some(tile) if game.newest() == Some(cell) => format!("{:>4}", format!("*{tile}")),
            Some(tile) => format!("{:>4}", tile.value()),
            None => format!("{:>4}", "."),
        };
        format!(
            "{}\n{} {}",
            sheet::of(game.board().size(), show),
            t!(language, "score"),
            figures::grouped(game.score())
        )
    }

    fn standing_text(&self, records: &Records, now: Millis, language: Language) -> Option<String> {
        let score = t!(language, "score");
        let stats =
            self.stats(records, now, language).into_iter().filter(|stat| stat.label != score);
        Some(stats_line(stats))
    }

    fn play_line(&mut self, line: &TypedLine, now: Millis, language: Language) -> Answer {
        match (slides(line), line.word()) {
            (Some(slides), _) => slides.into_iter().for_each(|way| self.slide(way, now)),
            (_, Some("hint")) if self.advice().is_none() => self.act(MergeAction::Hint, now),
            (_, Some("hint")) => {}
            (_, Some("undo")) if self.session().can_undo() => self.act(MergeAction::Undo, now),
            (_, Some("redo")) if self.session().can_redo() => self.act(MergeAction::Redo, now),
            (_, Some("undo" | "redo")) => return Err(t!(language, "plain-no-turn")),
            _ => return Err(t!(language, "plain-unknown")),
        }
        let tell = |news| match news {
            MergeNews::Blocked(_) => Some(t!(language, "plain-blocked")),
            MergeNews::Game(Event::GoalReached(tile)) => {
                Some(t!(language, "merge-goal", tile = tile.to_string()))
            }
            _ => None,
        };
        let mut lines: Vec<_> = self.update(now).into_iter().filter_map(tell).collect();
        lines.dedup();
        let advice = self.advice().filter(|_| line.word() == Some("hint"));
        lines.extend(advice.map(|advice| merge::advice_text(advice, language)));
        Ok(lines)
    }
}

/// The slides of a line that holds nothing else, such as `left up`, `a w a` or `awa`.
fn slides(line: &TypedLine) -> Option<Vec<Direction>> {
    let named = |word: &str| Direction::ALL.into_iter().find(|way| word == stored_name(way));
    let lettered = |letter: char| named(TypedLine::new(&letter.to_string()).word()?);
    let of_word = |word: &str| {
        named(word).map(|way| vec![way]).or_else(|| word.chars().map(lettered).collect())
    };
    let slides: Option<Vec<Vec<_>>> = line.words().into_iter().map(of_word).collect();
    slides
        .map(|slides| slides.concat())
        .filter(|slides| !slides.is_empty() && line.numbers.is_empty())
}
