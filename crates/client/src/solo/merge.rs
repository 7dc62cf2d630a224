//! The commands of 2048.

use sanpan_grid::Millis;
use sanpan_merge::Game;
use sanpan_play::{AnySession, Language, Mode, Session, Settings, merge, t};

use super::playable::{hint, new_game, next_tick, undo_and_redo};
use super::{Banner, Command, Playable, Viewer};
use crate::commands::{Control, FrontEnd, Icon, Key};
use crate::{MergeAction, MergeTable, Table};

type MergeControl = Control<Command<MergeAction>>;

impl Playable for MergeTable {
    type Action = MergeAction;

    fn wrap(session: Session<Game>) -> AnySession {
        AnySession::Merge(session)
    }

    fn perform(&mut self, action: MergeAction, _: &mut Settings, now: Millis) -> Option<Mode> {
        self.act(action, now);
        None
    }

    fn dock(&self, viewer: Viewer<'_>) -> Vec<MergeControl> {
        let language = viewer.language;
        let autoplay =
            Control::new(Command::Own(MergeAction::Autoplay), t!(language, "merge-auto"))
                .key(Key::Char('1'))
                .icon(if self.is_autoplaying() { Icon::Stop } else { Icon::Play })
                .switched(self.is_autoplaying());
        let mut controls = history(self, viewer).collect::<Vec<_>>();
        // Speed matters only while the coach plays, so it shares its place with New game.
        let again = new_game(t!(language, "new-game")).icon(Icon::NewGame);
        controls.extend([
            hint(MergeAction::Hint, language),
            autoplay,
            if self.is_autoplaying() { speed(self, language) } else { again },
        ]);
        controls
    }

    fn hidden_controls(&self, viewer: Viewer<'_>) -> Vec<MergeControl> {
        vec![speed(self, viewer.language)]
    }

    fn pause_controls(&self, viewer: Viewer<'_>) -> Vec<MergeControl> {
        let clear = Control::new(Command::ClearBest, t!(viewer.language, "clear-best"));
        vec![clear.key(Key::Char('0'))]
    }

    fn result_controls(&self, viewer: Viewer<'_>) -> Vec<MergeControl> {
        history(self, viewer).take(1).collect()
    }

    fn banner(&self, viewer: Viewer<'_>) -> Option<Banner<MergeAction>> {
        // The window draws advice on the board.
        let advice = self.advice().filter(|_| viewer.front_end == FrontEnd::Terminal)?;
        Some(Banner::new(merge::advice_text(advice, viewer.language), None))
    }

    fn next_change(&self, now: Millis) -> Option<Millis> {
        let has_clock = self.game().rules().trial().is_some() && self.session().clock_runs();
        let tick = has_clock.then(|| next_tick(self.session().elapsed(now), Millis(100), now));
        self.next_slide_at().into_iter().chain(tick).min()
    }
}

impl MergeTable {
    /// The news that the goal tile is made. Its one control resumes a game that was never paused.
    pub fn goal_banner(&self, language: Language) -> Banner<MergeAction> {
        let go_on = Control::new(Command::Resume, t!(language, "merge-go-on")).key(Key::Enter);
        let text = t!(language, "merge-goal", tile = self.game().rules().goal().to_string());
        Banner { text, controls: vec![go_on], about: None }
    }
}

fn speed(table: &MergeTable, language: Language) -> MergeControl {
    let control = Control::new(Command::Own(MergeAction::Speed), t!(language, "merge-speed"));
    control.key(Key::Char('2')).icon(Icon::Speed).count(table.speed())
}

/// Undo and redo, unless the player has turned them off.
fn history(table: &MergeTable, viewer: Viewer<'_>) -> impl Iterator<Item = MergeControl> {
    let both = [MergeAction::Undo, MergeAction::Redo];
    let controls = undo_and_redo(both, table.session(), viewer.language);
    viewer.profile.settings().merge.undo.then_some(controls).into_iter().flatten()
}
