//! Lianliankan: the selection, the aids and the clock.

use std::collections::VecDeque;

use sanpan_grid::{Cell, Millis, Outcome};
use sanpan_link::{
    Aid, Event, Game, Goal, Hint, Loss, Mark, Move, NoLink, Pair, Path, Refusal, Rescue, Trace,
};
use sanpan_play::figures::{self, Stat};
use sanpan_play::link::{Assist, Assistance, Settings, Task, miss_text};
use sanpan_play::{Deal, Language, Records, Session, Standing, Undealable, link, t};

use crate::{Figures, Jobs, Pending, Report, Table};

/// What a player can ask for, beside a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkAction {
    /// All aids but more time take a job, so they arrive with a later update.
    Aid(Aid),
    /// Takes back a turn, where the rules allow it.
    Undo,
    /// Plays the last undone turn again.
    Redo,
}

/// Something that happened at a Lianliankan table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkNews {
    /// A move did this.
    Game(Event),
    /// A tile became the selection.
    Selected,
    /// Two tiles did not link.
    Missed(Pair, NoLink),
    /// The chosen search ran on two tiles, for a player who asked to see it.
    Searched(Trace),
    /// The hint just shown is the solver's best try, and may not clear the board.
    HintUnsure,
    /// A turn was taken back.
    Undone,
    /// Walls leave no way to rearrange the tiles.
    CannotShuffle,
}

impl LinkNews {
    /// What to tell the player, if the board alone does not show it.
    pub fn text(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Missed(_, why) => miss_text(*why, language),
            Self::HintUnsure => t!(language, "link-hint-unsure"),
            Self::CannotShuffle => t!(language, "link-cannot-shuffle"),
            Self::Game(Event::TimeAdded(time)) => {
                t!(language, "link-time-added", seconds = time.secs())
            }
            Self::Game(Event::Stuck(Rescue::FreeShuffle)) => t!(language, "link-stuck-free"),
            Self::Game(Event::Stuck(Rescue::SpendShuffle)) => t!(language, "link-stuck-spent"),
            _ => return None,
        })
    }
}

/// A game of Lianliankan being played.
pub struct LinkTable {
    session: Session<Game>,
    jobs: Jobs,
    selection: Option<Cell>,
    /// Aids that were asked for and are not done. The job is for the first.
    wanted: VecDeque<Task>,
    job: Option<Pending<Assistance>>,
    /// The deal of a run's next board.
    dealing: Option<Pending<Result<Game, Undealable>>>,
    /// Whether the clock stops just short of zero, for the player to be offered more time.
    pub(crate) offers_time: bool,
    is_hopeless: bool,
    cannot_shuffle: bool,
    news: Vec<LinkNews>,
}

impl Table for LinkTable {
    type Game = Game;
    type News = LinkNews;

    const SHOWS_FINAL_BOARD: bool = false;

    fn new(session: Session<Game>, jobs: Jobs) -> Self {
        let (wanted, news) = Default::default();
        Self {
            session,
            jobs,
            selection: None,
            wanted,
            job: None,
            dealing: None,
            offers_time: false,
            is_hopeless: false,
            cannot_shuffle: false,
            news,
        }
    }

    fn session(&self) -> &Session<Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn update(&mut self, now: Millis) -> Vec<LinkNews> {
        if self.session.is_live()
            && self.game().time_left(self.session.elapsed(now)) == Some(Millis::ZERO)
            && !self.stop_for_offer(now)
        {
            self.play(Move::TimeOut, now);
        }
        self.deal_next_board(now);
        while self.session.is_live() {
            self.start_job();
            let Some(answer) = Pending::take(&mut self.job) else { break };
            self.wanted.pop_front();
            self.accept(answer, now);
        }
        std::mem::take(&mut self.news)
    }

    fn stats(&self, records: &Records, now: Millis, language: Language) -> Vec<Stat> {
        Figures::stats(
            self.game(),
            self.session.elapsed(now),
            self.session.aid_level(),
            records,
            language,
        )
    }

    fn report(&self, before: Standing, language: Language) -> Report {
        let game = self.game();
        let title = match game.loss() {
            None => t!(language, "cleared"),
            Some(_) if game.run().is_some() => t!(language, "run-over"),
            Some(Loss::TimeOut) => t!(language, "link-time-up"),
            Some(_) if game.board().is_burnt_out() => t!(language, "link-burnt-out"),
            Some(_) if game.board().is_cleared() => t!(language, "link-combo-missed"),
            Some(Loss::NoMoves) => t!(language, "link-no-moves"),
        };
        let best = before.best_score;
        // A run's score stands however it ends.
        let note = if game.outcome() == Some(Outcome::Lost) && game.run().is_none() {
            link::goal_text(game.goal(), language)
                .or_else(|| Some(t!(language, "link-pairs-remained", count = game.pairs_left())))
        } else if self.session().is_assisted() {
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
        let boards = game.run().map(|run| t!(language, "run-cleared", count = run.cleared));
        Report { title, stars: None, notes: boards.into_iter().chain(note).collect(), stats }
            .with_stars(self.session(), language)
    }
}

impl LinkTable {
    /// With this little time left, the clock warns.
    pub const URGENT: Millis = super::figures::URGENT;

    /// The selected tile.
    pub fn selection(&self) -> Option<Cell> {
        self.selection
    }

    /// What to tell the player of `news`, if the board alone does not show it. It knows more of
    /// the game than [`LinkNews::text`] does.
    pub fn explain(&self, news: &LinkNews, language: Language) -> Option<String> {
        match news {
            LinkNews::Missed(pair, NoLink::NoTile)
                if pair.iter().any(|&cell| self.is_iced(cell)) =>
            {
                Some(t!(language, "miss-iced"))
            }
            LinkNews::Game(Event::Stuck(_)) if self.game().goal() == Goal::Run => {
                Some(t!(language, "run-stuck"))
            }
            _ => news.text(language),
        }
    }

    fn is_iced(&self, cell: Cell) -> bool {
        self.game().board().mark_at(cell) == Some(Mark::Ice)
    }

    /// What is new on the board of a run, until its first pair is removed.
    pub fn next_board_text(&self, language: Language, is_turned: bool) -> Option<String> {
        let board = self.game().board();
        let run = self
            .game()
            .run()
            .filter(|run| run.cleared > 0 && board.tile_count() == board.size().area())?;
        let rule = link::shift_caption(self.game().rules().shift, language, is_turned, false);
        Some(t!(language, "run-next", number = run.board(), rule = rule))
    }

    /// Whether the clock has stopped just short of zero, with more time still to be had.
    pub(crate) fn awaits_more_time(&self) -> bool {
        let left = self.game().time_left(self.session.elapsed(Millis::ZERO));
        self.session.is_paused() && left == Some(Millis(1)) && self.game().aids_left().more_time > 0
    }

    fn stop_for_offer(&mut self, now: Millis) -> bool {
        let last_moment = self.game().deadline().unwrap_or_default() - Millis(1);
        self.offers_time
            && self.game().aids_left().more_time > 0
            && self.session.pause_as_of(last_moment, now)
    }

    /// Ends the game, for a player who has turned down more time.
    pub(crate) fn decline_time(&mut self, now: Millis) {
        self.offers_time = false;
        self.session.set_paused(false, now);
    }

    fn deal_next_board(&mut self, now: Millis) {
        let Some(setup) = self.game().next_setup().filter(|_| self.session.is_live()) else {
            return;
        };
        let deal =
            Deal::<Game> { mode: link::Mode::Custom(setup), seed: self.session.rng().next_u64() };
        self.dealing.get_or_insert_with(|| self.jobs.start(deal));
        if let Some(Ok(next)) = Pending::take(&mut self.dealing) {
            self.wanted.clear();
            self.play(Move::Shuffle(next.board().clone()), now);
        }
    }

    /// Why the board cannot be cleared without a shuffle or an undo, if that is known.
    pub fn impasse(&self, language: Language) -> Option<String> {
        if self.game().rescue() == Some(Rescue::UndoOrShuffle) {
            return Some(t!(language, "link-stuck-choose"));
        }
        self.is_hopeless.then(|| t!(language, "link-hopeless"))
    }

    /// A click on a cell, or beside all cells: it selects a tile, tries a pair or clears the selection.
    pub fn pick(&mut self, cell: Option<Cell>, settings: &Settings, now: Millis) {
        if !self.session.is_live() {
            return;
        }
        if let Some(iced) = cell.filter(|&cell| self.is_iced(cell)) {
            return self.news.push(LinkNews::Missed([iced; 2], NoLink::NoTile));
        }
        let tile = cell.filter(|&cell| self.game().board().kind_at(cell).is_some());
        match (self.selection.take(), tile) {
            (None, Some(_)) => {
                self.selection = tile;
                self.news.push(LinkNews::Selected);
            }
            (Some(first), Some(second)) if first != second => {
                if settings.show_search {
                    self.news.push(LinkNews::Searched(
                        settings.search.trace(self.game().board(), [first, second]),
                    ));
                }
                if !self.link([first, second], now) && !settings.miss_clears_selection {
                    self.selection = tile;
                }
            }
            _ => {}
        }
    }

    /// Tries to remove a pair, and says whether it could.
    pub fn link(&mut self, pair: Pair, now: Millis) -> bool {
        self.session.is_live() && self.play(Move::Link(pair), now)
    }

    /// Whether asking for `aid` would do something.
    pub fn offers(&self, aid: Aid) -> bool {
        let is_free = aid == Aid::Shuffle && self.game().rescue() == Some(Rescue::UndoOrShuffle);
        self.session.is_live() && (is_free || self.game().aids_left()[aid] > 0)
    }

    /// Does what the player asks for, if it can be done.
    pub fn act(&mut self, action: LinkAction, now: Millis) {
        match action {
            LinkAction::Aid(Aid::MoreTime) if self.awaits_more_time() => {
                self.session.set_paused(false, now);
                self.ask(Aid::MoreTime, now);
            }
            LinkAction::Aid(aid) => self.ask(aid, now),
            LinkAction::Undo => self.undo(now),
            LinkAction::Redo => self.redo(now),
        }
    }

    fn ask(&mut self, aid: Aid, now: Millis) {
        if self.offers(aid) {
            match aid {
                Aid::MoreTime => _ = self.play(Move::MoreTime, now),
                // A second hint for one board would show the same pair.
                Aid::Hint if self.wanted.contains(&Task::Hint) => {}
                Aid::Hint => match self.hint_on_show() {
                    Some(path) => self.news.push(LinkNews::Game(Event::Hinted(path))),
                    None => self.wanted.push_back(Task::Hint),
                },
                Aid::Shuffle => self.wanted.push_back(Task::Shuffle),
                Aid::Bomb => self.wanted.push_back(Task::Bomb),
            }
        }
    }

    /// The hint that was spent on the board as it stands.
    fn hint_on_show(&self) -> Option<Path> {
        let moves = self.session.steps().iter().rev().map(|step| &step.play);
        let mut since_turn = moves.take_while(|play| !<Game as sanpan_play::Game>::is_turn(play));
        let pair = since_turn
            .find_map(|play| if let Move::Hint(pair) = play { Some(*pair) } else { None })?;
        self.game().board().link(pair).ok()
    }

    fn undo(&mut self, now: Millis) {
        if self.session.is_live() && self.session.undo(now) {
            self.wanted.clear();
            (self.selection, self.job, self.is_hopeless, self.cannot_shuffle) =
                (None, None, false, false);
            self.news.push(LinkNews::Undone);
        }
    }

    fn redo(&mut self, now: Millis) {
        if self.session.is_live()
            && let Some(events) = self.session.redo(now)
        {
            self.follow(events);
        }
    }

    fn start_job(&mut self) {
        let is_automatic =
            matches!(self.game().rescue(), Some(Rescue::FreeShuffle | Rescue::SpendShuffle));
        if is_automatic && !self.cannot_shuffle && self.wanted.front() != Some(&Task::Shuffle) {
            self.wanted.push_front(Task::Shuffle);
            self.job = None;
        }
        if let (None, Some(&task)) = (&self.job, self.wanted.front())
            && !self.game().board().is_cleared()
        {
            let board = self.game().board().clone();
            let shift = self.game().rules().shift;
            self.job =
                Some(self.jobs.start(Assist { task, board, shift, rng: self.session.rng() }));
        }
    }

    fn accept(&mut self, answer: Assistance, now: Millis) {
        match answer {
            Assistance::Hint(Hint::Safe(path)) => _ = self.play(Move::Hint(path.ends()), now),
            Assistance::Hint(Hint::Unsure(path)) => {
                if self.play(Move::Hint(path.ends()), now) {
                    self.news.push(LinkNews::HintUnsure);
                }
            }
            Assistance::Hint(Hint::Lost) => self.is_hopeless = true,
            Assistance::Shuffle(Some(board)) => _ = self.play(Move::Shuffle(board), now),
            Assistance::Shuffle(None) => {
                self.cannot_shuffle = true;
                self.news.push(LinkNews::CannotShuffle);
            }
            Assistance::Bomb(Some(pair)) => _ = self.play(Move::Bomb(pair), now),
            Assistance::Hint(Hint::Cleared) | Assistance::Bomb(None) => {}
        }
    }

    fn play(&mut self, play: Move, now: Millis) -> bool {
        let tried = if let Move::Link(pair) = play { Some(pair) } else { None };
        match (self.session.play(play, now), tried) {
            (Ok(events), _) => {
                self.follow(events);
                return true;
            }
            (Err(Refusal::NoLink(why)), Some(pair)) => self.news.push(LinkNews::Missed(pair, why)),
            // Left alone, a refused automatic shuffle would be asked for again without end.
            (Err(Refusal::BadShuffle), _) => self.cannot_shuffle = true,
            (Err(_), _) => {}
        }
        false
    }

    /// Keeps the selection on its tile, and drops any work on a board that is gone.
    fn follow(&mut self, events: Vec<Event>) {
        for event in events {
            match &event {
                Event::Removed { removal, .. } => {
                    self.selection = self.selection.and_then(|cell| removal.follow(cell));
                    (self.job, self.cannot_shuffle) = (None, false);
                }
                Event::Shuffled { .. } => {
                    (self.selection, self.job, self.is_hopeless) = (None, None, false);
                }
                Event::Won { .. } | Event::Lost(_) => {
                    self.wanted.clear();
                    (self.selection, self.job) = (None, None);
                }
                _ => {}
            }
            self.news.push(LinkNews::Game(event));
        }
    }
}
