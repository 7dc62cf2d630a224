//! What a game's view needs to be told for it to show a replay.

use sanpan_client::{LinkNews, MergeNews, MinesNews, Table};
use sanpan_grid::Cell;
use sanpan_play::Game;
use sanpan_play::review::Reviewable;

use crate::link::LinkView;
use crate::merge::MergeView;
use crate::mines::MinesView;
use crate::solo::View;

type News<V> = <<V as View>::Table as Table>::News;

pub(crate) trait Replayable: View<Game: Reviewable> {
    /// The news that a move did something.
    const NEWS: fn(<Self::Game as Game>::Event) -> News<Self>;
    /// The news that the board is another one, so that no animation runs on over it.
    const JUMPED: Option<News<Self>>;

    /// Where something happened, for a zoomed board to follow.
    fn place_of(_event: &<Self::Game as Game>::Event) -> Option<Cell> {
        None
    }
}

impl Replayable for LinkView {
    const NEWS: fn(sanpan_link::Event) -> LinkNews = LinkNews::Game;
    const JUMPED: Option<LinkNews> = Some(LinkNews::Undone);

    fn place_of(event: &sanpan_link::Event) -> Option<Cell> {
        let sanpan_link::Event::Removed { removal, .. } = event else { return None };
        Some(removal.path.ends()[1])
    }
}

impl Replayable for MinesView {
    const NEWS: fn(sanpan_mines::Event) -> MinesNews = MinesNews::Game;
    const JUMPED: Option<MinesNews> = None;

    fn place_of(event: &sanpan_mines::Event) -> Option<Cell> {
        use sanpan_mines::Event;
        match event {
            Event::Revealed(cells) | Event::Exploded(cells) => cells.first().copied(),
            Event::Marked(cell, _) => Some(*cell),
            Event::Won => None,
        }
    }
}

impl Replayable for MergeView {
    const NEWS: fn(sanpan_merge::Event) -> MergeNews = MergeNews::Game;
    const JUMPED: Option<MergeNews> = Some(MergeNews::Undone);
}
