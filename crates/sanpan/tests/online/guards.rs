//! Cheating, bad messages and limits.

use sanpan_link::Board;
use sanpan_server::Limits;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::raw::Raw;
use crate::servers::Embedded;

// Addresses set aside for documentation. They are only ever named in a header.
const SCHOOL: &str = "192.0.2.1";
const HOME: &str = "192.0.2.2";

#[test]
fn every_move_is_judged_by_the_server() {
    let server = Embedded::start(Limits::DEFAULT);
    let [mut host, mut cheat] = [HOME; 2].map(|address| Raw::greeted(server.address, address));
    let code = host.enter(&json!({"create": {"patience": 180}}));
    cheat.enter(&json!({"join": code}));
    assert_eq!(cheat.act(&json!({"link": [0, 1]})), "not-playing");
    assert_eq!(cheat.act(&json!("start")), "not-host");
    assert_eq!(cheat.act(&json!({"ready": true})), Value::Null);
    assert_eq!(host.act(&json!("start")), Value::Null);

    let dealt = cheat.expect(&["/event/change/started/board"]);
    let mut board: Board = serde_json::from_value(dealt).unwrap();
    let tiles: Vec<_> = board.tiles().collect();
    let id = |cell| tiles.iter().position(|&(at, _)| at == cell).unwrap();
    while cheat.act(&json!({"link": [0, 9999]})) == "not-started" {
        host.send(&json!("ping"));
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    let twos = || tiles.iter().flat_map(|a| tiles.iter().map(move |b| (*a, *b)));
    let (a, b) = twos().find(|(a, b)| a.1 != b.1).unwrap();
    let (c, d) = twos().find(|(a, b)| a != b && a.1 == b.1 && !board.can_link([a.0, b.0])).unwrap();
    for (intent, reason) in [
        (json!({"link": [0, 9999]}), "tile-gone"),
        (json!({"link": [0, 0]}), "other-kind"),
        (json!({"link": [id(a.0), id(b.0)]}), "other-kind"),
        (json!({"link": [id(c.0), id(d.0)]}), "no-path"),
        (json!({"use": {"item": "freeze", "target": 1}}), "no-item"),
        (json!({"remove": 1}), "not-host"),
        (json!({"sit": false}), "match-running"),
    ] {
        assert_eq!(cheat.act(&intent), reason, "{intent}");
    }
    // Action 1 was judged long ago, so only the second of these gets an answer.
    for seq in [1, 100_000] {
        cheat.send(&json!({"act": {"seq": seq, "intent": {"use": {"item": "bomb"}}}}));
    }
    assert_eq!(
        cheat.expect(&["/refused", "/event"]),
        json!({"seq": 100_000, "reason": "out-of-order"})
    );

    // Twenty pairs in one write arrive faster than any player could find them.
    let first = cheat.seq + 1;
    for seq in first..first + 20 {
        let Some(pair) = board.pairs().next() else { break };
        board.remove(pair, sanpan_link::Shift::None).unwrap();
        let act = json!({"act": {"seq": seq, "intent": {"link": pair.map(id)}}});
        cheat.socket.write(Message::text(act.to_string())).unwrap();
    }
    cheat.socket.flush().unwrap();
    let refusal = cheat.expect(&["/refused"]);
    assert!(
        refusal["reason"] == "too-fast" && refusal["seq"].as_u64() >= Some((first + 12).into())
    );
}

#[test]
fn a_bad_message_gets_its_error_and_harms_no_one() {
    let server = Embedded::start(Limits::DEFAULT);
    let [mut host, mut guest] = [HOME; 2].map(|address| Raw::greeted(server.address, address));
    guest.send(&json!({"act": {"seq": 1, "intent": "start"}}));
    assert_eq!(guest.error(), "not-in-room");
    let code = host.enter(&json!({"create": {}}));
    guest.enter(&json!({"join": code}));
    for (frame, reason) in [
        (Message::text("{"), "malformed"),
        (Message::text("[".repeat(2000)), "malformed"),
        (Message::binary(vec![0xFF]), "malformed"),
        (Message::text(r#"{"act":{"seq":1,"intent":{"rename":"a\u202Eb"}}}"#), "malformed"),
        (Message::text(r#"{"act":{"seq":1,"intent":{"configure":{"patience":1}}}}"#), "malformed"),
        (Message::text(" ".repeat(3000)), "too-large"),
        (Message::text(" ".repeat(17_000)), "too-large"),
    ] {
        guest.socket.send(frame).unwrap();
        assert_eq!(guest.error(), reason);
    }
    assert_eq!(guest.next(), None);

    for (first, reason) in [
        (json!({"hello": {"version": 3, "token": []}}), "wrong-version"),
        (json!("list-rooms"), "out-of-order"),
    ] {
        let mut stranger = Raw::connect(server.address, HOME);
        stranger.send(&first);
        assert_eq!((stranger.error(), stranger.next()), (json!(reason), None));
    }
    let mut flooder = Raw::greeted(server.address, HOME);
    for _ in 0..1000 {
        flooder.socket.write(Message::text(r#""ping""#)).unwrap();
    }
    flooder.socket.flush().unwrap();
    assert_eq!((flooder.error(), flooder.next()), (json!("flooding"), None));
    assert_eq!(host.act(&json!({"add-bot": "easy"})), Value::Null);
}

#[test]
fn a_bad_nickname_code_or_setting_is_refused_or_denied_and_the_next_action_is_in_order() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut host = Raw::greeted(server.address, HOME);
    host.enter(&json!({"create": {}}));
    for (door, name, reason) in [
        (json!("quick"), " ", "bad-nickname"),
        (json!({"join": "KQ7"}), "Ada", "bad-code"),
        (json!({"resume": "房间"}), "Ada", "bad-code"),
        (json!({"create": {"map": "moon"}}), "Ada", "malformed"),
    ] {
        host.send(&json!({"enter": {"ticket": 7, "door": door, "name": name}}));
        assert_eq!(host.error(), "malformed");
        assert_eq!(host.expect(&["/denied"]), json!({"ticket": 7, "reason": reason}));
    }
    for (intent, reason) in [
        (json!({"rename": "名".repeat(17)}), "bad-nickname"),
        (json!({"rename": "名".repeat(1000)}), "bad-nickname"),
        (json!({"configure": {"patience": 1}}), "malformed"),
        (json!("fly"), "malformed"),
    ] {
        assert_eq!(host.act(&intent), reason);
    }
    assert_eq!(host.act(&json!({"add-bot": "easy"})), Value::Null);
}

#[test]
fn a_replaced_connection_takes_its_seat_back_by_joining_but_not_by_resuming() {
    let server = Embedded::start(Limits::DEFAULT);
    let [mut old, mut new] = [HOME; 2].map(|address| {
        let mut raw = Raw::connect(server.address, address);
        raw.send(&json!({"hello": {"version": 1, "identity": "1".repeat(32)}}));
        raw.expect(&["/welcome"]);
        raw
    });
    let code = old.enter(&json!({"create": {}}));
    assert_eq!(new.enter(&json!({"join": code})), code);
    assert_eq!(old.error(), "replaced");
    assert_eq!(old.enter(&json!({"resume": code})), "replaced");
    assert_eq!(old.enter(&json!({"join": code})), code);
    assert_eq!(new.next().unwrap()["error"]["reason"], "replaced");
}

#[test]
fn one_address_cannot_take_the_whole_server() {
    let mut limits = Limits::DEFAULT;
    (limits.connections, limits.connections_per_address) = (5, 2);
    (limits.rooms, limits.rooms_per_address) = (2, 1);
    let server = Embedded::start(limits);
    let mut raws =
        [SCHOOL, SCHOOL, HOME, "192.0.2.3"].map(|address| Raw::greeted(server.address, address));
    let created = [0, 1, 2, 3].map(|index| raws[index].enter(&json!({"create": {}})));
    assert_eq!([&created[1], &created[3]], ["too-many-rooms", "server-full"]);
    assert_eq!(raws[1].enter(&json!({"join": created[2]})), created[2]);

    let mut third = Raw::connect(server.address, SCHOOL);
    assert_eq!((third.error(), third.next()), (json!("too-many-connections"), None));
    while crate::servers::metric(server.address, "connections") > 4 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let _fifth = Raw::greeted(server.address, HOME);
    assert_eq!(Raw::connect(server.address, "192.0.2.4").error(), "server-full");
}

#[test]
fn codes_cannot_be_found_by_trying_many() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut host = Raw::greeted(server.address, SCHOOL);
    let code = host.enter(&json!({"create": {}}));
    let wrong = json!({"join": if code == "000000" { "111111" } else { "000000" }});
    let mut guessers: Vec<_> = (0..40).map(|_| Raw::greeted(server.address, SCHOOL)).collect();
    assert_eq!(guessers[0].enter(&json!({"resume": code})), "no-such-room");
    for guesser in &mut guessers {
        (0..3).for_each(|_| guesser.knock(&wrong));
    }
    let answers =
        guessers.iter_mut().flat_map(|raw| [(); 3].map(|()| raw.expect(&["/denied/reason"])));
    let answered = answers.filter(|reason| reason == "no-such-room").count();
    assert!((60..80).contains(&answered), "{answered}");

    // A try is earned back every few seconds, so the first pair may come at a lucky moment.
    let right_is_refused = guessers.iter_mut().any(|guesser| {
        guesser.enter(&wrong);
        guesser.enter(&json!({"join": code})) == "too-many-guesses"
    });
    assert!(right_is_refused);
    for door in ["resume", "join"] {
        assert_eq!(host.enter(&json!({door: code})), code);
    }
    assert_eq!(Raw::greeted(server.address, HOME).enter(&json!({"join": code})), code);
}

#[test]
fn a_crowded_server_lets_only_its_members_in_by_a_link() {
    let mut limits = Limits::DEFAULT;
    limits.connections = 10;
    let server = Embedded::start(limits);
    let mut host = Raw::greeted(server.address, HOME);
    let code = host.enter(&json!({"create": {}}));
    let mut crowd: Vec<_> = (1..10).map(|_| Raw::greeted(server.address, HOME)).collect();
    assert_eq!(crowd[0].enter(&json!({"join": code})), "server-full");
    assert_eq!(host.enter(&json!({"join": code})), code);
}
