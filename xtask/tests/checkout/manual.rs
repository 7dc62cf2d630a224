//! The manual's links lead somewhere, and its Chinese pages keep up with the English ones.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sources::workspace;

fn pages() -> Vec<PathBuf> {
    let files = ["docs", "."].map(|folder| fs::read_dir(workspace().join(folder)).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
}

/// The lines of a page that are outside its blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).flat_map(str::lines).map(String::from).collect()
}

/// The name by which a link reaches a line, if that is a heading.
fn anchor(line: &str) -> Option<String> {
    let title = line.strip_prefix('#')?.trim_start_matches(['#', ' ']).to_lowercase();
    Some(title.replace(' ', "-").replace(|it: char| !it.is_alphanumeric() && it != '-', ""))
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut count = 0;
    for page in pages() {
        let text = prose(&page).join("\n");
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                || prose(&target).iter().any(|it| anchor(it).as_deref() == Some(heading));
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{page:?}: {link}");
            count += 1;
        }
    }
    assert!(count > 100, "only {count} links were found");
}

#[test]
fn a_chinese_page_has_the_headings_rows_and_items_of_its_twin() {
    let shape = |page: &Path| {
        let lines = prose(page);
        ["#", "|", "- "].map(|start| lines.iter().filter(|line| line.starts_with(start)).count())
    };
    let english = |page: &Path| Some(format!("{}.md", page.to_str()?.strip_suffix(".zh-CN.md")?));
    let twins: Vec<_> = pages().into_iter().filter_map(|it| Some((english(&it)?, it))).collect();
    assert!(twins.len() > 10, "only {} pages have twins", twins.len());
    for (english, chinese) in twins {
        assert_eq!(shape(&chinese), shape(english.as_ref()), "{english}");
    }
}
