//! Why a server could not be reached, in a player's words.

use sanpan_battle::Refusal;
use sanpan_play::{Language, t};

use super::refusal_text;
use crate::socket::Fault;

/// Explains a client's last failure. A browser keeps the cause to itself.
pub fn failure_text(failure: &str, language: Language) -> String {
    if let Some(why) = Refusal::ALL.iter().find(|why| why.to_string() == failure) {
        return refusal_text(*why, language);
    }
    match failure.parse() {
        Ok(Fault::NobodyThere) => t!(language, "failure-nobody-there"),
        Ok(Fault::UnknownName) => t!(language, "failure-unknown-name"),
        Ok(Fault::NotSecure) => t!(language, "failure-not-secure"),
        Ok(Fault::NotSanpan) => t!(language, "failure-not-sanpan"),
        Err(_) => t!(language, "failure-unknown"),
    }
}
