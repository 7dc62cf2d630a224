//! Minesweeper: laying the mines at the first click, turning clicks into moves, hints and odds.

use std::collections::{BTreeSet, VecDeque};

use sanpan_grid::{Cell, Millis, Outcome};
use sanpan_mines::{
    Click, DealError, Event, Field, Game, Hint, Look, Mark, Move, Odds, OddsError, Refusal, Setup,
};
use sanpan_play::figures::Stat;
use sanpan_play::mines::{self, Advise, Chording, CountOdds, Expert, Lay, Settings};
use sanpan_play::{Language, Records, Session, Standing, t};

use crate::{Figures, Jobs, Pending, Report, Table};

/// What a player wants done to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesAction {
    /// Reveal it if it is covered, and chord it if it is a number.
    Open,
    /// Chord it.
    Chord,
    /// Flag it, or take its flag away.
    Flag,
    /// Go from no mark to a flag, to a question mark, and back to none.
    CycleMark,
}

impl MinesAction {
    /// What marking a cell that looks so does. A number takes no mark.
    pub fn marking(look: Look, settings: &Settings) -> Option<Self> {
        match look {
            Look::Number(_) => None,
            _ if settings.question_marks => Some(Self::CycleMark),
            _ => Some(Self::Flag),
        }
    }
}

/// Something that happened at a Minesweeper table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MinesNews {
    /// A move did this.
    Game(Event),
    /// An action on this cell did nothing.
    Refused(Cell, Refusal),
    /// A hint has arrived.
    Hinted,
    /// The position is past the work budget, so there is no hint or there are no odds.
    TooTangled,
}

/// A game of Minesweeper being played.
pub struct MinesTable {
    session: Session<Game>,
    jobs: Jobs,
    /// The first cell, and the job that lays the mines around it.
    first: Option<Cell>,
    laying_since: Millis,
    laying: Option<Pending<Result<Field, DealError>>>,
    /// Actions that came while the mines were being laid.
    waiting: VecDeque<(MinesAction, Cell)>,
    offer: Option<Setup>,
    advising: Option<Pending<Result<Hint, OddsError>>>,
    hint: Option<Hint>,
    shows_odds: bool,
    counting: Option<Pending<Result<Odds, OddsError>>>,
    odds: Option<Odds>,
    pub(crate) flag_mode: bool,
    pub(crate) expert: Expert,
    /// Where the mouse is, as a place of the track.
    pointer: Option<[f32; 2]>,
    news: Vec<MinesNews>,
}

impl Table for MinesTable {
    type Game = Game;
    type News = MinesNews;

    const RESTARTS_AT_ONCE: bool = true;

    fn new(mut session: Session<Game>, jobs: Jobs) -> Self {
        session.mend_track();
        let (waiting, news) = Default::default();
        Self {
            session,
            jobs,
            first: None,
            laying_since: Millis::ZERO,
            laying: None,
            waiting,
            offer: None,
            advising: None,
            hint: None,
            shows_odds: false,
            counting: None,
            odds: None,
            flag_mode: false,
            expert: Expert::default(),
            pointer: None,
            news,
        }
    }

    fn session(&self) -> &Session<Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn update(&mut self, now: Millis) -> Vec<MinesNews> {
        self.begin_if_laid(now);
        match Pending::take(&mut self.advising) {
            Some(Ok(hint)) => {
                self.note_aid(now);
                self.hint = Some(hint);
                self.news.push(MinesNews::Hinted);
            }
            Some(Err(_)) => self.news.push(MinesNews::TooTangled),
            None => {}
        }
        match Pending::take(&mut self.counting) {
            Some(Ok(odds)) => {
                self.note_aid(now);
                self.odds = Some(odds);
            }
            Some(Err(_)) => self.news.push(MinesNews::TooTangled),
            None => {}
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

    /// Ranked players restart dozens of times in a minute, and the game given up can still be restored.
    fn restarts_freely(&self) -> bool {
        self.expert.is_on
    }

    fn report(&self, before: Standing, language: Language) -> Report {
        let session = self.session();
        let game = self.game();
        let is_won = game.outcome() == Some(Outcome::Won);
        let note = match session.result(0).record_time() {
            _ if !is_won => self.hint().map(|hint| mines::hindsight_text(hint, language)),
            Some(time) => Report::time_note(time, before.best_time, language),
            None if session.is_known() => Some(t!(language, "share-no-record")),
            None => matches!(session.mode(), mines::Mode::Free(_))
                .then(|| t!(language, "no-time-record")),
        };
        let stats = mines::result_figures(game, language).into_iter();
        let stats = stats.map(|(label, value)| Stat::new(label, value)).collect();
        let title = if is_won { t!(language, "cleared") } else { t!(language, "mines-lost") };
        Report { title, stars: None, notes: Vec::from_iter(note), stats }
            .with_stars(session, language)
    }
}

impl MinesTable {
    /// The first cell clicked, while the mines are being laid.
    pub fn laying_at(&self) -> Option<Cell> {
        self.first
    }

    pub(crate) fn laying_since(&self) -> Option<Millis> {
        self.first.map(|_| self.laying_since)
    }

    /// Whether a plain click flags.
    pub fn is_in_flag_mode(&self) -> bool {
        self.flag_mode
    }

    /// The ranked players' options that hold for this game.
    pub fn expert(&self) -> Expert {
        self.expert
    }

    /// Notes where the mouse is: its row and column, in cells from the board's corner.
    pub fn point_at(&mut self, place: [f32; 2], now: Millis) {
        self.pointer = Some(place);
        self.session.point_at(place, now);
    }

    /// The cell that a shared or daily board starts from, until it has been opened.
    pub fn start_cell(&self) -> Option<Cell> {
        self.session.first_cell().filter(|_| self.game().began_at().is_none())
    }

    /// A board with fewer mines, after this one proved too dense to deal without a guess.
    pub fn offer(&self) -> Option<Setup> {
        self.offer
    }

    /// The hint for the board as it stands. After a loss it is the hint for the position before the
    /// fatal click, which comes unasked.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The cell that the hint is about. A guess is of no use once the game is over.
    pub fn hinted_cell(&self) -> Option<Cell> {
        match self.hint()? {
            Hint::Safe(lesson) => Some(lesson.cell),
            Hint::Guess(guess) => Some(guess.cell).filter(|_| self.game().outcome().is_none()),
            Hint::Done => None,
        }
    }

    /// Asks for a hint, or puts away the one that is showing.
    pub fn toggle_hint(&mut self) {
        if self.session.is_live() && self.hint.take().is_none() {
            self.advise(self.game().flags());
        }
    }

    /// Whether the player wants the odds shown.
    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// The odds of the board as it stands, if they are wanted and have been counted.
    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    /// Turns the odds on or off, and puts away any hint.
    pub fn toggle_odds(&mut self) {
        if self.session.is_live() {
            (self.shows_odds, self.hint) = (!self.shows_odds, None);
            self.count_odds();
        }
    }

    fn advise(&mut self, flags: Vec<Cell>) {
        let position = self.game().position();
        let mines = self.game().setup().mines();
        self.advising = Some(self.jobs.start(Advise { position, mines, flags }));
    }

    fn count_odds(&mut self) {
        let game = self.session.game();
        let is_wanted = self.shows_odds && game.began_at().is_some() && game.outcome().is_none();
        let count = || {
            self.jobs.start(CountOdds { position: game.position(), mines: game.setup().mines() })
        };
        (self.counting, self.odds) = (is_wanted.then(count), None);
    }

    /// Before the first reveal an aid tells nothing, so it costs nothing.
    fn note_aid(&mut self, now: Millis) {
        if self.game().began_at().is_some() && !self.game().is_assisted() {
            _ = self.play(&Move::Aid, now);
        }
    }

    /// Acts on a cell as a click asks.
    pub fn click(&mut self, click: Click, cell: Cell, settings: &Settings, now: Millis) {
        let action = match click {
            Click::Open => Some(MinesAction::Open),
            Click::Chord => Some(MinesAction::Chord),
            Click::Mark => MinesAction::marking(self.game().look(cell), settings),
        };
        if let Some(action) = action {
            self.act(action, cell, now);
        }
    }

    /// Acts on a cell. An action that does nothing still counts as a click. While there is a
    /// [start cell](Self::start_cell), opening any cell opens that one.
    pub fn act(&mut self, action: MinesAction, cell: Cell, now: Millis) {
        let is_marking = matches!(action, MinesAction::Flag | MinesAction::CycleMark);
        let is_off = if is_marking {
            self.expert.no_flags
        } else {
            action == MinesAction::Chord && self.expert.chording == Chording::Never
        };
        if !self.session.is_live() || is_off {
            return;
        }
        if self.laying.is_some() {
            return self.waiting.push_back((action, cell));
        }
        let cell = self.start_cell().filter(|_| action == MinesAction::Open).unwrap_or(cell);
        let play = match (action, self.game().look(cell)) {
            (MinesAction::Open, Look::Number(_)) if self.expert.chording == Chording::AnyClick => {
                Move::Chord(cell)
            }
            (MinesAction::Chord, _) => Move::Chord(cell),
            (MinesAction::Open, _) => Move::Reveal(cell),
            (MinesAction::CycleMark, Look::Flag) => Move::Mark(cell, Mark::Question),
            (MinesAction::Flag, Look::Flag) | (MinesAction::CycleMark, Look::Question) => {
                Move::Mark(cell, Mark::None)
            }
            (MinesAction::Flag | MinesAction::CycleMark, _) => Move::Mark(cell, Mark::Flag),
        };
        match self.play(&play, now) {
            Ok(()) => {}
            Err(Refusal::NotBegun) if action == MinesAction::Open => self.lay(cell, now),
            Err(refusal) => {
                self.news.push(MinesNews::Refused(cell, refusal));
                if self.game().began_at().is_some() && refusal != Refusal::OffBoard {
                    _ = self.session.play(Move::Waste, now);
                    self.session.note_click(&play, self.pointer);
                }
            }
        }
    }

    fn lay(&mut self, first: Cell, now: Millis) {
        let lay = Lay { setup: self.game().setup(), first, seed: self.session.seed() };
        self.first = Some(first);
        self.laying_since = now;
        self.laying = Some(self.jobs.start(lay));
        self.offer = None;
        self.begin_if_laid(now);
    }

    fn begin_if_laid(&mut self, now: Millis) {
        if !self.session.is_live() {
            return;
        }
        // Sharing the game in a pause may have fixed another first cell meanwhile.
        if let Some((clicked, fixed)) = self.first.zip(self.start_cell())
            && clicked != fixed
        {
            self.waiting.clear();
            return self.lay(fixed, now);
        }
        let Some(laid) = Pending::take(&mut self.laying) else { return };
        let first = self.first.take();
        let waiting = std::mem::take(&mut self.waiting);
        match (laid, first) {
            (Ok(field), Some(first)) => {
                _ = self.play(&Move::Begin { field, first }, now);
                for (action, cell) in waiting {
                    self.act(action, cell, now);
                }
            }
            (Err(DealError::TooDense { offer }), _) => {
                let setup = self.game().setup();
                self.offer = Setup::new(setup.size(), offer, setup.start()).ok();
            }
            _ => {}
        }
    }

    /// Flags the covered neighbours of each number, among or beside `revealed`, that has no others.
    fn flag_proved(&mut self, revealed: &[Cell], now: Millis) {
        let game = self.session.game();
        let around = |cell| game.size().neighbours(cell);
        let closed =
            |cell| around(cell).filter(|&near| !matches!(game.look(near), Look::Number(_)));
        let numbers = revealed.iter().flat_map(|&cell| around(cell).chain([cell]));
        let is_full = |&cell: &Cell| game.look(cell) == Look::Number(closed(cell).count() as u8);
        let proved =
            numbers.filter(is_full).flat_map(closed).filter(|&it| game.look(it) != Look::Flag);
        for mine in proved.collect::<BTreeSet<_>>() {
            self.note_aid(now);
            _ = self.play(&Move::Mark(mine, Mark::Flag), now);
        }
    }

    fn play(&mut self, play: &Move, now: Millis) -> Result<(), Refusal> {
        let events = self.session.play(play.clone(), now)?;
        self.session.note_click(play, self.pointer);
        if events.iter().any(|event| !matches!(event, Event::Marked(..))) {
            (self.advising, self.hint) = (None, None);
            self.count_odds();
        }
        for event in events {
            match (&event, &mut self.hint) {
                (Event::Exploded(_), _) => self.advise(Vec::new()),
                (Event::Marked(cell, mark), Some(Hint::Safe(lesson))) if *cell == lesson.cell => {
                    lesson.wrong_flag = *mark == Mark::Flag;
                }
                _ => {}
            }
            let revealed = match &event {
                Event::Revealed(cells) if self.expert.auto_flags && self.session.is_live() => {
                    cells.clone()
                }
                _ => Vec::new(),
            };
            self.news.push(MinesNews::Game(event));
            self.flag_proved(&revealed, now);
        }
        Ok(())
    }
}
