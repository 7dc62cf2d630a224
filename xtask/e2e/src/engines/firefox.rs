//! Firefox, through `geckodriver`.

use serde_json::{Value, json};

use super::webdriver::Make;
use crate::device::Device;

const PLAIN_HOST: &str = "sanpan.test";

pub(super) const FIREFOX: Make = Make {
    driver: "geckodriver",
    // Its second port would be the same for every browser.
    options: &["--websocket-port=0"],
    plain_host: PLAIN_HOST,
    has_touch: true,
    capabilities,
};

fn capabilities(device: Device) -> Value {
    json!({"moz:firefoxOptions": {"prefs": {
        "dom.w3c_touch_events.enabled": u8::from(device.has_touch),
        "layout.css.prefers-color-scheme.content-override": u8::from(!device.is_dark),
        "webgl.force-enabled": true,
        // Every name means this machine, so the browser's own services are never reached.
        "network.dns.forceResolve": "127.0.0.1",
        "network.dns.localDomains": PLAIN_HOST,
        "network.proxy.type": 0,
        "dom.security.https_first": false,
    }}})
}
