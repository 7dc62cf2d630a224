//! The games that a player has not finished.
//!
//! The game that was played last is `2048.jsonl`, say. A game that it displaces becomes
//! `2048.previous.jsonl`, and the one that was there moves to a name made from its text, where
//! nothing can overwrite it. Any file from `2048.` to `.jsonl` is read as a save, whoever wrote it.
//!
//! The one way to lose a game is to give it up. It then waits in `2048.given-up.jsonl`, as the last
//! game, until another is displaced.

use sanpan_grid::Millis;
use sanpan_play::{
    AnySession, FormatError, Game, GameId, GameResult, Record, Session, Standing, Unsaved,
    goes_on_from,
};

use super::Profile;
use crate::storage::{kept_name, previous_name};
use crate::{Notice, unix_seconds};

pub(super) fn current_name(game: GameId) -> String {
    format!("{}.jsonl", game.name())
}

fn given_up_name(game: GameId) -> String {
    format!("{}.given-up.jsonl", game.name())
}

/// The game whose save has this name, if it is a save's.
pub(super) fn game_of(name: &str) -> Option<GameId> {
    let prefix = name.strip_suffix(".jsonl")?.split('.').next()?;
    GameId::ALL.into_iter().find(|game| game.name() == prefix)
}

/// A game under way, and where it is stored.
pub(super) struct Save<S> {
    pub(super) name: String,
    pub(super) session: S,
}

impl Profile {
    /// The game that was played last, paused, unless there is none or it is over. Reading a save can
    /// mend what a crash left, which is why this and its like change the profile.
    pub fn resume<G: Game>(&mut self) -> Option<Session<G>> {
        self.unfinished(&current_name(G::ID))
    }

    /// How the game of `game` that was played last stands, unless there is none or it is over.
    pub fn saved(&mut self, game: GameId) -> Option<GameResult> {
        Some(self.current_game(game)?.result())
    }

    /// The game under way that was displaced last.
    pub fn previous<G: Game>(&mut self) -> Option<Session<G>> {
        let mut saves = self.saves::<G>().into_iter();
        Some(saves.find(|save| save.name != current_name(G::ID))?.session)
    }

    /// Makes `session` the game that is played. It says whether that set aside one under way.
    pub fn begin<G: Game>(&mut self, session: &mut Session<G>, now: Millis) -> bool {
        let current = current_name(G::ID);
        let previous = previous_name(&current);
        // Two running copies can leave one game at two points, so its id is not enough.
        let point = |of: &Session<G>| (of.id(), of.steps().len(), of.result(0).time);
        let (sources, mut others): (Vec<_>, Vec<_>) =
            self.saves::<G>().into_iter().partition(|save| point(&save.session) == point(session));
        let giving_up = self.giving_up.take();
        let given_up = others.extract_if(.., |save| Some(save.session.id()) == giving_up).next();
        let displaced = others.extract_if(.., |save| save.name == current).next();

        // Each game is stored in its new place before its old one is overwritten or cleared.
        let mut moves = Vec::new();
        let mut vacated: Vec<_> = sources.into_iter().map(|save| save.name).collect();
        if let Some(save) = given_up {
            self.record_unfinished(&save.session);
            moves.push((save.name, given_up_name(G::ID)));
        }
        if let Some(save) = displaced {
            self.record_unfinished(&save.session);
            if others.iter().any(|other| other.name == previous) {
                let kept = kept_name(&previous, self.shelf.text(&previous).unwrap_or_default());
                moves.push((previous.clone(), kept));
            }
            moves.push((save.name, previous));
            vacated.push(given_up_name(G::ID));
        }
        for (from, to) in &moves {
            self.shelf.copy(from, to);
            vacated.push(from.clone());
        }
        if let Some(day) = session.day().filter(|&day| self.records.attempt(G::ID, day).is_none()) {
            self.record(Record::Daily { game: G::ID, day, id: session.id() });
        }
        let whole = match session.take_unsaved(now) {
            Some(Unsaved::Whole(text)) => text,
            _ => session.to_save(),
        };
        self.shelf.replace(&current, whole);
        for name in vacated {
            if name != current && moves.iter().all(|(_, to)| *to != name) {
                self.shelf.clear(&name);
            }
        }
        !moves.is_empty()
    }

    /// Saves what is new in the session. If it has just ended, this records the result and
    /// returns the standing that it had to beat.
    pub fn save<G: Game>(&mut self, session: &mut Session<G>, now: Millis) -> Option<Standing> {
        let name = current_name(G::ID);
        match session.take_unsaved(now) {
            // Another copy or an import has put a game there, which must not be written over.
            Some(_) if self.shelf.is_foreign(&name) => _ = self.begin(session, now),
            Some(Unsaved::Whole(text)) => self.shelf.replace(&name, text),
            Some(Unsaved::Tail(lines)) => self.shelf.append(&name, lines),
            None => {}
        }
        // What a player of 2048 had scored before taking help is theirs to keep.
        if let Some(result) = session.take_result_before_help(unix_seconds())
            && self.is_new_best(&result)
        {
            self.record(Record::Result(result));
        }
        // A win that play goes on from counts at once, as for a daily streak.
        let game = session.game();
        let covers = |it: &GameResult| it.is_win() || (it.is_decided() && it.score >= game.score());
        if game.is_past_goal()
            && session.is_live()
            && session.has_begun()
            && !self.records.result(session.id()).is_some_and(covers)
        {
            self.record(Record::Result(session.full_result(unix_seconds())));
        }
        session.take_ending().then(|| {
            let before = self.records.standing(session.mode().clone());
            self.record_ending(session);
            before
        })
    }

    /// The games of `game` that are under way and not given up, the latest first.
    pub fn unfinished_games(&mut self, game: GameId) -> Vec<AnySession> {
        self.kept_saves(game).into_iter().map(|save| save.session).collect()
    }

    /// Deletes an unfinished game for good. It stays in the records, with its score.
    pub fn delete_game(&mut self, game: &AnySession) {
        for save in self.kept_saves(game.result().mode.game()) {
            if save.session.result() == game.result() {
                self.record(Record::Result(save.session.result_on(unix_seconds())));
                self.shelf.clear(&save.name);
            }
        }
    }

    /// Records an unfinished game of 2048 if its score is a new best, so that the menus show it.
    pub(crate) fn note_best<G: Game>(&mut self, session: &Session<G>) {
        let result = session.result(0);
        if result.outcome.is_none() && self.is_new_best(&result) {
            self.record_unfinished(session);
        }
    }

    /// Only in 2048 does a score count before the game is over.
    fn is_new_best(&self, result: &GameResult) -> bool {
        let best = self.records.standing(result.mode.clone()).best(result.assisted);
        result.mode.game() == GameId::Merge && !result.autoplayed && result.score > best
    }

    pub(crate) fn current_game(&mut self, game: GameId) -> Option<AnySession> {
        match game {
            GameId::Link => self.resume().map(AnySession::Link),
            GameId::Mines => self.resume().map(AnySession::Mines),
            GameId::Merge => self.resume().map(AnySession::Merge),
        }
    }

    pub(super) fn kept_saves(&mut self, game: GameId) -> Vec<Save<AnySession>> {
        match game {
            GameId::Link => self.kept_saves_of(AnySession::Link),
            GameId::Mines => self.kept_saves_of(AnySession::Mines),
            GameId::Merge => self.kept_saves_of(AnySession::Merge),
        }
    }

    fn kept_saves_of<G: Game>(
        &mut self,
        wrap: fn(Session<G>) -> AnySession,
    ) -> Vec<Save<AnySession>> {
        let kept = self.saves::<G>().into_iter().filter(|save| save.name != given_up_name(G::ID));
        kept.map(|Save { name, session }| Save { name, session: wrap(session) }).collect()
    }

    /// Every game of `G` under way, the latest first. Copies that play has overtaken are cleared.
    fn saves<G: Game>(&mut self) -> Vec<Save<Session<G>>> {
        let current = current_name(G::ID);
        let latest = [current.clone(), given_up_name(G::ID), previous_name(&current)];
        let names: Vec<_> =
            self.shelf.names().filter(|name| game_of(name) == Some(G::ID)).cloned().collect();
        let mut saves = Vec::new();
        for name in names {
            let session = self.unfinished::<G>(&name).filter(Session::is_under_way);
            saves.extend(session.map(|session| Save { name, session }));
        }
        saves.sort_by_key(|Save { name, session }| {
            let place = latest.iter().position(|other| other == name).unwrap_or(latest.len());
            (place, std::cmp::Reverse(self.records.result(session.id()).map(|it| it.date)))
        });
        // Two tabs can take one game in two directions, and then both are kept.
        for place in (0..saves.len()).rev() {
            let Save { name, session } = &saves[place];
            let text = |name: &str| self.shelf.text(name).unwrap_or_default();
            let copies = saves.iter().filter(|other| other.session.id() == session.id());
            // The game that was played last may have gone on to its end.
            let others = copies.map(|copy| &copy.name).chain([&current]);
            let is_overtaken =
                others.filter(|it| *it != name).any(|it| goes_on_from(text(it), text(name)));
            if is_overtaken && *name != current {
                self.shelf.clear(&saves.remove(place).name);
            }
        }
        saves
    }

    fn unfinished<G: Game>(&mut self, name: &str) -> Option<Session<G>> {
        let mut is_mended = false;
        let read = |text: &str| match Session::<G>::from_save(text) {
            Err(damage @ FormatError::Damaged { .. }) => {
                is_mended = true;
                Session::from_damaged_save(text).ok_or(damage)
            }
            read => read,
        };
        let session = self.shelf.read_once(name, read)?;
        if is_mended {
            let kept_as = self.shelf.set_aside(name);
            self.shelf.notify(Notice::Mended { name: name.to_owned(), kept_as });
            self.shelf.replace(name, session.to_save());
        }
        if session.game().outcome().is_none() {
            return Some(session);
        }
        // A crash can fall between saving the last move and logging the result.
        if self.records.result(session.id()).is_none_or(|result| result.outcome.is_none()) {
            self.record_ending(&session);
        }
        None
    }

    fn record_unfinished<G: Game>(&mut self, session: &Session<G>) {
        match session.result(unix_seconds()) {
            won if won.is_win() => self.record_ending(session),
            unfinished => {
                let undated = |result: &GameResult| (result.time, result.score, result.assisted);
                if self.records.result(unfinished.id).map(undated) != Some(undated(&unfinished)) {
                    self.record(Record::Result(session.full_result(unfinished.date)));
                }
            }
        }
    }

    fn record_ending<G: Game>(&mut self, session: &Session<G>) {
        let result = session.full_result(unix_seconds());
        self.record(Record::Result(result.clone()));
        // The replay is of the result that stands.
        if self.records.result(result.id) == Some(&result) || !self.has_replay(result.id) {
            let file = session.to_replay_file(result.date);
            let storage = self.shelf.storage.as_mut();
            self.replays.keep(result.id, result.date, &file, &self.records, storage);
        }
    }
}
