//! The ranking, as a table or as JSON.

use std::time::Duration;

use sanpan_play::{GameId, t};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::challenge::Measure;
use super::standing::{Estimate, Lead, Standing};
use super::texts::Texts;
use crate::autoplay::run::Run;

pub(super) struct Report<'a> {
    pub(super) game: GameId,
    pub(super) measure: Measure,
    pub(super) run: &'a Run,
    pub(super) commands: &'a [String],
    /// One for each command, then the random player, then the built-in one if it played.
    pub(super) standings: Vec<Standing>,
}

fn millis_per_move(time: Duration, standing: &Standing) -> f64 {
    time.as_secs_f64() * 1000.0 / standing.moves.max(1) as f64
}

impl Report<'_> {
    fn random(&self) -> usize {
        self.commands.len()
    }

    fn estimate(&self, player: usize) -> Estimate {
        Estimate::of(&self.standings[player].results, self.measure)
    }

    fn lead(&self, ahead: usize, behind: usize) -> Lead {
        Lead::of(&self.standings[ahead].results, &self.standings[behind].results, self.measure)
    }

    /// The players, best first.
    fn ranking(&self) -> Vec<usize> {
        let players = 0..self.standings.len();
        let means: Vec<_> = players.clone().map(|player| self.estimate(player).mean).collect();
        let mut ranking: Vec<_> = players.collect();
        ranking.sort_by(|&one, &other| means[other].total_cmp(&means[one]));
        ranking
    }

    pub(super) fn json(&self) -> Value {
        let figures = |player: usize| {
            let standing = &self.standings[player];
            let mut figures = json!(self.estimate(player));
            figures["games"] = standing.results.len().into();
            figures["forfeits"] = standing.forfeits.into();
            figures["moves"] = standing.moves.into();
            figures["ms_per_move"] = millis_per_move(standing.thinking, standing).into();
            if let Some(command) = self.commands.get(player) {
                figures["command"] = json!(command);
                figures["first_forfeit"] = json!(standing.first_forfeit);
                figures["arena_ms_per_move"] = millis_per_move(standing.cpu, standing).into();
            }
            figures
        };
        let id = |player: usize| match player.checked_sub(self.random()) {
            None => json!(player),
            Some(0) => json!("random"),
            Some(_) => json!("built_in"),
        };
        let ranking = self.ranking();
        let mut differences = Vec::new();
        for (place, &ahead) in ranking.iter().enumerate() {
            for &behind in &ranking[place + 1..] {
                let mut difference = json!(self.lead(ahead, behind));
                difference["ahead"] = id(ahead);
                difference["behind"] = id(behind);
                differences.push(difference);
            }
        }
        json!({
            "game": self.game,
            "games": self.run.games,
            "seed": self.run.seed,
            "bots": (0..self.random()).map(figures).collect::<Vec<_>>(),
            "random": figures(self.random()),
            "built_in": (self.random() + 1..self.standings.len()).map(figures).next(),
            "differences": differences,
        })
    }

    pub(super) fn table(&self, texts: &Texts) -> String {
        let game = self.game.title(texts.language);
        // Fluent would round a large number.
        let seed = self.run.seed.to_string();
        let title = t!(texts, "arena-title", game = game, games = self.run.games, seed = seed);
        let ranking = self.ranking();
        let mut rows = vec![self.headings(texts)];
        rows.extend(ranking.iter().map(|&player| self.row(player, texts)));

        // Each player is held against the next one down, and against the random player.
        let mut verdicts = Vec::new();
        for (place, &ahead) in ranking.iter().enumerate() {
            for (gap, &behind) in ranking[place + 1..].iter().enumerate() {
                if gap == 0 || [ahead, behind].contains(&self.random()) {
                    verdicts.push(self.verdict(ahead, behind, texts));
                }
            }
        }
        [title, aligned(&rows), verdicts.join("\n")].join("\n\n")
    }

    fn headings(&self, texts: &Texts) -> Row {
        let result = match self.measure {
            Measure::TilesRemoved => "arena-tiles-removed",
            Measure::Won => "arena-won",
            Measure::Score => "arena-score",
        };
        [result, "arena-interval", "arena-forfeits", "arena-time", "arena-player"]
            .map(|id| t!(texts, id))
    }

    fn row(&self, player: usize, texts: &Texts) -> Row {
        let standing = &self.standings[player];
        let estimate = self.estimate(player);
        [
            self.figure(estimate.mean),
            self.range(estimate, texts).unwrap_or("-".to_owned()),
            standing.forfeits.to_string(),
            format!("{:.3}", millis_per_move(standing.thinking, standing)),
            standing.name.clone(),
        ]
    }

    fn verdict(&self, ahead: usize, behind: usize, texts: &Texts) -> String {
        let Lead { size, real } = self.lead(ahead, behind);
        let [ahead, behind] = [ahead, behind].map(|player| self.standings[player].name.as_str());
        if size.mean <= 0.0 {
            return t!(texts, "arena-level", ahead = ahead, behind = behind);
        }
        let range = self.range(size, texts).map(|range| format!(" ({range})"));
        let lead = self.figure(size.mean) + &range.unwrap_or_default();
        let id = if real { "arena-real" } else { "arena-luck" };
        t!(texts, id, ahead = ahead, behind = behind, lead = lead)
    }

    fn figure(&self, value: f64) -> String {
        match self.measure {
            Measure::TilesRemoved | Measure::Won => format!("{:.1}%", 100.0 * value),
            Measure::Score => format!("{value:.0}"),
        }
    }

    fn range(&self, estimate: Estimate, texts: &Texts) -> Option<String> {
        let [low, high] = [estimate.low?, estimate.high?].map(|end| self.figure(end));
        Some(t!(texts, "arena-range", low = low, high = high))
    }
}

/// Four figures and a name, which comes last because a command can be of any length.
type Row = [String; 5];

fn aligned(rows: &[Row]) -> String {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let line = |[figures @ .., name]: &Row| {
        let padded = figures
            .iter()
            .enumerate()
            .map(|(column, figure)| " ".repeat(widest(column) - figure.width()) + figure + "   ");
        padded.collect::<String>() + name
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
