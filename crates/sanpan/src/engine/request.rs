//! Reading a request's fields, and refusing it with a cause.

use std::fmt::Display;

use sanpan_grid::{Size, TextError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The `error` of an answer.
#[derive(Debug, Serialize)]
pub(super) struct Refusal {
    code: &'static str,
    message: String,
}

impl Refusal {
    /// The request is malformed or out of range.
    pub(super) fn invalid(cause: impl Display) -> Self {
        Self { code: "invalid", message: cause.to_string() }
    }

    /// The request is past a limit on size or work.
    pub(super) fn too_large(cause: impl Display) -> Self {
        Self { code: "too-large", message: cause.to_string() }
    }

    /// No board fits the request.
    pub(super) fn impossible(cause: impl Display) -> Self {
        Self { code: "impossible", message: cause.to_string() }
    }
}

impl From<TextError> for Refusal {
    fn from(error: TextError) -> Self {
        match error {
            TextError::TooLarge { .. } => Self::too_large(error),
            _ => Self::invalid(error),
        }
    }
}

/// A JSON object with an `op`. Fields that no operation asks for are ignored.
pub(super) struct Request {
    op: String,
    fields: Map<String, Value>,
}

impl Request {
    pub(super) fn parse(line: &[u8]) -> Result<Self, Refusal> {
        let fields = serde_json::from_slice(line)
            .map_err(|error| Refusal::invalid(format!("the line is not a JSON object: {error}")))?;
        let mut request = Self { op: String::new(), fields };
        request.op = request.field("op")?;
        Ok(request)
    }

    pub(super) fn op(&self) -> &str {
        &self.op
    }

    pub(super) fn unknown_op(&self) -> Refusal {
        Refusal::invalid(format!("there is no operation {:?}", self.op))
    }

    /// The field called `name`, or a refusal that names it.
    pub(super) fn field<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Result<T, Refusal> {
        let missing = || Refusal::invalid(format!("the field `{name}` is missing"));
        T::deserialize(self.fields.get(name).ok_or_else(missing)?)
            .map_err(|error| Refusal::invalid(format!("the field `{name}` is wrong: {error}")))
    }

    /// The field called `name`, unless it is missing or null.
    pub(super) fn optional<'a, T: Deserialize<'a>>(
        &'a self,
        name: &str,
    ) -> Result<Option<T>, Refusal> {
        if self.fields.contains_key(name) { self.field(name) } else { Ok(None) }
    }

    /// The fields `rows` and `cols`, each from 1 to `max_side`.
    pub(super) fn size(&self, max_side: u16) -> Result<Size, Refusal> {
        let side = |name| match self.field::<u64>(name)? {
            0 => Err(Refusal::invalid(format!("`{name}` must be at least 1"))),
            side if side > u64::from(max_side) => {
                Err(Refusal::too_large(format!("`{name}` is {side}, and the limit is {max_side}")))
            }
            side => Ok(side as u16),
        };
        Ok(Size::new(side("rows")?, side("cols")?))
    }
}
