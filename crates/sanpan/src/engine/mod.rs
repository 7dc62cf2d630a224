//! `sanpan engine`: one JSON request a line in, one JSON answer a line out.

pub(crate) mod link;
pub(crate) mod merge;
pub(crate) mod mines;
mod request;

use std::io::{self, BufRead, Read, Write};

use sanpan_client::system_language;
use sanpan_play::{GameId, t};
use serde_json::{Value, json};

use self::request::{Refusal, Request};
use crate::failure::{Failure, printed};

const MAX_LINE_BYTES: usize = 1 << 20;

/// Answers requests until the input ends or the reader of the output goes away.
pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> Result<(), Failure> {
    let unreadable = |error| Failure::at(t!(system_language(), "standard-input"), &error);
    while let Some(reply) = next_reply(&mut input).map_err(unreadable)? {
        let written =
            output.write_all(format!("{reply}\n").as_bytes()).and_then(|()| output.flush());
        if written.is_err() {
            return printed(written);
        }
    }
    Ok(())
}

/// Reads a request and answers it, unless the input has ended.
fn next_reply(input: &mut impl BufRead) -> io::Result<Option<Value>> {
    let mut line = Vec::new();
    let reply = match input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? {
        0 => return Ok(None),
        length if length > MAX_LINE_BYTES && !line.ends_with(b"\n") => {
            input.skip_until(b'\n')?;
            Err(Refusal::too_large("the request is longer than 1 MiB"))
        }
        _ => answer(&line),
    };
    Ok(Some(reply.unwrap_or_else(|refusal| json!({ "error": refusal }))))
}

fn answer(line: &[u8]) -> Result<Value, Refusal> {
    let request = Request::parse(line)?;
    let (name, operation) = request.op().split_once('.').unwrap_or_default();
    match GameId::ALL.into_iter().find(|game| game.name() == name) {
        Some(GameId::Link) => link::answer(operation, &request),
        Some(GameId::Mines) => mines::answer(operation, &request),
        Some(GameId::Merge) => merge::answer(operation, &request),
        None => Err(request.unknown_op()),
    }
}
