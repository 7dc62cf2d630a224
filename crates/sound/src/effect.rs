//! What the games can ask to hear.

use strum::EnumCount;

/// A short sound that answers something in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
#[non_exhaustive]
pub enum Effect {
    /// A tile or control is picked.
    Select,
    /// A pair is linked.
    Link,
    /// A pair is linked in a combo of this length, in place of [`Effect::Link`]. The pitch climbs
    /// the scale with the count up to ten. From there it plays a tune, and more instruments join
    /// at each ten up to forty.
    Combo(u32),
    /// A move is refused.
    Error,
    /// Safe cells open.
    Reveal,
    /// A flag is planted or lifted.
    Flag,
    /// A mine or bomb goes off.
    Explosion,
    /// Tiles slide.
    Slide,
    /// Tiles merge into one with this exponent. The pitch climbs with it, up to 11 (the 2048 tile).
    Merge(u8),
    /// The board is shuffled.
    Shuffle,
    /// A hint is shown.
    Hint,
    /// A second of a countdown passes.
    Tick,
    /// A game begins.
    Start,
    /// A game is won.
    Win,
    /// A game is lost.
    Loss,
    /// An item is picked up.
    Item,
    /// A board freezes.
    Freeze,
    /// Obstacles land on a board.
    Obstacle,
    /// A board goes dark.
    Sunglasses,
    /// A board is mirrored.
    Mirror,
    /// A player sends an emote.
    Emote,
    /// This many safe cells open at once, in place of [`Effect::Reveal`]. More make a longer run.
    Opening(u32),
    /// The first, second or third star of a result lands.
    Star(u8),
    /// An achievement or an unlock is shown.
    Reward,
    /// A chapter or a campaign is complete.
    Fanfare,
    /// Ice melts.
    Thaw,
    /// An iced tile is tapped.
    Knock,
    /// A face-down tile turns over.
    Flip,
    /// A firecracker is about to go off.
    Fuse,
}

impl Effect {
    /// One of each effect, for auditions.
    pub const SAMPLES: &[Self] = &Self::ONE_OF_EACH;

    /// The length makes the compiler ask for each new effect. It is private, so that it may grow.
    pub(crate) const ONE_OF_EACH: [Self; Self::COUNT] = [
        Self::Select,
        Self::Link,
        Self::Combo(5),
        Self::Error,
        Self::Reveal,
        Self::Flag,
        Self::Explosion,
        Self::Slide,
        Self::Merge(5),
        Self::Shuffle,
        Self::Hint,
        Self::Tick,
        Self::Start,
        Self::Win,
        Self::Loss,
        Self::Item,
        Self::Freeze,
        Self::Obstacle,
        Self::Sunglasses,
        Self::Mirror,
        Self::Emote,
        Self::Opening(40),
        Self::Star(3),
        Self::Reward,
        Self::Fanfare,
        Self::Thaw,
        Self::Knock,
        Self::Flip,
        Self::Fuse,
    ];
}
