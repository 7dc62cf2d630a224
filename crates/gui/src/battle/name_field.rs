//! The field for one's nickname.

use egui::Ui;
use sanpan_battle::Nickname;
use sanpan_client::battle::refusal_text;
use sanpan_play::t;

use crate::shell::Shell;
use crate::widgets::{form, text};

/// The player's nickname, which is made up if they have none yet.
pub(super) fn own_name(shell: &mut Shell) -> Nickname {
    let seed = shell.next_seed();
    shell.profile.change_battle(|kept| kept.name(shell.language, seed))
}

pub(super) struct NameField {
    typed: String,
    /// The last thing typed that was a name.
    pub(super) name: Nickname,
    /// Whether a new name becomes the device's own, which a guest's must not.
    pub(super) is_saved: bool,
}

impl NameField {
    pub(super) fn new(name: Nickname) -> Self {
        Self { typed: name.to_string(), name, is_saved: true }
    }

    /// Shows it, and saves each new name.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let label = t!(shell, "battle-nickname");
        text::aside(ui, &label);
        form::text_field(ui, &label, &mut self.typed, Nickname::MAX_CHARS);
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
