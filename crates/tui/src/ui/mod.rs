//! A small immediate-mode toolkit: one pass draws a screen and hands it at most one input.

mod area;
mod button;
mod card;
mod form;
mod input;
mod look;
mod paint;

pub(crate) use area::{Area, Spot};
pub(crate) use button::Button;
pub(crate) use card::Card;
pub(crate) use form::{Form, Leaving};
pub(crate) use input::{Input, Key};
pub(crate) use look::{Abilities, Colours, Palette, hex, mix};
pub(crate) use paint::{bold, ink, stars, width, wrap};
use ratatui::buffer::Buffer;
pub(crate) use ratatui::crossterm::event::MouseButton;
use sanpan_grid::Direction;
use sanpan_play::{Appearance, Language, Settings};

/// What a screen's widgets keep from pass to pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    /// Which set of widgets was showing. The focus starts afresh in another.
    scope: &'static str,
    focus: usize,
    /// How far a page is scrolled, how tall it is, and the focus that it last scrolled to.
    scroll: i32,
    page_height: i32,
    followed: Option<usize>,
    /// The digits typed into the focused number, which may not be in its range yet.
    digits: Option<u32>,
}

pub(crate) struct Ui<'a> {
    buffer: &'a mut Buffer,
    memory: &'a mut Memory,
    input: Option<Input>,
    /// Nothing is drawn or clicked outside it.
    clip: Area,
    scope: &'static str,
    /// The widgets that can have the focus, and which of them has it at first.
    stops: Vec<Area>,
    preferred: usize,
    pub(crate) screen: Area,
    pub(crate) language: Language,
    pub(crate) palette: &'static Palette,
    pub(crate) abilities: Abilities,
    /// Whether the tiles of 2048 have their classic colours.
    pub(crate) has_classic_tiles: bool,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(
        buffer: &'a mut Buffer,
        memory: &'a mut Memory,
        input: Option<Input>,
        abilities: Abilities,
        settings: &Settings,
        language: Language,
    ) -> Self {
        buffer.reset();
        let screen = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        let palette =
            if settings.appearance == Appearance::Light { &Palette::LIGHT } else { &Palette::DARK };
        let abilities = Abilities { emoji: abilities.emoji && !settings.plain_tiles, ..abilities };
        let mut ui = Self {
            has_classic_tiles: settings.merge.classic_colours,
            buffer,
            memory,
            input,
            clip: screen,
            scope: "screen",
            stops: Vec::new(),
            preferred: 0,
            screen,
            language,
            palette,
            abilities,
        };
        ui.fill(screen, palette.background);
        ui
    }

    /// Whether shapes and signs must do the work of colour.
    pub(crate) fn is_mono(&self) -> bool {
        self.abilities.colours == Colours::None
    }

    /// Takes the input if `read` makes something of it.
    pub(crate) fn take<T>(&mut self, read: impl FnOnce(Input) -> Option<T>) -> Option<T> {
        read(self.input?).inspect(|_| self.input = None)
    }

    pub(crate) fn take_key(&mut self, wanted: Key) -> bool {
        self.take(|input| matches!(input, Input::Key(key) if key.plain() == wanted).then_some(()))
            .is_some()
    }

    pub(crate) fn take_direction(&mut self) -> Option<Direction> {
        self.take(|input| if let Input::Key(key) = input { key.direction() } else { None })
    }

    pub(crate) fn take_click(&mut self, area: Area) -> bool {
        let area = area.within(self.clip);
        self.take(|input| {
            matches!(input, Input::Press(spot, MouseButton::Left) if area.contains(spot))
                .then_some(())
        })
        .is_some()
    }

    pub(crate) fn clipped<T>(&mut self, area: Area, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = area.within(outer);
        let drawn = draw(self);
        self.clip = outer;
        drawn
    }

    pub(crate) fn scope(&mut self, name: &'static str) {
        self.scope = name;
    }

    /// Makes the next stop the one that has the focus at first.
    pub(crate) fn prefer_next(&mut self) {
        self.preferred = self.stops.len();
    }

    /// Adds a focus stop, and says whether it has the focus. Pointing at a stop moves the focus there.
    pub(crate) fn stop(&mut self, area: Area) -> bool {
        if let Some(Input::Hover(spot) | Input::Press(spot, _)) = self.input
            && area.within(self.clip).contains(spot)
            && self.memory.focus != self.stops.len()
        {
            (self.memory.focus, self.memory.digits) = (self.stops.len(), None);
        }
        self.stops.push(area);
        self.memory.focus + 1 == self.stops.len()
    }

    /// Moves the focus by any key that no widget took.
    pub(crate) fn finish(mut self) {
        let count = self.stops.len().max(1);
        let focus = self.memory.focus;
        let moved = if self.memory.scope != self.scope {
            *self.memory = Memory { scope: self.scope, ..Memory::default() };
            self.preferred
        } else if self.take_key(Key::Tab) {
            (focus + 1) % count
        } else if self.take_key(Key::BackTab) {
            (focus + count - 1) % count
        } else {
            let neighbour = self.take_direction().and_then(|direction| self.neighbour(direction));
            neighbour.unwrap_or(focus.min(count - 1))
        };
        if moved != focus {
            (self.memory.focus, self.memory.digits) = (moved, None);
        }
    }

    /// The nearest stop in a direction. Sideways it must be in the same row. Up or down, it is in
    /// the nearest row that has one.
    fn neighbour(&self, direction: Direction) -> Option<usize> {
        let from = *self.stops.get(self.memory.focus)?;
        let (down, right) = direction.offset();
        let distance = |to: Area| {
            let across = to.x - from.x;
            let along = if down == 0 {
                across * i32::from(right)
            } else {
                (to.y - from.y) * i32::from(down)
            };
            (along > 0 && (down != 0 || to.y == from.y)).then_some((along, across.abs()))
        };
        let candidates = self.stops.iter().enumerate();
        candidates
            .filter_map(|(index, to)| Some((distance(*to)?, index)))
            .min()
            .map(|(_, index)| index)
    }
}
