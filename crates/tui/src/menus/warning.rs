//! Something that the player must not miss, such as that nothing is being saved.

use sanpan_play::t;

use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Card, Key, Ui};

pub(crate) struct Warning(pub(crate) String);

impl Screen for Warning {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let close = Button::new((), t!(ui.language, "close")).key(Key::Escape);
        let card = Card::new(
            "warning",
            t!(ui.language, "terminal-notice"),
            vec![self.0.clone()],
            vec![close],
        );
        if card.show(ui, ui.screen).is_some() {
            shell.go(Route::Back);
        }
    }
}
