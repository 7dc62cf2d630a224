//! The engine's 2048 operations.

use sanpan_grid::Direction;
use sanpan_merge::{Board, BoardError, Coach, Effort};
use serde_json::{Value, json};

use super::request::{Refusal, Request};

pub(super) fn answer(operation: &str, request: &Request) -> Result<Value, Refusal> {
    match operation {
        "moves" => Ok(moves(&board(request)?)),
        "hint" => Ok(hint(&board(request)?, request.field("effort")?)),
        _ => Err(request.unknown_op()),
    }
}

fn board(request: &Request) -> Result<Board, Refusal> {
    request.field::<&str>("board")?.parse().map_err(|error| match error {
        BoardError::Text(error) => error.into(),
        BoardError::TooHeavy => Refusal::too_large(error),
        _ => Refusal::invalid(error),
    })
}

fn moves(board: &Board) -> Value {
    let moves = each_way(|direction| {
        let Some(slide) = board.slide(direction) else { return Value::Null };
        // A JSON value holds 64 bits exactly, so a larger gain is given as a string of digits.
        let gain = u64::try_from(slide.gain).map_or(json!(slide.gain.to_string()), Value::from);
        json!({ "board": slide.board, "gain": gain })
    });
    json!({ "over": board.is_stuck(), "moves": moves })
}

fn hint(board: &Board, effort: Effort) -> Value {
    static COACH: Coach = Coach::new();
    let advice = COACH.advise(board, effort);
    json!({ "move": advice.best(), "ratings": each_way(|direction| advice.rating(direction).into()) })
}

fn each_way(describe: impl FnMut(Direction) -> Value) -> Value {
    let [left, right, up, down] = Direction::ALL.map(describe);
    json!({ "left": left, "right": right, "up": up, "down": down })
}
