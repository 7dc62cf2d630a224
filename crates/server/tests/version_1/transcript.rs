//! Comparing what was said with what a transcript expects.
//!
//! A part between `«` and `»` is what a dealer, a bot, a clock or a library happened to give when
//! the transcript was recorded. Any one value may stand there, which leaves those free to change.

use sanpan_battle::{ClientMessage, ServerMessage};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

/// The lines that are neither blank nor comments.
pub(crate) fn lines(transcript: &str) -> impl Iterator<Item = &str> {
    transcript.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// A line as it was recorded.
pub(crate) fn unmarked(line: &str) -> String {
    line.replace(['«', '»'], "")
}

/// Each marked part of `expected` with the JSON value that stands for it in `actual`, provided
/// that all the rest is the same.
pub(crate) fn fit<'a>(expected: &'a str, mut actual: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut values = Vec::new();
    for (index, part) in expected.split(['«', '»']).enumerate() {
        if index % 2 == 0 {
            actual = actual.strip_prefix(part)?;
        } else {
            let mut reader = serde_json::Deserializer::from_str(actual).into_iter::<IgnoredAny>();
            reader.next()?.ok()?;
            let (value, rest) = actual.split_at(reader.byte_offset());
            values.push((part, value));
            actual = rest;
        }
    }
    actual.is_empty().then_some(values)
}

/// Reads `json`, and checks that it would be written the same again.
#[track_caller]
pub(crate) fn reread<T: Serialize + DeserializeOwned>(json: &str) -> T {
    let value = serde_json::from_str(json).expect(json);
    assert_eq!(serde_json::to_string(&value).expect(json), json);
    value
}

#[test]
fn only_marked_values_may_differ() {
    let expected = r#"{"at":«4»,"board":«"1 1"»,"n":2}"#;
    let values = fit(expected, r#"{"at":70,"board":"2 2","n":2}"#);
    assert_eq!(values, Some(vec![("4", "70"), (r#""1 1""#, r#""2 2""#)]));
    for actual in [
        r#"{"at":4,"board":"1 1","n":3}"#,
        r#"{"at":4,"new":1,"board":"1 1","n":2}"#,
        r#"{"at":4,"board":"1 1","n":2} "#,
    ] {
        assert_eq!(fit(expected, actual), None, "{actual}");
    }
}

#[test]
fn every_word_is_read_and_written_as_it_was() {
    for line in lines(include_str!("../samples/words.txt")) {
        match line.split_once(' ') {
            Some((">", json)) => drop(reread::<ClientMessage>(json)),
            Some(("<", json)) => {
                let message: ServerMessage = reread(json);
                if let ServerMessage::Error { reason, .. } = message {
                    assert_eq!(message, ServerMessage::error(reason));
                    assert!(json.contains(&format!(r#""reason":"{}""#, reason.code())), "{json}");
                }
            }
            _ => panic!("{line}"),
        }
    }
}
