//! The lab's first screen: a position to draw, and all that can be done with it.

use egui::{Rect, Ui, vec2};
use sanpan_battle::{DrawnMap, RoomGame};
use sanpan_client::Pending;
use sanpan_client::battle::drawn_map_text;
use sanpan_grid::Size;
use sanpan_link::Shift;
use sanpan_play::lab::{Check, Editor, Piece, Problem, Sketch, SolverWalk};
use sanpan_play::{BoardFault, BoardFile, GameId, Puzzle, t};

use super::drills::Drills;
use super::frame::{self, GAP};
use super::{dealer, searches, sketch, slide, solver, tree};
use crate::board::Surface;
use crate::look::icons::emoji;
use crate::mines::marks;
use crate::shell::{Route, Screen, Shell};
use crate::widgets::{Button, TOUCH, Tone, button_row, form, text};

/// What a button of the bench does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Undo,
    Redo,
    Clear,
    Fill,
    Example,
    Searches,
    Dealer,
    Solver,
    Drills,
    Tree,
    Slide,
    Play,
    Deal,
    Battle,
    Share,
}

pub(crate) struct Bench {
    game: GameId,
    brush: Piece,
    surface: Surface,
    /// The position that was last checked, and what was found or is being looked for.
    checked: Option<Sketch>,
    checking: Option<Pending<Option<Problem>>>,
    problem: Option<Problem>,
}

/// Opens the lab with `sketch`. The position that was there is one undo away.
pub(crate) fn open(sketch: Sketch, shell: &mut Shell) {
    let bench = Bench::new(sketch.game());
    bench.editor(shell).set(sketch);
    shell.open(bench);
}

impl Screen for Bench {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut room = frame::heading(ui, &t!(shell, "lab"), shell);
        let mut tabs = room.with_max_y(room.top() + TOUCH);
        if room.width() >= 600.0 {
            tabs = tabs.with_min_x(tabs.right() - 380.0).translate(vec2(0.0, -TOUCH - GAP));
        } else {
            room.min.y = (tabs.bottom() + GAP).min(room.bottom());
        }
        let tab = |game: GameId| {
            (game, Button::new(game.title(shell.language), Tone::Soft).selected(game == self.game))
        };
        if let Some(game) = button_row(ui, tabs, GameId::ALL.map(tab).into()) {
            *self = Self::new(game);
        }
        let (board, panel) = frame::board_and_panel(room);
        self.show_board(ui, board, shell);
        let mut pressed = None;
        frame::panel(ui, panel, |ui| pressed = self.show_panel(ui, shell));
        if let Some(action) = pressed {
            self.act(action, shell);
        }
        self.check(ui, shell);
    }

    fn link(&self) -> Option<String> {
        self.checked.as_ref().map(|sketch| sketch.link(""))
    }
}

impl Bench {
    pub(crate) fn new(game: GameId) -> Self {
        let brush = Piece::brushes(game).get(2).copied().unwrap_or(Piece::Blank);
        Self {
            game,
            brush,
            surface: Surface::default(),
            checked: None,
            checking: None,
            problem: None,
        }
    }

    fn editor<'a>(&self, shell: &'a mut Shell) -> &'a mut Editor {
        &mut shell.sketches[self.game as usize]
    }

    fn sketch(&self, shell: &Shell) -> Sketch {
        shell.sketches[self.game as usize].sketch().clone()
    }

    fn check(&mut self, ui: &Ui, shell: &Shell) {
        let sketch = self.sketch(shell);
        if self.checked.as_ref() != Some(&sketch) {
            self.checking = Some(shell.jobs.start(Check::of(&sketch)));
            self.checked = Some(sketch);
            ui.ctx().request_repaint();
        }
        if let Some(problem) = Pending::take(&mut self.checking) {
            self.problem = problem;
            ui.ctx().request_repaint();
        }
    }

    fn show_board(&mut self, ui: &mut Ui, room: Rect, shell: &mut Shell) {
        let shape = sketch::shape(&self.sketch(shell));
        for cell in self.surface.picks(ui, room, shape, shell) {
            let drawn = self.sketch(shell).with_piece(cell, self.brush);
            self.editor(shell).set(drawn);
        }
        let (drawn, layout) = (self.sketch(shell), self.surface.layout(ui, room, shape));
        sketch::paint(ui.painter(), &layout, &drawn);
        for &cell in
            self.problem.iter().flat_map(Problem::cells).filter(|&&it| layout.size.contains(it))
        {
            marks::ring(&ui.painter_at(layout.panel), &layout, cell);
        }
        self.surface.finish(ui, room, shape, shell, |cell| {
            sketch::name(drawn.pieces()[cell], self.game, shell.language)
        });
    }

    fn show_panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Action> {
        let brushes = Piece::brushes(self.game);
        let least = vec2(if self.game == GameId::Merge { 54.0 } else { TOUCH }, TOUCH);
        for (piece, place) in brushes.iter().zip(form::cells(ui, brushes.len(), least)) {
            if sketch::brush(*piece, self.game, shell).selected(*piece == self.brush).at(ui, place)
            {
                self.brush = *piece;
            }
        }
        // The room for the verdict is kept, so that no button moves when it changes.
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), 42.0));
        let verdict = self
            .problem
            .as_ref()
            .map_or_else(|| t!(shell, "lab-draw"), |it| it.text(shell.language));
        let palette = crate::look::Palette::of(ui.ctx());
        let galley =
            text::fit_block(ui.painter(), &verdict, crate::look::regular(15.0), place.size());
        let ink = if self.problem.is_some() { palette.danger } else { palette.quiet };
        text::paint(ui.painter(), place.left_center(), egui::Align2::LEFT_CENTER, galley, ink);
        text::status(ui, place, "verdict", &verdict);

        let mut pressed = None;
        for row in self.rows(shell) {
            let place = form::row(ui);
            pressed = button_row(ui, place, row).or(pressed);
        }
        self.show_numbers(ui, shell);
        let (paste, share) = form::row(ui).split_left_right_at_fraction(0.5);
        if let Some(pasted) = form::paste_button(
            ui,
            paste.with_max_x(paste.right() - 4.0),
            t!(shell, "paste"),
            "lab",
            shell,
        ) {
            self.paste(&pasted, shell);
        }
        let copy = Button::new(t!(shell, "share-copy-code"), Tone::Soft);
        pressed.or(copy.at(ui, share.with_min_x(share.left() + 4.0)).then_some(Action::Share))
    }

    fn rows(&self, shell: &mut Shell) -> Vec<Vec<(Action, Button)>> {
        let [can_undo, can_redo] = self.editor(shell).can_go();
        let is_sound = self.problem.is_none();
        let button = |action, label: &str, is_enabled| {
            (action, Button::new(t!(shell, label), Tone::Soft).enabled(is_enabled))
        };
        let walk = |action, label, is_enabled| {
            let (action, button) = button(action, label, is_enabled);
            (action, button.tone(Tone::Primary))
        };
        let tool = |action, label, icon, is_enabled| {
            let (action, button) = button(action, label, is_enabled);
            (action, button.icon(icon).without_label())
        };
        let mut edits = vec![
            tool(Action::Undo, "undo", emoji!("↩"), can_undo),
            tool(Action::Redo, "redo", emoji!("↪"), can_redo),
            button(Action::Clear, "lab-clear", true),
            button(Action::Example, "lab-example", true),
        ];
        let play =
            button(Action::Play, "lab-play", is_sound || self.problem == Some(Problem::Unsolvable));
        let mut rows = match self.game {
            GameId::Link => {
                let has_tiles = self.problem != Some(Problem::NothingLeft);
                edits.insert(3, button(Action::Fill, "lab-fill", true));
                vec![
                    vec![
                        walk(Action::Searches, "lab-searches", has_tiles),
                        walk(Action::Dealer, "lab-dealer", has_tiles),
                    ],
                    vec![play, button(Action::Deal, "lab-deal", has_tiles)],
                    vec![button(Action::Battle, "lab-battle", has_tiles)],
                ]
            }
            GameId::Mines => vec![
                vec![walk(Action::Solver, "lab-solver", is_sound)],
                vec![play, button(Action::Drills, "drills", true)],
            ],
            GameId::Merge => vec![
                vec![
                    walk(Action::Tree, "lab-advice", is_sound),
                    walk(Action::Slide, "lab-slide", is_sound),
                ],
                vec![play],
            ],
        };
        rows.insert(1, edits);
        rows
    }

    fn show_numbers(&self, ui: &mut Ui, shell: &mut Shell) {
        let (language, sketch) = (shell.language, self.sketch(shell));
        let Size { rows, cols } = sketch.pieces().size();
        let [mut rows, mut cols, mut mines] = [rows.into(), cols.into(), sketch.mines()];
        let sides = Sketch::sides(self.game);
        let sides = u32::from(*sides.start())..=u32::from(*sides.end());
        if self.game == GameId::Mines {
            form::number(
                ui,
                language,
                &t!(language, "mines-mines"),
                &mut mines,
                0..=rows * cols,
                1,
            );
        }
        if self.game == GameId::Merge {
            form::number(ui, language, &t!(language, "merge-board-size"), &mut rows, sides, 1);
            cols = rows;
        } else {
            form::number(ui, language, &t!(language, "rows"), &mut rows, sides.clone(), 1);
            form::number(ui, language, &t!(language, "columns"), &mut cols, sides, 1);
        }
        self.editor(shell).set(sketch.resized(Size::new(rows as u16, cols as u16), mines));
    }

    fn paste(&mut self, pasted: &str, shell: &mut Shell) {
        let coded = pasted.parse::<Sketch>();
        let is_count_unknown = coded.is_err()
            && matches!(BoardFile::read(pasted, self.game), Ok(BoardFile::Position(_)));
        match coded.or_else(|_| Sketch::from_pasted(pasted, self.game)) {
            Ok(sketch) => {
                if is_count_unknown {
                    shell.toasts.say(t!(shell, "lab-check-mines", count = sketch.mines()));
                }
                *self = Self::new(sketch.game());
                self.editor(shell).set(sketch);
            }
            Err(fault) => shell.toasts.warn(fault.text(shell.language)),
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        let (sketch, seed) = (self.sketch(shell), shell.launcher.next_deal());
        match action {
            Action::Undo => self.editor(shell).undo(),
            Action::Redo => self.editor(shell).redo(),
            Action::Clear => self.editor(shell).set(sketch.filled(Piece::Blank)),
            Action::Fill => self.editor(shell).set(sketch.filled(self.brush)),
            Action::Example => self.editor(shell).set(Sketch::example(self.game)),
            Action::Searches => {
                sketch.link_board().into_iter().for_each(|it| searches::compare(it, shell));
            }
            Action::Dealer => sketch.map().iter().for_each(|map| dealer::watch(map, seed, shell)),
            Action::Solver => {
                if let Some(walk) = SolverWalk::new(&sketch, seed) {
                    solver::watch_solver(walk, shell);
                }
            }
            Action::Drills => Drills::open(shell),
            Action::Tree => {
                sketch.merge_board().into_iter().for_each(|it| tree::explore(it, shell));
            }
            Action::Slide => {
                sketch.merge_board().into_iter().for_each(|it| slide::watch(it, shell));
            }
            Action::Play => self.play(sketch.puzzle(seed), shell),
            Action::Deal => sketch
                .map()
                .into_iter()
                .for_each(|map| self.play(BoardFile::Map(map).puzzle(Shift::None, seed), shell)),
            Action::Battle => sketch.map().iter().for_each(|map| choose_for_battle(map, shell)),
            Action::Share => {
                let code =
                    shell.site().map_or_else(|| sketch.to_string(), |site| sketch.link(&site));
                crate::sharing::copy(code, shell);
            }
        }
    }

    fn play(&self, puzzle: Result<Puzzle, BoardFault>, shell: &mut Shell) {
        match puzzle {
            Ok(puzzle) => {
                // A game left open underneath would come back to a save that is no longer its own.
                shell.go(Route::Home);
                shell.open(Self::new(self.game));
                shell.play(puzzle);
            }
            Err(fault) => shell.toasts.warn(fault.text(shell.language)),
        }
    }
}

/// Makes `map` the map of the next room that the player opens.
fn choose_for_battle(map: &sanpan_link::Map, shell: &mut Shell) {
    match DrawnMap::new(map) {
        Ok(drawn) => {
            shell.profile.change_battle(|kept| {
                kept.room = kept.room.with_game(RoomGame::Link);
                kept.room.drawn = Some(drawn);
            });
            shell.go(Route::Home);
            shell.toasts.say(t!(shell, "lab-map-chosen"));
        }
        Err(error) => shell.toasts.warn(drawn_map_text(error, shell.language)),
    }
}
