use sanpan_grid::Cell;
use sanpan_mines::Click::{Chord, Mark, Open};
use sanpan_mines::{Button, Click, Look, Mouse};

/// Plays steps such as `L0`: a capital presses, a small letter releases, and the digit is a column.
/// A dash is off the board.
fn play_on(mut mouse: Mouse, steps: &str) -> Vec<(Click, u16)> {
    let step = |step: &str| {
        let (letter, column) = step.split_at(1);
        let cell = column.parse().ok().map(|column| Cell::new(0, column));
        let button = match letter {
            "L" | "l" => Button::Left,
            "M" | "m" => Button::Middle,
            _ => Button::Right,
        };
        if "LMR".contains(letter) { mouse.press(button, cell) } else { mouse.release(button, cell) }
    };
    steps.split(' ').filter_map(step).map(|(click, cell)| (click, cell.col)).collect()
}

fn play(steps: &str) -> Vec<(Click, u16)> {
    play_on(Mouse::default(), steps)
}

#[test]
fn the_cell_under_the_release_opens_and_only_leaving_the_board_cancels() {
    assert_eq!(play("L0"), []);
    assert_eq!(play("L0 l0 l0"), [(Open, 0)]);
    assert_eq!(play("L0 l1 M1 m2 L2 R2 r3 l4"), [(Open, 1), (Chord, 2), (Chord, 3)]);
    assert_eq!(play("L0 l- L- l0"), []);
}

#[test]
fn both_buttons_chord_once_in_either_release_order() {
    for steps in ["L2 R2 l2 r2", "L2 R2 r2 l2", "M2 m2"] {
        assert_eq!(play(steps), [(Chord, 2)], "{steps}");
    }
}

#[test]
fn a_flag_and_a_chord_take_one_and_a_half_clicks() {
    assert_eq!(play("R0 L1 l1 r1 L2 l2"), [(Mark, 0), (Chord, 1), (Open, 2)]);
}

#[test]
fn without_combinations_a_lost_release_does_no_harm() {
    let play = |steps| play_on(Mouse::without_combinations(), steps);
    assert_eq!(play("R0 L1 l1 M2 m2"), [(Mark, 0), (Open, 1), (Chord, 2)]);
    assert_eq!(play("L1 R0 r0 l1"), [(Mark, 0), (Open, 1)]);
}

#[test]
fn flag_mode_marks_covered_cells_and_still_chords_numbers() {
    let looks = [Look::Covered, Look::Flag, Look::Number(1)];
    assert_eq!(looks.map(|look| Open.in_mode(true, look)), [Mark, Mark, Open]);
    assert_eq!(looks.map(|look| Open.in_mode(false, look)), [Open; 3]);
    assert_eq!(looks.map(|look| Chord.in_mode(true, look)), [Chord; 3]);
}
