//! Commands as data: what a button says, its key and its icon. Each front end draws them its own way.

/// Which kind of front end asks, where the two offer different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// The window, or the page.
    Window,
    /// The terminal.
    Terminal,
}

/// A key that gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A small letter, a digit, a sign or the space bar.
    Char(char),
    /// F2 is `Function(2)`. Terminals often keep these for themselves.
    Function(u8),
    /// Enter.
    Enter,
    /// Escape.
    Escape,
}

/// The picture on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it stands for")]
#[non_exhaustive]
pub enum Icon {
    Bomb,
    Flag,
    Hint,
    LastGame,
    MoreTime,
    NewGame,
    Odds,
    Play,
    Redo,
    Shuffle,
    Speed,
    Stop,
    Undo,
}

/// A command of type `C` as it is offered to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Control<C> {
    /// What it does.
    pub command: C,
    /// What it says.
    pub label: String,
    /// Its key in the window.
    pub key: Option<Key>,
    /// Its key in the terminal.
    pub terminal_key: Option<Key>,
    /// Its picture.
    pub icon: Option<Icon>,
    /// A number that goes with it, such as how many are left.
    pub count: Option<u32>,
    /// Whether it would do anything now.
    pub is_enabled: bool,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
    /// Whether it should catch the eye, because the player seems to need it.
    pub is_urged: bool,
}

impl<C> Control<C> {
    /// An enabled control with only a label.
    pub(crate) fn new(command: C, label: String) -> Self {
        Self {
            command,
            label,
            key: None,
            terminal_key: None,
            icon: None,
            count: None,
            is_enabled: true,
            is_on: None,
            is_urged: false,
        }
    }

    /// Gives it the same key in both front ends.
    pub(crate) fn key(self, key: Key) -> Self {
        Self { key: Some(key), terminal_key: Some(key), ..self }
    }

    pub(crate) fn terminal_key(self, key: Key) -> Self {
        Self { terminal_key: Some(key), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn count(self, count: impl Into<u32>) -> Self {
        Self { count: Some(count.into()), ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn switched(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }
}
