PRAGMA application_id = 1396788816;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE checkpoints (
    room INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;
INSERT INTO "checkpoints" VALUES(1,'{"state":{"code":"YD0W5T","n":11,"at":5510,"settings":{"mode":"free-for-all","map":null,"shift":"down","difficulty":"easy","items":true,"public":false,"patience":180},"host":1,"members":[{"id":1,"who":{"person":"小明"},"seated":true,"team":0,"ready":false,"connected":true},{"id":3,"who":{"person":"Ada"},"seated":true,"team":0,"ready":false,"connected":true}],"gathering":null,"round":11,"battle":{"mode":"free-for-all","shift":"down","items":true,"kinds":14,"clock":180000,"starts_at":8510,"began_at":8510,"players":[{"member":1,"who":{"person":"小明"},"team":0,"out":null,"away":false,"clock":180000,"grace":30000,"as_of":8510,"frozen_until":0,"dark_until":0,"immune_until":0,"mirrored":false,"pairs":0,"combo":0,"combo_until":0,"best_combo":0,"reached_at":8510,"paced_until":0},{"member":3,"who":{"person":"Ada"},"team":1,"out":null,"away":false,"clock":180000,"grace":30000,"as_of":8510,"frozen_until":0,"dark_until":0,"immune_until":0,"mirrored":false,"pairs":0,"combo":0,"combo_until":0,"best_combo":0,"reached_at":8510,"paced_until":0}],"fields":[{"board":". . . . . . . . 8 253 . . . . . . . .\n. . . . . . . 12 11 12 2 . . . . . . .\n. . . . . . 8 255 9 250 12 14 . . . . . .\n. . . . . 1 8 251 2 250 2 11 250 . . . . .\n. . . . 9 253 2 251 250 10 7 11 6 7 . . . .\n. . . 255 14 253 254 1 9 5 13 13 6 5 2 . . .\n. . 252 255 4 254 6 6 9 3 5 5 253 1 3 3 . .\n. 251 252 255 10 10 7 254 13 1 4 4 4 5 254 1 252 .\n11 3 5 10 14 14 252 4 7 251 4 2 3 3 13 1 8 12","tiles":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89],"next_tile":90,"dock":[2,1,0,0,0,0]},{"board":". . . . . . . . 8 253 . . . . . . . .\n. . . . . . . 12 11 12 2 . . . . . . .\n. . . . . . 8 255 9 250 12 14 . . . . . .\n. . . . . 1 8 251 2 250 2 11 250 . . . . .\n. . . . 9 253 2 251 250 10 7 11 6 7 . . . .\n. . . 255 14 253 254 1 9 5 13 13 6 5 2 . . .\n. . 252 255 4 254 6 6 9 3 5 5 253 1 3 3 . .\n. 251 252 255 10 10 7 254 13 1 4 4 4 5 254 1 252 .\n11 3 5 10 14 14 252 4 7 251 4 2 3 3 13 1 8 12","tiles":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89],"next_tile":90,"dock":[2,1,0,0,0,0]}],"summary":null}},"guests":[{"identity":"b8f12ea8c9a95d4b4641b03d9fa5a71a","member":1,"seq":3},{"identity":"3dc30fbac8417f76943e9c10e15eeacb","member":3,"seq":1}],"entrants":[["b8f12ea8c9a95d4b4641b03d9fa5a71a",1],["3dc30fbac8417f76943e9c10e15eeacb",3]],"banned":[],"last_member":3}');
CREATE TABLE history (
    player BLOB NOT NULL,
    ended INTEGER NOT NULL,
    room INTEGER NOT NULL,
    first_event INTEGER NOT NULL,
    member INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (player, ended, room, first_event)
) STRICT, WITHOUT ROWID;
INSERT INTO "history" VALUES(X'3DC30FBAC8417F76943E9C10E15EEACB',1798191551,1,5,2,'{"mode":"free-for-all","duration":605,"standings":[{"member":1,"who":{"person":"小明"},"team":0,"rank":1,"verdict":"won","tiles_left":110,"pairs":1,"best_combo":0,"out":null},{"member":2,"who":{"person":"Ada"},"team":1,"rank":2,"verdict":"lost","tiles_left":112,"pairs":0,"best_combo":0,"out":"left"}]}');
INSERT INTO "history" VALUES(X'B8F12EA8C9A95D4B4641B03D9FA5A71A',1798191551,1,5,1,'{"mode":"free-for-all","duration":605,"standings":[{"member":1,"who":{"person":"小明"},"team":0,"rank":1,"verdict":"won","tiles_left":110,"pairs":1,"best_combo":0,"out":null},{"member":2,"who":{"person":"Ada"},"team":1,"rank":2,"verdict":"lost","tiles_left":112,"pairs":0,"best_combo":0,"out":"left"}]}');
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    written INTEGER NOT NULL,
    room INTEGER NOT NULL,
    last_event INTEGER NOT NULL,
    events TEXT NOT NULL
) STRICT;
INSERT INTO "journal" VALUES(1,1798191547,1,4,'{"n":4,"at":802,"ack":[2,1],"change":{"member":{"id":2,"who":{"person":"Ada"},"seated":true,"team":0,"ready":true,"connected":true}}}
');
INSERT INTO "journal" VALUES(2,1798191551,1,6,'{"n":6,"at":4406,"ack":[1,2],"change":{"play":{"bombed":{"player":1,"tiles":[0,109]}}}}
');
INSERT INTO "journal" VALUES(3,1798191552,1,10,'{"n":10,"at":5309,"ack":[3,1],"change":{"member":{"id":3,"who":{"person":"Ada"},"seated":true,"team":0,"ready":true,"connected":true}}}
');
INSERT INTO "journal" VALUES(4,1798191556,1,12,'{"n":12,"at":8913,"ack":[1,4],"change":{"play":{"bombed":{"player":1,"tiles":[37,38]}}}}
');
INSERT INTO "journal" VALUES(5,1798191556,1,13,'{"n":13,"at":9112,"ack":[3,2],"change":{"play":{"shuffled":{"player":3,"board":". . . . . . . . 7 13 . . . . . . . .\n. . . . . . . 12 250 11 9 . . . . . . .\n. . . . . . 3 254 252 251 6 251 . . . . . .\n. . . . . 12 253 2 250 252 7 7 4 . . . . .\n. . . . 14 3 13 10 2 2 1 1 252 10 . . . .\n. . . 2 253 14 253 4 5 11 6 6 1 7 11 . . .\n. . 3 5 2 10 2 255 251 5 5 4 1 4 6 254 . .\n. 253 251 250 12 3 5 1 12 4 255 5 11 8 254 8 8 .\n14 3 1 255 10 13 13 14 8 255 250 9 9 3 4 254 9 252","free":false}}}}
');
CREATE TABLE log (
    room INTEGER NOT NULL,
    last_event INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (room, last_event)
) STRICT, WITHOUT ROWID;
CREATE TABLE quick (
    version INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    sent INTEGER NOT NULL,
    opened INTEGER NOT NULL
) STRICT;
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    epoch INTEGER NOT NULL,
    version INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    checkpoint_event INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "rooms" VALUES(1,'YD0W5T',1,1,1798191552,11);
CREATE INDEX rooms_by_age ON rooms (touched);
CREATE INDEX history_by_age ON history (ended);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rooms',1);
COMMIT;
