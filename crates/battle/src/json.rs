//! Helpers for `serde` attributes.

/// Lets a message leave out a field that has its default value.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
