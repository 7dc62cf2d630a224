//! The engine's 2048 operations.

use serde_json::Value;

use super::request::{Refusal, Request};

pub(super) fn answer(_operation: &str, request: &Request) -> Result<Value, Refusal> {
    Err(request.unknown_op())
}
