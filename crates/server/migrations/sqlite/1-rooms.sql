CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    -- Raised by each new owner. An append from an earlier owner is refused.
    epoch INTEGER NOT NULL,
    -- The format of the checkpoint and the log.
    version INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    checkpoint_event INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX rooms_by_age ON rooms (touched);

-- Apart from `rooms`, which each append reads and which is best kept to a few pages.
CREATE TABLE checkpoints (
    room INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

-- A row for each append, with an event on each line. They are in order of arrival, with no index, so
-- that a commit writes a page or two however many rooms share it.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    written INTEGER NOT NULL,
    room INTEGER NOT NULL,
    last_event INTEGER NOT NULL,
    events TEXT NOT NULL
) STRICT;

-- Where the journal's rows are filed when they are old or a room is claimed, unless a checkpoint has
-- taken their place by then, as it has for most.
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
