//! The engine's Lianliankan operations.

use sanpan_grid::Rng;
use sanpan_link::{Board, Budget, DealError, MAX_SIDE, Map, Shift, Verdict, deal, shuffle, solve};
use serde_json::{Value, json};

use super::request::{Refusal, Request};

pub(super) fn answer(operation: &str, request: &Request) -> Result<Value, Refusal> {
    let board = || Ok::<Board, Refusal>(request.field::<&str>("board")?.parse()?);
    let rng = || request.field("seed").map(Rng::new);
    match operation {
        "moves" => Ok(json!({ "paths": board()?.links().collect::<Vec<_>>() })),
        "deal" => {
            let map = Map::rectangle(request.size(MAX_SIDE)?)?;
            let kinds = request.field("kinds")?;
            let shift = request.field("shift")?;
            Ok(json!(deal(&map, kinds, shift, request.field("difficulty")?, &mut rng()?)?))
        }
        "shuffle" => Ok(json!(shuffle(&board()?, request.field("shift")?, &mut rng()?)?)),
        "solve" => Ok(solution(&board()?, request.field("shift")?)),
        _ => Err(request.unknown_op()),
    }
}

pub(crate) fn solution(board: &Board, shift: Shift) -> Value {
    match solve(board, shift, Budget::THOROUGH) {
        Verdict::Solved(pairs) => json!({ "solvable": true, "solution": pairs }),
        Verdict::Unsolvable => json!({ "solvable": false, "solution": null }),
        Verdict::Undecided => json!({ "solvable": null, "solution": null }),
    }
}

impl From<DealError> for Refusal {
    fn from(error: DealError) -> Self {
        match error {
            DealError::Unpaired(_) | DealError::Stranded(_) => Self::impossible(error),
            _ => Self::invalid(error),
        }
    }
}
