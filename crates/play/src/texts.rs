//! All that a player reads, in both languages. The texts are Fluent files under `texts/`.

use std::sync::LazyLock;

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Looks up a text: `t!(language, "link-pairs-left")`, `t!(language, "level-title", number = 3)`.
///
/// A test checks that each id written in this macro exists in both languages.
#[macro_export]
macro_rules! t {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.text($id, &[$((stringify!($name), $value.into())),*])
    };
}

macro_rules! sources {
    ($folder:literal) => {
        [
            include_str!(concat!("../texts/", $folder, "/app.ftl")),
            include_str!(concat!("../texts/", $folder, "/files.ftl")),
            include_str!(concat!("../texts/", $folder, "/link.ftl")),
            include_str!(concat!("../texts/", $folder, "/mines.ftl")),
            include_str!(concat!("../texts/", $folder, "/effects.ftl")),
            include_str!(concat!("../texts/", $folder, "/rewards.ftl")),
            include_str!(concat!("../texts/", $folder, "/battle.ftl")),
            include_str!(concat!("../texts/", $folder, "/race.ftl")),
            include_str!(concat!("../texts/", $folder, "/contest.ftl")),
            include_str!(concat!("../texts/", $folder, "/sharing.ftl")),
            include_str!(concat!("../texts/", $folder, "/2048.ftl")),
            include_str!(concat!("../texts/", $folder, "/replay.ftl")),
            include_str!(concat!("../texts/", $folder, "/pictures.ftl")),
            include_str!(concat!("../texts/", $folder, "/terminal.ftl")),
            include_str!(concat!("../texts/", $folder, "/experts.ftl")),
            include_str!(concat!("../texts/", $folder, "/lab.ftl")),
        ]
    };
}

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Language {
    /// English.
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(tag: &str, sources: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // Neither language runs right to left, and the isolation marks show as boxes in terminals.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource =
            FluentResource::try_new((*source).to_owned()).expect("texts are valid Fluent");
        bundle.add_resource(resource).expect("text ids are unique");
    }
    bundle
}

impl Language {
    /// Both languages.
    pub const ALL: [Self; 2] = *Self::VARIANTS.as_array().expect("one of each");

    /// Chinese for a locale such as `zh-CN` or `zh_TW.UTF-8`, and English for any other.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") { Self::Chinese } else { Self::English }
    }

    /// The text called `id` with its variables filled in. [`t!`] is the short way to call it.
    pub fn text(self, id: &str, variables: &[(&str, Value<'_>)]) -> String {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", &sources!("en")));
        static CHINESE: LazyLock<Bundle> = LazyLock::new(|| bundle("zh-CN", &sources!("zh")));
        let bundle = match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        };
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{self:?} has no text called {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let arguments = variables.iter().cloned().collect::<FluentArgs>();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

/// The name under which a plain enum value is stored, such as `apart-vertical`.
pub fn stored_name(value: &impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::String(name)) => name,
        _ => String::new(),
    }
}
