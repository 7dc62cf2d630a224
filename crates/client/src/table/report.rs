//! What every front end says about a finished game.

use sanpan_grid::Outcome;
use sanpan_link::Loss;
use sanpan_play::figures::{self, Stat};
use sanpan_play::{Game, Language, Session, Standing, mines, t};

use crate::{LinkTable, MergeTable, MinesTable, Table};

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How it ended.
    pub title: String,
    /// The stars earned, if it cleared a level.
    pub stars: Option<u8>,
    /// Lines under the title, such as a new record.
    pub notes: Vec<String>,
    /// Its figures.
    pub stats: Vec<Stat>,
}

impl Report {
    pub(super) fn of_link(table: &LinkTable, before: Standing, language: Language) -> Self {
        let game = table.game();
        let title = match game.loss() {
            None => t!(language, "cleared"),
            Some(Loss::TimeOut) => t!(language, "link-time-up"),
            Some(Loss::NoMoves) => t!(language, "link-no-moves"),
        };
        let best = before.best_score;
        let note = if game.outcome() == Some(Outcome::Lost) {
            Some(t!(language, "link-pairs-remained", count = game.pairs_left()))
        } else if table.session().is_assisted() {
            None
        } else if u128::from(game.score()) > best {
            (best > 0).then(|| t!(language, "new-best-score"))
        } else {
            Some(t!(language, "best-score", score = figures::grouped(best)))
        };
        let stats = vec![
            Stat::new(t!(language, "score"), figures::grouped(game.score())),
            Stat::new(t!(language, "time"), figures::minutes(game.last_move_at())),
            Stat::new(t!(language, "best-combo"), format!("×{}", game.best_combo())),
        ];
        Self { title, stars: None, notes: Vec::from_iter(note), stats }
            .with_stars(table.session(), language)
    }

    pub(super) fn of_mines(table: &MinesTable, before: Standing, language: Language) -> Self {
        let (session, game) = (table.session(), table.game());
        let is_won = game.outcome() == Some(Outcome::Won);
        let note = match (session.result(0).record_time(), before.best_time) {
            _ if !is_won => table.hint().map(|hint| mines::hindsight_text(hint, language)),
            (Some(time), Some(best)) if time < best => Some(t!(language, "new-best-time")),
            (Some(_), best) => {
                best.map(|best| t!(language, "best-time", time = figures::exact_seconds(best)))
            }
            (None, _) if session.is_known() => Some(t!(language, "share-no-record")),
            (None, _) => matches!(session.mode(), mines::Mode::Free(_))
                .then(|| t!(language, "no-time-record")),
        };
        let stats = mines::result_figures(game, language).into_iter();
        let stats = stats.map(|(label, value)| Stat::new(label, value)).collect();
        let title = if is_won { t!(language, "cleared") } else { t!(language, "mines-lost") };
        Self { title, stars: None, notes: Vec::from_iter(note), stats }
            .with_stars(session, language)
    }

    pub(super) fn of_merge(table: &MergeTable, before: Standing, language: Language) -> Self {
        let (session, game) = (table.session(), table.game());
        let (best, goal) = (before.best(session.is_assisted()), game.rules().goal().to_string());
        let mut notes =
            Vec::from_iter(game.reached_goal().then(|| t!(language, "merge-goal", tile = goal)));
        // Past its goal a game is among those before it, with the score that it had there.
        let is_best = if game.reached_goal() {
            game.score() >= best && before.games > 1
        } else {
            game.score() > best
        };
        notes.extend((is_best && best > 0).then(|| t!(language, "new-best-score")));
        let stats = vec![
            Stat::new(t!(language, "score"), figures::grouped(game.score())),
            Stat::new(t!(language, "merge-largest"), game.largest()),
            Stat::new(t!(language, "merge-moves"), figures::grouped(game.slides())),
            Stat::new(t!(language, "time"), figures::minutes(session.result(0).time)),
        ];
        Self { title: t!(language, "merge-over"), stars: None, notes, stats }
    }

    fn with_stars<G: Game>(mut self, session: &Session<G>, language: Language) -> Self {
        let result = session.result(0);
        if let Some(par) = result.mode.par().filter(|_| result.outcome == Some(Outcome::Won)) {
            self.stars = Some(result.stars());
            if session.next_level().is_none() {
                self.notes.push(t!(language, "campaign-cleared"));
            }
            if result.stars() < 3 {
                self.notes.push(t!(language, "stars-rule", par = figures::minutes(par)));
            }
        }
        self
    }
}
