CREATE SCHEMA sanpan;
CREATE TABLE sanpan.history (
    player bytea NOT NULL,
    ended bigint NOT NULL,
    room bigint NOT NULL,
    first_event bigint NOT NULL,
    member bigint NOT NULL,
    summary text NOT NULL
);
CREATE TABLE sanpan.log (
    room bigint NOT NULL,
    last_event bigint NOT NULL,
    events text NOT NULL
);
CREATE TABLE sanpan.nodes (
    id bigint NOT NULL,
    address text NOT NULL,
    key text NOT NULL,
    since timestamp with time zone NOT NULL,
    expires timestamp with time zone NOT NULL,
    listings text NOT NULL
);
CREATE UNLOGGED TABLE sanpan.quick (
    version bigint NOT NULL,
    code text NOT NULL,
    sent bigint NOT NULL,
    opened bigint NOT NULL
);
CREATE TABLE sanpan.rooms (
    id bigint DEFAULT ((random() * ('9000000000000000'::numeric)::double precision))::bigint NOT NULL,
    code text NOT NULL,
    node bigint NOT NULL,
    epoch bigint NOT NULL,
    version bigint NOT NULL,
    touched bigint NOT NULL,
    checkpoint_event bigint DEFAULT 0 NOT NULL,
    checkpoint text
);
CREATE TABLE sanpan.version (
    migrations integer
);
INSERT INTO sanpan.history VALUES ('\xb8f12ea8c9a95d4b4641b03d9fa5a71a', 1798189709, 3941254804815008, 5, 1, '{"mode":"free-for-all","duration":611,"standings":[{"member":1,"who":{"person":"小明"},"team":0,"rank":1,"verdict":"won","tiles_left":92,"pairs":1,"best_combo":0,"out":null},{"member":2,"who":{"person":"Ada"},"team":1,"rank":2,"verdict":"lost","tiles_left":94,"pairs":0,"best_combo":0,"out":"left"}]}');
INSERT INTO sanpan.history VALUES ('\x3dc30fbac8417f76943e9c10e15eeacb', 1798189709, 3941254804815008, 5, 2, '{"mode":"free-for-all","duration":611,"standings":[{"member":1,"who":{"person":"小明"},"team":0,"rank":1,"verdict":"won","tiles_left":92,"pairs":1,"best_combo":0,"out":null},{"member":2,"who":{"person":"Ada"},"team":1,"rank":2,"verdict":"lost","tiles_left":94,"pairs":0,"best_combo":0,"out":"left"}]}');
INSERT INTO sanpan.log VALUES (3941254804815008, 12, '{"n":12,"at":8914,"ack":[1,4],"change":{"play":{"bombed":{"player":1,"tiles":[35,36]}}}}
');
INSERT INTO sanpan.log VALUES (3941254804815008, 13, '{"n":13,"at":9115,"ack":[3,2],"change":{"play":{"shuffled":{"player":3,"board":". . . . . . . . 252 10 . . . . . . . .\n. . . . . . . 255 9 2 14 . . . . . . .\n. . . . . . 9 14 6 3 14 250 . . . . . .\n. . . . . 3 2 255 254 252 3 12 6 . . . . .\n. . . . 9 13 253 4 10 1 7 4 7 2 . . . .\n. . . 4 254 254 251 251 8 8 250 1 4 10 2 . . .\n. . 252 253 254 2 2 8 1 255 4 7 6 250 5 3 . .\n. 253 252 10 13 5 6 11 13 4 1 250 5 9 251 3 11 .\n5 12 8 3 7 5 11 255 1 13 251 1 253 11 12 12 5 14","free":false}}}}
');
INSERT INTO sanpan.nodes VALUES (8811808445295885553, '127.0.0.1:17400', '4a9e82b4fb8edcff6d75345ec8b606f1', '2026-12-25 09:08:23.321479+00', '2026-12-25 09:08:36.904713+00', '[]');
INSERT INTO sanpan.rooms VALUES (3941254804815008, 'J5RX6H', 8811808445295885553, 1, 1, 1798189710, 11, '{"state":{"code":"J5RX6H","n":11,"at":5515,"settings":{"mode":"free-for-all","map":null,"shift":"down","difficulty":"easy","items":true,"public":false,"patience":180},"host":1,"members":[{"id":1,"who":{"person":"小明"},"seated":true,"team":0,"ready":false,"connected":true},{"id":3,"who":{"person":"Ada"},"seated":true,"team":0,"ready":false,"connected":true}],"gathering":null,"round":11,"battle":{"mode":"free-for-all","shift":"down","items":true,"kinds":14,"clock":180000,"starts_at":8515,"began_at":8515,"players":[{"member":1,"who":{"person":"小明"},"team":0,"out":null,"away":false,"clock":180000,"grace":30000,"as_of":8515,"frozen_until":0,"dark_until":0,"immune_until":0,"mirrored":false,"pairs":0,"combo":0,"combo_until":0,"best_combo":0,"reached_at":8515,"paced_until":0},{"member":3,"who":{"person":"Ada"},"team":1,"out":null,"away":false,"clock":180000,"grace":30000,"as_of":8515,"frozen_until":0,"dark_until":0,"immune_until":0,"mirrored":false,"pairs":0,"combo":0,"combo_until":0,"best_combo":0,"reached_at":8515,"paced_until":0}],"fields":[{"board":". . . . . . . . 14 10 . . . . . . . .\n. . . . . . . 11 11 10 254 . . . . . . .\n. . . . . . 6 9 9 14 4 14 . . . . . .\n. . . . . 13 3 3 250 14 10 10 4 . . . . .\n. . . . 5 12 12 5 250 8 8 252 4 2 . . . .\n. . . 1 253 254 6 6 251 251 254 252 6 11 252 . . .\n. . 1 1 13 12 5 5 13 13 7 7 251 3 2 4 . .\n. 4 2 8 250 12 8 253 255 255 254 3 251 7 1 2 9 .\n253 11 2 3 7 5 255 255 1 4 253 250 3 2 1 252 9 5","tiles":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89],"next_tile":90,"dock":[2,1,0,0,0,0]},{"board":". . . . . . . . 14 10 . . . . . . . .\n. . . . . . . 11 11 10 254 . . . . . . .\n. . . . . . 6 9 9 14 4 14 . . . . . .\n. . . . . 13 3 3 250 14 10 10 4 . . . . .\n. . . . 5 12 12 5 250 8 8 252 4 2 . . . .\n. . . 1 253 254 6 6 251 251 254 252 6 11 252 . . .\n. . 1 1 13 12 5 5 13 13 7 7 251 3 2 4 . .\n. 4 2 8 250 12 8 253 255 255 254 3 251 7 1 2 9 .\n253 11 2 3 7 5 255 255 1 4 253 250 3 2 1 252 9 5","tiles":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89],"next_tile":90,"dock":[2,1,0,0,0,0]}],"summary":null}},"guests":[{"identity":"b8f12ea8c9a95d4b4641b03d9fa5a71a","member":1,"seq":3},{"identity":"3dc30fbac8417f76943e9c10e15eeacb","member":3,"seq":1}],"entrants":[["b8f12ea8c9a95d4b4641b03d9fa5a71a",1],["3dc30fbac8417f76943e9c10e15eeacb",3]],"banned":[],"last_member":3}');
INSERT INTO sanpan.version VALUES (1);
ALTER TABLE ONLY sanpan.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (player, ended, room, first_event);
ALTER TABLE ONLY sanpan.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (room, last_event);
ALTER TABLE ONLY sanpan.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sanpan.quick
    ADD CONSTRAINT quick_pkey PRIMARY KEY (version);
ALTER TABLE ONLY sanpan.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY sanpan.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
CREATE INDEX history_by_age ON sanpan.history USING btree (ended);
CREATE INDEX rooms_by_age ON sanpan.rooms USING btree (touched);
