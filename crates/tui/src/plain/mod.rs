//! Line-by-line play, for screen readers, pipes and terminals that cannot move their cursor.

mod line;
mod link;
mod merge;
mod mines;
mod sheet;

use std::io::{self, BufRead, ErrorKind, Write};
use std::time::Instant;

use sanpan_client::{Jobs, LinkTable, MergeTable, MinesTable, Profile, Table};
use sanpan_grid::Millis;
use sanpan_play::{Game, GameId, Language, Mode, Session, Settings, t};

use self::line::{Line, Typed};
use crate::opening::{Opening, Seeds};

/// What a line brought about, or why it changed nothing.
type Answer = Result<Vec<String>, String>;
type ModeOf<T> = <<T as Table>::Game as Game>::Mode;

/// A table that can be played by typing.
trait Typist: Table {
    fn usual_mode(settings: &Settings) -> ModeOf<Self>;
    /// The mode that is named after `new`.
    fn named_mode(words: &[&str], numbers: &[i64]) -> Option<ModeOf<Self>>;
    /// Makes `mode` the usual one, in a game that starts on the last choice.
    fn remember(_mode: &ModeOf<Self>, _settings: &mut Settings) {}
    fn offers_undo(_settings: &Settings) -> bool {
        true
    }
    /// The board and its figures.
    fn sheet(&self, now: Millis, language: Language) -> String;
    fn obey(&mut self, line: &Line, now: Millis, language: Language) -> Answer;
}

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
    let mut talk = Talk {
        language: profile.settings().language.unwrap_or(language),
        profile,
        seeds: Seeds::new(opening.seed),
        is_seeded: opening.seed.is_some(),
        began: Instant::now(),
        input: &mut input,
        output: &mut output,
    };
    match talk.run(opening.game) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

struct Talk<'a> {
    profile: &'a mut Profile,
    language: Language,
    seeds: Seeds,
    is_seeded: bool,
    began: Instant,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
}

impl Talk<'_> {
    fn run(&mut self, game: Option<GameId>) -> io::Result<()> {
        let mut next = if game.is_some() { game } else { self.menu()? };
        while let Some(game) = next {
            next = match game {
                GameId::Link => self.visit::<LinkTable>()?,
                GameId::Mines => self.visit::<MinesTable>()?,
                GameId::Merge => self.visit::<MergeTable>()?,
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
    fn ask(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        loop {
            self.say(prompt)?;
            match line::read(self.input)? {
                Typed::Line(line) if line == Line::default() => {}
                Typed::Line(line) => return Ok((line.word() != Some("quit")).then_some(line)),
                Typed::TooLong => self.say(&t!(self.language, "plain-too-long"))?,
                Typed::End => return Ok(None),
            }
        }
    }

    fn menu(&mut self) -> io::Result<Option<GameId>> {
        while let Some(line) = self.ask(&t!(self.language, "plain-menu"))? {
            let mut numbered = GameId::ALL.into_iter().zip(1..);
            let numbered = numbered.find(|(_, number)| line == Line::new(&number.to_string()));
            if let Some(game) = named_game(&line).or(numbered.map(|(game, _)| game)) {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// Plays one game, and gives the game to go on to.
    fn visit<T: Typist>(&mut self) -> io::Result<Option<GameId>> {
        let session = if self.is_seeded {
            self.deal::<T>(T::usual_mode(&Settings::default()))
        } else {
            let usual = T::usual_mode(self.profile.settings());
            self.profile.resume().map_or_else(|| self.deal::<T>(usual), Ok)
        };
        let mut table: T = self.seat(session.map_err(io::Error::other)?);
        let next = self.introduce(&table).and_then(|()| self.play(&mut table));
        table.update(self.now());
        self.set_paused(&mut table, true);
        next
    }

    fn deal<T: Typist>(&mut self, mode: ModeOf<T>) -> Result<Session<T::Game>, String> {
        let seed = self.seeds.next();
        let game = T::Game::deal(&mode, seed).map_err(|why| why.text(self.language))?;
        Ok(self.seeds.session(mode, seed, game, self.now()))
    }

    fn seat<T: Typist>(&mut self, mut session: Session<T::Game>) -> T {
        let now = self.now();
        session.set_paused(false, now);
        if self.profile.begin(&mut session, now) {
            // It is no part of the game, so one seed always prints the same.
            _ = writeln!(io::stderr(), "{}", t!(self.language, "plain-set-aside"));
        }
        let mut table = T::new(session, Jobs::inline());
        table.update(now);
        table
    }

    fn set_paused<T: Typist>(&mut self, table: &mut T, paused: bool) {
        let now = self.now();
        table.session_mut().set_paused(paused, now);
        self.profile.save(table.session_mut(), now);
    }

    fn introduce<T: Typist>(&mut self, table: &T) -> io::Result<()> {
        let (language, mode): (_, Mode) = (self.language, table.session().mode().clone().into());
        let mut parts = vec![
            T::Game::ID.title(language),
            mode.title(language),
            table.session().details(language, false),
        ];
        parts.dedup();
        self.say(&parts.join(" · "))?;
        self.say(&t!(language, &format!("plain-key-{}", T::Game::ID.name())))?;
        self.say(&table.sheet(self.now(), language))
    }

    fn play<T: Typist>(&mut self, table: &mut T) -> io::Result<Option<GameId>> {
        let (language, name) = (self.language, T::Game::ID.name());
        loop {
            let prompt = match (table.game().outcome(), T::Game::level(1)) {
                (None, _) => name,
                (Some(_), Some(_)) => "over",
                (Some(_), None) => "over-no-levels",
            };
            let Some(line) = self.ask(&t!(language, &format!("plain-prompt-{prompt}")))? else {
                return Ok(None);
            };
            if let Some(game) = named_game(&line) {
                return Ok(Some(game));
            }
            // The time may have run out while the line was typed.
            table.update(self.now());
            self.save(table)?;
            match (line.word(), self.other_session(table, &line)) {
                (_, Some(Ok(session))) => {
                    *table = self.seat(session);
                    self.introduce(table)?;
                }
                (_, Some(Err(why))) => self.say(&why)?,
                (Some("help"), _) => {
                    self.say(&t!(language, &format!("plain-help-{name}")))?;
                    self.say(&t!(language, "plain-help"))?;
                }
                (Some("board"), _) => self.say(&table.sheet(self.now(), language))?,
                (Some("undo" | "redo"), _) if !T::offers_undo(self.profile.settings()) => {
                    self.say(&t!(language, "plain-undo-off"))?;
                }
                (word, _)
                    if table.game().outcome().is_some()
                        && !(word == Some("undo") && table.session().can_undo()) => {}
                (Some("pause"), _) => {
                    self.set_paused(table, true);
                    self.say(&t!(language, "plain-paused"))?;
                    match line::read(self.input)? {
                        Typed::Line(line) if line.word() != Some("quit") => {}
                        Typed::TooLong => {}
                        Typed::Line(_) | Typed::End => return Ok(None),
                    }
                    self.set_paused(table, false);
                    self.say(&table.sheet(self.now(), language))?;
                }
                _ => self.turn(table, &line)?,
            }
        }
    }

    fn turn<T: Typist>(&mut self, table: &mut T, line: &Line) -> io::Result<()> {
        let (language, now) = (self.language, self.now());
        let (before, was_assisted) = (table.sheet(now, language), table.session().is_assisted());
        let mut lines = table.obey(line, now, language).unwrap_or_else(|why| vec![why]);
        if table.session().is_assisted() && !was_assisted {
            lines.push(table.session().mode().clone().into().cost_of_aids(language));
        }
        lines.extend(Some(table.sheet(now, language)).filter(|after| *after != before));
        self.say(&lines.join("\n"))?;
        self.save(table)
    }

    /// Saves the game, and gives its result if it has just ended.
    fn save<T: Typist>(&mut self, table: &mut T) -> io::Result<()> {
        let Some(before) = self.profile.save(table.session_mut(), self.now()) else {
            return Ok(());
        };
        let report = table.report(before, self.language);
        let stats: Vec<_> =
            report.stats.iter().map(|stat| format!("{} {}", stat.label, stat.value)).collect();
        let mut lines = vec![report.title];
        lines.extend(report.stars.map(|count| t!(self.language, "stars", count = count)));
        lines.extend(report.notes);
        lines.push(stats.join(", "));
        self.say(&lines.join("\n"))
    }

    /// The session that `new`, `level` or `last` asks for, if the line is one of those.
    fn other_session<T: Typist>(
        &mut self,
        table: &T,
        line: &Line,
    ) -> Option<Result<Session<T::Game>, String>> {
        let language = self.language;
        let mode = match (&line.words()[..], &line.numbers[..]) {
            (["last"], []) => {
                return Some(self.profile.previous().ok_or_else(|| t!(language, "plain-no-last")));
            }
            (["new"], []) => Ok(table.session().mode().clone()),
            (["new", words @ ..], numbers) => T::named_mode(words, numbers)
                .inspect(|mode| self.profile.change_settings(|it| T::remember(mode, it)))
                .ok_or_else(|| t!(language, &format!("plain-new-{}", T::Game::ID.name()))),
            (["level"], numbers @ ([] | [_])) => {
                let open = self.profile.records().open_level(T::Game::ID);
                let number = numbers.first().map_or(open, |&number| number.try_into().unwrap_or(0));
                match T::Game::level(number) {
                    Some(_) if number > open => Err(t!(language, "terminal-locked", open = open)),
                    level => level.ok_or_else(|| t!(language, "no-such-level")),
                }
            }
            _ => return None,
        };
        Some(mode.and_then(|mode| self.deal::<T>(mode)))
    }
}

fn named_game(line: &Line) -> Option<GameId> {
    GameId::ALL.into_iter().find(|game| *line == Line::new(game.name()))
}
