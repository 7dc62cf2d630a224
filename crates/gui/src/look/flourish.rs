//! The light and words of good moves, for every game. Each takes its progress from 0 to 1, and
//! paints nothing at 1, which is all that a player sees who has turned motion down.

use std::f32::consts::TAU;

use egui::emath::{Rot2, TSTransform};
use egui::{Color32, Context, Id, LayerId, Mesh, Order, Painter, Pos2, Rect, Shape, Vec2};
use sanpan_grid::Rng;

use super::motion::{bump, ease_out};
use super::{Picture, bold, hex, icons};

/// The edge of bright words and paths, which keeps them plain on any scene.
pub(crate) const EDGE: Color32 = hex(0x5A1F14);
/// The colours of ever better play.
const HEAT: [Color32; 6] =
    [hex(0xFFD84D), hex(0xFFA938), hex(0xFF7A5C), hex(0xFF7AC4), hex(0xC49BFF), hex(0x63E6F2)];

/// How good a move is, from 0 to 5. Effects grow with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tier(pub(crate) usize);

impl Tier {
    /// The tier of `count`, where each of `steps` begins the next one.
    pub(crate) fn of(count: u32, steps: [u32; 5]) -> Self {
        Self(steps.iter().filter(|&&step| count >= step).count())
    }

    pub(crate) fn of_combo(combo: u32) -> Self {
        Self::of(combo, [5, 10, 20, 30, 40])
    }

    pub(crate) fn colour(self) -> Color32 {
        HEAT[self.0]
    }

    /// The id of a word of praise.
    pub(crate) fn praise(self) -> Option<&'static str> {
        ["praise-nice", "praise-great", "praise-amazing", "praise-unstoppable", "praise-legendary"]
            .get(self.0.checked_sub(1)?)
            .copied()
    }
}

/// Small stars that fly out of `centre` to about `reach`, in every colour up to the tier's.
pub(crate) fn sparks(painter: &Painter, centre: Pos2, reach: f32, tier: Tier, progress: f32) {
    let colours = [&[Color32::WHITE][..], &HEAT[..=tier.0]].concat();
    let reach = reach * (1.0 + 0.2 * tier.0 as f32);
    scatter(painter, centre, reach, (8 + 3 * tier.0, &colours), progress);
}

/// `count` small stars of these `colours` that fly out of `centre`.
pub(crate) fn scatter(
    painter: &Painter,
    centre: Pos2,
    reach: f32,
    (count, colours): (usize, &[Color32]),
    progress: f32,
) {
    if progress >= 1.0 {
        return;
    }
    // The same seed each frame gives each star the same flight, so nothing is stored.
    let mut rng = Rng::new((centre.x + 4096.0 * centre.y) as u64);
    let mut unit = || rng.below(1000) as f32 / 1000.0;
    let mut mesh = Mesh::with_texture(icons::STAR.texture(painter.ctx(), 20.0));
    for star in 0..count {
        let way = Vec2::angled(TAU * (star as f32 + unit()) / count as f32);
        let flown = reach * (0.3 + (0.3 + 0.5 * unit()) * ease_out(progress));
        let at = centre + way * flown + Vec2::Y * reach * 0.2 * progress * progress;
        let side = (reach * 0.26).min(22.0) * (0.6 + 0.6 * unit()) * (1.0 - progress * progress);
        let first = mesh.vertices.len();
        let place = Rect::from_center_size(at, Vec2::splat(side));
        mesh.add_rect_with_uv(place, Picture::WHOLE, colours[star % colours.len()]);
        let turn = Rot2::from_angle(unit() * TAU + 3.0 * progress);
        mesh.vertices[first..].iter_mut().for_each(|it| it.pos = at + turn * (it.pos - at));
    }
    painter.add(mesh);
}

/// A ring that spreads from `centre` to `reach` and thins away.
pub(crate) fn wave(painter: &Painter, centre: Pos2, reach: f32, colour: Color32, progress: f32) {
    if progress < 1.0 {
        let width = (reach * 0.1).min(9.0) * (1.0 - progress);
        let radius = reach * (0.35 + 0.65 * ease_out(progress));
        painter.circle_stroke(centre, radius, (width, colour.gamma_multiply(1.0 - progress)));
    }
}

/// Light around the edge of a board, which is wider for a higher tier.
pub(crate) fn halo(painter: &Painter, panel: Rect, tier: Tier, progress: f32) {
    for ring in (1..=3).filter(|_| tier.0 > 0 && progress < 1.0) {
        let width = (1.0 + 0.7 * tier.0 as f32) * ring as f32;
        let colour = tier.colour().gamma_multiply((1.0 - progress * progress) * 0.9 / ring as f32);
        painter.rect_stroke(panel, 18.0, (width, colour), egui::StrokeKind::Middle);
    }
}

/// Bold words with a dark edge.
#[derive(Clone, Copy)]
pub(crate) struct Shout<'a> {
    pub(crate) words: &'a str,
    pub(crate) size: f32,
    pub(crate) colour: Color32,
}

impl Shout<'_> {
    /// Lets the words spring up at `centre`, stay, and fade.
    pub(crate) fn pop(self, painter: &Painter, centre: Pos2, progress: f32) {
        let sprung = (progress * 5.0).min(1.0);
        let scale = 0.6 + 0.4 * sprung + 0.3 * bump(sprung);
        self.paint(painter, centre, scale, (5.0 * (1.0 - progress)).min(1.0));
    }

    /// Lets the words rise at `from`, and then fly to the score if the screen shows one.
    pub(crate) fn fly(self, ctx: &Context, from: Pos2, progress: f32) {
        let risen = from - Vec2::Y * self.size * 0.5 * ease_out((progress * 2.0).min(1.0));
        let flown = (progress * 2.0 - 1.0).max(0.0).powi(2);
        let at = risen.lerp(score_place(ctx).unwrap_or(risen), flown);
        // They land on the header, which is painted after the board.
        let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::unique("points")));
        let opacity = (8.0 * progress - 1.0).min(10.0 * (1.0 - progress)).clamp(0.0, 1.0);
        self.paint(&painter, at, 1.0 - 0.3 * flown, opacity);
    }

    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, scale: f32, opacity: f32) {
        if opacity <= 0.0 {
            return;
        }
        let font = bold(self.size.round().max(1.0));
        let galley = painter.layout_no_wrap(self.words.to_owned(), font, Color32::PLACEHOLDER);
        let fill = self.colour.lerp_to_gamma(Color32::WHITE, 0.25);
        let width = (self.size * 0.09).max(1.5);
        let edge = (0..12).map(|step| Vec2::angled(TAU * step as f32 / 12.0) * width);
        // Twelve copies overlap, so each must fade faster than the words.
        let edge = edge.map(|offset| (offset, EDGE.gamma_multiply(opacity.powi(4))));
        for (offset, colour) in edge.chain([(Vec2::ZERO, fill.gamma_multiply(opacity))]) {
            // Scaling the laid-out words keeps an animation from filling the glyph cache.
            let corner = (offset - galley.size() / 2.0).to_pos2();
            let mut shape = Shape::galley(corner, galley.clone(), colour);
            shape.transform(TSTransform::new(centre.to_vec2(), scale));
            painter.add(shape);
        }
    }
}

/// Says where the score stands, for points to fly to.
pub(crate) fn set_score_place(ctx: &Context, place: Option<Pos2>) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("score"), place));
}

fn score_place(ctx: &Context) -> Option<Pos2> {
    ctx.data(|data| data.get_temp(Id::unique("score"))).flatten()
}

/// Beams that turn slowly around `centre`, for the great moments.
pub(crate) fn rays(painter: &Painter, centre: Pos2, reach: f32, progress: f32) {
    let light = HEAT[0].gamma_multiply(0.75 * (3.0 * bump(progress)).min(1.0));
    let mut mesh = Mesh::default();
    for ray in (0..14).filter(|_| progress < 1.0) {
        mesh.colored_vertex(centre, light);
        for side in [0.0, 0.5] {
            let way = Vec2::angled(TAU * (ray as f32 + side) / 14.0 + progress);
            mesh.colored_vertex(centre + way * reach, Color32::TRANSPARENT);
        }
        mesh.add_triangle(3 * ray, 3 * ray + 1, 3 * ray + 2);
    }
    painter.add(mesh);
}
