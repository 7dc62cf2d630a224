//! The steps of Lianliankan's three searches, in words.

use sanpan_link::{Act, Point, Search, Waiting, Watched};

use crate::{Language, t};

/// Where a waiting path has got to, as a row and a column from 1. The ring outside the board is 0.
pub fn waiting_name(path: &Waiting) -> String {
    let Point { row, col } = path.points[3];
    format!("{},{}", row + 1, col + 1)
}

/// What `search` has done after so many `steps`.
pub fn search_sentence(
    search: Search,
    watched: &Watched,
    steps: usize,
    language: Language,
) -> String {
    if steps >= watched.steps.len() {
        let (steps, cells) = (watched.steps.len(), watched.trace.visited.len());
        return match watched.trace.link {
            Ok(path) => {
                let turns = path.points().len() - 2;
                t!(language, "lab-search-found", steps = steps, cells = cells, turns = turns)
            }
            Err(_) => t!(language, "lab-search-failed", steps = steps, cells = cells),
        };
    }
    let Some(step) = steps.checked_sub(1).map(|index| &watched.steps[index]) else {
        return match search {
            Search::LineScan => t!(language, "search-line-scan-about"),
            Search::BreadthFirst => t!(language, "search-breadth-first-about"),
            Search::DepthFirst => t!(language, "search-depth-first-about"),
        };
    };
    let id = match (step.act, search) {
        (Act::Looked, _) => "lab-search-looked",
        (Act::Blocked, Search::LineScan) => "lab-search-no-bridge",
        (Act::Blocked, _) => "lab-search-blocked",
        (Act::Repeated, _) => "lab-search-repeated",
        (Act::Entered, Search::DepthFirst) => "lab-search-pushed",
        (Act::Entered, _) => "lab-search-queued",
        _ => "lab-search-arrived",
    };
    t!(language, id, place = waiting_name(&step.path))
}
