//! Minesweeper by typed lines.

use sanpan_client::{MinesAction, MinesNews, MinesTable, Table};
use sanpan_grid::{Cell, Millis, Size};
use sanpan_mines::{Chance, Hint, Look, Move, Preset, Reason, Refusal, Setup, Start};
use sanpan_play::{GameId, Language, Mode, Settings, mines, stored_name, t};

use super::game::{Answer, Texts, TypedGame};
use super::line::TypedLine;
use super::sheet;

impl TypedGame for MinesTable {
    fn texts(language: Language) -> Texts {
        Texts {
            legend: t!(language, "plain-key-mines"),
            prompt: t!(language, "plain-prompt-mines"),
            help: t!(language, "plain-help-mines"),
            modes: t!(language, "plain-new-mines"),
        }
    }

    fn usual_mode(settings: &Settings) -> Mode {
        settings.last_choice(GameId::Mines)
    }

    fn named_mode(words: &[&str], numbers: &[i64]) -> Option<Mode> {
        let setup = match (words, numbers) {
            ([name], []) => Preset::ALL
                .into_iter()
                .find(|preset| stored_name(preset) == *name)?
                .setup(Start::default()),
            ([], &[rows, cols, mines]) => {
                let size = Size::new(rows.try_into().ok()?, cols.try_into().ok()?);
                Setup::new(size, mines.try_into().ok()?, Start::default()).ok()?
            }
            _ => return None,
        };
        Some(mines::Mode::Free(setup).into())
    }

    fn board_text(&self, _: Millis, language: Language) -> String {
        let game = self.game();
        let known_safe = match self.hint() {
            Some(Hint::Safe(lesson)) if game.outcome().is_some() => &lesson.all_safe[..],
            _ => &[],
        };
        let show = |cell| {
            if known_safe.binary_search(&cell).is_ok() || self.start_cell() == Some(cell) {
                "S".to_owned()
            } else {
                sign(game.look(cell))
            }
        };
        let mut lines = vec![
            sheet::of(game.size(), show),
            format!("{} {}", t!(language, "mines-left"), game.mines_left()),
        ];
        lines.extend(
            self.start_cell()
                .map(|cell| t!(language, "plain-start-cell", cell = sheet::names(&[cell]))),
        );
        lines.join("\n")
    }

    fn play_line(&mut self, line: &TypedLine, now: Millis, language: Language) -> Answer {
        let action = match (line.word(), &line.words()[..]) {
            (Some("hint"), _) => return hint(self, now, language),
            (Some("odds"), _) => return odds(self, now, language),
            (_, [] | ["reveal"]) => MinesAction::Open,
            (_, ["flag"]) => MinesAction::Flag,
            _ => return Err(t!(language, "plain-unknown")),
        };
        let [cell] = line.cells(self.game().size(), language)?;
        // A wrong line must change nothing, but the table would count it as a wasted click.
        if let Some(why) = refusal(self, action, cell, now, language) {
            return Err(why);
        }
        self.act(action, cell, now);
        self.update(now);
        match self.offer() {
            Some(setup) => {
                let line =
                    format!("new {} {} {}", setup.size().rows, setup.size().cols, setup.mines());
                Err(t!(language, "plain-too-dense", line = line))
            }
            None => Ok(Vec::new()),
        }
    }
}

fn refusal(
    table: &MinesTable,
    action: MinesAction,
    cell: Cell,
    now: Millis,
    language: Language,
) -> Option<String> {
    match (action, table.game().look(cell)) {
        (MinesAction::Open, Look::Flag) => Some(t!(language, "plain-flagged")),
        (MinesAction::Open, Look::Number(_)) => {
            match table
                .game()
                .clone()
                .apply(&Move::Chord(cell), table.session().elapsed(now))
                .err()?
            {
                Refusal::FlagsDiffer => Some(t!(language, "plain-flags-differ")),
                _ => Some(t!(language, "plain-revealed")),
            }
        }
        (_, Look::Number(_)) => Some(t!(language, "plain-revealed")),
        _ => None,
    }
}

fn hint(table: &mut MinesTable, now: Millis, language: Language) -> Answer {
    if table.hint().is_none() {
        table.toggle_hint();
        table.update(now);
    }
    let (hint, cell) =
        table.hint().zip(table.hinted_cell()).ok_or_else(|| t!(language, "mines-too-tangled"))?;
    let mut lines = vec![mines::hint_text(hint, table.game(), language)];
    if let Hint::Safe(lesson) = hint {
        let names = sheet::names;
        lines.extend(
            (!lesson.numbers.is_empty())
                .then(|| t!(language, "plain-ringed", cells = names(&lesson.numbers))),
        );
        if let Reason::Pair { shared, .. } = &lesson.reason {
            lines.push(t!(language, "plain-gold", cells = names(shared)));
        }
        lines.extend(
            (!lesson.mines.is_empty())
                .then(|| t!(language, "plain-known-mines", cells = names(&lesson.mines))),
        );
    }
    lines.push(t!(language, "plain-marked", cell = sheet::names(&[cell])));
    Ok(lines)
}

fn odds(table: &mut MinesTable, now: Millis, language: Language) -> Answer {
    table.toggle_odds();
    let is_tangled = table.update(now).contains(&MinesNews::TooTangled);
    let picture = table.odds().map(|odds| {
        sheet::of(table.game().size(), |cell| match odds.get(cell) {
            Some(Chance::Risk(risk)) => format!("{}%", mines::percent(risk)),
            Some(certain) => format!("{}%", certain.probability() * 100.0),
            None => sign(table.game().look(cell)),
        })
    });
    table.toggle_odds();
    match picture {
        Some(picture) => Ok(vec![picture]),
        None if is_tangled => Err(t!(language, "mines-too-tangled")),
        None => Err(t!(language, "mines-hint-first")),
    }
}

fn sign(look: Look) -> String {
    match look {
        Look::Covered => "#",
        Look::Flag => "F",
        Look::Question => "?",
        Look::Number(0) => ".",
        Look::Number(number) => return number.to_string(),
        Look::Mine => "*",
        Look::Exploded => "X",
        Look::WrongFlag => "!",
    }
    .to_owned()
}
