use sanpan_battle::{Emote, Item, Mode, Refusal, Strength};
use sanpan_client::battle::{self, Preferences, Seat};
use sanpan_client::{AddressError, Profile, Waker};
use sanpan_play::Language;

#[test]
fn everything_in_a_battle_has_words_in_both_languages() {
    let words = |language| {
        let mut words: Vec<_> =
            Refusal::ALL.iter().map(|&why| battle::refusal_text(why, language)).collect();
        for mode in Mode::ALL {
            words.extend([battle::mode_name(mode, language), battle::mode_about(mode, language)]);
        }
        for item in Item::ALL {
            words.extend([battle::item_name(item, language), battle::item_about(item, language)]);
        }
        words.extend(Strength::ALL.map(|strength| battle::strength_name(strength, language)));
        words.extend(Emote::ALL.map(|emote| battle::emote_text(emote, language)));
        words.extend((0..3).map(|team| battle::team_name(team, language)));
        let faults =
            [AddressError::Scheme, AddressError::Host, AddressError::Port, AddressError::Room];
        words.extend(faults.map(|fault| battle::address_error_text(fault, language)));
        words
    };
    for (english, chinese) in words(Language::English).iter().zip(words(Language::Chinese)) {
        assert_ne!(*english, chinese);
    }
}

fn seat() -> Seat {
    serde_json::from_str(r#"{"server":"example.org","code":"KQ70M1","seen":9}"#).unwrap()
}

#[test]
fn a_seat_is_forgotten_only_when_its_own_room_says_that_it_is_gone() {
    for (code, why, is_kept) in [
        ("KQ70M1", Refusal::Offline, true),
        ("KQ70M1", Refusal::Replaced, true),
        ("KQ70M2", Refusal::NoSuchRoom, true),
        ("KQ70M1", Refusal::NoSuchRoom, false),
    ] {
        let mut kept = Preferences::default();
        kept.seat = Some(seat());
        kept.note_refusal(code.parse().unwrap(), why);
        assert_eq!(kept.seat.is_some(), is_kept, "{code} {why}");
    }
}

#[test]
fn the_name_the_identity_and_the_seat_outlast_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Profile::in_folder(folder.path(), Waker::default());
    let seat = seat();
    let introduce =
        |kept: &mut Preferences, seed| (kept.identity(), kept.name(Language::Chinese, seed));
    let first = open().change_battle(|kept| {
        kept.seat = Some(seat.clone());
        introduce(kept, 1)
    });
    let mut profile = open();
    assert_eq!(profile.change_battle(|kept| introduce(kept, 2)), first);
    assert_eq!(profile.battle().recent_seat(600), Some(&seat));
    assert_eq!(profile.battle().recent_seat(86_400), None);
}
