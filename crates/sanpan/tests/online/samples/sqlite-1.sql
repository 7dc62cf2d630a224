PRAGMA application_id = 1396788816;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE history (
    player BLOB NOT NULL,
    ended INTEGER NOT NULL,
    room INTEGER NOT NULL,
    first_event INTEGER NOT NULL,
    member INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (player, ended, room, first_event)
) STRICT, WITHOUT ROWID;
INSERT INTO "history" VALUES(X'3DC30FBAC8417F76943E9C10E15EEACB',1798189698,1,5,2,'{"mode":"free-for-all","duration":605,"standings":[{"member":1,"who":{"person":"小明"},"team":0,"rank":1,"verdict":"won","tiles_left":92,"pairs":1,"best_combo":0,"out":null},{"member":2,"who":{"person":"Ada"},"team":1,"rank":2,"verdict":"lost","tiles_left":94,"pairs":0,"best_combo":0,"out":"left"}]}');
INSERT INTO "history" VALUES(X'B8F12EA8C9A95D4B4641B03D9FA5A71A',1798189698,1,5,1,'{"mode":"free-for-all","duration":605,"standings":[{"member":1,"who":{"person":"小明"},"team":0,"rank":1,"verdict":"won","tiles_left":92,"pairs":1,"best_combo":0,"out":null},{"member":2,"who":{"person":"Ada"},"team":1,"rank":2,"verdict":"lost","tiles_left":94,"pairs":0,"best_combo":0,"out":"left"}]}');
CREATE TABLE log (
    room INTEGER NOT NULL,
    last_event INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (room, last_event)
) STRICT, WITHOUT ROWID;
INSERT INTO "log" VALUES(1,12,'{"n":12,"at":8915,"ack":[1,4],"change":{"play":{"bombed":{"player":1,"tiles":[39,53]}}}}
');
INSERT INTO "log" VALUES(1,13,'{"n":13,"at":9118,"ack":[3,2],"change":{"play":{"shuffled":{"player":3,"board":"11 11 . . . . . . . . . . . . . . 8 251\n8 252 12 4 . . . . . . . . . . 7 10 7 3\n1 2 1 250 13 2 . . . . . . 253 4 3 6 12 14\n254 6 8 1 10 3 3 . 9 7 . 13 252 4 3 7 5 252\n255 4 . . 6 14 10 6 251 2 6 2 4 14 . . 5 7\n255 254 255 253 12 253 253 . 10 7 . 13 13 9 14 12 1 250\n11 1 255 9 4 5 . . . . . . 252 8 254 5 251 9\n3 250 254 251 . . . . . . . . . . 1 11 250 2\n5 5 . . . . . . . . . . . . . . 6 2","free":false}}}}
');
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
    checkpoint TEXT
) STRICT;
INSERT INTO "rooms" VALUES(1,'RGGTKM',1,1,1798189699,'{"state":{"code":"RGGTKM","n":11,"at":5512,"settings":{"mode":"free-for-all","map":null,"shift":"down","difficulty":"easy","items":true,"public":false,"patience":180},"host":1,"members":[{"id":1,"who":{"person":"小明"},"seated":true,"team":0,"ready":false,"connected":true},{"id":3,"who":{"person":"Ada"},"seated":true,"team":0,"ready":false,"connected":true}],"gathering":null,"round":11,"battle":{"mode":"free-for-all","shift":"down","items":true,"kinds":14,"clock":180000,"starts_at":8512,"began_at":8512,"players":[{"member":1,"who":{"person":"小明"},"team":0,"out":null,"away":false,"clock":180000,"grace":30000,"as_of":8512,"frozen_until":0,"dark_until":0,"immune_until":0,"mirrored":false,"pairs":0,"combo":0,"combo_until":0,"best_combo":0,"reached_at":8512,"paced_until":0},{"member":3,"who":{"person":"Ada"},"team":1,"out":null,"away":false,"clock":180000,"grace":30000,"as_of":8512,"frozen_until":0,"dark_until":0,"immune_until":0,"mirrored":false,"pairs":0,"combo":0,"combo_until":0,"best_combo":0,"reached_at":8512,"paced_until":0}],"fields":[{"board":"14 2 . . . . . . . . . . . . . . 14 14\n5 253 253 4 . . . . . . . . . . 13 2 250 9\n6 5 253 255 10 5 . . . . . . 7 11 2 2 9 250\n7 13 4 255 13 5 9 . 7 7 . 12 10 12 251 251 12 6\n251 4 . . 1 1 11 3 7 8 8 253 3 12 . . 2 6\n13 4 1 1 252 254 254 . 250 2 . 9 1 1 6 6 250 251\n3 4 11 7 5 252 . . . . . . 254 10 10 254 3 3\n3 5 11 6 . . . . . . . . . . 14 4 8 8\n255 255 . . . . . . . . . . . . . . 252 252","tiles":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93],"next_tile":94,"dock":[2,1,0,0,0,0]},{"board":"14 2 . . . . . . . . . . . . . . 14 14\n5 253 253 4 . . . . . . . . . . 13 2 250 9\n6 5 253 255 10 5 . . . . . . 7 11 2 2 9 250\n7 13 4 255 13 5 9 . 7 7 . 12 10 12 251 251 12 6\n251 4 . . 1 1 11 3 7 8 8 253 3 12 . . 2 6\n13 4 1 1 252 254 254 . 250 2 . 9 1 1 6 6 250 251\n3 4 11 7 5 252 . . . . . . 254 10 10 254 3 3\n3 5 11 6 . . . . . . . . . . 14 4 8 8\n255 255 . . . . . . . . . . . . . . 252 252","tiles":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93],"next_tile":94,"dock":[2,1,0,0,0,0]}],"summary":null}},"guests":[{"identity":"b8f12ea8c9a95d4b4641b03d9fa5a71a","member":1,"seq":3},{"identity":"3dc30fbac8417f76943e9c10e15eeacb","member":3,"seq":1}],"entrants":[["b8f12ea8c9a95d4b4641b03d9fa5a71a",1],["3dc30fbac8417f76943e9c10e15eeacb",3]],"banned":[],"last_member":3}');
CREATE INDEX rooms_by_age ON rooms (touched);
CREATE INDEX history_by_age ON history (ended);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rooms',1);
COMMIT;
