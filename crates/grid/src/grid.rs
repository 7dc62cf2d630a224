//! A rectangle of values.

use std::ops::{Index, IndexMut};

use crate::{Cell, Size};

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid whose cells are made in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    /// A grid of `values` in reading order, if there is exactly one for each cell.
    pub fn from_values(size: Size, values: Vec<T>) -> Option<Self> {
        (values.len() == size.area()).then_some(Self { size, values })
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, unless that is off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// The values in reading order.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values in reading order, to change.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Each cell with its value, in reading order.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.size.cells().zip(&self.values)
    }

    /// A grid of the same size with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[self.size.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[self.size.index_of(cell)]
    }
}
