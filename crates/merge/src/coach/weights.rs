//! The file format of a network's weights.
//!
//! After a header of four magic bytes, a version and the board's side comes a zlib stream. In it each
//! weight, counted in grains, is one signed byte, or the byte -128 and two bytes if it is too large.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::network::Network;

const MAGIC: [u8; 4] = *b"SPNT";
/// Raised whenever the format or the shape of a network changes. Version 1 has no stages, and the 3
/// × 3 file is still written in it.
const VERSION: u8 = 2;
const ESCAPE: i8 = i8::MIN;

const THREE: &str = "2048-3x3.weights";
const FOUR: &str = "2048-4x4.weights";

/// A file of weights that is part of this build.
#[derive(Clone, Copy)]
pub struct WeightFile {
    /// The name to serve it under, as [`Coach::missing_weights`](super::Coach::missing_weights) gives it.
    pub name: &'static str,
    /// What [`Coach::learn`](super::Coach::learn) reads.
    pub bytes: &'static [u8],
}

/// The weights in this build: all of them natively, and none in a browser.
pub static WEIGHT_FILES: &[WeightFile] = &[
    #[cfg(not(target_family = "wasm"))]
    WeightFile { name: THREE, bytes: include_bytes!("../../weights/2048-3x3.weights") },
    #[cfg(not(target_family = "wasm"))]
    WeightFile { name: FOUR, bytes: include_bytes!("../../weights/2048-4x4.weights") },
];

impl WeightFile {
    pub(super) fn network<const SIDE: usize>(&self) -> Network<SIDE> {
        open(self.bytes).and_then(|(_, body)| decode(body)).expect("the embedded weights are sound")
    }
}

/// Stored weights are multiples of this. Coarser ones make a smaller file.
const fn grain(version: u8) -> i16 {
    if version == 1 { 16 } else { 48 }
}

pub(super) const fn file_name(side: u16) -> Option<&'static str> {
    match side {
        3 => Some(THREE),
        4 => Some(FOUR),
        _ => None,
    }
}

/// Why bytes are not a network's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The header is missing.
    #[error("this is not a file of 2048 weights")]
    NotWeights,
    /// Another release wrote them.
    #[error("the weights have version {0}, but only versions 1 to {VERSION} can be read")]
    Version(u8),
    /// There is no network for that side.
    #[error("the weights are for side {0}, but only sides 3 and 4 have any")]
    Side(u8),
    /// The checksum or the number of weights is wrong.
    #[error("the weights are damaged or cut short")]
    Damaged,
}

/// The compressed weights of a file.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    version: u8,
    zlib: &'a [u8],
}

/// The side that a file is for, and its weights.
pub(super) fn open(bytes: &[u8]) -> Result<(u8, Body<'_>), WeightsError> {
    match bytes.strip_prefix(&MAGIC) {
        Some(&[version @ 1..=VERSION, side, ref zlib @ ..]) => Ok((side, Body { version, zlib })),
        Some([version, _, ..]) => Err(WeightsError::Version(*version)),
        _ => Err(WeightsError::NotWeights),
    }
}

pub(super) fn decode<const SIDE: usize>(
    Body { version, zlib }: Body<'_>,
) -> Result<Network<SIDE>, WeightsError> {
    let count = Network::<SIDE>::WEIGHTS;
    let bytes =
        decompress_to_vec_zlib_with_limit(zlib, 3 * count).or(Err(WeightsError::Damaged))?;
    let mut rest = bytes.as_slice();
    let mut weights = Vec::with_capacity(count);
    while let [first, tail @ ..] = rest {
        let grains;
        (grains, rest) = match (*first as i8, tail) {
            (ESCAPE, [low, high, tail @ ..]) => (i16::from_le_bytes([*low, *high]), tail),
            (ESCAPE, _) => return Err(WeightsError::Damaged),
            (small, _) => (small.into(), tail),
        };
        weights.push(grains.checked_mul(grain(version)).ok_or(WeightsError::Damaged)?);
    }
    if version == 1 {
        weights = Network::<SIDE>::in_every_stage(&weights);
    }
    (weights.len() == count)
        .then(|| Network { weights: weights.into() })
        .ok_or(WeightsError::Damaged)
}

#[cfg(any(test, feature = "training"))]
pub(super) fn encode(side: usize, weights: impl Iterator<Item = f32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let version = if side == 3 { 1 } else { VERSION };
    let (grain, most) = (f32::from(grain(version)), i16::MAX / grain(version));
    for grains in weights.map(|weight| ((weight / grain).round() as i16).clamp(-most, most)) {
        if let Some(small) = i8::try_from(grains).ok().filter(|small| *small != ESCAPE) {
            bytes.push(small as u8);
        } else {
            bytes.push(ESCAPE as u8);
            bytes.extend(grains.to_le_bytes());
        }
    }
    let body = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6);
    [&MAGIC[..], &[version, side as u8], &body].concat()
}
