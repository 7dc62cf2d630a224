//! Tests that read across the checkout, which those of a published crate cannot.

#![cfg(test)]

mod circles;
mod manual;
mod protocol;
mod samples;
mod sources;
mod texts;
