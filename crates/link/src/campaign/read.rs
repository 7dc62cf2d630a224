//! Reading the data files: sections headed `[id]`, with comments that start with `;`.

use sanpan_grid::Millis;

use crate::{Difficulty, Lesson, Level, NamedMap, Rules, Setup, Shift};

pub(super) fn maps(text: &'static str) -> Result<Vec<NamedMap>, String> {
    let named = |(id, rows): (_, Vec<_>)| match rows.join("\n").parse() {
        Ok(map) => Ok(NamedMap { id, map }),
        Err(error) => Err(format!("{id}: {error}")),
    };
    sections(text)?.into_iter().map(named).collect()
}

pub(super) fn levels(text: &'static str) -> Result<Vec<Level>, String> {
    let mut levels = Vec::new();
    for (chapter, lines) in sections(text)? {
        for line in lines {
            let level = level(levels.len() as u16 + 1, chapter, line);
            levels.push(level.map_err(|column| format!("bad {column} in {line:?}"))?);
        }
    }
    Ok(levels)
}

/// Reads one row of the table, or names the column at fault.
fn level(number: u16, chapter: &'static str, line: &str) -> Result<Level, &'static str> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [map, kinds, shift, difficulty, clock, par, ref lesson @ ..] = words[..] else {
        return Err("number of columns");
    };
    let named = NamedMap::find(map).ok_or("map")?;
    let shift = Shift::from_id(shift).ok_or("shift")?;
    let difficulty = Difficulty::ALL.into_iter().find(|known| known.id() == difficulty);
    let seconds = |word: &str| word.parse().map(Millis::from_secs).or(Err("time"));
    let rules = Rules::new(shift, difficulty.ok_or("difficulty")?, Some(seconds(clock)?));
    let setup = Setup { map: named.map.clone(), kinds: kinds.parse().or(Err("kinds"))?, rules };
    let lesson = match lesson {
        [] => None,
        ["links"] => Some(Lesson::Links),
        ["walls"] => Some(Lesson::Walls),
        ["shift"] => Some(Lesson::Shift(shift)),
        _ => return Err("lesson"),
    };
    Ok(Level { number, chapter, map_id: named.id, setup, par: seconds(par)?, lesson })
}

fn sections(text: &str) -> Result<Vec<(&str, Vec<&str>)>, String> {
    let mut sections: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with(';')) {
        match (line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')), sections.last_mut())
        {
            (Some(id), _) => sections.push((id, Vec::new())),
            (None, Some((_, lines))) => lines.push(line),
            (None, None) => return Err(format!("{line:?} stands before the first heading")),
        }
    }
    Ok(sections)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_the_data_is_named() {
        assert_eq!(maps("oo").unwrap_err(), "\"oo\" stands before the first heading");
        assert_eq!(
            maps("[a]\nox").unwrap_err(),
            "a: line 1, column 2: \"x\" is not `o`, `#` or `.`"
        );
        let error = levels("[a]\ngem 4 sideways easy 9 9").unwrap_err();
        assert_eq!(error, "bad shift in \"gem 4 sideways easy 9 9\"");
    }
}
