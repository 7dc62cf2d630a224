//! The commands of Lianliankan.

use sanpan_grid::Millis;
use sanpan_link::{Aid, Game, Lesson};
use sanpan_play::{AnySession, Language, Mode, Session, Settings, link, t};

use super::playable::{next_tick, undo_and_redo};
use super::{Banner, Command, Playable, Viewer};
use crate::commands::{Control, Icon, Key};
use crate::{LinkAction, LinkTable, Table};

type LinkControl = Control<Command<LinkAction>>;

impl Playable for LinkTable {
    type Action = LinkAction;

    fn wrap(session: Session<Game>) -> AnySession {
        AnySession::Link(session)
    }

    fn perform(&mut self, action: LinkAction, _: &mut Settings, now: Millis) -> Option<Mode> {
        self.act(action, now);
        None
    }

    fn dock(&self, Viewer { language, .. }: Viewer<'_>) -> Vec<LinkControl> {
        let rules = self.game().rules();
        let aids = Aid::ALL.into_iter().filter(|&it| it != Aid::MoreTime || rules.limit.is_some());
        let mut controls: Vec<_> = aids.map(|it| aid(self, it, language)).collect();
        if rules.undo {
            controls.extend(history(self, language));
        }
        controls
    }

    fn pause_controls(&self, viewer: Viewer<'_>) -> Vec<LinkControl> {
        let restart = Control::new(Command::Restart, t!(viewer.language, "restart"));
        Vec::from_iter(self.game().rules().undo.then(|| restart.key(Key::Char('r'))))
    }

    fn result_controls(&self, viewer: Viewer<'_>) -> Vec<LinkControl> {
        // On a board from a file, trying again is a restart already.
        if self.session().is_on_given_board() { Vec::new() } else { self.pause_controls(viewer) }
    }

    fn banner(&self, Viewer { language, .. }: Viewer<'_>) -> Option<Banner<LinkAction>> {
        let text = self.impasse(language)?;
        let [undo, _] = history(self, language);
        let mut controls = vec![undo, aid(self, Aid::Shuffle, language)];
        controls.retain(|control| control.is_enabled);
        Some(Banner { text, controls, about: None })
    }

    fn lesson(&self) -> Option<Lesson> {
        self.session().mode().level()?.lesson
    }

    fn next_change(&self, now: Millis) -> Option<Millis> {
        let elapsed = self.session().elapsed(now);
        let tick = next_tick(elapsed, Millis::from_secs(1), now);
        let combo_ends = Some(now + self.game().combo_time_left(elapsed)).filter(|&at| at > now);
        self.session().clock_runs().then(|| combo_ends.map_or(tick, |at| at.min(tick)))
    }
}

fn aid(table: &LinkTable, aid: Aid, language: Language) -> LinkControl {
    let (icon, key) = match aid {
        Aid::Hint => (Icon::Hint, ' '),
        Aid::Shuffle => (Icon::Shuffle, '1'),
        Aid::Bomb => (Icon::Bomb, '2'),
        Aid::MoreTime => (Icon::MoreTime, '3'),
    };
    Control::new(Command::Own(LinkAction::Aid(aid)), link::aid_name(aid, language))
        .key(Key::Char(key))
        .icon(icon)
        .count(table.game().aids_left()[aid])
        .enabled(table.offers(aid))
}

fn history(table: &LinkTable, language: Language) -> [LinkControl; 2] {
    undo_and_redo([LinkAction::Undo, LinkAction::Redo], table.session(), language)
}
