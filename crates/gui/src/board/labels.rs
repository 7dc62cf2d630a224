//! A board's cells for screen readers. Nothing here runs unless one is listening.

use egui::accesskit::{Action, ActionRequest, Role};
use egui::{Id, Sense, Ui, UiBuilder};
use sanpan_grid::Cell;
use sanpan_play::{Language, t};

use super::Layout;

/// On a larger view only the cells this near the cursor are labelled, to keep frames quick.
const MAX_LABELS: usize = 1000;
const REACH: u16 = 12;

fn labelled(layout: &Layout, cursor: Cell) -> impl Iterator<Item = Cell> {
    let all = layout.visible().nth(MAX_LABELS).is_none();
    let is_near = move |cell: &Cell| {
        cell.row.abs_diff(cursor.row).max(cell.col.abs_diff(cursor.col)) <= REACH
    };
    layout.visible().filter(move |cell| all || is_near(cell))
}

pub(super) fn label_cells(
    ui: &mut Ui,
    board: Id,
    layout: &Layout,
    cursor: Cell,
    language: Language,
    describe: impl Fn(Cell) -> String,
) {
    if !ui.ctx().has_accesskit_node(board) {
        return;
    }
    let cells = ui.new_child(
        UiBuilder::new().id_salt("cells").max_rect(layout.panel).accessibility_parent(board),
    );
    for cell in labelled(layout, cursor) {
        let (row, column) = layout.seen_place(cell);
        let label = t!(language, "cell-label", what = describe(cell), row = row, column = column);
        cells.interact(layout.rect(cell), board.with(cell), Sense::hover());
        let rect = layout.rect(cell);
        ui.ctx().accesskit_node_builder(board.with(cell), |node| {
            node.set_role(Role::GridCell);
            node.set_label(label);
            node.set_bounds(egui::accesskit::Rect::new(
                rect.left().into(),
                rect.top().into(),
                rect.right().into(),
                rect.bottom().into(),
            ));
            node.add_action(Action::Click);
        });
    }
    if ui.ctx().has_accesskit_node(board.with(cursor)) {
        ui.ctx().accesskit_node_builder(board, |node| {
            node.set_active_descendant(board.with(cursor).accesskit_id());
        });
    }
}

/// The cell that a screen reader asks to click.
pub(super) fn clicked_cell(
    request: &ActionRequest,
    board: Id,
    layout: &Layout,
    cursor: Cell,
) -> Option<Cell> {
    let is_target = |cell: &Cell| board.with(*cell).accesskit_id() == request.target_node;
    labelled(layout, cursor).find(is_target).filter(|_| request.action == Action::Click)
}
