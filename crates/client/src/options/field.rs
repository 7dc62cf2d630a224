//! The parts that forms are made of.

use std::ops::RangeInclusive;

use sanpan_link::NamedMap;
use sanpan_play::{Language, PictureSet, Scene, t};

/// Fields that belong together.
pub struct Section<'a> {
    /// Its heading, which may be empty. A field with the same label need not repeat it.
    pub title: String,
    /// Its fields, in order.
    pub fields: Vec<Field<'a>>,
}

/// One row of a form.
pub struct Field<'a> {
    /// What it is called, or all that a note says.
    pub label: String,
    /// How it is changed.
    pub input: Input<'a>,
}

/// The kinds of field.
pub enum Input<'a> {
    /// One of several values.
    Choice(Choice<'a>),
    /// On or off.
    Switch(&'a mut bool),
    /// A whole number.
    Number(Number<'a>),
    /// From 0 to 100.
    Percentage(&'a mut u8),
    /// Only words, about the fields above it.
    Note,
}

/// A choice among named values.
pub struct Choice<'a> {
    /// The name of each value.
    pub names: Vec<String>,
    /// A picture of each value that has one.
    pub pictures: Vec<Option<Picture>>,
    /// The place of the present value, if it is among them.
    pub chosen: Option<usize>,
    /// Whether each value is still to be earned, and so cannot be chosen.
    pub locked: Vec<bool>,
    choose: Box<dyn FnMut(usize) + 'a>,
}

/// What a front end that can draw shows for a value.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Picture {
    /// A map's shape.
    Map(&'static NamedMap),
    /// A tile of a set.
    Set(PictureSet),
    /// A scene.
    Scene(Scene),
}

/// A number in a range.
pub struct Number<'a> {
    /// What it may be. Other fields may decide this.
    pub range: RangeInclusive<u32>,
    /// How far one press of a button moves it.
    pub step: u32,
    wanted: u32,
    set: Box<dyn FnMut(u32) + 'a>,
}

impl Choice<'_> {
    /// Chooses the value at this place.
    pub fn choose(&mut self, place: usize) {
        if self.locked.get(place) == Some(&false) {
            (self.choose)(place);
        }
    }
}

impl Number<'_> {
    /// The number, within its range.
    pub fn get(&self) -> u32 {
        self.within_range(self.wanted)
    }

    /// Takes a new number. The present one changes nothing, so that what the player asked for
    /// outlasts a range that is narrow only while another field is being typed.
    pub fn set(&mut self, number: u32) {
        if number != self.get() {
            self.wanted = self.within_range(number);
            (self.set)(self.wanted);
        }
    }

    fn within_range(&self, number: u32) -> u32 {
        number.min(*self.range.end()).max(*self.range.start())
    }
}

impl<'a> Section<'a> {
    pub(crate) fn new(title: String, fields: Vec<Field<'a>>) -> Self {
        Self { title, fields }
    }

    pub(crate) fn untitled(fields: Vec<Field<'a>>) -> Self {
        Self::new(String::new(), fields)
    }
}

impl<'a> Field<'a> {
    pub(crate) fn choice<T: Copy + PartialEq>(
        label: String,
        value: &'a mut T,
        values: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> String,
    ) -> Self {
        Self::pictured(label, value, values, name, |_| None)
    }

    pub(crate) fn pictured<T: Copy + PartialEq>(
        label: String,
        value: &'a mut T,
        values: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> String,
        picture: impl Fn(T) -> Option<Picture>,
    ) -> Self {
        let values = Vec::from_iter(values);
        let choice = Choice {
            names: values.iter().copied().map(name).collect(),
            pictures: values.iter().copied().map(picture).collect(),
            chosen: values.iter().position(|other| other == value),
            locked: vec![false; values.len()],
            choose: Box::new(move |place| *value = values.get(place).copied().unwrap_or(*value)),
        };
        Self { label, input: Input::Choice(choice) }
    }

    /// A choice among values that stars open. `describe` gives a value's
    /// name, its picture and the stars that it takes.
    pub(crate) fn earned<T: Copy + PartialEq + 'a>(
        label: String,
        (chosen, mut choose): (T, impl FnMut(T) + 'a),
        values: impl IntoIterator<Item = T>,
        describe: impl Fn(T) -> (String, Option<Picture>, u32),
        (stars, language): (u32, Language),
    ) -> Self {
        let values = Vec::from_iter(values);
        let name = |&value: &T| match describe(value) {
            (name, _, needed) if needed > stars => {
                t!(language, "prize-locked", name = name, count = needed)
            }
            (name, ..) => name,
        };
        let choice = Choice {
            names: values.iter().map(name).collect(),
            pictures: values.iter().map(|&value| describe(value).1).collect(),
            chosen: values.iter().position(|&value| value == chosen),
            locked: values.iter().map(|&value| describe(value).2 > stars).collect(),
            choose: Box::new(move |place| choose(values[place])),
        };
        Self { label, input: Input::Choice(choice) }
    }

    pub(crate) fn switch(label: String, is_on: &'a mut bool) -> Self {
        Self { label, input: Input::Switch(is_on) }
    }

    pub(crate) fn number<T: Copy + Into<u32> + TryFrom<u32>>(
        label: String,
        value: &'a mut T,
        range: RangeInclusive<T>,
        step: u32,
    ) -> Self {
        let number = Number {
            range: (*range.start()).into()..=(*range.end()).into(),
            step,
            wanted: (*value).into(),
            set: Box::new(move |number| *value = number.try_into().unwrap_or(*value)),
        };
        Self { label, input: Input::Number(number) }
    }

    pub(crate) fn note(text: String) -> Self {
        Self { label: text, input: Input::Note }
    }
}
