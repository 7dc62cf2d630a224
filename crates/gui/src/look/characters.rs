//! The pictures of the characters that name tiles, rewards and avatars.

use super::Picture;
use super::icons::{self, emoji};

macro_rules! linked {
    ($($emoji:tt)*) => { &[$(($emoji, emoji!($emoji))),*] };
}

/// Twemoji has 4,000 pictures, and only those written out like this are linked in.
static LINKED: &[(&str, Picture)] = linked! {
    "🍉" "🍌" "🍐" "🍑" "🍎" "🍓" "🍇" "🥕" "🥦" "🥥" "🍍" "🍆" "🥝" "🌽" "🫐" "🍊" "🍄"
    "🥑" "🍒" "🍋" "🌶" "🥜" "🥒" "🌻" "🌰" "🧄" "🍠" "🫒" "🫑" "🫘" "🥔" "🫛" "🧅" "🌾"
    "🫚" "🥬" "🎃" "🍈" "🫜" "🐼" "🐸" "🦊" "🐷" "🐙" "🐥" "🐳" "🦀" "🦉" "🐨" "🦋" "🐵"
    "🐢" "🦄" "🐞" "🐯" "🐰" "🐧" "🦩" "🐶" "🐝" "🦚" "🐌" "🐠" "🦔" "🦜" "🐘" "🦒" "🐍"
    "🐮" "🦇" "🐓" "🦓" "🦁" "🐬" "🐪" "🐊" "🦞" "🐛" "🐱" "⚽" "🎈" "⭐" "🍀" "💎" "🌈"
    "🧸" "🌸" "☂" "🏀" "🚀" "🎁" "🎩" "⛵" "🍩" "🎸" "🧩" "👑" "🚗" "🎨" "🌵" "🎧" "🍕"
    "🪁" "🎯" "🔑" "🍦" "🏮" "🚲" "🔥" "🔮" "🍔" "🧲" "🌙" "🥁" "🌍" "📷" "🍭" "🔔" "🎲"
    "🍜" "🍣" "🧁" "🥟" "🍟" "🍵" "🍫" "🍳" "🥮" "🍡" "🧀" "🍤" "🍙" "🧋" "🌭" "🍬" "🥗"
    "🍗" "🍿" "🍰" "🥐" "🍧" "🌮" "🥩" "🍪" "🧃" "🍮" "🍲" "🥨" "🍥" "🍱" "☕" "🧇" "🥓"
    "🍚" "🥪" "🍯" "🥛" "🍢" "🥞" "🚂" "🚁" "⛺" "🌴" "🚒" "🗻" "🚕" "🎡" "⚓" "🚜" "🌋"
    "🛸" "🧭" "🏰" "🚢" "🎒" "🚦" "🛵" "🗿" "🎪" "🌊" "🚌" "🪂" "⛄" "🛶" "🗼" "🚑" "🧳"
    "🚡" "🎠" "🔭" "⛽" "🚄" "🛹" "⛲" "🐚" "🚓" "🏡" "🍁" "🛫" "🐑" "🌱" "🧊" "🏆" "🚩"
    "🛡" "🎓" "🐇" "⚡" "💣" "📅" "🥉" "🥈" "🥇" "🏅"
};

macro_rules! mahjong {
    ($($name:literal)*) => {
        &[$(Picture::Svg(include_str!(concat!("../../art/mahjong/", $name, ".svg")))),*]
    };
}

const FIRST_MAHJONG: u32 = 0x1F000;

/// Our own drawings, in Unicode's order.
static MAHJONG: &[Picture] = mahjong! {
    "east" "south" "west" "north" "red-dragon" "green-dragon" "white-dragon" "characters-1"
    "characters-2" "characters-3" "characters-4" "characters-5" "characters-6" "characters-7"
    "characters-8" "characters-9" "bamboo-1" "bamboo-2" "bamboo-3" "bamboo-4" "bamboo-5"
    "bamboo-6" "bamboo-7" "bamboo-8" "bamboo-9" "dots-1" "dots-2" "dots-3" "dots-4" "dots-5"
    "dots-6" "dots-7" "dots-8" "dots-9" "plum" "orchid" "bamboo" "chrysanthemum" "spring" "summer"
    "autumn" "winter"
};

impl Picture {
    /// The picture of an emoji or of a mahjong tile, if the program has one.
    pub(crate) fn of(character: char) -> Option<Self> {
        if character == '🐲' {
            return Some(icons::DRAGON_FRUIT);
        }
        let tile = u32::from(character).checked_sub(FIRST_MAHJONG);
        let emoji = || LINKED.iter().find(|(text, _)| text.starts_with(character)).map(|it| &it.1);
        tile.and_then(|place| MAHJONG.get(place as usize)).or_else(emoji).cloned()
    }
}

#[cfg(test)]
mod tests {
    use sanpan_client::battle::Avatar;
    use sanpan_play::rewards::Rewards;
    use sanpan_play::{Language, Records};

    use super::*;

    #[test]
    fn every_reward_and_avatar_has_a_picture() {
        let rewards = Rewards::of(&Records::default()).all(Language::English);
        for emoji in rewards.iter().map(|it| it.emoji).chain(Avatar::all().map(Avatar::emoji)) {
            assert!(Picture::of(emoji).is_some(), "{emoji}");
        }
    }
}
