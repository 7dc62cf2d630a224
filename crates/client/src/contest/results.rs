//! A contest's results in words, and as a spreadsheet.

use sanpan_battle::{ResultRow, Results, RoomGame, Score, Scoreboard};
use sanpan_play::{Language, t};

use super::progress_text;
use crate::battle::{Avatar, solo_game};

/// How a player did in a round of `game`, in a few words each.
pub fn score_parts(score: Option<Score>, game: RoomGame, language: Language) -> Vec<String> {
    let Some(score) = score else { return vec![t!(language, "contest-absent")] };
    let progress = progress_text(score);
    let mut parts = vec![if score.time.is_some() {
        t!(language, "race-finished", time = progress)
    } else {
        progress
    }];
    if score.mistakes > 0 {
        let id = if game == RoomGame::Mines { "race-mines-hit" } else { "race-times-stuck" };
        parts.push(t!(language, id, count = score.mistakes));
    }
    parts
}

/// A cell that a spreadsheet takes for text. One that starts with a sign or a digit would be run as a
/// formula, or turned into a number or a date, so it gets an apostrophe.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

fn row_cells(row: &ResultRow) -> Vec<String> {
    let mut cells =
        vec![row.place.to_string(), text_cell(Avatar::split(&row.name).1), row.total.to_string()];
    for score in &row.scores {
        let Some(score) = score else {
            cells.extend([const { String::new() }; 4]);
            continue;
        };
        let seconds = score.time.map(sanpan_play::figures::tenths);
        cells.extend([
            score.points().to_string(),
            (score.share / 10).to_string(),
            seconds.unwrap_or_default(),
            score.mistakes.to_string(),
        ]);
    }
    cells
}

/// The results as CSV. Its byte order mark is what makes Excel read it as UTF-8.
pub fn results_csv(board: &Scoreboard, results: &Results, language: Language) -> String {
    let mut heads = ["csv-place", "csv-name", "contest-total"].map(|id| t!(language, id)).to_vec();
    for (&(game, _), number) in board.rounds.iter().zip(1..) {
        let round = format!(
            "{} {}",
            t!(language, "contest-round", number = number),
            solo_game(game).title(language)
        );
        heads.extend(
            ["csv-points", "csv-progress", "csv-seconds", "csv-mistakes"]
                .map(|id| t!(language, id, round = &round)),
        );
    }
    let heads = heads.iter().map(|head| text_cell(head)).collect();
    let lines = std::iter::once(heads).chain(results.0.iter().map(row_cells));
    lines.fold("\u{FEFF}".to_owned(), |file, cells: Vec<String>| file + &cells.join(",") + "\r\n")
}
