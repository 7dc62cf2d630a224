//! Means and rates with their 95% confidence intervals, as a table or as JSON.

use std::fmt::{self, Display};
use std::time::Duration;

use serde_json::{Value, json};

/// The normal distribution holds 95% within this many standard deviations.
const Z: f64 = 1.959_964;

/// Named figures. A name such as `cpu_ms_per_move` is the JSON key, and with spaces the label.
pub(super) struct Report {
    json: bool,
    rows: Vec<Row>,
}

struct Row {
    name: String,
    value: Value,
    text: String,
}

impl Report {
    pub(super) fn new(json: bool) -> Self {
        Self { json, rows: Vec::new() }
    }

    fn add(&mut self, name: &str, value: Value, text: String) -> &mut Self {
        self.rows.push(Row { name: name.to_owned(), value, text });
        self
    }

    /// A setting or a count.
    pub(super) fn fact(&mut self, name: &str, value: impl Into<Value> + Display) -> &mut Self {
        let text = value.to_string();
        self.add(name, value.into(), text)
    }

    /// The mean of one sample from each game, with Student's interval if there are two or more.
    pub(super) fn mean(&mut self, name: &str, samples: impl IntoIterator<Item = f64>) -> &mut Self {
        let (mean, margin) = mean_and_margin(&samples.into_iter().collect::<Vec<_>>());
        let digits = if mean.abs() < 1000.0 { 2 } else { 0 };
        let spread = margin.map(|margin| format!(" ± {margin:.digits$} (95%)")).unwrap_or_default();
        let (low, high) = margin.map(|margin| (mean - margin, mean + margin)).unzip();
        let value = json!({ "mean": mean, "low": low, "high": high });
        self.add(name, value, format!("{mean:.digits$}{spread}"))
    }

    /// The share of games in which something happened, with Wilson's interval.
    pub(super) fn rate(&mut self, name: &str, games: impl IntoIterator<Item = bool>) -> &mut Self {
        let count = |(hits, all), hit| (hits + u32::from(hit), all + 1);
        let (hits, all) = games.into_iter().fold((0, 0), count);
        let (rate, (low, high)) = (f64::from(hits) / f64::from(all), wilson(hits, all));
        let text = format!("{:.1}% ({:.1}% to {:.1}%)", 100.0 * rate, 100.0 * low, 100.0 * high);
        self.add(name, json!({ "rate": rate, "count": hits, "low": low, "high": high }), text)
    }

    /// The milliseconds that each of `count` things took.
    pub(super) fn time_each(&mut self, name: &str, total: Duration, count: u64) -> &mut Self {
        let millis = total.as_secs_f64() * 1000.0 / count.max(1) as f64;
        self.add(name, millis.into(), format!("{millis:.3}"))
    }
}

impl Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.json {
            let fields = self.rows.iter().map(|row| (row.name.clone(), row.value.clone()));
            return Value::Object(fields.collect()).fmt(formatter);
        }
        let width = self.rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
        let line = |row: &Row| format!("{:width$}  {}", row.name.replace('_', " "), row.text);
        formatter.write_str(&self.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

/// The mean, and half of its 95% interval if there are two samples or more.
pub(crate) fn mean_and_margin(samples: &[f64]) -> (f64, Option<f64>) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    let margin = || student(samples.len() - 1) * (squares / (count - 1.0) / count).sqrt();
    (mean, (samples.len() > 1).then(margin))
}

/// Student's t for 95%: the first few from a table, the rest by their expansion around [`Z`].
fn student(freedom: usize) -> f64 {
    const FIRST: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let n = freedom as f64;
    FIRST.get(freedom - 1).copied().unwrap_or(Z + 2.372 / n + 2.823 / n.powi(2) + 2.556 / n.powi(3))
}

/// Wilson's 95% interval, which unlike the normal one stays accurate for a rate near 0 or 1.
pub(crate) fn wilson(hits: u32, all: u32) -> (f64, f64) {
    let (hits, all) = (f64::from(hits), f64::from(all));
    let middle = (hits + Z * Z / 2.0) / (all + Z * Z);
    let margin = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt() / (all + Z * Z);
    ((middle - margin).max(0.0), (middle + margin).min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(json: bool) -> String {
        let mut report = Report::new(json);
        report.fact("game", "2048").mean("score", [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]);
        report.mean("one_game", [1234.0]).rate("won", [true; 10]);
        report.time_each("cpu_ms", Duration::from_secs(1), 400).to_string()
    }

    #[test]
    fn the_table_gives_students_and_wilsons_intervals() {
        let lines = [
            "game      2048",
            "score     5.00 ± 1.79 (95%)",
            "one game  1234",
            "won       100.0% (72.2% to 100.0%)",
            "cpu ms    2.500",
        ];
        assert_eq!(report(false), lines.join("\n"));
    }

    #[test]
    fn json_has_no_interval_for_a_single_game() {
        let report: Value = serde_json::from_str(&report(true)).unwrap();
        assert_eq!(report["one_game"], json!({ "mean": 1234.0, "low": null, "high": null }));
        assert_eq!(report["won"]["count"], 10);
    }
}
