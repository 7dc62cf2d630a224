//! Playing a match: turns clicks and keys into the client's commands, around the stage.

use egui::{Align2, Key, Rect, Ui, vec2};
use sanpan_battle::{Connection, Emote, Item, MemberId, Mode, Phase, RoomView};
use sanpan_client::Question;
use sanpan_client::battle::{connection_text, emote_text, item_name};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::RoomScreen;
use crate::battle::pictures::{emote_icon, item_icon};
use crate::battle::servers::Venue;
use crate::battle::stage::{self, is_playing, paint_pill};
use crate::board::{Input, Shortcut};
use crate::look::Palette;
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::solo::chrome::{Corner, Regions};
use crate::widgets::{Button, Tone, ask};

const DOCK_KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
/// How often the clock's bar moves while nothing else does.
const TICK: Millis = Millis(60);

#[derive(Default)]
pub(super) struct Controls {
    /// Whether the dock holds emotes, for one choice, in place of the items.
    is_talking: bool,
    asks_to_leave: bool,
}

#[derive(Clone, Copy)]
enum Tool {
    Item(Item),
    Emote(Emote),
}

impl RoomScreen {
    pub(super) fn show_match(&mut self, ui: &mut Ui, mut room: RoomView, shell: &mut Shell) {
        let regions = Regions::new(ui.max_rect(), &self.stage.header(&room, shell));
        let is_over = room.phase == Phase::Finished;
        let was_asking = self.controls.asks_to_leave;
        if is_over {
            self.controls = Controls::default();
        } else {
            shell.motion.wake_in(TICK);
        }
        if !is_over && !was_asking {
            for input in self.stage.inputs(ui, regions.board, &room, shell) {
                self.take(input, ui, regions.board, &room, shell);
                // The next input must meet the board as this one left it.
                room = self.catch_up(shell).unwrap_or(room);
            }
        }

        if let Some(member) = self.stage.paint(ui, regions.board, &room, None, shell) {
            self.choose(member, &room);
        }
        self.show_header(ui, &regions, &room, shell);
        if is_over {
            self.show_finish(ui, regions.board.union(regions.dock), &room, shell);
        } else {
            let tools = self.tools(&room, shell);
            let keyed = tools.iter().zip(DOCK_KEYS);
            let buttons: Vec<_> =
                keyed.map(|((_, b), key)| (b.clone(), Some(Shortcut(key)))).collect();
            for ((tool, _), presses) in tools.iter().zip(regions.dock(ui, &buttons, shell.language))
            {
                (0..presses).for_each(|_| self.apply(*tool));
            }
        }
        if self.client.connection() != Connection::Online {
            let notice = connection_text(self.client.connection(), true, shell.language);
            let top = Align2::CENTER_TOP
                .align_size_within_rect(vec2(regions.board.width(), 36.0), regions.board);
            paint_pill(ui, top, &notice, Palette::of(ui.ctx()).danger);
        }
        if was_asking && !is_over {
            self.ask_to_leave(ui, shell);
        }
    }

    fn take(&mut self, input: Input, ui: &Ui, area: Rect, room: &RoomView, shell: &mut Shell) {
        let Input::Key(Shortcut(key), _) = input else {
            match self.stage.pick(input, ui, area, room, shell) {
                Some(Some(cell)) => self.client.select(cell),
                Some(None) => self.client.deselect(),
                None => {}
            }
            return;
        };
        match key {
            Key::Escape if self.controls.is_talking => self.controls.is_talking = false,
            Key::Escape => self.want_to_leave(room, shell),
            Key::E => self.controls.is_talking ^= true,
            Key::T => {
                if let Some(next) = self.stage.next_choice(room) {
                    self.choose(next, room);
                }
            }
            _ => {
                let tools = self.tools(room, shell).into_iter().zip(DOCK_KEYS);
                tools.filter(|(_, own)| *own == key).for_each(|((tool, _), _)| self.apply(tool));
            }
        }
    }

    /// Aims at `member`, or watches them. Choosing the target again goes back to whoever leads.
    fn choose(&mut self, member: MemberId, room: &RoomView) {
        if is_playing(room) {
            self.client.set_target(self.stage.toggle_aim(member));
        } else {
            self.stage.watch(member);
        }
    }

    fn tools(&self, room: &RoomView, shell: &Shell) -> Vec<(Tool, Button)> {
        let held = room.battle.as_ref().zip(room.own_player());
        let Some((battle, own)) = held
            .filter(|(battle, _)| battle.items && is_playing(room) && !self.controls.is_talking)
        else {
            let button = |emote| Button::new(emote_text(emote, shell.language), Tone::Raised);
            let tool = |emote| (Tool::Emote(emote), button(emote).icon(emote_icon(emote)));
            return Emote::ALL.map(tool).into();
        };
        let tool = |item| {
            let button = Button::new(item_name(item, shell.language), Tone::Raised);
            let button = button.icon(item_icon(item)).count(own.dock.count(item).into());
            // An attack on a shielded target stays pressable, so that the refusal can say why.
            (Tool::Item(item), button.enabled(own.dock.count(item) > 0))
        };
        let appears = |item: &Item| battle.mode != Mode::Coop || !item.is_attack();
        Item::ALL.into_iter().filter(appears).map(tool).collect()
    }

    fn apply(&mut self, tool: Tool) {
        match tool {
            Tool::Item(item) => self.client.use_item(item),
            Tool::Emote(emote) => {
                self.client.emote(emote);
                self.controls.is_talking = false;
            }
        }
    }

    fn show_header(&mut self, ui: &mut Ui, regions: &Regions, room: &RoomView, shell: &mut Shell) {
        let title = match self.venue {
            Venue::Table => t!(shell, "battle"),
            _ if ui.max_rect().size().min_elem() < 480.0 => room.code.to_string(),
            _ => t!(shell, "battle-room", code = room.code.to_string()),
        };
        let details = self.stage.details(ui, regions.board, room, shell);
        let talk = Button::new(t!(shell, "battle-emotes"), Tone::Raised).icon(emoji!("💬"));
        let is_on = room.phase != Phase::Finished;
        let talk = talk.without_label().selected(self.controls.is_talking).enabled(is_on);
        let header = self.stage.header(room, shell);
        match regions.header_with(
            ui,
            [&title, &details],
            &header,
            talk,
            stage::clock_runs(room),
            shell,
        ) {
            Some(Corner::Back) => self.want_to_leave(room, shell),
            Some(Corner::Other) => self.controls.is_talking ^= true,
            None => {}
        }
    }

    pub(super) fn want_to_leave(&mut self, room: &RoomView, shell: &mut Shell) {
        if is_playing(room) {
            self.controls.asks_to_leave = true;
        } else {
            self.depart(shell);
        }
    }

    fn ask_to_leave(&mut self, ui: &Ui, shell: &mut Shell) {
        let question = Question {
            title: t!(shell, "battle-leave-question"),
            detail: t!(shell, "battle-leave-detail"),
            yes: t!(shell, "battle-leave"),
        };
        if let Some(leaves) = ask(ui.ctx(), shell.language, &question) {
            self.controls.asks_to_leave = false;
            if leaves {
                self.depart(shell);
            }
        }
    }
}
