//! The home screen: a card for each game.

use egui::{Align2, Painter, Rect, Ui, Vec2, pos2, vec2};
use sanpan_client::options::SetupForm;
use sanpan_client::solo::{Launch, Overview};
use sanpan_play::{GameId, Language, Mode, Theme, figures, t};

use super::levels::Levels;
use super::records::RecordsPage;
use super::setup::SetupPage;
use super::unfinished::UnfinishedPage;
use super::{Help, SettingsPage};
use crate::battle;
use crate::link::{self, Faces};
use crate::look::icons::emoji;
use crate::look::{Palette, bold, icons, regular};
use crate::merge;
use crate::mines;
use crate::sharing::{DailyPage, OpenPage};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, TOUCH, Tone, button_row, gutter, paint_card, scrolling, text};

const GAMES: usize = GameId::ALL.len();
/// The height of a card's text and buttons.
const CARD_LOWER: f32 = 196.0;
/// The height of a card whose picture stands beside its name.
const SHORT_CARD: f32 = 218.0;

#[derive(Default)]
pub(crate) struct Home {
    /// How things stand in each game.
    overviews: Vec<Overview>,
}

#[derive(Clone, Copy)]
enum Choice {
    Levels,
    Setup,
    NewGame,
    Daily,
}

impl Screen for Home {
    fn enter(&mut self, shell: &mut Shell) {
        self.overviews = GameId::ALL.map(|game| Overview::new(game, &mut shell.profile)).into();
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let screen = ui.max_rect();
        let width = (screen.width() - 2.0 * gutter(screen)).min(1320.0);
        let columns = if width >= 760.0 { GAMES } else { 1 };
        let (top, gap) =
            if width >= 760.0 && screen.height() >= 560.0 { (110.0, 24.0) } else { (68.0, 12.0) };
        let card_width = (width + gap) / columns as f32 - gap;
        let strip = battle::Strip::new(ui, width, shell);
        let tall =
            (screen.height() - top - 2.0 * gap - strip.height).min(CARD_LOWER + card_width * 0.8);
        let card = vec2(
            card_width,
            if columns > 1 && tall >= CARD_LOWER + 110.0 { tall } else { SHORT_CARD },
        );
        let height = top + (card.y + gap) * (GAMES / columns) as f32 + strip.height + gap;

        // A match does not wait, so the way back to it must not be below the fold.
        let (cards_top, strip_top) = if strip.has_seat && height - gap > screen.height() {
            (top + strip.height + gap, top)
        } else {
            (top, height - gap - strip.height)
        };

        scrolling(ui, |ui| {
            let (_, all) =
                ui.allocate_space(vec2(ui.available_width(), height.max(screen.height())));
            let page = Rect::from_min_size(
                pos2(screen.center().x - width / 2.0, all.top() + (all.height() - height) * 0.3),
                vec2(width, height),
            );
            for (index, game) in GameId::ALL.into_iter().enumerate() {
                let place = vec2((index % columns) as f32, (index / columns) as f32)
                    * (card + Vec2::splat(gap));
                show_card(
                    ui,
                    Rect::from_min_size(page.min + place + Vec2::Y * cards_top, card),
                    game,
                    &self.overviews[index],
                    shell,
                );
            }
            strip.show(ui, page.min + Vec2::Y * strip_top, shell);
            show_top(ui, page.with_max_y(page.top() + top), shell);
        });
    }
}

fn show_top(ui: &mut Ui, mut room: Rect, shell: &mut Shell) {
    let is_narrow = room.width() < 720.0;
    let has_chinese = shell.can_show_chinese();
    let (other, other_name) = match shell.language {
        Language::English => (Language::Chinese, if has_chinese { "中文" } else { "Chinese" }),
        Language::Chinese => (Language::English, "English"),
    };
    let mut press = |label: String, icon| {
        let button = Button::new(label, Tone::Raised).icon(icon);
        let button = if is_narrow { button.without_label() } else { button };
        let place = Align2::RIGHT_CENTER.align_size_within_rect(
            vec2(button.width(ui.painter()), TOUCH + if is_narrow { 0.0 } else { 4.0 }),
            room,
        );
        room.max.x = place.left() - 8.0;
        button.at(ui, place)
    };
    if press(t!(shell, "settings"), emoji!("⚙")) {
        shell.open(SettingsPage::default());
    }
    if press(other_name.to_owned(), emoji!("🌐")) {
        shell.change_settings(|settings| settings.language = Some(other));
    }
    if press(t!(shell, "records"), emoji!("🏆")) {
        shell.open(RecordsPage::new(shell));
    }
    if press(t!(shell, "open"), emoji!("📂")) {
        shell.open(OpenPage::default());
    }
    let title = if has_chinese { "三盘 Sanpan" } else { "Sanpan" };
    text::line(
        ui,
        room,
        Align2::LEFT_CENTER,
        title,
        bold(if is_narrow { 26.0 } else { 34.0 }),
        Palette::of(ui.ctx()).text,
    );
}

fn show_card(ui: &mut Ui, card: Rect, game: GameId, overview: &Overview, shell: &mut Shell) {
    let palette = Palette::of(ui.ctx());
    paint_card(ui.painter(), card);
    let is_short = card.height() <= SHORT_CARD;
    let inside = card.shrink(if is_short { 14.0 } else { 22.0 });
    let (upper, buttons) = inside.split_top_bottom_at_y(inside.bottom() - 2.0 * TOUCH - 10.0);
    let (picture, words) = if is_short {
        let (picture, words) = upper
            .with_max_y(upper.bottom() - 10.0)
            .split_left_right_at_x(upper.left() + (upper.width() * 0.4).min(126.0));
        (
            picture,
            Rect::from_center_size(
                words.center() + Vec2::X * 6.0,
                vec2(words.width() - 12.0, 76.0),
            ),
        )
    } else {
        let (picture, words) = upper.split_top_bottom_at_y(upper.bottom() - 76.0);
        (picture.with_max_y(picture.bottom() - 8.0), words)
    };
    paint_picture(ui.painter(), picture, game, is_short);
    let (name, tagline) =
        words.split_top_bottom_at_y(words.top() + if is_short { 34.0 } else { 42.0 });
    let rules = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(TOUCH), name);
    let title = match (game, shell.language) {
        (GameId::Link | GameId::Mines, Language::English)
            if !is_short && shell.can_show_chinese() =>
        {
            format!("{} {}", game.title(Language::English), game.title(Language::Chinese))
        }
        _ => game.title(shell.language),
    };
    text::line(
        ui,
        name.with_max_x(rules.left() - 4.0),
        Align2::LEFT_CENTER,
        &title,
        bold(if is_short { 22.0 } else { 26.0 }),
        palette.text,
    );
    let tagline_text = tagline_of(game, overview, shell);
    if is_short {
        text::aside(&mut ui.new_child(egui::UiBuilder::new().max_rect(tagline)), &tagline_text);
    } else {
        text::line(ui, tagline, Align2::LEFT_TOP, &tagline_text, regular(15.0), palette.quiet);
    }

    let (mut main, others) = buttons.split_top_bottom_at_y(buttons.top() + TOUCH + 2.0);
    let more = Button::new(t!(shell, "more-games", count = overview.other_games), Tone::Soft);
    let more_place = main.with_min_x(main.right() - more.width(ui.painter()) + 8.0);
    if overview.other_games > 0 {
        main.max.x = more_place.left() - 8.0;
    }
    let play = Button::new(overview.label(&shell.profile, shell.language), Tone::Primary);
    if if game == GameId::Link { play.default_action() } else { play }.at(ui, main) {
        shell.start(Launch::Continue(game));
    }
    if overview.other_games > 0 {
        let words = format!("{} · {}", game.title(shell.language), t!(shell, "unfinished-games"));
        if more.spoken(words).at(ui, more_place) {
            shell.open(UnfinishedPage::new(game));
        }
    }
    let choices = match Mode::levels(game).next() {
        None => [
            (Choice::NewGame, t!(shell, "new-game")),
            (Choice::Setup, t!(shell, "merge-board-size")),
            (Choice::Daily, t!(shell, "daily")),
        ],
        Some(_) => [
            (Choice::Levels, t!(shell, "levels")),
            (Choice::Setup, t!(shell, "free-play")),
            (Choice::Daily, t!(shell, "daily")),
        ],
    };
    let choices = choices.map(|(choice, label)| (choice, Button::new(label, Tone::Soft)));
    match button_row(ui, others.with_min_y(others.top() + 8.0), choices.into()) {
        Some(Choice::Levels) => shell.open(Levels::new(game)),
        Some(Choice::Daily) => shell.open(DailyPage::new(game, (shell.today)())),
        Some(Choice::NewGame) => shell.start(Launch::New(shell.profile.usual_mode(game))),
        Some(Choice::Setup) => shell.open(SetupPage(SetupForm::new(game, shell.settings()))),
        None => {}
    }
    let label = t!(shell, "how-to-play-game", game = game.title(shell.language));
    if Button::glyph(icons::QUESTION, label, Tone::Soft).at(ui, rules) {
        shell.open(Help::new(game));
    }
}

fn tagline_of(game: GameId, overview: &Overview, shell: &Shell) -> String {
    match (game, shell.profile.records().standing(overview.mode()).best_score) {
        (GameId::Merge, best @ 1..) => t!(shell, "best-score", score = figures::grouped(best)),
        _ => game.tagline(shell.language),
    }
}

fn paint_picture(painter: &Painter, room: Rect, game: GameId, is_small: bool) {
    let fruit = Faces::Theme(Theme::Fruit);
    match (game, is_small) {
        (GameId::Link, true) => {
            link::illustration(painter, room, "7 2 7 1\n8 1 5 2", &fruit, Some([[0, 0], [0, 2]]));
        }
        (GameId::Link, false) => {
            let board = "5 7 6 11 7 6\n. 1 4 11 3 .\n9 15 21 5 1 14\n2 8 4 10 19 13";
            link::illustration(painter, room, board, &fruit, Some([[0, 1], [0, 4]]));
        }
        (GameId::Mines, true) => {
            _ = mines::illustration(painter, room, "001...\n012F..\n01F3..\n0112..");
        }
        (GameId::Mines, false) => {
            _ = mines::illustration(
                painter,
                room,
                "001.......\n001F......\n001112....\n011101F...\n01F1013...\n0111002...\n0000001...",
            );
        }
        (GameId::Merge, true) => {
            merge::illustration(painter, room, "0 2 0\n32 16 8\n64 128 512");
        }
        (GameId::Merge, false) => {
            merge::illustration(painter, room, "0 0 2 0\n2 4 0 0\n64 32 16 8\n1024 512 256 128");
        }
    }
}
