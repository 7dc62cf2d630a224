//! A player's pages in a contest: their name, the lesson before a game, and how they stand.

use egui::{Ui, vec2};
use sanpan_battle::{ContestPhase, Intent, RoomView, Scoreboard};
use sanpan_client::battle::{RoomCommand, Visit, avatar_in};
use sanpan_client::contest::{Lesson, Standing, contest_title, round_parts_of};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::lines::show_lines;
use crate::battle::name_field::NameField;
use crate::menus::paint_main_rule;
use crate::shell::Shell;
use crate::solo::confetti;
use crate::widgets::{Button, Exit, Page, Tone, form, paint_emoji, text};

const LINE: f32 = 46.0;

pub(super) struct PlayerPage {
    name: NameField,
    /// When the player first saw that they are among the first three.
    won_at: Option<Millis>,
}

impl PlayerPage {
    pub(super) fn new(visit: &Visit) -> Self {
        Self { name: NameField::of_visit(visit), won_at: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        board: &Scoreboard,
        room: &RoomView,
        shell: &mut Shell,
    ) -> Option<RoomCommand> {
        let language = shell.language;
        let mut page = Page::new(contest_title(board, language));
        if !room.member(room.you).is_some_and(|you| you.seated) {
            page = page.main_button(Button::new(t!(language, "contest-join"), Tone::Primary));
            let exit = page.show_within(ui, shell, |ui, shell| {
                form::section(ui, &t!(language, "contest-your-name"), |ui| {
                    self.name.show(ui, shell);
                });
            });
            return match exit? {
                Exit::Main => self
                    .name
                    .is_valid()
                    .then(|| RoomCommand::Act(Intent::Rename(self.name.sent(shell)))),
                Exit::Back => Some(RoomCommand::Leave),
            };
        }
        if let Some(lesson) = Lesson::new(board, room, language) {
            let exit = page.show_within(ui, shell, |ui, _| {
                form::section(ui, "", |ui| show_lesson(ui, &lesson, language));
            });
            return exit.map(|_| RoomCommand::Leave);
        }
        let standing = Standing::new(board, room, language);
        if let Some(start) = &standing.start {
            page = page.main_button(Button::new(&start.label, Tone::Primary));
        }
        let own = board.lines.iter().find(|line| line.member == room.you);
        if board.phase == ContestPhase::Over
            && own.is_some_and(|own| own.place <= 3 && own.total > 0)
        {
            confetti::paint(
                ui.painter(),
                ui.max_rect(),
                *self.won_at.get_or_insert(shell.now()),
                &shell.motion,
            );
        }
        let exit = page
            .show_within(ui, shell, |ui, shell| show_standing(ui, &standing, board, room, shell));
        match exit? {
            Exit::Main => standing.start.map(|start| start.command),
            Exit::Back => Some(RoomCommand::Leave),
        }
    }
}

fn show_lesson(ui: &mut Ui, lesson: &Lesson, language: sanpan_play::Language) {
    ui.vertical_centered(|ui| {
        text::heading(ui, &lesson.game.title(language), 26.0);
        text::heading(ui, &lesson.wait, 18.0);
        let height = (ui.ctx().content_rect().height() - 280.0).clamp(80.0, 180.0);
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), height));
        paint_main_rule(ui.painter(), picture, lesson.game);
        text::paragraph(ui, &lesson.lines[0]);
        text::aside(ui, &lesson.lines[1]);
    });
}

fn show_standing(
    ui: &mut Ui,
    standing: &Standing,
    board: &Scoreboard,
    room: &RoomView,
    shell: &Shell,
) {
    form::section(ui, "", |ui| {
        ui.vertical_centered(|ui| {
            let (_, face) = ui.allocate_space(vec2(64.0, 64.0));
            paint_emoji(ui.painter(), face, avatar_in(room, room.you).emoji());
            text::heading(ui, &standing.headline, 24.0);
            if !standing.gains.is_empty() {
                text::heading(ui, &standing.gains.join(" · "), 17.0);
            }
            text::aside(ui, &round_parts_of(board, shell.language).join(" · "));
            standing.status.as_ref().inspect(|status| text::paragraph(ui, status));
        });
    });
    if board.phase != ContestPhase::Gathering {
        let (_, all) = ui.allocate_space(vec2(
            ui.available_width().min(470.0),
            (LINE + 5.0) * board.lines.len() as f32,
        ));
        let first = all
            .with_max_y(all.top() + LINE)
            .translate(vec2((ui.available_width() - all.width()) / 2.0, 0.0));
        show_lines(ui, &board.lines, first, 5.0, board, room, shell);
    }
}
