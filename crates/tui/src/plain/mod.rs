//! Line-by-line play, for screen readers, pipes and terminals that cannot move their cursor.

mod game;
mod line;
mod link;
mod merge;
mod mines;
mod sheet;

use std::io::{self, BufRead, ErrorKind, Write};
use std::time::Instant;

use sanpan_client::solo::{Command, Launch, Launcher, Solo, SoloEffect, describe_game};
use sanpan_client::{Jobs, LinkTable, MergeTable, MinesTable, Profile, fresh_seed};
use sanpan_grid::Millis;
use sanpan_link::Level;
use sanpan_play::{AnySession, Game, GameId, Language, Mode, Session, Settings, t};

use self::game::{TypedGame, stats_line};
use self::line::{Typed, TypedLine};
use crate::opening::Opening;

/// Plays by the lines of `input` until `quit`, its end, or the reader of `output` goes away.
///
/// The game is saved in each case. `language` is for a player who has not chosen one. Notices about
/// saved data go to standard error.
pub(crate) fn play_lines(
    opening: Opening,
    profile: &mut Profile,
    language: Language,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut launcher = Launcher::new(Jobs::inline(), fresh_seed());
    launcher.choose_seed(opening.seed);
    let mut console = Console {
        language: profile.settings().language.unwrap_or(language),
        profile,
        launcher,
        is_seeded: opening.seed.is_some(),
        began: Instant::now(),
        input: &mut input,
        output: &mut output,
    };
    match console.run(opening.game) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

struct Console<'a> {
    profile: &'a mut Profile,
    language: Language,
    launcher: Launcher,
    is_seeded: bool,
    began: Instant,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
}

impl Console<'_> {
    fn run(&mut self, game: Option<GameId>) -> io::Result<()> {
        let first = if game.is_some() { game } else { self.menu()? };
        let mut next = first.map(|game| self.way_into(game));
        while let Some(start) = next {
            self.launcher.start(start, self.profile);
            // Nothing is asked, since a script's next line would be taken as the answer.
            self.launcher.keep_both();
            next = match self.launcher.poll(self.now()) {
                Some(Ok(AnySession::Link(session))) => self.play::<LinkTable>(session)?,
                Some(Ok(AnySession::Mines(session))) => self.play::<MinesTable>(session)?,
                Some(Ok(AnySession::Merge(session))) => self.play::<MergeTable>(session)?,
                Some(Err(why)) => return Err(io::Error::other(why.text(self.language))),
                None => None,
            };
        }
        self.say(&t!(self.language, "plain-goodbye"))
    }

    fn now(&self) -> Millis {
        Millis(self.began.elapsed().as_millis() as u64)
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        while let Some(notice) = self.profile.take_notice() {
            writeln!(io::stderr(), "{}", notice.text(self.language))?;
        }
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    /// The next line, or `None` when the player is done.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<TypedLine>> {
        loop {
            self.say(prompt)?;
            match line::read(self.input)? {
                Typed::Whole(line) if line == TypedLine::default() => {}
                Typed::Whole(line) => return Ok((line.word() != Some("quit")).then_some(line)),
                Typed::TooLong => self.say(&t!(self.language, "plain-too-long"))?,
                Typed::End => return Ok(None),
            }
        }
    }

    fn menu(&mut self) -> io::Result<Option<GameId>> {
        while let Some(line) = self.ask(&t!(self.language, "plain-menu"))? {
            let mut numbered = GameId::ALL.into_iter().zip(1..);
            let numbered = numbered.find(|(_, number)| line == TypedLine::new(&number.to_string()));
            if let Some(game) = named_game(&line).or(numbered.map(|(game, _)| game)) {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    fn way_into(&mut self, game: GameId) -> Launch {
        if !self.is_seeded && self.profile.saved(game).is_some() {
            return Launch::Continue(game);
        }
        let settings = if self.is_seeded { &Settings::default() } else { self.profile.settings() };
        Launch::New(match game {
            GameId::Link => LinkTable::usual_mode(settings),
            GameId::Mines => MinesTable::usual_mode(settings),
            GameId::Merge => MergeTable::usual_mode(settings),
        })
    }

    /// Plays one game, and gives the one to go on to.
    fn play<T: TypedGame>(&mut self, session: Session<T::Game>) -> io::Result<Option<Launch>> {
        let mut solo = Solo::<T>::new(session, Jobs::inline());
        let now = self.now();
        if solo.enter(self.profile, now) {
            // This goes to standard error, so that one seed always gives the same standard output.
            _ = writeln!(io::stderr(), "{}", t!(self.language, "plain-set-aside"));
        }
        solo.command(Command::Resume, self.profile, now);
        solo.update(self.profile, now);
        let next = self.introduce(&solo).and_then(|()| self.take_lines(&mut solo));
        solo.update(self.profile, self.now());
        solo.leave(self.profile, self.now());
        next
    }

    fn introduce<T: TypedGame>(&mut self, solo: &Solo<T>) -> io::Result<()> {
        let language = self.language;
        let mut parts = vec![T::Game::ID.title(language), solo.mode().title(language)];
        parts.extend(solo.table().details(language, false));
        parts.dedup();
        self.say(&parts.join(" · "))?;
        self.say(&T::texts(language).legend)?;
        for rule in solo.table().more_rules(language) {
            self.say(&rule)?;
        }
        self.say(&self.board_text(solo, self.now()))
    }

    /// With a seed the records are left out, so that one seed always prints the same.
    fn board_text<T: TypedGame>(&self, solo: &Solo<T>, now: Millis) -> String {
        let standing = solo.table().standing_text(self.profile.records(), now, self.language);
        let parts = [solo.table().board_text(now, self.language)].into_iter();
        parts.chain(standing.filter(|_| !self.is_seeded)).collect::<Vec<_>>().join(", ")
    }

    fn take_lines<T: TypedGame>(&mut self, solo: &mut Solo<T>) -> io::Result<Option<Launch>> {
        let language = self.language;
        let texts = T::texts(language);
        loop {
            let prompt = match (solo.ending(), T::Game::level(1)) {
                (None, _) => texts.prompt.clone(),
                (Some(_), Some(_)) => t!(language, "plain-prompt-over"),
                (Some(_), None) => t!(language, "plain-prompt-over-no-levels"),
            };
            let Some(line) = self.ask(&prompt)? else { return Ok(None) };
            // The time may have run out while the line was typed.
            self.catch_up(solo, Vec::new(), None)?;
            match (line.word(), self.other_game(solo, &line)) {
                (_, Some(Ok(start))) => return Ok(Some(start)),
                (_, Some(Err(why))) => self.say(&why)?,
                (Some("help"), _) => {
                    self.say(&texts.help)?;
                    self.say(&t!(language, "plain-help"))?;
                }
                (Some("board"), _) => self.say(&self.board_text(solo, self.now()))?,
                (Some("undo" | "redo"), _) if !T::offers_undo(self.profile.settings()) => {
                    self.say(&t!(language, "plain-undo-off"))?;
                }
                (word, _)
                    if solo.ending().is_some()
                        && !(word == Some("undo") && solo.session().can_undo()) => {}
                (Some("pause"), _) => {
                    solo.leave(self.profile, self.now());
                    self.say(&t!(language, "plain-paused"))?;
                    match line::read(self.input)? {
                        Typed::Whole(line) if line.word() != Some("quit") => {}
                        Typed::TooLong => {}
                        Typed::Whole(_) | Typed::End => return Ok(None),
                    }
                    solo.command(Command::Resume, self.profile, self.now());
                    self.say(&self.board_text(solo, self.now()))?;
                }
                _ => self.turn(solo, &line)?,
            }
        }
    }

    fn turn<T: TypedGame>(&mut self, solo: &mut Solo<T>, line: &TypedLine) -> io::Result<()> {
        let now = self.now();
        let before = self.board_text(solo, now);
        let answer = solo.table_mut().play_line(line, now, self.language);
        let after = self.board_text(solo, now);
        let lines = answer.unwrap_or_else(|why| vec![why]);
        self.catch_up(solo, lines, (after != before).then_some(after))
    }

    /// Saves the game. Then it says `lines`, what an aid has cost, the `board` and any result.
    fn catch_up<T: TypedGame>(
        &mut self,
        solo: &mut Solo<T>,
        mut lines: Vec<String>,
        board: Option<String>,
    ) -> io::Result<()> {
        let language = self.language;
        let mut report = None;
        for effect in solo.update(self.profile, self.now()) {
            match effect {
                SoloEffect::Assisted => lines.push(solo.mode().cost_of_aids(language)),
                SoloEffect::Ended(_) => report = solo.report(language),
                _ => {}
            }
        }
        lines.extend(board);
        if let Some(report) = report {
            lines.push(report.title);
            lines.extend(report.stars.map(|count| t!(language, "stars", count = count)));
            lines.extend(report.notes);
            lines.push(stats_line(report.stats));
        }
        if lines.is_empty() { Ok(()) } else { self.say(&lines.join("\n")) }
    }

    /// The unfinished game with this number, or without one the list of them.
    fn saved_game(&mut self, game: GameId, number: Option<&i64>) -> Result<Launch, String> {
        let language = self.language;
        let mut games = (1..).zip(self.profile.unfinished_games(game)).peekable();
        if number.is_none() && games.peek().is_some() {
            let line = |(number, game)| {
                let words = describe_game(&game, self.profile.records(), language, false);
                format!("{number}: {}\n", words.join(" · "))
            };
            return Err(games.map(line).collect::<String>() + &t!(language, "plain-saved"));
        }
        let found = games.find(|(place, _)| Some(place) == number);
        let start = found.map(|(_, game)| Launch::Session(Box::new(game)));
        start.ok_or_else(|| t!(language, "plain-no-saved"))
    }

    /// The game that a name, `new`, `level`, `last` or `saved` asks for, if the line is one of those.
    fn other_game<T: TypedGame>(
        &mut self,
        solo: &mut Solo<T>,
        line: &TypedLine,
    ) -> Option<Result<Launch, String>> {
        let language = self.language;
        let game = T::Game::ID;
        let mode = match (&line.words()[..], &line.numbers[..]) {
            (["last"], []) => {
                return Some(match solo.command(Command::Restore, self.profile, self.now()) {
                    Some(SoloEffect::Start(start)) => Ok(start),
                    _ => Err(t!(language, "plain-no-last")),
                });
            }
            (["saved"], numbers @ ([] | [_])) => {
                return Some(self.saved_game(game, numbers.first()));
            }
            (["new"], []) => Ok(solo.mode()),
            (["new", words @ ..], numbers) => {
                let mode = T::named_mode(words, numbers).ok_or_else(|| T::texts(language).modes);
                // Lianliankan by lines starts on a board of its own, whatever was chosen last.
                if let (Ok(mode), false) = (&mode, game == GameId::Link) {
                    self.profile.change_settings(|settings| settings.remember(mode));
                }
                mode
            }
            (["level"], numbers @ ([] | [_])) => {
                let open = self.profile.records().open_level(game);
                let number = numbers.first().map_or(open, |&number| number.try_into().unwrap_or(0));
                match T::Game::level(number).map(Into::<Mode>::into) {
                    Some(_) if number > open => Err(t!(language, "terminal-locked", open = open)),
                    level => level.ok_or_else(|| t!(language, "no-such-level")),
                }
            }
            (["trail"], &[number]) if game == GameId::Link => {
                let trail = Level::trails()
                    .iter()
                    .find(|it| it.trail_number().map(i64::from) == Some(number));
                match trail.map(|trail| (trail, self.profile.records().stars_to_open(trail))) {
                    Some((trail, 0)) => Ok(sanpan_play::link::Mode::Level(trail.number).into()),
                    Some((_, count)) => {
                        let why = t!(language, "trail-stars", count = count);
                        Err(t!(language, "plain-trail-locked", why = why))
                    }
                    None => Err(t!(language, "no-such-level")),
                }
            }
            _ => return named_game(line).map(|game| Ok(self.way_into(game))),
        };
        Some(mode.map(Launch::New))
    }
}

fn named_game(line: &TypedLine) -> Option<GameId> {
    GameId::ALL.into_iter().find(|game| *line == TypedLine::new(game.name()))
}
