//! One small game, written in each format. The fuzz targets and the command's tests use it too.

/// The mines of the game, each as its row and column, on 8 × 8 cells. They wall off the last row.
const MINES: [[u8; 2]; 10] =
    [[6, 0], [6, 1], [6, 2], [6, 3], [6, 4], [6, 5], [6, 6], [7, 0], [7, 1], [7, 2]];

/// An event: its time, its number in RMV and EVF, and the row and column under the pointer.
pub(crate) type Event = (u16, u8, u16, u16);

/// Reads steps such as `L00`: a capital presses the left, right or middle button, a small letter
/// releases it, and the digits are a row and a column. They come 100 ms apart.
pub(crate) fn script(steps: &str) -> Vec<Event> {
    let event = |(step, index): (&str, u16)| {
        let code = "_vLlRrMmfBxyz".find(&step[..1]).expect("a known letter") as u8;
        let digit = |place: usize| u16::from(step.as_bytes()[place] - b'0');
        (100 * index, code, digit(1), digit(2))
    };
    steps.split(' ').zip(0..).map(event).collect()
}

/// A win in 1.4 s, with 4 left clicks, 1 right click and 2 double clicks.
pub(crate) fn win() -> Vec<Event> {
    script("L00 l00 R66 L57 l57 r57 M67 m67 v75 L75 l75 L74 l74 v73 L73 l73")
}

fn pixel(line: u16) -> u16 {
    16 * line + 8
}

/// The size, the number of mines and each mine's column and row, counted from `origin`.
fn board(origin: u8) -> Vec<u8> {
    let mines = MINES.iter().flat_map(|[row, col]| [col + origin, row + origin]);
    [8, 8, 0, 10].into_iter().chain(mines).collect()
}

pub(crate) fn avf(name: &[u8], events: &[Event], question_marks: bool) -> Vec<u8> {
    let mut file = vec![52, 9, 9, 9, 9, 3];
    file.extend(MINES.as_flattened().iter().map(|line| line + 1));
    file.extend([5, b'[', 7, if question_marks { 17 } else { 127 }, b'8']);
    file.extend(b"[0|1.1.2020.10:00:00:0000|1.10:00:09:000|B9T99.99]\x05\x03\x09");
    for &(at, code, row, col) in events {
        // The last two are the left button with Shift.
        let code = [0, 1, 3, 5, 9, 17, 33, 65, 0, 0, 11, 21][usize::from(code)];
        let [x, y, second] = [pixel(col), pixel(row), at / 1000 + 1].map(u16::to_be_bytes);
        file.extend([code, x[0], second[1], x[1], (at % 1000 / 10) as u8, y[0], second[0], y[1]]);
    }
    file.extend([1, 0, 0, 0, 0, 0, 0, 0].repeat(6));
    file.extend(b"12345cs=0123456\r89abcdef\rRealTime: 98.99\rSkin: 1\r");
    let program = b"\rMinesweeper Arbiter 0.52.3. Copyright \xA9 2005-2006 Dmitriy I. Sukhomlynov";
    [&file, name, program].concat()
}

pub(crate) fn rmv(version: u8, name: &[u8], events: &[Event], flags: &[[u8; 2]]) -> Vec<u8> {
    let mut list = Vec::new();
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    // The first press is not recorded.
    for &(at, code, row, col) in &events[1..] {
        let [at, x, y] = [at, pixel(col) + left, pixel(row) + top].map(u16::to_be_bytes);
        list.extend([code, 0, at[0], at[1], 0, x[0], x[1], y[0], y[1], 9, 0, 0]);
    }
    // A change of date, or a move by 7 to the right and 8 up. Then the win.
    list.extend(if version == 1 { &[0, 1, 2, 3, 4][..] } else { &[28, 5, 0x78] });
    list.extend([16, 0, 0, 0]);
    let mut sections = vec![
        b"program".to_vec(),
        [&[0, 1, name.len() as u8], name].concat(),
        [vec![0; 4], board(0)].concat(),
        [&[0, flags.len() as u8], flags.as_flattened()].concat(),
        if version == 1 { vec![0; 4] } else { vec![0, 0, 0, 0, 9, 0, 16] },
    ];
    sections.insert(if version == 1 { 0 } else { 5 }, vec![0, 0]);
    let mut file =
        [&b"*rmv\0"[..], &[version], &vec![0; if version == 1 { 4 } else { 6 }]].concat();
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    file.extend((list.len() as u32).to_be_bytes());
    [file, vec![0, 2], sections.concat(), list, vec![7, 7]].concat()
}

/// It does not claim a win.
pub(crate) fn evf(version: u8, name: &[u8], events: &[Event]) -> Vec<u8> {
    let mut file = vec![version, 0];
    file.extend((version >= 3).then_some(0));
    file.extend([8, 8, 0, 10, 16, 0, 0]);
    file.extend(vec![1; if version == 4 { 24 } else { 5 }]);
    file.extend([b"program\0", name, b"\0contest\0id\0"].concat());
    file.extend(match version {
        0 | 1 => &b"1\x002\0XX\0"[..],
        2 | 3 => b"1\x002\0XX\0device\0",
        _ => b"\0\x06device",
    });
    file.extend([0, 0, 0, 0, 0, 0, 0b1111_1110, 0b1110_0000]);
    if version < 4 {
        for &(at, code, row, col) in events {
            file.extend([code, 0]);
            file.extend([at, pixel(col), pixel(row)].map(u16::to_be_bytes).as_flattened());
        }
        return [file, vec![0; 33]].concat();
    }
    file.extend(b"\0\x01figure\0");
    let mut before = [0; 3];
    for &(at, code, row, col) in events {
        let now = [at, pixel(col), pixel(row)];
        let [wait, x, y] = [0, 1, 2].map(|it| now[it].wrapping_sub(before[it]).to_be_bytes());
        file.extend([255, wait[0], wait[1], code, 0, x[0], x[1], y[0], y[1]]);
        before = now;
    }
    // A cell's look, a figure of each kind, the ending and the checksum.
    file.extend([100, 0, 1, 1, 200, 0, 39, 16, 0, 0, 0, 0, 0, 0, 0, 0, 201, 0, 39, 16, b'a', 0]);
    [file, vec![82, 0, 0, 0, 2, 7, 7]].concat()
}

/// The events with the buttons that are down after each: 1 is left, 2 middle and 4 right.
fn samples(events: &[Event]) -> impl Iterator<Item = (u16, u8, u16, u16)> {
    events.iter().scan(0, |held, &(at, code, row, col)| {
        *held ^= [0, 1, 4, 2][usize::from(code / 2)];
        Some((at, *held, pixel(col), pixel(row)))
    })
}

/// The digits that the key 1234 gives, worked out apart from the reader.
const DIGITS: &[u8] = b"159539035578429172656714578808745852964581081938";

/// Version 0.97 if `year` is `b'5'`, and otherwise a later one.
pub(crate) fn mvf(year: u8, name: &[u8], events: &[Event]) -> Vec<u8> {
    let is_beta = year == b'5';
    let mut file = [&b"\x11Minesweeper Clone\t2004-200"[..], &[year]].concat();
    file.resize(if is_beta { 74 + 23 } else { 71 + 13 }, 0);
    file.extend([&board(1), &[name.len() as u8][..], name, &1234_u16.to_be_bytes()].concat());
    file.extend([0, 0, events.len() as u8]);
    let width = if is_beta { 5 } else { 6 };
    for (at, held, x, y) in samples(events) {
        let [at, x, y] = [at, x, y].map(u64::from);
        let rest = if is_beta {
            y | x << 9 | (at % 1000 / 10) << 18 | (at / 1000) << 25
        } else {
            (y + 32) | (x + 32) << 11 | at << 22
        };
        let bits = rest << 3 | u64::from(held.reverse_bits() >> 5);
        let places =
            (b'0'..=b'9').flat_map(|digit| (0..8 * width).filter(move |&it| DIGITS[it] == digit));
        let shuffled: u64 = places.enumerate().map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..width]);
    }
    [file, vec![7; 32]].concat()
}

/// A version before 0.97. The first of them have no `name`.
pub(crate) fn early_mvf(name: Option<&[u8]>, events: &[Event], checksum: &[u8]) -> Vec<u8> {
    let time = |at: u16| [(at / 1000) as u8, (at % 1000 / 10) as u8];
    let mut file = [board(0), vec![0, 0]].concat();
    for (at, held, x, y) in samples(events) {
        file.extend([&time(at)[..], &[held], &x.to_be_bytes(), &y.to_be_bytes(), &[0]].concat());
    }
    file.extend([0, 5, 0, 1, 9, 0, 0]);
    file.extend(time(events[events.len() - 1].0));
    if let Some(name) = name {
        file.extend(name.iter().chain(&[b' '; 100]).take(100));
    }
    [&file, checksum].concat()
}

/// The win in every version of every format, each with its file's name.
pub(crate) fn all(player: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let win = win();
    let checksum = [&[0][..], &[200; 20], &[0]].concat();
    let mut files = vec![("a.avf", avf(player, &win, false))];
    files.extend([1, 2].map(|version| ("a.rmv", rmv(version, player, &win, &[]))));
    files.extend([b'5', b'6', b'7'].map(|year| ("a.mvf", mvf(year, player, &win))));
    files.extend(
        [&checksum[..], b"0123456789"].map(|end| ("a.mvf", early_mvf(Some(player), &win, end))),
    );
    files.extend([0, 1, 2, 3, 4].map(|version| ("a.evf", evf(version, player, &win))));
    files
}
