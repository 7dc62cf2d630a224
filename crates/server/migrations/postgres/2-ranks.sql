-- Who played each match. It outlasts the trimming of a history, so that a result is counted only
-- once, and so that a player's name can be found in the histories of others.
CREATE TABLE appearances (
    player bytea NOT NULL,
    room bigint NOT NULL,
    first_event bigint NOT NULL,
    member bigint NOT NULL,
    ended bigint NOT NULL,
    PRIMARY KEY (player, room, first_event)
);
CREATE INDEX appearances_by_age ON appearances (ended);
INSERT INTO appearances SELECT player, room, first_event, member, ended FROM history WHERE true
    ON CONFLICT DO NOTHING;

-- A rating is kept until its player asks to be forgotten.
CREATE TABLE ratings (
    player bytea NOT NULL,
    game text NOT NULL,
    -- The name that they last played under.
    name text NOT NULL,
    points bigint NOT NULL,
    deviation bigint NOT NULL,
    matches bigint NOT NULL,
    wins bigint NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX ratings_by_points ON ratings (game, points DESC);

-- Apart from `listings`, since a node of release 0.1.0 would show these rooms as battles.
ALTER TABLE nodes ADD COLUMN race_listings text NOT NULL DEFAULT '[]';
