//! The colours of a scene, by day and by night, near and far.

/// Red, green, blue and opacity, from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Colour([f32; 4]);

impl Colour {
    /// Reads `rrggbb` or `rrggbbaa`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let number = u32::from_str_radix(text, 16).ok()?;
        let rgba = match text.len() {
            6 => number << 8 | 0xFF,
            8 => number,
            _ => return None,
        };
        Some(Self(rgba.to_be_bytes().map(f32::from)))
    }

    /// The eight digits that SVG takes after a `#`.
    pub(super) fn digits(self) -> String {
        format!("{:08x}", u32::from_be_bytes(self.0.map(|channel| channel.round() as u8)))
    }

    pub(super) fn faded(self, share: f32) -> Self {
        let [red, green, blue, opacity] = self.0;
        Self([red, green, blue, opacity * share])
    }

    fn with_channels(mut self, change: impl Fn(usize, f32) -> f32) -> Self {
        for (place, channel) in self.0.iter_mut().take(3).enumerate() {
            *channel = change(place, *channel);
        }
        self
    }
}

/// What happens to a colour between the file and the picture.
#[derive(Clone, Copy, Default)]
pub(super) struct Light {
    pub(super) is_night: bool,
    /// What black and white become at night.
    pub(super) dusk: [Colour; 2],
    /// The air that lies over far things.
    pub(super) haze: Colour,
}

impl Light {
    /// The stops of a paint, from top to bottom. One that `shines` is not dimmed at night.
    pub(super) fn stops(&self, paint: &str, shines: bool) -> Option<Vec<Colour>> {
        let (text, is_dimmed) = match paint.split_once('/') {
            Some((day, night)) => (if self.is_night { night } else { day }, false),
            None => (paint, self.is_night && !shines),
        };
        let [Colour(black), Colour(white)] = self.dusk;
        let Colour(haze) = self.haze;
        let lit = |at: usize, value: f32| {
            let dimmed = black[at] + (white[at] - black[at]) * value / 255.0;
            let value = if is_dimmed { dimmed } else { value };
            value + (haze[at] - value) * haze[3] / 255.0
        };
        text.split('>').map(|stop| Some(Colour::read(stop)?.with_channels(lit))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn night_dims_a_colour_unless_it_shines_or_has_its_own() {
        let dusk = ["000020", "4060a0"].map(|it| Colour::read(it).unwrap());
        let night = Light { is_night: true, dusk, ..Light::default() };
        let seen = |light: Light, paint, shines| -> Vec<_> {
            light.stops(paint, shines).unwrap().into_iter().map(Colour::digits).collect()
        };
        assert_eq!(seen(night, "ffffff>00000080", false), ["4060a0ff", "00002080"]);
        assert_eq!(seen(night, "ff8800", true), ["ff8800ff"]);
        assert_eq!(seen(night, "ffffff/112233", false), ["112233ff"]);
        let hazy = Light { haze: Colour::read("ffffff80").unwrap(), ..Light::default() };
        assert_eq!(seen(hazy, "000000/112233", false), ["808080ff"]);
    }
}
