BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
CREATE TABLE avatars (
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	image BLOB NOT NULL, 
	CONSTRAINT pk_avatars PRIMARY KEY (id), 
	CONSTRAINT uq_avatars_user_id UNIQUE (user_id), 
	CONSTRAINT fk_avatars_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "avatars" VALUES('9af52e1d068dbeb0c7ff6791','7fc555bbf305add203f7188f',X'5249464690000000574542505650382084000000700B009D012AC000C0003E5128924723A2A1A1204800700A09696EE176B11EDC07E000002B37A2AE106410D5526BB6D170832086AA935DB68B84190435549AEDB45C20C821AAA4D76DA2E106410D5526BB6D170832086AA935DB68B84190435549AED30000FEFF7E5DFFFFE6095F906ED43FFFFD0A1FD0A1FD0A1FFD0480000000000000');
CREATE TABLE best_results (
	user_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	cost INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	CONSTRAINT pk_best_results PRIMARY KEY (user_id, game, variant), 
	CONSTRAINT fk_best_results_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "best_results" VALUES('7fc555bbf305add203f7188f','memory_match','2x2, groups of 2, 0 ms',3,0.06);
INSERT INTO "best_results" VALUES('b1d520ce9d6bcf67732ecd28','memory_match','3x2, groups of 2, own deck',5,12.5);
CREATE TABLE chat_authors (
	user_id TEXT NOT NULL, 
	messages INTEGER NOT NULL, 
	clip_bytes INTEGER NOT NULL, 
	CONSTRAINT pk_chat_authors PRIMARY KEY (user_id), 
	CONSTRAINT fk_chat_authors_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
CREATE TABLE chat_messages (
	room_id TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	seconds DOUBLE, 
	created_at DOUBLE NOT NULL, 
	for_spectators BOOLEAN NOT NULL, 
	is_deleted BOOLEAN NOT NULL, 
	request_id TEXT, 
	clip_bytes INTEGER NOT NULL, 
	clip BLOB, 
	CONSTRAINT pk_chat_messages PRIMARY KEY (room_id, id), 
	CONSTRAINT uq_chat_messages_room_id_user_id_request_id UNIQUE (room_id, user_id, request_id), 
	CONSTRAINT fk_chat_messages_room_id FOREIGN KEY(room_id) REFERENCES chat_rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_chat_messages_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
CREATE TABLE chat_readers (
	room_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	read_id INTEGER NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	CONSTRAINT pk_chat_readers PRIMARY KEY (room_id, user_id), 
	CONSTRAINT fk_chat_readers_room_id FOREIGN KEY(room_id) REFERENCES chat_rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_chat_readers_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
CREATE TABLE chat_rooms (
	id TEXT NOT NULL, 
	table_id TEXT, 
	circle_id TEXT, 
	last_id INTEGER NOT NULL, 
	CONSTRAINT pk_chat_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_chat_rooms_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_chat_rooms_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE
);
CREATE TABLE circle_members (
	circle_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	has_phone BOOLEAN NOT NULL, 
	has_left BOOLEAN NOT NULL, 
	merged_into TEXT, 
	seen_at DOUBLE NOT NULL, 
	answered_for DOUBLE, 
	is_coming BOOLEAN NOT NULL, 
	recovery_hash TEXT, 
	recovery_expires_at DOUBLE, 
	CONSTRAINT pk_circle_members PRIMARY KEY (circle_id, user_id), 
	CONSTRAINT fk_circle_members_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_circle_members_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_circle_members_merged_into FOREIGN KEY(merged_into) REFERENCES users (id), 
	CONSTRAINT uq_circle_members_recovery_hash UNIQUE (recovery_hash)
);
CREATE TABLE circles (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	seasons JSON NOT NULL, 
	table_setup JSON NOT NULL, 
	weekly JSON, 
	remind_at DOUBLE, 
	revision INTEGER NOT NULL, 
	CONSTRAINT pk_circles PRIMARY KEY (id), 
	CONSTRAINT uq_circles_invite UNIQUE (invite)
);
CREATE TABLE deck_pairs (
	deck_id TEXT NOT NULL, 
	pairs JSON NOT NULL, 
	CONSTRAINT pk_deck_pairs PRIMARY KEY (deck_id), 
	CONSTRAINT fk_deck_pairs_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE CASCADE
);
INSERT INTO "deck_pairs" VALUES('vAmLxd2fC7d2','[[0,[{"picture":"WQl36_vpLyOrPCUjkA-dgg","label":"Gran"},"阿嬤"]],[1,["cat","猫"]],[2,["dog","狗"]],[3,["fish","鱼"]]]');
CREATE TABLE deck_pictures (
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	deck_id TEXT, 
	created_at DOUBLE NOT NULL, 
	image BLOB NOT NULL, 
	CONSTRAINT pk_deck_pictures PRIMARY KEY (id), 
	CONSTRAINT fk_deck_pictures_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_deck_pictures_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE CASCADE
);
INSERT INTO "deck_pictures" VALUES('WQl36_vpLyOrPCUjkA-dgg','1a65c1c64ca9a3db95c954c1','vAmLxd2fC7d2',1.79869500914032649993e+09,X'524946467E0000005745425056503820720000003005009D012A28001E003E51208D4423A221180400380504A00C362807E1070810C03F002BBFF70004A1599B9AB60C002E6800FEF266AFFF36048314DFEFFFCF68FD0A1FCF68FE7AA3DECB6D138F74658FE850A3374AD83FE850EFEF6B3D2CB595E33D0FEA5FFD9D54423207BE7F2A800000');
INSERT INTO "deck_pictures" VALUES('uXUjN1o024bbmFyHmpKhiQ','1a65c1c64ca9a3db95c954c1',NULL,1.79869500924514222144e+09,X'524946467E0000005745425056503820720000003005009D012A28001E003E51208D4423A221180400380504A00C362807E1070810C03F002BBFF70004A1599B9AB60C002E6800FEF266AFFF36048314DFEFFFCF68FD0A1FCF68FE7AA3DECB6D138F74658FE850A3374AD83FE850EFEF6B3D2CB595E33D0FEA5FFD9D54423207BE7F2A800000');
CREATE TABLE deck_plays (
	deck_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	moves INTEGER NOT NULL, 
	seconds DOUBLE, 
	pairs INTEGER NOT NULL, 
	matched INTEGER NOT NULL, 
	cleared BOOLEAN NOT NULL, 
	seats INTEGER NOT NULL, 
	helped BOOLEAN NOT NULL, 
	missed JSON NOT NULL, 
	CONSTRAINT pk_deck_plays PRIMARY KEY (deck_id, number), 
	CONSTRAINT fk_deck_plays_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deck_plays_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "deck_plays" VALUES('vAmLxd2fC7d2',1,'b1d520ce9d6bcf67732ecd28',1.79869500936971521377e+09,5,12.5,3,3,1,1,0,'[2]');
CREATE TABLE deck_progress (
	deck_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	pair_id BIGINT NOT NULL, 
	seen INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	CONSTRAINT pk_deck_progress PRIMARY KEY (deck_id, user_id, pair_id), 
	CONSTRAINT fk_deck_progress_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deck_progress_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "deck_progress" VALUES('vAmLxd2fC7d2','b1d520ce9d6bcf67732ecd28',1,1,0);
INSERT INTO "deck_progress" VALUES('vAmLxd2fC7d2','b1d520ce9d6bcf67732ecd28',2,1,1);
INSERT INTO "deck_progress" VALUES('vAmLxd2fC7d2','b1d520ce9d6bcf67732ecd28',3,1,0);
CREATE TABLE deck_totals (
	deck_id TEXT NOT NULL, 
	pair_id BIGINT NOT NULL, 
	seen INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	CONSTRAINT pk_deck_totals PRIMARY KEY (deck_id, pair_id), 
	CONSTRAINT fk_deck_totals_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "deck_totals" VALUES('vAmLxd2fC7d2',1,1,0);
INSERT INTO "deck_totals" VALUES('vAmLxd2fC7d2',2,1,1);
INSERT INTO "deck_totals" VALUES('vAmLxd2fC7d2',3,1,0);
CREATE TABLE decks (
	id TEXT NOT NULL, 
	maker_id TEXT NOT NULL, 
	request_id TEXT, 
	name TEXT NOT NULL, 
	languages JSON NOT NULL, 
	grid_cols INTEGER NOT NULL, 
	grid_rows INTEGER NOT NULL, 
	flip_back_delay_ms INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	pair_count INTEGER NOT NULL, 
	picture_count INTEGER NOT NULL, 
	next_pair_id BIGINT NOT NULL, 
	play_count INTEGER NOT NULL, 
	last_play INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY (id), 
	CONSTRAINT uq_decks_maker_id_request_id UNIQUE (maker_id, request_id), 
	CONSTRAINT fk_decks_maker_id FOREIGN KEY(maker_id) REFERENCES users (id)
);
INSERT INTO "decks" VALUES('vAmLxd2fC7d2','1a65c1c64ca9a3db95c954c1','first','Animals','["en","zh-TW"]',4,2,2000,1,4,1,4,1,1,1.79869500917893457413e+09,1.79869500917893457413e+09);
CREATE TABLE executed_commands (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_executed_commands PRIMARY KEY (id)
);
CREATE TABLE "game_actions" (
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
	outcome JSON, 
	checksum INTEGER, 
	CONSTRAINT pk_game_actions PRIMARY KEY (table_id, sequence_number), 
	CONSTRAINT fk_game_actions_player_id FOREIGN KEY(player_id) REFERENCES users (id), 
	CONSTRAINT fk_game_actions_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT uq_game_actions_player_id_table_id_request_id UNIQUE (player_id, table_id, request_id)
);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',1,1,0,NULL,NULL,'deal','{"rules":"putian","dealer_index":0,"deal":{"dealer_index":0,"revealed_card":"YA","hands":[["RP","GC","RR","RP","WH","WP","J1","GH","YK","YE","J2","GH","WC","WA","RE","J5","WA","YP","YH","YH","YA"],["GE","RA","GK","RA","WK","WE","YK","GP","WP","RR","RC","WC","WE","GK","RK","GE","GA","GR","GH","YK"],["RK","RC","YR","GR","YP","YK","WR","YE","GC","GR","GE","WH","YR","GK","GP","GP","J4","YC","J3","YE"],["RH","GC","YP","WC","RH","WC","RH","YA","YH","WK","RA","WR","WR","RC","RK","YC","GH","WH","WA","RE"]],"deck":["RR","RC","YA","RE","WP","GA","WE","RA","WH","RP","YP","YE","YR","YC","WR","RR","GA","YA","GC","RK","GK","RH","GE","GR","WE","YR","WP","WA","GP","YC","RE","RP","GA","YH","WK","WK"]},"cards_left_at_draw":8,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"gold_kai_points":18,"declare_kan":true,"next_dealer":"flip"}',NULL,1.79822662111622357363e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',2,1,1,'bot-hard-1',1,'declare','{"count":0}',NULL,1.79822662217551970482e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',3,1,1,'bot-hard-2',2,'declare','{"count":0}',NULL,1.79822662219026613242e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',4,1,1,'bot-hard-3',3,'declare','{"count":1}',NULL,1.79822662219577169423e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',5,1,1,'7fc555bbf305add203f7188f',0,'declare','{"count":1}','r0',1.79822662219788956643e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',6,1,2,'7fc555bbf305add203f7188f',0,'play','{"card":"GC"}','r1',1.79822662221867132182e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',7,1,3,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662221867132182e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',8,1,4,'bot-hard-1',1,'chi','{"cards":["GR","GH"]}',NULL,1798226622.22111,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',9,1,5,'bot-hard-1',1,'play','{"card":"WC"}',NULL,1.79822662222602605826e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',10,1,6,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662222602605826e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',11,1,6,'bot-hard-3',3,'peng','{}',NULL,1.79822662223143863681e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',12,1,7,'bot-hard-3',3,'play','{"card":"YA"}',NULL,1.7982266222359294892e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',13,1,8,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.7982266222359294892e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',14,1,9,'7fc555bbf305add203f7188f',0,'draw','{}','r2',1.7982266222539250851e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',15,1,10,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.7982266222539250851e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',16,1,11,'7fc555bbf305add203f7188f',0,'chi','{"cards":["RR"]}','r3',1.79822662226726961128e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',17,1,12,'7fc555bbf305add203f7188f',0,'play','{"card":"WC"}','r4',1.79822662228250408165e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',18,1,13,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662228250408165e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',19,1,14,'bot-hard-1',1,'draw','{}',NULL,1.79822662228471493719e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',20,1,15,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662228471493719e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',21,1,16,'bot-hard-1',1,'chi','{"cards":["RC"]}',NULL,1.7982266222902011871e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',22,1,17,'bot-hard-1',1,'play','{"card":"RR"}',NULL,1.7982266222947583199e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',23,1,18,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.7982266222947583199e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',24,1,19,'bot-hard-2',2,'draw','{}',NULL,1.79822662229861164094e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',25,1,20,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662229861164094e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',26,1,21,'bot-hard-2',2,'pass','{}',NULL,1.79822662230128407475e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',27,1,22,'bot-hard-3',3,'draw','{}',NULL,1.79822662230796265605e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',28,1,23,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662230796265605e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',29,1,24,'bot-hard-3',3,'chi','{"cards":["RE"]}',NULL,1.7982266223105480671e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',30,1,25,'bot-hard-3',3,'play','{"card":"YP"}',NULL,1.79822662231451630594e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',31,1,26,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662231451630594e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',32,1,27,'7fc555bbf305add203f7188f',0,'chi','{"cards":["YP"]}','r5',1.79822662233144688601e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',33,1,28,'7fc555bbf305add203f7188f',0,'play','{"card":"RE"}','r6',1.79822662234835267064e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',34,1,29,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662234835267064e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',35,1,30,'bot-hard-1',1,'draw','{}',NULL,1.79822662235060477253e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',36,1,31,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662235060477253e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',37,1,32,'bot-hard-1',1,'chi','{"cards":["WP"]}',NULL,1.79822662235765743255e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',38,1,33,'bot-hard-1',1,'play','{"card":"GP"}',NULL,1.79822662236583542825e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',39,1,34,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662236583542825e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',40,1,34,'bot-hard-2',2,'peng','{}',NULL,1.79822662237024784087e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',41,1,35,'bot-hard-2',2,'play','{"card":"YP"}',NULL,1.79822662237481594089e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',42,1,36,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662237481594089e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',43,1,37,'bot-hard-3',3,'draw','{}',NULL,1.79822662237822365758e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',44,1,38,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662237822365758e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',45,1,38,'bot-hard-1',1,'hu','{}',NULL,1.7982266223827548027e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',46,2,39,NULL,NULL,'deal','{"rules":"putian","dealer_index":1,"deal":{"dealer_index":1,"revealed_card":"WA","hands":[["J5","WC","GR","GK","WP","GH","RK","GR","YP","WR","WC","GP","RE","RH","GA","WK","YP","GE","YE","RK"],["RH","YH","YR","RE","RA","RC","RH","WH","YK","RP","GE","YK","GA","YR","YA","GH","GK","GK","YP","GP","WA"],["YR","YA","WE","J2","WR","YP","GA","RR","RK","RH","GA","RE","WC","YC","YE","GP","RR","WE","YK","YC"],["RR","RP","RA","WR","WE","YA","GE","GC","J4","RP","WH","YK","WA","GC","WA","J1","GP","WP","RE","RR"]],"deck":["YE","WP","WR","GC","YC","YC","WC","GR","WA","GK","WH","GC","RK","J3","WK","RC","YH","WK","WP","GH","RP","RC","YH","GR","YH","RC","YE","YR","GE","WK","YA","WH","GH","RA","RA","WE"]},"cards_left_at_draw":8,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"gold_kai_points":18,"declare_kan":true,"next_dealer":"flip"}',NULL,1.79822662240183973316e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',47,2,40,'bot-hard-1',1,'declare','{"count":0}',NULL,1.7982266224058196545e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',48,2,40,'bot-hard-2',2,'declare','{"count":0}',NULL,1.7982266224092335701e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b3f022424fd90370ecd2373d',49,2,40,'bot-hard-3',3,'declare','{"count":0}',NULL,1.79822662241162300111e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',1,1,0,NULL,NULL,'deal','{"rules":"shihu","dealer_index":0,"deal":{"dealer_index":0,"revealed_card":"WC","hands":[["RC","RA","RH","WR","YR","WR","GR","YA","RH","GC","YH","RR","GK","WH","GK","RC","RA","YH","YH","RK","WC"],["YK","WC","YK","GA","WE","YE","WA","YR","YE","GE","RR","GR","WH","RK","YA","YC","RH","WC","RE","WA"]],"deck":["YC","WH","WP","GA","RE","WP","GP","WK","YE","GH","YR","YH","WK","RC","RA","RC","YK","WA","YP","GH","RK","GC","WE","WR","GH","GE","GK","WK","RP","RE","YC","YC","WH","YP","YP","GP","GE","RR","RE","YE","RP","RP","GP","WE","GK","YK","YP","YA","WK","GR","GC","YR","GA","RP","WP","RH","GE","RA","WE","WR","RK","GP","RR","GH","WP","GA","GR","WA","WC","GC","YA"]},"cards_left_at_draw":6,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"declare_kan":false,"next_dealer":"winner"}',NULL,1.79822662297023749353e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',2,1,1,'7fc555bbf305add203f7188f',0,'play','{"card":"YA"}','r7',1.79822662362328290937e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',3,1,2,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662362328290937e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',4,1,3,'bot-hard-1',1,'chi','{"cards":["YK","YE"]}',NULL,1.7982266236295735836e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',5,1,4,'bot-hard-1',1,'play','{"card":"GR"}',NULL,1.79822662363860940933e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',6,1,5,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662363860940933e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',7,1,6,'7fc555bbf305add203f7188f',0,'draw','{}','r8',1.79822662366559147834e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',8,1,7,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662366559147834e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',9,1,8,'7fc555bbf305add203f7188f',0,'pass','{}','r9',1.79822662368432784085e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',10,1,9,'bot-hard-1',1,'draw','{}',NULL,1.7982266236870822906e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',11,1,10,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.7982266236870822906e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',12,1,11,'bot-hard-1',1,'pass','{}',NULL,1.79822662369541716575e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',13,1,12,'7fc555bbf305add203f7188f',0,'draw','{}','r10',1.79822662372302103043e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',14,1,13,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662372302103043e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',15,1,14,'7fc555bbf305add203f7188f',0,'pass','{}','r11',1.798226623743430376e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',16,1,15,'bot-hard-1',1,'draw','{}',NULL,1.798226623748052597e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',17,1,16,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.798226623748052597e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',18,1,17,'bot-hard-1',1,'pass','{}',NULL,1.79822662375478577612e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',19,1,18,'7fc555bbf305add203f7188f',0,'draw','{}','r12',1.79822662377918386462e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',20,1,19,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662377918386462e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',21,1,20,'7fc555bbf305add203f7188f',0,'pass','{}','r13',1.79822662381102848054e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',22,1,21,'bot-hard-1',1,'draw','{}',NULL,1798226623.81732,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',23,1,22,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1798226623.81732,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',24,1,23,'bot-hard-1',1,'pass','{}',NULL,1.79822662382441544534e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',25,1,24,'7fc555bbf305add203f7188f',0,'draw','{}','r14',1.79822662386313295362e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',26,1,25,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662386313295362e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',27,1,26,'7fc555bbf305add203f7188f',0,'pass','{}','r15',1.79822662387751030926e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',28,1,27,'bot-hard-1',1,'draw','{}',NULL,1.79822662388338279726e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',29,1,28,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662388338279726e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',30,1,29,'bot-hard-1',1,'chi','{"cards":["WA","WE"]}',NULL,1.79822662388883733755e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',31,1,30,'bot-hard-1',1,'play','{"card":"WA"}',NULL,1.7982266238937263488e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',32,1,31,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.7982266238937263488e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',33,1,32,'7fc555bbf305add203f7188f',0,'draw','{}','r16',1.79822662392287397391e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',34,1,33,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662392287397391e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',35,1,34,'7fc555bbf305add203f7188f',0,'pass','{}','r17',1.7982266239506196976e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',36,1,35,'bot-hard-1',1,'draw','{}',NULL,1.79822662395835828784e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',37,1,36,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662395835828784e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',38,1,37,'bot-hard-1',1,'pass','{}',NULL,1.79822662397031235699e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',39,1,38,'7fc555bbf305add203f7188f',0,'chi','{"cards":["GR","GC"]}','r18',1.79822662399693608287e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',40,1,39,'7fc555bbf305add203f7188f',0,'play','{"card":"WR"}','r19',1.79822662402286100385e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',41,1,40,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662402286100385e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',42,1,41,'bot-hard-1',1,'chi','{"cards":["WH","WC"]}',NULL,1.79822662402512335778e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',43,1,42,'bot-hard-1',1,'play','{"card":"WC"}',NULL,1.79822662403222060202e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',44,1,43,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662403222060202e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',45,1,44,'7fc555bbf305add203f7188f',0,'draw','{}','r20',1.79822662404593396189e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',46,1,45,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662404593396189e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',47,1,46,'7fc555bbf305add203f7188f',0,'pass','{}','r21',1.79822662405930614468e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',48,1,47,'bot-hard-1',1,'draw','{}',NULL,1.79822662406116342542e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',49,1,48,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662406116342542e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',50,1,48,'7fc555bbf305add203f7188f',0,'kai','{}','r22',1.79822662408379197124e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',51,1,49,'7fc555bbf305add203f7188f',0,'play','{"card":"YR"}','r23',1.79822662410949087137e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',52,1,50,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662410949087137e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',53,1,51,'bot-hard-1',1,'chi','{"cards":["YR"]}',NULL,1.7982266241134028435e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',54,1,52,'bot-hard-1',1,'play','{"card":"GE"}',NULL,1.79822662411909627911e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',55,1,53,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662411909627911e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',56,1,54,'7fc555bbf305add203f7188f',0,'draw','{}','r24',1.79822662413459706306e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',57,1,55,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662413459706306e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',58,1,56,'7fc555bbf305add203f7188f',0,'chi','{"cards":[]}','r25',1.79822662415013790129e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',59,1,57,'7fc555bbf305add203f7188f',0,'play','{"card":"RR"}','r26',1.79822662417078065876e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',60,1,58,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662417078065876e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',61,1,59,'bot-hard-1',1,'chi','{"cards":["RR"]}',NULL,1.7982266241747021675e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',62,1,60,'bot-hard-1',1,'play','{"card":"GA"}',NULL,1.79822662418338179591e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',63,1,61,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662418338179591e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',64,1,62,'7fc555bbf305add203f7188f',0,'draw','{}','r27',1.79822662420858216288e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',65,1,63,NULL,NULL,'tick','{"name":"claim_window"}',NULL,1.79822662420858216288e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',66,1,63,'7fc555bbf305add203f7188f',0,'hu','{}','r28',1.79822662423281455033e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('5c4c5efaba32a923428c3b8e',67,2,64,NULL,NULL,'deal','{"rules":"shihu","dealer_index":0,"deal":{"dealer_index":0,"revealed_card":"WC","hands":[["GA","YA","GK","YP","WR","GC","YA","YR","YP","YK","WK","RA","WK","YC","GR","RR","YC","GP","YC","WR","WC"],["GE","YR","RC","YH","GK","YR","WE","WA","GH","WP","GR","WA","RR","RH","GE","GA","WC","GH","YP","WK"]],"deck":["WA","RK","GP","GK","GE","WE","GR","GP","GC","WK","RA","RR","GH","YH","WP","RH","RP","RC","RK","GA","RK","RK","RC","RA","YH","WC","WH","YC","GE","WR","RE","RR","YA","GR","WH","YK","WA","GA","RP","WC","RP","WH","RE","WH","YE","RH","YA","GC","RH","WE","YE","GC","YP","WP","RE","GP","GH","YK","YK","RP","RA","WR","RE","GK","WE","RC","YR","YE","YH","WP","YE"]},"cards_left_at_draw":6,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"declare_kan":false,"next_dealer":"winner"}',NULL,1.79822662424549818043e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":2,"theme":"emoji","faces":[["🐳","🐳"],["🐵","🐵"]],"layout":["🐳","🐵","🐵","🐳"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1.79822662478860020637e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',2,1,1,'7fc555bbf305add203f7188f',0,'flip','{"card_id":0}','r29',1.79822662479696297648e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',3,1,2,'7fc555bbf305add203f7188f',0,'flip','{"card_id":1}','r30',1.79822662480588817603e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',4,1,3,NULL,NULL,'tick','{"name":"flip_back"}',NULL,1.79822662480588817603e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',5,1,4,'7fc555bbf305add203f7188f',0,'flip','{"card_id":0}','r31',1.79822662481687855725e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',6,1,5,'7fc555bbf305add203f7188f',0,'flip','{"card_id":3}','r32',1.79822662482963943481e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',7,1,6,'7fc555bbf305add203f7188f',0,'flip','{"card_id":1}','r33',1.79822662484068679809e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',8,1,7,'7fc555bbf305add203f7188f',0,'flip','{"card_id":2}','r34',1.79822662485331630707e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('1f64fe764666cc3ab1c024dd',9,2,8,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":2,"theme":"emoji","faces":[["🚀","🚀"],["🏠","🏠"]],"layout":["🏠","🚀","🚀","🏠"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1.79822662486402082447e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',1,1,0,NULL,NULL,'deal','{"difficulty":"easy","mode":"pictures","tile_count":12,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"deal":{"tiles":[{"x":6,"y":0,"layer":0,"face":"chrysanthemum"},{"x":4,"y":2,"layer":0,"face":"sun"},{"x":6,"y":2,"layer":0,"face":"umbrella"},{"x":8,"y":2,"layer":0,"face":"bamboo"},{"x":2,"y":4,"layer":0,"face":"chrysanthemum"},{"x":4,"y":4,"layer":0,"face":"bamboo"},{"x":6,"y":4,"layer":0,"face":"bamboo"},{"x":8,"y":4,"layer":0,"face":"sun"},{"x":10,"y":4,"layer":0,"face":"chrysanthemum"},{"x":0,"y":11,"layer":0,"blind":true,"face":"umbrella"},{"x":12,"y":11,"layer":0,"blind":true,"face":"sun"},{"x":0,"y":11,"layer":1,"blind":true,"face":"umbrella"}],"line":[1,2,5,3,6,4,8,0,11,10,9,7],"shuffle_seed":"789d89f6f7af073dfb229478151b0b25"}}',NULL,1.79822662543834161765e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',2,1,1,'7fc555bbf305add203f7188f',0,'shuffle','{}','r35',1.79822662544909524914e+09,'{"line":[8,6,11,5,2,3,9,7,0,1,4,10],"faces":["umbrella","chrysanthemum","sun","sun","sun","chrysanthemum","umbrella","umbrella","bamboo","chrysanthemum","bamboo","bamboo"]}',NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',3,1,2,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":8}','r36',1.79822662548160362239e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',4,1,3,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":6}','r37',1.79822662550163912776e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',5,1,4,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":11}','r38',1.79822662553048586838e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',6,1,5,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":5}','r39',1.79822662555333566665e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',7,1,6,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":2}','r40',1.79822662558356833458e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',8,1,7,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":3}','r41',1.7982266255976846218e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',9,1,8,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":9}','r42',1.79822662561845493314e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',10,1,9,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":7}','r43',1.79822662563407278057e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',11,1,10,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":0}','r44',1.79822662564689111711e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',12,1,11,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":1}','r45',1.79822662566076302533e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',13,1,12,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":4}','r46',1.79822662567558932307e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',14,1,13,'7fc555bbf305add203f7188f',0,'pick','{"tile_id":10}','r47',1.79822662569024443622e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('da8d48f9d76b1e1868e8c1c5',15,2,14,NULL,NULL,'deal','{"difficulty":"easy","mode":"pictures","tile_count":12,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"deal":{"tiles":[{"x":4,"y":0,"layer":0,"face":"chrysanthemum"},{"x":6,"y":0,"layer":0,"face":"umbrella"},{"x":8,"y":0,"layer":0,"face":"peach"},{"x":2,"y":2,"layer":0,"face":"chrysanthemum"},{"x":4,"y":2,"layer":0,"face":"gourd"},{"x":6,"y":2,"layer":0,"face":"peach"},{"x":8,"y":2,"layer":0,"face":"gourd"},{"x":10,"y":2,"layer":0,"face":"gourd"},{"x":2,"y":4,"layer":0,"face":"chrysanthemum"},{"x":10,"y":4,"layer":0,"face":"umbrella"},{"x":0,"y":11,"layer":0,"blind":true,"face":"peach"},{"x":12,"y":11,"layer":0,"blind":true,"face":"umbrella"}],"line":[0,2,6,7,4,9,8,3,5,11,1,10],"shuffle_seed":"9a34a817becc0153ba2525aa1e14a74b"}}',NULL,1.79822662569717717177e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":3,"grid_rows":2,"theme":null,"faces":[["cat","猫"],["fish","鱼"],["dog","狗"]],"layout":["狗","fish","猫","dog","鱼","cat"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0,"deck_id":"vAmLxd2fC7d2"}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',2,1,1,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":3}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',3,1,2,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":5}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',4,1,3,NULL,NULL,'tick','{"name":"flip_back"}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',5,1,4,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":0}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',6,1,5,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":5}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',7,1,6,NULL,NULL,'tick','{"name":"flip_back"}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',8,1,7,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":5}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',9,1,8,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":2}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',10,1,9,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":3}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',11,1,10,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":0}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',12,1,11,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":1}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('b69d9d49ae92575637d26e3e',13,1,12,'b1d520ce9d6bcf67732ecd28',0,'flip','{"card_id":4}',NULL,1.79869500936971521377e+09,NULL,NULL);
INSERT INTO "game_actions" VALUES('751d591be537aa9d0aa5dcb3',1,1,0,NULL,NULL,'deal','{"difficulty":"medium","mode":"pictures","tile_count":90,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"deal":{"tiles":[{"x":2,"y":0,"layer":0,"face":"kite"},{"x":4,"y":0,"layer":0,"face":"chrysanthemum"},{"x":8,"y":0,"layer":0,"face":"gourd"},{"x":10,"y":0,"layer":0,"face":"lotus"},{"x":0,"y":2,"layer":0,"face":"gourd"},{"x":2,"y":2,"layer":0,"face":"teapot"},{"x":4,"y":2,"layer":0,"face":"teapot"},{"x":6,"y":2,"layer":0,"face":"butterfly"},{"x":8,"y":2,"layer":0,"face":"butterfly"},{"x":10,"y":2,"layer":0,"face":"lotus"},{"x":12,"y":2,"layer":0,"face":"sun"},{"x":0,"y":4,"layer":0,"face":"kite"},{"x":2,"y":4,"layer":0,"face":"butterfly"},{"x":4,"y":4,"layer":0,"face":"teapot"},{"x":6,"y":4,"layer":0,"face":"kite"},{"x":8,"y":4,"layer":0,"face":"butterfly"},{"x":10,"y":4,"layer":0,"face":"chrysanthemum"},{"x":12,"y":4,"layer":0,"face":"chrysanthemum"},{"x":0,"y":6,"layer":0,"face":"butterfly"},{"x":2,"y":6,"layer":0,"face":"sun"},{"x":4,"y":6,"layer":0,"face":"butterfly"},{"x":6,"y":6,"layer":0,"face":"butterfly"},{"x":8,"y":6,"layer":0,"face":"gourd"},{"x":10,"y":6,"layer":0,"face":"gourd"},{"x":12,"y":6,"layer":0,"face":"orchid"},{"x":2,"y":8,"layer":0,"face":"sun"},{"x":4,"y":8,"layer":0,"face":"kite"},{"x":6,"y":8,"layer":0,"face":"chrysanthemum"},{"x":8,"y":8,"layer":0,"face":"lotus"},{"x":10,"y":8,"layer":0,"face":"orchid"},{"x":4,"y":10,"layer":0,"face":"gourd"},{"x":6,"y":10,"layer":0,"face":"sun"},{"x":8,"y":10,"layer":0,"face":"orchid"},{"x":6,"y":12,"layer":0,"face":"sun"},{"x":0,"y":15,"layer":0,"blind":true,"face":"sun"},{"x":12,"y":15,"layer":0,"blind":true,"face":"lotus"},{"x":1,"y":1,"layer":1,"face":"kite"},{"x":3,"y":1,"layer":1,"face":"kite"},{"x":5,"y":1,"layer":1,"face":"butterfly"},{"x":7,"y":1,"layer":1,"face":"chrysanthemum"},{"x":9,"y":1,"layer":1,"face":"butterfly"},{"x":11,"y":1,"layer":1,"face":"chrysanthemum"},{"x":1,"y":3,"layer":1,"face":"lotus"},{"x":3,"y":3,"layer":1,"face":"orchid"},{"x":5,"y":3,"layer":1,"face":"orchid"},{"x":7,"y":3,"layer":1,"face":"lotus"},{"x":9,"y":3,"layer":1,"face":"kite"},{"x":11,"y":3,"layer":1,"face":"kite"},{"x":1,"y":5,"layer":1,"face":"gourd"},{"x":3,"y":5,"layer":1,"face":"gourd"},{"x":5,"y":5,"layer":1,"face":"gourd"},{"x":7,"y":5,"layer":1,"face":"lotus"},{"x":9,"y":5,"layer":1,"face":"gourd"},{"x":11,"y":5,"layer":1,"face":"kite"},{"x":1,"y":7,"layer":1,"face":"teapot"},{"x":3,"y":7,"layer":1,"face":"kite"},{"x":5,"y":7,"layer":1,"face":"lotus"},{"x":7,"y":7,"layer":1,"face":"butterfly"},{"x":9,"y":7,"layer":1,"face":"butterfly"},{"x":11,"y":7,"layer":1,"face":"gourd"},{"x":3,"y":9,"layer":1,"face":"sun"},{"x":5,"y":9,"layer":1,"face":"sun"},{"x":7,"y":9,"layer":1,"face":"teapot"},{"x":9,"y":9,"layer":1,"face":"chrysanthemum"},{"x":0,"y":15,"layer":1,"blind":true,"face":"orchid"},{"x":12,"y":15,"layer":1,"blind":true,"face":"chrysanthemum"},{"x":2,"y":2,"layer":2,"face":"kite"},{"x":4,"y":2,"layer":2,"face":"lotus"},{"x":8,"y":2,"layer":2,"face":"sun"},{"x":10,"y":2,"layer":2,"face":"lotus"},{"x":2,"y":4,"layer":2,"face":"orchid"},{"x":4,"y":4,"layer":2,"face":"orchid"},{"x":6,"y":4,"layer":2,"face":"teapot"},{"x":8,"y":4,"layer":2,"face":"sun"},{"x":10,"y":4,"layer":2,"face":"orchid"},{"x":2,"y":6,"layer":2,"face":"teapot"},{"x":4,"y":6,"layer":2,"face":"kite"},{"x":6,"y":6,"layer":2,"face":"chrysanthemum"},{"x":8,"y":6,"layer":2,"face":"gourd"},{"x":10,"y":6,"layer":2,"face":"sun"},{"x":4,"y":8,"layer":2,"face":"sun"},{"x":6,"y":8,"layer":2,"face":"teapot"},{"x":8,"y":8,"layer":2,"face":"teapot"},{"x":6,"y":10,"layer":2,"face":"lotus"},{"x":0,"y":15,"layer":2,"blind":true,"face":"teapot"},{"x":12,"y":15,"layer":2,"blind":true,"face":"butterfly"},{"x":0,"y":15,"layer":3,"blind":true,"face":"gourd"},{"x":12,"y":15,"layer":3,"blind":true,"face":"teapot"},{"x":0,"y":15,"layer":4,"blind":true,"face":"lotus"},{"x":12,"y":15,"layer":4,"blind":true,"face":"teapot"}],"line":[70,69,33,75,80,60,48,67,88,41,78,86,82,71,84,76,68,74,73,39,79,72,54,81,66,43,47,83,64,44,61,49,77,42,10,34,50,89,45,55,18,59,62,25,87,38,85,37,63,12,53,58,7,65,32,13,1,31,40,19,36,24,29,51,35,3,17,46,14,30,4,2,5,8,57,9,6,56,52,27,16,20,22,23,26,11,28,0,21,15],"shuffle_seed":"0f97b4ee4c994d63c41b03484b4d2998"}}',NULL,1798695100.0,NULL,2084133614);
INSERT INTO "game_actions" VALUES('751d591be537aa9d0aa5dcb3',2,1,1,'3f2fd67989bfd3e88792a404',0,'pick','{"tile_id":33}','request 0',1798695100.0,NULL,2108181061);
INSERT INTO "game_actions" VALUES('751d591be537aa9d0aa5dcb3',3,1,2,'3f2fd67989bfd3e88792a404',0,'pick','{"tile_id":66}','request 1',1798695100.0,NULL,2078284728);
INSERT INTO "game_actions" VALUES('751d591be537aa9d0aa5dcb3',4,1,3,'3f2fd67989bfd3e88792a404',0,'pick','{"tile_id":36}','request 2',1798695100.0,NULL,1257272324);
CREATE TABLE game_rules (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	game TEXT NOT NULL, 
	config_json JSON NOT NULL, is_shared BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_game_rules PRIMARY KEY (id)
);
INSERT INTO "game_rules" VALUES('92ed3f09fd5bb786712998ee','putian','four_color','{"rules":"putian"}',1);
INSERT INTO "game_rules" VALUES('3a9a07795dee0ada78805a09','shihu','four_color','{"rules":"shihu"}',1);
INSERT INTO "game_rules" VALUES('2138197aa3c62ccbcb2496cd','default','memory_match','{"grid_cols":2,"grid_rows":2}',1);
INSERT INTO "game_rules" VALUES('15dc6b335e29d60ea850fbc2','default','tray_match','{"difficulty":"easy","tile_count":12}',1);
INSERT INTO "game_rules" VALUES('43125c9ca8da43f48f0f3e21','default','memory_match','{"deck_id":"vAmLxd2fC7d2","faces":[["cat","猫"],["dog","狗"],["fish","鱼"]],"grid_cols":3,"grid_rows":2}',0);
INSERT INTO "game_rules" VALUES('c2f7bd39ce61049527054a24','default','tray_match','{}',0);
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
INSERT INTO "game_states" VALUES('b3f022424fd90370ecd2373d',1,45,1,0,'{"rules":{"name":"putian","cards_left_at_draw":8,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"gold_kai_points":18,"declare_kan":true,"next_dealer":"flip"},"phase":"over","dealer_index":0,"current_player_index":1,"revealed_card":"YA","revealed_card_held":true,"hands":[["YK","YA","YE","YH","YH","RP","RP","GH","GH","WA","WA","WH","WP","J1","J2","J5"],["YK","YK","RK","RA","RA","GK","GK","GA","GE","GE","WK","WE","WE"],["YK","YE","YE","YR","YR","YC","RK","RC","GK","GE","GR","GR","GC","WR","WH","J3","J4"],["YH","YC","RK","RA","RH","RH","RH","RC","GH","GC","WK","WA","WR","WR","WH"]],"melds":[[{"kind":"chi","cards":["RR","RR"]},{"kind":"chi","cards":["YP","YP"]}],[{"kind":"chi","cards":["GR","GH","GC"]},{"kind":"chi","cards":["RC","RC"]},{"kind":"chi","cards":["WP","WP"]}],[{"kind":"peng","cards":["GP","GP","GP"]}],[{"kind":"peng","cards":["WC","WC","WC"]},{"kind":"chi","cards":["RE","RE"]}]],"discards":[["WC","RE"],["RR"],["YA","YP"],["YA"]],"deck":["WE","RA","WH","RP","YP","YE","YR","YC","WR","RR","GA","YA","GC","RK","GK","RH","GE","GR","WE","YR","WP","WA","GP","YC","RE","RP","GA","YH","WK","WK"],"offered":{"card":"GA","seat":3,"source":"flip"},"window":null,"last_move":{"seat":1,"action_type":"hu","cards":["GA"]},"result":{"winner":1,"big":false,"deltas":[5,30,-22,-13],"next_dealer_index":1,"next_flipper_index":null},"settlement":{"base":3,"multiplier":1,"payment":10,"hands":[{"groups":[{"kind":"pair","cards":["RR","RR"],"points":0,"exposed":true,"winning":false},{"kind":"pair","cards":["YP","YP"],"points":0,"exposed":true,"winning":false},{"kind":"kan","cards":["J1","J2","J5"],"points":9,"exposed":false,"winning":false},{"kind":"run","cards":["YK","YA","YE"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["YH","YH"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["GH","GH"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["WA","WA"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["RP","RP"],"points":0,"exposed":false,"winning":false}],"loose":["WH","WP"],"points":9,"win_change":-10,"side_change":15},{"groups":[{"kind":"run","cards":["GR","GH","GC"],"points":1,"exposed":true,"winning":false},{"kind":"pair","cards":["RC","RC"],"points":0,"exposed":true,"winning":false},{"kind":"pair","cards":["WP","WP"],"points":0,"exposed":true,"winning":false},{"kind":"single","cards":["YK"],"points":1,"exposed":false,"winning":false},{"kind":"single","cards":["YK"],"points":1,"exposed":false,"winning":false},{"kind":"single","cards":["RK"],"points":1,"exposed":false,"winning":false},{"kind":"pair","cards":["RA","RA"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["WK"],"points":1,"exposed":false,"winning":false},{"kind":"pair","cards":["WE","WE"],"points":0,"exposed":false,"winning":false},{"kind":"run","cards":["GK","GA","GE"],"points":1,"exposed":false,"winning":false},{"kind":"run","cards":["GK","GA","GE"],"points":1,"exposed":false,"winning":true}],"loose":[],"points":7,"win_change":30,"side_change":0},{"groups":[{"kind":"peng","cards":["GP","GP","GP"],"points":0,"exposed":true,"winning":false},{"kind":"single","cards":["YK"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["YE","YE"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["YR","YR"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["RK"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["GK"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["GR","GR"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["J3"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["J4"],"points":0,"exposed":false,"winning":false}],"loose":["YC","RC","GE","GC","WR","WH"],"points":0,"win_change":-10,"side_change":-12},{"groups":[{"kind":"peng","cards":["WC","WC","WC"],"points":0,"exposed":true,"winning":false},{"kind":"pair","cards":["RE","RE"],"points":0,"exposed":true,"winning":false},{"kind":"kan","cards":["RH","RH","RH"],"points":3,"exposed":false,"winning":false},{"kind":"single","cards":["RK"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["WK"],"points":0,"exposed":false,"winning":false},{"kind":"pair","cards":["WR","WR"],"points":0,"exposed":false,"winning":false}],"loose":["YH","YC","RA","RC","GH","GC","WA","WH"],"points":3,"win_change":-10,"side_change":-3}],"bonus_card":null,"bonus":0,"stuck_seat":null},"declared":[1,0,0,1],"owed":[1,0,0,1]}','{"winner":1,"big":false,"deltas":[5,30,-22,-13],"next_dealer_index":1,"next_flipper_index":null}',1,'b0cd3a6348e24ef0102461678e79e75cf2594c4a0c9cea14011e0d0ee6ad78f1','56e8de6d264c2010e18979eb9577b27e',NULL);
INSERT INTO "game_states" VALUES('b3f022424fd90370ecd2373d',2,49,1,1,'{"rules":{"name":"putian","cards_left_at_draw":8,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"gold_kai_points":18,"declare_kan":true,"next_dealer":"flip"},"phase":"declare","dealer_index":1,"current_player_index":1,"revealed_card":"WA","revealed_card_held":true,"hands":[["YE","YP","YP","RK","RK","RE","RH","GK","GA","GE","GR","GR","GH","GP","WK","WR","WC","WC","WP","J5"],["YK","YK","YA","YR","YR","YH","YP","RA","RE","RH","RH","RC","RP","GK","GK","GA","GE","GH","GP","WA","WH"],["YK","YA","YE","YR","YC","YC","YP","RK","RE","RR","RR","RH","GA","GA","GP","WE","WE","WR","WC","J2"],["YK","YA","RA","RE","RR","RR","RP","RP","GE","GC","GC","GP","WA","WA","WE","WR","WH","WP","J1","J4"]],"melds":[[],[],[],[]],"discards":[[],[],[],[]],"deck":["YE","WP","WR","GC","YC","YC","WC","GR","WA","GK","WH","GC","RK","J3","WK","RC","YH","WK","WP","GH","RP","RC","YH","GR","YH","RC","YE","YR","GE","WK","YA","WH","GH","RA","RA","WE"],"offered":null,"window":null,"last_move":null,"result":null,"settlement":null,"declared":[null,0,0,0],"owed":[0,0,0,0]}',NULL,46,'11a3294d82ebe0d9cfbcb9347e4bbd305ff9ab1b290c75b9216b292dc3e163a2','be4f62e23d68fdd2ae498748febda887',NULL);
INSERT INTO "game_states" VALUES('5c4c5efaba32a923428c3b8e',1,66,0,0,'{"rules":{"name":"shihu","cards_left_at_draw":6,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"gold_kai_points":null,"declare_kan":false,"next_dealer":"winner"},"phase":"over","dealer_index":0,"current_player_index":0,"revealed_card":"WC","revealed_card_held":true,"hands":[["RK","RA","RA","RH","RH","RC","RC","GK","GK","WR","WH","WC"],["YK","YA","YE","YC","RK","RE","RH"]],"melds":[[{"kind":"chi","cards":["GR","GH","GC"]},{"kind":"kai","cards":["YH","YH","YH","YH"]},{"kind":"chi","cards":["WK"]}],[{"kind":"chi","cards":["YK","YA","YE"]},{"kind":"chi","cards":["WK","WA","WE"]},{"kind":"chi","cards":["WR","WH","WC"]},{"kind":"chi","cards":["YR","YR"]},{"kind":"chi","cards":["RR","RR"]}]],"discards":[["YC","WP","RE","GP","YE","YR"],["GR","WH","GA","WP","WA","WC","GE","GA"]],"deck":["RA","RC","YK","WA","YP","GH","RK","GC","WE","WR","GH","GE","GK","WK","RP","RE","YC","YC","WH","YP","YP","GP","GE","RR","RE","YE","RP","RP","GP","WE","GK","YK","YP","YA","WK","GR","GC","YR","GA","RP","WP","RH","GE","RA","WE","WR","RK","GP","RR","GH","WP","GA","GR","WA","WC","GC","YA"],"offered":{"card":"RC","seat":0,"source":"flip"},"window":null,"last_move":{"seat":0,"action_type":"hu","cards":["RC"]},"result":{"winner":0,"big":false,"deltas":[6,-6],"next_dealer_index":0,"next_flipper_index":null},"settlement":{"base":-9,"multiplier":1,"payment":6,"hands":[{"groups":[{"kind":"run","cards":["GR","GH","GC"],"points":1,"exposed":true,"winning":false},{"kind":"kai","cards":["YH","YH","YH","YH"],"points":6,"exposed":true,"winning":false},{"kind":"single","cards":["WK"],"points":1,"exposed":true,"winning":false},{"kind":"single","cards":["RK"],"points":1,"exposed":false,"winning":false},{"kind":"pair","cards":["RA","RA"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["GK"],"points":1,"exposed":false,"winning":false},{"kind":"single","cards":["GK"],"points":1,"exposed":false,"winning":false},{"kind":"run","cards":["WR","WH","WC"],"points":1,"exposed":false,"winning":false},{"kind":"pair","cards":["RH","RH"],"points":0,"exposed":false,"winning":false},{"kind":"peng","cards":["RC","RC","RC"],"points":1,"exposed":false,"winning":true}],"loose":[],"points":13,"win_change":6,"side_change":0},{"groups":[{"kind":"run","cards":["YK","YA","YE"],"points":0,"exposed":true,"winning":false},{"kind":"run","cards":["WK","WA","WE"],"points":0,"exposed":true,"winning":false},{"kind":"run","cards":["WR","WH","WC"],"points":0,"exposed":true,"winning":false},{"kind":"pair","cards":["YR","YR"],"points":0,"exposed":true,"winning":false},{"kind":"pair","cards":["RR","RR"],"points":0,"exposed":true,"winning":false},{"kind":"run","cards":["YK","YA","YE"],"points":0,"exposed":false,"winning":false},{"kind":"single","cards":["RK"],"points":0,"exposed":false,"winning":false}],"loose":["YC","RE","RH"],"points":0,"win_change":-6,"side_change":0}],"bonus_card":"RA","bonus":2,"stuck_seat":null},"declared":[],"owed":[0,0]}','{"winner":0,"big":false,"deltas":[6,-6],"next_dealer_index":0,"next_flipper_index":null}',1,'09661aab6e5902044361620106e33f7532e420a9eb94ec455fcafab6a1d2491e','4d38e92fc5d60de06c1e5d5ce71d6d04',NULL);
INSERT INTO "game_states" VALUES('5c4c5efaba32a923428c3b8e',2,67,0,0,'{"rules":{"name":"shihu","cards_left_at_draw":6,"chi_pair":true,"keep_generals":true,"peng_generals":false,"peng_to_kai":false,"gold_kai_points":null,"declare_kan":false,"next_dealer":"winner"},"phase":"discard","dealer_index":0,"current_player_index":0,"revealed_card":"WC","revealed_card_held":true,"hands":[["YK","YA","YA","YR","YC","YC","YC","YP","YP","RA","RR","GK","GA","GR","GC","GP","WK","WK","WR","WR","WC"],["YR","YR","YH","YP","RR","RH","RC","GK","GA","GE","GE","GR","GH","GH","WK","WA","WA","WE","WC","WP"]],"melds":[[],[]],"discards":[[],[]],"deck":["WA","RK","GP","GK","GE","WE","GR","GP","GC","WK","RA","RR","GH","YH","WP","RH","RP","RC","RK","GA","RK","RK","RC","RA","YH","WC","WH","YC","GE","WR","RE","RR","YA","GR","WH","YK","WA","GA","RP","WC","RP","WH","RE","WH","YE","RH","YA","GC","RH","WE","YE","GC","YP","WP","RE","GP","GH","YK","YK","RP","RA","WR","RE","GK","WE","RC","YR","YE","YH","WP","YE"],"offered":null,"window":null,"last_move":null,"result":null,"settlement":null,"declared":[],"owed":[0,0]}',NULL,67,'bd98abeef3e11f67ad1ff3e5199e8f738c7039632a68a088fb2b45e2aaf3ff62','866d264d9a82431b5654e317859c6248',NULL);
INSERT INTO "game_states" VALUES('1f64fe764666cc3ab1c024dd',1,8,0,NULL,'{"board":{"grid_cols":2,"grid_rows":2,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🐳","state":"matched"},{"id":1,"pair_id":1,"face":"🐵","state":"matched"},{"id":2,"pair_id":1,"face":"🐵","state":"matched"},{"id":3,"pair_id":0,"face":"🐳","state":"matched"}],"scores":[2],"current_player_index":0,"attempt":[1,2],"seen":[0,1,3,2],"moves_count":3,"timed_out":false}','{"won":true,"moves_count":3,"scores":[2]}',1,'f660018596c7507802a0d2b705c2baebb1a024b3078d64ee3676a0a9464784dc','1ddfbe6526dd45806b1d7c9e298ad4cc',0.06);
INSERT INTO "game_states" VALUES('1f64fe764666cc3ab1c024dd',2,9,0,NULL,'{"board":{"grid_cols":2,"grid_rows":2,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":1,"face":"🏠","state":"face_down"},{"id":1,"pair_id":0,"face":"🚀","state":"face_down"},{"id":2,"pair_id":0,"face":"🚀","state":"face_down"},{"id":3,"pair_id":1,"face":"🏠","state":"face_down"}],"scores":[0],"current_player_index":0,"attempt":[],"seen":[],"moves_count":0,"timed_out":false}',NULL,9,'c18d0ad6c6f6298258d1053448e8c852b3f2a638d51a82807e1d546cc2dea5bd','0116cbbb19e74132f55a3649f984a2e7',0.0);
INSERT INTO "game_states" VALUES('da8d48f9d76b1e1868e8c1c5',1,14,NULL,NULL,'{"level":{"difficulty":"easy","mode":"pictures","tile_count":12,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"width":14,"height":13,"shuffle_seed":"789d89f6f7af073dfb229478151b0b25"},"tiles":[],"tray":[],"power_ups":{"undo":3,"shuffle":0,"move_out":1},"line":[8,6,11,5,2,3,9,7,0,1,4,10],"picks":[{"tile":{"x":4,"y":2,"layer":0,"id":1,"face":"chrysanthemum"},"tray_before":[{"x":6,"y":4,"layer":0,"id":6,"face":"chrysanthemum"},{"x":8,"y":2,"layer":0,"id":3,"face":"chrysanthemum"},{"x":6,"y":0,"layer":0,"id":0,"face":"bamboo"}]},{"tile":{"x":2,"y":4,"layer":0,"id":4,"face":"bamboo"},"tray_before":[{"x":6,"y":0,"layer":0,"id":0,"face":"bamboo"}]},{"tile":{"x":12,"y":11,"layer":0,"blind":true,"id":10,"face":"bamboo"},"tray_before":[{"x":6,"y":0,"layer":0,"id":0,"face":"bamboo"},{"x":2,"y":4,"layer":0,"id":4,"face":"bamboo"}]}],"gave_up":false}','{"won":true}',1,'f823bece72b21356772718bcdf6a8d7a100846900c669478ff05770b5bfb980d','af9c196a01915edf719f44275266f44f',0.24);
INSERT INTO "game_states" VALUES('da8d48f9d76b1e1868e8c1c5',2,15,NULL,NULL,'{"level":{"difficulty":"easy","mode":"pictures","tile_count":12,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"width":14,"height":13,"shuffle_seed":"9a34a817becc0153ba2525aa1e14a74b"},"tiles":[{"x":4,"y":0,"layer":0,"id":0,"face":"chrysanthemum"},{"x":6,"y":0,"layer":0,"id":1,"face":"umbrella"},{"x":8,"y":0,"layer":0,"id":2,"face":"peach"},{"x":2,"y":2,"layer":0,"id":3,"face":"chrysanthemum"},{"x":4,"y":2,"layer":0,"id":4,"face":"gourd"},{"x":6,"y":2,"layer":0,"id":5,"face":"peach"},{"x":8,"y":2,"layer":0,"id":6,"face":"gourd"},{"x":10,"y":2,"layer":0,"id":7,"face":"gourd"},{"x":2,"y":4,"layer":0,"id":8,"face":"chrysanthemum"},{"x":10,"y":4,"layer":0,"id":9,"face":"umbrella"},{"x":0,"y":11,"layer":0,"blind":true,"id":10,"face":"peach"},{"x":12,"y":11,"layer":0,"blind":true,"id":11,"face":"umbrella"}],"tray":[],"power_ups":{"undo":3,"shuffle":1,"move_out":1},"line":[0,2,6,7,4,9,8,3,5,11,1,10],"picks":[],"gave_up":false}',NULL,15,'8a74ef79066de3e8396e32794b482dfce93a51f1540936e2fdc95cd015d89d87','093be5731baa0d5ad65ffdd475b40df0',0.0);
INSERT INTO "game_states" VALUES('b69d9d49ae92575637d26e3e',1,13,0,NULL,'{"board":{"grid_cols":3,"grid_rows":2,"theme":null,"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":2,"face":"狗","state":"matched"},{"id":1,"pair_id":1,"face":"fish","state":"matched"},{"id":2,"pair_id":0,"face":"猫","state":"matched"},{"id":3,"pair_id":2,"face":"dog","state":"matched"},{"id":4,"pair_id":1,"face":"鱼","state":"matched"},{"id":5,"pair_id":0,"face":"cat","state":"matched"}],"scores":[3],"current_player_index":0,"attempt":[1,4],"seen":[3,5,0,2,1,4],"moves_count":5,"timed_out":false}','{"won":true,"moves_count":5,"scores":[3]}',1,'bb384dbc35f39c75b58aca50814a27a0701e8c00a14587e57fb654a7ed788116','',12.5);
INSERT INTO "game_states" VALUES('751d591be537aa9d0aa5dcb3',1,1,NULL,NULL,'{"level":{"difficulty":"medium","mode":"pictures","tile_count":90,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"width":14,"height":17,"shuffle_seed":"0f97b4ee4c994d63c41b03484b4d2998"},"tiles":[{"x":2,"y":0,"layer":0,"id":0,"face":"kite"},{"x":4,"y":0,"layer":0,"id":1,"face":"chrysanthemum"},{"x":8,"y":0,"layer":0,"id":2,"face":"gourd"},{"x":10,"y":0,"layer":0,"id":3,"face":"lotus"},{"x":0,"y":2,"layer":0,"id":4,"face":"gourd"},{"x":2,"y":2,"layer":0,"id":5,"face":"teapot"},{"x":4,"y":2,"layer":0,"id":6,"face":"teapot"},{"x":6,"y":2,"layer":0,"id":7,"face":"butterfly"},{"x":8,"y":2,"layer":0,"id":8,"face":"butterfly"},{"x":10,"y":2,"layer":0,"id":9,"face":"lotus"},{"x":12,"y":2,"layer":0,"id":10,"face":"sun"},{"x":0,"y":4,"layer":0,"id":11,"face":"kite"},{"x":2,"y":4,"layer":0,"id":12,"face":"butterfly"},{"x":4,"y":4,"layer":0,"id":13,"face":"teapot"},{"x":6,"y":4,"layer":0,"id":14,"face":"kite"},{"x":8,"y":4,"layer":0,"id":15,"face":"butterfly"},{"x":10,"y":4,"layer":0,"id":16,"face":"chrysanthemum"},{"x":12,"y":4,"layer":0,"id":17,"face":"chrysanthemum"},{"x":0,"y":6,"layer":0,"id":18,"face":"butterfly"},{"x":2,"y":6,"layer":0,"id":19,"face":"sun"},{"x":4,"y":6,"layer":0,"id":20,"face":"butterfly"},{"x":6,"y":6,"layer":0,"id":21,"face":"butterfly"},{"x":8,"y":6,"layer":0,"id":22,"face":"gourd"},{"x":10,"y":6,"layer":0,"id":23,"face":"gourd"},{"x":12,"y":6,"layer":0,"id":24,"face":"orchid"},{"x":2,"y":8,"layer":0,"id":25,"face":"sun"},{"x":4,"y":8,"layer":0,"id":26,"face":"kite"},{"x":6,"y":8,"layer":0,"id":27,"face":"chrysanthemum"},{"x":8,"y":8,"layer":0,"id":28,"face":"lotus"},{"x":10,"y":8,"layer":0,"id":29,"face":"orchid"},{"x":4,"y":10,"layer":0,"id":30,"face":"gourd"},{"x":6,"y":10,"layer":0,"id":31,"face":"sun"},{"x":8,"y":10,"layer":0,"id":32,"face":"orchid"},{"x":6,"y":12,"layer":0,"id":33,"face":"sun"},{"x":0,"y":15,"layer":0,"blind":true,"id":34,"face":"sun"},{"x":12,"y":15,"layer":0,"blind":true,"id":35,"face":"lotus"},{"x":1,"y":1,"layer":1,"id":36,"face":"kite"},{"x":3,"y":1,"layer":1,"id":37,"face":"kite"},{"x":5,"y":1,"layer":1,"id":38,"face":"butterfly"},{"x":7,"y":1,"layer":1,"id":39,"face":"chrysanthemum"},{"x":9,"y":1,"layer":1,"id":40,"face":"butterfly"},{"x":11,"y":1,"layer":1,"id":41,"face":"chrysanthemum"},{"x":1,"y":3,"layer":1,"id":42,"face":"lotus"},{"x":3,"y":3,"layer":1,"id":43,"face":"orchid"},{"x":5,"y":3,"layer":1,"id":44,"face":"orchid"},{"x":7,"y":3,"layer":1,"id":45,"face":"lotus"},{"x":9,"y":3,"layer":1,"id":46,"face":"kite"},{"x":11,"y":3,"layer":1,"id":47,"face":"kite"},{"x":1,"y":5,"layer":1,"id":48,"face":"gourd"},{"x":3,"y":5,"layer":1,"id":49,"face":"gourd"},{"x":5,"y":5,"layer":1,"id":50,"face":"gourd"},{"x":7,"y":5,"layer":1,"id":51,"face":"lotus"},{"x":9,"y":5,"layer":1,"id":52,"face":"gourd"},{"x":11,"y":5,"layer":1,"id":53,"face":"kite"},{"x":1,"y":7,"layer":1,"id":54,"face":"teapot"},{"x":3,"y":7,"layer":1,"id":55,"face":"kite"},{"x":5,"y":7,"layer":1,"id":56,"face":"lotus"},{"x":7,"y":7,"layer":1,"id":57,"face":"butterfly"},{"x":9,"y":7,"layer":1,"id":58,"face":"butterfly"},{"x":11,"y":7,"layer":1,"id":59,"face":"gourd"},{"x":3,"y":9,"layer":1,"id":60,"face":"sun"},{"x":5,"y":9,"layer":1,"id":61,"face":"sun"},{"x":7,"y":9,"layer":1,"id":62,"face":"teapot"},{"x":9,"y":9,"layer":1,"id":63,"face":"chrysanthemum"},{"x":0,"y":15,"layer":1,"blind":true,"id":64,"face":"orchid"},{"x":12,"y":15,"layer":1,"blind":true,"id":65,"face":"chrysanthemum"},{"x":2,"y":2,"layer":2,"id":66,"face":"kite"},{"x":4,"y":2,"layer":2,"id":67,"face":"lotus"},{"x":8,"y":2,"layer":2,"id":68,"face":"sun"},{"x":10,"y":2,"layer":2,"id":69,"face":"lotus"},{"x":2,"y":4,"layer":2,"id":70,"face":"orchid"},{"x":4,"y":4,"layer":2,"id":71,"face":"orchid"},{"x":6,"y":4,"layer":2,"id":72,"face":"teapot"},{"x":8,"y":4,"layer":2,"id":73,"face":"sun"},{"x":10,"y":4,"layer":2,"id":74,"face":"orchid"},{"x":2,"y":6,"layer":2,"id":75,"face":"teapot"},{"x":4,"y":6,"layer":2,"id":76,"face":"kite"},{"x":6,"y":6,"layer":2,"id":77,"face":"chrysanthemum"},{"x":8,"y":6,"layer":2,"id":78,"face":"gourd"},{"x":10,"y":6,"layer":2,"id":79,"face":"sun"},{"x":4,"y":8,"layer":2,"id":80,"face":"sun"},{"x":6,"y":8,"layer":2,"id":81,"face":"teapot"},{"x":8,"y":8,"layer":2,"id":82,"face":"teapot"},{"x":6,"y":10,"layer":2,"id":83,"face":"lotus"},{"x":0,"y":15,"layer":2,"blind":true,"id":84,"face":"teapot"},{"x":12,"y":15,"layer":2,"blind":true,"id":85,"face":"butterfly"},{"x":0,"y":15,"layer":3,"blind":true,"id":86,"face":"gourd"},{"x":12,"y":15,"layer":3,"blind":true,"id":87,"face":"teapot"},{"x":0,"y":15,"layer":4,"blind":true,"id":88,"face":"lotus"},{"x":12,"y":15,"layer":4,"blind":true,"id":89,"face":"teapot"}],"tray":[],"power_ups":{"undo":3,"shuffle":1,"move_out":1},"line":[70,69,33,75,80,60,48,67,88,41,78,86,82,71,84,76,68,74,73,39,79,72,54,81,66,43,47,83,64,44,61,49,77,42,10,34,50,89,45,55,18,59,62,25,87,38,85,37,63,12,53,58,7,65,32,13,1,31,40,19,36,24,29,51,35,3,17,46,14,30,4,2,5,8,57,9,6,56,52,27,16,20,22,23,26,11,28,0,21,15],"picks":[],"gave_up":false}',NULL,1,'0d660597e3737a40445a97fb6af71bbc5570953aa11b2f9a4c56af19de14d2b0','12a010719bddb31cccf0ce62079065c6',0.0);
CREATE TABLE ledger_records (
	circle_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	game TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	rank BIGINT NOT NULL, 
	CONSTRAINT pk_ledger_records PRIMARY KEY (circle_id, number, kind), 
	CONSTRAINT fk_ledger_records_circle_id FOREIGN KEY(circle_id, number) REFERENCES ledger_rounds (circle_id, number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE ledger_rounds (
	circle_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	evening INTEGER NOT NULL, 
	played_at DOUBLE NOT NULL, 
	game TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	table_id TEXT, 
	round_number INTEGER, 
	event_count INTEGER, 
	entered_by TEXT, 
	request_id TEXT, 
	replaces INTEGER, 
	voided_by TEXT, 
	voided_at DOUBLE, 
	CONSTRAINT pk_ledger_rounds PRIMARY KEY (circle_id, number), 
	CONSTRAINT uq_ledger_rounds_table_id_round_number UNIQUE (table_id, round_number), 
	CONSTRAINT uq_ledger_rounds_circle_id_entered_by_request_id UNIQUE (circle_id, entered_by, request_id), 
	CONSTRAINT fk_ledger_rounds_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ledger_rounds_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT fk_ledger_rounds_entered_by FOREIGN KEY(entered_by) REFERENCES users (id), 
	CONSTRAINT fk_ledger_rounds_voided_by FOREIGN KEY(voided_by) REFERENCES users (id)
);
CREATE TABLE ledger_scores (
	circle_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	points BIGINT NOT NULL, 
	won BOOLEAN NOT NULL, 
	bot_played BOOLEAN NOT NULL, 
	CONSTRAINT pk_ledger_scores PRIMARY KEY (circle_id, number, position), 
	CONSTRAINT fk_ledger_scores_circle_id FOREIGN KEY(circle_id, number) REFERENCES ledger_rounds (circle_id, number) ON DELETE CASCADE, 
	CONSTRAINT fk_ledger_scores_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
CREATE TABLE ledger_spans (
	circle_id TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	span INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	rounds INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points BIGINT NOT NULL, 
	bot_rounds INTEGER NOT NULL, 
	last_at DOUBLE NOT NULL, 
	last_evening INTEGER NOT NULL, 
	CONSTRAINT pk_ledger_spans PRIMARY KEY (circle_id, width, game, rules, season, span, user_id), 
	CONSTRAINT fk_ledger_spans_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ledger_spans_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
CREATE TABLE ledger_totals (
	circle_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	evening INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points BIGINT NOT NULL, 
	bot_rounds INTEGER NOT NULL, 
	last_at DOUBLE NOT NULL, 
	CONSTRAINT pk_ledger_totals PRIMARY KEY (circle_id, game, user_id, rules, season, evening), 
	CONSTRAINT fk_ledger_totals_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ledger_totals_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
CREATE TABLE push_devices (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	quiet_hours JSON, 
	site TEXT NOT NULL, 
	blocked_until DOUBLE NOT NULL, 
	CONSTRAINT pk_push_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_push_devices_token_hash FOREIGN KEY(token_hash) REFERENCES tokens (token_hash) ON DELETE CASCADE, 
	CONSTRAINT fk_push_devices_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT uq_push_devices_endpoint UNIQUE (endpoint)
);
CREATE TABLE round_seats (
	table_id TEXT NOT NULL, 
	round_number INTEGER NOT NULL, 
	seat_index INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	score_change BIGINT NOT NULL, 
	won BOOLEAN NOT NULL, 
	bot_helped BOOLEAN NOT NULL, 
	hint_used BOOLEAN NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_round_seats PRIMARY KEY (table_id, round_number, seat_index), 
	CONSTRAINT fk_round_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT fk_round_seats_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "round_seats" VALUES('b3f022424fd90370ecd2373d',1,0,'7fc555bbf305add203f7188f',5,0,0,0,1.7982266223827548027e+09);
INSERT INTO "round_seats" VALUES('5c4c5efaba32a923428c3b8e',1,0,'7fc555bbf305add203f7188f',6,1,0,0,1.79822662423281455033e+09);
INSERT INTO "round_seats" VALUES('1f64fe764666cc3ab1c024dd',1,0,'7fc555bbf305add203f7188f',2,1,0,0,1.79822662485331630707e+09);
INSERT INTO "round_seats" VALUES('da8d48f9d76b1e1868e8c1c5',1,0,'7fc555bbf305add203f7188f',1,1,0,0,1.79822662569024443622e+09);
INSERT INTO "round_seats" VALUES('b69d9d49ae92575637d26e3e',1,0,'b1d520ce9d6bcf67732ecd28',3,1,0,0,1.79869500936971521377e+09);
CREATE TABLE saved_rules (
	user_id TEXT NOT NULL, 
	rules_id TEXT NOT NULL, is_listed BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_saved_rules PRIMARY KEY (user_id, rules_id), 
	CONSTRAINT fk_saved_rules_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_saved_rules_rules_id FOREIGN KEY(rules_id) REFERENCES game_rules (id)
);
CREATE TABLE site_settings (
	name TEXT NOT NULL, 
	value JSON NOT NULL, 
	CONSTRAINT pk_site_settings PRIMARY KEY (name)
);
INSERT INTO "site_settings" VALUES('sign_ups','"open"');
CREATE TABLE table_people (
	user_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, created_at DOUBLE DEFAULT '0' NOT NULL, is_finished BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_table_people PRIMARY KEY (user_id, table_id), 
	CONSTRAINT fk_table_people_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_table_people_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "table_people" VALUES('7fc555bbf305add203f7188f','b3f022424fd90370ecd2373d',1.79822662102750277521e+09,0);
INSERT INTO "table_people" VALUES('7fc555bbf305add203f7188f','5c4c5efaba32a923428c3b8e',1.79822662294026160241e+09,0);
INSERT INTO "table_people" VALUES('7fc555bbf305add203f7188f','1f64fe764666cc3ab1c024dd',1.79822662476862239842e+09,0);
INSERT INTO "table_people" VALUES('7fc555bbf305add203f7188f','da8d48f9d76b1e1868e8c1c5',1.79822662539775681494e+09,0);
INSERT INTO "table_people" VALUES('b1d520ce9d6bcf67732ecd28','b69d9d49ae92575637d26e3e',1.79869500936971521377e+09,1);
INSERT INTO "table_people" VALUES('3f2fd67989bfd3e88792a404','751d591be537aa9d0aa5dcb3',1798695100.0,0);
CREATE TABLE table_visitors (
	user_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	CONSTRAINT pk_table_visitors PRIMARY KEY (user_id, table_id), 
	CONSTRAINT fk_table_visitors_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_table_visitors_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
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
	hints BOOLEAN DEFAULT 1 NOT NULL, 
	node_id TEXT, 
	epoch INTEGER DEFAULT '0' NOT NULL, removed JSON DEFAULT '[]' NOT NULL, handovers JSON DEFAULT '[]' NOT NULL, ended_by_admin BOOLEAN DEFAULT 0 NOT NULL, bot_helped JSON DEFAULT '[]' NOT NULL, hint_used JSON DEFAULT '[]' NOT NULL, circle_id TEXT, call_url TEXT, queue JSON DEFAULT '[]' NOT NULL, former_players JSON DEFAULT '[]' NOT NULL, rotates BOOLEAN DEFAULT 0 NOT NULL, spectators_may_talk BOOLEAN DEFAULT 0 NOT NULL, bot_requests JSON DEFAULT '[]' NOT NULL, owner_watches BOOLEAN DEFAULT 0 NOT NULL, attended_day INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_rules_id FOREIGN KEY(rules_id) REFERENCES game_rules (id), 
	CONSTRAINT fk_tables_owner_id FOREIGN KEY(owner_id) REFERENCES users (id), 
	CONSTRAINT uq_tables_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('b3f022424fd90370ecd2373d','','92ed3f09fd5bb786712998ee','7fc555bbf305add203f7188f','playing','[{"user":"7fc555bbf305add203f7188f","score":5,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":1798226622.4018397,"displaced_id":null,"missed_turns":0,"said":null},{"user":"bot-hard-1","score":30,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":0.0,"displaced_id":null,"missed_turns":0,"said":null},{"user":"bot-hard-2","score":-22,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":0.0,"displaced_id":null,"missed_turns":0,"said":null},{"user":"bot-hard-3","score":-13,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":0.0,"displaced_id":null,"missed_turns":0,"said":null}]',2,NULL,NULL,'instant',0,NULL,49,40,46,'{}',1.79822662102750277521e+09,1.79822662240183973316e+09,'291254',0,'[]','[]',NULL,1,0,'{"banked":null,"running_since":null,"limits":{}}',1,NULL,0,'[]','[]',0,'[]','[]',NULL,NULL,'[]','[]',0,0,'[]',0,20812);
INSERT INTO "tables" VALUES('5c4c5efaba32a923428c3b8e','','3a9a07795dee0ada78805a09','7fc555bbf305add203f7188f','playing','[{"user":"7fc555bbf305add203f7188f","score":6,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":1798226624.2454982,"displaced_id":null,"missed_turns":0,"said":null},{"user":"bot-hard-1","score":-6,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":0.0,"displaced_id":null,"missed_turns":0,"said":null}]',2,NULL,NULL,'instant',0,NULL,67,65,69,'{}',1.79822662294026160241e+09,1.79822662424549818043e+09,'906181',0,'[]','[]',NULL,1,0,'{"banked":null,"running_since":null,"limits":{}}',1,NULL,0,'[]','[]',0,'[]','[]',NULL,NULL,'[]','[]',0,0,'[]',0,20812);
INSERT INTO "tables" VALUES('1f64fe764666cc3ab1c024dd','','2138197aa3c62ccbcb2496cd','7fc555bbf305add203f7188f','playing','[{"user":"7fc555bbf305add203f7188f","score":2,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":1798226624.8640208,"displaced_id":null,"missed_turns":0,"said":null}]',2,NULL,NULL,'instant',0,NULL,9,9,12,'{}',1.79822662476862239842e+09,1.79822662486402082447e+09,'147646',0,'[]','[]',NULL,1,0,'{"banked":null,"running_since":null,"limits":{}}',1,NULL,0,'[]','[]',0,'[]','[]',NULL,NULL,'[]','[]',0,0,'[]',0,20812);
INSERT INTO "tables" VALUES('da8d48f9d76b1e1868e8c1c5','','15dc6b335e29d60ea850fbc2','7fc555bbf305add203f7188f','playing','[{"user":"7fc555bbf305add203f7188f","score":1,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":1798226625.6971772,"displaced_id":null,"missed_turns":0,"said":null}]',2,NULL,NULL,'instant',0,NULL,15,15,19,'{}',1.79822662539775681494e+09,1.79822662569717717177e+09,'946006',0,'[]','[]',NULL,1,0,'{"banked":null,"running_since":null,"limits":{}}',1,NULL,0,'[]','[]',0,'[]','[]',NULL,NULL,'[]','[]',0,0,'[]',0,20812);
INSERT INTO "tables" VALUES('b69d9d49ae92575637d26e3e','','43125c9ca8da43f48f0f3e21','b1d520ce9d6bcf67732ecd28','finished','[{"user":"b1d520ce9d6bcf67732ecd28","score":3,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":0,"displaced_id":null,"missed_turns":0,"said":null,"withheld_round":0,"extra_seconds":0,"since_round":0,"is_hidden":false,"skips_waits":false}]',1,1,NULL,'natural',1,NULL,13,13,15,'{}',1.79869500936971521377e+09,1.79869500936971521377e+09,NULL,0,'[]','[]',NULL,1,0,'{"banked":12.5,"running_since":null,"limits":{}}',1,NULL,0,'[]','[]',0,'[]','[]',NULL,NULL,'[]','[]',0,0,'[]',0,20818);
INSERT INTO "tables" VALUES('751d591be537aa9d0aa5dcb3','','c2f7bd39ce61049527054a24','3f2fd67989bfd3e88792a404','playing','[{"user":"3f2fd67989bfd3e88792a404","score":0,"ready":true,"autoplay":false,"left":false,"connected":false,"seen_at":1798695100.0,"displaced_id":null,"missed_turns":0,"said":null,"withheld_round":0,"extra_seconds":0,"since_round":0,"is_hidden":false,"skips_waits":false}]',1,NULL,NULL,'natural',1,NULL,4,4,5,'{}',1798695100.0,1798695100.0,'791890',0,'[]','[]',NULL,0,0,'{"banked":0.0,"running_since":1798695100.0,"limits":{}}',1,NULL,0,'[]','[]',0,'[]','[]',NULL,NULL,'[]','[]',0,0,'[]',0,20818);
CREATE TABLE tokens (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, seen_at DOUBLE DEFAULT '0' NOT NULL, user_agent TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_tokens_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "tokens" VALUES('90266751353be713f998fa5fe07956cde4236c5b1cf76df509b6f335cd6dae72','7fc555bbf305add203f7188f',1.79822661964502716067e+09,1.79822661964502716067e+09,'');
INSERT INTO "tokens" VALUES('99d9b8d3b7d8183dd15cb5849854b6adaffd5e0f861bf942ca0dcda5f30bb7b7','30aab06b784f2ddb31b8bcf5',1.79822662096799802773e+09,1.79822662096799802773e+09,'');
INSERT INTO "tokens" VALUES('c924a9dfe1490df5a7b46ba4a03c12dd4db6418d0c71511e361cf822de2d63ae','1a65c1c64ca9a3db95c954c1',1798695009.01785,1798695009.01785,'python-httpx/0.29.0');
INSERT INTO "tokens" VALUES('f97f974e092dc0ff0d3bccd19a778d2b8bef36aa2f7eeca7add327ac601cb920','b1d520ce9d6bcf67732ecd28',1.79869500905539727209e+09,1.79869500905539727209e+09,'python-httpx/0.29.0');
INSERT INTO "tokens" VALUES('cbd2e4c17e5b7eb7d0727716dcd8df63973ca581c7bd45d6dec88634c8dd8218','3f2fd67989bfd3e88792a404',1798695100.0,1798695100.0,'');
INSERT INTO "tokens" VALUES('abf32896cf1019c075103da3209a5e2546cb48e0ea914fdca13edcf68ae22023','0df6aae0ebec06fd4da087df',1798695100.0,1798695100.0,'');
CREATE TABLE "transfers" (
	code_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	admin_id TEXT, 
	purpose TEXT DEFAULT 'device' NOT NULL, 
	CONSTRAINT pk_transfers PRIMARY KEY (code_hash), 
	CONSTRAINT fk_transfers_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT uq_transfers_user_id_purpose UNIQUE (user_id, purpose)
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
	is_admin BOOLEAN DEFAULT 0 NOT NULL, 
	banned BOOLEAN DEFAULT 0 NOT NULL, name_key TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_sign_in_name UNIQUE (sign_in_name)
);
INSERT INTO "users" VALUES('7fc555bbf305add203f7188f','安妮','$argon2id$v=19$m=65536,t=3,p=4$8vOaWnq1Nfj6F9D5awOT7w$Q5NDXwduh43rLupYNuWHzr05RxVXJl9rv8cda6x52nw',0,NULL,'9af52e1d068dbeb0c7ff6791',1.79822661964164948458e+09,'安妮',1.79822661964164948458e+09,1,0,'安妮');
INSERT INTO "users" VALUES('408b6c12045df79d496ff8c5','',NULL,0,NULL,NULL,1.7982266209287807941e+09,NULL,1.7982266209287807941e+09,0,0,'');
INSERT INTO "users" VALUES('30aab06b784f2ddb31b8bcf5','Banned',NULL,0,NULL,NULL,1.79822662096429800992e+09,NULL,1.79822662096429800992e+09,0,1,'banned');
INSERT INTO "users" VALUES('bot-hard-1','Hard bot 2',NULL,1,'hard',NULL,1.79822662109065437314e+09,NULL,1.79822662109065437314e+09,0,0,'');
INSERT INTO "users" VALUES('bot-hard-2','Hard bot 3',NULL,1,'hard',NULL,1.79822662110188436507e+09,NULL,1.79822662110188436507e+09,0,0,'');
INSERT INTO "users" VALUES('bot-hard-3','Hard bot 4',NULL,1,'hard',NULL,1798226621.10845,NULL,1798226621.10845,0,0,'');
INSERT INTO "users" VALUES('1a65c1c64ca9a3db95c954c1','Teacher',NULL,0,NULL,NULL,1.79869500900114655489e+09,NULL,1798695009.01785,0,0,'teacher');
INSERT INTO "users" VALUES('b1d520ce9d6bcf67732ecd28','Pupil',NULL,0,NULL,NULL,1.79869500905162477489e+09,NULL,1.79869500905539727209e+09,0,0,'pupil');
INSERT INTO "users" VALUES('3f2fd67989bfd3e88792a404','guest',NULL,0,NULL,NULL,1798695100.0,NULL,1798695100.0,0,0,'guest');
INSERT INTO "users" VALUES('0df6aae0ebec06fd4da087df','guest',NULL,0,NULL,NULL,1798695100.0,NULL,1798695100.0,0,0,'guest');
CREATE INDEX ix_tokens_user_id ON tokens (user_id);
CREATE INDEX ix_tables_node_id ON tables (node_id);
CREATE INDEX ix_table_people_table_id ON table_people (table_id);
CREATE INDEX ix_table_visitors_table_id ON table_visitors (table_id);
CREATE INDEX ix_round_seats_user_id ON round_seats (user_id);
CREATE INDEX ix_circles_remind_at ON circles (remind_at);
CREATE INDEX ix_push_devices_user_id ON push_devices (user_id);
CREATE INDEX ix_circle_members_user_id ON circle_members (user_id);
CREATE INDEX ix_ledger_rounds_circle_id_evening_played_at ON ledger_rounds (circle_id, evening, played_at);
CREATE INDEX ix_chat_rooms_table_id ON chat_rooms (table_id);
CREATE INDEX ix_chat_rooms_circle_id ON chat_rooms (circle_id);
CREATE INDEX ix_chat_messages_user_id_created_at_clip_bytes ON chat_messages (user_id, created_at, clip_bytes);
CREATE INDEX ix_chat_readers_user_id ON chat_readers (user_id);
CREATE INDEX ix_saved_rules_rules_id ON saved_rules (rules_id);
CREATE INDEX ix_deck_pictures_user_id ON deck_pictures (user_id);
CREATE INDEX ix_deck_pictures_deck_id ON deck_pictures (deck_id);
CREATE INDEX ix_deck_plays_user_id_deck_id_number ON deck_plays (user_id, deck_id, number);
CREATE INDEX ix_deck_progress_user_id ON deck_progress (user_id);
CREATE INDEX ix_users_created_at ON users (created_at);
CREATE INDEX ix_transfers_admin_id ON transfers (admin_id);
CREATE INDEX ix_tables_rules_id ON tables (rules_id);
CREATE INDEX ix_tables_owner_id ON tables (owner_id);
CREATE INDEX ix_tables_circle_id_status ON tables (circle_id, status);
CREATE INDEX ix_tables_circle_id_created_at ON tables (circle_id, created_at);
CREATE INDEX ix_tables_status_created_at ON tables (status, created_at);
CREATE INDEX ix_tables_status_is_private_attended_day_created_at ON tables (status, is_private, attended_day, created_at);
CREATE INDEX ix_table_people_user_id_created_at ON table_people (user_id, created_at);
CREATE INDEX ix_table_people_user_id_is_finished_table_id ON table_people (user_id, is_finished, table_id);
CREATE INDEX ix_circle_members_merged_into ON circle_members (merged_into);
CREATE INDEX ix_ledger_rounds_entered_by ON ledger_rounds (entered_by);
CREATE INDEX ix_ledger_rounds_voided_by ON ledger_rounds (voided_by);
CREATE INDEX ix_ledger_rounds_circle_id_season_number ON ledger_rounds (circle_id, season, number);
CREATE INDEX ix_ledger_rounds_circle_id_game_rules_number ON ledger_rounds (circle_id, game, rules, number);
CREATE INDEX ix_ledger_rounds_circle_id_game_rules_season_number ON ledger_rounds (circle_id, game, rules, season, number);
CREATE INDEX ix_ledger_scores_user_id_circle_id_number ON ledger_scores (user_id, circle_id, number);
CREATE INDEX ix_ledger_totals_user_id ON ledger_totals (user_id);
CREATE INDEX ix_ledger_spans_user_id ON ledger_spans (user_id);
CREATE INDEX ix_ledger_records_circle_id_game_rules_kind_rank_number ON ledger_records (circle_id, game, rules, kind, rank, number);
CREATE INDEX ix_ledger_records_circle_id_game_rules_kind_season_rank_number ON ledger_records (circle_id, game, rules, kind, season, rank, number);
CREATE INDEX ix_chat_messages_user_id_room_id_id ON chat_messages (user_id, room_id, id);
CREATE INDEX ix_ledger_totals_by_evening ON ledger_totals (circle_id, evening, rounds, wins, points, bot_rounds, last_at);
CREATE INDEX ix_ledger_totals_by_rules ON ledger_totals (circle_id, game, rules, season, rounds, wins, points, bot_rounds, last_at);
COMMIT;
