//! What the game runs inside, where that changes what a player can do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page has the others"))]
pub(crate) enum Surroundings {
    Desktop,
    /// A tab, whose data the browser may delete.
    Browser,
    /// A page that was added to the Home Screen.
    Installed,
    /// The browser inside `WeChat` or QQ, which saves no files.
    ChatApp,
}

impl Surroundings {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn detect() -> Self {
        Self::Desktop
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn detect() -> Self {
        let Some(window) = web_sys::window() else { return Self::Browser };
        let agent = window.navigator().user_agent().unwrap_or_default();
        let standalone = window.match_media("(display-mode: standalone)").ok().flatten();
        // The space tells the chat app from its maker's own browser, which is `MQQBrowser/`.
        if agent.contains("MicroMessenger/") || agent.contains(" QQ/") {
            Self::ChatApp
        } else if standalone.is_some_and(|query| query.matches()) {
            Self::Installed
        } else {
            Self::Browser
        }
    }
}
