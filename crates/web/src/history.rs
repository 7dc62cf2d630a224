//! Keeps one entry of the browser's history for each open screen, so that Back closes one screen.
//!
//! An entry's state is the number of screens over the home screen.

use wasm_bindgen::JsValue;

use crate::dom::{self, window};

/// Where the tab keeps the link of its room or lab. No other tab sees that, and a reload keeps it.
const ROOM_KEY: &str = "sanpan-room";

pub(crate) struct History {
    /// The state of the current entry.
    depth: usize,
    /// Whether a step back that the game asked for is still to arrive.
    is_rewinding: bool,
    room_link: Option<String>,
}

/// What the player did with the browser's buttons or its address bar.
pub(crate) enum Navigation {
    /// Went back, to where this many screens were open.
    Back(usize),
    /// Entered this address.
    Link(String),
}

fn state() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}

impl History {
    /// Takes over the current entry, which after a reload may be a deep one.
    pub(crate) fn new() -> (Self, Option<String>) {
        let room_link =
            window().session_storage().ok().flatten().and_then(|it| it.get_item(ROOM_KEY).ok()?);
        let mut history = Self { depth: state().unwrap_or(0), is_rewinding: false, room_link };
        // Someone who types the address anew starts at the home screen.
        let link =
            history.claim_entry().or(history.room_link.clone().filter(|_| history.depth > 0));
        (history, link)
    }

    /// Gives the entry's address if it has a fragment, and drops that, so that it acts only once.
    fn claim_entry(&mut self) -> Option<String> {
        let address = window().location().href().ok()?;
        let plain = address.split('#').next();
        dom::log_failure(window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::from(self.depth), "", plain)
        }));
        address.split_once('#').is_some_and(|(_, rest)| !rest.is_empty()).then_some(address)
    }

    /// Call it when the browser has moved to another entry.
    pub(crate) fn arrive(&mut self) -> Option<Navigation> {
        let state = state();
        let was_rewinding = std::mem::take(&mut self.is_rewinding);
        self.depth = state.unwrap_or(self.depth + 1);
        match state {
            Some(depth) => (!was_rewinding).then_some(Navigation::Back(depth)),
            None => self.claim_entry().map(Navigation::Link),
        }
    }

    /// Notes the room that a reload leads back to.
    pub(crate) fn keep_room(&mut self, link: Option<String>) -> Result<(), JsValue> {
        if link == self.room_link {
            return Ok(());
        }
        self.room_link = link;
        let storage = window().session_storage()?.ok_or("the tab has no storage")?;
        match &self.room_link {
            Some(link) => storage.set_item(ROOM_KEY, link),
            None => storage.remove_item(ROOM_KEY),
        }
    }

    /// Brings the history in step with `depth` open screens.
    pub(crate) fn follow(&mut self, depth: usize) -> Result<(), JsValue> {
        if self.is_rewinding {
            return Ok(());
        }
        if depth < self.depth {
            self.is_rewinding = true;
            window().history()?.go_with_delta(depth as i32 - self.depth as i32)?;
        }
        while self.depth < depth {
            self.depth += 1;
            window().history()?.push_state(&JsValue::from(self.depth), "")?;
        }
        Ok(())
    }
}
