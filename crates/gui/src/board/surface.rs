//! The board as a widget: its focus, its keyboard cursor and its stream of inputs.

use egui::accesskit::Role;
use egui::{
    Align2, Event, EventFilter, FocusDirection, Id, Key, Painter, Pos2, Rect, Response, Sense,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};
use sanpan_grid::{Cell, Millis};
use sanpan_play::t;

use super::camera::Camera;
use super::pointer::{Pointer, Scene};
use super::{BoardShape, Input, Layout, Shortcut, labels};
use crate::look::{Palette, icons};
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone};

/// Boards with smaller cells than this get zoom buttons.
const SMALL_PITCH: f32 = 16.0;
const ZOOM_STEP: f32 = 1.3;

#[derive(Default)]
pub(crate) struct Surface {
    camera: Camera,
    pointer: Pointer,
    cursor: Option<Cell>,
    /// The cursor shows from the first key until the next click.
    shows_cursor: bool,
    /// Whether the latest press of the mouse has become a drag.
    is_dragged: bool,
    /// The last pass in which the board took input.
    live_pass: Option<u64>,
    /// Where the zoom buttons are, if there are any.
    zoom_buttons: Option<Rect>,
    /// Where something else lies over the board.
    covered: Option<Rect>,
}

fn board_id() -> Id {
    Id::unique("board")
}

impl Surface {
    pub(crate) fn layout(&mut self, ui: &Ui, room: Rect, shape: BoardShape) -> Layout {
        self.camera.layout(room, shape, ui.pixels_per_point())
    }

    /// Leaves clicks in `rect` to what lies over the board there.
    pub(crate) fn cover(&mut self, rect: Option<Rect>) {
        self.covered = rect;
    }

    /// The part of `room` in which a message covers no zoom button.
    pub(crate) fn beside_buttons(&self, room: Rect) -> Rect {
        self.zoom_buttons.map_or(room, |buttons| room.with_max_x(buttons.left() - 6.0))
    }

    /// Pans to a cell, if the board is zoomed and it is out of view.
    pub(crate) fn bring_into_view(&mut self, cell: Cell, layout: &Layout) {
        self.camera.reveal(layout.rect(cell).expand(layout.pitch), layout);
    }

    /// This frame's inputs, in order. Directions and cells are the board's own, however it is seen.
    pub(crate) fn inputs(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        shape: BoardShape,
        name: &str,
        shell: &Shell,
    ) -> Vec<Input> {
        let layout = self.layout(ui, room, shape);
        let mut inputs = Vec::new();
        let reach = if shape.has_cursor { layout.panel } else { room };
        let response = ui.interact(reach, board_id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, name));
        let has_keys = hold_focus(ui, &response);
        let pass = ui.ctx().cumulative_pass_nr();
        let has_appeared = self.live_pass.replace(pass).is_none_or(|last| last + 1 < pass);
        if has_appeared {
            self.pointer.cancel(&mut inputs);
        }

        let (events, hover) = ui.input(|input| (input.events.clone(), input.pointer.hover_pos()));
        self.pointer.begin(&events);
        for event in &events {
            let layout = self.layout(ui, room, shape);
            match event {
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    let Some(key) = Shortcut::read(*key, *physical_key, *modifiers) else {
                        continue;
                    };
                    let repeats_well = key.direction().is_some()
                        || [Shortcut::UNDO, Shortcut::REDO].contains(&key);
                    let is_for_button = matches!(key.0, Key::Enter | Key::Space);
                    if (!repeat || repeats_well) && (has_keys || !is_for_button) {
                        inputs.extend(self.read_key(key, &layout, shape, hover));
                    }
                }
                Event::AccessKitActionRequest(request) => {
                    inputs.extend(
                        labels::clicked_cell(request, board_id(), &layout, self.cursor(&layout))
                            .map(Input::Choose),
                    );
                }
                _ => {
                    // A press in the board's first frame was aimed at what was there before.
                    let is_free =
                        self.free_places(ui, if has_appeared { Rect::NOTHING } else { reach });
                    self.with_pointer(&layout, shape, &mut inputs, shell, |pointer, scene| {
                        pointer.read(event, is_free, scene);
                    });
                    if let Some(Input::Press(at, _) | Input::Touch(at)) = inputs.last() {
                        self.shows_cursor = false;
                        self.cursor = layout.cell_at(*at).or(self.cursor);
                    }
                }
            }
        }
        self.with_pointer(&layout, shape, &mut inputs, shell, |pointer, scene| {
            let hold = shell.settings().mines.expert.in_force().long_press;
            pointer.end(&shell.motion, Millis(hold.into()), scene);
        });
        self.follow_wheel(ui, &layout);
        inputs
    }

    /// The cells that plain clicks pick in this frame. The end of a drag picks none.
    pub(crate) fn picks(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        shape: BoardShape,
        shell: &Shell,
    ) -> Vec<Cell> {
        let inputs = self.inputs(ui, room, shape, &t!(shell, "board"), shell);
        let layout = self.layout(ui, room, shape);
        let mut cells = Vec::new();
        for input in inputs {
            cells.extend(
                input
                    .picked(&layout)
                    .filter(|_| !self.is_dragged || !matches!(input, Input::Release(..))),
            );
            self.is_dragged =
                input == Input::Cancel || self.is_dragged && !matches!(input, Input::Press(..));
        }
        cells
    }

    /// Lets the pointer zoom and pan a board that takes no moves, and leaves the keys to others.
    pub(crate) fn look_around(&mut self, ui: &Ui, room: Rect, shape: BoardShape, shell: &Shell) {
        let layout = self.layout(ui, room, shape);
        let events = ui.input(|input| input.events.clone());
        let is_free = self.free_places(ui, layout.panel);
        self.with_pointer(&layout, shape, &mut Vec::new(), shell, |pointer, scene| {
            pointer.begin(&events);
            for event in &events {
                pointer.read(event, &is_free, scene);
            }
        });
        self.follow_wheel(ui, &layout);
    }

    /// Says whether a press at a place belongs to the board.
    fn free_places<'a>(&self, ui: &'a Ui, reach: Rect) -> impl Fn(Pos2) -> bool + use<'a> {
        let buttons = [self.zoom_buttons, self.covered];
        move |at| {
            let covered = buttons.iter().flatten().any(|rect| rect.contains(at))
                || ui.ctx().layer_id_at(at).is_some_and(|layer| layer != ui.layer_id());
            reach.contains(at) && !covered
        }
    }

    /// Lets `work` move the camera by the pointer, and add to `inputs`.
    fn with_pointer(
        &mut self,
        layout: &Layout,
        shape: BoardShape,
        inputs: &mut Vec<Input>,
        shell: &Shell,
        work: impl FnOnce(&mut Pointer, &mut Scene<'_>),
    ) {
        let camera = &mut self.camera;
        let has_cursor = shape.has_cursor;
        let now = shell.now();
        work(&mut self.pointer, &mut Scene { layout, camera, inputs, has_cursor, now });
    }

    fn follow_wheel(&mut self, ui: &Ui, layout: &Layout) {
        ui.input(|input| {
            let Some(at) = input.pointer.hover_pos().filter(|at| layout.panel.contains(*at)) else {
                return;
            };
            if input.multi_touch().is_none() && (input.zoom_delta() - 1.0).abs() > f32::EPSILON {
                self.camera.zoom(input.zoom_delta(), at, layout);
            }
            self.camera.pan(input.smooth_scroll_delta);
        });
    }

    fn cursor(&self, layout: &Layout) -> Cell {
        self.cursor
            .filter(|cell| layout.size.contains(*cell))
            .unwrap_or_else(|| layout.nearest(layout.panel.center()))
    }

    fn read_key(
        &mut self,
        key: Shortcut,
        layout: &Layout,
        shape: BoardShape,
        hover: Option<Pos2>,
    ) -> Option<Input> {
        let cursor = self.cursor(layout);
        match (key.direction(), key.0) {
            (Some(direction), _) if !shape.has_cursor => return Some(Input::Push(direction)),
            (None, _) if !shape.has_cursor => return Some(Input::Key(key, None)),
            (Some(seen), _) => {
                let moved = layout.size.step(cursor, layout.on_board(seen)).unwrap_or(cursor);
                self.cursor = Some(moved);
                self.shows_cursor = true;
                self.bring_into_view(moved, layout);
            }
            (_, Key::Enter) if self.shows_cursor => return Some(Input::Choose(cursor)),
            // Enter on a cursor that cannot be seen would be a blind click.
            (_, Key::Enter) => (self.cursor, self.shows_cursor) = (Some(cursor), true),
            (_, Key::Plus | Key::Equals) => {
                self.camera.zoom(ZOOM_STEP, layout.centre(cursor), layout);
            }
            (_, Key::Minus) => self.camera.zoom(1.0 / ZOOM_STEP, layout.centre(cursor), layout),
            _ if self.shows_cursor => return Some(Input::Key(key, Some(cursor))),
            _ => return Some(Input::Key(key, hover.and_then(|at| layout.cell_at(at)))),
        }
        None
    }

    /// Adds what lies over a painted board: the cursor, zoom buttons and the cells' labels.
    pub(crate) fn finish(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        shape: BoardShape,
        shell: &Shell,
        describe: impl Fn(Cell) -> String,
    ) {
        let layout = self.layout(ui, room, shape);
        let cursor = self.cursor(&layout);
        if self.shows_cursor && ui.memory(|memory| memory.has_focus(board_id())) {
            paint_cursor(&ui.painter_at(layout.panel.expand(4.0)), layout.rect(cursor));
        }
        if self.live_pass != Some(ui.ctx().cumulative_pass_nr()) {
            // A finished board takes no input, but can still be read.
            let board = ui.interact(layout.panel, board_id(), Sense::hover());
            board.widget_info(|| WidgetInfo::labeled(Role::Grid, false, t!(shell, "board")));
        }
        labels::label_cells(ui, board_id(), &layout, cursor, shell.language, describe);

        let whole = Layout::fit(room, shape, ui.pixels_per_point());
        let is_small = shape.has_cursor && whole.pitch < SMALL_PITCH;
        // They lie along the side with more room, so as to cover no cell if that can be helped.
        let spare = room.max - whole.panel.max;
        let along = if spare.x > spare.y { Vec2::Y } else { Vec2::X };
        let size = Vec2::splat(TOUCH) + along * (TOUCH + 6.0);
        let place = Align2::RIGHT_BOTTOM.align_size_within_rect(size, room);
        self.zoom_buttons = is_small.then_some(place);
        if is_small {
            for (glyph, label, end, factor) in [
                (icons::PLUS, t!(shell, "zoom-in"), Align2::LEFT_TOP, ZOOM_STEP),
                (icons::MINUS, t!(shell, "zoom-out"), Align2::RIGHT_BOTTOM, 1.0 / ZOOM_STEP),
            ] {
                if Button::glyph(glyph, label, Tone::Raised)
                    .at(ui, end.align_size_within_rect(Vec2::splat(TOUCH), place))
                {
                    self.camera.zoom(factor, layout.panel.center(), &layout);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

/// Takes the focus when nothing has it or an arrow is pressed, keeps the arrows from moving it, and
/// says if it has it.
fn hold_focus(ui: &Ui, response: &Response) -> bool {
    let is_arrow = |event: &Event| {
        let Event::Key { key, physical_key, pressed: true, modifiers, .. } = *event else {
            return false;
        };
        Shortcut::read(key, physical_key, modifiers).and_then(Shortcut::direction).is_some()
    };
    if ui.memory(|memory| memory.focused().is_none())
        || ui.input(|input| input.events.iter().any(is_arrow))
    {
        response.request_focus();
    }
    let tabbed = ui.input(|input| input.key_pressed(Key::Tab));
    ui.memory_mut(|memory| {
        let has_focus = memory.has_focus(response.id);
        if has_focus && !tabbed {
            // The filter below takes hold only from the second frame with the focus.
            memory.move_focus(FocusDirection::None);
        }
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            ..EventFilter::default()
        };
        memory.set_focus_lock_filter(response.id, arrows);
        has_focus
    })
}

fn paint_cursor(painter: &Painter, cell: Rect) {
    let palette = Palette::of(painter.ctx());
    let radius = cell.width() * 0.2;
    painter.rect_stroke(cell, radius, Stroke::new(5.0, palette.background), StrokeKind::Middle);
    painter.rect_stroke(cell, radius, Stroke::new(2.5, palette.text), StrokeKind::Middle);
}
