//! Playing a match: turns clicks and keys into the client's moves, around the stage.

use egui::{Key, Rect, Ui};
use sanpan_battle::{Client, Emote, Item, Phase, RoomView};
use sanpan_client::battle::{RoomCommand, Visit, emote_controls, item_controls};
use sanpan_client::commands::Control;
use sanpan_grid::Millis;
use sanpan_play::t;

use super::pictures::{emote_icon, item_icon};
use super::stage::{self, Stage};
use crate::board::{Input, Shortcut};
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::solo::Corner;
use crate::solo::chrome::Regions;
use crate::widgets::{Button, Tone};

const DOCK_KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
/// How often the clock's bar moves while nothing else does.
const TICK: Millis = Millis(60);

#[derive(Default)]
pub(super) struct MatchPage {
    pub(super) stage: Stage,
    /// Whether the dock holds emotes, for one choice, in place of the items.
    shows_emotes: bool,
}

#[derive(Clone, Copy)]
enum Tool {
    Item(Item),
    Emote(Emote),
}

impl MatchPage {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        regions: &Regions,
        room: &RoomView,
        visit: &mut Visit,
        shell: &mut Shell,
    ) -> Option<RoomCommand> {
        let is_over = room.phase == Phase::Finished;
        self.shows_emotes &= !is_over;
        if let Some(member) = self.stage.paint(ui, regions.board, room, None, shell) {
            self.stage.viewpoint.choose(member, room, visit.client());
        }
        let corner = self.show_header(ui, regions, room, visit, shell);
        self.shows_emotes ^= matches!(corner, Some(Corner::Other));
        if !is_over {
            shell.motion.wake_in(TICK);
            let (tools, buttons): (Vec<_>, Vec<_>) = self.tools(room, shell).into_iter().unzip();
            let keys = DOCK_KEYS.map(|key| Some(Shortcut(key)));
            let buttons: Vec<_> = buttons.into_iter().zip(keys).collect();
            for (tool, presses) in tools.iter().zip(regions.dock(ui, &buttons, shell.language)) {
                (0..presses).for_each(|_| self.use_tool(*tool, visit.client()));
            }
        }
        matches!(corner, Some(Corner::Back)).then_some(RoomCommand::Leave)
    }

    pub(super) fn take(
        &mut self,
        input: Input,
        ui: &Ui,
        area: Rect,
        room: &RoomView,
        client: &mut Client,
        shell: &Shell,
    ) -> Option<RoomCommand> {
        let Input::Key(Shortcut(key), _) = input else {
            match self.stage.pick(input, ui, area, room, shell)? {
                Some(cell) => client.select(cell),
                None => client.deselect(),
            }
            return None;
        };
        match key {
            Key::Escape if self.shows_emotes => self.shows_emotes = false,
            Key::Escape => return Some(RoomCommand::Leave),
            Key::E => self.shows_emotes ^= true,
            Key::T => {
                let viewpoint = &mut self.stage.viewpoint;
                viewpoint.choose(viewpoint.next(room)?, room, client);
            }
            _ => {
                let place = DOCK_KEYS.iter().position(|own| *own == key)?;
                self.use_tool(self.tools(room, shell).get(place)?.0, client);
            }
        }
        None
    }

    fn tools(&self, room: &RoomView, shell: &Shell) -> Vec<(Tool, Button)> {
        let items = item_controls(room, shell.language);
        if items.is_empty() || self.shows_emotes {
            let tool = |Control { command, label, .. }| {
                (Tool::Emote(command), Button::new(label, Tone::Raised).icon(emote_icon(command)))
            };
            return emote_controls(shell.language).into_iter().map(tool).collect();
        }
        let tool = |Control { command, label, count, is_enabled, .. }| {
            let button = Button::new(label, Tone::Raised).icon(item_icon(command));
            (Tool::Item(command), button.count(count.unwrap_or(0)).enabled(is_enabled))
        };
        items.into_iter().map(tool).collect()
    }

    fn use_tool(&mut self, tool: Tool, client: &mut Client) {
        match tool {
            Tool::Item(item) => client.use_item(item),
            Tool::Emote(emote) => {
                client.emote(emote);
                self.shows_emotes = false;
            }
        }
    }

    fn show_header(
        &mut self,
        ui: &mut Ui,
        regions: &Regions,
        room: &RoomView,
        visit: &Visit,
        shell: &mut Shell,
    ) -> Option<Corner> {
        let title = if !visit.is_online() {
            t!(shell, "battle")
        } else if ui.max_rect().size().min_elem() < 480.0 {
            room.code.to_string()
        } else {
            visit.title(shell.language)
        };
        let details = self.stage.details(ui, regions.board, room, shell);
        let emotes = Button::new(t!(shell, "battle-emotes"), Tone::Raised).icon(emoji!("💬"));
        let is_on = room.phase != Phase::Finished;
        let emotes = emotes.without_label().selected(self.shows_emotes).enabled(is_on);
        let header = self.stage.header(room, shell);
        regions.header_with(ui, [&title, &details], &header, emotes, stage::clock_runs(room), shell)
    }
}
