//! A player's titles, a server's best players, and the key that a server knows a player by.

use egui::{Align2, Ui, Vec2, vec2};
use sanpan_battle::{Leader, Leaderboard, RoomGame};
use sanpan_client::battle::{
    Avatar, Leaderboards, MAX_PASTE, Preferences, Rank, game_field, key_text, solo_game,
    totals_text,
};
use sanpan_grid::Millis;
use sanpan_play::{GameId, Language, t};

use super::name_field::own_name;
use crate::look::icons::emoji;
use crate::look::{Palette, bold, regular};
use crate::options;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, ask, form, paint_bar, paint_emoji, text};

/// Leaders are listed this many at a time.
const LEADERS_AT_ONCE: usize = 10;

/// A title with the way to the next, under a `caption` if there is one.
pub(super) fn rank_row(ui: &mut Ui, rank: &Rank, caption: Option<&str>) {
    caption.inspect(|caption| text::aside(ui, caption));
    let rect = form::cells(ui, 1, vec2(0.0, 62.0))[0];
    let palette = Palette::of(ui.ctx());
    ui.painter().rect_filled(rect, 14, Palette::GOLD.gamma_multiply(0.16));
    let inside = rect.shrink2(vec2(10.0, 6.0));
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(38.0), inside);
    paint_emoji(ui.painter(), picture, rank.emoji);
    let (words, bar) =
        inside.with_min_x(picture.right() + 10.0).split_top_bottom_at_y(inside.bottom() - 9.0);
    paint_bar(ui.painter(), bar.with_max_y(bar.top() + 7.0), rank.share, Palette::GOLD);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.52);
    text::line(ui, upper, Align2::LEFT_CENTER, &rank.headline, bold(16.0), palette.text);
    text::line(ui, lower, Align2::LEFT_TOP, &rank.next, regular(13.0), palette.quiet);
}

/// The player's ranks and totals in `game`, once they have played it against anyone.
pub(crate) fn own_ranks(ui: &mut Ui, game: GameId, shell: &mut Shell) {
    let Some(&game) = RoomGame::ALL.iter().find(|it| solo_game(**it) == game) else { return };
    let kept = shell.profile.battle();
    let ratings = [("rank-online", &kept.server_ratings), ("rank-against-bots", &kept.bot_ratings)];
    let ratings = ratings.map(|(id, ratings)| (id, ratings.of(game)));
    if ratings.iter().all(|(_, rating)| rating.matches == 0) {
        return;
    }
    form::section(ui, "", |ui| {
        for (id, rating) in ratings.into_iter().filter(|(_, rating)| rating.matches > 0) {
            let caption = format!("{} · {}", t!(shell, id), totals_text(rating, shell.language));
            rank_row(ui, &Rank::new(rating, shell.language), Some(&caption));
        }
        let row = form::row(ui);
        if Button::new(t!(shell, "ranks"), Tone::Soft).icon(emoji!("🏅")).at(ui, row) {
            shell.open(RanksPage::new(game));
        }
    });
}

pub(super) struct RanksPage {
    boards: Leaderboards,
    leaders_shown: usize,
    /// A projector or a neighbour must not see the key unasked.
    shows_key: bool,
    typed_key: String,
    problem: Option<String>,
}

impl RanksPage {
    pub(super) fn new(game: RoomGame) -> Self {
        let boards = Leaderboards::new(game);
        Self {
            boards,
            leaders_shown: LEADERS_AT_ONCE,
            shows_key: false,
            typed_key: String::new(),
            problem: None,
        }
    }

    fn update(&mut self, shell: &mut Shell) {
        let name = own_name(shell);
        let now = shell.now();
        let venue = shell.servers.known(&shell.profile);
        let Shell { profile, servers, language, .. } = shell;
        let news = self.boards.update(now, profile, *language, |identity| {
            let venue = venue.ok_or_else(|| t!(language, "ranks-no-server"))?;
            servers.connect(&venue, identity, name, *language)
        });
        if let Some(news) = news {
            shell.toasts.say(news);
        }
        shell.motion.wake_in(Millis::from_secs(1));
    }

    fn show_board(&mut self, ui: &mut Ui, language: Language) {
        let board = match self.boards.board(language) {
            Ok(board) => board,
            Err(why) => return text::paragraph(ui, &why),
        };
        let own = board.own.unwrap_or_default();
        rank_row(ui, &Rank::new(own, language), Some(&totals_text(own, language)));
        text::heading(ui, &t!(language, "ranks-top", count = Leaderboard::LENGTH), 18.0);
        if board.top.is_empty() {
            text::paragraph(ui, &t!(language, "ranks-empty"));
        }
        let shown =
            board.top.iter().zip(1..).filter(|(it, place)| *place <= self.leaders_shown || it.you);
        shown.for_each(|(leader, place)| show_leader(ui, leader, place, language));
        if board.top.len() > self.leaders_shown && form::button(ui, t!(language, "records-more")) {
            self.leaders_shown = Leaderboard::LENGTH;
        }
    }

    fn show_key(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        text::aside(ui, &t!(language, "ranks-key-about"));
        match shell.profile.change_battle(Preferences::identity).map(key_text) {
            Some(key) if self.shows_key => {
                text::heading(ui, &key, 18.0);
                if form::button(ui, t!(language, "ranks-key-copy")) {
                    crate::sharing::copy(key, shell);
                }
            }
            Some(_) => self.shows_key = form::button(ui, t!(language, "ranks-key-show")),
            None => {}
        }
        let entered = form::pasting_field(
            ui,
            &t!(language, "ranks-key-field"),
            &mut self.typed_key,
            MAX_PASTE,
            shell,
        );
        self.problem.as_ref().inspect(|problem| text::problem(ui, problem));
        if !self.typed_key.is_empty()
            && (form::button(ui, t!(language, "ranks-key-use")) || entered)
        {
            self.problem = self.boards.ask_to_use_key(&self.typed_key, language).err();
            ui.ctx().request_repaint();
        }
        if self.boards.board(language).is_ok() && form::button(ui, t!(language, "ranks-forget")) {
            self.boards.ask_to_forget();
            ui.ctx().request_repaint();
        }
    }
}

fn show_leader(ui: &mut Ui, leader: &Leader, place: usize, language: Language) {
    let palette = Palette::of(ui.ctx());
    let row = form::cells(ui, 1, vec2(0.0, 44.0))[0];
    let mut name = Avatar::split(&leader.name).1.to_owned();
    if leader.you {
        name = t!(language, "battle-own-name", name = name);
        ui.painter().rect_filled(
            row.expand2(vec2(6.0, 3.0)),
            12.0,
            palette.action.gamma_multiply(0.14),
        );
    }
    let (number, rest) = row.split_left_right_at_x(row.left() + 36.0);
    text::line(ui, number, Align2::CENTER_CENTER, &place.to_string(), bold(18.0), palette.quiet);
    let rank = Rank::new(leader.rating, language);
    for (end, emoji) in [
        (Align2::LEFT_CENTER, Avatar::of(&leader.name).emoji()),
        (Align2::RIGHT_CENTER, rank.emoji),
    ] {
        paint_emoji(ui.painter(), end.align_size_within_rect(Vec2::splat(32.0), rest), emoji);
    }
    text::two_lines(ui, rest.shrink2(Vec2::X * 40.0), &name, &rank.headline);
}

impl Screen for RanksPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.update(shell);
        // A question raised in this frame waits for the next, or its Enter would answer it too.
        let question = self.boards.question(shell.language);
        Page::new(t!(shell, "ranks")).show(ui, shell, |ui, shell| {
            let language = shell.language;
            form::section(ui, "", |ui| {
                let mut games = game_field(&mut self.boards.game, language);
                games.label.clear();
                if options::field(ui, games, language) {
                    ui.ctx().request_repaint();
                }
                self.show_board(ui, language);
            });
            form::section(ui, &t!(language, "ranks-key"), |ui| self.show_key(ui, shell));
        });
        if let Some(agrees) = question.and_then(|question| ask(ui.ctx(), shell.language, &question))
        {
            if let Some(news) = self.boards.answer(agrees, &mut shell.profile, shell.language) {
                self.typed_key.clear();
                shell.toasts.say(news);
            }
            ui.ctx().request_repaint();
        }
    }

    fn back(&mut self, shell: &mut Shell) {
        match self.boards.question(shell.language) {
            Some(_) => _ = self.boards.answer(false, &mut shell.profile, shell.language),
            None => shell.go_back(),
        }
    }
}
