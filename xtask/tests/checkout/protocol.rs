//! The protocol's manual against the code.

use sanpan_battle::{ClientMessage, Refusal, ServerMessage};

const MANUAL: &str = include_str!("../../../docs/protocol.md");

#[test]
fn every_example_is_a_message() {
    let mut examples = 0;
    for line in MANUAL.lines() {
        let read = match line.split_at_checked(2) {
            Some(("> ", json)) => serde_json::from_str::<ClientMessage>(json).map(drop),
            Some(("< ", json)) => serde_json::from_str::<ServerMessage>(json).map(drop),
            _ => continue,
        };
        assert!(read.is_ok(), "{line}: {read:?}");
        examples += 1;
    }
    assert!(examples >= 20);
}

#[test]
fn every_reason_is_explained() {
    for reason in Refusal::ALL {
        assert!(MANUAL.contains(&format!("| `{}` | {reason} |", reason.code())), "{reason:?}");
    }
}
