//! The board on a page, as it is seen.

use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use sanpan_grid::{Cell, Grid, Size};
use sanpan_link::{Board, Budget, Pair, Shift, hint};

use crate::page::{Page, Widget};
use crate::wait::{wait_for, wait_until};

/// For this long a new board takes a click for the second half of a double click on a button.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

fn advised(board: &Board) -> Result<Pair> {
    let hinted = hint(board, Shift::None, Budget::HINT).path().map(|path| path.ends());
    hinted.or(board.pairs().next()).context("there is no pair")
}

impl Page {
    /// The cells in view, each with only its contents for text. There are none in a pause.
    pub(crate) fn cells(&self) -> Result<Option<Grid<Widget>>> {
        let mut cells = self.widgets()?;
        cells.retain(|widget| widget.role.as_deref() == Some("gridcell"));
        cells.sort_by_key(|cell| (cell.centre[1] as i32, cell.centre[0] as i32));
        for cell in &mut cells {
            cell.text.truncate(cell.text.find([',', '，']).unwrap_or(cell.text.len()));
        }
        let Some(top) = cells.first().map(|cell| cell.centre[1]) else { return Ok(None) };
        let columns = cells.iter().take_while(|cell| cell.centre[1] - top < 1.0).count();
        Ok(Grid::from_values(Size::new((cells.len() / columns) as u16, columns as u16), cells))
    }

    pub(crate) fn board(&self) -> Result<Grid<Widget>> {
        wait_for("a board", || self.cells())
    }

    /// Waits for a board that has just come up to take every click.
    pub(crate) fn new_board(&self) -> Result<Grid<Widget>> {
        self.board()?;
        thread::sleep(DOUBLE_CLICK);
        self.board()
    }

    pub(crate) fn board_text(&self) -> Result<String> {
        Ok(self.board()?.to_text("|", |cell| cell.text.clone()))
    }

    pub(crate) fn count_cells(&self, id: &str) -> Result<usize> {
        let words = self.words(id);
        Ok(self.board()?.values().iter().filter(|cell| cell.text == words).count())
    }

    pub(crate) fn click_cell(&self, cell: Cell) -> Result<()> {
        self.click(self.board()?[cell].centre)
    }

    fn tiles(&self, cells: &Grid<Widget>) -> Result<Board> {
        let (empty, wall) = (self.words("empty-cell"), self.words("link-wall"));
        let mut names: Vec<_> = cells.values().iter().map(|cell| &cell.text).collect();
        names.sort();
        names.dedup();
        let square = |cell: &Widget| match &cell.text {
            name if *name == empty => ".".to_owned(),
            name if *name == wall => "#".to_owned(),
            name => (1 + names.partition_point(|other| *other < name)).to_string(),
        };
        Ok(cells.to_text(" ", square).parse()?)
    }

    /// Waits for Lianliankan tiles that are as wanted. It gives none if a battle is won meanwhile.
    fn wait_for_tiles(
        &self,
        what: &str,
        are_wanted: impl Fn(&Board) -> bool,
    ) -> Result<Option<(Grid<Widget>, Board)>> {
        wait_for(what, || {
            if self.shows(&self.words("verdict-won"))? {
                return Ok(Some(None));
            }
            let Some(cells) = self.cells()? else { return Ok(None) };
            let board = self.tiles(&cells)?;
            Ok(are_wanted(&board).then_some(Some((cells, board))))
        })
    }

    /// Clicks the first tile of the next pair until it is selected, which a countdown prevents.
    pub(crate) fn wait_for_start(&self) -> Result<()> {
        let has_pair = |board: &Board| board.pairs().next().is_some();
        let (cells, board) = self.wait_for_tiles("a pair", has_pair)?.context("it is over")?;
        let [first, _] = advised(&board)?;
        wait_until("the start", || {
            self.click(cells[first].centre)?;
            self.next_frames()?;
            self.shows(&self.words("link-selected"))
        })
    }

    /// Removes a pair of Lianliankan tiles, and gives the number of tiles left to remove.
    pub(crate) fn link_pair(&self) -> Result<usize> {
        let has_pair = |board: &Board| board.pairs().next().is_some();
        let Some((cells, board)) = self.wait_for_tiles("a pair", has_pair)? else { return Ok(0) };
        let [first, second] = advised(&board)?;
        if !self.shows(&self.words("link-selected"))? {
            self.click(cells[first].centre)?;
        }
        self.click(cells[second].centre)?;
        let left = board.tile_count() - 2;
        if left > 0 {
            self.wait_for_tiles("the pair to go", |now| now.tile_count() == left)?;
        }
        Ok(left)
    }
}
