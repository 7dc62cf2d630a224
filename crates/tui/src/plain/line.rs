//! A typed line, read as words and numbers whatever the punctuation or input method.

use std::io::{self, BufRead, Read};

use sanpan_grid::{Cell, Size, half_width};
use sanpan_play::{Language, t};

/// Many times the longest move.
const MAX_BYTES: usize = 1024;
const PUNCTUATION: &str = ",;:.()[]{}<>-+*/|'\"×、。【】「」《》\u{FEFF}";

/// Other names for a word: each line's first word stands for the rest.
const SYNONYMS: &str = "\
quit q exit 退出
help ? 帮助
hint h 提示
board b 棋盘
pause p 暂停
new n 新局 新游戏
saved 存档
level 关卡
trail 支线
last 上一局
link lianliankan 连连看
mines minesweeper 扫雷
undo u 撤销
redo y 重做
shuffle 洗牌 重排
bomb 炸弹
time 加时
reveal r open 翻开
flag f 插旗
odds o 概率
left a 左
right d 右
up w 上
down s 下
run 经典连闯
fruit 水果
pets 宠物经典
grand 宠物大盘
shisen 四川麻将连连看 四川麻将 四川省
easy 简单
normal 普通
hard 困难
beginner 初级
intermediate 中级
expert 高级";

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct TypedLine {
    /// In lower case, each by its main name.
    words: Vec<String>,
    pub(super) numbers: Vec<i64>,
}

pub(super) enum Typed {
    Whole(TypedLine),
    TooLong,
    End,
}

pub(super) fn read(input: &mut dyn BufRead) -> io::Result<Typed> {
    let mut bytes = Vec::new();
    Ok(match input.take(MAX_BYTES as u64).read_until(b'\n', &mut bytes)? {
        0 => Typed::End,
        MAX_BYTES if !bytes.ends_with(b"\n") => input.skip_until(b'\n').map(|_| Typed::TooLong)?,
        _ => Typed::Whole(TypedLine::new(&String::from_utf8_lossy(&bytes))),
    })
}

impl TypedLine {
    pub(super) fn new(text: &str) -> Self {
        let text = text.chars().map(half_width).collect::<String>().to_lowercase();
        let is_gap = |letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter);
        let mut line = Self::default();
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let class = |letter: char| (is_gap(letter), letter.is_ascii_digit());
            let end = text[at..].find(|letter| class(letter) != class(first));
            let token = &text[at..end.map_or(text.len(), |end| at + end)];
            if first.is_ascii_digit() {
                // A dash between two digits parts them, and any other is a minus.
                let before = text[..at].strip_suffix('-');
                let is_negative = before.is_some_and(|text| {
                    !text.ends_with(|letter: char| letter.is_ascii_digit() || letter == ')')
                });
                let number = token.parse().unwrap_or(i64::MAX);
                line.numbers.push(if is_negative { -number } else { number });
            } else if !is_gap(first) {
                let names =
                    SYNONYMS.lines().find(|names| names.split(' ').any(|name| name == token));
                line.words.push(
                    names.and_then(|names| names.split(' ').next()).unwrap_or(token).to_owned(),
                );
            }
            at += token.len();
        }
        line
    }

    pub(super) fn words(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }

    /// The line's word, if there is nothing else on it.
    pub(super) fn word(&self) -> Option<&str> {
        match (&self.words[..], &self.numbers[..]) {
            ([word], []) => Some(word),
            _ => None,
        }
    }

    /// The `N` cells that the numbers name, row first and from 1, or what is wrong with them.
    pub(super) fn cells<const N: usize>(
        &self,
        size: Size,
        language: Language,
    ) -> Result<[Cell; N], String> {
        if self.numbers.len() != 2 * N {
            return Err(t!(language, "plain-count", wanted = 2 * N, found = self.numbers.len()));
        }
        let mut cells = [Cell::new(0, 0); N];
        let index = |number: i64| u16::try_from(number).ok()?.checked_sub(1);
        for (cell, numbers) in cells.iter_mut().zip(self.numbers.chunks(2)) {
            let named =
                index(numbers[0]).zip(index(numbers[1])).map(|(row, col)| Cell::new(row, col));
            *cell = named.filter(|cell| size.contains(*cell)).ok_or_else(|| {
                t!(language, "plain-off-board", rows = size.rows, columns = size.cols)
            })?;
        }
        Ok(cells)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_and_full_width_digits_are_understood() {
        for typed in
            ["1 2 3 14", "(1,2) (3,14)\r\n", "（１，２）　【３、１４】", "1-2;3-14", "(1,2)-(3,14)"]
        {
            assert_eq!(
                TypedLine::new(typed),
                TypedLine { words: vec![], numbers: vec![1, 2, 3, 14] },
                "{typed}"
            );
        }
    }

    #[test]
    fn a_word_has_one_meaning_in_any_case_width_or_language() {
        for typed in ["flag 3 4", "F3,4", "Ｆ ３ ４", "插旗3，4", "3 4 f"] {
            assert_eq!(
                TypedLine::new(typed),
                TypedLine { words: vec!["flag".into()], numbers: vec![3, 4] },
                "{typed}"
            );
        }
    }

    #[test]
    fn no_number_wraps_onto_the_board() {
        for typed in ["0 1", "-1 1", "1 -1", "65537 1", "1 10", "99999999999999999999999 1"] {
            let refusal =
                TypedLine::new(typed).cells::<1>(Size::new(9, 9), Language::English).unwrap_err();
            assert!(refusal.contains("off the board"), "{typed}");
        }
    }
}
