-- A node's lease covers all its rooms. Its times are by the database's clock.
CREATE TABLE nodes (
    id bigint PRIMARY KEY,
    -- Where other nodes reach it, and the secret that they must show there.
    address text NOT NULL,
    key text NOT NULL,
    -- The lease has been unbroken since this.
    since timestamptz NOT NULL,
    expires timestamptz NOT NULL,
    -- Its public rooms.
    listings text NOT NULL
);

CREATE TABLE rooms (
    -- Random, since a standby that missed some commits would repeat a sequence.
    id bigint PRIMARY KEY DEFAULT (random() * 9e15)::bigint,
    code text NOT NULL UNIQUE,
    node bigint NOT NULL,
    -- Raised by each new owner. An append from an earlier owner is refused.
    epoch bigint NOT NULL,
    -- The format of the checkpoint and the log.
    version bigint NOT NULL,
    touched bigint NOT NULL,
    checkpoint_event bigint NOT NULL DEFAULT 0,
    checkpoint text
);
CREATE INDEX rooms_by_age ON rooms (touched);

-- What has happened since the checkpoint: a row for each append, with an event on each line.
CREATE TABLE log (
    room bigint NOT NULL,
    last_event bigint NOT NULL,
    events text NOT NULL,
    PRIMARY KEY (room, last_event)
);

CREATE TABLE history (
    -- A hash of the device's identity.
    player bytea NOT NULL,
    ended bigint NOT NULL,
    room bigint NOT NULL,
    first_event bigint NOT NULL,
    member bigint NOT NULL,
    summary text NOT NULL,
    PRIMARY KEY (player, ended, room, first_event)
);
CREATE INDEX history_by_age ON history (ended);

-- The quick match that is gathering, and how many have been sent to it. It is not worth a wait for
-- the disk: if it is lost, one match starts with more bots.
CREATE UNLOGGED TABLE quick (
    version bigint PRIMARY KEY,
    code text NOT NULL,
    sent bigint NOT NULL,
    opened bigint NOT NULL
);
