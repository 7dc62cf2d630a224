//! Options that take one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sanpan_play::stored_name;
use serde::Serialize;

/// Reads one of `values` by the name that it has in JSON. Help and completions list the names.
pub(crate) fn one_of<T, const N: usize>(values: [T; N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Serialize + Send + Sync + 'static,
{
    // clap wants names that last as long as the program.
    let names = values.map(|value| &*stored_name(&value).leak());
    PossibleValuesParser::new(names).try_map(move |name| {
        values.into_iter().find(|value| stored_name(value) == name).ok_or("no such name")
    })
}
