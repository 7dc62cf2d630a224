//! The ways into an online room.

use sanpan_battle::{Nickname, Refusal, RoomCode};
use sanpan_client::battle::{address_error_text, refusal_text};
use sanpan_client::{Invitation, ServerAddress, unix_seconds};
use sanpan_play::{Language, t};

use super::{Room, nickname};
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Key, Ui};

/// More than any address or link, with the words that may be pasted around it.
const LONGEST_LINK: usize = 400;

#[derive(Clone, Copy)]
enum Door {
    Join,
    Watch,
    Create,
    Quick,
    Return,
}

pub(crate) struct Hall {
    name: String,
    server: String,
    invitation: String,
    problem: Option<String>,
}

impl Hall {
    pub(crate) fn new(shell: &mut Shell) -> Self {
        let server =
            shell.profile.battle().server.as_ref().map(ToString::to_string).unwrap_or_default();
        Self { name: nickname(shell).to_string(), server, invitation: String::new(), problem: None }
    }

    /// The server and room that the fields name. A link goes before the server's field.
    fn destination(&self, language: Language) -> Result<(ServerAddress, Option<RoomCode>), String> {
        let read = |text: &str| match text.trim() {
            "" => Ok(Invitation { server: None, room: None }),
            text => text.parse().map_err(|error| address_error_text(error, language)),
        };
        let invitation = read(&self.invitation)?;
        let server = match invitation.server {
            Some(server) => server,
            None if self.server.trim().is_empty() => {
                return Err(t!(language, "terminal-no-server"));
            }
            None => self.server.parse().map_err(|error| address_error_text(error, language))?,
        };
        Ok((server, invitation.room))
    }

    fn enter_by(&self, door: Door, shell: &mut Shell) -> Result<(), String> {
        let language = shell.language();
        let name: Nickname = self.name.parse().map_err(|why| refusal_text(why, language))?;
        let (server, code) = match (door, seat(shell)) {
            (Door::Return, Some((server, code))) => (server, Some(code)),
            _ => self.destination(language)?,
        };
        let identity = shell.profile.change_battle(|battle| {
            battle.nickname = Some(name.clone());
            battle.identity()
        });
        let identity = identity.ok_or_else(|| t!(language, "battle-no-identity"))?;
        let mut client = (shell.connect)(&server, shell.waker.clone(), identity, name);
        match (door, code) {
            (Door::Create, _) => client.create(shell.profile.battle().room, false),
            (Door::Quick, _) => client.quick_match(),
            (_, Some(code)) => client.join(code, matches!(door, Door::Watch)),
            (_, None) => return Err(refusal_text(Refusal::BadCode, language)),
        }
        shell.open(Room::new(
            client,
            Some(server),
            code.filter(|_| !matches!(door, Door::Create | Door::Quick)),
        ));
        Ok(())
    }
}

/// The room that the player was in when the program last ended.
fn seat(shell: &Shell) -> Option<(ServerAddress, RoomCode)> {
    let seat = shell.profile.battle().recent_seat(unix_seconds())?;
    Some((seat.server.clone()?, seat.code))
}

impl Screen for Hall {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let (language, mut door) = (ui.language, None);
        let left = ui.page::<()>(&t!(language, "battle"), 64, &[], |form| {
            if let Some((_, code)) = seat(shell) {
                door = form.buttons(&[Button::new(
                    Door::Return,
                    t!(language, "battle-return", code = code.to_string()),
                )]);
            }
            form.entry(&t!(language, "battle-code-or-link"), &mut self.invitation, LONGEST_LINK);
            form.entry(&t!(language, "battle-server"), &mut self.server, LONGEST_LINK);
            form.entry(&t!(language, "battle-nickname"), &mut self.name, Nickname::MAX_CHARS);
            let doors = [
                Button::new(Door::Join, t!(language, "battle-join")),
                Button::new(Door::Watch, t!(language, "battle-watch")),
                Button::new(Door::Create, t!(language, "battle-create")),
                Button::new(Door::Quick, t!(language, "battle-quick")),
            ];
            door = form.buttons(&doors).or(door);
            form.warning(self.problem.as_deref());
            form.aside(&t!(language, "terminal-hall"));
        });
        let by_enter = if self.invitation.trim().is_empty() { Door::Create } else { Door::Join };
        if let Some(door) = door.or_else(|| ui.take_key(Key::Enter).then_some(by_enter)) {
            self.problem = self.enter_by(door, shell).err();
        } else if left.is_some() {
            shell.go(Route::Back);
        }
    }
}
