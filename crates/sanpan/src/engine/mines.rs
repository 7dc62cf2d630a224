//! The engine's Minesweeper operations.

use sanpan_grid::Rng;
use sanpan_mines::{DealError, Field, MAX_SIDE};
use serde_json::{Value, json};

use super::request::{Refusal, Request};

pub(super) fn answer(operation: &str, request: &Request) -> Result<Value, Refusal> {
    match operation {
        "deal" => deal(request),
        "stats" => Ok(json!(request.field::<&str>("board")?.parse::<Field>()?.stats())),
        _ => Err(request.unknown_op()),
    }
}

fn deal(request: &Request) -> Result<Value, Refusal> {
    let field = sanpan_mines::deal_custom(
        request.size(MAX_SIDE)?,
        request.field("mines")?,
        request.field("start")?,
        request.field("first")?,
        &mut Rng::new(request.field("seed")?),
    )?;
    Ok(json!({ "board": field }))
}

impl From<DealError> for Refusal {
    fn from(error: DealError) -> Self {
        match error {
            DealError::TooDense { .. } => Self::impossible(error),
            DealError::Setup(_) | DealError::OffBoard => Self::invalid(error),
        }
    }
}
