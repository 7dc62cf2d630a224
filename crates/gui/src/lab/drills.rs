//! Minesweeper's drills: one position after another, each with the hint's lesson.

use egui::{Rect, Ui, vec2};
use sanpan_client::{Pending, ReplayFetch};
use sanpan_grid::{Cell, Outcome};
use sanpan_mines::{Hint, Look, Pattern};
use sanpan_play::drill::{Drill, MakeDrill, pattern_name};
use sanpan_play::{GameId, t};
use sanpan_sound::Effect;

use super::frame;
use crate::board::{BoardShape, BoardWidget, Surface};
use crate::look::{Palette, icons};
use crate::mines::{MinesBoard, Seen, marks};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Tone, form, paint_card, text};

/// How the drill on show stands.
enum State {
    Fetching(ReplayFetch),
    Making(Option<Pending<Option<Drill>>>),
    Asking(Drill),
    /// The cell that was chosen, whether it was right, and why.
    Answered(Drill, Cell, bool, String),
    NoMoreMistakes,
}

pub(crate) struct Drills {
    /// The place in [`Pattern::ALL`], or none for the player's own mistakes.
    pattern: Option<usize>,
    /// The ids of the lost games that are still to be tried, the latest last.
    losses: Vec<u64>,
    state: State,
    surface: Surface,
    /// Whether a new board has yet to be panned to its lesson.
    is_fresh: bool,
    right: u32,
    answered: u32,
}

impl Drills {
    pub(crate) fn open(shell: &mut Shell) {
        let (losses, surface) = Default::default();
        let state = State::NoMoreMistakes;
        let mut drills = Self {
            pattern: Some(0),
            losses,
            state,
            surface,
            is_fresh: true,
            right: 0,
            answered: 0,
        };
        drills.next(shell);
        shell.open(drills);
    }

    fn next(&mut self, shell: &mut Shell) {
        (self.surface, self.is_fresh) = (Surface::default(), true);
        self.state = match self.pattern {
            Some(place) => {
                let job = MakeDrill::Pattern(place, shell.next_seed());
                State::Making(Some(shell.jobs.start(job)))
            }
            None => self.losses.pop().map_or(State::NoMoreMistakes, |id| {
                State::Fetching(shell.profile.fetch_replay(id))
            }),
        };
    }

    fn choose(&mut self, pattern: Option<usize>, shell: &mut Shell) {
        let results = shell.profile.records().results().iter();
        let lost = results
            .filter(|it| it.mode.game() == GameId::Mines && it.outcome == Some(Outcome::Lost));
        self.losses =
            lost.map(|result| result.id).filter(|&id| shell.profile.has_replay(id)).collect();
        self.pattern = pattern;
        self.next(shell);
    }

    /// Takes in a replay or a drill that has arrived. A game that was lost by luck gives no drill.
    fn work(&mut self, shell: &mut Shell) {
        match &mut self.state {
            State::Fetching(fetch) => {
                if let Some(fetched) = fetch.poll() {
                    let job =
                        MakeDrill::Mistake(fetched.map(|file| file.to_text()).unwrap_or_default());
                    self.state = State::Making(Some(shell.jobs.start(job)));
                }
            }
            State::Making(job) => match Pending::take(job) {
                Some(Some(drill)) => self.state = State::Asking(drill),
                Some(None) => self.next(shell),
                None => {}
            },
            _ => return,
        }
        shell.motion.ctx.request_repaint();
    }

    fn show_board(&mut self, ui: &mut Ui, room: Rect, shell: &mut Shell) {
        let (State::Asking(drill) | State::Answered(drill, ..)) = &self.state else { return };
        let drill = drill.clone();
        let shape = BoardShape::new(drill.position.size(), 0.28, 90.0);
        let picked = self
            .surface
            .picks(ui, room, shape, shell)
            .into_iter()
            .find(|&it| drill.look(it) == Look::Covered);
        if let Some(cell) = picked.filter(|_| matches!(self.state, State::Asking(_))) {
            let (is_right, verdict) = drill.judge(cell, shell.language);
            self.right += u32::from(is_right);
            self.answered += 1;
            shell.sound(if is_right { Effect::Reveal } else { Effect::Error });
            self.state = State::Answered(drill.clone(), cell, is_right, verdict);
            self.is_fresh = true;
        }
        if std::mem::take(&mut self.is_fresh) {
            let layout = self.surface.layout(ui, room, shape);
            self.surface.bring_into_view(drill.lesson.cell, &layout);
        }
        let (layout, hint) =
            (self.surface.layout(ui, room, shape), Hint::Safe(drill.lesson.clone()));
        let answer = if let State::Answered(_, cell, is_right, _) = self.state {
            Some((cell, is_right))
        } else {
            None
        };
        let seen =
            Seen { hint: answer.map(|_| &hint), ..Seen::new(layout.size, |cell| drill.look(cell)) };
        let mut board = MinesBoard::default();
        layout.paint_panel(ui.painter());
        board.paint(ui.painter(), &layout, &seen, &shell.motion);
        let painter = &ui.painter_at(layout.panel);
        match answer {
            Some((cell, true)) => marks::safe(painter, &layout, cell),
            Some((cell, false)) => {
                icons::CROSS.paint(painter, layout.rect(cell), Palette::of(ui.ctx()).danger);
            }
            None => {}
        }
        self.surface
            .finish(ui, room, shape, shell, |cell| board.describe(cell, &seen, shell.language));
    }
}

impl Screen for Drills {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.work(shell);
        let language = shell.language;
        let (board, panel) =
            frame::board_and_panel(frame::heading(ui, &t!(language, "drills"), shell));
        self.show_board(ui, board, shell);
        let (mut pattern, mut goes_on) = (self.pattern, false);
        let words = match &self.state {
            State::Asking(drill) => t!(language, "drill-task", count = drill.mines),
            State::Answered(.., verdict) => verdict.clone(),
            State::NoMoreMistakes => t!(language, "drill-no-mistakes"),
            State::Fetching(_) | State::Making(_) => t!(language, "lab-thinking"),
        };
        let (card, rest) = panel.split_top_bottom_at_fraction(0.32);
        paint_card(ui.painter(), card);
        frame::words(ui, card.shrink2(vec2(14.0, 4.0)), &words, 20.0);
        text::status(ui, card, "drill", &words);
        frame::panel(ui, rest.with_min_y((rest.top() + frame::GAP).min(rest.bottom())), |ui| {
            let is_answered = matches!(self.state, State::Answered(..));
            let next = Button::new(
                t!(language, "drill-next"),
                if is_answered { Tone::Primary } else { Tone::Soft },
            );
            let place = form::row(ui);
            goes_on = next.enabled(!matches!(self.state, State::NoMoreMistakes)).at(ui, place);
            let names = Pattern::ALL.iter().map(|&pattern| pattern_name(pattern, language));
            let choices =
                (0..).map(Some).zip(names).chain([(None, t!(language, "drill-mistakes"))]);
            form::choice(
                ui,
                &t!(language, "drill-score", right = self.right, count = self.answered),
                &mut pattern,
                choices,
            );
        });
        if pattern != self.pattern {
            self.choose(pattern, shell);
        } else if goes_on {
            self.next(shell);
        }
    }
}
