//! Setting a contest up, and the way back to earlier ones.

use egui::{Align2, Ui, Vec2, vec2};
use sanpan_battle::{RoundPlan, Title};
use sanpan_client::battle::MAX_PASTE;
use sanpan_client::contest::{ContestForm, RoundForm, date_text, round_parts};
use sanpan_client::unix_seconds;
use sanpan_play::{Language, t};

use super::room::RoomScreen;
use crate::look::icons;
use crate::options;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Exit, Page, TOUCH, Tone, form, text};

pub(super) struct NewContestPage {
    form: ContestForm,
    /// The round that is being changed, by its index. One past the last is a new round.
    editing: Option<(usize, RoundForm)>,
    problem: Option<String>,
}

impl NewContestPage {
    pub(super) fn new(language: Language) -> Self {
        Self { form: ContestForm::new(language), editing: None, problem: None }
    }

    fn show_rounds(&mut self, ui: &mut Ui, language: Language) {
        options::field(ui, self.form.kind_field(language), language);
        let plans = self.form.rounds();
        for (index, plan) in plans.iter().enumerate() {
            let what = round_parts(plan, language).join(" · ");
            let line = format!("{}. {what}", index + 1);
            let Some(own) = self.form.own_rounds() else {
                text::paragraph(ui, &line);
                continue;
            };
            let row = form::row(ui);
            let edit = Button::new(line, Tone::Soft).spoken(t!(
                language,
                "contest-edit-round",
                number = index + 1,
                what = what
            ));
            if edit.at(ui, row.with_max_x(row.right() - TOUCH - 6.0)) {
                self.editing = Some((index, RoundForm::new(Some(plan))));
            }
            let remove = Button::glyph(
                icons::CROSS,
                t!(language, "contest-remove-round", number = index + 1),
                Tone::Soft,
            );
            if remove
                .enabled(own.len() > 1)
                .at(ui, Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(TOUCH), row))
            {
                own.remove(index);
                return ui.ctx().request_repaint();
            }
        }
        if self.form.own_rounds().is_some()
            && plans.len() < RoundPlan::MOST
            && form::button(ui, t!(language, "contest-add-round"))
        {
            self.editing = Some((plans.len(), RoundForm::new(None)));
        }
    }

    /// Keeps the round that is being changed, unless its puzzle cannot be used. Going back drops such a round.
    fn finish_editing(&mut self, goes_back: bool, language: Language) {
        let Some(((index, round), rounds)) = self.editing.as_ref().zip(self.form.own_rounds())
        else {
            return;
        };
        self.problem = round
            .plan(language)
            .map(|plan| _ = rounds.splice(*index..rounds.len().min(index + 1), [plan]))
            .err();
        if self.problem.is_none() || goes_back {
            (self.editing, self.problem) = (None, None);
        }
    }

    fn create(&mut self, shell: &mut Shell) {
        // A class needs no internet, so this computer hosts unless the host has named a server.
        let venue = shell
            .servers
            .for_new_room(&shell.profile)
            .ok_or_else(|| t!(shell, "contest-no-server"));
        match venue.and_then(|venue| Ok(venue.host(self.form.orders(shell.language)?))) {
            Ok(request) => RoomScreen::open(request, shell),
            Err(problem) => shell.toasts.warn(problem),
        }
    }
}

fn show_earlier(ui: &mut Ui, shell: &mut Shell) {
    let mut contests = shell.profile.battle().contests.clone();
    contests.retain(|contest| contest.until > unix_seconds());
    if contests.is_empty() {
        return;
    }
    form::section(ui, &t!(shell, "contest-yours"), |ui| {
        for contest in contests {
            let row = form::cells(ui, 1, vec2(0.0, 56.0))[0];
            let title = contest.title.to_string();
            if Button::new(&title, Tone::Soft).blank().at(ui, row) {
                RoomScreen::open((&contest.seat).into(), shell);
            }
            let mut details = vec![date_text(contest.seat.seen), contest.seat.code.to_string()];
            details.extend(contest.is_host.then(|| t!(shell, "contest-as-host")));
            text::two_lines(ui, row.shrink2(vec2(14.0, 6.0)), &title, &details.join(" · "));
        }
    });
}

impl Screen for NewContestPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let was_editing = self.editing.is_some();
        let ui =
            &mut ui.new_child(egui::UiBuilder::new().scope_id(ui.scope_id().with(was_editing)));
        if let Some((index, round)) = &mut self.editing {
            let page = Page::new(t!(language, "contest-round", number = *index + 1))
                .main_button(Button::new(t!(language, "battle-done"), Tone::Primary));
            let exit = page.show_within(ui, shell, |ui, _| {
                form::section(ui, "", |ui| {
                    form::text_field(
                        ui,
                        &t!(language, "contest-puzzle-field"),
                        &mut round.code,
                        8 * MAX_PASTE,
                    );
                    self.problem.as_ref().inspect(|problem| text::problem(ui, problem));
                });
                options::sections(ui, round.sections(language), language);
            });
            if let Some(exit) = exit {
                self.finish_editing(exit == Exit::Back, language);
                ui.ctx().request_repaint();
            }
            return;
        }
        let page = Page::new(t!(language, "contest-host"))
            .pinned()
            .main_button(Button::new(t!(language, "contest-create"), Tone::Primary));
        let opens = page.show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| {
                text::aside(ui, &t!(language, "contest-about"));
                form::text_field(
                    ui,
                    &t!(language, "contest-title"),
                    &mut self.form.title,
                    Title::MAX_CHARS,
                );
            });
            form::section(ui, &t!(language, "contest-rounds"), |ui| self.show_rounds(ui, language));
            options::sections(ui, [self.form.when_section(language)], language);
            show_earlier(ui, shell);
        });
        if opens {
            self.create(shell);
        } else if self.editing.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn back(&mut self, shell: &mut Shell) {
        if self.editing.is_some() {
            self.finish_editing(true, shell.language);
        } else {
            shell.go_back();
        }
    }
}
