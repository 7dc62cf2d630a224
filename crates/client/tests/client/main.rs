//! Profiles in real folders.

mod folder;
