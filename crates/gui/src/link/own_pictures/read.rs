//! Turns a folder of PNG, JPEG and SVG files into tile pictures, and says what it left out.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage, imageops};
use resvg::usvg::{Options, Resolvers, Tree};
use sanpan_play::{Language, t};

use crate::look::Picture;
use crate::look::picture::NamedPicture;
use crate::look::svg::render_svg;

/// As many as the smallest preset has kinds.
const MIN_PICTURES: usize = 7;
const MAX_PICTURES: usize = 255;
const MAX_MEGABYTES: u64 = 16;
const MAX_SIDE: u32 = 8192;
/// Pictures are kept at this size, which is more than a tile shows on a dense screen.
const KEPT_SIDE: u32 = 192;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Problem {
    NoFolder,
    TooFew(usize),
    TooMany,
    Unreadable(String),
    TooLarge(String),
    Blank(String),
    /// A file, and the earlier one that it repeats.
    Duplicate(String, String),
}

impl Problem {
    pub(super) fn text(&self, language: Language) -> String {
        match self {
            Self::NoFolder => t!(language, "own-pictures-no-folder"),
            Self::TooFew(count) => {
                t!(language, "own-pictures-too-few", count = *count, least = MIN_PICTURES)
            }
            Self::TooMany => t!(language, "own-pictures-too-many", most = MAX_PICTURES),
            Self::Unreadable(file) => t!(language, "own-pictures-unreadable", file = file),
            Self::TooLarge(file) => t!(
                language,
                "own-pictures-too-large",
                file = file,
                megabytes = MAX_MEGABYTES,
                pixels = MAX_SIDE
            ),
            Self::Blank(file) => t!(language, "own-pictures-blank", file = file),
            Self::Duplicate(file, first) => {
                t!(language, "own-pictures-duplicate", file = file, first = first)
            }
        }
    }
}

/// Either no pictures and the reason first, or enough of them.
pub(super) struct Reading {
    pub(super) pictures: Vec<NamedPicture>,
    pub(super) problems: Vec<Problem>,
}

impl Reading {
    pub(super) fn failed(problem: Problem) -> Self {
        Self { pictures: Vec::new(), problems: vec![problem] }
    }
}

/// Reads the pictures in the order of their names.
pub(super) fn folder(path: &Path) -> Reading {
    let Ok(entries) = fs::read_dir(path) else { return Reading::failed(Problem::NoFolder) };
    let mut files: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|file| is_picture(file)).collect();
    files.sort();
    let (mut pictures, mut problems, mut first_with) =
        (Vec::new(), Vec::new(), HashMap::<u64, String>::new());
    for file in files {
        if pictures.len() == MAX_PICTURES {
            problems.push(Problem::TooMany);
            break;
        }
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match square(&file) {
            Err(problem) => problems.push(problem(file_name)),
            Ok(square) => {
                let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(square.as_raw());
                if let Some(first) = first_with.get(&hash) {
                    problems.push(Problem::Duplicate(file_name, first.clone()));
                } else {
                    first_with.insert(hash, file_name);
                    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                    pictures.push(NamedPicture {
                        name,
                        picture: Picture::Loaded(hash, Arc::new(square)),
                    });
                }
            }
        }
    }
    if pictures.len() < MIN_PICTURES {
        problems.insert(0, Problem::TooFew(pictures.len()));
        pictures.clear();
    }
    Reading { pictures, problems }
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension()
        .is_some_and(|found| endings.iter().any(|ending| found.eq_ignore_ascii_case(ending)))
}

fn is_picture(file: &Path) -> bool {
    let is_hidden = file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    has_ending(file, &["png", "jpg", "jpeg", "svg"]) && !is_hidden && file.is_file()
}

/// What is wrong with a file, given its name.
type Fault = fn(String) -> Problem;

fn square(file: &Path) -> Result<RgbaImage, Fault> {
    let unreadable: Fault = Problem::Unreadable;
    if fs::metadata(file).or(Err(unreadable))?.len() > MAX_MEGABYTES << 20 {
        return Err(Problem::TooLarge);
    }
    let bytes = fs::read(file).or(Err(unreadable))?;
    let square = if has_ending(file, &["svg"]) {
        drawing(&bytes).ok_or(unreadable)?
    } else {
        photo(&bytes)?
    };
    if square.pixels().all(|pixel| pixel[3] == 0) { Err(Problem::Blank) } else { Ok(square) }
}

fn drawing(bytes: &[u8]) -> Option<RgbaImage> {
    // A drawing may not pull in other files.
    let mut resolvers = Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = Tree::from_data(bytes, &Options::default(), &resolvers).ok()?;
    RgbaImage::from_raw(KEPT_SIDE, KEPT_SIDE, render_svg(&tree, KEPT_SIDE)?)
}

fn photo(bytes: &[u8]) -> Result<RgbaImage, Fault> {
    let unreadable: Fault = Problem::Unreadable;
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().or(Err(unreadable))?;
    let mut decoder = reader.into_decoder().or(Err(unreadable))?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        return Err(Problem::TooLarge);
    }
    let orientation = decoder.orientation().or(Err(unreadable))?;
    let mut small =
        DynamicImage::from_decoder(decoder).or(Err(unreadable))?.thumbnail(KEPT_SIDE, KEPT_SIDE);
    small.apply_orientation(orientation);
    let small = small.into_rgba8();
    let mut square = RgbaImage::new(KEPT_SIDE, KEPT_SIDE);
    let margin = |side: u32| i64::from(KEPT_SIDE.saturating_sub(side) / 2);
    imageops::replace(&mut square, &small, margin(small.width()), margin(small.height()));
    for pixel in square.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        pixel.0 = egui::Color32::from_rgba_unmultiplied(red, green, blue, alpha).to_array();
    }
    Ok(square)
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};

    use super::*;

    fn folder_of(count: u8) -> tempfile::TempDir {
        let dir = tempfile::tempdir().unwrap();
        for shade in 0..count {
            let file =
                dir.path().join(format!("{shade}.{}", ["png", "JPG"][usize::from(shade % 2)]));
            RgbImage::from_pixel(6, 4, Rgb([shade * 30, 0, 0])).save(file).unwrap();
        }
        dir
    }

    #[test]
    fn each_bad_file_is_named_and_the_rest_make_a_theme() {
        let dir = folder_of(6);
        let write = |name: &str, text: &str| fs::write(dir.path().join(name), text).unwrap();
        let svg = |body: &str| {
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">{body}</svg>"#)
        };
        write("a.svg", &svg(r#"<circle r="1"/>"#));
        write("b.svg", &svg(""));
        write("c.png", "not a picture");
        write("notes.txt", "not meant to be one");
        fs::copy(dir.path().join("0.png"), dir.path().join("d.png")).unwrap();
        RgbImage::new(MAX_SIDE + 1, 1).save(dir.path().join("e.png")).unwrap();
        fs::File::create(dir.path().join("f.jpeg"))
            .unwrap()
            .set_len((MAX_MEGABYTES << 20) + 1)
            .unwrap();

        let reading = folder(dir.path());
        let names: Vec<_> = reading.pictures.iter().map(|own| own.name.as_str()).collect();
        assert_eq!(names, ["0", "1", "2", "3", "4", "5", "a"]);
        assert_eq!(
            reading.problems,
            [
                Problem::Blank("b.svg".into()),
                Problem::Unreadable("c.png".into()),
                Problem::Duplicate("d.png".into(), "0.png".into()),
                Problem::TooLarge("e.png".into()),
                Problem::TooLarge("f.jpeg".into()),
            ]
        );
    }

    #[test]
    fn too_few_pictures_or_no_folder_make_no_theme() {
        let dir = folder_of(6);
        let reading = folder(dir.path());
        assert_eq!((reading.pictures.len(), reading.problems), (0, vec![Problem::TooFew(6)]));
        assert_eq!(folder(&dir.path().join("missing")).problems, [Problem::NoFolder]);
    }
}
