//! What to store when another running copy has written a text since this one last saw it.
//!
//! A folder and a browser follow the same rules. Results need none, as they are only ever added to.

use sanpan_play::{Settings, is_worth_keeping};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::battle::Preferences;

pub(crate) const SETTINGS: &str = "settings.json";
/// Apart from the settings, as it holds a secret.
pub(crate) const BATTLE: &str = "battle.json";

/// How two copies' texts of one name are both kept.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reconciled {
    /// What to store under the name.
    pub text: String,
    /// Where to store their text first, if it is a game that would be missed.
    pub keep_theirs_as: Option<String>,
}

/// Settles a conflict between the text that this copy wants and the one that is stored. `base` is
/// the text that `ours` was made from.
pub fn reconcile(name: &str, base: &str, ours: &str, theirs: &str) -> Reconciled {
    let kept = kept_name(name, theirs);
    let text = match name {
        SETTINGS => merge_settings([base, ours, theirs]),
        BATTLE => merge_battle([base, ours, theirs]),
        // What this copy meant to clear away is no longer what is there.
        _ => (ours.is_empty() && name != kept).then(|| theirs.to_owned()),
    };
    let keep_theirs_as = (name != kept && is_worth_keeping(theirs, ours)).then_some(kept);
    Reconciled { text: text.unwrap_or_else(|| ours.to_owned()), keep_theirs_as }
}

/// A name that only this text of a save can have: `link.jsonl` becomes `link.5d41402a.jsonl`.
pub(crate) fn kept_name(name: &str, text: &str) -> String {
    let game = name.split('.').next().unwrap_or_default();
    format!("{game}.{:08x}.jsonl", crc32fast::hash(text.as_bytes()))
}

fn merge_settings([base, ours, theirs]: [&str; 3]) -> Option<String> {
    let base = Settings::from_text(base).unwrap_or_default();
    let ours = Settings::from_text(ours).ok()?;
    Some(merge_choices(&base, &ours, &Settings::from_text(theirs).ok()?)?.to_text())
}

fn merge_battle([base, ours, theirs]: [&str; 3]) -> Option<String> {
    let base = Preferences::from_text(base).unwrap_or_default();
    let ours = Preferences::from_text(ours).ok()?;
    let theirs = Preferences::from_text(theirs).ok()?;
    let mut merged = merge_fields(&base, &ours, &theirs, 1)?;
    if ours.matches != base.matches {
        let lines = theirs.matches.lines().iter().filter(|it| !base.matches.lines().contains(it));
        lines.for_each(|line| merged.matches.record(line.clone()));
    }
    merged.bot_ratings.merge(&theirs.bot_ratings);
    Some(merged.to_text())
}

/// Our settings, with each of `theirs` where ours is still as in `base`.
pub(crate) fn merge_choices(
    base: &Settings,
    ours: &Settings,
    theirs: &Settings,
) -> Option<Settings> {
    // The whole, and each game's part of it, are mere groups of settings.
    merge_fields(base, ours, theirs, 2)
}

/// A three-way merge that looks into `depth` levels of fields. Where both have changed, ours stands.
fn merge_fields<T: Serialize + DeserializeOwned>(
    base: &T,
    ours: &T,
    theirs: &T,
    depth: u8,
) -> Option<T> {
    fn merge(base: &Value, ours: &mut Value, theirs: &Value, depth: u8) {
        if ours == base {
            ours.clone_from(theirs);
        } else if let Some(fields) = ours.as_object_mut().filter(|_| depth > 0) {
            // A field that is left out while it is empty may be new in theirs.
            let added = theirs
                .as_object()
                .into_iter()
                .flatten()
                .filter(|(name, _)| base.get(name).is_none());
            for (name, field) in added {
                fields.entry(name).or_insert_with(|| field.clone());
            }
            for (name, field) in fields.iter_mut() {
                merge(&base[name], field, &theirs[name], depth - 1);
            }
            fields.retain(|name, field| {
                !field.is_null() || theirs.get(name).is_some() || base.get(name).is_none()
            });
        }
    }
    let [base, ours, theirs] = [base, ours, theirs].map(serde_json::to_value);
    let mut merged = ours.ok()?;
    merge(&base.ok()?, &mut merged, &theirs.ok()?, depth);
    serde_json::from_value(merged).ok()
}
