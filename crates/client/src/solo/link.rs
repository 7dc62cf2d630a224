//! The commands of Lianliankan.

use sanpan_grid::Millis;
use sanpan_link::{Aid, Game, Run};
use sanpan_play::{AnySession, Language, Mode, Session, Settings, link, t};

use super::playable::{next_tick, undo_and_redo};
use super::{Banner, Command, Playable, Viewer};
use crate::commands::{Control, Icon, Key};
use crate::{LinkAction, LinkTable, Table};

/// After this long without a move, the hint button catches the eye.
const IDLE: Millis = Millis::from_secs(15);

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

    fn dock(&self, Viewer { language, now, .. }: Viewer<'_>) -> Vec<LinkControl> {
        let rules = self.game().rules();
        let has_clock = rules.limit.is_some() && self.game().run().is_none();
        let aids = Aid::ALL.into_iter().filter(|&it| it != Aid::MoreTime || has_clock);
        let mut controls: Vec<_> = aids.map(|it| aid(self, it, language)).collect();
        controls[0].is_urged = controls[0].is_enabled
            && self.session().elapsed(now) - self.game().last_move_at() >= IDLE;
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

    fn briefing(&self, language: Language, is_turned: bool) -> Vec<String> {
        let level = self.session().mode().level();
        let lesson = level
            .and_then(|level| level.lesson)
            .map(|it| link::lesson_text(it, language, is_turned));
        let rule = level.and_then(|level| level.teaches).map(|it| link::special_rule(it, language));
        lesson
            .into_iter()
            .chain(rule)
            .chain(link::goal_text(self.game().goal(), language))
            .collect()
    }

    fn details(&self, language: Language, is_turned: bool) -> Vec<String> {
        let Some(run) = self.game().run() else {
            return self.session().detail_parts(language, is_turned);
        };
        vec![
            t!(language, "run-board", number = run.board(), count = Run::BOARDS),
            link::shift_caption(self.game().rules().shift, language, is_turned, false),
        ]
    }

    fn allow_offers(&mut self) {
        self.offers_time = true;
    }

    fn offer(&self, language: Language) -> Option<(String, LinkControl)> {
        self.awaits_more_time().then(|| {
            let seconds = Game::MORE_TIME.secs();
            let text =
                t!(language, "time-offer", seconds = seconds, count = self.game().pairs_left());
            (text, aid(self, Aid::MoreTime, language).enabled(true))
        })
    }

    fn resume(&mut self, now: Millis) {
        if self.awaits_more_time() {
            self.decline_time(now);
        } else {
            self.session_mut().set_paused(false, now);
        }
    }

    fn next_change(&self, now: Millis) -> Option<Millis> {
        let elapsed = self.session().elapsed(now);
        let tick = next_tick(elapsed, Millis::from_secs(1), now);
        let left = [Some(self.game().combo_time_left(elapsed)), self.game().time_left(elapsed)];
        let ends =
            left.into_iter().flatten().filter(|&left| left > Millis::ZERO).map(|left| now + left);
        self.session().clock_runs().then(|| ends.fold(tick, Millis::min))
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
