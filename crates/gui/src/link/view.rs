//! Solo Lianliankan: joins its table to its board.

use egui::Ui;
use sanpan_client::solo::Banner;
use sanpan_client::{LinkAction, LinkNews, LinkTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_link::{Event, Mark};
use sanpan_play::PictureSet;
use sanpan_sound::Effect;

use super::copies::copy_numbers;
use super::{Faces, LinkBoard, Seen, paint};
use crate::board::{BoardShape, BoardWidget, Input, Layout, Ticker};
use crate::shell::Shell;
use crate::solo::{Illustration, View};

/// A passing message about the last thing that happened.
struct Remark {
    text: String,
    about: Option<Cell>,
    until: Millis,
}

pub(crate) struct LinkView {
    board: LinkBoard,
    remark: Option<Remark>,
    ticker: Ticker,
    /// Whether tiles were dealt anew, which in a run may be its next board.
    has_new_board: bool,
}

impl View for LinkView {
    type Table = LinkTable;

    fn new(now: Millis) -> Self {
        let board = LinkBoard::dealt(now);
        Self { board, remark: None, ticker: Ticker::default(), has_new_board: false }
    }

    fn shape(table: &LinkTable) -> BoardShape {
        paint::shape(table.game().board().size())
    }

    fn input(&mut self, table: &mut LinkTable, input: Input, layout: &Layout, shell: &Shell) {
        let picked = self.board.input(input, layout, &seen(table, shell), &shell.motion);
        if let Some(cell) = picked {
            table.pick(cell, &shell.settings().link, shell.now());
        }
    }

    fn hear(&mut self, table: &LinkTable, news: LinkNews, shell: &mut Shell) -> Option<Cell> {
        if let Some(text) = table.explain(&news, shell.language) {
            let about = if let LinkNews::Missed(pair, _) = news { Some(pair[1]) } else { None };
            self.say(text, about, shell);
        }
        match news {
            LinkNews::Game(event) => return self.hear_event(table, event, shell),
            LinkNews::Selected => {
                let mark = table.selection().and_then(|cell| table.game().board().mark_at(cell));
                shell.sound(if mark == Some(Mark::FaceDown) {
                    Effect::Flip
                } else {
                    Effect::Select
                });
            }
            LinkNews::Missed(pair, _) => {
                // Only an iced tile misses by itself.
                shell.sound(if pair[0] == pair[1] { Effect::Knock } else { Effect::Error });
                self.board.miss(pair, shell.now());
            }
            LinkNews::Undone => {
                self.board = LinkBoard::default();
                self.remark = None;
                shell.sound(Effect::Slide);
            }
            LinkNews::Searched(_) | LinkNews::HintUnsure | LinkNews::CannotShuffle => {}
        }
        None
    }

    fn paint(&mut self, table: &LinkTable, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.board.paint(ui.painter(), layout, &seen(table, shell), &shell.motion);
        if std::mem::take(&mut self.has_new_board)
            && let Some(text) = table.next_board_text(shell.language, layout.is_turned())
        {
            self.say(text, None, shell);
            shell.sound(Effect::Win);
        }
        let left = table.game().time_left(table.session().elapsed(shell.now()));
        shell.sound(self.ticker.follow(left.filter(|_| table.session().is_live())));
    }

    fn describe(&self, table: &LinkTable, cell: Cell, shell: &Shell) -> String {
        self.board.describe(cell, &seen(table, shell), shell.language)
    }

    fn remark(&self, _: &LinkTable, shell: &Shell) -> Option<Banner<LinkAction>> {
        let remark = self.remark.as_ref().filter(|remark| shell.motion.before(remark.until))?;
        Some(Banner::new(remark.text.clone(), remark.about))
    }

    fn lesson(table: &LinkTable, layout: &Layout, shell: &Shell) -> Option<Illustration> {
        let level = table.session().mode().level()?;
        let faces = seen(table, shell).faces;
        if let Some(special) = level.teaches {
            return Some(Box::new(move |painter, room| {
                super::paint_special(painter, room, special, &faces);
            }));
        }
        let (lesson, is_turned) = (level.lesson?, layout.is_turned());
        Some(Box::new(move |painter, room| {
            super::lesson::paint(painter, room, lesson, &faces, is_turned);
        }))
    }
}

fn seen<'a>(table: &'a LinkTable, shell: &Shell) -> Seen<'a> {
    let faces = Faces::chosen(table.session().mode().pictures(), shell);
    let (session, game) = (table.session(), table.game());
    let copies = matches!(faces, Faces::Set(PictureSet::Mahjong))
        .then(|| copy_numbers(session.start().board(), session.steps(), game.rules().shift));
    Seen { board: game.board(), faces, selection: table.selection(), copies }
}

impl LinkView {
    fn say(&mut self, text: String, about: Option<Cell>, shell: &Shell) {
        let reading_time = Millis((700 + 45 * text.len() as u64).min(4000));
        self.remark =
            (!text.is_empty()).then(|| Remark { text, about, until: shell.now() + reading_time });
    }

    fn hear_event(&mut self, table: &LinkTable, event: Event, shell: &mut Shell) -> Option<Cell> {
        if matches!(event, Event::Removed { .. }) {
            self.remark = None;
        }
        self.has_new_board |= matches!(event, Event::Shuffled { .. });
        let hinted = if let Event::Hinted(path) = event { Some(path.ends()[0]) } else { None };
        shell.sound(self.board.hear(event, &seen(table, shell), &shell.motion));
        shell.sound(self.board.special_sound.take());
        hinted
    }
}
