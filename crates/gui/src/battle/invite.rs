//! The code, the link and its QR code.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Context, Id, Mesh, Painter, Rect, Ui, UiBuilder, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};
use sanpan_battle::RoomCode;
use sanpan_client::ServerAddress;
use sanpan_client::battle::Venue;
use sanpan_play::t;

use crate::look::icons::emoji;
use crate::look::{Palette, bold, regular};
use crate::shell::Shell;
use crate::widgets::{Button, Tone, form, tell, text};

const QR_SIDE: f32 = 164.0;
/// The light border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) struct Invite {
    code: RoomCode,
    /// One for each address of the server, and never none.
    ways: Vec<Way>,
    /// The ids of the texts that tell the host who can use the link.
    notes: Vec<&'static str>,
    /// Whether the room is on this computer, where its own network can stand in the way.
    is_hosted: bool,
}

struct Way {
    server: ServerAddress,
    link: String,
    /// There is none if the link would not open the game in a browser.
    qr: Option<QrCode>,
}

impl Invite {
    /// Nobody can be invited to a local room.
    pub(super) fn new(
        venue: &Venue,
        code: RoomCode,
        has_site: bool,
        shell: &Shell,
    ) -> Option<Self> {
        let mut notes = Vec::new();
        let (servers, opens_elsewhere) = match venue {
            Venue::Local => return None,
            Venue::Remote(server) => {
                notes.extend((!has_site).then_some("battle-link-only"));
                (vec![server.clone()], has_site)
            }
            Venue::Hosted => {
                let hosting = shell.servers.hosting.as_ref()?;
                let is_alone = hosting.shared.is_empty();
                notes.push(if is_alone { "battle-hosting-alone" } else { "battle-hosting-note" });
                notes.extend((!has_site).then_some("battle-no-site"));
                let servers =
                    if is_alone { vec![hosting.local.clone()] } else { hosting.shared.clone() };
                (servers, has_site && !is_alone)
            }
        };
        let way = |server: ServerAddress| {
            let link = server.room_link(code);
            let qr = QrCode::encode_text(&link, QrCodeEcc::Low).ok().filter(|_| opens_elsewhere);
            Way { server, link, qr }
        };
        let ways = servers.into_iter().map(way).collect();
        Some(Self { code, ways, notes, is_hosted: *venue == Venue::Hosted })
    }

    fn way(&self, shell: &Shell) -> &Way {
        self.ways.get(shell.servers.chosen_address).unwrap_or(&self.ways[0])
    }

    fn copy_link(&self, shell: &mut Shell) {
        shell.copy(self.way(shell).link.clone(), t!(shell, "battle-copied"));
    }

    /// The button that says what to check when nobody arrives, if this computer is the server.
    pub(super) fn help_button(&self, shell: &Shell) -> Option<Button> {
        self.is_hosted.then(|| Button::new(t!(shell, "invite-help"), Tone::Soft))
    }

    /// Shows that advice, from the frame in which it `is_asked` for until it is closed.
    pub(super) fn show_help(&self, ctx: &Context, is_asked: bool, shell: &mut Shell) {
        let id = Id::unique("help with inviting");
        if !is_asked && ctx.data(|data| data.get_temp::<()>(id)).is_none() {
            return;
        }
        let language = shell.language;
        let is_closed = tell(ctx, language, &t!(language, "invite-help"), |ui| {
            for check in ["invite-same-network", "invite-firewall", "invite-isolation"] {
                text::paragraph(ui, &t!(language, check));
            }
            if self.ways.len() > 1 {
                let addresses = self.ways.iter().map(|way| way.server.to_string()).enumerate();
                let label = t!(language, "invite-other-address");
                form::choice(ui, &label, &mut shell.servers.chosen_address, addresses);
            }
        });
        ctx.data_mut(
            |data| {
                if is_closed { data.remove::<()>(id) } else { _ = data.insert_temp(id, ()) }
            },
        );
    }

    /// Fills `card` with the code and its QR code, large enough for the back row. Pressing it copies
    /// the link.
    pub(super) fn show_large(&self, ui: &mut Ui, card: Rect, caption: &str, shell: &mut Shell) {
        if Button::new(t!(shell, "battle-copy-link"), Tone::Raised).blank().at(ui, card) {
            self.copy_link(shell);
        }
        let way = self.way(shell);
        let palette = Palette::of(ui.ctx());
        let inside = card.shrink(card.width() * 0.04);
        let unit = (inside.height() * 0.1).min(inside.width() * 0.14);
        let (top, rest) = inside.split_top_bottom_at_y(inside.top() + unit);
        let (middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - 2.1 * unit);
        let (code, link) = bottom.split_top_bottom_at_fraction(0.66);
        text::line(
            ui,
            top,
            Align2::CENTER_CENTER,
            caption,
            bold((unit * 0.62).round()),
            palette.text,
        );
        if let Some(qr) = &way.qr {
            let place =
                Rect::from_center_size(middle.center(), Vec2::splat(middle.size().min_elem()));
            paint_qr(ui.painter(), place, qr);
            text::announce(ui, place, &t!(shell, "battle-qr"));
        } else {
            let notes: Vec<_> = self.notes.iter().map(|note| t!(shell, note)).collect();
            let galley = text::fit_block(
                ui.painter(),
                &notes.join("\n"),
                regular((unit * 0.5).round()),
                middle.size(),
            );
            text::paint(
                ui.painter(),
                middle.center(),
                Align2::CENTER_CENTER,
                galley,
                palette.quiet,
            );
        }
        text::line(
            ui,
            code,
            Align2::CENTER_CENTER,
            &self.code.to_string(),
            bold((unit * 1.15).round()),
            palette.text,
        );
        text::line(
            ui,
            link,
            Align2::CENTER_CENTER,
            &way.link,
            regular((unit * 0.46).round()),
            palette.quiet,
        );
    }

    pub(super) fn has_qr(&self) -> bool {
        self.ways[0].qr.is_some()
    }

    pub(super) fn show(&self, ui: &mut Ui, shell: &mut Shell) {
        let way = self.way(shell);
        let is_asked = form::section(ui, "", |ui| {
            let room = ui.available_rect_before_wrap();
            let side = QR_SIDE.min(room.width() * 0.46);
            let mut words = room;
            if let Some(qr) = &way.qr {
                let place = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(side), room);
                paint_qr(ui.painter(), place, qr);
                text::announce(ui, place, &t!(shell, "battle-qr"));
                words.max.x = place.left() - 10.0;
            }
            ui.scope_builder(UiBuilder::new().max_rect(words), |ui| {
                ui.set_min_height(way.qr.as_ref().map_or(0.0, |_| side));
                ui.spacing_mut().item_spacing.y = 4.0;
                text::aside(ui, &t!(shell, "battle-invite"));
                text::heading(
                    ui,
                    &self.code.to_string(),
                    if words.width() < 200.0 { 28.0 } else { 38.0 },
                );

                let place = form::row(ui);
                let copy =
                    Button::new(t!(shell, "battle-copy-link"), Tone::Soft).icon(emoji!("🔗"));
                if copy.at(ui, place) {
                    self.copy_link(shell);
                }
                text::aside(ui, &way.link);
            });
            self.notes.iter().for_each(|note| text::aside(ui, &t!(shell, note)));
            self.help_button(shell).is_some_and(|button| {
                let place = form::row(ui);
                button.at(ui, place)
            })
        });
        self.show_help(ui.ctx(), is_asked, shell);
    }
}

/// Paints black on white in either look, with modules of whole pixels.
fn paint_qr(painter: &Painter, room: Rect, qr: &QrCode) {
    let pixels = painter.pixels_per_point();
    let module = (room.width() * pixels / (qr.size() + 2 * QUIET_ZONE) as f32).floor() / pixels;
    let corner =
        (room.center() - Vec2::splat(module * qr.size() as f32 / 2.0)).round_to_pixels(pixels);
    let mut mesh = Mesh::default();
    let modules = (0..qr.size()).flat_map(|y| (0..qr.size()).map(move |x| (x, y)));
    for (x, y) in modules.filter(|&(x, y)| qr.get_module(x, y)) {
        let place = corner + vec2(x as f32, y as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
    }
    painter.rect_filled(room, 10.0, Color32::WHITE);
    painter.add(mesh);
}
