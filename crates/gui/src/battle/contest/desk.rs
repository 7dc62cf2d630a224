//! The host's pages behind the projector: the players and the door, and the results.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use sanpan_battle::{
    ContestPhase, Intent, MemberId, Nickname, Order, ResultRow, Results, ScoreLine, Scoreboard,
};
use sanpan_client::battle::{Avatar, RoomCommand, Visit, refusal_text, solo_game};
use sanpan_client::contest::{date_text, results_csv, score_parts};
use sanpan_client::{BattleReplay, unix_seconds};
use sanpan_grid::Millis;
use sanpan_play::{Language, figures, t};

use crate::battle::invite::Invite;
use crate::look::icons::{self, emoji};
use crate::look::{Palette, bold};
use crate::replay::BattleScreen;
use crate::shell::Shell;
use crate::widgets::{Button, Exit, Page, TOUCH, Tone, form, paint_emoji, text};

/// How often the results are fetched anew while they may still change.
const REFRESH: Millis = Millis::from_secs(5);

pub(super) enum Desk {
    Players {
        /// The player who is being renamed, and what has been typed.
        renaming: Option<(MemberId, String)>,
    },
    Results {
        /// The round on show, or else the total.
        round: Option<usize>,
        next_fetch: Option<Millis>,
        replay: Option<Box<BattleScreen>>,
    },
}

fn order(order: Order) -> RoomCommand {
    RoomCommand::Act(Intent::Order(order))
}

impl Desk {
    pub(super) fn players() -> Self {
        Self::Players { renaming: None }
    }

    pub(super) fn results() -> Self {
        Self::Results { round: None, next_fetch: Some(Millis::ZERO), replay: None }
    }

    /// Closes a replay, and says whether there was one.
    pub(super) fn back(&mut self) -> bool {
        if let Self::Results { replay, .. } = self { replay.take().is_some() } else { false }
    }

    /// Shows it, and gives what the host asked for and whether they are done with it.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        board: &Scoreboard,
        invite: Option<&Invite>,
        visit: &mut Visit,
        shell: &mut Shell,
    ) -> (Option<RoomCommand>, bool) {
        let mut command = None;
        let exit = match self {
            Self::Players { renaming } => {
                Page::new(t!(shell, "contest-manage")).show_within(ui, shell, |ui, shell| {
                    command = show_players(ui, board, renaming, shell.language);
                    invite.inspect(|invite| invite.show(ui, shell));
                })
            }
            Self::Results { replay: replay @ Some(_), .. } => {
                replay.take_if(|replay| replay.show_until_done(ui, shell));
                None
            }
            Self::Results { round, next_fetch, replay } => {
                let client = visit.client();
                if next_fetch.is_some_and(|at| shell.now() >= at) {
                    client.act(Intent::Order(Order::Results));
                    *next_fetch =
                        (board.phase != ContestPhase::Over).then_some(shell.now() + REFRESH);
                }
                let watched = client
                    .take_attempt()
                    .map(|recording| BattleReplay { date: unix_seconds(), recording });
                *replay = watched.map(|watched| BattleScreen::new(watched, shell).into());
                let results = client.results();
                let save = Button::new(t!(shell, "contest-save-csv"), Tone::Primary)
                    .enabled(results.is_some());
                let page = Page::new(t!(shell, "contest-results")).pinned().main_button(save);
                let exit = page.show_within(ui, shell, |ui, shell| {
                    command = show_results(ui, board, results, round, shell.language);
                });
                if let (Some(Exit::Main), Some(results)) = (exit, results) {
                    shell
                        .files
                        .save("sanpan-contest.csv", results_csv(board, results, shell.language));
                }
                exit
            }
        };
        (command, exit == Some(Exit::Back))
    }
}

fn show_players(
    ui: &mut Ui,
    board: &Scoreboard,
    renaming: &mut Option<(MemberId, String)>,
    language: Language,
) -> Option<RoomCommand> {
    let mut command = None;
    form::section(ui, &t!(language, "contest-players", count = board.players), |ui| {
        let mut is_locked = board.is_locked;
        form::switch(ui, &t!(language, "contest-lock"), &mut is_locked);
        command = (is_locked != board.is_locked).then(|| order(Order::Lock(is_locked)));
        // By arrival, so that no row moves under the pointer as the ranking changes.
        let mut lines: Vec<_> = board.lines.iter().collect();
        lines.sort_by_key(|line| line.member);
        for line in lines {
            command = show_player(ui, line, renaming, language).or(command.take());
        }
    });
    form::section(ui, "", |ui| {
        if board.phase != ContestPhase::Over && form::button(ui, t!(language, "contest-end")) {
            command = Some(order(Order::End));
        }
        if form::button(ui, t!(language, "contest-delete")) {
            command = Some(order(Order::Delete));
        }
    });
    command
}

fn show_player(
    ui: &mut Ui,
    line: &ScoreLine,
    renaming: &mut Option<(MemberId, String)>,
    language: Language,
) -> Option<RoomCommand> {
    let name = Avatar::split(&line.name).1;
    let row = form::row(ui);
    let place = |index: f32| {
        Align2::RIGHT_CENTER
            .align_size_within_rect(Vec2::splat(TOUCH), row)
            .translate(Vec2::X * -index * (TOUCH + 6.0))
    };
    let status = if line.away { t!(language, "battle-away") } else { figures::grouped(line.total) };
    show_name(ui, row.with_max_x(place(1.0).left() - 6.0), &line.name, &status);
    let rename = Button::new(t!(language, "contest-rename", name = name), Tone::Soft)
        .icon(emoji!("✏"))
        .without_label();
    if rename.at(ui, place(1.0)) {
        *renaming = renaming
            .take()
            .is_none_or(|it| it.0 != line.member)
            .then(|| (line.member, name.to_owned()));
    }
    if Button::glyph(icons::CROSS, t!(language, "battle-remove", name = name), Tone::Soft)
        .at(ui, place(0.0))
    {
        return Some(order(Order::Remove(line.member)));
    }
    let (_, typed) = renaming.as_mut().filter(|it| it.0 == line.member)?;
    let entered =
        form::text_field(ui, &t!(language, "contest-new-name"), typed, Nickname::MAX_CHARS);
    let new = typed
        .parse::<Nickname>()
        .inspect_err(|&why| text::aside(ui, &refusal_text(why, language)))
        .ok()?;
    (form::button(ui, t!(language, "battle-done")) || entered).then(|| {
        *renaming = None;
        order(Order::Rename(line.member, Avatar::of(&line.name).before(&new)))
    })
}

fn show_name(ui: &mut Ui, row: Rect, name: &Nickname, detail: &str) {
    let face = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(32.0), row);
    paint_emoji(ui.painter(), face, Avatar::of(name).emoji());
    text::two_lines(ui, row.with_min_x(face.right() + 10.0), Avatar::split(name).1, detail);
}

fn show_results(
    ui: &mut Ui,
    board: &Scoreboard,
    results: Option<&Results>,
    round: &mut Option<usize>,
    language: Language,
) -> Option<RoomCommand> {
    let mut command = None;
    form::section(ui, "", |ui| {
        let rounds = (0..board.rounds.len())
            .map(|round| (Some(round), t!(language, "contest-round", number = round + 1)));
        form::choice(
            ui,
            "",
            round,
            [(None, t!(language, "contest-total"))].into_iter().chain(rounds),
        );
        text::aside(ui, &t!(language, "contest-kept-until", date = date_text(board.kept_until)));
    });
    let mut rows: Vec<_> = results?.0.iter().collect();
    let score = |row: &ResultRow| row.scores.get((*round)?).copied()?;
    let points = |row: &ResultRow| {
        if round.is_some() { score(row).map_or(0, sanpan_battle::Score::points) } else { row.total }
    };
    rows.sort_by_key(|row| std::cmp::Reverse(points(row)));
    let game = round.and_then(|round| board.rounds.get(round)).map(|it| it.0);
    form::section(
        ui,
        &game.map(|game| solo_game(game).title(language)).unwrap_or_default(),
        |ui| {
            let palette = Palette::of(ui.ctx());
            for &row in &rows {
                let mut rest = form::cells(ui, 1, vec2(0.0, TOUCH))[0];
                let place = rows.partition_point(|other| points(other) > points(row)) + 1;
                text::line(
                    ui,
                    rest.with_max_x(rest.left() + 34.0),
                    Align2::CENTER_CENTER,
                    &place.to_string(),
                    bold(17.0),
                    palette.quiet,
                );
                rest.min.x += 38.0;
                if let Some(round) = *round {
                    let label = t!(language, "records-replay", result = Avatar::split(&row.name).1);
                    let watch = Button::new(label, Tone::Soft)
                        .icon(emoji!("▶"))
                        .without_label()
                        .enabled(score(row).is_some());
                    if watch.at(ui, rest.with_min_x(rest.right() - TOUCH)) {
                        command = Some(order(Order::Replay(row.member, round)));
                    }
                    rest.max.x -= TOUCH + 8.0;
                }
                let (words, figure) = rest.split_left_right_at_x(rest.right() - 60.0);
                text::line(
                    ui,
                    figure,
                    Align2::RIGHT_CENTER,
                    &figures::grouped(points(row)),
                    bold(17.0),
                    palette.text,
                );
                let each = || {
                    row.scores
                        .iter()
                        .map(|it| it.map_or("–".to_owned(), |it| it.points().to_string()))
                        .collect()
                };
                let detail: Vec<String> =
                    game.map_or_else(each, |game| score_parts(score(row), game, language));
                show_name(ui, words, &row.name, &detail.join(" · "));
            }
        },
    );
    command
}
