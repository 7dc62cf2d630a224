CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- NULL once the room is closed, so that the code can be used again.
    code TEXT UNIQUE,
    -- Raised by each new owner. An append from an earlier owner is refused.
    epoch INTEGER NOT NULL,
    -- The protocol version of the checkpoint and the events.
    version INTEGER NOT NULL,
    checkpoint TEXT,
    checkpoint_event INTEGER NOT NULL DEFAULT 0,
    touched INTEGER NOT NULL
) STRICT;
CREATE INDEX rooms_by_age ON rooms (touched);

CREATE TABLE events (
    room INTEGER NOT NULL,
    n INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, n)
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
