//! The ways into an online room.

use sanpan_battle::{Nickname, Refusal, RoomGame};
use sanpan_client::battle::{
    Entrance, MAX_PASTE, RoomRequest, Venue, address_error_text, game_field, refusal_text,
};
use sanpan_client::options::Section;
use sanpan_client::{Invitation, unix_seconds};
use sanpan_play::{Language, t};

use super::ranks::RanksPage;
use super::room::{RoomScreen, nickname};
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Key, Ui};

#[derive(Clone, Copy)]
enum Choice<'a> {
    Join,
    Watch,
    Open(Entrance),
    Ranks,
    Return(&'a RoomRequest),
}

pub(crate) struct OnlinePage {
    name: String,
    server: String,
    invitation: String,
    /// The game for a new room or a quick match.
    game: RoomGame,
    problem: Option<String>,
}

impl OnlinePage {
    pub(crate) fn new(shell: &mut Shell) -> Self {
        let server =
            shell.profile.battle().server.as_ref().map(ToString::to_string).unwrap_or_default();
        let game = shell.profile.battle().room.game();
        Self {
            game,
            name: nickname(shell).to_string(),
            server,
            invitation: String::new(),
            problem: None,
        }
    }

    /// What the fields ask for. A server that a link names overrides the one in the server field.
    fn request(&self, choice: Choice<'_>, language: Language) -> Result<RoomRequest, String> {
        let in_words = |error| address_error_text(error, language);
        let invitation = match (choice, self.invitation.trim()) {
            (Choice::Return(request), _) => return Ok(request.clone()),
            (_, "") => Invitation { server: None, room: None },
            (_, text) => text.parse().map_err(in_words)?,
        };
        let server = match invitation.server {
            Some(server) => server,
            None if self.server.trim().is_empty() => {
                return Err(t!(language, "terminal-no-server"));
            }
            None => self.server.parse().map_err(in_words)?,
        };
        let entrance = match (choice, invitation.room) {
            (Choice::Open(entrance), _) => entrance,
            (Choice::Ranks, _) => Entrance::Quick(self.game),
            (Choice::Watch, Some(code)) => Entrance::Watch(code),
            (_, Some(code)) => Entrance::Join(code),
            (_, None) => return Err(refusal_text(Refusal::BadCode, language)),
        };
        Ok(Venue::Remote(server).by(entrance))
    }

    fn enter_by(&self, choice: Choice<'_>, shell: &mut Shell) -> Result<(), String> {
        let language = shell.language();
        let name: Nickname = self.name.parse().map_err(|why| refusal_text(why, language))?;
        let request = self.request(choice, language)?;
        shell.profile.change_battle(|battle| {
            battle.nickname = Some(name);
            battle.room = battle.room.with_game(self.game);
        });
        if let (Choice::Ranks, Venue::Remote(server)) = (choice, &request.venue) {
            shell.open(RanksPage::new(server.clone(), self.game));
            return Ok(());
        }
        RoomScreen::new(request, shell).map(|screen| shell.open(screen))
    }
}

impl Screen for OnlinePage {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        // A seat without a server is in a room that a window hosts, which the terminal cannot do.
        let seat = shell.profile.battle().recent_seat(unix_seconds());
        let seat = seat.filter(|seat| seat.server.is_some()).map(|seat| (seat.code, seat.into()));
        let mut choice = None;
        let left = ui.page::<()>(&t!(language, "battle"), 64, &[], |form| {
            if let Some((code, request)) = &seat {
                let label = t!(language, "battle-return", code = code.to_string());
                choice = form.buttons(&[Button::new(Choice::Return(request), label)]);
            }
            form.entry(&t!(language, "battle-code-or-link"), &mut self.invitation, MAX_PASTE);
            form.entry(&t!(language, "battle-server"), &mut self.server, MAX_PASTE);
            form.entry(&t!(language, "battle-nickname"), &mut self.name, Nickname::MAX_CHARS);
            let buttons = [
                Button::new(Choice::Join, t!(language, "battle-join")),
                Button::new(Choice::Watch, t!(language, "battle-watch")),
                Button::new(Choice::Open(Entrance::Create), t!(language, "battle-create")),
                Button::new(Choice::Open(Entrance::Quick(self.game)), t!(language, "battle-quick")),
                Button::new(Choice::Ranks, t!(language, "ranks")),
            ];
            choice = form.buttons(&buttons).or(choice);
            form.warning(self.problem.as_deref());
            form.sections([Section {
                title: String::new(),
                fields: vec![game_field(&mut self.game, language)],
            }]);
            form.aside(&t!(language, "terminal-hall"));
        });
        let has_code = !self.invitation.trim().is_empty();
        let by_enter = if has_code { Choice::Join } else { Choice::Open(Entrance::Create) };
        if let Some(choice) = choice.or_else(|| ui.take_key(Key::Enter).then_some(by_enter)) {
            self.problem = self.enter_by(choice, shell).err();
        } else if left.is_some() {
            shell.go(Route::Back);
        }
    }
}
