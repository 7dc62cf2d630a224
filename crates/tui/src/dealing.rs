//! The wait for a deal, which ends in the game's own screen.

use sanpan_play::{AnySession, t};

use crate::games::{LinkView, MergeView, MinesView};
use crate::menus::Warning;
use crate::shell::{Route, Screen, Shell};
use crate::solo::SoloScreen;
use crate::ui::{Button, Card, Key, Ui};

pub(crate) struct Dealing;

impl Screen for Dealing {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        if let Some(question) = shell.launcher.question(ui.language) {
            match Card::asking(question, ui.language).show(ui, ui.screen) {
                Some(true) => shell.launcher.answer(true, &mut shell.profile),
                Some(false) => return shell.go(Route::Back),
                None => return,
            }
        }
        let Some(dealt) = shell.launcher.poll(shell.now) else {
            let cancel = Button::new((), t!(ui.language, "cancel")).key(Key::Escape);
            let title = t!(ui.language, "terminal-dealing");
            if Card::new("dealing", title, Vec::new(), vec![cancel]).show(ui, ui.screen).is_some() {
                shell.go(Route::Back);
            }
            return;
        };
        let screen: Box<dyn Screen> = match dealt {
            Ok(AnySession::Link(game)) => Box::new(SoloScreen::<LinkView>::new(game, shell)),
            Ok(AnySession::Mines(game)) => Box::new(SoloScreen::<MinesView>::new(game, shell)),
            Ok(AnySession::Merge(game)) => Box::new(SoloScreen::<MergeView>::new(game, shell)),
            Err(reason) => Box::new(Warning(reason.text(ui.language))),
        };
        shell.go(Route::Play(screen));
    }
}
