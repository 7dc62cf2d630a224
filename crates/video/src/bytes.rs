//! Reading a file from front to back without ever reading past its end.

use crate::VideoError;

/// The bytes that are still to be read. In all four formats, numbers are big-endian.
pub(crate) struct Bytes<'a> {
    rest: &'a [u8],
    /// What it means when they run out.
    too_short: VideoError,
}

impl<'a> Bytes<'a> {
    pub(crate) fn new(file: &'a [u8]) -> Self {
        Self { rest: file, too_short: VideoError::Truncated }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(crate) fn take(&mut self, count: usize) -> Result<&'a [u8], VideoError> {
        self.rest.split_off(..count).ok_or(self.too_short)
    }

    /// Splits off the next `length` bytes. Reading past their end gives the error `damage`, since
    /// the file is then malformed and not cut short.
    pub(crate) fn section(
        &mut self,
        length: usize,
        damage: VideoError,
    ) -> Result<Self, VideoError> {
        Ok(Self { rest: self.take(length)?, too_short: damage })
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N], VideoError> {
        self.take(N)?.try_into().map_err(|_| self.too_short)
    }

    pub(crate) fn u8(&mut self) -> Result<u8, VideoError> {
        self.array().map(u8::from_be_bytes)
    }

    pub(crate) fn u16(&mut self) -> Result<u16, VideoError> {
        self.array().map(u16::from_be_bytes)
    }

    pub(crate) fn i16(&mut self) -> Result<i16, VideoError> {
        self.array().map(i16::from_be_bytes)
    }

    pub(crate) fn u24(&mut self) -> Result<u32, VideoError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(crate) fn u32(&mut self) -> Result<u32, VideoError> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads a length byte, and then that many bytes.
    pub(crate) fn counted(&mut self) -> Result<&'a [u8], VideoError> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Moves to the first `length` bytes that are `wanted`, and gives those that it passed.
    pub(crate) fn seek(
        &mut self,
        length: usize,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<&'a [u8], VideoError> {
        self.take(self.rest.windows(length).position(wanted).ok_or(self.too_short)?)
    }

    /// Reads up to and including `end`, and gives the bytes before it.
    pub(crate) fn until(&mut self, end: &[u8]) -> Result<&'a [u8], VideoError> {
        let before = self.seek(end.len(), |bytes| bytes == end)?;
        self.take(end.len())?;
        Ok(before)
    }
}
