-- 2027-01-01 04:10:40.134879
CREATE TABLE "parley_oaths_betrayal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "severity" smallint unsigned NOT NULL CHECK ("severity" >= 0), "complete" bool NOT NULL, "payment" varchar(20) NOT NULL, "submitted" bool NOT NULL, "suggested" bool NOT NULL, "suggestion" text NOT NULL, "dictated" bool NOT NULL, "dictation" text NOT NULL, "deferred" bool NOT NULL, "conflict_id" bigint NOT NULL REFERENCES "parley_oaths_conflict" ("id") DEFERRABLE INITIALLY DEFERRED, "oath_id" bigint NOT NULL REFERENCES "parley_oaths_oath" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_one_betrayal" UNIQUE ("conflict_id", "oath_id"), CONSTRAINT "parley_oaths_severity" CHECK ("severity" > 0));
INSERT INTO "parley_oaths_betrayal" VALUES(1,1,0,'betrayed',0,0,'',0,'',0,1,2);
INSERT INTO "parley_oaths_betrayal" VALUES(2,6,1,'betrayed',1,1,'Zqsuggestion',1,'I will Zqdictation.',0,2,3);
INSERT INTO "parley_oaths_betrayal" VALUES(3,6,1,'destroyed',0,0,'',0,'',0,3,8);
CREATE TABLE "parley_oaths_conflict" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "step" varchar(20) NOT NULL, "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "claim" text NOT NULL, "note" integer unsigned NULL CHECK ("note" >= 0), "objection" text NOT NULL, "peeked" bool NOT NULL, "opened_at" datetime NOT NULL, "closed_at" datetime NULL, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_conflict_number" UNIQUE ("game_id", "number"));
INSERT INTO "parley_oaths_conflict" VALUES(1,1,'settled',0,'Zqclaim',NULL,'Zqobjection',0,'2027-01-01 04:10:39.681763','2027-01-01 04:10:39.698588',1);
INSERT INTO "parley_oaths_conflict" VALUES(2,2,'settled',0,'',NULL,'No.',0,'2027-01-01 04:10:39.702234','2027-01-01 04:10:39.724049',1);
INSERT INTO "parley_oaths_conflict" VALUES(3,3,'settled',0,'',NULL,'No.',0,'2027-01-01 04:10:39.730956','2027-01-01 04:10:39.742382',1);
INSERT INTO "parley_oaths_conflict" VALUES(4,4,'voided',0,'',NULL,'[Hidden by staff.]',0,'2027-01-01 04:10:39.748324','2027-01-01 04:10:39.761824',1);
CREATE TABLE "parley_oaths_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "readers" text NOT NULL, "chapter" integer unsigned NOT NULL CHECK ("chapter" >= 0), "kind" varchar(30) NOT NULL, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "summary" text NOT NULL, "text" text NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "seat_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_entry_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_oaths_entry_addressed" CHECK ((("number" IS NOT NULL AND "readers" = '') OR ("number" IS NULL AND NOT ("readers" = '')))));
INSERT INTO "parley_oaths_entry" VALUES(1,1,'',0,'created','2027-01-01 04:10:39.613595','Ilse','Ilse hosts a new story, under the second rules:','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(2,2,'',0,'sworn','2027-01-01 04:10:39.619362','Ilse','Ilse swears on Zqforsworn:','Zqfirsttry.','{"aspect": "Zqforsworn"}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(3,3,'',0,'sworn','2027-01-01 04:10:39.621213','Ilse','Ilse swears again on Zqfleet:','[Hidden by staff.]','{"aspect": "Zqfleet"}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(4,4,'',0,'joined','2027-01-01 04:10:39.624501','Bram','Bram takes a seat.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(5,5,'',0,'sworn','2027-01-01 04:10:39.627482','Bram','Bram swears on Faith:','[Hidden by staff.]','{"aspect": "Faith"}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(6,6,'',0,'joined','2027-01-01 04:10:39.630866','Zqplayer','Zqplayer takes a seat.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(7,7,'',0,'sworn','2027-01-01 04:10:39.633915','Zqplayer','Zqplayer swears on Coin:','I will Zqbroken.','{"aspect": "Coin"}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(8,8,'',0,'joined','2027-01-01 04:10:39.637522','Dara','Dara takes a seat.','','{}',4,1);
INSERT INTO "parley_oaths_entry" VALUES(9,9,'',0,'sworn','2027-01-01 04:10:39.640814','Dara','Dara swears on Guild:','Weave.','{"aspect": "Guild"}',4,1);
INSERT INTO "parley_oaths_entry" VALUES(10,10,'',0,'sworn','2027-01-01 04:10:39.642841','Dara','Dara swears on Mob, aimed at Zqplayer:','Burn.','{"aspect": "Mob"}',4,1);
INSERT INTO "parley_oaths_entry" VALUES(11,11,'',0,'sworn','2027-01-01 04:10:39.645042','Ilse','Ilse swears on Crown, aimed at Bram:','I will rule.','{"aspect": "Crown"}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(12,12,'',0,'sworn','2027-01-01 04:10:39.647233','Bram','Bram swears on Blade, aimed at Zqplayer:','I will Zqlevered.','{"aspect": "Blade"}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(13,13,'',0,'sworn','2027-01-01 04:10:39.649290','Zqplayer','Zqplayer swears on Spies, aimed at Ilse:','I will Zqruined.','{"aspect": "Spies"}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(14,14,'',0,'begun','2027-01-01 04:10:39.651794','Ilse','The cards are dealt, and the story begins. Of each Aspect''s 9 cards, its owner holds 4 and the other players hold the rest.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(15,NULL,',8,',0,'dealt','2027-01-01 04:10:39.651794','Ilse','You are dealt 9 Zqfleet, 7 Blade, 6 Spies, 5 Crown, 2 Faith.','','{"cards": [[1, "Zqfleet", 9], [1, "Blade", 7], [1, "Spies", 6], [1, "Crown", 5], [1, "Faith", 2]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(16,NULL,',9,',0,'dealt','2027-01-01 04:10:39.651794','Ilse','You are dealt 8 Coin, 7 Faith, 2 Blade, 2 Crown.','','{"cards": [[2, "Coin", 8], [2, "Faith", 7], [2, "Blade", 2], [2, "Crown", 2]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(17,NULL,',10,',0,'dealt','2027-01-01 04:10:39.651794','Ilse','You are dealt 3 Spies, 2 Crown, 1 Coin.','','{"cards": [[3, "Spies", 3], [3, "Crown", 2], [3, "Coin", 1]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(18,NULL,',11,',0,'dealt','2027-01-01 04:10:39.651794','Ilse','You are dealt 9 Guild, 9 Mob.','','{"cards": [[4, "Guild", 9], [4, "Mob", 9]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(19,NULL,',8,',0,'qualified','2027-01-01 04:10:39.651794','Ilse','You hold 9 Zqfleet, enough to fulfil its Oath.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(20,NULL,',8,',0,'qualified','2027-01-01 04:10:39.651794','Ilse','You hold 7 Blade, enough to use leverage on Bram.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(21,NULL,',9,',0,'qualified','2027-01-01 04:10:39.651794','Ilse','You hold 8 Coin, enough to use leverage on Zqplayer.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(22,NULL,',11,',0,'qualified','2027-01-01 04:10:39.651794','Ilse','You hold 9 Guild, enough to fulfil its Oath.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(23,NULL,',11,',0,'qualified','2027-01-01 04:10:39.651794','Ilse','You hold 9 Mob, enough to fulfil its Oath.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(24,15,'',0,'fulfilled','2027-01-01 04:10:39.655326','Ilse','Ilse fulfils the Oath of Zqfleet (note #1):','Zqfulfilled','{"aspect": "Zqfleet"}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(25,16,'',0,'leveraged','2027-01-01 04:10:39.658360','Ilse','Ilse fulfils the Oath of Crown by leverage over Bram (note #2). The Oath of Blade now reads:','I will Zqforced.','{"aspect": "Blade", "fulfilled": "Crown"}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(26,17,'',0,'posted','2027-01-01 04:10:39.661494','Bram','Bram posts note #3:','Zqnote','{"note": 3}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(27,NULL,',8,9,10,11,',0,'chat','2027-01-01 04:10:39.664135','Bram','Bram, out of character:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(28,NULL,',8,9,10,11,',0,'appealed','2027-01-01 04:10:39.665329','Bram','Bram appeals to staff.','Zqappeal','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(29,18,'',0,'posted','2027-01-01 04:10:39.667745','Ilse','Ilse posts note #4, building on #1:','[Hidden by staff.]','{"note": 4}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(30,19,'',0,'removed','2027-01-01 04:10:39.671395','Ilse','Ilse removes note #4 from the board.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(31,20,'',0,'asserted','2027-01-01 04:10:39.674497','Ilse','Ilse asserts:','Zqclaim','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(32,NULL,',8,9,',0,'asked','2027-01-01 04:10:39.677047','Bram','Bram asks Ilse, who may answer truly or not:','Zqquestion','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(33,NULL,',8,9,',0,'asked','2027-01-01 04:10:39.678937','Ilse','Ilse answers Bram, with no proof:','Zqanswer','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(34,21,'',1,'objected','2027-01-01 04:10:39.681763','Bram','Conflict 1: Ilse is the Initiator, and Bram objects:','Zqobjection','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(35,22,'',1,'sealed','2027-01-01 04:10:39.685918','Ilse','Ilse seals a bid.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(36,NULL,',8,',1,'bid','2027-01-01 04:10:39.685918','Ilse','Your bid: 2 Zqfleet, 1 Faith. Win or lose, you hand it to Bram. It could force a betrayal of Faith by up to 1.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(37,23,'',1,'sealed','2027-01-01 04:10:39.689355','Bram','Bram seals a bid.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(38,NULL,',9,',1,'bid','2027-01-01 04:10:39.689355','Bram','Your bid: 1 Crown. Win or lose, you hand it to Ilse. It can force no betrayal.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(39,24,'',1,'revealed','2027-01-01 04:10:39.689355','Bram','Ilse reveals 2 Zqfleet, 1 Faith:','Zqsealed','{"player": "Ilse", "shown": {"Zqfleet": 2, "Faith": 1}}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(40,25,'',1,'revealed','2027-01-01 04:10:39.692410','Bram','Bram reveals 1 Crown:','Zqdescribed','{"player": "Bram", "shown": {"Crown": 1}}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(41,26,'',1,'judged','2027-01-01 04:10:39.692410','Bram','Ilse beats Bram, 3 to 1.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(42,27,'',1,'concluded','2027-01-01 04:10:39.694690','Ilse','Ilse tells the outcome:','Zqmistake','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(43,28,'',1,'exchanged','2027-01-01 04:10:39.694690','Ilse','Ilse draws one of Bram''s cards as spoils.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(44,NULL,',8,9,',1,'spoils','2027-01-01 04:10:39.694690','Ilse','Only you two see the card: 1 Faith.','','{"cards": [[2, "Faith", -1], [1, "Faith", 1]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(45,29,'',1,'exchanged','2027-01-01 04:10:39.694690','Ilse','Ilse hands Bram 2 Zqfleet, 1 Faith. Bram hands Ilse 1 Crown.','','{"cards": [[1, "Zqfleet", -2], [1, "Faith", -1], [2, "Zqfleet", 2], [2, "Faith", 1], [2, "Crown", -1], [1, "Crown", 1]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(46,30,'',1,'owed','2027-01-01 04:10:39.694690','Ilse','Bram was outbid in Faith by 1, and owes a betrayal of its Oath:','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(47,31,'',1,'rewrote','2027-01-01 04:10:39.698588','Bram','An Oath is betrayed by one word.','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(48,32,'',1,'closed','2027-01-01 04:10:39.698588','Bram','Conflict 1 is over.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(49,33,'',2,'objected','2027-01-01 04:10:39.702234','Zqplayer','Conflict 2: Bram is the Initiator, and Zqplayer objects:','No.','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(50,34,'',2,'sealed','2027-01-01 04:10:39.705166','Zqplayer','Zqplayer seals a bid.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(51,NULL,',10,',2,'bid','2027-01-01 04:10:39.705166','Zqplayer','Your bid: none. You hand over nothing, and Bram will win.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(52,35,'',2,'sealed','2027-01-01 04:10:39.707501','Bram','Bram seals a bid.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(53,NULL,',9,',2,'bid','2027-01-01 04:10:39.707501','Bram','Your bid: 6 Coin, 1 Faith. Win or lose, you hand it to Zqplayer. It could force a complete betrayal of Coin.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(54,36,'',2,'revealed','2027-01-01 04:10:39.707501','Bram','Bram reveals 6 Coin, 1 Faith:','So.','{"player": "Bram", "shown": {"Coin": 6, "Faith": 1}}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(55,37,'',2,'revealed','2027-01-01 04:10:39.707501','Bram','Zqplayer reveals a bid of nothing.','','{"player": "Zqplayer", "shown": {}}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(56,38,'',2,'judged','2027-01-01 04:10:39.707501','Bram','Bram beats Zqplayer, 7 to 0.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(57,39,'',2,'concluded','2027-01-01 04:10:39.710066','Bram','Bram tells the outcome:','Done.','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(58,40,'',2,'exchanged','2027-01-01 04:10:39.710066','Bram','Bram draws one of Zqplayer''s cards as spoils.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(59,NULL,',9,10,',2,'spoils','2027-01-01 04:10:39.710066','Bram','Only you two see the card: 1 Crown.','','{"cards": [[3, "Crown", -1], [2, "Crown", 1]]}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(60,41,'',2,'exchanged','2027-01-01 04:10:39.710066','Bram','Bram hands Zqplayer 6 Coin, 1 Faith.','','{"cards": [[2, "Coin", -6], [2, "Faith", -1], [3, "Coin", 6], [3, "Faith", 1]]}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(61,42,'',2,'owed','2027-01-01 04:10:39.710066','Bram','Zqplayer was outbid in Coin by 6, and owes a complete betrayal of its Oath:','I will Zqbroken.','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(62,43,'',2,'submitted','2027-01-01 04:10:39.713309','Zqplayer','Zqplayer submits. Bram says what they do, and dictates a new Oath of Coin, which must not fulfil either side''s Oath.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(63,44,'',2,'suggested','2027-01-01 04:10:39.716158','Bram','Bram suggests how Zqplayer betrays Coin:','Zqsuggestion','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(64,45,'',2,'dictated','2027-01-01 04:10:39.718768','Bram','Bram dictates Zqplayer''s new Oath of Coin:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(65,46,'',2,'dictated','2027-01-01 04:10:39.721495','Bram','Bram dictates Zqplayer''s new Oath of Coin:','I will Zqdictation.','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(66,47,'',2,'betrayed','2027-01-01 04:10:39.724049','Zqplayer','Zqplayer completely betrays the Oath of Coin (note #6):','[Hidden by staff.]','{"aspect": "Coin", "complete": true}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(67,48,'',2,'reworded','2027-01-01 04:10:39.724049','Zqplayer','The Oath of Coin now reads:','I will Zqdictation.','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(68,49,'',2,'closed','2027-01-01 04:10:39.724049','Zqplayer','Conflict 2 is over.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(69,50,'',2,'posted','2027-01-01 04:10:39.727686','Zqplayer','Zqplayer posts note #7, on conflict 2:','Zqremark','{"note": 7}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(70,51,'',3,'objected','2027-01-01 04:10:39.730956','Zqplayer','Conflict 3: Ilse is the Initiator, and Zqplayer objects:','No.','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(71,52,'',3,'sealed','2027-01-01 04:10:39.733716','Zqplayer','Zqplayer seals a bid.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(72,NULL,',10,',3,'bid','2027-01-01 04:10:39.733716','Zqplayer','Your bid: none. You hand over nothing, and Ilse will win.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(73,53,'',3,'sealed','2027-01-01 04:10:39.736031','Ilse','Ilse seals a bid.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(74,NULL,',8,',3,'bid','2027-01-01 04:10:39.736031','Ilse','Your bid: 6 Spies, 1 Zqfleet. Win or lose, you hand it to Zqplayer. It could force a complete betrayal of Spies.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(75,54,'',3,'revealed','2027-01-01 04:10:39.736031','Ilse','Ilse reveals 6 Spies, 1 Zqfleet:','So.','{"player": "Ilse", "shown": {"Spies": 6, "Zqfleet": 1}}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(76,55,'',3,'revealed','2027-01-01 04:10:39.736031','Ilse','Zqplayer reveals a bid of nothing.','','{"player": "Zqplayer", "shown": {}}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(77,56,'',3,'judged','2027-01-01 04:10:39.736031','Ilse','Ilse beats Zqplayer, 7 to 0.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(78,57,'',3,'concluded','2027-01-01 04:10:39.738530','Ilse','Ilse tells the outcome:','Done.','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(79,58,'',3,'exchanged','2027-01-01 04:10:39.738530','Ilse','Ilse draws one of Zqplayer''s cards as spoils.','','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(80,NULL,',8,10,',3,'spoils','2027-01-01 04:10:39.738530','Ilse','Only you two see the card: 1 Coin.','','{"cards": [[3, "Coin", -1], [1, "Coin", 1]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(81,59,'',3,'exchanged','2027-01-01 04:10:39.738530','Ilse','Ilse hands Zqplayer 6 Spies, 1 Zqfleet.','','{"cards": [[1, "Spies", -6], [1, "Zqfleet", -1], [3, "Spies", 6], [3, "Zqfleet", 1]]}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(82,60,'',3,'owed','2027-01-01 04:10:39.738530','Ilse','Zqplayer was outbid in Spies by 6, and owes a complete betrayal of its Oath:','I will Zqruined.','{}',1,1);
INSERT INTO "parley_oaths_entry" VALUES(83,61,'',3,'destroyed','2027-01-01 04:10:39.742382','Zqplayer','Zqplayer destroys Spies rather than betray its Oath (note #8). With 9 cards gone, it is unattainable:','[Hidden by staff.]','{"aspect": "Spies", "cards": [[3, "Spies", -9]]}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(84,62,'',3,'closed','2027-01-01 04:10:39.742382','Zqplayer','Conflict 3 is over.','','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(85,63,'',0,'asserted','2027-01-01 04:10:39.745789','Zqplayer','Zqplayer asserts:','[Hidden by staff.]','{}',3,1);
INSERT INTO "parley_oaths_entry" VALUES(86,64,'',4,'objected','2027-01-01 04:10:39.748324','Bram','Conflict 4: Ilse is the Initiator, and Bram objects:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(87,65,'',4,'sealed','2027-01-01 04:10:39.751344','Bram','Bram seals a bid.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(88,NULL,',9,',4,'bid','2027-01-01 04:10:39.751344','Bram','Your bid: 1 Zqfleet. Win or lose, you hand it to Ilse. It can force no betrayal.','','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(89,66,'',0,'staff','2027-01-01 04:10:39.761824','Vera','Vera (staff) halts the story. The reason:','Zqreason','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(90,67,'',4,'voided','2027-01-01 04:10:39.761824','Vera','Conflict 4 is void. No card changes hands.','','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(91,68,'',0,'ended','2027-01-01 04:10:39.761824','Vera','The story has ended: time has been called. Each player may add an epilogue.','','{"ending": "called"}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(92,69,'',0,'epilogue','2027-01-01 04:10:39.765075','Bram','Bram''s epilogue:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_oaths_entry" VALUES(93,70,'',0,'staff','2027-01-01 04:10:39.917339','Vera','Vera (staff) hides a text by Zqplayer. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(94,71,'',0,'staff','2027-01-01 04:10:39.925251','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(95,72,'',0,'staff','2027-01-01 04:10:39.934377','Vera','Vera (staff) hides a text by Zqplayer. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(96,73,'',0,'staff','2027-01-01 04:10:39.942083','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(97,74,'',0,'staff','2027-01-01 04:10:39.952106','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(98,75,'',0,'staff','2027-01-01 04:10:39.960219','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(99,76,'',0,'staff','2027-01-01 04:10:39.967419','Vera','Vera (staff) hides a text by Ilse. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(100,77,'',0,'staff','2027-01-01 04:10:39.974036','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(101,78,'',0,'staff','2027-01-01 04:10:39.980930','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(102,79,'',0,'staff','2027-01-01 04:10:39.990950','Vera','Vera (staff) hides a text by Ilse. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(103,80,'',0,'staff','2027-01-01 04:10:39.999921','Vera','Vera (staff) hides a text by Zqplayer. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_oaths_entry" VALUES(104,81,'',0,'staff','2027-01-01 04:10:40.094155','Vera','Vera (staff) hides a text by Ilse. The reason:','Abuse.','{}',NULL,1);
CREATE TABLE "parley_oaths_look" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "by" varchar(120) NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "parley_oaths_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "kind" varchar(20) NOT NULL, "text" text NOT NULL, "quote" text NOT NULL, "builds_on" integer unsigned NULL CHECK ("builds_on" >= 0), "conflict" integer unsigned NULL CHECK ("conflict" >= 0), "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "at" datetime NOT NULL, "pinned" bool NOT NULL, "removed" bool NOT NULL, "taken_up" bool NOT NULL, "seat_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_note_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_oaths_builds_on_earlier" CHECK (("builds_on" IS NULL OR "builds_on" < ("number"))));
INSERT INTO "parley_oaths_note" VALUES(1,1,'fulfilment','Ilse fulfils the Oath of Zqfleet.','Zqfulfilled',NULL,NULL,0,'2027-01-01 04:10:39.655326',0,0,1,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(2,2,'leverage','Ilse fulfils the Oath of Crown by leverage over Bram. The Oath of Blade now reads:','I will Zqforced.',NULL,NULL,0,'2027-01-01 04:10:39.658360',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(3,3,'free','Zqnote','',NULL,NULL,0,'2027-01-01 04:10:39.661494',0,0,0,2,1);
INSERT INTO "parley_oaths_note" VALUES(4,4,'free','[Hidden by staff.]','',1,NULL,0,'2027-01-01 04:10:39.667745',0,1,0,1,1);
INSERT INTO "parley_oaths_note" VALUES(5,5,'betrayal','Bram betrays the Oath of Faith. It now reads:','[Hidden by staff.]',NULL,1,0,'2027-01-01 04:10:39.698588',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(6,6,'betrayal','Zqplayer completely betrays the Oath of Coin, driven to it by Bram.','[Hidden by staff.]',NULL,2,0,'2027-01-01 04:10:39.724049',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(7,7,'conflict','Zqremark','',NULL,2,0,'2027-01-01 04:10:39.727686',0,0,0,3,1);
INSERT INTO "parley_oaths_note" VALUES(8,8,'destruction','Zqplayer destroys Spies rather than betray its Oath.','[Hidden by staff.]',NULL,3,0,'2027-01-01 04:10:39.742382',0,0,0,NULL,1);
CREATE TABLE "parley_oaths_oath" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "aspect" varchar(120) NOT NULL, "kind" varchar(20) NOT NULL, "text" text NOT NULL, "status" varchar(20) NOT NULL, "destroyed" smallint unsigned NOT NULL CHECK ("destroyed" >= 0), "seat_id" bigint NOT NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "target_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_one_aspect" UNIQUE ("game_id", "aspect"), CONSTRAINT "parley_oaths_targets_another" CHECK (("target_id" IS NULL OR ("kind" = 'targeted' AND NOT ("target_id" = ("seat_id") AND "target_id" IS NOT NULL)))));
INSERT INTO "parley_oaths_oath" VALUES(1,'Zqfleet','personal','[Hidden by staff.]','fulfilled',0,1,NULL,1);
INSERT INTO "parley_oaths_oath" VALUES(2,'Faith','personal','[Hidden by staff.]','open',0,2,NULL,1);
INSERT INTO "parley_oaths_oath" VALUES(3,'Coin','personal','I will Zqdictation.','open',0,3,NULL,1);
INSERT INTO "parley_oaths_oath" VALUES(4,'Guild','personal','Weave.','open',0,4,NULL,1);
INSERT INTO "parley_oaths_oath" VALUES(5,'Mob','targeted','Burn.','open',0,4,3,1);
INSERT INTO "parley_oaths_oath" VALUES(6,'Crown','targeted','I will rule.','fulfilled',0,1,2,1);
INSERT INTO "parley_oaths_oath" VALUES(7,'Blade','targeted','I will Zqforced.','open',0,2,3,1);
INSERT INTO "parley_oaths_oath" VALUES(8,'Spies','targeted','I will Zqruined.','unattainable',9,3,1,1);
CREATE TABLE "parley_oaths_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "player" varchar(120) NOT NULL, "computer" bool NOT NULL, "playing" bool NOT NULL, "watching" bool NOT NULL, "invited" bool NOT NULL, "live" bool NOT NULL, "chosen_at" datetime NULL, "seen" bigint NOT NULL, "untold" bool NOT NULL, "awaited_for" varchar(60) NOT NULL, "awaited_since" datetime NULL, "waited" bigint NOT NULL, "remind_at" datetime NULL, "nudged_at" datetime NULL, "place" smallint unsigned NOT NULL CHECK ("place" >= 0), "host" bool NOT NULL, "away" bool NOT NULL, "played_at" datetime NULL, "purse" text NOT NULL CHECK ((JSON_VALID("purse") OR "purse" IS NULL)), "told" text NOT NULL CHECK ((JSON_VALID("told") OR "told" IS NULL)), "claim" text NOT NULL, "claim_note" integer unsigned NULL CHECK ("claim_note" >= 0), "held_by" integer unsigned NULL CHECK ("held_by" >= 0), "last_opponent" smallint unsigned NULL CHECK ("last_opponent" >= 0), "last_scene" integer unsigned NOT NULL CHECK ("last_scene" >= 0), "finished" integer unsigned NOT NULL CHECK ("finished" >= 0), "notes_used" integer unsigned NOT NULL CHECK ("notes_used" >= 0), "may_note" integer unsigned NULL CHECK ("may_note" >= 0), "board_seen" integer unsigned NOT NULL CHECK ("board_seen" >= 0), "epilogue" text NOT NULL, "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_one_seat" UNIQUE ("game_id", "character_id"));
INSERT INTO "parley_oaths_seat" VALUES(1,'Ilse','account:7',0,1,0,0,0,NULL,0,0,'bid 4 ',NULL,13500,NULL,NULL,1,1,0,'2027-01-01 04:10:39.738530','{"Zqfleet": 6, "Crown": 6, "Faith": 2, "Blade": 7, "Coin": 1}','[]','',NULL,NULL,3,3,2,1,3,0,'',8,1);
INSERT INTO "parley_oaths_seat" VALUES(2,'Bram','account:8',0,1,0,0,0,NULL,0,0,'bid 4 ',NULL,3020,NULL,NULL,2,0,0,'2027-01-01 04:10:39.765075','{"Faith": 6, "Blade": 2, "Coin": 2, "Crown": 2, "Zqfleet": 2}','[]','',NULL,NULL,3,2,2,1,NULL,0,'[Hidden by staff.]',9,1);
INSERT INTO "parley_oaths_seat" VALUES(3,'Zqplayer','account:9',0,1,0,0,0,NULL,0,0,'submit 3 ',NULL,3852,NULL,NULL,3,0,0,'2027-01-01 04:10:39.745789','{"Coin": 6, "Crown": 1, "Faith": 1, "Zqfleet": 1}','[]','[Hidden by staff.]',NULL,NULL,1,3,2,0,3,0,'',10,1);
INSERT INTO "parley_oaths_seat" VALUES(4,'Dara','account:10',0,1,0,0,0,NULL,0,0,'swear',NULL,5319,NULL,NULL,4,0,0,'2027-01-01 04:10:39.642841','{"Guild": 9, "Mob": 9}','["Guild", "Mob"]','',NULL,NULL,NULL,0,0,0,NULL,0,'',11,1);
CREATE TABLE "parley_oaths_side" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "initiator" bool NOT NULL, "asked_peek" bool NOT NULL, "spoils" varchar(120) NOT NULL, "sealed" bool NOT NULL, "bid" text NOT NULL CHECK ((JSON_VALID("bid") OR "bid" IS NULL)), "description" text NOT NULL, "shown" text NOT NULL CHECK ((JSON_VALID("shown") OR "shown" IS NULL)), "revealed" bool NOT NULL, "won" bool NOT NULL, "takes_spoils" bool NOT NULL, "concluded" bool NOT NULL, "kept" varchar(120) NOT NULL, "skipped" bool NOT NULL, "conflict_id" bigint NOT NULL REFERENCES "parley_oaths_conflict" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NOT NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_two_sides" UNIQUE ("conflict_id", "initiator"));
INSERT INTO "parley_oaths_side" VALUES(1,1,0,'',1,'{"Zqfleet": 2, "Faith": 1}','Zqsealed','{"Zqfleet": 2, "Faith": 1}',1,1,1,1,'',0,1,1);
INSERT INTO "parley_oaths_side" VALUES(2,0,0,'Faith',1,'{"Crown": 1}','','{"Crown": 1}',1,0,0,0,'',0,1,2);
INSERT INTO "parley_oaths_side" VALUES(3,1,0,'',1,'{"Faith": 1, "Coin": 6}','So.','{"Faith": 1, "Coin": 6}',1,1,1,1,'',0,2,2);
INSERT INTO "parley_oaths_side" VALUES(4,0,0,'Crown',1,'{}','','{}',1,0,0,0,'',0,2,3);
INSERT INTO "parley_oaths_side" VALUES(5,1,0,'',1,'{"Zqfleet": 1, "Spies": 6}','So.','{"Zqfleet": 1, "Spies": 6}',1,1,1,1,'',0,3,1);
INSERT INTO "parley_oaths_side" VALUES(6,0,0,'Coin',1,'{}','','{}',1,0,0,0,'',0,3,3);
INSERT INTO "parley_oaths_side" VALUES(7,1,0,'',0,'{}','','{}',0,0,0,0,'',0,4,1);
INSERT INTO "parley_oaths_side" VALUES(8,0,0,'',1,'{"Zqfleet": 1}','Unrevealed.','{}',0,0,0,0,'',0,4,2);
CREATE TABLE "parley_oaths_story" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "practice" bool NOT NULL, "created_at" datetime NOT NULL, "begun_at" datetime NULL, "ended_at" datetime NULL, "paused_at" datetime NULL, "appealed_at" datetime NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "rules" varchar(20) NOT NULL, "phase" varchar(20) NOT NULL, "ending" varchar(20) NOT NULL, "aspect_cards" smallint unsigned NOT NULL CHECK ("aspect_cards" >= 0), "length" integer unsigned NULL CHECK ("length" >= 0), "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "opened" integer unsigned NOT NULL CHECK ("opened" >= 0), "finished" integer unsigned NOT NULL CHECK ("finished" >= 0), "posted" integer unsigned NOT NULL CHECK ("posted" >= 0), "waived" bool NOT NULL, CONSTRAINT "parley_oaths_ended_has_a_time" CHECK ((("ended_at" IS NOT NULL AND "phase" = 'ended') OR (NOT ("phase" = 'ended') AND "ended_at" IS NULL))));
INSERT INTO "parley_oaths_story" VALUES(1,'[Hidden by staff.]',0,'2027-01-01 04:10:39.613210','2027-01-01 04:10:39.651794','2027-01-01 04:10:39.761824',NULL,'2027-01-01 04:10:39.665329',81,'second','ended','called',9,NULL,0,4,3,8,0);
CREATE TABLE "parley_oaths_wording" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "cause" varchar(20) NOT NULL, "until" datetime NOT NULL, "oath_id" bigint NOT NULL REFERENCES "parley_oaths_oath" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_oaths_wording" VALUES(1,'I will Zqlevered.','leverage','2027-01-01 04:10:39.658360',7);
INSERT INTO "parley_oaths_wording" VALUES(2,'[Hidden by staff.]','lesser','2027-01-01 04:10:39.698588',2);
INSERT INTO "parley_oaths_wording" VALUES(3,'I will Zqbroken.','complete','2027-01-01 04:10:39.724049',3);
CREATE TABLE "parley_wars_asset" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "name" varchar(120) NOT NULL, "text" text NOT NULL, "bonus" smallint unsigned NOT NULL CHECK ("bonus" >= 0), "sheet_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_asset_name" UNIQUE ("sheet_id", "name"));
INSERT INTO "parley_wars_asset" VALUES(1,'item','Zqsabre','Zqitemtext',1,1);
INSERT INTO "parley_wars_asset" VALUES(2,'gift','Zqluck','Zqgifttext',1,1);
CREATE TABLE "parley_wars_consequence" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "parley_wars_turn" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_consequence" VALUES(1,'Zqwound',4,1);
INSERT INTO "parley_wars_consequence" VALUES(2,'Zqlimp',1,1);
CREATE TABLE "parley_wars_contribution" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "player" varchar(120) NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_contributed_once" UNIQUE ("game_id", "member_id", "side", "player"));
INSERT INTO "parley_wars_contribution" VALUES(1,0,'account:3',1,1);
INSERT INTO "parley_wars_contribution" VALUES(2,1,'account:4',2,1);
INSERT INTO "parley_wars_contribution" VALUES(3,1,'account:6',4,1);
CREATE TABLE "parley_wars_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "readers" text NOT NULL, "chapter" integer unsigned NOT NULL CHECK ("chapter" >= 0), "kind" varchar(30) NOT NULL, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "summary" text NOT NULL, "text" text NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "seat_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_wars_entry_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_wars_entry_addressed" CHECK ((("number" IS NOT NULL AND "readers" = '') OR ("number" IS NULL AND NOT ("readers" = '')))));
INSERT INTO "parley_wars_entry" VALUES(1,1,'',0,'challenged','2027-01-01 04:10:39.396382','Mira','Mira challenges Zqcaptain to a war:','The Zqtitle','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(2,2,'',0,'accepted','2027-01-01 04:10:39.406638','Zqcaptain','Zqcaptain accepts the challenge.','','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(3,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.409254','Zqcaptain','Zqcaptain writes the conflict:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(4,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.410906','Mira','Mira changes the conflict:','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(5,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.412466','Zqcaptain','Zqcaptain changes the conflict:','Zqconflict is at stake.

And more.
So is Zqadded.','{"section": "conflict", "changes": "[added: So is Zqadded.]"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(6,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.413852','Zqcaptain','Zqcaptain writes the conditions:','Zqconditions hold.','{"section": "conditions", "changes": ""}',2,1);
INSERT INTO "parley_wars_entry" VALUES(7,3,'',0,'signed','2027-01-01 04:10:39.415320','Mira','Mira agrees to the contract.','','{"matter": "contract"}',1,1);
INSERT INTO "parley_wars_entry" VALUES(8,4,'',0,'signed','2027-01-01 04:10:39.416942','Zqcaptain','Zqcaptain agrees to the contract.','','{"matter": "contract"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(9,5,'',0,'began','2027-01-01 04:10:39.416942','Zqcaptain','The war begins.','','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(10,6,'',0,'contract','2027-01-01 04:10:39.416942','Zqcaptain','The conflict:','Zqconflict is at stake.

And more.
So is Zqadded.','{"section": "conflict"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(11,7,'',0,'contract','2027-01-01 04:10:39.416942','Zqcaptain','The conditions:','Zqconditions hold.','{"section": "conditions"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(12,8,'',1,'opened','2027-01-01 04:10:39.416942','Zqcaptain','Turn 1 opens. Mira''s side attacks.','','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(13,9,'',1,'joined','2027-01-01 04:10:39.422445','Oren','Oren joins Mira''s side.','','{}',3,1);
INSERT INTO "parley_wars_entry" VALUES(14,NULL,',4,5,6,',1,'chat','2027-01-01 04:10:39.426571','Oren','Oren, out of character:','Zqchat','{}',3,1);
INSERT INTO "parley_wars_entry" VALUES(15,NULL,',4,6,',1,'team','2027-01-01 04:10:39.427763','Oren','Oren, to your side only:','[Hidden by staff.]','{}',3,1);
INSERT INTO "parley_wars_entry" VALUES(16,10,'',1,'joined','2027-01-01 04:10:39.430649','Zqmember','Zqmember joins Zqcaptain''s side.','','{}',4,1);
INSERT INTO "parley_wars_entry" VALUES(17,NULL,',4,5,6,7,',1,'appealed','2027-01-01 04:10:39.434723','Zqmember','Zqmember appeals to staff.','[Hidden by staff.]','{}',4,1);
INSERT INTO "parley_wars_entry" VALUES(18,11,'',1,'offered','2027-01-01 04:10:39.436695','Mira','Mira offers to cash out token 1 for 1 point.','','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(19,NULL,',4,5,',1,'shown','2027-01-01 04:10:39.436695','Mira','Token 1 holds 3 Focus, and reads:','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(20,12,'',1,'cashed','2027-01-01 04:10:39.439118','Zqcaptain','Zqcaptain approves, and Mira cashes out 3 Focus from token 1 for 1 point. Mira 1, Zqcaptain 0.','[Hidden by staff.]','{"side": 0, "points": 1}',2,1);
INSERT INTO "parley_wars_entry" VALUES(21,13,'',1,'shown','2027-01-01 04:10:39.442374','Mira','Mira declares an item (+1):','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(22,14,'',1,'shown','2027-01-01 04:10:39.444282','Mira','Mira declares a gift (+1):','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(23,15,'',1,'shown','2027-01-01 04:10:39.446080','Mira','Mira declares a gift (+1):','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(24,16,'',1,'shown','2027-01-01 04:10:39.447976','Mira','Mira declares token 1, with 0 Focus:','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(25,17,'',1,'declared','2027-01-01 04:10:39.449876','Mira','Mira attacks at low risk, using Force 5 and Zqsabre (+1). Edge +1.','Zqdenied.','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(26,18,'',1,'denied','2027-01-01 04:10:39.452382','Zqcaptain','Zqcaptain denies Mira''s declaration.','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(27,19,'',1,'declared','2027-01-01 04:10:39.454232','Mira','Mira attacks at low risk, using Force 5 and Zqsabre (+1) with Zqluck (+1). Edge +2.','Go. Success: Zqattack.','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(28,20,'',1,'rolled','2027-01-01 04:10:39.456476','Zqcaptain','Zqcaptain approves. The dice, a d20 and a d6 for each counter: (18,6) (18,6) (4,6) (4,6).','','{"counters": [0, 2, 2, 0], "offense": 0}',2,1);
INSERT INTO "parley_wars_entry" VALUES(29,21,'',1,'acted','2027-01-01 04:10:39.459399','Zqmember','Zqmember moves a counter into Zqcaptain''s facts. That flips the outcome: the attack now fails.','[Hidden by staff.]','{"bucket": "yourfacts", "counters": [0, 1, 3, 0]}',4,1);
INSERT INTO "parley_wars_entry" VALUES(30,22,'',1,'acted','2027-01-01 04:10:39.462162','Mira','Mira moves a counter into Mira''s facts. That flips the outcome: the attack now succeeds.','Zqmistake again.','{"bucket": "yourfacts", "counters": [0, 2, 2, 0]}',1,1);
INSERT INTO "parley_wars_entry" VALUES(31,23,'',1,'signed','2027-01-01 04:10:39.466606','Mira','Mira is ready.','','{"matter": "ready"}',1,1);
INSERT INTO "parley_wars_entry" VALUES(32,24,'',1,'signed','2027-01-01 04:10:39.469509','Zqcaptain','Zqcaptain is ready.','','{"matter": "ready"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(33,25,'',1,'settled','2027-01-01 04:10:39.469509','Zqcaptain','The attack succeeds. Mira 1, Zqcaptain 0. Mira may name 2 facts, and Zqcaptain 2.','Zqattack.','{"succeeded": true, "scores": [1, 0]}',2,1);
INSERT INTO "parley_wars_entry" VALUES(34,NULL,',4,5,',1,'edited','2027-01-01 04:10:39.471884','Zqcaptain','Zqcaptain writes the facts:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(35,NULL,',4,5,',1,'edited','2027-01-01 04:10:39.473615','Mira','Mira changes the facts:','[Hidden by staff.]','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(36,NULL,',4,5,',1,'edited','2027-01-01 04:10:39.475467','Mira','Mira changes the facts:','Zqfirstcolour
offense > Zqmember: Zqwound','{"section": "facts", "changes": "[added: offense > Zqmember: Zqwound]"}',1,1);
INSERT INTO "parley_wars_entry" VALUES(37,NULL,',4,5,',1,'edited','2027-01-01 04:10:39.477476','Zqcaptain','Zqcaptain changes the facts:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(38,NULL,',4,5,',1,'edited','2027-01-01 04:10:39.479362','Zqcaptain','Zqcaptain changes the facts:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(39,NULL,',4,5,',1,'edited','2027-01-01 04:10:39.481238','Mira','Mira changes the facts:','Zqfirstcolour
offense > Zqmember: Zqwound
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel','{"section": "facts", "changes": "[added: offense cancels 2: Zqcancel]"}',1,1);
INSERT INTO "parley_wars_entry" VALUES(40,NULL,',4,5,',1,'edited','2027-01-01 04:10:39.483034','Zqcaptain','Zqcaptain changes the facts:','Zqfirstcolour
offense > Zqmember: Zqwound
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel
defense > Mira: Zqlimp','{"section": "facts", "changes": "[added: defense > Mira: Zqlimp]"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(41,26,'',1,'signed','2027-01-01 04:10:39.484739','Zqcaptain','Zqcaptain agrees to the facts.','','{"matter": "facts"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(42,27,'',1,'signed','2027-01-01 04:10:39.486733','Mira','Mira agrees to the facts.','','{"matter": "facts"}',1,1);
INSERT INTO "parley_wars_entry" VALUES(43,28,'',1,'facts','2027-01-01 04:10:39.486733','Mira','The facts are agreed:','Zqfirstcolour
1. offense > Zqmember: Zqwound
2. defense > Mira: Zqscar
Zqcolour
3. offense cancels 2: Zqcancel
4. defense > Mira: Zqlimp','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(44,29,'',2,'opened','2027-01-01 04:10:39.486733','Mira','Turn 2 opens. Zqcaptain''s side attacks.','','{}',1,1);
INSERT INTO "parley_wars_entry" VALUES(45,30,'',2,'declared','2027-01-01 04:10:39.490413','Zqcaptain','Zqcaptain attacks at low risk, using Wits 5. Edge +0.','If I succeed, Zqsuccess. If I fail, oh dear.','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(46,31,'',2,'rolled','2027-01-01 04:10:39.492558','Mira','Mira approves. The dice, a d20 and a d6 for each counter: (18,6) (18,6) (4,6) (4,6).','','{"counters": [0, 2, 2, 0], "offense": 1}',1,1);
INSERT INTO "parley_wars_entry" VALUES(47,32,'',2,'signed','2027-01-01 04:10:39.495065','Mira','Mira is ready.','','{"matter": "ready"}',1,1);
INSERT INTO "parley_wars_entry" VALUES(48,33,'',2,'signed','2027-01-01 04:10:39.497007','Zqcaptain','Zqcaptain is ready.','','{"matter": "ready"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(49,34,'',2,'settled','2027-01-01 04:10:39.497007','Zqcaptain','The attack succeeds. Mira 1, Zqcaptain 0. Zqcaptain may name 2 facts, and Mira 2.','','{"succeeded": true, "scores": [1, 0]}',2,1);
INSERT INTO "parley_wars_entry" VALUES(50,NULL,',4,5,',2,'edited','2027-01-01 04:10:39.498974','Zqcaptain','Zqcaptain writes the facts:','[Hidden by staff.]','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(51,NULL,',4,5,',2,'edited','2027-01-01 04:10:39.500664','Zqcaptain','Zqcaptain drafts an amendment to the conditions:','Zqconditions hold.
Zqdropped','{"section": "conditions", "changes": "[added: Zqdropped]"}',2,1);
INSERT INTO "parley_wars_entry" VALUES(52,NULL,',4,5,',2,'edited','2027-01-01 04:10:39.503692','Mira','Mira drafts an amendment to the conditions:','Zqconditions hold.
Zqdropped
Zqamendment','{"section": "conditions", "changes": "[added: Zqamendment]"}',1,1);
INSERT INTO "parley_wars_entry" VALUES(53,35,'',2,'ended','2027-01-01 04:10:39.753802','Zqcaptain','Zqcaptain concedes. The war ends and Mira''s side wins: Mira 1, Zqcaptain 0. At stake:','Zqconflict is at stake.

And more.
So is Zqadded.','{"winner": 0}',2,1);
INSERT INTO "parley_wars_entry" VALUES(54,36,'',2,'rewarded','2027-01-01 04:10:39.753802','Zqcaptain','5 Focus was spent in all. That is too little to pay a reward.','','{}',2,1);
INSERT INTO "parley_wars_entry" VALUES(55,37,'',2,'staff','2027-01-01 04:10:39.802300','Vera','Vera (staff) hides a text by Zqmember. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(56,38,'',2,'staff','2027-01-01 04:10:39.812620','Vera','Vera (staff) hides a text by Zqmember. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(57,39,'',2,'staff','2027-01-01 04:10:39.819813','Vera','Vera (staff) hides a text by Zqcaptain. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(58,40,'',2,'staff','2027-01-01 04:10:39.828559','Vera','Vera (staff) hides a text by Zqcaptain. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(59,41,'',2,'staff','2027-01-01 04:10:39.835395','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(60,42,'',2,'staff','2027-01-01 04:10:39.842643','Vera','Vera (staff) hides a text by Zqcaptain. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(61,43,'',2,'staff','2027-01-01 04:10:39.849560','Vera','Vera (staff) hides a text by Zqcaptain. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(62,44,'',2,'staff','2027-01-01 04:10:39.857936','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(63,45,'',2,'staff','2027-01-01 04:10:39.864831','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(64,46,'',2,'staff','2027-01-01 04:10:39.871800','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(65,47,'',2,'staff','2027-01-01 04:10:39.880142','Vera','Vera (staff) hides a text by Zqcaptain. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(66,48,'',2,'staff','2027-01-01 04:10:39.887108','Vera','Vera (staff) hides a text by Zqcaptain. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(67,49,'',2,'staff','2027-01-01 04:10:39.893895','Vera','Vera (staff) hides a text by Zqcaptain. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(68,50,'',2,'staff','2027-01-01 04:10:39.900856','Vera','Vera (staff) hides a text by Oren. The reason:','Abuse.','{}',NULL,1);
INSERT INTO "parley_wars_entry" VALUES(69,51,'',2,'staff','2027-01-01 04:10:39.908265','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1);
CREATE TABLE "parley_wars_ledgerline" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "amount" integer NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "sheet_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_ledger_changes" CHECK (NOT ("amount" = 0)));
INSERT INTO "parley_wars_ledgerline" VALUES(1,10,'To begin with','2027-01-01 04:10:39.386413',1);
INSERT INTO "parley_wars_ledgerline" VALUES(2,-3,'Invested in token 1','2027-01-01 04:10:39.393884',1);
INSERT INTO "parley_wars_ledgerline" VALUES(3,10,'To begin with','2027-01-01 04:10:39.397418',2);
INSERT INTO "parley_wars_ledgerline" VALUES(4,10,'To begin with','2027-01-01 04:10:39.423770',3);
INSERT INTO "parley_wars_ledgerline" VALUES(5,10,'To begin with','2027-01-01 04:10:39.431952',4);
INSERT INTO "parley_wars_ledgerline" VALUES(6,-1,'War 1, turn 1','2027-01-01 04:10:39.459674',4);
INSERT INTO "parley_wars_ledgerline" VALUES(7,-1,'War 1, turn 1','2027-01-01 04:10:39.462396',1);
CREATE TABLE "parley_wars_link" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player" varchar(120) NOT NULL UNIQUE, "group" varchar(120) NOT NULL, "name" varchar(120) NOT NULL);
CREATE TABLE "parley_wars_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "player" varchar(120) NOT NULL, "computer" bool NOT NULL, "playing" bool NOT NULL, "watching" bool NOT NULL, "invited" bool NOT NULL, "live" bool NOT NULL, "chosen_at" datetime NULL, "seen" bigint NOT NULL, "untold" bool NOT NULL, "awaited_for" varchar(60) NOT NULL, "awaited_since" datetime NULL, "waited" bigint NOT NULL, "remind_at" datetime NULL, "nudged_at" datetime NULL, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "joining" smallint unsigned NULL CHECK ("joining" >= 0), "leaving" bool NOT NULL, "offers_left" integer unsigned NULL CHECK ("offers_left" >= 0), "reward" integer unsigned NULL CHECK ("reward" >= 0), "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "sheet_id" bigint NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_wars_one_seat" UNIQUE ("game_id", "character_id"), CONSTRAINT "parley_member_side" CHECK ("side" <= 1));
INSERT INTO "parley_wars_member" VALUES(1,'Mira','account:3',0,1,0,0,0,NULL,0,0,'2 facts',NULL,256795,NULL,NULL,0,NULL,0,NULL,NULL,4,1,1);
INSERT INTO "parley_wars_member" VALUES(2,'Zqcaptain','account:4',0,1,0,0,0,NULL,0,0,'2 facts',NULL,256795,NULL,NULL,1,NULL,0,NULL,NULL,5,2,1);
INSERT INTO "parley_wars_member" VALUES(3,'Oren','account:5',0,1,0,0,0,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,6,3,1);
INSERT INTO "parley_wars_member" VALUES(4,'Zqmember','account:6',0,1,0,0,0,NULL,0,0,'',NULL,0,NULL,NULL,1,NULL,0,NULL,NULL,7,4,1);
CREATE TABLE "parley_wars_offer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "matter" varchar(20) NOT NULL, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "at" datetime NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL UNIQUE REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_cashout_has_token" CHECK ((("matter" = 'cashout' AND "token_id" IS NOT NULL) OR (NOT ("matter" = 'cashout') AND "token_id" IS NULL))));
CREATE TABLE "parley_wars_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "text" text NOT NULL, "signed" text NOT NULL, "touched_at" datetime NULL, "editor_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_one_section" UNIQUE ("game_id", "kind"));
INSERT INTO "parley_wars_section" VALUES(1,'conflict','Zqconflict is at stake.

And more.
So is Zqadded.','Zqconflict is at stake.

And more.
So is Zqadded.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(2,'conditions','Zqconditions hold.
Zqdropped
Zqamendment','Zqconditions hold.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(3,'facts','[Hidden by staff.]','',NULL,NULL,1);
CREATE TABLE "parley_wars_sheet" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "npc" bool NOT NULL, "force" smallint NOT NULL, "grace" smallint NOT NULL, "wits" smallint NOT NULL, "resolve" smallint NOT NULL, "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "focus_since" datetime NOT NULL, "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "practice_id" bigint NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_sheet" VALUES(1,'Mira',0,5,5,5,5,6,'2027-01-01 04:10:39.393718',4,NULL);
INSERT INTO "parley_wars_sheet" VALUES(2,'Zqcaptain',0,5,5,5,5,10,'2027-01-01 04:10:39.397206',5,NULL);
INSERT INTO "parley_wars_sheet" VALUES(3,'Oren',0,5,5,5,5,10,'2027-01-01 04:10:39.423545',6,NULL);
INSERT INTO "parley_wars_sheet" VALUES(4,'Zqmember',0,5,5,5,5,9,'2027-01-01 04:10:39.459617',7,NULL);
CREATE TABLE "parley_wars_showing" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "character_id" bigint NOT NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NOT NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_shown_once" UNIQUE ("token_id", "character_id"));
INSERT INTO "parley_wars_showing" VALUES(1,5,1);
INSERT INTO "parley_wars_showing" VALUES(2,4,1);
INSERT INTO "parley_wars_showing" VALUES(3,6,1);
INSERT INTO "parley_wars_showing" VALUES(4,7,1);
CREATE TABLE "parley_wars_side" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "index" smallint unsigned NOT NULL CHECK ("index" >= 0), "name" varchar(120) NOT NULL, "score" integer unsigned NOT NULL CHECK ("score" >= 0), "claimed_at" datetime NULL, "captain_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "deposed_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "heir_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_two_sides" UNIQUE ("game_id", "index"), CONSTRAINT "parley_side_index" CHECK ("index" <= 1));
INSERT INTO "parley_wars_side" VALUES(1,0,'Mira',1,NULL,1,NULL,NULL,1);
INSERT INTO "parley_wars_side" VALUES(2,1,'Zqcaptain',0,NULL,2,NULL,NULL,1);
CREATE TABLE "parley_wars_staffnote" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "deed" text NOT NULL, "reason" text NOT NULL, "secret" bool NOT NULL);
CREATE TABLE "parley_wars_stake" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "bucket" varchar(20) NOT NULL, "statement" text NOT NULL, "points" integer unsigned NOT NULL CHECK ("points" >= 0), "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "parley_wars_turn" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_stake_spends" CHECK (("focus" >= 1 AND "side" <= 1)), CONSTRAINT "parley_act_or_cashout" CHECK ((("bucket" = '' AND "token_id" IS NOT NULL) OR (NOT ("bucket" = '') AND "token_id" IS NULL))));
INSERT INTO "parley_wars_stake" VALUES(1,0,3,'','',1,1,1,1);
INSERT INTO "parley_wars_stake" VALUES(2,1,1,'yourfacts','[Hidden by staff.]',0,4,NULL,1);
INSERT INTO "parley_wars_stake" VALUES(3,0,1,'yourfacts','Zqmistake again.',0,1,NULL,1);
CREATE TABLE "parley_wars_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "text" text NOT NULL, "author" varchar(120) NOT NULL, "written_at" datetime NOT NULL, "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "destroyed_at" datetime NULL, "holder_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_token" VALUES(1,'Zqbarges','Zqtokentext','Mira','2027-01-01 04:10:39.392381',0,NULL,1);
CREATE TABLE "parley_wars_tokenline" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "amount" integer NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "player" varchar(120) NOT NULL, "investor_id" bigint NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NOT NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_tokenline" VALUES(1,3,'Invested by Mira','2027-01-01 04:10:39.394142','account:3',1,1);
INSERT INTO "parley_wars_tokenline" VALUES(2,-3,'Cashed out by Mira in War 1','2027-01-01 04:10:39.439612','',NULL,1);
CREATE TABLE "parley_wars_turn" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "offense" smallint unsigned NOT NULL CHECK ("offense" >= 0), "captain" varchar(120) NOT NULL, "risk" varchar(20) NOT NULL, "loadout" text NOT NULL CHECK ((JSON_VALID("loadout") OR "loadout" IS NULL)), "edge" smallint NOT NULL, "statement" text NOT NULL, "dice" text NOT NULL CHECK ((JSON_VALID("dice") OR "dice" IS NULL)), "rolled" text NOT NULL CHECK ((JSON_VALID("rolled") OR "rolled" IS NULL)), "direct_points" integer unsigned NOT NULL CHECK ("direct_points" >= 0), "total" smallint unsigned NOT NULL CHECK ("total" >= 0), "offense_score" smallint unsigned NOT NULL CHECK ("offense_score" >= 0), "offense_facts" smallint unsigned NOT NULL CHECK ("offense_facts" >= 0), "defense_facts" smallint unsigned NOT NULL CHECK ("defense_facts" >= 0), "defense_score" smallint unsigned NOT NULL CHECK ("defense_score" >= 0), "succeeded" bool NULL, "scores" text NOT NULL CHECK ((JSON_VALID("scores") OR "scores" IS NULL)), "facts" text NOT NULL, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_turn_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_turn_offense" CHECK ("offense" <= 1), CONSTRAINT "parley_counters_conserved" CHECK ("total" = ((("offense_score" + "offense_facts") + "defense_facts") + "defense_score")));
INSERT INTO "parley_wars_turn" VALUES(1,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": {"name": "Zqsabre", "bonus": 1}, "gift": {"name": "Zqluck", "bonus": 1}}',2,'Go. Success: Zqattack.','[[18, 6], [18, 6], [4, 6], [4, 6]]','[0, 2, 2, 0]',0,4,0,2,2,0,1,'[1, 0]','Zqfirstcolour
offense > Zqmember: Zqwound
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel
defense > Mira: Zqlimp',1);
INSERT INTO "parley_wars_turn" VALUES(2,2,1,'Zqcaptain','low','{"stat": "Wits", "value": 5, "item": null, "gift": null}',0,'If I succeed, Zqsuccess. If I fail, oh dear.','[[18, 6], [18, 6], [4, 6], [4, 6]]','[0, 2, 2, 0]',0,4,0,2,2,0,1,'[1, 0]','',1);
CREATE TABLE "parley_wars_war" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "practice" bool NOT NULL, "created_at" datetime NOT NULL, "begun_at" datetime NULL, "ended_at" datetime NULL, "paused_at" datetime NULL, "appealed_at" datetime NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "phase" varchar(20) NOT NULL, "turn_number" integer unsigned NOT NULL CHECK ("turn_number" >= 0), "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "versions" text NOT NULL CHECK ((JSON_VALID("versions") OR "versions" IS NULL)), "lapses_at" datetime NULL, "ending" varchar(20) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), CONSTRAINT "parley_war_phase" CHECK ("phase" IN ('challenged', 'drafting', 'opening', 'declared', 'spending', 'facts', 'ended')), CONSTRAINT "parley_war_ends_whole" CHECK ((("ended_at" IS NOT NULL AND "phase" = 'ended' AND NOT ("ending" = '')) OR (NOT ("phase" = 'ended') AND "ended_at" IS NULL AND "ending" = '' AND "winner" IS NULL))));
INSERT INTO "parley_wars_war" VALUES(1,'The Zqtitle',0,'2027-01-01 04:10:39.396017','2027-01-01 04:10:39.416942','2027-01-01 04:10:39.753802',NULL,'2027-01-01 04:10:39.434723',51,'ended',2,33,'{"contract": 33, "pause": 2, "end": 28, "declaration": 27, "ready": 29, "facts": 31}',NULL,'conceded',0);
CREATE TABLE "django_migrations" ("app", "name");
INSERT INTO "django_migrations" VALUES('parley_commands','0001_initial');
INSERT INTO "django_migrations" VALUES('parley_oaths','0001_initial');
INSERT INTO "django_migrations" VALUES('parley_wars','0001_initial');
INSERT INTO "django_migrations" VALUES('parley_web','0001_staff_groups');
CREATE TABLE "objects_objectdb" ("id", "db_key");
INSERT INTO "objects_objectdb" VALUES(4,'Mira');
INSERT INTO "objects_objectdb" VALUES(5,'Zqcaptain');
INSERT INTO "objects_objectdb" VALUES(6,'Oren');
INSERT INTO "objects_objectdb" VALUES(7,'Zqmember');
INSERT INTO "objects_objectdb" VALUES(8,'Ilse');
INSERT INTO "objects_objectdb" VALUES(9,'Bram');
INSERT INTO "objects_objectdb" VALUES(10,'Zqplayer');
INSERT INTO "objects_objectdb" VALUES(11,'Dara');
