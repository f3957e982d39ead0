BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE avatars (
	id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	image BLOB NOT NULL,
	CONSTRAINT pk_avatars PRIMARY KEY (id),
	CONSTRAINT uq_avatars_user_id UNIQUE (user_id),
	CONSTRAINT fk_avatars_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
CREATE TABLE best_results (
	user_id TEXT NOT NULL,
	game TEXT NOT NULL,
	variant TEXT NOT NULL,
	cost INTEGER NOT NULL,
	seconds DOUBLE NOT NULL,
	CONSTRAINT pk_best_results PRIMARY KEY (user_id, game, variant),
	CONSTRAINT fk_best_results_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "best_results" VALUES('1ebadfedc875de88bb6644de','memory_match','2x1, groups of 2',1,2.0);
CREATE TABLE game_actions (
	table_id TEXT NOT NULL,
	sequence_number INTEGER NOT NULL,
	round_number INTEGER NOT NULL,
	step INTEGER NOT NULL,
	player_id TEXT,
	seat_index INTEGER,
	action_type TEXT NOT NULL,
	action_data JSON NOT NULL,
	request_id TEXT,
	created_at DOUBLE NOT NULL,
	CONSTRAINT pk_game_actions PRIMARY KEY (table_id, sequence_number),
	CONSTRAINT uq_game_actions_table_id_player_id_request_id UNIQUE (table_id, player_id, request_id),
	CONSTRAINT fk_game_actions_table_id FOREIGN KEY(table_id) REFERENCES tables (id),
	CONSTRAINT fk_game_actions_player_id FOREIGN KEY(player_id) REFERENCES users (id)
);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',1,1,0,NULL,NULL,'deal','{"rules":"standard","dealer_index":2,"deal":{"dealer_index":2,"revealed_card":"GP","hands":[["WR","GK","WC","RK","GA","YK","YP","RK","RH","RA","WR","WE","YR","YE","WP","J4","YA","WK","J1","RR"],["YA","RA","WC","RC","YH","YR","RE","WE","WA","GP","RC","GE","WE","GA","GK","WC","RE","GE","RR","YE"],["WK","RK","RH","YC","RP","GP","RP","J2","RR","RP","GH","GR","GA","WP","YH","GR","YA","GC","WH","YE","GP"],["WP","GE","WA","RE","WK","GR","WK","GH","YP","RR","RE","GH","YC","WA","YP","GC","YK","GC","YH","GK"]],"deck":["J5","YH","YE","WH","RC","YC","RA","RP","YP","YK","WR","GH","YR","GR","RC","WH","GA","RH","YR","YC","YA","WP","RK","WR","GK","YK","GE","GP","J3","WC","WA","WH","RH","WE","RA","GC"]}}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',2,1,1,'bot-normal-2',2,'play','{"card":"GA"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',3,1,2,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',4,1,3,'bot-normal-3',3,'chi','{"cards":["GK","GE"]}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',5,1,4,'bot-normal-3',3,'play','{"card":"RR"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',6,1,5,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',7,1,6,'1ebadfedc875de88bb6644de',0,'draw','{}','request 0',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',8,1,7,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',9,1,7,'1ebadfedc875de88bb6644de',0,'peng','{}','request 1',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',10,1,8,'1ebadfedc875de88bb6644de',0,'play','{"card":"YR"}','request 2',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',11,1,9,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',12,1,10,'bot-normal-1',1,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',13,1,11,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',14,1,12,'bot-normal-1',1,'pass','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',15,1,13,'bot-normal-2',2,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',16,1,14,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',17,1,15,'bot-normal-2',2,'pass','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',18,1,16,'bot-normal-3',3,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',19,1,17,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',20,1,18,'bot-normal-3',3,'pass','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',21,1,19,'1ebadfedc875de88bb6644de',0,'chi','{"cards":["WR","WC"]}','request 3',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',22,1,20,'1ebadfedc875de88bb6644de',0,'play','{"card":"WR"}','request 4',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',23,1,21,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',24,1,22,'bot-normal-1',1,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',25,1,23,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',26,1,23,'bot-normal-1',1,'peng','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',27,1,24,'bot-normal-1',1,'play','{"card":"RR"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',28,1,25,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',29,1,26,'bot-normal-2',2,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',30,1,27,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',31,1,28,'bot-normal-2',2,'pass','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',32,1,29,'bot-normal-3',3,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',33,1,30,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',34,1,31,'bot-normal-3',3,'pass','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',35,1,32,'1ebadfedc875de88bb6644de',0,'draw','{}','request 5',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',36,1,33,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',37,1,33,'bot-normal-2',2,'kai','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',38,1,34,'bot-normal-2',2,'play','{"card":"WH"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',39,1,35,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',40,1,36,'bot-normal-3',3,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',41,1,37,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',42,1,37,'bot-normal-3',3,'peng','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',43,1,38,'bot-normal-3',3,'play','{"card":"WP"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',44,1,39,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',45,1,40,'1ebadfedc875de88bb6644de',0,'draw','{}','request 6',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',46,1,41,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',47,1,42,'1ebadfedc875de88bb6644de',0,'chi','{"cards":[]}','request 7',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',48,1,43,'1ebadfedc875de88bb6644de',0,'play','{"card":"RA"}','request 8',1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',49,1,44,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',50,1,45,'bot-normal-1',1,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',51,1,46,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',52,1,47,'bot-normal-1',1,'pass','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',53,1,48,'bot-normal-2',2,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',54,1,49,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',55,1,49,'bot-normal-3',3,'peng','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',56,1,50,'bot-normal-3',3,'play','{"card":"GR"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',57,1,51,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',58,1,51,'bot-normal-2',2,'peng','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',59,1,52,'bot-normal-2',2,'play','{"card":"WP"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',60,1,53,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',61,1,54,'bot-normal-3',3,'draw','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',62,1,55,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',63,1,55,'bot-normal-3',3,'hu','{}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',64,2,56,NULL,NULL,'deal','{"rules":"standard","dealer_index":2,"deal":{"dealer_index":2,"revealed_card":"RE","hands":[["YP","WK","RP","GR","WP","WC","RC","YR","YC","YR","J3","GR","J1","WR","RA","GK","RH","RA","GA","GE"],["RK","WP","WH","J4","YA","WC","RH","WA","GE","YK","YH","YC","GP","YC","WR","WA","GK","GH","GP","GP"],["GC","RH","YH","J5","YP","RP","RA","RH","RP","GA","YE","WE","RC","RR","YA","YA","GE","YH","GH","RE","RE"],["YK","GH","RP","WR","YC","WH","WE","WK","RC","WK","GK","RE","GC","YP","WA","WR","GC","YR","RE","J2"]],"deck":["YR","GA","GE","RR","YE","WP","GK","GR","YH","RK","RK","GH","YP","YE","WP","RR","WE","RK","RR","GA","GC","YK","GP","WK","WH","WC","WA","RC","WC","WE","YE","YK","GR","WH","YA","RA"]}}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',65,2,57,'bot-normal-2',2,'play','{"card":"WE"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',66,2,58,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',67,2,59,'bot-normal-3',3,'chi','{"cards":["WK","WA"]}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',68,2,60,'bot-normal-3',3,'play','{"card":"RC"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('58b5427b2071ce06cc403349',69,2,61,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1000000.0);
INSERT INTO "game_actions" VALUES('9a57e83551d826ba9bbafdcc',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🐱","🐱"]],"layout":["🐱","🐱"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000001.0);
INSERT INTO "game_actions" VALUES('9a57e83551d826ba9bbafdcc',2,1,1,'1ebadfedc875de88bb6644de',0,'flip','{"card_id":0}','request 9',1000001.0);
INSERT INTO "game_actions" VALUES('9a57e83551d826ba9bbafdcc',3,1,2,'1ebadfedc875de88bb6644de',0,'flip','{"card_id":1}','request 10',1000003.0);
CREATE TABLE game_rules (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	game TEXT NOT NULL,
	config_json JSON NOT NULL,
	CONSTRAINT pk_game_rules PRIMARY KEY (id)
);
INSERT INTO "game_rules" VALUES('df14560e21dad958a02addfa','standard','four_color','{}');
INSERT INTO "game_rules" VALUES('066ca8abe01635ded89aec85','default','memory_match','{"grid_cols":2,"grid_rows":1}');
CREATE TABLE game_states (
	table_id TEXT NOT NULL,
	round_number INTEGER NOT NULL,
	sequence_number INTEGER NOT NULL,
	current_player_index INTEGER,
	dealer_index INTEGER,
	state JSON NOT NULL,
	result JSON,
	first_sequence_number INTEGER NOT NULL,
	deal_hash TEXT NOT NULL,
	deal_salt TEXT NOT NULL,
	elapsed_seconds DOUBLE,
	CONSTRAINT pk_game_states PRIMARY KEY (table_id, round_number),
	CONSTRAINT fk_game_states_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "game_states" VALUES('58b5427b2071ce06cc403349',1,63,3,2,'{"rules":{"name":"standard","cards_left_at_draw":8},"phase":"over","dealer_index":2,"current_player_index":3,"revealed_card":"GP","revealed_card_held":true,"hands":[["YK","YA","YE","YP","RK","RK","RR","RH","GK","GA","WK","WE","WP"],["YA","YE","YR","YH","RA","RE","RE","GK","GA","GE","GE","GP","WA","WE","WE","WC","WC"],["YA","YE","YH","YC","RK","RR","RH","GH","GC","GP","GP","WK","J2"],["YK","YH","YC","RE","RE","GC","GC","WK","WK","WA","WA"]],"melds":[[{"kind":"peng","cards":["J1","J4","J5"]},{"kind":"chi","cards":["WR","WH","WC"]},{"kind":"chi","cards":["YK"]}],[{"kind":"peng","cards":["RC","RC","RC"]}],[{"kind":"kai","cards":["RP","RP","RP","RP"]},{"kind":"peng","cards":["GR","GR","GR"]}],[{"kind":"chi","cards":["GK","GA","GE"]},{"kind":"peng","cards":["YP","YP","YP"]},{"kind":"peng","cards":["GH","GH","GH"]}]],"discards":[["YR","WR","RA"],["YH","RR","WR"],["YE","YC","WH","WP"],["RR","RA","WP"]],"deck":["GR","RC","WH","GA","RH","YR","YC","YA","WP","RK","WR","GK","YK","GE","GP","J3","WC","WA","WH","RH","WE","RA","GC"],"offered":{"card":"YR","seat":3,"source":"flip"},"window":null,"last_move":{"seat":3,"action_type":"hu","cards":["YR"]},"result":{"winner":3,"big":false,"deltas":[-16,-16,2,30],"next_dealer_index":2},"settlement":{"base":3,"multiplier":1,"payment":10,"hands":[{"groups":[{"kind":"peng","cards":["J1","J4","J5"],"points":0,"exposed":true,"winning":false},{"kind":"run","cards":["WR","WH","WC"],"points":0,"exposed":true,"winning":false},{"kind":"single","cards":["YK"],"points":0,"exposed":true,"winning":false},{"kind":"run","cards":["YK","YA","YE"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["RK"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["RK"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["GK"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["WK"],"points":0,"exposed":false,"winning":false}],"loose":["YP","RR","RH","GA","WE","WP"],"points":0,"win_change":-10,"side_change":-6},{"groups":[{"kind":"peng","cards":["RC","RC","RC"],"points":0,"exposed":true,"winning":false},{"kind":"pair","cards":["RE","RE"],"points":0,"exposed":false,"winning":false},{"kind":"run","cards":["GK","GA","GE"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["WE","WE"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["WC","WC"],"points":0,"exposed":false,"winning":false}],"loose":["YA","YE","YR","YH","RA","GE","GP","WA"],"points":0,"win_change":-10,"side_change":-6},{"groups":[{"kind":"kai","cards":["RP","RP","RP","RP"],"points":6,"exposed":true,"winning":false},{"kind":"peng","cards":["GR","GR","GR"],"points":0,"exposed":true,"winning":false},{"kind":"single","cards":["RK"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["WK"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["GP","GP"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["J2"],"points":0,"exposed":false,"winning":false}],"loose":["YA","YE","YH","YC","RR","RH","GH","GC"],"points":6,"win_change":-10,"side_change":12},{"groups":[{"kind":"run","cards":["GK","GA","GE"],"points":1,"exposed":true,"winning":false},{"kind":"peng","cards":["YP","YP","YP"],"points":1,"exposed":true,"winning":false},{"kind":"peng","cards":["GH","GH","GH"],"points":1,"exposed":true,"winning":false},{"kind":"single","cards":["YK"],"points":1,"exposed":false,"winning":false},{"kind":"pair","cards":["RE","RE"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["GC","GC"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["WK"],"points":1,"exposed":false,"winning":false},{"kind":"single","cards":["WK"],"points":1,"exposed":false,"winning":false},{"kind":"pair","cards":["WA","WA"],"points":0,"exposed":false,"winning":false},{"kind":"run","cards":["YR","YH","YC"],"points":1,"exposed":false,"winning":true}],"loose":[],"points":7,"win_change":30,"side_change":0}]}}','{"winner":3,"big":false,"deltas":[-16,-16,2,30],"next_dealer_index":2}',1,'02dd24ef50a3eb7300fed51aad104dff229222a07b25b70c3ca47655f8bfb1a1','e5f7d4725862202c719e047fca4c3715',NULL);
INSERT INTO "game_states" VALUES('58b5427b2071ce06cc403349',2,69,0,2,'{"rules":{"name":"standard","cards_left_at_draw":8},"phase":"offer","dealer_index":2,"current_player_index":0,"revealed_card":"RE","revealed_card_held":true,"hands":[["YR","YR","YC","YP","RA","RA","RH","RC","RP","GK","GA","GE","GR","GR","WK","WR","WC","WP","J1","J3"],["YK","YA","YH","YC","YC","RK","RH","GK","GE","GH","GP","GP","GP","WA","WA","WR","WH","WC","WP","J4"],["YA","YA","YE","YH","YH","YP","RA","RE","RE","RR","RH","RH","RC","RP","RP","GA","GE","GH","GC","J5"],["YK","YR","YC","YP","RE","RE","RP","GK","GH","GC","GC","WK","WE","WR","WR","WH","J2"]],"melds":[[],[],[],[{"kind":"chi","cards":["WK","WA","WE"]}]],"discards":[[],[],[],[]],"deck":["YR","GA","GE","RR","YE","WP","GK","GR","YH","RK","RK","GH","YP","YE","WP","RR","WE","RK","RR","GA","GC","YK","GP","WK","WH","WC","WA","RC","WC","WE","YE","YK","GR","WH","YA","RA"],"offered":{"card":"RC","seat":3,"source":"discard"},"window":null,"last_move":{"seat":3,"action_type":"play","cards":["RC"]},"result":null,"settlement":null}',NULL,64,'8eada4222bb7634919b80198087b64a685c8665fb29ace5ad357dc5d0133aa84','be7dc15e15d476d5a12303fb3433b51d',NULL);
INSERT INTO "game_states" VALUES('9a57e83551d826ba9bbafdcc',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🐱","state":"matched"},{"id":1,"pair_id":0,"face":"🐱","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'b230294836caf60e034b510775b51d27f88901f4ed5d0bd16820aee66711ee23','daa3df9e1debfb196ab7fdd5221c8a42',2.0);
CREATE TABLE table_people (
	user_id TEXT NOT NULL,
	table_id TEXT NOT NULL,
	CONSTRAINT pk_table_people PRIMARY KEY (user_id, table_id),
	CONSTRAINT fk_table_people_user_id FOREIGN KEY(user_id) REFERENCES users (id),
	CONSTRAINT fk_table_people_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "table_people" VALUES('1ebadfedc875de88bb6644de','58b5427b2071ce06cc403349');
INSERT INTO "table_people" VALUES('1ebadfedc875de88bb6644de','9a57e83551d826ba9bbafdcc');
CREATE TABLE tables (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	rules_id TEXT NOT NULL,
	owner_id TEXT NOT NULL,
	status TEXT NOT NULL,
	seats JSON NOT NULL,
	current_round INTEGER NOT NULL,
	rounds INTEGER,
	turn_seconds INTEGER,
	pace TEXT NOT NULL,
	is_private BOOLEAN NOT NULL,
	password_hash TEXT,
	sequence_number INTEGER NOT NULL,
	step INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	secret_revisions JSON NOT NULL,
	created_at DOUBLE NOT NULL,
	attended_at DOUBLE NOT NULL,
	code TEXT,
	paused BOOLEAN NOT NULL,
	admitted JSON NOT NULL,
	seat_requests JSON NOT NULL,
	rematch_id TEXT,
	rounds_finished INTEGER NOT NULL,
	assisted BOOLEAN NOT NULL,
	stopwatch JSON NOT NULL,
	CONSTRAINT pk_tables PRIMARY KEY (id),
	CONSTRAINT fk_tables_rules_id FOREIGN KEY(rules_id) REFERENCES game_rules (id),
	CONSTRAINT fk_tables_owner_id FOREIGN KEY(owner_id) REFERENCES users (id),
	CONSTRAINT uq_tables_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('58b5427b2071ce06cc403349','','df14560e21dad958a02addfa','1ebadfedc875de88bb6644de','playing','[{"user":"1ebadfedc875de88bb6644de","score":-16,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":1000000.0,"displaced_id":null,"missed_turns":0,"said":null},{"user":"bot-normal-1","score":-16,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":0.0,"displaced_id":null,"missed_turns":0,"said":null},{"user":"bot-normal-2","score":2,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":0.0,"displaced_id":null,"missed_turns":0,"said":null},{"user":"bot-normal-3","score":30,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":0.0,"displaced_id":null,"missed_turns":0,"said":null}]',2,NULL,0,'instant',0,NULL,69,62,68,'{}',1000000.0,1000000.0,'404544',0,'[]','[]',NULL,1,0,'{"banked":null,"running_since":null,"limits":{}}');
INSERT INTO "tables" VALUES('9a57e83551d826ba9bbafdcc','','066ca8abe01635ded89aec85','1ebadfedc875de88bb6644de','playing','[{"user":"1ebadfedc875de88bb6644de","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000003.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000001.0,1000003.0,'064052',0,'[]','[]',NULL,1,0,'{"banked":2.0,"running_since":null,"limits":{}}');
CREATE TABLE tokens (
	token_hash TEXT NOT NULL,
	user_id TEXT NOT NULL,
	created_at DOUBLE NOT NULL,
	CONSTRAINT pk_tokens PRIMARY KEY (token_hash),
	CONSTRAINT fk_tokens_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "tokens" VALUES('15bce680b990b709544feb035bf57aa9df258b32ab289d785cd8b44881d80756','1ebadfedc875de88bb6644de',1.79821366290800070762e+09);
INSERT INTO "tokens" VALUES('73af2c109c7a97885836b26feca63d51a85ef89074e5b58488c1de8c494da6d8','232ff13c19d0aefe869c0637',1000000.0);
CREATE TABLE transfers (
	code_hash TEXT NOT NULL,
	user_id TEXT NOT NULL,
	expires_at DOUBLE NOT NULL,
	CONSTRAINT pk_transfers PRIMARY KEY (code_hash),
	CONSTRAINT uq_transfers_user_id UNIQUE (user_id),
	CONSTRAINT fk_transfers_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
CREATE TABLE users (
	id TEXT NOT NULL,
	username TEXT NOT NULL,
	password_hash TEXT,
	is_bot BOOLEAN NOT NULL,
	bot_level TEXT,
	avatar TEXT,
	created_at DOUBLE NOT NULL,
	sign_in_name TEXT,
	seen_at DOUBLE NOT NULL,
	CONSTRAINT pk_users PRIMARY KEY (id),
	CONSTRAINT uq_users_sign_in_name UNIQUE (sign_in_name)
);
INSERT INTO "users" VALUES('1ebadfedc875de88bb6644de','安妮',NULL,0,NULL,NULL,1.79821366290480136873e+09,NULL,1.79821366290480136873e+09);
INSERT INTO "users" VALUES('bot-normal-1','Normal bot 2',NULL,1,'normal',NULL,1000000.0,NULL,1000000.0);
INSERT INTO "users" VALUES('bot-normal-2','Normal bot 3',NULL,1,'normal',NULL,1000000.0,NULL,1000000.0);
INSERT INTO "users" VALUES('bot-normal-3','Normal bot 4',NULL,1,'normal',NULL,1000000.0,NULL,1000000.0);
INSERT INTO "users" VALUES('232ff13c19d0aefe869c0637','spectator',NULL,0,NULL,NULL,1000000.0,NULL,1000000.0);
CREATE INDEX ix_tokens_user_id ON tokens (user_id);
CREATE INDEX ix_tables_status ON tables (status);
CREATE INDEX ix_table_people_table_id ON table_people (table_id);
COMMIT;
