BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "best_results" VALUES('fde2b026962e1d6a58878961','memory_match','2x1, groups of 2',1,2.0);
INSERT INTO "best_results" VALUES('fde2b026962e1d6a58878961','memory_match','2x1, groups of 2, timed, own deck',1,13.0);
INSERT INTO "best_results" VALUES('fde2b026962e1d6a58878961','memory_match','2x1, groups of 2, timed',1,14.0);
INSERT INTO "best_results" VALUES('fde2b026962e1d6a58878961','tray_match','easy, tile_count 3',0,15.0);
INSERT INTO "best_results" VALUES('37f09ff6f95734b846ebd0bb','memory_match','2x1, groups of 2',1,17.0);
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
	outcome JSON, 
	CONSTRAINT pk_game_actions PRIMARY KEY (table_id, sequence_number), 
	CONSTRAINT uq_game_actions_table_id_player_id_request_id UNIQUE (table_id, player_id, request_id), 
	CONSTRAINT fk_game_actions_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT fk_game_actions_player_id FOREIGN KEY(player_id) REFERENCES users (id)
);
INSERT INTO "game_actions" VALUES('342f5d0a3a5e4842fab428f7',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🍔","🍔"]],"layout":["🍔","🍔"],"max_face_up_count":2,"flip_back_delay_ms":0,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000000.0,NULL);
INSERT INTO "game_actions" VALUES('342f5d0a3a5e4842fab428f7',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 0',1000000.0,NULL);
INSERT INTO "game_actions" VALUES('342f5d0a3a5e4842fab428f7',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 1',1000002.0,NULL);
INSERT INTO "game_actions" VALUES('342f5d0a3a5e4842fab428f7',4,2,3,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🐢","🐢"]],"layout":["🐢","🐢"],"max_face_up_count":2,"flip_back_delay_ms":0,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000002.0,NULL);
INSERT INTO "game_actions" VALUES('ec8d4819fb40d6bab2c8e012',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🚀","🚀"]],"layout":["🚀","🚀"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000002.0,NULL);
INSERT INTO "game_actions" VALUES('ec8d4819fb40d6bab2c8e012',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 2',1000002.0,NULL);
INSERT INTO "game_actions" VALUES('ec8d4819fb40d6bab2c8e012',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 3',1000011.0,NULL);
INSERT INTO "game_actions" VALUES('135a54719ef384dd9a6e7785',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🐶","🐶"]],"layout":["🐶","🐶"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000011.0,NULL);
INSERT INTO "game_actions" VALUES('135a54719ef384dd9a6e7785',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 4',1000011.0,NULL);
INSERT INTO "game_actions" VALUES('135a54719ef384dd9a6e7785',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 5',1000018.0,NULL);
INSERT INTO "game_actions" VALUES('7af4fbd32a371bde22584855',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🐸","🐸"]],"layout":["🐸","🐸"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000018.0,NULL);
INSERT INTO "game_actions" VALUES('7af4fbd32a371bde22584855',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 6',1000018.0,NULL);
INSERT INTO "game_actions" VALUES('7af4fbd32a371bde22584855',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 7',1000021.0,NULL);
INSERT INTO "game_actions" VALUES('7af4fbd32a371bde22584855',4,2,3,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🐳","🐳"]],"layout":["🐳","🐳"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000021.0,NULL);
INSERT INTO "game_actions" VALUES('7af4fbd32a371bde22584855',5,2,4,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 8',1000021.0,NULL);
INSERT INTO "game_actions" VALUES('7af4fbd32a371bde22584855',6,2,5,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 9',1000029.0,NULL);
INSERT INTO "game_actions" VALUES('eb9d2b4db7d91f8d03eb844a',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🚀","🚀"]],"layout":["🚀","🚀"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000029.0,NULL);
INSERT INTO "game_actions" VALUES('eb9d2b4db7d91f8d03eb844a',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 10',1000029.0,NULL);
INSERT INTO "game_actions" VALUES('eb9d2b4db7d91f8d03eb844a',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 11',1000033.0,NULL);
INSERT INTO "game_actions" VALUES('05cdea716d3375176d41a698',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🐢","🐢"]],"layout":["🐢","🐢"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000033.0,NULL);
INSERT INTO "game_actions" VALUES('05cdea716d3375176d41a698',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 12',1000033.0,NULL);
INSERT INTO "game_actions" VALUES('05cdea716d3375176d41a698',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 13',1000038.0,NULL);
INSERT INTO "game_actions" VALUES('5ce17008e6b3de9cb87536fb',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"fruit","faces":[["🍎","🍎"]],"layout":["🍎","🍎"],"max_face_up_count":2,"flip_back_delay_ms":900,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000038.0,NULL);
INSERT INTO "game_actions" VALUES('5ce17008e6b3de9cb87536fb',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 14',1000038.0,NULL);
INSERT INTO "game_actions" VALUES('5ce17008e6b3de9cb87536fb',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 15',1000048.0,NULL);
INSERT INTO "game_actions" VALUES('2879abd758278b1476aceee5',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"numbers","faces":[["1","1"]],"layout":["1","1"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000048.0,NULL);
INSERT INTO "game_actions" VALUES('2879abd758278b1476aceee5',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 16',1000048.0,NULL);
INSERT INTO "game_actions" VALUES('2879abd758278b1476aceee5',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 17',1000059.0,NULL);
INSERT INTO "game_actions" VALUES('064621e50608f2add035fd96',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["x","x"]],"layout":["x","x"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000059.0,NULL);
INSERT INTO "game_actions" VALUES('064621e50608f2add035fd96',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 18',1000059.0,NULL);
INSERT INTO "game_actions" VALUES('064621e50608f2add035fd96',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 19',1000071.0,NULL);
INSERT INTO "game_actions" VALUES('f5f30653865adf9c9f8f871d',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":null,"faces":[["猫","cat"]],"layout":["cat","猫"],"max_face_up_count":2,"flip_back_delay_ms":2000,"time_limit_seconds":30.0,"seats":1,"first_player_index":0}',NULL,1000071.0,NULL);
INSERT INTO "game_actions" VALUES('f5f30653865adf9c9f8f871d',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 20',1000071.0,NULL);
INSERT INTO "game_actions" VALUES('f5f30653865adf9c9f8f871d',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 21',1000084.0,NULL);
INSERT INTO "game_actions" VALUES('38ca69cb80b1a42bdd162155',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🐙","🐙"]],"layout":["🐙","🐙"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":30.0,"seats":1,"first_player_index":0}',NULL,1000084.0,NULL);
INSERT INTO "game_actions" VALUES('38ca69cb80b1a42bdd162155',2,1,1,'fde2b026962e1d6a58878961',0,'flip','{"card_id":0}','request 22',1000084.0,NULL);
INSERT INTO "game_actions" VALUES('38ca69cb80b1a42bdd162155',3,1,2,'fde2b026962e1d6a58878961',0,'flip','{"card_id":1}','request 23',1000098.0,NULL);
INSERT INTO "game_actions" VALUES('4452029b77f8890564b6d031',1,1,0,NULL,NULL,'deal','{"difficulty":"easy","mode":"pictures","tile_count":3,"capacity":7,"match_count":3,"power_ups":{"undo":99,"shuffle":1,"move_out":1},"deal":{"tiles":[{"x":0,"y":11,"layer":0,"blind":true,"face":"mountain"},{"x":12,"y":11,"layer":0,"blind":true,"face":"mountain"},{"x":0,"y":11,"layer":1,"blind":true,"face":"mountain"}],"line":[2,1,0],"shuffle_seed":"8fbc6c1298ec9ca57f5e124d98ddac59"}}',NULL,1000098.0,NULL);
INSERT INTO "game_actions" VALUES('4452029b77f8890564b6d031',2,1,1,'fde2b026962e1d6a58878961',0,'pick','{"tile_id":2}','request 24',1000098.0,NULL);
INSERT INTO "game_actions" VALUES('4452029b77f8890564b6d031',3,1,2,'fde2b026962e1d6a58878961',0,'pick','{"tile_id":1}','request 25',1000113.0,NULL);
INSERT INTO "game_actions" VALUES('4452029b77f8890564b6d031',4,1,3,'fde2b026962e1d6a58878961',0,'pick','{"tile_id":0}','request 26',1000113.0,NULL);
INSERT INTO "game_actions" VALUES('608f1bad5d5c802811bf6dd8',1,1,0,NULL,NULL,'deal','{"difficulty":"easy","mode":"pictures","tile_count":3,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"deal":{"tiles":[{"x":6,"y":4,"layer":0,"face":"fan"},{"x":0,"y":11,"layer":0,"blind":true,"face":"fan"},{"x":12,"y":11,"layer":0,"blind":true,"face":"fan"}],"line":[1,2,0],"shuffle_seed":"dc0e7e6368f670d60c8959a8831f3d40"}}',NULL,1000113.0,NULL);
INSERT INTO "game_actions" VALUES('608f1bad5d5c802811bf6dd8',2,1,1,'fde2b026962e1d6a58878961',0,'pick','{"tile_id":1}','request 27',1000113.0,NULL);
INSERT INTO "game_actions" VALUES('608f1bad5d5c802811bf6dd8',3,1,2,'fde2b026962e1d6a58878961',0,'undo','{}','request 28',1000129.0,NULL);
INSERT INTO "game_actions" VALUES('608f1bad5d5c802811bf6dd8',4,1,3,'fde2b026962e1d6a58878961',0,'pick','{"tile_id":1}','request 29',1000129.0,NULL);
INSERT INTO "game_actions" VALUES('608f1bad5d5c802811bf6dd8',5,1,4,'fde2b026962e1d6a58878961',0,'pick','{"tile_id":2}','request 30',1000129.0,NULL);
INSERT INTO "game_actions" VALUES('608f1bad5d5c802811bf6dd8',6,1,5,'fde2b026962e1d6a58878961',0,'pick','{"tile_id":0}','request 31',1000129.0,NULL);
INSERT INTO "game_actions" VALUES('1a2930bdf0c3b20bca85588b',1,1,0,NULL,NULL,'deal','{"difficulty":null,"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":[["🏠","🏠"]],"layout":["🏠","🏠"],"max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null,"seats":1,"first_player_index":0}',NULL,1000129.0,NULL);
INSERT INTO "game_actions" VALUES('1a2930bdf0c3b20bca85588b',2,1,1,'37f09ff6f95734b846ebd0bb',0,'flip','{"card_id":0}','request 32',1000129.0,NULL);
INSERT INTO "game_actions" VALUES('1a2930bdf0c3b20bca85588b',3,1,2,'37f09ff6f95734b846ebd0bb',0,'flip','{"card_id":1}','request 33',1000146.0,NULL);
CREATE TABLE game_rules (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	game TEXT NOT NULL, 
	config_json JSON NOT NULL, 
	CONSTRAINT pk_game_rules PRIMARY KEY (id)
);
INSERT INTO "game_rules" VALUES('b9da8e89ae0e25368572d0f8','default','memory_match','{"grid_cols":2,"grid_rows":1,"flip_back_delay_ms":0}');
INSERT INTO "game_rules" VALUES('066ca8abe01635ded89aec85','default','memory_match','{"grid_cols":2,"grid_rows":1}');
INSERT INTO "game_rules" VALUES('07bba9e008281a95192f9bfb','default','memory_match','{"grid_cols":2,"grid_rows":1,"seed":1}');
INSERT INTO "game_rules" VALUES('35ba6bacc5b309aa946cd9a6','default','memory_match','{"grid_cols":2,"grid_rows":1,"theme":"fruit"}');
INSERT INTO "game_rules" VALUES('4e5ebb6e3aedd91d97da3223','default','memory_match','{"grid_cols":2,"grid_rows":1,"theme":"numbers"}');
INSERT INTO "game_rules" VALUES('3fdd8e22f3cfa1666404e4a7','default','memory_match','{"grid_cols":2,"grid_rows":1,"theme":"emoji","faces":["x"]}');
INSERT INTO "game_rules" VALUES('2df3a4e13ecb9287f1f587b0','default','memory_match','{"grid_cols":2,"grid_rows":1,"faces":[["猫","cat"]],"flip_back_delay_ms":2000,"time_limit_seconds":30}');
INSERT INTO "game_rules" VALUES('13e8e3802aeb416b2f7249dd','default','memory_match','{"grid_cols":2,"grid_rows":1,"time_limit_seconds":30}');
INSERT INTO "game_rules" VALUES('0958d9009fe93d349ce5ab60','default','tray_match','{"difficulty":"easy","tile_count":3,"power_ups":{"undo":99}}');
INSERT INTO "game_rules" VALUES('2fdb3e99ad3c082a4d1fe95e','default','tray_match','{"difficulty":"easy","tile_count":3}');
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
INSERT INTO "game_states" VALUES('342f5d0a3a5e4842fab428f7',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":0,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🍔","state":"matched"},{"id":1,"pair_id":0,"face":"🍔","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'d8b63261a625122f0b588d59afa80ef5583e44bf9a93bbb557a8d63b33d8eee1','af1fa95b7f86589578df43e413167ae8',2.0);
INSERT INTO "game_states" VALUES('342f5d0a3a5e4842fab428f7',2,4,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":0,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🐢","state":"face_down"},{"id":1,"pair_id":0,"face":"🐢","state":"face_down"}],"scores":[0],"current_player_index":0,"attempt":[],"seen":[],"moves_count":0,"timed_out":false}',NULL,4,'8c92da9213415fe6fbaca394091a1a50a1be7a6c49f419b7e8cefa7b88a73ed8','2f61c62379627cc124d446183c6e4d9e',0.0);
INSERT INTO "game_states" VALUES('ec8d4819fb40d6bab2c8e012',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🚀","state":"matched"},{"id":1,"pair_id":0,"face":"🚀","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'8bc6eb7848f0930e2d1fe40f72fe711edac699afbb458a04cdb5cdcdb63b5462','1ef34f8ff48dc7198711925aa2e2256f',9.0);
INSERT INTO "game_states" VALUES('135a54719ef384dd9a6e7785',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🐶","state":"matched"},{"id":1,"pair_id":0,"face":"🐶","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'45e57bcb15d12e25c467dbbc87b7682d7aae868124ddef8d4907bb2d632fc96d','ec903eb8d13710d7b14c1966162bd3b5',7.0);
INSERT INTO "game_states" VALUES('7af4fbd32a371bde22584855',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🐸","state":"matched"},{"id":1,"pair_id":0,"face":"🐸","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'06e6866d790a449b97bd61d0f63f2bcae016eb846bd06a90ffcb201e1b479594','4fc1c1ea4f6248912e96c138f7ee153d',3.0);
INSERT INTO "game_states" VALUES('7af4fbd32a371bde22584855',2,6,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🐳","state":"matched"},{"id":1,"pair_id":0,"face":"🐳","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',4,'091b5b5acd70abea5b77e5caec8e413f4af09d77318d36c8d882fd354bb62a1a','c3ed5917d11898149ec443fe2219ef51',8.0);
INSERT INTO "game_states" VALUES('eb9d2b4db7d91f8d03eb844a',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🚀","state":"matched"},{"id":1,"pair_id":0,"face":"🚀","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'5a6f20c37e95e94ee7bfc6b30dccaea91e12739c9a5f5306f59e48e7c3fabe53','721fbef64741a7cc925f6a9aa745178c',4.0);
INSERT INTO "game_states" VALUES('05cdea716d3375176d41a698',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🐢","state":"matched"},{"id":1,"pair_id":0,"face":"🐢","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'59366f85cabfa8ab56be781daf03e16ed0cdd74bbfd60547bbcad9bcb9b8fc4e','72dd5d9308bcfa3dcc08534a5405122f',5.0);
INSERT INTO "game_states" VALUES('5ce17008e6b3de9cb87536fb',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"fruit","max_face_up_count":2,"flip_back_delay_ms":900,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🍎","state":"matched"},{"id":1,"pair_id":0,"face":"🍎","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'5e3d653617328e0fd396be57415df6767c602b18402395d92c128e690638068c','a0bafe167adac0adb854f2c1ab635621',10.0);
INSERT INTO "game_states" VALUES('2879abd758278b1476aceee5',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"numbers","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"1","state":"matched"},{"id":1,"pair_id":0,"face":"1","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'e11127f1d35d33a0d66eb33322ba61f68cb473b9046e26cb8c290b436f8cd6b0','fd557ed6f1738db4507a4a863df58f46',11.0);
INSERT INTO "game_states" VALUES('064621e50608f2add035fd96',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"x","state":"matched"},{"id":1,"pair_id":0,"face":"x","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'33da4e5511f926ac93b7702e591cdda7ffb6d9d15acda6209f8a7907bcb6a805','c5a91e7e50d705a99a7925a4f1c00aff',12.0);
INSERT INTO "game_states" VALUES('f5f30653865adf9c9f8f871d',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":null,"max_face_up_count":2,"flip_back_delay_ms":2000,"time_limit_seconds":30.0},"cards":[{"id":0,"pair_id":0,"face":"cat","state":"matched"},{"id":1,"pair_id":0,"face":"猫","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'eb458f98b7a8f38144c84ff7aa821400a72492534b59b3c700367d3cd6a1e950','2d95373e5e462604b2e042bb7fbe6245',13.0);
INSERT INTO "game_states" VALUES('38ca69cb80b1a42bdd162155',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":30.0},"cards":[{"id":0,"pair_id":0,"face":"🐙","state":"matched"},{"id":1,"pair_id":0,"face":"🐙","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'a57e1dca54db415ee62c48a9459e0da7efce8b42cb69fbb7e102276c29df4abe','5f6cf6da068b9ab2478b0138b175940b',14.0);
INSERT INTO "game_states" VALUES('4452029b77f8890564b6d031',1,4,NULL,NULL,'{"level":{"difficulty":"easy","mode":"pictures","tile_count":3,"capacity":7,"match_count":3,"power_ups":{"undo":99,"shuffle":1,"move_out":1},"width":14,"height":13,"shuffle_seed":"8fbc6c1298ec9ca57f5e124d98ddac59"},"tiles":[],"tray":[],"power_ups":{"undo":99,"shuffle":1,"move_out":1},"line":[2,1,0],"picks":[{"tile":{"x":0,"y":11,"layer":1,"blind":true,"id":2,"face":"mountain"},"tray_before":[]},{"tile":{"x":12,"y":11,"layer":0,"blind":true,"id":1,"face":"mountain"},"tray_before":[{"x":0,"y":11,"layer":1,"blind":true,"id":2,"face":"mountain"}]},{"tile":{"x":0,"y":11,"layer":0,"blind":true,"id":0,"face":"mountain"},"tray_before":[{"x":0,"y":11,"layer":1,"blind":true,"id":2,"face":"mountain"},{"x":12,"y":11,"layer":0,"blind":true,"id":1,"face":"mountain"}]}],"gave_up":false}','{"won":true}',1,'d42567116214d96e25249d4df3ef39cd1a14cb35c0e0dd23af9eed93a4e80285','e931a26f6550292e3f7aa00f6e52ee80',15.0);
INSERT INTO "game_states" VALUES('608f1bad5d5c802811bf6dd8',1,6,NULL,NULL,'{"level":{"difficulty":"easy","mode":"pictures","tile_count":3,"capacity":7,"match_count":3,"power_ups":{"undo":3,"shuffle":1,"move_out":1},"width":14,"height":13,"shuffle_seed":"dc0e7e6368f670d60c8959a8831f3d40"},"tiles":[],"tray":[],"power_ups":{"undo":2,"shuffle":1,"move_out":1},"line":[1,2,0],"picks":[{"tile":{"x":12,"y":11,"layer":0,"blind":true,"id":2,"face":"fan"},"tray_before":[{"x":0,"y":11,"layer":0,"blind":true,"id":1,"face":"fan"}]},{"tile":{"x":6,"y":4,"layer":0,"id":0,"face":"fan"},"tray_before":[{"x":0,"y":11,"layer":0,"blind":true,"id":1,"face":"fan"},{"x":12,"y":11,"layer":0,"blind":true,"id":2,"face":"fan"}]}],"gave_up":false}','{"won":true}',1,'9e249411163e187afc50b7bcd6a1e2e587f30ca35b6dba4df76c98091d803ac2','220f4627f77e838faac2d9b0ca062f03',16.0);
INSERT INTO "game_states" VALUES('1a2930bdf0c3b20bca85588b',1,3,0,NULL,'{"board":{"grid_cols":2,"grid_rows":1,"theme":"emoji","max_face_up_count":2,"flip_back_delay_ms":1000,"time_limit_seconds":null},"cards":[{"id":0,"pair_id":0,"face":"🏠","state":"matched"},{"id":1,"pair_id":0,"face":"🏠","state":"matched"}],"scores":[1],"current_player_index":0,"attempt":[0,1],"seen":[0,1],"moves_count":1,"timed_out":false}','{"won":true,"moves_count":1,"scores":[1]}',1,'e99fc640baa4c55859a5fd8366d7c4a7875c51e3eb1a67c2c1be670f75c04473','b2d9319ced5db2494c2b64ac049cf45b',17.0);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
CREATE TABLE site_settings (
	name TEXT NOT NULL, 
	value JSON NOT NULL, 
	CONSTRAINT pk_site_settings PRIMARY KEY (name)
);
CREATE TABLE table_people (
	user_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	CONSTRAINT pk_table_people PRIMARY KEY (user_id, table_id), 
	CONSTRAINT fk_table_people_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_table_people_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','342f5d0a3a5e4842fab428f7');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','ec8d4819fb40d6bab2c8e012');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','135a54719ef384dd9a6e7785');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','7af4fbd32a371bde22584855');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','eb9d2b4db7d91f8d03eb844a');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','05cdea716d3375176d41a698');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','5ce17008e6b3de9cb87536fb');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','2879abd758278b1476aceee5');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','064621e50608f2add035fd96');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','f5f30653865adf9c9f8f871d');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','38ca69cb80b1a42bdd162155');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','4452029b77f8890564b6d031');
INSERT INTO "table_people" VALUES('fde2b026962e1d6a58878961','608f1bad5d5c802811bf6dd8');
INSERT INTO "table_people" VALUES('37f09ff6f95734b846ebd0bb','1a2930bdf0c3b20bca85588b');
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
	epoch INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_rules_id FOREIGN KEY(rules_id) REFERENCES game_rules (id), 
	CONSTRAINT fk_tables_owner_id FOREIGN KEY(owner_id) REFERENCES users (id), 
	CONSTRAINT uq_tables_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('342f5d0a3a5e4842fab428f7','','b9da8e89ae0e25368572d0f8','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000002.0,"displaced_id":null,"missed_turns":0,"said":null}]',2,NULL,NULL,'natural',0,NULL,4,4,6,'{}',1000000.0,1000002.0,'536110',0,'[]','[]',NULL,1,0,'{"banked":null,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('ec8d4819fb40d6bab2c8e012','','066ca8abe01635ded89aec85','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000011.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000002.0,1000011.0,'942500',0,'[]','[]',NULL,1,0,'{"banked":9.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('135a54719ef384dd9a6e7785','','066ca8abe01635ded89aec85','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000018.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000011.0,1000018.0,'273145',0,'[]','[]',NULL,1,0,'{"banked":7.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('7af4fbd32a371bde22584855','','066ca8abe01635ded89aec85','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":2,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000029.0,"displaced_id":null,"missed_turns":0,"said":null}]',2,NULL,NULL,'natural',0,NULL,6,6,10,'{}',1000018.0,1000029.0,'255759',0,'[]','[]',NULL,2,0,'{"banked":8.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('eb9d2b4db7d91f8d03eb844a','','066ca8abe01635ded89aec85','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000033.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,6,'{}',1000029.0,1000033.0,'740883',0,'[]','[]',NULL,1,1,'{"banked":4.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('05cdea716d3375176d41a698','','07bba9e008281a95192f9bfb','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000038.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000033.0,1000038.0,'836695',0,'[]','[]',NULL,1,0,'{"banked":5.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('5ce17008e6b3de9cb87536fb','','35ba6bacc5b309aa946cd9a6','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000048.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000038.0,1000048.0,'688557',0,'[]','[]',NULL,1,0,'{"banked":10.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('2879abd758278b1476aceee5','','4e5ebb6e3aedd91d97da3223','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000059.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'instant',0,NULL,3,3,5,'{}',1000048.0,1000059.0,'733293',0,'[]','[]',NULL,1,0,'{"banked":11.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('064621e50608f2add035fd96','','3fdd8e22f3cfa1666404e4a7','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000071.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000059.0,1000071.0,'865351',0,'[]','[]',NULL,1,0,'{"banked":12.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('f5f30653865adf9c9f8f871d','','2df3a4e13ecb9287f1f587b0','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000084.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000071.0,1000084.0,'510073',0,'[]','[]',NULL,1,0,'{"banked":13.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('38ca69cb80b1a42bdd162155','','13e8e3802aeb416b2f7249dd','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000098.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000084.0,1000098.0,'446830',0,'[]','[]',NULL,1,0,'{"banked":14.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('4452029b77f8890564b6d031','','0958d9009fe93d349ce5ab60','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000113.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,4,4,6,'{}',1000098.0,1000113.0,'193957',0,'[]','[]',NULL,1,0,'{"banked":15.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('608f1bad5d5c802811bf6dd8','','2fdb3e99ad3c082a4d1fe95e','fde2b026962e1d6a58878961','playing','[{"user":"fde2b026962e1d6a58878961","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000129.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,6,6,8,'{}',1000113.0,1000129.0,'169821',0,'[]','[]',NULL,1,0,'{"banked":16.0,"running_since":null,"limits":{}}',1,NULL,0);
INSERT INTO "tables" VALUES('1a2930bdf0c3b20bca85588b','','066ca8abe01635ded89aec85','37f09ff6f95734b846ebd0bb','playing','[{"user":"37f09ff6f95734b846ebd0bb","score":1,"ready":false,"autoplay":false,"left":false,"connected":false,"seen_at":1000146.0,"displaced_id":null,"missed_turns":0,"said":null}]',1,NULL,NULL,'natural',0,NULL,3,3,5,'{}',1000129.0,1000146.0,'294527',0,'[]','[]',NULL,1,0,'{"banked":17.0,"running_since":null,"limits":{}}',1,NULL,0);
CREATE TABLE tokens (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_tokens_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "tokens" VALUES('3a2b4fb506f33b486d2db79b1feec425536c06a7f97253394e5fc80a8005d162','fde2b026962e1d6a58878961',1000000.0);
INSERT INTO "tokens" VALUES('e1a0b21fcae26d7d6a9a78f89f7c73efa63f82f2f4fb030764be0208e9b3893a','e3888dec69795212095c40d5',1000000.0);
INSERT INTO "tokens" VALUES('997affa4757f2299621ade263b3880c1b11a24e5412c13830c340e06fcc4eecc','7b0019898a7b86730ae2b9ed',1000002.0);
INSERT INTO "tokens" VALUES('0badc2e0d2987884aca3bc7247a2f7ccd60d13b9395c71cde8a4e6783c0d4d08','1ba309f374e2fd2f4ce235b1',1000011.0);
INSERT INTO "tokens" VALUES('9bb4176c78e857531a121f9c507ccc3308be779e5963df6b1bebc8b35566759f','1d5703f6e9efbd5e47771e1a',1000018.0);
INSERT INTO "tokens" VALUES('fee25294297383963b48a37cbe5a4b0352ab0bbfeb0136f5b4a3700359778e47','89efdb8185dac5b6aa96309e',1000029.0);
INSERT INTO "tokens" VALUES('2eee2e71db16b58225bc027feb67801941e0bbb22a8dd247a04addefdd47ed40','9ecf2abd9d64cb69f793940f',1000033.0);
INSERT INTO "tokens" VALUES('a104dbe83c389679562771d1a81e2abbc75aad376373c2b82c39a9aa250afdd3','34502dc6e9d6c7cdd9f3d5e7',1000038.0);
INSERT INTO "tokens" VALUES('317eccdef7e01fb353a274f635904744d3eea43d5a3df712f0ff03c6258616d7','341dbd3ecfc01f0055785086',1000048.0);
INSERT INTO "tokens" VALUES('db9a91763916474a8c8910916e4de96bac604cdcf03d4c58c9045caace7fdfe0','f12d4bcbc172d1e811549cc8',1000059.0);
INSERT INTO "tokens" VALUES('6a7f6f82f7593c17379df5bf9b0d921bc3e5d447304dc65c0fb5bed4bb4dfe41','40a78d605a6af60c3e82a3b9',1000071.0);
INSERT INTO "tokens" VALUES('a8f62dffca0c2abbd26b821242896cbf17b91942a081145b88a527cfdb3c1479','53b5fc9f62fd7a43324f0eb5',1000084.0);
INSERT INTO "tokens" VALUES('47652422995c2c3031052ce9f12ab911e8f20daee463d60047c0ab6070709d5d','68fb92af57a07c9df23eb9b0',1000098.0);
INSERT INTO "tokens" VALUES('955c9be31fc1df69af480f6d2c11ebf2d4a8f89fa558e293485c07337bfc02b9','d61d1e6b8f22a82be97be0a2',1000113.0);
INSERT INTO "tokens" VALUES('2b0e4959ab1f047853b8e8b34684062692123d40c2375f79fad28b910c46388c','37f09ff6f95734b846ebd0bb',1000129.0);
INSERT INTO "tokens" VALUES('46f987483be9461ad141dd586e5b301d73420d2d0221b628dc11859e030ec4a5','1221110362fea63c6f5c29f0',1000129.0);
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
	is_admin BOOLEAN DEFAULT 0 NOT NULL, 
	banned BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_sign_in_name UNIQUE (sign_in_name)
);
INSERT INTO "users" VALUES('fde2b026962e1d6a58878961','Ann',NULL,0,NULL,NULL,1000000.0,NULL,1000000.0,0,0);
INSERT INTO "users" VALUES('e3888dec69795212095c40d5','guest',NULL,0,NULL,NULL,1000000.0,NULL,1000000.0,0,0);
INSERT INTO "users" VALUES('7b0019898a7b86730ae2b9ed','guest',NULL,0,NULL,NULL,1000002.0,NULL,1000002.0,0,0);
INSERT INTO "users" VALUES('1ba309f374e2fd2f4ce235b1','guest',NULL,0,NULL,NULL,1000011.0,NULL,1000011.0,0,0);
INSERT INTO "users" VALUES('1d5703f6e9efbd5e47771e1a','guest',NULL,0,NULL,NULL,1000018.0,NULL,1000018.0,0,0);
INSERT INTO "users" VALUES('89efdb8185dac5b6aa96309e','guest',NULL,0,NULL,NULL,1000029.0,NULL,1000029.0,0,0);
INSERT INTO "users" VALUES('9ecf2abd9d64cb69f793940f','guest',NULL,0,NULL,NULL,1000033.0,NULL,1000033.0,0,0);
INSERT INTO "users" VALUES('34502dc6e9d6c7cdd9f3d5e7','guest',NULL,0,NULL,NULL,1000038.0,NULL,1000038.0,0,0);
INSERT INTO "users" VALUES('341dbd3ecfc01f0055785086','guest',NULL,0,NULL,NULL,1000048.0,NULL,1000048.0,0,0);
INSERT INTO "users" VALUES('f12d4bcbc172d1e811549cc8','guest',NULL,0,NULL,NULL,1000059.0,NULL,1000059.0,0,0);
INSERT INTO "users" VALUES('40a78d605a6af60c3e82a3b9','guest',NULL,0,NULL,NULL,1000071.0,NULL,1000071.0,0,0);
INSERT INTO "users" VALUES('53b5fc9f62fd7a43324f0eb5','guest',NULL,0,NULL,NULL,1000084.0,NULL,1000084.0,0,0);
INSERT INTO "users" VALUES('68fb92af57a07c9df23eb9b0','guest',NULL,0,NULL,NULL,1000098.0,NULL,1000098.0,0,0);
INSERT INTO "users" VALUES('d61d1e6b8f22a82be97be0a2','guest',NULL,0,NULL,NULL,1000113.0,NULL,1000113.0,0,0);
INSERT INTO "users" VALUES('37f09ff6f95734b846ebd0bb','Bo',NULL,0,NULL,NULL,1000129.0,NULL,1000129.0,0,0);
INSERT INTO "users" VALUES('1221110362fea63c6f5c29f0','guest',NULL,0,NULL,NULL,1000129.0,NULL,1000129.0,0,0);
CREATE INDEX ix_tokens_user_id ON tokens (user_id);
CREATE INDEX ix_tables_status ON tables (status);
CREATE INDEX ix_tables_node_id ON tables (node_id);
CREATE INDEX ix_table_people_table_id ON table_people (table_id);
COMMIT;
