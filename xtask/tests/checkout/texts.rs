//! The ids that the crates use against the texts that exist.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let find = |path: PathBuf| {
        if path.is_dir() {
            files(&path, ending)
        } else {
            Vec::from_iter(path.extension().is_some_and(|found| found == ending).then_some(path))
        }
    };
    entries.flat_map(find).collect()
}

#[test]
fn every_id_written_in_the_workspace_has_a_text() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let texts = files(&crates.join("play/texts/en"), "ftl");
    let texts: String = texts.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let known: BTreeSet<_> =
        texts.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    let mut used = 0;
    for file in files(&crates, "rs") {
        let source = fs::read_to_string(&file).unwrap();
        for (at, opening) in source
            .match_indices("t!(")
            .filter(|(at, _)| !source[..*at].ends_with(char::is_alphanumeric))
        {
            let second_argument = source[at + opening.len()..]
                .split_once(',')
                .map_or("", |(_, rest)| rest.trim_start());
            if let Some((id, _)) =
                second_argument.strip_prefix('"').and_then(|rest| rest.split_once('"'))
            {
                assert!(known.contains(id), "{} uses {id}", file.display());
                used += 1;
            }
        }
    }
    assert!(used > 20);
}
