//! Version 1 of the protocol and of a stored room, byte for byte, as release 0.1.0 spoke it.
//!
//! The transcripts in `samples` are never changed, and no command renews them: programs and
//! databases depend on these bytes. If a test here fails, the code is what must be mended.

mod room;
mod server;
mod transcript;
