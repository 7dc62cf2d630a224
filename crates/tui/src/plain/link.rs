//! Lianliankan by typed lines.

use sanpan_client::{LinkAction, LinkNews, LinkTable, Table};
use sanpan_grid::{Millis, Size};
use sanpan_link::{
    Aid, Board, Difficulty, Event, Map, Mark, Move, NoLink, Path, Point, Preset, Refusal, Rules,
    Setup, Shift, Special, Square,
};
use sanpan_play::{Language, Mode, Settings, figures, link, t};

use super::game::{Answer, Texts, TypedGame};
use super::line::TypedLine;
use super::sheet;

impl TypedGame for LinkTable {
    fn texts(language: Language) -> Texts {
        Texts {
            legend: t!(language, "plain-key-link"),
            prompt: t!(language, "plain-prompt-link"),
            help: t!(language, "plain-help-link"),
            modes: t!(language, "plain-new-link"),
        }
    }

    /// Nine kinds on nine rows and columns, so that every number is one key. It has no clock.
    fn usual_mode(_: &Settings) -> Mode {
        let rules = Rules { undo: true, ..Rules::new(Shift::None, Difficulty::Easy, None) };
        let setup = |map| link::Mode::Custom(Setup { map, kinds: 9, rules });
        Map::rectangle(Size::new(9, 9)).map(setup).unwrap_or_default().into()
    }

    fn named_mode(words: &[&str], numbers: &[i64]) -> Option<Mode> {
        let (name, rest) = words.split_first().filter(|_| numbers.is_empty())?;
        if words == ["run"] {
            return Some(link::Mode::run().into());
        }
        let is_named = |preset: &Preset| preset.id().split('-').next() == Some(name);
        let difficulty = match rest.strip_prefix(&["sho"]).unwrap_or(rest) {
            [] => Difficulty::Easy,
            [word] => Difficulty::ALL.into_iter().find(|level| level.id() == *word)?,
            _ => return None,
        };
        Some(link::Mode::Preset(Preset::ALL.into_iter().find(is_named)?, difficulty).into())
    }

    fn more_rules(&self, language: Language) -> Vec<String> {
        let board = self.game().board();
        let present = Special::ALL.iter().filter(|&&special| board.count_of(special) > 0);
        let mut rules: Vec<_> =
            present.map(|&special| link::special_rule(special, language)).collect();
        rules.extend(board.has_marks().then(|| t!(language, "plain-key-marks")));
        rules.extend(link::goal_text(self.game().goal(), language));
        rules
    }

    fn board_text(&self, now: Millis, language: Language) -> String {
        let game = self.game();
        let mut figures = vec![
            format!("{} {}", t!(language, "link-pairs-left"), game.pairs_left()),
            format!("{} {}", t!(language, "score"), figures::grouped(game.score())),
        ];
        let left = game.time_left(self.session().elapsed(now));
        figures.extend(
            left.map(|left| format!("{} {}", t!(language, "time-left"), figures::countdown(left))),
        );
        figures
            .extend(game.run().map(|run| format!("{} {}", t!(language, "run-lives"), run.lives)));
        let mut lines = vec![picture(game.board(), None), figures.join(", ")];
        lines.extend(self.next_board_text(language, false));
        lines.extend(self.impasse(language).map(|why| t!(language, "plain-impasse", why = why)));
        lines.join("\n")
    }

    fn play_line(&mut self, line: &TypedLine, now: Millis, language: Language) -> Answer {
        let before = self.game().board().clone();
        let aid = |table: &mut Self, aid| {
            if !table.offers(aid) || (aid == Aid::MoreTime && table.game().deadline().is_none()) {
                return Err(t!(language, "plain-no-aid", aid = link::aid_name(aid, language)));
            }
            table.act(LinkAction::Aid(aid), now);
            Ok(())
        };
        match line.word() {
            Some("hint") => aid(self, Aid::Hint)?,
            Some("shuffle") => aid(self, Aid::Shuffle)?,
            Some("bomb") => aid(self, Aid::Bomb)?,
            Some("time") => aid(self, Aid::MoreTime)?,
            Some("undo") if self.session().can_undo() => self.act(LinkAction::Undo, now),
            Some("redo") if self.session().can_redo() => self.act(LinkAction::Redo, now),
            Some("undo" | "redo") => return Err(t!(language, "plain-no-turn")),
            _ if let Ok([cell]) = line.cells(before.size(), language)
                && before.mark_at(cell) == Some(Mark::FaceDown) =>
            {
                let kind = before[cell].to_string();
                return Ok(vec![t!(
                    language,
                    "plain-peek",
                    cell = sheet::names(&[cell]),
                    kind = kind
                )]);
            }
            _ if line.words().is_empty() => {
                let pair = line.cells(before.size(), language)?;
                let tried =
                    self.game().clone().apply(&Move::Link(pair), self.session().elapsed(now));
                if let Err(Refusal::NoLink(why)) = tried {
                    let [first, second] = pair.map(|cell| before[cell].to_string());
                    return Err(match why {
                        NoLink::OtherKind => {
                            t!(language, "plain-other-kind", first = first, second = second)
                        }
                        NoLink::SameCell => t!(language, "plain-same-cell"),
                        NoLink::NoPath => t!(language, "plain-no-path"),
                        _ if pair.iter().any(|&cell| before.mark_at(cell) == Some(Mark::Ice)) => {
                            t!(language, "miss-iced")
                        }
                        NoLink::NoTile | NoLink::OffBoard => t!(language, "plain-no-tile"),
                    });
                }
                self.link(pair, now);
            }
            _ => return Err(t!(language, "plain-unknown")),
        }
        let all_news = self.update(now);
        let tell = |news: LinkNews| match &news {
            LinkNews::Game(Event::Removed { removal, .. }) => {
                let removed =
                    t!(language, "plain-removed", cells = sheet::names(&removal.path.ends()));
                Some(format!("{}\n{removed}", picture(&before, Some(&removal.path))))
            }
            LinkNews::Game(Event::Hinted(path)) => {
                Some(t!(language, "plain-hint", what = sheet::names(&path.ends())))
            }
            _ => self.explain(&news, language),
        };
        Ok(all_news.into_iter().filter_map(tell).collect())
    }
}

fn picture(board: &Board, path: Option<&Path>) -> String {
    let dots: Vec<Point> = path.into_iter().flat_map(Path::steps).collect();
    sheet::with_ring(board.size(), |point| {
        let cell = sheet::cell_at(point, board.size());
        match cell.map(|cell| board[cell]) {
            // Neighbours have no cell between them, so the dots take their places.
            _ if dots.len() == 2 && dots.contains(&point) => ".".to_owned(),
            Some(Square::Tile(kind)) => match cell.and_then(|cell| board.mark_at(cell)) {
                Some(Mark::FaceDown) => "?".to_owned(),
                Some(mark) => mark.around(kind),
                None => kind.to_string(),
            },
            Some(Square::Wall) => "#".to_owned(),
            _ if dots.contains(&point) => ".".to_owned(),
            Some(Square::Empty) => "_".to_owned(),
            None => String::new(),
        }
    })
}

#[cfg(test)]
mod tests {
    use sanpan_grid::Cell;

    use super::*;

    #[test]
    fn a_path_is_dotted_through_empty_cells_and_around_the_edge() {
        let board: Board = "1 2 .\n. 2 1\n# . .".parse().unwrap();
        let path = board.link([Cell::new(0, 0), Cell::new(1, 2)]).unwrap();
        let lines =
            ["       1 2 3", "    |  . . .", "  1 |  1 2 .", "  2 |  _ 2 1", "  3 |  # _ _"];
        assert_eq!(picture(&board, Some(&path)), lines.join("\n"));

        let short = board.link([Cell::new(0, 1), Cell::new(1, 1)]).unwrap();
        assert!(picture(&board, Some(&short)).contains("1 . _\n  2 |  _ . 1"));
    }
}
