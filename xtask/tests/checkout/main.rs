//! Tests that read across the checkout, which those of a published crate cannot.

#![cfg(test)]

mod protocol;
mod texts;
