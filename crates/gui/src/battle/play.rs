//! Playing a match: turns clicks and keys into the client's moves, around the stage.

use egui::{Key, Rect, Ui};
use sanpan_battle::{Client, Emote, Item, Phase, RoomGame, RoomView};
use sanpan_client::battle::{
    RoomCommand, Visit, emote_controls, is_playing, is_shared, item_controls, match_name, solo_game,
};
use sanpan_client::commands::Control;
use sanpan_grid::Millis;
use sanpan_play::t;

use super::pictures::{emote_icon, item_icon};
use super::stage::{self, Stage};
use crate::board::{Input, Shortcut};
use crate::look::icons::{self, emoji};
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
    FlagMode,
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
            self.stage.viewpoint().choose(member, room, visit.client());
        }
        if room.race.is_some() && is_shared(room) && is_playing(room) {
            visit.client().point_at(self.stage.pointed());
        }
        let corner = self.show_header(ui, regions, room, visit, shell);
        self.shows_emotes ^= matches!(corner, Some(Corner::Other));
        if !is_over {
            shell.motion.wake_in(TICK);
            let dress = |(tool, button, key)| (tool, (button, Some(Shortcut(key))));
            let (tools, buttons): (Vec<_>, Vec<_>) =
                self.tools(room, shell).into_iter().map(dress).unzip();
            for (tool, presses) in tools.iter().zip(regions.dock(ui, &buttons, shell.language)) {
                (0..presses).for_each(|_| self.use_tool(*tool, visit.client(), shell));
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
        shell: &mut Shell,
    ) -> Option<RoomCommand> {
        let key = match input {
            // F flags a cell, so it goes to the board.
            Input::Key(Shortcut(key), _) if key != Key::F => key,
            _ => {
                self.stage.take(input, (ui, area), room, client, shell);
                return None;
            }
        };
        match key {
            Key::Escape if self.shows_emotes => self.shows_emotes = false,
            Key::Escape => return Some(RoomCommand::Leave),
            Key::E => self.shows_emotes ^= room.contest.is_none(),
            Key::T => {
                let viewpoint = self.stage.viewpoint();
                viewpoint.choose(viewpoint.next(room)?, room, client);
            }
            _ => {
                let (tool, ..) =
                    self.tools(room, shell).into_iter().find(|(.., own)| *own == key)?;
                self.use_tool(tool, client, shell);
            }
        }
        None
    }

    fn tools(&self, room: &RoomView, shell: &Shell) -> Vec<(Tool, Button, Key)> {
        if room.settings.game() == RoomGame::Mines && is_playing(room) && !self.shows_emotes {
            let button = Button::new(t!(shell, "mines-flag-mode"), Tone::Raised).icon(icons::FLAG);
            return vec![(
                Tool::FlagMode,
                button.selected(shell.settings().mines.flag_mode),
                Key::M,
            )];
        }
        if room.contest.is_some() {
            return Vec::new();
        }
        let items = item_controls(room, shell.language);
        if items.is_empty() || self.shows_emotes {
            let tool = |(Control { command, label, .. }, key)| {
                (
                    Tool::Emote(command),
                    Button::new(label, Tone::Raised).icon(emote_icon(command)),
                    key,
                )
            };
            return emote_controls(shell.language).into_iter().zip(DOCK_KEYS).map(tool).collect();
        }
        let tool = |(Control { command, label, count, is_enabled, .. }, key)| {
            let button = Button::new(label, Tone::Raised).icon(item_icon(command));
            (Tool::Item(command), button.count(count.unwrap_or(0)).enabled(is_enabled), key)
        };
        items.into_iter().zip(DOCK_KEYS).map(tool).collect()
    }

    fn use_tool(&mut self, tool: Tool, client: &mut Client, shell: &mut Shell) {
        match tool {
            Tool::FlagMode => shell.change_settings(|settings| settings.mines.flag_mode ^= true),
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
        let title = if room.contest.is_some() {
            solo_game(room.settings.game()).title(shell.language)
        } else if !visit.is_online() {
            match_name(room.settings.game(), room.settings.mode, shell.language)
        } else if ui.max_rect().size().min_elem() < 480.0 {
            room.code.to_string()
        } else {
            visit.title(shell.language)
        };
        let details = self.stage.details(ui, regions.board, room, shell);
        let emotes = Button::new(t!(shell, "battle-emotes"), Tone::Raised).icon(emoji!("💬"));
        let is_on = room.phase != Phase::Finished;
        let emotes = emotes.without_label().selected(self.shows_emotes).enabled(is_on);
        let emotes = room.contest.is_none().then_some(emotes);
        let header = self.stage.header(room, shell);
        regions.header_with(ui, [&title, &details], &header, emotes, stage::clock_runs(room), shell)
    }
}
