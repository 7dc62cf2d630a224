//! A look at a server's leaderboards, and what a player can do about their identity there.

use sanpan_battle::{Client, Connection, Cue, Identity, Leaderboard, RoomGame};
use sanpan_grid::{Millis, half_width};
use sanpan_play::{Language, t};

use super::{Preferences, connection_text, refusal_text};
use crate::{Profile, Question};

/// How long to wait before asking again after the server's database has failed.
const RETRY: Millis = Millis::from_secs(3);

/// The page of ranks. [`update`](Self::update) it on each frame, and draw what it gives.
pub struct Leaderboards {
    /// The game on show.
    pub game: RoomGame,
    /// The connection, or why there is none, with the identity that it was made for.
    client: Option<(Identity, Result<Client, String>)>,
    asked_for: Option<RoomGame>,
    /// Why the server could not answer, and when to ask again.
    failure: Option<(String, Millis)>,
    asking: Option<Asking>,
    was_forgetting: bool,
}

#[derive(Clone, Copy)]
enum Asking {
    Forget,
    Become(Identity),
}

/// An identity as a player carries it to another device: its 32 digits and four that check them.
pub fn key_text(identity: Identity) -> String {
    let digits =
        format!("{}{:04x}", String::from(identity), crc32fast::hash(&identity.to_bytes()) as u16);
    let groups: Vec<_> = (0..digits.len()).step_by(4).map(|at| &digits[at..at + 4]).collect();
    groups.join("-").to_uppercase()
}

/// Forgives case, spacing and full-width characters. A mistyped key would be another player's, so
/// it is refused.
fn read_key(text: &str) -> Option<Identity> {
    let plain = |text: &str| -> String {
        text.chars().map(half_width).filter(|&it| it != '-' && !it.is_whitespace()).collect()
    };
    let typed = plain(text).to_uppercase();
    let identity = Identity::try_from(typed.get(..32)?.to_owned()).ok()?;
    (plain(&key_text(identity)) == typed).then_some(identity)
}

impl Leaderboards {
    /// The page, at `game`.
    pub fn new(game: RoomGame) -> Self {
        Self {
            game,
            client: None,
            asked_for: None,
            failure: None,
            asking: None,
            was_forgetting: false,
        }
    }

    /// Takes in what has arrived, and gives any news for the player. `connect` makes a client of
    /// the server, or says why there is none.
    pub fn update(
        &mut self,
        now: Millis,
        profile: &mut Profile,
        language: Language,
        connect: impl FnOnce(Identity) -> Result<Client, String>,
    ) -> Option<String> {
        let identity = profile.change_battle(Preferences::identity)?;
        if self.client.as_ref().is_none_or(|(known, _)| *known != identity) {
            let mut client = connect(identity);
            client.iter_mut().for_each(Client::enable_races);
            *self = Self { client: Some((identity, client)), ..Self::new(self.game) };
        }
        let Some((_, Ok(client))) = &mut self.client else { return None };
        if self.failure.take_if(|(_, at)| now >= *at).is_some() {
            self.asked_for = None;
            if client.is_forgetting() {
                client.forget();
            }
        }
        if self.asked_for.replace(self.game) != Some(self.game) {
            client.fetch_ranks(self.game);
        }
        client.update(now);
        for cue in client.take_cues() {
            if let Cue::Refused(why) = cue {
                self.failure = Some((refusal_text(why, language), now + RETRY));
            }
        }
        let is_forgetting = client.is_forgetting();
        let is_forgotten =
            std::mem::replace(&mut self.was_forgetting, is_forgetting) && !is_forgetting;
        profile.change_battle(|kept| {
            if is_forgotten {
                kept.server_ratings = super::Ratings::default();
            } else if let Some(board) = client.leaderboard() {
                kept.server_ratings.set(board.game, board.own);
            }
        });
        is_forgotten.then(|| t!(language, "ranks-forgotten"))
    }

    /// The leaderboard, or why there is none to show.
    pub fn board(&self, language: Language) -> Result<&Leaderboard, String> {
        let (_, client) = self.client.as_ref().ok_or_else(|| t!(language, "battle-no-identity"))?;
        let client = client.as_ref()?;
        match (client.leaderboard().filter(|board| board.game == self.game), client.connection()) {
            _ if !client.has_races() => Err(t!(language, "refusal-old-server")),
            _ if let Some((failure, _)) = &self.failure => Err(failure.clone()),
            (Some(board), Connection::Online) => Ok(board),
            (_, Connection::Online) => {
                Err(connection_text(Connection::Connecting, false, language))
            }
            (_, other) => Err(connection_text(other, false, language)),
        }
    }

    /// Asks whether the server is to remove the player's name and results.
    pub fn ask_to_forget(&mut self) {
        self.asking = Some(Asking::Forget);
    }

    /// Asks whether this device is to take the key in `text`, or says why that is none.
    pub fn ask_to_use_key(&mut self, text: &str, language: Language) -> Result<(), String> {
        let identity = read_key(text).ok_or_else(|| t!(language, "ranks-key-bad"))?;
        self.asking = Some(Asking::Become(identity));
        Ok(())
    }

    /// What the player must answer before anything else.
    pub fn question(&self, language: Language) -> Option<Question> {
        let [title, detail, yes] = match self.asking? {
            Asking::Forget => ["ranks-forget-question", "ranks-forget-detail", "ranks-forget-yes"],
            Asking::Become(_) => ["ranks-key-question", "ranks-key-detail", "ranks-key-use"],
        }
        .map(|id| t!(language, id));
        Some(Question { title, detail, yes })
    }

    /// Answers the question, and gives any news for the player.
    pub fn answer(
        &mut self,
        agrees: bool,
        profile: &mut Profile,
        language: Language,
    ) -> Option<String> {
        match (self.asking.take().filter(|_| agrees)?, &mut self.client) {
            (Asking::Become(identity), _) => {
                profile.change_battle(|kept| kept.take_identity(identity));
                return Some(t!(language, "ranks-key-taken"));
            }
            (Asking::Forget, Some((_, Ok(client)))) => {
                client.forget();
                self.was_forgetting = true;
                self.asked_for = None;
            }
            (Asking::Forget, _) => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_as_people_type_it_and_no_slip_makes_another() {
        let identity = Identity::from_bytes(std::array::from_fn(|at| at as u8 * 17));
        let key = key_text(identity);
        for typed in [
            key.clone(),
            format!(" {}\n", key.to_lowercase().replace('-', " ")),
            key.replace('1', "１"),
        ] {
            assert_eq!(read_key(&typed), Some(identity), "{typed}");
        }
        for (at, letter) in key.char_indices().filter(|(_, letter)| *letter != '-') {
            let slip = format!(
                "{}{}{}",
                &key[..at],
                if letter == '7' { '8' } else { '7' },
                &key[at + 1..]
            );
            assert_eq!(read_key(&slip), None, "{slip}");
        }
        assert_eq!(["", "密钥密钥密钥密钥密钥密钥", &key[..39]].map(read_key), [None; 3]);
    }
}
