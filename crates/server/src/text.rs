//! Values and errors as text.

use std::error::Error;

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    // Only maps with unusual keys can fail, and messages have none.
    serde_json::to_string(value).unwrap_or_default()
}

/// The first line of the innermost cause. The layers above it say only "db error" and the like.
pub(crate) fn root_cause(mut error: &dyn Error) -> String {
    while let Some(cause) = error.source() {
        error = cause;
    }
    error.to_string().lines().next().unwrap_or_default().to_owned()
}
