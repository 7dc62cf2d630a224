//! What the solo screen says and offers: its heading, its cards, its dock and its keys.

use sanpan_play::figures::{self, Stat};
use sanpan_play::rewards::Reward;
use sanpan_play::{GameId, Language, Mode, link, t};

use super::flow::{LastGame, Phase};
use super::playable::new_game;
use super::unfinished::daily_title;
use super::{Banner, Command, Milestone, Place, Playable, Solo, Viewer};
use crate::Report;
use crate::commands::{Control, FrontEnd, Icon, Key};

/// The words above a board, in parts that a front end may drop for want of room.
#[non_exhaustive]
pub struct Heading {
    /// The mode's name, or that this is a daily puzzle or practice at one.
    pub title: String,
    /// The date of a daily puzzle.
    pub day: Option<String>,
    /// What sets the mode apart, the most important first.
    pub details: Vec<String>,
    /// A level's par time.
    pub par: Option<String>,
}

/// Why a card is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    /// There is something to read before the clock starts.
    Lesson,
    /// The game is paused.
    Pause,
    /// The game has paused itself to offer something.
    Offer,
    /// The game is over.
    Result,
}

/// What is shown while a game is not in play.
#[non_exhaustive]
pub struct Card<A> {
    /// Why.
    pub kind: CardKind,
    /// Its heading.
    pub title: String,
    /// The stars earned, if the game cleared a level.
    pub stars: Option<u8>,
    /// Lines under the heading.
    pub notes: Vec<String>,
    /// The figures of a result.
    pub stats: Vec<Stat>,
    /// The news of a record, which is not among the notes.
    pub record: Option<String>,
    /// What the game has earned.
    pub earned: Vec<Reward>,
    /// The nearest reward that is still to be earned.
    pub next: Option<Reward>,
    /// The ways on, the obvious one first.
    pub controls: Vec<Control<Command<A>>>,
}

impl<A> Card<A> {
    fn new(
        kind: CardKind,
        title: String,
        notes: Vec<String>,
        controls: Vec<Control<Command<A>>>,
    ) -> Self {
        let (stats, earned) = Default::default();
        Self { kind, title, stars: None, notes, stats, record: None, earned, next: None, controls }
    }

    /// The notes with the record and what was earned, for where there is room only for words.
    pub fn all_notes(&self, language: Language) -> Vec<String> {
        let earned = self.earned.iter().map(|it| t!(language, "reward-earned", title = &it.title));
        self.record.iter().chain(&self.notes).cloned().chain(earned).collect()
    }
}

type Controls<T> = Vec<Control<Command<<T as Playable>::Action>>>;

impl<T: Playable> Solo<T> {
    /// The words above the board. `is_turned` says that its rows are drawn as columns.
    pub fn heading(&self, language: Language, is_turned: bool) -> Heading {
        let session = self.session();
        let counts = session.day().is_some() && !self.is_second_attempt;
        let (title, day) = match daily_title(session.puzzle_day(), counts, language) {
            Some([kind, day]) => (kind, Some(day)),
            None => (self.mode().title(language), None),
        };
        Heading {
            title,
            day,
            details: self.table().details(language, is_turned),
            par: self.mode().par().map(|par| t!(language, "par", time = figures::minutes(par))),
        }
    }

    /// The controls beside the board.
    pub fn dock(&self, viewer: Viewer<'_>) -> Controls<T> {
        let mut controls = self.table().dock(viewer);
        match viewer.front_end {
            FrontEnd::Terminal => controls.push(pause(viewer.language)),
            // Until the first move, a game that was started by mistake is one press from undone.
            FrontEnd::Window if self.last_game == LastGame::SetAsideByThis => {
                let is_untouched = self.ending().is_none() && !self.session().has_begun();
                controls
                    .extend(is_untouched.then(|| restore(viewer.language).icon(Icon::LastGame)));
            }
            FrontEnd::Window => {}
        }
        controls
    }

    /// What the player must be told about the board, while it is in play.
    pub fn banner(&self, viewer: Viewer<'_>) -> Option<Banner<T::Action>> {
        self.table().banner(viewer).filter(|_| self.session().is_live())
    }

    /// Every control whose key works now, shown or not. Of two with one key, the first counts.
    pub fn shortcuts(&self, viewer: Viewer<'_>) -> Controls<T> {
        let language = viewer.language;
        let mut controls = self.game_controls(viewer);
        controls.push(go(Place::Help, language));
        controls.extend(
            self.table()
                .hidden_controls(viewer)
                .into_iter()
                .filter(|_| !self.session().is_paused()),
        );
        if self.session().is_live() {
            controls.push(pause(language));
            controls.extend(self.banner(viewer).into_iter().flat_map(|banner| banner.controls));
            controls.extend(self.dock(viewer));
        } else if let Some((_, take)) = self.table().offer(language) {
            controls.push(take);
        } else if self.session().is_paused() {
            controls.push(resume(language));
        } else {
            controls.extend(self.table().result_controls(viewer));
        }
        if self.shows_result(viewer.now) {
            controls.extend([go(Place::Back, language), go(Place::Review, language)]);
        }
        controls
    }

    /// The card to show now, if any.
    pub fn card(&self, viewer: Viewer<'_>, is_turned: bool) -> Option<Card<T::Action>> {
        let language = viewer.language;
        let is_in_window = viewer.front_end == FrontEnd::Window;
        if self.shows_result(viewer.now) {
            return self.result_card(viewer);
        }
        if let Some((text, take)) = self.table().offer(language) {
            let decline = Control::new(Command::Resume, t!(language, "time-offer-no"));
            let controls = vec![take, decline];
            return Some(Card::new(
                CardKind::Offer,
                t!(language, "link-time-up"),
                vec![text],
                controls,
            ));
        }
        let mut notes = Vec::new();
        let (kind, title, controls) = if self.phase == Phase::Lesson {
            notes.extend(self.table().briefing(language, is_turned));
            let start = Control::new(Command::Resume, t!(language, "start"));
            let other = go(if is_in_window { Place::Help } else { Place::Home }, language);
            let controls = vec![start.terminal_key(Key::Char(' ')), other];
            (CardKind::Lesson, self.mode().title(language), controls)
        } else if self.session().is_paused() {
            let mut controls = vec![resume(language)];
            controls.extend(self.game_controls(viewer));
            controls.extend(
                [Place::Share, Place::Lab]
                    .map(|it| go(it, language))
                    .into_iter()
                    .filter(|_| is_in_window),
            );
            controls.extend([Place::Help, Place::Settings, Place::Home].map(|it| go(it, language)));
            notes.extend((!is_in_window).then(|| self.session().details(language, is_turned)));
            (CardKind::Pause, t!(language, "paused"), controls)
        } else {
            return None;
        };
        let par = self.mode().par().map(figures::minutes);
        notes.extend(par.map(|par| t!(language, "stars-rule", par = par)));
        Some(Card::new(kind, title, notes, controls))
    }

    fn result_card(&self, viewer: Viewer<'_>) -> Option<Card<T::Action>> {
        let language = viewer.language;
        let report = self.report(language)?;
        let record = report.record(language).cloned();
        let Report { mut title, stars, mut notes, stats } = report;
        notes.retain(|note| Some(note) != record.as_ref());
        // The end of a chapter is bigger news than the end of its last level.
        if let Some(news) = self.milestone().map(|it: Milestone| it.text(language)) {
            notes.retain(|note| *note != news);
            title = news;
        }
        let [before, after] = &self.rewards;
        Some(Card {
            stars,
            stats,
            record,
            earned: after.since(before, language),
            next: after.next(&self.mode(), language),
            ..Card::new(CardKind::Result, title, notes, self.result_controls(viewer))
        })
    }

    /// The ways on from a level of Lianliankan, other than the next level.
    fn journey_controls(&self, viewer: Viewer<'_>) -> Controls<T> {
        let Some(level) = self.mode().link_level() else { return Vec::new() };
        let records = viewer.profile.records();
        let trail = records.waiting_trail(level.chapter).filter(|it| it.number != level.number);
        let open = records.open_level(GameId::Link) as u16;
        let back = level.trail_number().filter(|_| trail.is_none()).map(|_| open);
        let next = trail.map(|trail| trail.number).or(back).map(Place::Level);
        next.into_iter()
            .chain([Place::Chapter(level.chapter)])
            .map(|it| go(it, viewer.language))
            .collect()
    }

    /// How the game went, once it is over.
    pub fn report(&self, language: Language) -> Option<Report> {
        let mut report = self.table().report(self.ending()?.before, language);
        let news = self.milestone().map(|milestone| milestone.text(language));
        if let Some(news) = news.filter(|news| !report.notes.contains(news)) {
            report.notes.insert(0, news);
        }
        Some(report)
    }

    /// The controls of the pause card that act on the game.
    fn game_controls(&self, viewer: Viewer<'_>) -> Controls<T> {
        let mut controls = vec![new_game(t!(viewer.language, "new-game"))];
        controls.extend(self.table().pause_controls(viewer));
        controls.extend((self.last_game != LastGame::None).then(|| restore(viewer.language)));
        controls
    }

    fn result_controls(&self, viewer: Viewer<'_>) -> Controls<T> {
        let language = viewer.language;
        let ways_on = Command::ways_on(self.session(), language).into_iter().map(|way| match way {
            (Command::NewGame, label) => new_game(label),
            (command, label) => Control::new(command, label),
        });
        let calendar = self.session().day().map(|day| go(Place::Daily(day), language));
        let mut controls: Vec<_> = calendar.into_iter().chain(ways_on).collect();
        // After a side trail that is won, the obvious step is onward and not again.
        let is_onward = self.mode().trail().is_some() && self.session().result(0).is_win();
        let mut journey = self.journey_controls(viewer).into_iter();
        controls.splice(..0, is_onward.then(|| journey.next()).flatten());
        controls.extend(journey);
        controls.push(go(Place::Review, language));
        controls.extend(self.table().result_controls(viewer));
        controls.push(go(Place::Share, language));
        controls.push(go(Place::Home, language).terminal_key(Key::Escape));
        controls.retain(|control| match control.command {
            Command::Go(Place::Daily(_) | Place::Review | Place::Share) => {
                viewer.front_end == FrontEnd::Window
            }
            _ => true,
        });
        controls
    }
}

fn pause<A>(language: Language) -> Control<Command<A>> {
    Control::new(Command::Pause, t!(language, "pause")).key(Key::Escape)
}

fn resume<A>(language: Language) -> Control<Command<A>> {
    Control::new(Command::Resume, t!(language, "resume")).key(Key::Escape)
}

fn restore<A>(language: Language) -> Control<Command<A>> {
    let control = Control::new(Command::Restore, t!(language, "restore"));
    control.key(Key::Function(3)).terminal_key(Key::Char('b'))
}

fn go<A>(place: Place, language: Language) -> Control<Command<A>> {
    let control = |label| Control::new(Command::Go(place), label);
    match place {
        Place::Review => control(t!(language, "replay-review")).key(Key::Char('v')),
        Place::Share => control(t!(language, "share")),
        Place::Lab => control(t!(language, "lab")),
        Place::Proof => control(t!(language, "mines-proof")),
        Place::Daily(_) => control(t!(language, "daily-calendar")),
        Place::Chapter(_) => control(t!(language, "journey")),
        Place::Level(number) => control(Mode::from(link::Mode::Level(number)).title(language)),
        Place::Help => control(t!(language, "how-to-play")).terminal_key(Key::Char('?')),
        Place::Settings => control(t!(language, "settings")),
        Place::Back => control(t!(language, "back")).key(Key::Escape),
        Place::Home => control(t!(language, "home")).terminal_key(Key::Char('q')),
    }
}
