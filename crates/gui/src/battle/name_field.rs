//! The fields for one's nickname and avatar.

use egui::{Rect, Ui, UiBuilder, Vec2};
use sanpan_battle::Nickname;
use sanpan_client::battle::{Avatar, Visit, refusal_text};
use sanpan_play::t;

use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, form, paint_emoji, text};

/// The player's nickname, which is made up if they have none yet.
pub(super) fn own_name(shell: &mut Shell) -> Nickname {
    let seed = shell.next_seed();
    shell.profile.change_battle(|kept| kept.name(shell.language, seed))
}

/// Shows a button that is all `avatar`, and says whether it was pressed.
fn avatar_button(ui: &mut Ui, place: Rect, button: Button, avatar: Avatar) -> bool {
    let is_pressed = button.blank().at(ui, place);
    paint_emoji(
        ui.painter(),
        Rect::from_center_size(place.center() - Vec2::Y, Vec2::splat(32.0)),
        avatar.emoji(),
    );
    is_pressed
}

/// Shows every avatar, and says whether the player has chosen one.
pub(crate) fn avatar_choice(ui: &mut Ui, shell: &mut Shell) -> bool {
    let own = shell.profile.battle().own_avatar();
    let mut has_chosen = false;
    for (avatar, place) in
        Avatar::all().zip(form::cells(ui, Avatar::all().count(), Vec2::splat(TOUCH)))
    {
        let button = Button::new(avatar.name(shell.language), Tone::Soft).selected(avatar == own);
        if avatar_button(ui, place, button, avatar) {
            shell.profile.change_battle(|kept| kept.avatar = Some(avatar));
            ui.ctx().request_repaint();
            has_chosen = true;
        }
    }
    has_chosen
}

pub(super) struct NameField {
    typed: String,
    /// The last thing typed that was a name.
    name: Nickname,
    /// Whether a new name becomes the device's own, which a guest's must not.
    is_saved: bool,
    shows_avatars: bool,
}

impl NameField {
    pub(super) fn new(name: Nickname) -> Self {
        Self { typed: name.to_string(), name, is_saved: true, shows_avatars: false }
    }

    /// The field for the name that a visit was entered under.
    pub(super) fn of_visit(visit: &Visit) -> Self {
        Self { is_saved: !visit.is_guest(), ..Self::new(visit.name().clone()) }
    }

    /// Whether what is typed now is a name.
    pub(super) fn is_valid(&self) -> bool {
        self.typed.parse::<Nickname>().is_ok()
    }

    /// The name as a room is told it, with the player's avatar.
    pub(super) fn sent(&self, shell: &Shell) -> Nickname {
        if self.is_saved {
            shell.profile.battle().with_avatar(&self.name)
        } else {
            self.name.clone()
        }
    }

    /// Shows it, and saves each new name.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let label = t!(shell, "battle-nickname");
        text::aside(ui, &label);
        let mut row = form::row(ui);
        if self.is_saved {
            let button = Button::new(t!(shell, "avatar"), Tone::Soft).selected(self.shows_avatars);
            let place = row.with_max_x(row.left() + TOUCH + 8.0);
            self.shows_avatars ^=
                avatar_button(ui, place, button, shell.profile.battle().own_avatar());
            row.min.x = place.right() + 8.0;
        }
        form::text_field(
            &mut ui.new_child(UiBuilder::new().max_rect(row)),
            &label,
            &mut self.typed,
            Nickname::MAX_CHARS,
        );
        if self.shows_avatars && avatar_choice(ui, shell) {
            self.shows_avatars = false;
        }
        match self.typed.parse::<Nickname>() {
            Ok(name) if name != self.name => {
                if self.is_saved {
                    shell.profile.change_battle(|kept| kept.nickname = Some(name.clone()));
                }
                self.name = name;
            }
            Ok(_) => {}
            Err(why) => text::aside(ui, &refusal_text(why, shell.language)),
        }
    }
}
