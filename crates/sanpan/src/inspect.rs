//! `sanpan inspect`: the facts of a replay, or of a Minesweeper video.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use sanpan_battle::Verdict;
use sanpan_client::{BattleReplay, player_name};
use sanpan_grid::{Millis, Outcome};
use sanpan_play::replay::{self, Kind, Replay, ReplayError, ReplayFile};
use sanpan_play::{Game, GameId, Language, figures, t};
use sanpan_video::{ButtonClicks, Video};
use serde_json::{Value, json};

use crate::failure::{Failure, printed};
use crate::{engine, input};

#[derive(Args)]
pub(crate) struct Options {
    /// A Sanpan replay, or an AVF, RMV, MVF or EVF video; `-` is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let bytes = input::read(&options.file, replay::MAX_BYTES, language)?;
    let facts = if replay::is_replay(&bytes) {
        Facts::of_replay(&bytes).map_err(|error| error.text(language))
    } else {
        let video = Video::read(&options.file.to_string_lossy(), &bytes);
        video
            .map(|video| Facts::of_video(&video))
            .map_err(|error| replay::video_error_text(error, language))
    };
    let facts = facts.map_err(|cause| input::fault(&options.file, &cause, language))?;
    let answer = if options.json { facts.to_json().to_string() } else { facts.to_text(language) };
    printed(writeln!(std::io::stdout(), "{answer}"))
}

struct Facts {
    game: GameId,
    source: Source,
    /// `None` if the game was left before its end.
    verdict: Option<Verdict>,
    time: Millis,
    mines: Option<(sanpan_mines::Game, ButtonClicks)>,
}

enum Source {
    Solo { score: u128 },
    Battle { players: usize, is_spectator: bool },
    Video { format: &'static str, player: String },
}

impl Facts {
    fn of_replay(bytes: &[u8]) -> Result<Self, ReplayError> {
        let file = ReplayFile::from_bytes(bytes)?;
        Ok(match file.kind() {
            Kind::Battle => Self::of_battle(&BattleReplay::from_file(&file)?),
            Kind::Solo(GameId::Link) => {
                Self::of_solo::<sanpan_link::Game>(&Replay::from_file(&file)?)
            }
            Kind::Solo(GameId::Merge) => {
                Self::of_solo::<sanpan_merge::Game>(&Replay::from_file(&file)?)
            }
            Kind::Solo(GameId::Mines) => {
                let replay = Replay::<sanpan_mines::Game>::from_file(&file)?;
                let end = replay.end();
                Self {
                    mines: Some((end.clone(), replay.track().clicks(Millis(u64::MAX)))),
                    ..Self::of_solo(&replay)
                }
            }
        })
    }

    fn of_solo<G: Game>(replay: &Replay<G>) -> Self {
        let end = replay.end();
        Self {
            game: G::ID,
            source: Source::Solo { score: end.score() },
            verdict: if end.is_past_goal() {
                Some(Verdict::Won)
            } else {
                end.outcome().map(verdict)
            },
            time: replay.steps().last().map_or(Millis::ZERO, |step| step.at),
            mines: None,
        }
    }

    /// The verdict is that of the member who recorded the battle.
    fn of_battle(BattleReplay { recording, .. }: &BattleReplay) -> Self {
        let standings = recording.standings();
        let own = recording.summary().and_then(|summary| summary.standing(recording.you()));
        Self {
            game: standings
                .as_ref()
                .map_or(GameId::Link, |it| sanpan_client::battle::solo_game(it.game())),
            source: Source::Battle {
                players: standings.as_ref().map_or(0, |summary| summary.standings.len()),
                is_spectator: !recording.has_own_play(),
            },
            verdict: own.map(|placing| placing.verdict),
            time: standings.map_or(Millis::ZERO, |summary| summary.duration),
            mines: None,
        }
    }

    fn of_video(video: &Video) -> Self {
        let format = video.format().extension();
        Self {
            game: GameId::Mines,
            source: Source::Video { format, player: player_name(video) },
            verdict: video.end().outcome().map(verdict),
            time: video.time(),
            mines: Some((video.end().clone(), video.clicks())),
        }
    }

    fn to_json(&self) -> Value {
        let won = self.verdict == Some(Verdict::Won);
        let mut parts = vec![json!({ "game": self.game, "won": won, "time_ms": self.time })];
        parts.push(match &self.source {
            Source::Solo { score } => {
                json!({ "format": "solo", "score": engine::merge::points(*score) })
            }
            Source::Battle { players, is_spectator } => {
                json!({ "format": "battle", "players": players, "spectator": is_spectator })
            }
            Source::Video { format, player } => json!({ "format": format, "player": player }),
        });
        if let Some((game, clicks)) = &self.mines {
            let unlaid = json!({ "bbbv": null, "openings": null, "islands": null, "zini": null });
            parts.push(game.field().map_or(unlaid, engine::mines::stats_answer));
            parts.push(json!({
                "rows": game.size().rows,
                "cols": game.size().cols,
                "mines": game.setup().mines(),
                "board": game.field(),
                "bbbv_solved": game.bbbv_solved(),
                "left": clicks.left,
                "right": clicks.right,
                "double": clicks.double,
            }));
        }
        Value::Object(parts.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect())
    }

    fn to_text(&self, language: Language) -> String {
        let mut title = vec![self.game.title(language)];
        let verdict = match self.verdict {
            Some(Verdict::Won) => t!(language, "result-won"),
            Some(Verdict::Draw) => t!(language, "verdict-draw"),
            Some(Verdict::Lost) => t!(language, "result-lost"),
            None => t!(language, "result-unfinished"),
        };
        let time = t!(language, "result-seconds", time = figures::exact_seconds(self.time));
        let mut result = vec![verdict, time];
        match &self.source {
            Source::Solo { score: 0 } => {}
            Source::Solo { score } => {
                result.push(t!(language, "result-score", score = figures::grouped(*score)));
            }
            Source::Battle { is_spectator, .. } => {
                title.push(t!(language, "battle"));
                if *is_spectator {
                    result.remove(0);
                }
            }
            Source::Video { format, player } => {
                title.push(format.to_uppercase());
                title.extend((!player.is_empty()).then(|| player.clone()));
            }
        }
        let mut lines = vec![title.join(" · "), result.join(" · ")];
        if let Some((game, clicks)) = &self.mines
            && let Some(field) = game.field()
        {
            let stats = field.stats();
            lines.push(t!(
                language,
                "inspect-mines",
                size = figures::size(field.size()),
                mines = field.mines(),
                solved = game.bbbv_solved(),
                bbbv = stats.bbbv,
                openings = stats.openings,
                islands = field.islands(),
                zini = field.zini(),
                left = clicks.left,
                right = clicks.right,
                double = clicks.double
            ));
            lines.push(format!("\n{field}"));
        }
        lines.join("\n")
    }
}

fn verdict(outcome: Outcome) -> Verdict {
    match outcome {
        Outcome::Won => Verdict::Won,
        Outcome::Lost => Verdict::Lost,
    }
}
