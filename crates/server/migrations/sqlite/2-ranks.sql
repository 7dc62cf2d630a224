-- Who played each match. It outlasts the trimming of a history, so that a result is counted only
-- once, and so that a player's name can be found in the histories of others.
CREATE TABLE appearances (
    player BLOB NOT NULL,
    room INTEGER NOT NULL,
    first_event INTEGER NOT NULL,
    member INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    PRIMARY KEY (player, room, first_event)
) STRICT, WITHOUT ROWID;
CREATE INDEX appearances_by_age ON appearances (ended);
INSERT INTO appearances SELECT player, room, first_event, member, ended FROM history WHERE true
    ON CONFLICT DO NOTHING;

-- A rating is kept until its player asks to be forgotten.
CREATE TABLE ratings (
    player BLOB NOT NULL,
    game TEXT NOT NULL,
    -- The name that they last played under.
    name TEXT NOT NULL,
    points INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_points ON ratings (game, points DESC);
