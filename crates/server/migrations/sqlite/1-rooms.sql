CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    -- Raised by each new owner. An append from an earlier owner is refused.
    epoch INTEGER NOT NULL,
    -- The protocol version of the checkpoint and the log.
    version INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    checkpoint TEXT
) STRICT;
CREATE INDEX rooms_by_age ON rooms (touched);

-- What has happened since the checkpoint: a row for each append, with an event on each line.
CREATE TABLE log (
    room INTEGER NOT NULL,
    last_event INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (room, last_event)
) STRICT, WITHOUT ROWID;

CREATE TABLE history (
    -- A hash of the device's identity.
    player BLOB NOT NULL,
    ended INTEGER NOT NULL,
    room INTEGER NOT NULL,
    first_event INTEGER NOT NULL,
    member INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (player, ended, room, first_event)
) STRICT, WITHOUT ROWID;
CREATE INDEX history_by_age ON history (ended);

-- The quick match that is gathering, and how many have been sent to it.
CREATE TABLE quick (
    version INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    sent INTEGER NOT NULL,
    opened INTEGER NOT NULL
) STRICT;
