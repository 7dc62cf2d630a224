//! The review of a race from its recorder's seat. It judges each move by what could be seen then.

use sanpan_battle::{Cue, RaceBoard, RacerView, Recording, Rerun};
use sanpan_grid::{Cell, Direction, Grid, Millis};
use sanpan_merge::{Board, Slide};
use sanpan_mines::{Chance, Event, Look, Position};
use sanpan_play::review::{Gesture, Note, Weight};
use sanpan_play::{Language, figures, mines, t};

/// Of more moments than this, the mistakes and then the latest are shown.
const MOST_MOMENTS: usize = 12;
/// A largest tile below this is easily brought back to its corner.
const ANCHOR: u128 = 64;

/// The moments, and the whole in a sentence or two.
pub(super) fn review(recording: &Recording, language: Language) -> (Vec<Note>, Vec<String>) {
    let you = recording.you();
    let mut rerun = Rerun::new(recording.clone());
    let own = |rerun: &mut Rerun, at| {
        let race = rerun.view(at).race?;
        Some((race.player(you)?.clone(), race.rules, race.elapsed))
    };
    let Some((mut before, rules, mut played)) = own(&mut rerun, recording.start_time()) else {
        return Default::default();
    };
    let mut notes = Vec::new();
    let mut moves = 0_u32;
    let mut frozen = Millis::ZERO;
    for (step, (frame, at)) in recording.frames().iter().zip(recording.times()).enumerate() {
        let cues = rerun.seek(step + 1);
        // A rival's move changes nothing on this board, unless the board is shared.
        if frame.is_move()
            && !cues.iter().any(|cue| matches!(cue, Cue::Swept { .. } | Cue::Slid { .. }))
        {
            continue;
        }
        let Some((after, _, elapsed)) = own(&mut rerun, at) else { break };
        let is_own = |cue: &Cue| matches!(*cue, Cue::Swept { player, .. } | Cue::Slid { player, .. } if player == you);
        if frame.is_move() && cues.iter().any(is_own) {
            moves += 1;
            played = elapsed;
            frozen += after.frozen.unwrap_or_default();
            let note = match (&before.board, &cues[0], rules) {
                (
                    Some(RaceBoard::Mines { looks, .. }),
                    _,
                    sanpan_battle::RaceRules::Mines(rules),
                ) => judge_reveal(looks, rules.board.mines(), &cues, language),
                (Some(RaceBoard::Merge { board, .. }), Cue::Slid { slide, .. }, _) => {
                    judge_slide(board, slide, &after, language)
                }
                _ => None,
            };
            notes.extend(note.map(|note| Note { step, ..note }));
        }
        before = after;
    }
    let mut summary =
        vec![t!(language, "review-race-pace", moves = moves, time = figures::minutes(played))];
    if frozen > Millis::ZERO {
        summary.push(t!(language, "review-race-frozen", seconds = frozen.secs()));
    } else if notes.is_empty() && moves > 0 && matches!(before.board, Some(RaceBoard::Mines { .. }))
    {
        summary.push(t!(language, "review-race-clean"));
    }
    notes.sort_by_key(|note| (note.weight, std::cmp::Reverse(note.step)));
    notes.truncate(MOST_MOMENTS);
    notes.sort_by_key(|note| note.step);
    (notes, summary)
}

fn note(
    weight: Weight,
    [title, text]: [String; 2],
    played: Gesture,
    better: Option<Gesture>,
) -> Note {
    Note { step: 0, weight, title, text, played: Some(played), better }
}

/// A race's board never needs a guess, so every cell that was opened at a risk had a safe alternative.
fn judge_reveal(looks: &Grid<Look>, mines: u32, cues: &[Cue], language: Language) -> Option<Note> {
    let first = |is_mine: bool| {
        cues.iter().find_map(|cue| match cue {
            Cue::Swept { event: Event::Exploded(cells), .. } if is_mine => cells.first().copied(),
            Cue::Swept { event: Event::Revealed(cells), .. } if !is_mine => cells.first().copied(),
            _ => None,
        })
    };
    let hit = first(true);
    let cell = hit.or(first(false))?;
    // A mine that has gone off is known, which a position cannot say. The odds are then no longer
    // exact, so only a hit is judged.
    let knows_more = looks.values().contains(&Look::Exploded);
    let numbers = looks.map(|look| if let Look::Number(it) = *look { Some(it) } else { None });
    let odds = sanpan_mines::odds(&Position::from_numbers(numbers)?, mines).ok()?;
    let risk = match odds.get(cell)? {
        Chance::Safe => return None,
        _ if knows_more && hit.is_none() => return None,
        Chance::Mine => 100,
        Chance::Risk(risk) => mines::percent(risk),
    };
    let distance = |other: &Cell| other.row.abs_diff(cell.row) + other.col.abs_diff(cell.col);
    let safe = looks
        .size()
        .cells()
        .filter(|&it| odds.get(it) == Some(Chance::Safe))
        .min_by_key(distance)?;
    let (weight, title, text) = match hit {
        Some(_) if knows_more => (Weight::Mistake, "moment-race-mine", "finding-race-mine-again"),
        Some(_) => (Weight::Mistake, "moment-race-mine", "finding-race-mine"),
        None => (Weight::Notable, "moment-needless-guess", "finding-race-lucky"),
    };
    let words = [t!(language, title), t!(language, text, risk = risk)];
    Some(note(weight, words, Gesture::Open(cell), Some(Gesture::Open(safe))))
}

fn judge_slide(board: &Board, made: &Slide, after: &RacerView, language: Language) -> Option<Note> {
    let played = Gesture::Slide(made.direction);
    let better = |is_better: &dyn Fn(&Board) -> bool| {
        let slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
        let best = slides.filter(|slide| is_better(&slide.board)).max_by_key(|slide| slide.gain);
        best.map(|slide| Gesture::Slide(slide.direction))
    };
    if after.frozen.is_some() {
        // With two empty cells, one is still empty after the new tile.
        let better = better(&|board| board.tiles().count() + 2 <= board.size().area());
        let id =
            if better.is_some() { "finding-race-stuck-needlessly" } else { "finding-race-stuck" };
        let words = [t!(language, "moment-race-stuck"), t!(language, id)];
        return Some(note(Weight::Mistake, words, played, better));
    }
    let largest = board.largest().filter(|tile| tile.value() >= ANCHOR)?;
    let ends = [0, board.side() - 1];
    let is_anchored = |board: &Board| {
        board.tiles().any(|(cell, tile)| {
            tile >= largest && ends.contains(&cell.row) && ends.contains(&cell.col)
        })
    };
    let kept = better(&is_anchored).filter(|_| is_anchored(board) && !is_anchored(&made.board))?;
    let words = [
        t!(language, "moment-race-corner"),
        t!(language, "finding-race-corner", tile = largest.to_string()),
    ];
    Some(note(Weight::Notable, words, played, Some(kept)))
}
