//! Follows a Linux desktop's light or dark setting, which the window library does not report.

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Keeps the context's fallback theme equal to the desktop's, from a thread of its own.
pub(crate) fn follow(ctx: Context) {
    // Desktops without a portal often name a dark GTK theme.
    if std::env::var("GTK_THEME").is_ok_and(|name| name.to_lowercase().contains("dark")) {
        set(&ctx, Theme::Dark);
    }
    std::thread::spawn(move || watch_portal(&ctx));
}

fn watch_portal(ctx: &Context) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    let scheme: OwnedValue = portal.call("Read", &SETTING)?;
    set(ctx, theme_of(&scheme));
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        set(ctx, theme_of(&scheme));
    }
    Ok(())
}

/// The portal says 1 for dark, 2 for light and 0 for no preference. `Read` wraps it twice.
fn theme_of(scheme: &Value<'_>) -> Theme {
    match scheme {
        Value::Value(inner) => theme_of(inner),
        Value::U32(1) => Theme::Dark,
        _ => Theme::Light,
    }
}

fn set(ctx: &Context, theme: Theme) {
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_means_dark_however_it_is_wrapped() {
        let wrapped = |scheme: u32| theme_of(&Value::Value(Box::new(Value::U32(scheme))));
        assert_eq!([0, 1, 2].map(wrapped), [Theme::Light, Theme::Dark, Theme::Light]);
    }
}
