//! The engine's Minesweeper operations.

use sanpan_grid::{Cell, Rng};
use sanpan_mines::{Chance, DealError, Field, Hint, MAX_SIDE, Odds, OddsError, Position, Stats};
use serde_json::{Value, json};

use super::request::{Refusal, Request};

pub(super) fn answer(operation: &str, request: &Request) -> Result<Value, Refusal> {
    match operation {
        "deal" => deal(request),
        "stats" => Ok(stats_answer(&request.field::<&str>("board")?.parse()?)),
        "odds" => odds(request),
        "hint" => hint(request),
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

pub(crate) fn stats_answer(field: &Field) -> Value {
    let Stats { bbbv, openings, .. } = field.stats();
    json!({ "bbbv": bbbv, "openings": openings, "islands": field.islands(), "zini": field.zini() })
}

fn odds(request: &Request) -> Result<Value, Refusal> {
    let (position, mines) = position(request)?;
    Ok(odds_answer(&position, &sanpan_mines::odds(&position, mines)?))
}

pub(crate) fn odds_answer(position: &Position, odds: &Odds) -> Value {
    let size = position.size();
    let at = |row, col| odds.get(Cell::new(row, col)).map(Chance::probability);
    let row = |row| (0..size.cols).map(|col| at(row, col)).collect::<Vec<_>>();
    json!({ "odds": (0..size.rows).map(row).collect::<Vec<_>>() })
}

fn hint(request: &Request) -> Result<Value, Refusal> {
    let (position, mines) = position(request)?;
    Ok(match sanpan_mines::hint(&position, mines, &[])? {
        Hint::Safe(lesson) => {
            json!({ "certain": true, "reveal": lesson.all_safe, "lesson": lesson })
        }
        Hint::Guess(guess) => json!({
            "certain": false, "reveal": [guess.cell], "risk": guess.risk, "basis": guess.basis,
        }),
        Hint::Done => json!({ "certain": true, "reveal": [] }),
    })
}

fn position(request: &Request) -> Result<(Position, u32), Refusal> {
    Ok((request.field::<&str>("position")?.parse()?, request.field("mines")?))
}

impl From<OddsError> for Refusal {
    fn from(error: OddsError) -> Self {
        match error {
            OddsError::Impossible => Self::impossible(error),
            OddsError::TooHard => Self::too_large(error),
        }
    }
}

impl From<DealError> for Refusal {
    fn from(error: DealError) -> Self {
        match error {
            DealError::TooDense { .. } => Self::impossible(error),
            DealError::Setup(_) | DealError::OffBoard => Self::invalid(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answer to a request, or the code of its refusal.
    fn ask(operation: &str, mut fields: Value) -> Value {
        fields["op"] = operation.into();
        let request = Request::parse(fields.to_string().as_bytes()).unwrap();
        answer(operation, &request).unwrap_or_else(|refusal| json!(refusal)["code"].take())
    }

    #[test]
    fn a_position_gets_odds_and_a_hint() {
        let position = |mines| json!({ "position": "?1??", "mines": mines });
        assert_eq!(ask("odds", position(1)), json!({ "odds": [[0.5, null, 0.5, 0.0]] }));
        let (safe, guess) = (ask("hint", position(1)), ask("hint", position(2)));
        assert_eq!((&safe["certain"], &safe["reveal"]), (&json!(true), &json!([[0, 3]])));
        assert_eq!((&guess["certain"], &guess["risk"]), (&json!(false), &json!(0.5)));
        assert_eq!(ask("hint", position(3)), "impossible");
    }

    #[test]
    fn a_deal_is_made_or_refused_with_its_code() {
        let deal = |mines| {
            let fields = json!({
                "rows": 2, "cols": 3, "mines": mines, "first": [0, 0], "start": "no-guess", "seed": 1,
            });
            ask("deal", fields)
        };
        assert_eq!([1, 3].map(deal), ["impossible", "invalid"]);
        assert_eq!(deal(2), json!({ "board": "..*\n..*" }));
        assert_eq!(
            ask("stats", deal(2)),
            json!({ "bbbv": 1, "openings": 1, "islands": 0, "zini": 1 })
        );
    }
}
