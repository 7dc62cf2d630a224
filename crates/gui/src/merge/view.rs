//! 2048 on the screen.

use egui::{Key, Ui, vec2};
use sanpan_client::{MergeAction, MergeNews, MergeTable, Table};
use sanpan_grid::{Cell, Direction, Millis};
use sanpan_merge::{Event, Game, Rules, Slide};
use sanpan_play::{merge, t};
use sanpan_sound::Effect;

use super::paint;
use crate::board::{BoardShape, Input, Layout, Shortcut};
use crate::look::Palette;
use crate::look::icons::emoji;
use crate::look::motion::{bump, ease_out};
use crate::shell::Shell;
use crate::solo::{Banner, Command, Header, Tool, View, confetti};
use crate::widgets::text;

const SLIDE: u64 = 100;
const POP: u64 = 200;
/// Past this speed of autoplay, slides are neither animated nor sounded.
const WATCHABLE_SPEED: u16 = 10;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Table(MergeAction),
    /// Puts away the news of the win.
    GoOn,
}

pub(crate) struct MergeView {
    table: MergeTable,
    /// The latest slide. The next one cuts its animation short.
    slide: Option<(Slide, Millis)>,
    /// The latest push that moved nothing.
    blocked: Option<(Direction, Millis)>,
    /// When the goal tile was made, until the player goes on.
    won_at: Option<Millis>,
}

impl View for MergeView {
    type Game = Game;
    type Table = MergeTable;
    type Action = Action;

    fn usual_mode(shell: &Shell) -> Rules {
        shell.settings().merge.rules
    }

    fn new(table: MergeTable, _shell: &Shell) -> Self {
        Self { table, slide: None, blocked: None, won_at: None }
    }

    fn table(&self) -> &MergeTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut MergeTable {
        &mut self.table
    }

    fn shape(&self) -> BoardShape {
        paint::shape(self.game().board().size())
    }

    fn input(&mut self, input: Input, _layout: &Layout, shell: &mut Shell) {
        if let Input::Push(direction) = input {
            self.table.slide(direction, shell.now());
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        match action {
            Action::Table(action) => self.table.act(action, shell.now()),
            Action::GoOn => self.won_at = None,
        }
    }

    fn hear(&mut self, news: MergeNews, shell: &mut Shell) -> Option<Cell> {
        match news {
            MergeNews::Game(Event::Slid(slide)) => {
                let largest = slide.merges.iter().map(|(_, tile)| tile.exponent()).max();
                let is_watchable =
                    !self.table.is_autoplaying() || self.table.speed() <= WATCHABLE_SPEED;
                if is_watchable {
                    shell.sound(largest.map_or(Effect::Slide, Effect::Merge));
                }
                self.slide = is_watchable.then_some((slide, shell.now()));
                // A quick player is several moves on before they can have seen the news.
                self.won_at = self.won_at.filter(|at| shell.now() < *at + Millis::from_secs(3));
            }
            MergeNews::Game(Event::GoalReached(_)) => {
                shell.sound(Effect::Win);
                self.won_at = Some(shell.now());
            }
            MergeNews::Blocked(direction) => self.blocked = Some((direction, shell.now())),
            MergeNews::Undone => {
                shell.sound(Effect::Slide);
                (self.slide, self.won_at) = (None, None);
            }
            MergeNews::Advised => shell.sound(Effect::Hint),
            MergeNews::Game(_) => {}
        }
        None
    }

    fn paint(&mut self, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        let (painter, motion, game) = (ui.painter(), &shell.motion, self.game());
        paint::sockets(painter, layout);
        let (slid, popped) = self.slide.as_ref().map_or((1.0, 1.0), |(_, at)| {
            (motion.progress(*at, SLIDE), motion.progress(*at + Millis(SLIDE), POP))
        });
        if let Some((slide, _)) = self.slide.as_ref().filter(|_| slid < 1.0) {
            for travel in &slide.travels {
                paint::tile(
                    painter,
                    layout,
                    layout.centre(travel.from).lerp(layout.centre(travel.to), ease_out(slid)),
                    travel.tile,
                    1.0,
                );
            }
        } else {
            let nudge = self.blocked.map_or(egui::Vec2::ZERO, |(direction, at)| {
                let (down, right) = direction.offset();
                vec2(right.into(), down.into())
                    * layout.pitch
                    * 0.03
                    * bump(motion.progress(at, 140))
            });
            for (cell, tile) in game.board().tiles() {
                let is_merged = self
                    .slide
                    .as_ref()
                    .is_some_and(|(slide, _)| slide.merges.iter().any(|(at, _)| *at == cell));
                let is_newest = game.newest() == Some(cell);
                let scale = if is_newest {
                    0.3 + 0.7 * ease_out(popped)
                } else if is_merged {
                    1.0 + 0.14 * bump(popped)
                } else {
                    1.0
                };
                let centre = layout.centre(cell) + nudge;
                paint::tile(painter, layout, centre, tile, scale);
                if is_newest {
                    let dot = centre + vec2(0.32, -0.32) * layout.pitch * scale;
                    painter.circle_filled(
                        dot,
                        (layout.pitch * 0.05).max(2.5) * scale,
                        Palette::of(ui.ctx()).action,
                    );
                }
            }
        }
        if let Some(at) = self.won_at {
            confetti::paint(painter, ui.max_rect(), at, motion);
        }
        if let Some(at) = self.table.next_slide_at() {
            motion.wake_in(at - motion.now);
        }
        if let Some(advice) = self.table.advice() {
            paint::advice(painter, layout, advice);
            text::announce(ui, layout.panel, &merge::advice_text(advice, shell.language));
        }
    }

    fn describe(&self, cell: Cell, shell: &Shell) -> String {
        match self.game().board().get(cell) {
            None => t!(shell, "empty-cell"),
            Some(tile) if self.game().newest() == Some(cell) => {
                t!(shell, "merge-newest", tile = tile.to_string())
            }
            Some(tile) => tile.to_string(),
        }
    }

    fn header(&self, shell: &Shell) -> Header {
        let stats = self.table.stats(shell.profile.records(), shell.now(), shell.language);
        Header { stats, bar: None }
    }

    fn dock(&self, shell: &Shell) -> Vec<Tool<Action>> {
        let redo = tool(MergeAction::Redo, t!(shell, "redo")).key(Shortcut::REDO.0);
        let redo = redo.with(|button| button.icon(emoji!("↪")).enabled(self.session().can_redo()));
        let mut tools = self.undo_tool(shell).map_or_else(Vec::new, |undo| vec![undo, redo]);
        let is_auto = self.table.is_autoplaying();
        let auto_icon = if is_auto { emoji!("⏹") } else { emoji!("▶") };
        tools.extend([
            tool(MergeAction::Hint, t!(shell, "hint"))
                .key(Key::Space)
                .with(|button| button.icon(emoji!("💡"))),
            tool(MergeAction::Autoplay, t!(shell, "merge-auto"))
                .key(Key::Num1)
                .with(|button| button.icon(auto_icon).selected(is_auto)),
            tool(MergeAction::Speed, t!(shell, "merge-speed"))
                .key(Key::Num2)
                .with(|button| button.icon(emoji!("⏩")).count(self.table.speed().into())),
        ]);
        tools
    }

    fn menu(&self, shell: &Shell) -> Vec<Tool<Action>> {
        vec![Tool::new(Command::ClearBest, t!(shell, "clear-best")).key(Key::Num0)]
    }

    fn banner(&self, shell: &Shell) -> Option<Banner<Action>> {
        let go_on = Tool::new(Command::Own(Action::GoOn), t!(shell, "merge-go-on")).key(Key::Enter);
        let text = t!(shell, "merge-goal", tile = self.game().rules().goal().to_string());
        self.won_at.map(|_| Banner { tools: vec![go_on], ..Banner::new(text) })
    }

    fn result_tools(&self, shell: &Shell) -> Vec<Tool<Action>> {
        Vec::from_iter(self.undo_tool(shell))
    }
}

fn tool(action: MergeAction, label: String) -> Tool<Action> {
    Tool::new(Command::Own(Action::Table(action)), label)
}

impl MergeView {
    fn undo_tool(&self, shell: &Shell) -> Option<Tool<Action>> {
        let undo = tool(MergeAction::Undo, t!(shell, "undo")).key(Shortcut::UNDO.0);
        shell.settings().merge.undo.then(|| {
            undo.with(|button| button.icon(emoji!("↩")).enabled(self.session().can_undo()))
        })
    }
}
