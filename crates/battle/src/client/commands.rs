//! What a front end asks of its [`Client`]. Refusals come back as cues.

use sanpan_grid::Cell;
use sanpan_link::Pair;

use super::Client;
use crate::mirror::Mirror;
use crate::{
    ClientMessage, Cue, Destination, Emote, Intent, Item, MemberId, Mode, Nickname, Refusal,
    RoomCode, Settings, Signal, TileId,
};

impl Client {
    /// Opens a room as its host, with a seat or, if `watch`, without.
    pub fn create(&mut self, settings: Settings, watch: bool) {
        self.enter(Destination::Create(settings), watch);
    }

    /// Joins a room, or returns to this identity's place in it. If the seats are full, or `watch`
    /// is set, one watches.
    pub fn join(&mut self, code: RoomCode, watch: bool) {
        if self.confirmed().is_none_or(|room| room.code != code) {
            self.enter(Destination::Join(code), watch);
        }
    }

    /// Finds a match that starts within seconds, against whoever comes and bots.
    pub fn quick_match(&mut self) {
        self.enter(Destination::Quick, false);
    }

    fn enter(&mut self, door: Destination, watch: bool) {
        self.leave();
        self.knock(door, watch);
    }

    /// Leaves the room, or stops entering one. In a match, leaving is being out.
    pub fn leave(&mut self) {
        let (room, entry) = (self.room.take(), self.entry.take());
        if room.is_some() || entry.is_some() {
            self.send(ClientMessage::Leave);
        }
    }

    /// Asks for the public [`rooms`](Self::rooms).
    pub fn list_rooms(&mut self) {
        self.rooms.awaited = true;
        self.send(ClientMessage::ListRooms);
    }

    /// Asks for this identity's [`history`](Self::history).
    pub fn fetch_history(&mut self) {
        self.history.awaited = true;
        self.send(ClientMessage::History);
    }

    /// Goes by `name` from now on.
    pub fn rename(&mut self, name: Nickname) {
        if self.name != name && self.room.is_some() {
            self.act(Intent::Rename(name.clone()));
        }
        self.name = name;
    }

    /// Asks the room for something: to be ready, add a bot, start, and so on.
    pub fn act(&mut self, intent: Intent) {
        if let Err(reason) = self.propose(intent) {
            self.cues.push(Cue::Refused(reason));
        }
    }

    fn propose(&mut self, intent: Intent) -> Result<(), Refusal> {
        let room = self.room.as_mut().ok_or(Refusal::NotInRoom)?;
        room.propose(intent, self.now, &mut self.cues)?;
        self.send_pending();
        Ok(())
    }

    /// Says something to the room. It comes back as a cue, like anyone's.
    pub fn emote(&mut self, emote: Emote) {
        self.send(ClientMessage::Signal(Signal::Emote(emote)));
    }

    /// Goes from a match's ranking back to the lobby, for this client only.
    pub fn dismiss_result(&mut self) {
        if let Some(room) = self.room.as_mut().filter(|room| room.confirmed.running().is_none()) {
            room.dismissed = room.confirmed.round;
        }
    }

    /// Aims attacks at `target` while they are in the match, or with none at whoever leads.
    pub fn set_target(&mut self, target: Option<MemberId>) {
        if let Some(room) = &mut self.room {
            room.target = target;
        }
    }

    /// Uses `item`; an attack goes to the view's target.
    pub fn use_item(&mut self, item: Item) {
        let target = self.room.as_ref().and_then(super::Replica::aimed_at);
        self.act(Intent::Use { item, target: target.filter(|_| item.is_attack()) });
    }

    /// Presses a cell of one's own board, as the view shows it: selects its tile, links that with
    /// the selected one, or clears the selection.
    pub fn select(&mut self, cell: Cell) {
        if let Err(reason) = self.press(cell) {
            self.cues.push(Cue::Refused(reason));
        }
    }

    /// Clears the selection.
    pub fn deselect(&mut self) {
        self.set_selection(None);
    }

    /// Links two cells of one's own board, as the view shows them, whatever is selected.
    pub fn link(&mut self, [a, b]: Pair) {
        self.deselect();
        match self.own_tile(a).and_then(|first| Ok(first.zip(self.own_tile(b)?))) {
            Ok(Some(tiles)) => self.act(Intent::Link(tiles.into())),
            other => self.cues.push(Cue::Refused(other.err().unwrap_or(Refusal::TileGone))),
        }
    }

    /// The tile seen at `cell`, if the player may select at all.
    fn own_tile(&self, cell: Cell) -> Result<Option<TileId>, Refusal> {
        let room = self.room.as_ref().ok_or(Refusal::NotInRoom)?;
        let battle = room.battle().ok_or(Refusal::NotPlaying)?;
        let (player, field) = battle.selecting(room.you, room.time(self.now))?;
        Ok(field.tile_at(Mirror::of(player, field).cell(cell)))
    }

    /// The selected tile and where it is seen, if it is still there and may stay selected.
    fn selection(&self) -> Option<(TileId, Cell)> {
        let room = self.room.as_ref()?;
        let tile = room.selected?;
        let (player, field) = room.battle()?.selecting(room.you, room.time(self.now)).ok()?;
        Some((tile, Mirror::of(player, field).cell(field.cell_of(tile)?)))
    }

    fn press(&mut self, cell: Cell) -> Result<(), Refusal> {
        match (self.selection(), self.own_tile(cell)?) {
            (None, Some(tile)) => {
                self.set_selection(Some(tile));
                self.cues.push(Cue::Selected(cell));
            }
            (Some((first, from)), Some(second)) if first != second => {
                match self.propose(Intent::Link([first, second])) {
                    Ok(()) => self.deselect(),
                    Err(why @ (Refusal::OtherKind | Refusal::NoPath)) => {
                        self.set_selection(Some(second));
                        self.cues.push(Cue::Mismatch { cells: [from, cell], why });
                    }
                    Err(other) => return Err(other),
                }
            }
            _ => self.deselect(),
        }
        Ok(())
    }

    /// Lets go of a tile that is gone, or that a frozen player holds.
    pub(super) fn check_selection(&mut self) {
        if self.selection().is_none() {
            self.deselect();
        }
    }

    fn set_selection(&mut self, tile: Option<TileId>) {
        let Some(room) = self.room.as_mut().filter(|room| room.selected != tile) else { return };
        room.selected = tile;
        if room.attached && room.confirmed.running().is_some_and(|b| b.mode == Mode::Coop) {
            self.send(ClientMessage::Signal(Signal::Select(tile)));
        }
    }
}
