//! What a front end asks of its [`Client`] in a battle. Cells are as the view shows them.

use sanpan_grid::Cell;
use sanpan_link::Pair;

use super::view::{selected_tile, target};
use super::{Field, Mirror};
use crate::round::Round;
use crate::{Client, Cue, Intent, Item, Refusal, Signal, TileId};

impl Client {
    /// Uses `item`; an attack goes to the view's target.
    pub fn use_item(&mut self, item: Item) {
        let target = self.room.as_ref().filter(|_| item.is_attack()).and_then(target);
        self.act(Intent::Use { item, target });
    }

    /// Presses a cell of one's own board: selects its tile, links that with the selected one, or
    /// clears the selection.
    pub fn select(&mut self, cell: Cell) {
        if let Err(reason) = self.press(cell) {
            self.cues.push(Cue::Refused(reason));
        }
    }

    /// Clears the selection.
    pub fn deselect(&mut self) {
        if self.selected_tile().is_some() {
            self.set_selection(Signal::Select(None));
        }
    }

    /// Links two cells of one's own board, whatever is selected.
    pub fn link(&mut self, pair: Pair) {
        self.deselect();
        let tiles = self.own_field().and_then(|(field, mirror)| {
            field.tiles_at(pair.map(|cell| mirror.cell(cell))).ok_or(Refusal::TileGone)
        });
        match tiles {
            Ok(tiles) => self.act(Intent::Link(tiles)),
            Err(reason) => self.cues.push(Cue::Refused(reason)),
        }
    }

    /// The player's board and how they see it, if they may select at all.
    fn own_field(&self) -> Result<(&Field, Mirror), Refusal> {
        let room = self.room.as_ref().ok_or(Refusal::NotInRoom)?;
        let battle = room.round().and_then(Round::battle).ok_or(Refusal::NotPlaying)?;
        let (player, field) = battle.selecting(room.you, room.time(self.now))?;
        Ok((field, Mirror::of(player, field)))
    }

    fn selected_tile(&self) -> Option<TileId> {
        self.room.as_ref().and_then(|room| selected_tile(room, room.you))
    }

    fn press(&mut self, cell: Cell) -> Result<(), Refusal> {
        let (field, mirror) = self.own_field()?;
        let selected = self.selected_tile().and_then(|tile| Some((tile, field.cell_of(tile)?)));
        match (selected, field.tile_at(mirror.cell(cell))) {
            (None, Some(tile)) => {
                self.set_selection(Signal::Select(Some(tile)));
                self.cues.push(Cue::Selected(cell));
            }
            (Some((first, from)), Some(second)) if first != second => {
                match self.propose(Intent::Link([first, second])) {
                    Ok(()) => self.deselect(),
                    Err(why @ (Refusal::OtherKind | Refusal::NoPath)) => {
                        self.set_selection(Signal::Select(Some(second)));
                        self.cues.push(Cue::Mismatch { cells: [mirror.cell(from), cell], why });
                    }
                    Err(other) => return Err(other),
                }
            }
            _ => self.deselect(),
        }
        Ok(())
    }
}
