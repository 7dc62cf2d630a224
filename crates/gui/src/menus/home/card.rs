//! One game's card on the home screen.

use egui::{Align2, Painter, Rect, Ui, Vec2, vec2};
use sanpan_client::options::SetupForm;
use sanpan_client::solo::{Launch, Overview};
use sanpan_play::{GameId, Mode, PictureSet, figures, t};

use crate::link::{self, Faces};
use crate::look::{Palette, bold, icons, regular};
use crate::menus::levels::Levels;
use crate::menus::setup::SetupPage;
use crate::menus::unfinished::UnfinishedPage;
use crate::menus::{Help, Journey};
use crate::sharing::DailyPage;
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, button_row, paint_card, text};
use crate::{merge, mines};

/// The height of a card whose picture, name and obvious button share a row.
pub(super) const SHORT: f32 = 122.0;

#[derive(Clone, Copy)]
enum Choice {
    Map,
    Levels,
    Setup,
    NewGame,
    Daily,
}

pub(super) fn show(ui: &mut Ui, card: Rect, game: GameId, overview: &Overview, shell: &mut Shell) {
    paint_card(ui.painter(), card);
    let is_short = card.height() <= SHORT;
    let inside = card.shrink(if is_short { 10.0 } else { 18.0 });
    let (upper, choices) = inside.split_top_bottom_at_y(inside.bottom() - TOUCH);
    let upper = upper.with_max_y(upper.bottom() - if is_short { 6.0 } else { 8.0 });
    let label = overview.label(&shell.profile, shell.language);
    let (picture, mut words, mut main, play, detail);
    if is_short {
        (picture, words) = upper.split_left_right_at_x(upper.left() + upper.height());
        let short = t!(shell, if overview.is_saved() { "resume" } else { "start" });
        play = Button::new(short, Tone::Primary).spoken(label.clone());
        main = upper
            .with_min_x(upper.right() - (upper.width() * 0.3).min(130.0))
            .shrink2(Vec2::Y * 2.0);
        words = words.with_min_x(words.left() + 10.0).with_max_x(main.left() - 6.0);
        detail = match overview.mode() {
            mode @ Mode::Merge(_) if !overview.is_saved() => mode.details(shell.language, false),
            _ => overview.what(&shell.profile, shell.language),
        };
    } else {
        (words, main) = upper.split_top_bottom_at_y(upper.bottom() - TOUCH - 4.0);
        (picture, words) =
            words.with_max_y(words.bottom() - 8.0).split_top_bottom_at_y(words.bottom() - 72.0);
        play = Button::new(label, Tone::Primary);
        detail = tagline_of(game, overview, shell);
    }
    paint_picture(ui.painter(), picture, game, is_short);
    let more = Button::new(t!(shell, "more-games", count = overview.other_games), Tone::Soft);
    let more_width = if is_short { TOUCH } else { more.width(ui.painter()) - 8.0 };
    let beside = if is_short { &mut words } else { &mut main };
    let more_place = beside.with_min_x(beside.right() - more_width);
    if overview.other_games > 0 {
        beside.max.x = more_place.left() - 6.0;
    }
    let mut rules = choices.with_min_x(choices.right() - TOUCH);
    let mut choices = choices;
    if is_short {
        choices.max.x = rules.left() - 8.0;
    } else {
        rules = Align2::RIGHT_BOTTOM
            .align_size_within_rect(Vec2::splat(TOUCH), words.shrink2(vec2(0.0, 6.0)));
        words.max.x = rules.left() - 4.0;
    }

    show_words(ui, words, &game.title(shell.language), &detail, is_short);

    if if game == GameId::Link { play.default_action() } else { play }.at(ui, main) {
        shell.start(Launch::Continue(game));
    }
    if overview.other_games > 0 {
        let spoken = format!("{} · {}", game.title(shell.language), t!(shell, "unfinished-games"));
        let (more, place) = if is_short {
            (
                Button::new(format!("+{}", overview.other_games), Tone::Soft),
                more_place.shrink2(Vec2::Y * 2.0),
            )
        } else {
            (more, more_place)
        };
        if more.spoken(spoken).at(ui, place) {
            shell.open(UnfinishedPage::new(game));
        }
    }
    show_choices(ui, choices, game, shell);
    let label = t!(shell, "how-to-play-game", game = game.title(shell.language));
    if Button::glyph(icons::QUESTION, label, Tone::Soft).at(ui, rules) {
        shell.open(Help::new(game));
    }
}

fn show_words(ui: &mut Ui, room: Rect, name: &str, detail: &str, is_short: bool) {
    let palette = Palette::of(ui.ctx());
    let (upper, lower) = room.split_top_bottom_at_fraction(0.6);
    let size = if is_short { 20.0 } else { 25.0 };
    text::line(ui, upper, Align2::LEFT_BOTTOM, name, bold(size), palette.text);
    text::line(ui, lower, Align2::LEFT_TOP, detail, regular(14.0), palette.quiet);
}

fn show_choices(ui: &mut Ui, row: Rect, game: GameId, shell: &mut Shell) {
    let [first, second] = match game {
        GameId::Link => [(Choice::Map, "journey"), (Choice::Setup, "free-play")],
        GameId::Mines => [(Choice::Levels, "levels"), (Choice::Setup, "free-play")],
        GameId::Merge => [(Choice::NewGame, "new-game"), (Choice::Setup, "merge-board-size")],
    };
    let choices = [first, second, (Choice::Daily, "daily")];
    let buttons =
        choices.map(|(choice, label)| (choice, Button::new(t!(shell, label), Tone::Soft)));
    match button_row(ui, row, buttons.into()) {
        Some(Choice::Map) => shell.open(Journey::at(shell.profile.records().open_chapter())),
        Some(Choice::Levels) => shell.open(Levels::default()),
        Some(Choice::Daily) => shell.open(DailyPage::new(game, (shell.today)())),
        Some(Choice::NewGame) => shell.start(Launch::New(shell.profile.usual_mode(game))),
        Some(Choice::Setup) => shell.open(SetupPage(SetupForm::new(game, shell.settings()))),
        None => {}
    }
}

fn tagline_of(game: GameId, overview: &Overview, shell: &Shell) -> String {
    match (game, shell.profile.records().standing(overview.mode()).best_score) {
        (GameId::Merge, best @ 1..) => t!(shell, "best-score", score = figures::grouped(best)),
        _ => game.tagline(shell.language),
    }
}

fn paint_picture(painter: &Painter, room: Rect, game: GameId, is_small: bool) {
    let fruit = Faces::Set(PictureSet::Fruit);
    match (game, is_small) {
        (GameId::Link, true) => {
            link::illustration(painter, room.expand(3.0), "7 2\n1 7", &fruit, None);
        }
        (GameId::Link, false) => {
            let board = "5 7 6 11 7 6\n. 1 4 11 3 .\n9 15 21 5 1 14\n2 8 4 10 19 13";
            link::illustration(painter, room, board, &fruit, Some([[0, 1], [0, 4]]));
        }
        (GameId::Mines, true) => {
            _ = mines::illustration(painter, room, "1F.\n12.\n01F");
        }
        (GameId::Mines, false) => {
            _ = mines::illustration(
                painter,
                room,
                "001.......\n001F......\n001112....\n011101F...\n01F1013...\n0111002...\n0000001...",
            );
        }
        (GameId::Merge, true) => {
            merge::illustration(painter, room, "2 4 0\n32 16 8\n64 128 512");
        }
        (GameId::Merge, false) => {
            merge::illustration(painter, room, "0 0 2 0\n2 4 0 0\n64 32 16 8\n1024 512 256 128");
        }
    }
}
