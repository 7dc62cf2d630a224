//! The home screen: a card for each game, and one for playing with friends.

mod card;

use egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};
use sanpan_client::solo::Overview;
use sanpan_play::{GameId, Language, Scene, t};

use super::SettingsPage;
use super::records::RecordsPage;
use super::rewards::{RewardsPage, stars_button};
use super::transfer::KeepingPage;
use crate::battle;
use crate::lab::Bench;
use crate::look::flourish::Shout;
use crate::look::icons::emoji;
use crate::look::scenery;
use crate::sharing::OpenPage;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, TOUCH, Tone, gutter, scrolling, text};

const GAMES: usize = GameId::ALL.len();
const LOGO: Vec2 = vec2(228.0, 128.0);

#[derive(Default)]
pub(crate) struct Home {
    /// How things stand in each game.
    overviews: Vec<Overview>,
}

impl Screen for Home {
    fn enter(&mut self, shell: &mut Shell) {
        self.overviews = GameId::ALL.map(|game| Overview::new(game, &mut shell.profile)).into();
    }

    fn scene(&self, shell: &Shell) -> Option<Scene> {
        shell
            .settings()
            .backdrop
            .instead_of(Scene::of_chapter(shell.profile.records().open_chapter())?)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        // While a link is on its way to another screen, opening this page would cancel it.
        if shell.is_idle() {
            KeepingPage::open_if_due(shell);
        }
        let screen = ui.max_rect();
        let is_wide = screen.width() >= 820.0 && screen.height() >= 560.0;
        let columns = if is_wide {
            GAMES
        } else if screen.width() >= 620.0 && screen.width() > screen.height() {
            2
        } else {
            1
        };
        let most = if columns > 1 { 1080.0 } else { 520.0 };
        let width = (screen.width() - 2.0 * gutter(screen)).min(most);
        let gap = if is_wide { 20.0 } else { 8.0 };
        let card_width = (width + gap) / columns as f32 - gap;
        let strip = battle::Strip::new(ui, if is_wide { width } else { card_width }, shell);
        let bar = TOUCH + 2.0 * gap.min(14.0);
        let tall = (screen.height() - bar - 2.0 * gap - strip.height - 70.0).clamp(310.0, 370.0);
        let card = vec2(card_width, if is_wide { tall } else { card::SHORT });
        let pitch = card + Vec2::splat(gap);
        let cards = pitch.y * (GAMES / columns) as f32 + strip.height;
        // What height is left over goes to the logo and to the landscape around it.
        let spare = (screen.height() - bar - cards - gap).max(0.0);
        let logo = (spare * 0.8 + if is_wide { TOUCH } else { 0.0 }).min(LOGO.y * 1.2);
        let above = if is_wide { spare * 0.62 } else { spare * 0.9 };
        // A match does not wait, so the way back to it must not be below the fold.
        let leads = strip.has_seat && columns == 1 && bar + cards > screen.height();
        scrolling(ui, |ui| {
            let height = (bar + cards + gap).max(screen.height());
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), height));
            let corner = pos2(screen.center().x - width / 2.0, all.top() + bar + above);
            let place = |index: usize| {
                corner + vec2((index % columns) as f32, (index / columns) as f32) * pitch
            };
            let lowered = Vec2::Y * if leads { strip.height + gap } else { 0.0 };
            for (index, game) in GameId::ALL.into_iter().enumerate() {
                let rect = Rect::from_min_size(place(index) + lowered, card);
                card::show(ui, rect, game, &self.overviews[index], shell);
            }
            strip.show(ui, place(if leads { 0 } else { GAMES }), shell);
            let row = Rect::from_x_y_ranges(
                screen.shrink(gutter(screen)).x_range(),
                all.top()..=all.top() + bar,
            );
            let free = show_bar(ui, row.shrink2(Vec2::Y * (bar - TOUCH) / 2.0), shell);
            let rect = if logo >= 44.0 {
                let top = all.top() + if is_wide { 0.0 } else { bar - gap };
                Rect::from_center_size(
                    pos2(screen.center().x, top.midpoint(corner.y)),
                    LOGO * logo / LOGO.y,
                )
            } else {
                Rect::from_center_size(
                    free.center(),
                    LOGO * (free.size() / LOGO).min_elem().max(0.1),
                )
            };
            scenery::paint_logo(ui.painter(), rect);
            if rect.height() >= 80.0 {
                let name =
                    Shout { words: "Sanpan", size: rect.height() * 0.2, colour: Color32::WHITE };
                name.paint(ui.painter(), rect.lerp_inside([0.5, 0.9]), 1.0, 1.0);
            }
            text::announce(
                ui,
                rect,
                if shell.can_show_chinese() { "三盘 Sanpan" } else { "Sanpan" },
            );
        });
    }
}

/// Shows the player's stars at the left and the tools at the right, and gives the room between.
fn show_bar(ui: &mut Ui, mut room: Rect, shell: &mut Shell) -> Rect {
    let gap = if room.width() < 400.0 { 4.0 } else { 8.0 };
    let has_labels = room.width() >= 1100.0;
    // A phone has no room for it here, and reaches the lab from the rules of each game.
    let has_lab = room.width() >= 560.0;
    let mut press = |button: Button, end: Align2| {
        let width = (button.width(ui.painter()) - 6.0).max(TOUCH);
        let place = end.align_size_within_rect(vec2(width, TOUCH), room);
        if end == Align2::LEFT_CENTER {
            room.min.x = place.right() + gap;
        } else {
            room.max.x = place.left() - gap;
        }
        button.at(ui, place)
    };
    let tool = |label: String, icon| {
        let button = Button::new(label, Tone::Raised).icon(icon);
        if has_labels { button } else { button.without_label() }
    };
    let has_chinese = shell.can_show_chinese();
    let (other, other_name) = match shell.language {
        Language::English => (Language::Chinese, if has_chinese { "中文" } else { "Chinese" }),
        Language::Chinese => (Language::English, "English"),
    };
    if press(
        stars_button(shell.profile.records().all_stars().to_string(), shell),
        Align2::LEFT_CENTER,
    ) {
        shell.open(RewardsPage::new(shell));
    }
    if press(tool(t!(shell, "records"), emoji!("🏆")), Align2::LEFT_CENTER) {
        shell.open(RecordsPage::new(shell));
    }
    if has_lab && press(tool(t!(shell, "lab"), emoji!("🧪")), Align2::LEFT_CENTER) {
        shell.open(Bench::new(GameId::Link));
    }
    if press(tool(t!(shell, "settings"), emoji!("⚙")), Align2::RIGHT_CENTER) {
        shell.open(SettingsPage::default());
    }
    if press(tool(other_name.to_owned(), emoji!("🌐")), Align2::RIGHT_CENTER) {
        shell.change_settings(|settings| settings.language = Some(other));
    }
    if press(tool(t!(shell, "open"), emoji!("📂")), Align2::RIGHT_CENTER) {
        shell.open(OpenPage::default());
    }
    room
}
