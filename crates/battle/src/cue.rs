//! Things for a front end to animate and sound.

use sanpan_grid::{Cell, Direction};
use sanpan_link::{Pair, Removal, Slide};

use crate::{Departure, Emote, Item, Knockout, MemberId, Refusal, Summary, TileId, Who};

/// Something that just happened. Cues are decoration: the [view](crate::RoomView) already shows
/// their outcome, and is all there is after a reconnection. Cells are as the board's player sees them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    /// This client is in a room.
    Entered,
    /// This client was not let into a room.
    Denied(Refusal),
    /// This client lost its place in the room.
    Exited(Refusal),
    /// Something this client asked for was turned down.
    Refused(Refusal),

    /// Someone came into the room.
    Joined(MemberId),
    /// Someone is gone from the room.
    Left {
        /// Their number.
        member: MemberId,
        /// Their name.
        who: Who,
        /// Why they are gone.
        why: Departure,
    },
    /// Someone's connection dropped or came back.
    Presence {
        /// Whose.
        member: MemberId,
        /// Whether it is up now.
        connected: bool,
    },
    /// The room has this host now.
    NewHost(MemberId),
    /// Someone said something.
    Emote {
        /// Who did.
        from: MemberId,
        /// What they said.
        emote: Emote,
    },

    /// A countdown began: to a new match, or to going on after the server's outage.
    Countdown,
    /// This many whole seconds of countdown are left; at 0 play begins.
    Count(u8),
    /// This client's player selected a tile.
    Selected(Cell),
    /// This client's player picked two tiles that do not link. The second is now selected.
    Mismatch {
        /// The two tiles.
        cells: Pair,
        /// `OtherKind` or `NoPath`.
        why: Refusal,
    },
    /// A pair left a board. For one's own pair this comes at once, and only once.
    Removed {
        /// Who removed it.
        player: MemberId,
        /// The two tiles.
        tiles: [TileId; 2],
        /// Their kind, their path, and the tiles that slid.
        removal: Removal,
        /// The combo it made, from 1; 0 if it was bombed.
        combo: u32,
        /// Whether a bomb took it.
        bombed: bool,
    },
    /// The room refused a pair that this player was shown as removed. Its tiles are back, unless
    /// someone else has taken them.
    Undone([TileId; 2]),
    /// A board was shuffled.
    Shuffled {
        /// Whose board.
        player: MemberId,
        /// Whether it was for having no move, and not by the item.
        free: bool,
        /// Where each tile went.
        slides: Vec<Slide>,
    },
    /// An item went into a dock.
    ItemGained {
        /// Who removed its pair.
        player: MemberId,
        /// The item.
        item: Item,
    },
    /// An attack landed. After a mirror, the view has the target's board flipped.
    Attacked {
        /// The attacker.
        from: MemberId,
        /// The victim.
        to: MemberId,
        /// The item.
        item: Item,
        /// Where an obstacle put its tiles.
        added: Vec<Cell>,
    },
    /// A player is out.
    KnockedOut {
        /// Who is.
        player: MemberId,
        /// Why.
        why: Knockout,
    },
    /// The match is over.
    Finished(Summary),
    /// A Minesweeper board changed. For one's own flag this comes at once, and only once.
    Swept {
        /// Who changed it.
        player: MemberId,
        /// How. Hitting a mine does not end the game.
        event: sanpan_mines::Event,
    },
    /// A board of 2048 slid. For one's own slide this comes at once, and only once.
    Slid {
        /// Whose board.
        player: MemberId,
        /// Where each tile went.
        slide: sanpan_merge::Slide,
    },
    /// This client's player pushed the tiles where none can move.
    Blocked(Direction),
    /// The room refused a flag or a slide that this player was shown as made.
    TakenBack,
    /// A player in a race hit a mine, or got stuck.
    Stumbled(MemberId),
    /// A player finished their race.
    Crossed(MemberId),
}
