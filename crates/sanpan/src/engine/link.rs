//! The engine's Lianliankan operations.

use sanpan_grid::Rng;
use sanpan_link::{
    Board, Budget, DealError, Goal, MAX_SIDE, Map, Pair, Shift, Special, Specials, Verdict, deal,
    hint, shuffle, solve,
};
use serde_json::{Value, json};

use super::request::{Refusal, Request};

pub(super) fn answer(operation: &str, request: &Request) -> Result<Value, Refusal> {
    let board = || Ok::<Board, Refusal>(request.field::<&str>("board")?.parse()?);
    let rng = || request.field("seed").map(Rng::new);
    match operation {
        "moves" => Ok(json!({ "paths": board()?.links().collect::<Vec<_>>() })),
        "deal" => {
            let mut specials = Specials::default();
            let ice = request.optional("ice")?.unwrap_or(0);
            specials[Special::Ice] = ice;
            let map = Map::rectangle(request.size(MAX_SIDE)?)?.with(specials, Goal::Clear);
            let kinds = request.field("kinds")?;
            let shift = request.field("shift")?;
            let dealt = deal(&map, kinds, shift, request.field("difficulty")?, &mut rng()?)?;
            match dealt.board.count_of(Special::Ice) {
                iced if iced < ice.into() => Err(Refusal::impossible(format!(
                    "this deal stays solvable with at most {iced} iced tiles"
                ))),
                _ => Ok(json!(dealt)),
            }
        }
        "shuffle" => Ok(json!(shuffle(&board()?, request.field("shift")?, &mut rng()?)?)),
        "solve" => Ok(solution(&board()?, request.field("shift")?)),
        "hint" => Ok(json!({ "pair": best_pair(&board()?, request.field("shift")?) })),
        _ => Err(request.unknown_op()),
    }
}

/// The hint, or any pair that links when the board can no longer be cleared.
pub(crate) fn best_pair(board: &Board, shift: Shift) -> Option<Pair> {
    let path = hint(board, shift, Budget::HINT).path().or_else(|| board.first_link())?;
    Some(path.ends())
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

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(board: &str) -> Value {
        let line = json!({ "op": "link.hint", "board": board, "shift": "none" }).to_string();
        answer("hint", &Request::parse(line.as_bytes()).unwrap()).unwrap()["pair"].take()
    }

    #[test]
    fn a_hint_is_null_only_when_nothing_links() {
        assert_eq!(pair("1 . 1"), json!([[0, 0], [0, 2]]));
        assert_eq!(pair("3 3\n1 2\n2 1"), json!([[0, 0], [0, 1]]));
        assert_eq!(pair("3 3 1"), json!([[0, 0], [0, 1]]));
        assert_eq!([pair("1 2\n2 1"), pair(". .")], [Value::Null, Value::Null]);
    }
}
