//! Why a server could not be reached, in a player's words.

use sanpan_battle::Refusal;
use sanpan_play::{Language, t};

use super::refusal_text;

/// Explains a client's last failure. The socket library reports only English sentences, which are
/// known here by their telling words. A browser keeps the cause to itself.
pub fn failure_text(failure: &str, language: Language) -> String {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| failure.contains(sign));
    if let Some(why) = Refusal::ALL.iter().find(|why| why.to_string() == failure) {
        refusal_text(*why, language)
    } else if mentions(&["Unable to connect to"]) {
        t!(language, "failure-nobody-there")
    } else if mentions(&["failed to lookup address", "os error 11001"]) {
        t!(language, "failure-unknown-name")
    } else if mentions(&["certificate", "TLS error", "corrupt message"]) {
        t!(language, "failure-not-secure")
    } else if mentions(&["HTTP error", "httparse", "could not be read"]) {
        t!(language, "failure-not-sanpan")
    } else {
        t!(language, "failure-unknown")
    }
}
