//! The engine of Safari as GTK has it, through `WebKitWebDriver`.

use serde_json::json;

use super::webdriver::Make;

pub(super) const WEBKIT: Make = Make {
    driver: "WebKitWebDriver",
    options: &[],
    // This is loopback to the system, but not to the browser.
    plain_host: "[::ffff:7f00:1]",
    // Its driver turns no touch into an event.
    has_touch: false,
    capabilities: |_| json!({}),
};
