//! A player's pages in a contest, and their neighbours over the board. Hosting needs the window.

use sanpan_battle::{ContestPhase, Intent, Nickname, RoomView, Scoreboard};
use sanpan_client::battle::{Avatar, RoomCommand, name_in, refusal_text};
use sanpan_client::contest::{Lesson, Standing, contest_title, round_parts_of};
use sanpan_play::{figures, t};

use super::lobby::show_controls;
use crate::ui::{Area, Button, Key, Ui, bold, ink};

#[derive(Default)]
pub(super) struct ContestPage {
    /// The name being typed, once the page for that has shown.
    name: Option<String>,
}

fn line_text(line: &sanpan_battle::ScoreLine, room: &RoomView) -> String {
    let mark = if line.member == room.you { "► " } else { "" };
    format!(
        "{mark}{}. {} {}",
        line.place,
        Avatar::split(&line.name).1,
        figures::grouped(line.total)
    )
}

/// Takes a row off the top of `rest` for the player's neighbours in the ranking.
pub(super) fn show_neighbours(
    ui: &mut Ui<'_>,
    rest: &mut Area,
    board: &Scoreboard,
    room: &RoomView,
) {
    let palette = ui.palette;
    let span = |line: &sanpan_battle::ScoreLine| {
        let style = if line.member == room.you { bold(palette.action) } else { ink(palette.text) };
        (format!(" {} ", line_text(line, room)), style)
    };
    ui.centre_spans(rest.take_top(1), &board.lines.iter().map(span).collect::<Vec<_>>());
}

impl ContestPage {
    pub(super) fn show(
        &mut self,
        board: &Scoreboard,
        room: &RoomView,
        ui: &mut Ui<'_>,
    ) -> Option<RoomCommand> {
        let language = ui.language;
        let is_named = room.is_host() || room.member(room.you).is_some_and(|you| you.seated);
        let mut command = None;
        ui.scope(if is_named { "contest" } else { "contest name" });
        let left = ui.page::<()>(&contest_title(board, language), 64, &[], |form| {
            if !is_named {
                let typed = self.name.get_or_insert_with(|| name_in(room, room.you, language));
                form.body(&t!(language, "contest-your-name"));
                form.entry(&t!(language, "battle-nickname"), typed, Nickname::MAX_CHARS);
                let name = typed.parse::<Nickname>();
                form.warning(
                    name.as_ref().err().map(|&why| refusal_text(why, language)).as_deref(),
                );
                let joins =
                    form.buttons(&[Button::new((), t!(language, "contest-join"))]).is_some()
                        || form.ui.take_key(Key::Enter);
                command =
                    name.ok().filter(|_| joins).map(|name| RoomCommand::Act(Intent::Rename(name)));
            } else if let Some(lesson) = Lesson::new(board, room, language) {
                form.heading(&lesson.game.title(language));
                lesson.lines.iter().chain([&lesson.wait]).for_each(|line| form.body(line));
            } else {
                let standing = Standing::new(board, room, language);
                form.heading(&if room.is_host() {
                    t!(language, "contest-host-in-window")
                } else {
                    standing.headline
                });
                form.aside(&round_parts_of(board, language).join(" · "));
                standing
                    .gains
                    .iter()
                    .chain(standing.status.iter().filter(|_| !room.is_host()))
                    .for_each(|line| form.body(line));
                command =
                    show_controls(form, standing.start.filter(|_| !room.is_host()).as_slice());
                let lines = board.lines.iter().filter(|_| board.phase != ContestPhase::Gathering);
                lines.for_each(|line| form.body(&line_text(line, room)));
            }
        });
        command.or(left.map(|_| RoomCommand::Leave))
    }
}
