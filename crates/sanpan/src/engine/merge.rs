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
        json!({ "board": slide.board, "gain": points(slide.gain) })
    });
    json!({ "over": board.is_stuck(), "moves": moves })
}

/// A JSON value holds 64 bits exactly, so more points than that are given as a string of digits.
pub(crate) fn points(count: u128) -> Value {
    u64::try_from(count).map_or_else(|_| json!(count.to_string()), Value::from)
}

pub(crate) fn hint(board: &Board, effort: Effort) -> Value {
    static COACH: Coach = Coach::new();
    let advice = COACH.advise(board, effort);
    json!({ "move": advice.best(), "ratings": each_way(|direction| advice.rating(direction).into()) })
}

fn each_way(describe: impl FnMut(Direction) -> Value) -> Value {
    let [left, right, up, down] = Direction::ALL.map(describe);
    json!({ "left": left, "right": right, "up": up, "down": down })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(op: &str, board: &str, effort: &str) -> Value {
        let line = json!({ "op": op, "board": board, "effort": effort }).to_string();
        super::super::answer(line.as_bytes()).unwrap_or_else(|refusal| json!(refusal))
    }

    #[test]
    fn a_gain_past_64_bits_keeps_every_digit() {
        let moves = &reply("2048.moves", &format!("{0} {0}\n0 0", 1_u64 << 63), "")["moves"];
        assert_eq!(moves["left"]["gain"], "18446744073709551616");
        assert_eq!((&moves["down"]["gain"], &moves["up"]), (&json!(0), &Value::Null));
    }

    #[test]
    fn a_hint_rates_the_legal_moves() {
        let ratings = json!({ "left": null, "right": null, "up": null, "down": 1000 });
        let hint = reply("2048.hint", "2 4\n0 0", "strong");
        assert_eq!(hint, json!({ "move": "down", "ratings": ratings }));
        assert_eq!(reply("2048.hint", "2 4\n4 2", "quick")["move"], Value::Null);
    }

    #[test]
    fn refusals_tell_wrong_from_too_large() {
        let code = |board: &str, effort| reply("2048.hint", board, effort)["code"].take();
        assert_eq!([code("2", "lazy"), code("2 2", "quick")], ["invalid"; 2]);
        assert_eq!(code(&"2\n".repeat(11), "quick"), "too-large");
    }
}
