//! Turns the notation of `art/scenes` into SVG for one window. `docs/scenes.md` explains it.

use std::collections::{BTreeSet, HashMap};

use egui::{Pos2, Vec2, vec2};
use sanpan_play::Scene;

use super::ink::{Colour, Light};

const COMMON: &str = include_str!("../../../art/scenes/common.txt");
/// Hills reach this far to each side of their origin.
const HALF_WIDTH: f32 = 1200.0;
/// The ground of a map reaches this far below its origin.
const LAND_DEPTH: f32 = 620.0;

fn source(scene: Scene) -> &'static str {
    match scene {
        Scene::Meadow => include_str!("../../../art/scenes/meadow.txt"),
        Scene::Castle => include_str!("../../../art/scenes/castle.txt"),
        Scene::Harbour => include_str!("../../../art/scenes/harbour.txt"),
        Scene::Festival => include_str!("../../../art/scenes/festival.txt"),
        Scene::Sky => include_str!("../../../art/scenes/sky.txt"),
        _ => include_str!("../../../art/scenes/orchard.txt"),
    }
}

/// A drawing under way, from the parts of one scene.
pub(crate) struct Sketch {
    parts: HashMap<&'static str, Vec<&'static str>>,
    light: Light,
    /// The whole drawing, in points.
    size: Vec2,
    /// The part of it, from the top, that `at` and `sky` measure.
    view: Vec2,
    /// The transform of the latest `at`.
    anchor: String,
    gradients: BTreeSet<String>,
    body: String,
    /// The lines that could not be read, which a test holds to none.
    unread: Vec<&'static str>,
}

impl Sketch {
    pub(super) fn new(scene: Scene, is_night: bool, size: Vec2) -> Self {
        let mut parts = HashMap::new();
        for part in [COMMON, source(scene)].iter().flat_map(|text| text.split('[').skip(1)) {
            let (name, lines) = part.split_once(']').unwrap_or_default();
            let lines = lines.lines().filter(|line| !line.is_empty() && !line.starts_with(';'));
            parts.insert(name, lines.collect());
        }
        let (anchor, gradients, body, unread) = Default::default();
        let light = Light { is_night, ..Light::default() };
        let mut sketch = Self { parts, light, size, view: size, anchor, gradients, body, unread };
        sketch.light.dusk = sketch.colours("dusk").map(|it| Colour::read(it).unwrap_or_default());
        sketch
    }

    /// Draws the whole scene.
    pub(super) fn landscape(&mut self) {
        self.part("scene", false);
    }

    /// Draws the scene far off, and open ground from `horizon` down.
    pub(crate) fn ground(&mut self, horizon: f32) {
        self.view.y = horizon / 0.66;
        self.landscape();
        let Vec2 { x: width, y: height } = self.size;
        let [across, down] = [(width / HALF_WIDTH / 2.0).max(0.5), (height - horizon) / LAND_DEPTH];
        let place = format!("translate({} {horizon}) scale({across} {down})", width / 2.0);
        self.alone(&place, |sketch| sketch.part("land", false));
    }

    /// Draws a road of `width` along an SVG path. A side trail is a row of stepping stones.
    pub(crate) fn road(&mut self, path: &str, width: f32, is_trail: bool) {
        self.light.haze = Colour::default();
        let dashes = if is_trail { format!("0 {}", width * 1.5) } else { "none".to_owned() };
        let [top, edge] = self.colours("road");
        for (paint, width) in [(edge, width * 1.2), (top, width)] {
            let paint = self.paint(paint, false).unwrap_or_default();
            let style = format!("stroke='{paint}' stroke-dasharray='{dashes}'");
            self.add(&format!("<path d='{path}' fill='none' stroke-width='{width}' {style}/>"));
        }
    }

    /// Stands one of the things listed under `list` at a place. `number` picks it.
    pub(crate) fn prop(&mut self, list: &str, number: usize, at: Pos2, scale: f32) {
        let line = self.parts.get(list).map_or("", |lines| lines[number % lines.len()]);
        let place = format!("translate({} {}) scale({scale})", at.x, at.y);
        self.alone(&place, |sketch| sketch.read(line, false));
    }

    /// Draws a part at a place.
    pub(super) fn put(&mut self, name: &str, at: Pos2, scale: f32) {
        let place = format!("translate({} {}) scale({scale})", at.x, at.y);
        self.alone(&place, |sketch| sketch.part(name, false));
    }

    pub(super) fn into_svg(self, [width, height]: [usize; 2]) -> String {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {} {}' preserveAspectRatio='none' stroke-linecap='round' \
             stroke-linejoin='round'>{}{}</svg>",
            self.size.x,
            self.size.y,
            String::from_iter(self.gradients),
            self.body
        )
    }

    fn colours(&self, name: &str) -> [&'static str; 2] {
        let line = self.parts["colours"].iter().find_map(|line| line.strip_prefix(name));
        line.and_then(|line| line.trim().split_once(' ')).unwrap_or_default().into()
    }

    fn add(&mut self, element: &str) {
        self.body.push_str(element);
    }

    fn within(&mut self, transform: &str, draw: impl FnOnce(&mut Self)) {
        self.add(&format!("<g transform='{transform}'>"));
        draw(self);
        self.add("</g>");
    }

    /// Draws in the foreground, free of any haze that the scene has left.
    fn alone(&mut self, transform: &str, draw: impl FnOnce(&mut Self)) {
        self.light.haze = Colour::default();
        self.within(transform, draw);
    }

    fn part(&mut self, name: &str, shines: bool) {
        for line in self.parts.get(name).cloned().unwrap_or_default() {
            if name == "scene" && !self.anchor.is_empty() {
                self.within(&self.anchor.clone(), |sketch| sketch.read(line, shines));
            } else {
                self.read(line, shines);
            }
        }
    }

    fn read(&mut self, line: &'static str, shines: bool) {
        if self.try_line(line, shines).is_none() {
            self.unread.push(line);
        }
    }

    fn try_line(&mut self, line: &'static str, shines: bool) -> Option<()> {
        let (word, rest) = line.split_once(' ')?;
        let Vec2 { x: width, y: height } = self.view;
        match word {
            "day" | "night" if (word == "night") != self.light.is_night => {}
            "day" | "night" => self.try_line(rest, true)?,
            "haze" => {
                self.light.haze = Colour::default();
                self.light.haze = self.light.stops(rest, true)?[0];
            }
            "at" => {
                let [x, y] = numbers(rest)?[..] else { return None };
                // Things keep their size in a narrow window, but hills must reach every edge.
                let fitting = (self.view / vec2(640.0, 800.0)).min_elem();
                let scale = fitting.max(width / HALF_WIDTH / 2.0).max(height / 1700.0);
                self.anchor = format!("translate({} {}) scale({scale})", x * width, y * height);
                self.light.haze = Colour::default();
            }
            "sky" => {
                let stops = rest.split(' ').map(|stop| Some(self.light.stops(stop, true)?[0]));
                let paint = self.gradient("linear", &stops.collect::<Option<Vec<_>>>()?);
                self.add(&format!("<rect width='{width}' height='{height}' fill='{paint}'/>"));
            }
            "put" => {
                let (name, places) = rest.split_once(' ')?;
                self.parts.get(name)?;
                for place in places.split(',') {
                    self.within(&placing(&numbers(place)?)?, |sketch| sketch.part(name, shines));
                }
            }
            _ => self.shape(word, rest, shines)?,
        }
        Some(())
    }

    fn shape(&mut self, word: &str, rest: &str, shines: bool) -> Option<()> {
        let (paint, rest) = rest.split_once(' ')?;
        let paint = if word == "glow" {
            let core = self.light.stops(paint, true)?[0];
            self.gradient("radial", &[1.0, 0.45, 0.14, 0.0].map(|share| core.faded(share)))
        } else {
            self.paint(paint, shines)?
        };
        let outlines = match word {
            "line" => {
                let (width, path) = rest.split_once(' ')?;
                let style = format!("fill='none' stroke='{paint}' stroke-width='{width}'");
                self.add(&format!("<path d='{path}' {style}/>"));
                return Some(());
            }
            "fill" => vec![format!("path d='{rest}'")],
            _ => rest.split(',').map(|it| outline(word, &numbers(it)?)).collect::<Option<_>>()?,
        };
        for outline in outlines {
            self.add(&format!("<{outline} fill='{paint}'/>"));
        }
        Some(())
    }

    fn paint(&mut self, paint: &str, shines: bool) -> Option<String> {
        Some(match &self.light.stops(paint, shines)?[..] {
            [colour] => format!("#{}", colour.digits()),
            stops => self.gradient("linear", stops),
        })
    }

    fn gradient(&mut self, kind: &str, stops: &[Colour]) -> String {
        let id = kind.to_owned() + &stops.iter().map(|it| it.digits()).collect::<String>();
        let stop = |(place, colour): (usize, &Colour)| {
            let offset = place as f32 / (stops.len() - 1) as f32;
            format!("<stop offset='{offset}' stop-color='#{}'/>", colour.digits())
        };
        let listed: String = stops.iter().enumerate().map(stop).collect();
        self.gradients
            .insert(format!("<{kind}Gradient id='{id}' x2='0' y2='1'>{listed}</{kind}Gradient>"));
        format!("url(#{id})")
    }
}

fn numbers(text: &str) -> Option<Vec<f32>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// The transform for `x y [scale [turn]]`, where a negative scale mirrors.
fn placing(numbers: &[f32]) -> Option<String> {
    let [x, y, rest @ ..] = numbers else { return None };
    let (scale, turn) = (rest.first().unwrap_or(&1.0), rest.get(1).unwrap_or(&0.0));
    Some(format!("translate({x} {y}) rotate({turn}) scale({scale} {})", scale.abs()))
}

/// An element's name and measures.
fn outline(word: &str, numbers: &[f32]) -> Option<String> {
    Some(match (word, numbers) {
        ("disc" | "glow", [x, y, radius, rest @ ..]) => {
            let down = rest.first().unwrap_or(radius);
            format!("ellipse cx='{x}' cy='{y}' rx='{radius}' ry='{down}'")
        }
        ("box", [x, y, width, height, rest @ ..]) => {
            let radius = rest.first().unwrap_or(&0.0);
            format!("rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}'")
        }
        ("hill", [depth, heights @ ..]) => {
            let step = 2.0 * HALF_WIDTH / (heights.len() as f32 - 1.0);
            let slope =
                |ends: &[f32]| format!("c{0} 0 {0} {1} {step} {1}", step / 2.0, ends[1] - ends[0]);
            let ridge: String = heights.windows(2).map(slope).collect();
            format!("path d='M-{HALF_WIDTH} {}{ridge}V{depth}H-{HALF_WIDTH}'", heights.first()?)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use egui::{Context, Id};

    use super::*;
    use crate::look::svg;

    #[test]
    fn every_line_of_every_scene_can_be_read() {
        for (&scene, is_night) in Scene::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
            let mut sketch = Sketch::new(scene, is_night, vec2(800.0, 600.0));
            for name in sketch.parts.clone().into_keys().filter(|name| *name != "colours") {
                sketch.part(name, false);
            }
            assert_eq!(sketch.unread, [""; 0], "{scene:?}");
        }
    }

    #[test]
    fn a_scene_fills_a_window_of_any_shape_and_is_darker_at_night() {
        for &scene in Scene::ALL {
            for size in [[64, 40], [30, 90], [160, 24]] {
                let [day, night] = [false, true].map(|is_night| {
                    let points = vec2(size[0] as f32, size[1] as f32) * 12.0;
                    let mut sketch = Sketch::new(scene, is_night, points);
                    sketch.landscape();
                    let text = || sketch.into_svg(size);
                    let image = svg::draw_once(Id::NULL, text, size, &Context::default()).unwrap();
                    assert!(image.pixels().iter().all(|it| it.a() > 240), "{scene:?} {size:?}");
                    image.pixels().iter().map(egui::Color32::intensity).sum::<f32>()
                });
                assert!(night < 0.6 * day, "{scene:?}");
            }
        }
    }
}
