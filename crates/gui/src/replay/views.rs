//! What a game's view needs to be told for it to show a replay.

use sanpan_client::{LinkNews, MergeNews, MinesNews, Table};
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
}

impl Replayable for LinkView {
    const NEWS: fn(sanpan_link::Event) -> LinkNews = LinkNews::Game;
    const JUMPED: Option<LinkNews> = Some(LinkNews::Undone);
}

impl Replayable for MinesView {
    const NEWS: fn(sanpan_mines::Event) -> MinesNews = MinesNews::Game;
    const JUMPED: Option<MinesNews> = None;
}

impl Replayable for MergeView {
    const NEWS: fn(sanpan_merge::Event) -> MergeNews = MergeNews::Game;
    const JUMPED: Option<MergeNews> = Some(MergeNews::Undone);
}
