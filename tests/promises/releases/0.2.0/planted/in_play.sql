-- 2027-01-01 04:10:39.899653
CREATE TABLE "parley_oaths_betrayal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "severity" smallint unsigned NOT NULL CHECK ("severity" >= 0), "complete" bool NOT NULL, "payment" varchar(20) NOT NULL, "submitted" bool NOT NULL, "suggested" bool NOT NULL, "suggestion" text NOT NULL, "dictated" bool NOT NULL, "dictation" text NOT NULL, "deferred" bool NOT NULL, "conflict_id" bigint NOT NULL REFERENCES "parley_oaths_conflict" ("id") DEFERRABLE INITIALLY DEFERRED, "oath_id" bigint NOT NULL REFERENCES "parley_oaths_oath" ("id") DEFERRABLE INITIALLY DEFERRED, "version" integer unsigned NOT NULL CHECK ("version" >= 0), CONSTRAINT "parley_oaths_one_betrayal" UNIQUE ("conflict_id", "oath_id"), CONSTRAINT "parley_oaths_severity" CHECK ("severity" > 0));
INSERT INTO "parley_oaths_betrayal" VALUES(1,1,0,'betrayed',0,0,'',0,'',0,1,2,0);
INSERT INTO "parley_oaths_betrayal" VALUES(2,6,1,'betrayed',1,1,'Zqsuggestion',1,'I will Zqdictation.',0,2,3,2);
INSERT INTO "parley_oaths_betrayal" VALUES(3,6,1,'destroyed',0,0,'',0,'',0,3,8,0);
CREATE TABLE "parley_oaths_conflict" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "step" varchar(20) NOT NULL, "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "claim" text NOT NULL, "note" integer unsigned NULL CHECK ("note" >= 0), "objection" text NOT NULL, "peeked" bool NOT NULL, "opened_at" datetime NOT NULL, "closed_at" datetime NULL, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_conflict_number" UNIQUE ("game_id", "number"));
INSERT INTO "parley_oaths_conflict" VALUES(1,1,'settled',0,'Zqclaim',NULL,'Zqobjection',0,'2027-01-01 04:10:39.646624','2027-01-01 04:10:39.672825',1);
INSERT INTO "parley_oaths_conflict" VALUES(2,2,'settled',0,'',NULL,'No.',0,'2027-01-01 04:10:39.681255','2027-01-01 04:10:39.707120',1);
INSERT INTO "parley_oaths_conflict" VALUES(3,3,'settled',0,'',NULL,'No.',0,'2027-01-01 04:10:39.718231','2027-01-01 04:10:39.730964',1);
INSERT INTO "parley_oaths_conflict" VALUES(4,4,'bid',0,'',NULL,'Zqopen',0,'2027-01-01 04:10:39.737106',NULL,1);
CREATE TABLE "parley_oaths_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "readers" text NOT NULL, "chapter" integer unsigned NOT NULL CHECK ("chapter" >= 0), "kind" varchar(30) NOT NULL, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "summary" text NOT NULL, "text" text NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "seat_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "hidden" bool NOT NULL, "original" text NOT NULL, CONSTRAINT "parley_oaths_entry_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_oaths_entry_addressed" CHECK ((("number" IS NOT NULL AND "readers" = '') OR ("number" IS NULL AND NOT ("readers" = '')))));
INSERT INTO "parley_oaths_entry" VALUES(1,1,'',0,'created','2027-01-01 04:10:39.561274','Ilse','Ilse hosts a new story, under the second rules:','The Zqtitle','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(2,2,'',0,'premise','2027-01-01 04:10:39.567521','Ilse','Ilse sets the premise:','Zqoldpremise','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(3,3,'',0,'premise','2027-01-01 04:10:39.569354','Ilse','Ilse sets the premise:','Zqpremise','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(4,NULL,',8,9,',0,'door','2027-01-01 04:10:39.572163','Ilse','Ilse invites Bram to take a seat in:','The Zqtitle','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(5,4,'',0,'sworn','2027-01-01 04:10:39.576243','Ilse','Ilse swears on Zqforsworn:','Zqfirsttry.','{"aspect": "Zqforsworn"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(6,5,'',0,'sworn','2027-01-01 04:10:39.578889','Ilse','Ilse swears again on Zqfleet:','I will Zqoath.','{"aspect": "Zqfleet"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(7,6,'',0,'joined','2027-01-01 04:10:39.581140','Bram','Bram takes a seat.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(8,7,'',0,'sworn','2027-01-01 04:10:39.584811','Bram','Bram swears on Faith:','I will Zqlesser.','{"aspect": "Faith"}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(9,8,'',0,'joined','2027-01-01 04:10:39.587195','Zqplayer','Zqplayer takes a seat.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(10,9,'',0,'sworn','2027-01-01 04:10:39.591608','Zqplayer','Zqplayer swears on Coin:','I will Zqbroken.','{"aspect": "Coin"}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(11,10,'',0,'joined','2027-01-01 04:10:39.594020','Dara','Dara takes a seat.','','{}',4,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(12,11,'',0,'sworn','2027-01-01 04:10:39.599113','Dara','Dara swears on Guild:','Weave.','{"aspect": "Guild"}',4,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(13,12,'',0,'sworn','2027-01-01 04:10:39.602620','Dara','Dara swears on Mob, aimed at Zqplayer:','Burn.','{"aspect": "Mob"}',4,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(14,13,'',0,'sworn','2027-01-01 04:10:39.606053','Ilse','Ilse swears on Crown, aimed at Bram:','I will rule.','{"aspect": "Crown"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(15,14,'',0,'sworn','2027-01-01 04:10:39.609261','Bram','Bram swears on Blade, aimed at Zqplayer:','I will Zqlevered.','{"aspect": "Blade"}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(16,15,'',0,'sworn','2027-01-01 04:10:39.612355','Zqplayer','Zqplayer swears on Spies, aimed at Ilse:','I will Zqruined.','{"aspect": "Spies"}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(17,16,'',0,'begun','2027-01-01 04:10:39.614982','Ilse','The cards are dealt, and the story begins. Of each Aspect''s 9 cards, its owner holds 4 and the other players hold the rest.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(18,NULL,',8,',0,'dealt','2027-01-01 04:10:39.614982','Ilse','You are dealt 9 Zqfleet, 7 Blade, 6 Spies, 5 Crown, 2 Faith.','','{"cards": [[1, "Zqfleet", 9], [1, "Blade", 7], [1, "Spies", 6], [1, "Crown", 5], [1, "Faith", 2]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(19,NULL,',9,',0,'dealt','2027-01-01 04:10:39.614982','Ilse','You are dealt 8 Coin, 7 Faith, 2 Blade, 2 Crown.','','{"cards": [[2, "Coin", 8], [2, "Faith", 7], [2, "Blade", 2], [2, "Crown", 2]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(20,NULL,',10,',0,'dealt','2027-01-01 04:10:39.614982','Ilse','You are dealt 3 Spies, 2 Crown, 1 Coin.','','{"cards": [[3, "Spies", 3], [3, "Crown", 2], [3, "Coin", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(21,NULL,',11,',0,'dealt','2027-01-01 04:10:39.614982','Ilse','You are dealt 9 Guild, 9 Mob.','','{"cards": [[4, "Guild", 9], [4, "Mob", 9]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(22,NULL,',8,',0,'qualified','2027-01-01 04:10:39.614982','Ilse','You hold 9 Zqfleet, enough to fulfil its Oath.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(23,NULL,',8,',0,'qualified','2027-01-01 04:10:39.614982','Ilse','You hold 7 Blade, enough to use leverage on Bram.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(24,NULL,',9,',0,'qualified','2027-01-01 04:10:39.614982','Ilse','You hold 8 Coin, enough to use leverage on Zqplayer.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(25,NULL,',11,',0,'qualified','2027-01-01 04:10:39.614982','Ilse','You hold 9 Guild, enough to fulfil its Oath.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(26,NULL,',11,',0,'qualified','2027-01-01 04:10:39.614982','Ilse','You hold 9 Mob, enough to fulfil its Oath.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(27,17,'',0,'fulfilled','2027-01-01 04:10:39.619475','Ilse','Ilse fulfils the Oath of Zqfleet (note #1):','Zqfulfilled','{"aspect": "Zqfleet"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(28,18,'',0,'leveraged','2027-01-01 04:10:39.622901','Ilse','Ilse fulfils the Oath of Crown by leverage over Bram (note #2). The Oath of Blade now reads:','I will Zqforced.','{"aspect": "Blade", "fulfilled": "Crown"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(29,19,'',0,'posted','2027-01-01 04:10:39.626450','Bram','Bram posts note #3:','Zqnote','{"note": 3}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(30,NULL,',8,9,10,11,',0,'chat','2027-01-01 04:10:39.629270','Bram','Bram, out of character:','Zqchat','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(31,NULL,',8,9,10,11,',0,'appealed','2027-01-01 04:10:39.630675','Bram','Bram appeals to staff.','Zqappeal','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(32,20,'',0,'posted','2027-01-01 04:10:39.633238','Ilse','Ilse posts note #4, building on #1:','Zqremoved','{"note": 4}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(33,21,'',0,'removed','2027-01-01 04:10:39.636294','Ilse','Ilse removes note #4 from the board.','','{"note": 4}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(34,22,'',0,'asserted','2027-01-01 04:10:39.638738','Ilse','Ilse asserts:','Zqclaim','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(35,NULL,',8,9,',0,'asked','2027-01-01 04:10:39.641717','Bram','Bram asks Ilse, who may answer truly or not:','Zqquestion','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(36,NULL,',8,9,',0,'asked','2027-01-01 04:10:39.644143','Ilse','Ilse answers Bram, with no proof:','Zqanswer','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(37,23,'',1,'objected','2027-01-01 04:10:39.646624','Bram','Conflict 1: Ilse is the Initiator, and Bram objects:','Zqobjection','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(38,24,'',1,'posed','2027-01-01 04:10:39.650053','Bram','Bram writes:','Bram does Zqpose','{"named_first": true}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(39,25,'',1,'sealed','2027-01-01 04:10:39.651985','Ilse','Ilse seals a bid.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(40,NULL,',8,',1,'bid','2027-01-01 04:10:39.651985','Ilse','Your bid: 2 Zqfleet, 1 Faith. Win or lose, you hand it to Bram. It could force a betrayal of Faith by up to 1.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(41,26,'',1,'scene','2027-01-01 04:10:39.655190','Ilse','Ilse attaches scene 1:','Zqscene
Zqlog','{"scene": 1}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(42,27,'',1,'sealed','2027-01-01 04:10:39.657675','Bram','Bram seals a bid.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(43,NULL,',9,',1,'bid','2027-01-01 04:10:39.657675','Bram','Your bid: 1 Crown. Win or lose, you hand it to Ilse. It can force no betrayal.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(44,28,'',1,'revealed','2027-01-01 04:10:39.657675','Ilse','Ilse reveals 2 Zqfleet, 1 Faith:','Zqsealed','{"player": "Ilse", "shown": {"Zqfleet": 2, "Faith": 1}, "instructed": true}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(45,29,'',1,'revealed','2027-01-01 04:10:39.661374','Bram','Bram reveals 1 Crown:','Zqdescribed','{"player": "Bram", "shown": {"Crown": 1}}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(46,30,'',1,'judged','2027-01-01 04:10:39.661374','Bram','Ilse beats Bram, 3 to 1.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(47,31,'',1,'concluded','2027-01-01 04:10:39.664071','Ilse','Ilse tells the outcome:','Zqconclusion','{"edited": true}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(48,32,'',1,'exchanged','2027-01-01 04:10:39.664071','Ilse','Ilse draws one of Bram''s cards as spoils.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(49,NULL,',8,9,',1,'spoils','2027-01-01 04:10:39.664071','Ilse','Only you two see the card: 1 Coin.','','{"cards": [[2, "Coin", -1], [1, "Coin", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(50,33,'',1,'exchanged','2027-01-01 04:10:39.664071','Ilse','Ilse hands Bram 2 Zqfleet, 1 Faith. Bram hands Ilse 1 Crown.','','{"cards": [[1, "Zqfleet", -2], [1, "Faith", -1], [2, "Zqfleet", 2], [2, "Faith", 1], [2, "Crown", -1], [1, "Crown", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(51,34,'',1,'owed','2027-01-01 04:10:39.664071','Ilse','Bram was outbid in Faith by 1, and owes a betrayal of its Oath:','I will Zqlesser.','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(52,35,'',1,'fixed','2027-01-01 04:10:39.668566','Ilse','Ilse edits their conclusion:','Was: Zqmistake
Now: Zqconclusion','{"mends": 31, "was": "Zqmistake"}',1,1,0,'Zqmistake');
INSERT INTO "parley_oaths_entry" VALUES(53,36,'',1,'rewrote','2027-01-01 04:10:39.672825','Bram','Bram betrays the Oath of Faith (note #5): ''Zqlesser'' becomes ''Zqnewword''.','I will Zqnewword.','{"aspect": "Faith", "old": "Zqlesser", "new": "Zqnewword"}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(54,37,'',1,'closed','2027-01-01 04:10:39.672825','Bram','Conflict 1 is over.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(55,38,'',1,'posted','2027-01-01 04:10:39.676864','Ilse','Ilse posts note #6, on conflict 1:','Zqconclusion','{"note": 6, "outcome": 31}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(56,39,'',2,'objected','2027-01-01 04:10:39.681255','Zqplayer','Conflict 2: Bram is the Initiator, and Zqplayer objects:','No.','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(57,40,'',2,'sealed','2027-01-01 04:10:39.684453','Zqplayer','Zqplayer seals a bid.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(58,NULL,',10,',2,'bid','2027-01-01 04:10:39.684453','Zqplayer','Your bid: none. You hand over nothing, and Bram will win.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(59,41,'',2,'sealed','2027-01-01 04:10:39.687371','Bram','Bram seals a bid.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(60,NULL,',9,',2,'bid','2027-01-01 04:10:39.687371','Bram','Your bid: 6 Coin, 1 Faith. Win or lose, you hand it to Zqplayer. It could force a complete betrayal of Coin.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(61,42,'',2,'revealed','2027-01-01 04:10:39.687371','Bram','Bram reveals 6 Coin, 1 Faith:','So.','{"player": "Bram", "shown": {"Coin": 6, "Faith": 1}}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(62,43,'',2,'revealed','2027-01-01 04:10:39.687371','Zqplayer','Zqplayer reveals a bid of nothing.','','{"player": "Zqplayer", "shown": {}, "instructed": true}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(63,44,'',2,'judged','2027-01-01 04:10:39.687371','Bram','Bram beats Zqplayer, 7 to 0.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(64,45,'',2,'concluded','2027-01-01 04:10:39.690275','Bram','Bram tells the outcome:','Done.','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(65,46,'',2,'exchanged','2027-01-01 04:10:39.690275','Bram','Bram draws one of Zqplayer''s cards as spoils.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(66,NULL,',9,10,',2,'spoils','2027-01-01 04:10:39.690275','Bram','Only you two see the card: 1 Coin.','','{"cards": [[3, "Coin", -1], [2, "Coin", 1]]}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(67,47,'',2,'exchanged','2027-01-01 04:10:39.690275','Bram','Bram hands Zqplayer 6 Coin, 1 Faith.','','{"cards": [[2, "Coin", -6], [2, "Faith", -1], [3, "Coin", 6], [3, "Faith", 1]]}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(68,48,'',2,'owed','2027-01-01 04:10:39.690275','Bram','Zqplayer was outbid in Coin by 6, and owes a complete betrayal of its Oath:','I will Zqbroken.','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(69,49,'',2,'submitted','2027-01-01 04:10:39.693707','Zqplayer','Zqplayer submits. Bram says what they do, and dictates a new Oath of Coin, which must not fulfil either side''s Oath.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(70,50,'',2,'suggested','2027-01-01 04:10:39.696922','Bram','Bram suggests how Zqplayer betrays Coin:','Zqsuggestion','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(71,51,'',2,'dictated','2027-01-01 04:10:39.699861','Bram','Bram dictates Zqplayer''s new Oath of Coin:','Zqolddictation','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(72,52,'',2,'dictated','2027-01-01 04:10:39.703169','Bram','Bram dictates Zqplayer''s new Oath of Coin:','I will Zqdictation.','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(73,53,'',2,'betrayed','2027-01-01 04:10:39.707120','Zqplayer','Zqplayer completely betrays the Oath of Coin (note #7):','Zqbetrayal','{"aspect": "Coin", "complete": true}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(74,54,'',2,'reworded','2027-01-01 04:10:39.707120','Zqplayer','The Oath of Coin now reads:','I will Zqdictation.','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(75,55,'',2,'closed','2027-01-01 04:10:39.707120','Zqplayer','Conflict 2 is over.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(76,56,'',2,'posted','2027-01-01 04:10:39.714421','Zqplayer','Zqplayer posts note #8, on conflict 2:','Zqremark','{"note": 8}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(77,57,'',3,'objected','2027-01-01 04:10:39.718231','Zqplayer','Conflict 3: Ilse is the Initiator, and Zqplayer objects:','No.','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(78,58,'',3,'sealed','2027-01-01 04:10:39.721286','Zqplayer','Zqplayer seals a bid.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(79,NULL,',10,',3,'bid','2027-01-01 04:10:39.721286','Zqplayer','Your bid: none. You hand over nothing, and Ilse will win.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(80,59,'',3,'sealed','2027-01-01 04:10:39.723914','Ilse','Ilse seals a bid.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(81,NULL,',8,',3,'bid','2027-01-01 04:10:39.723914','Ilse','Your bid: 6 Spies, 1 Zqfleet. Win or lose, you hand it to Zqplayer. It could force a complete betrayal of Spies.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(82,60,'',3,'revealed','2027-01-01 04:10:39.723914','Ilse','Ilse reveals 6 Spies, 1 Zqfleet:','So.','{"player": "Ilse", "shown": {"Spies": 6, "Zqfleet": 1}}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(83,61,'',3,'revealed','2027-01-01 04:10:39.723914','Zqplayer','Zqplayer reveals a bid of nothing.','','{"player": "Zqplayer", "shown": {}, "instructed": true}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(84,62,'',3,'judged','2027-01-01 04:10:39.723914','Ilse','Ilse beats Zqplayer, 7 to 0.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(85,63,'',3,'concluded','2027-01-01 04:10:39.726916','Ilse','Ilse tells the outcome:','Done.','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(86,64,'',3,'exchanged','2027-01-01 04:10:39.726916','Ilse','Ilse draws one of Zqplayer''s cards as spoils.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(87,NULL,',8,10,',3,'spoils','2027-01-01 04:10:39.726916','Ilse','Only you two see the card: 1 Spies.','','{"cards": [[3, "Spies", -1], [1, "Spies", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(88,65,'',3,'exchanged','2027-01-01 04:10:39.726916','Ilse','Ilse hands Zqplayer 6 Spies, 1 Zqfleet.','','{"cards": [[1, "Spies", -6], [1, "Zqfleet", -1], [3, "Spies", 6], [3, "Zqfleet", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(89,66,'',3,'owed','2027-01-01 04:10:39.726916','Ilse','Zqplayer was outbid in Spies by 6, and owes a complete betrayal of its Oath:','I will Zqruined.','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(90,67,'',3,'destroyed','2027-01-01 04:10:39.730964','Zqplayer','Zqplayer destroys Spies rather than betray its Oath (note #9). With 9 cards gone, it is unattainable:','Zqdestruction','{"aspect": "Spies", "cards": [[1, "Spies", -1], [3, "Spies", -8]]}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(91,68,'',3,'closed','2027-01-01 04:10:39.730964','Zqplayer','Conflict 3 is over.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(92,69,'',0,'asserted','2027-01-01 04:10:39.734195','Zqplayer','Zqplayer asserts:','Zqstanding','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(93,70,'',4,'objected','2027-01-01 04:10:39.737106','Bram','Conflict 4: Ilse is the Initiator, and Bram objects:','Zqopen','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(94,71,'',4,'sealed','2027-01-01 04:10:39.739848','Bram','Bram seals a bid.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(95,NULL,',9,',4,'bid','2027-01-01 04:10:39.739848','Bram','Your bid: 1 Zqfleet. Win or lose, you hand it to Ilse. It can force no betrayal.','','{}',2,1,0,'');
CREATE TABLE "parley_oaths_look" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "by" varchar(120) NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "account" varchar(120) NOT NULL);
CREATE TABLE "parley_oaths_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "kind" varchar(20) NOT NULL, "text" text NOT NULL, "quote" text NOT NULL, "builds_on" integer unsigned NULL CHECK ("builds_on" >= 0), "conflict" integer unsigned NULL CHECK ("conflict" >= 0), "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "at" datetime NOT NULL, "pinned" bool NOT NULL, "removed" bool NOT NULL, "taken_up" bool NOT NULL, "seat_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_note_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_oaths_builds_on_earlier" CHECK (("builds_on" IS NULL OR "builds_on" < ("number"))));
INSERT INTO "parley_oaths_note" VALUES(1,1,'fulfilment','Ilse fulfils the Oath of Zqfleet.','Zqfulfilled',NULL,NULL,0,'2027-01-01 04:10:39.619475',0,0,1,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(2,2,'leverage','Ilse fulfils the Oath of Crown by leverage over Bram. The Oath of Blade now reads:','I will Zqforced.',NULL,NULL,0,'2027-01-01 04:10:39.622901',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(3,3,'free','Zqnote','',NULL,NULL,0,'2027-01-01 04:10:39.626450',0,0,0,2,1);
INSERT INTO "parley_oaths_note" VALUES(4,4,'free','Zqremoved','',1,NULL,0,'2027-01-01 04:10:39.633238',0,1,0,1,1);
INSERT INTO "parley_oaths_note" VALUES(5,5,'betrayal','Bram betrays the Oath of Faith. It now reads:','I will Zqnewword.',NULL,1,0,'2027-01-01 04:10:39.672825',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(6,6,'conflict','Zqconclusion','',NULL,1,0,'2027-01-01 04:10:39.676864',0,0,0,1,1);
INSERT INTO "parley_oaths_note" VALUES(7,7,'betrayal','Zqplayer completely betrays the Oath of Coin, driven to it by Bram.','Zqbetrayal',NULL,2,0,'2027-01-01 04:10:39.707120',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(8,8,'conflict','Zqremark','',NULL,2,0,'2027-01-01 04:10:39.714421',0,0,0,3,1);
INSERT INTO "parley_oaths_note" VALUES(9,9,'destruction','Zqplayer destroys Spies rather than betray its Oath.','Zqdestruction',NULL,3,0,'2027-01-01 04:10:39.730964',0,0,0,NULL,1);
CREATE TABLE "parley_oaths_oath" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "aspect" varchar(120) NOT NULL, "kind" varchar(20) NOT NULL, "text" text NOT NULL, "status" varchar(20) NOT NULL, "destroyed" smallint unsigned NOT NULL CHECK ("destroyed" >= 0), "seat_id" bigint NOT NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "target_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "in_default" bool NOT NULL, CONSTRAINT "parley_oaths_one_aspect" UNIQUE ("game_id", "aspect"), CONSTRAINT "parley_oaths_targets_another" CHECK (("target_id" IS NULL OR ("kind" = 'targeted' AND NOT ("target_id" = ("seat_id") AND "target_id" IS NOT NULL)))));
INSERT INTO "parley_oaths_oath" VALUES(1,'Zqfleet','personal','I will Zqoath.','fulfilled',0,1,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(2,'Faith','personal','I will Zqnewword.','open',0,2,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(3,'Coin','personal','I will Zqdictation.','open',0,3,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(4,'Guild','personal','Weave.','open',0,4,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(5,'Mob','targeted','Burn.','open',0,4,3,1,0);
INSERT INTO "parley_oaths_oath" VALUES(6,'Crown','targeted','I will rule.','fulfilled',0,1,2,1,0);
INSERT INTO "parley_oaths_oath" VALUES(7,'Blade','targeted','I will Zqforced.','open',0,2,3,1,0);
INSERT INTO "parley_oaths_oath" VALUES(8,'Spies','targeted','I will Zqruined.','unattainable',9,3,1,1,0);
CREATE TABLE "parley_oaths_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "player" varchar(120) NOT NULL, "computer" bool NOT NULL, "playing" bool NOT NULL, "watching" bool NOT NULL, "invited" bool NOT NULL, "live" bool NOT NULL, "chosen_at" datetime NULL, "seen" bigint NOT NULL, "untold" bool NOT NULL, "awaited_for" varchar(60) NOT NULL, "awaited_since" datetime NULL, "waited" bigint NOT NULL, "remind_at" datetime NULL, "nudged_at" datetime NULL, "place" smallint unsigned NOT NULL CHECK ("place" >= 0), "host" bool NOT NULL, "away" bool NOT NULL, "played_at" datetime NULL, "purse" text NOT NULL CHECK ((JSON_VALID("purse") OR "purse" IS NULL)), "told" text NOT NULL CHECK ((JSON_VALID("told") OR "told" IS NULL)), "claim" text NOT NULL, "claim_note" integer unsigned NULL CHECK ("claim_note" >= 0), "held_by" integer unsigned NULL CHECK ("held_by" >= 0), "last_opponent" smallint unsigned NULL CHECK ("last_opponent" >= 0), "last_scene" integer unsigned NOT NULL CHECK ("last_scene" >= 0), "finished" integer unsigned NOT NULL CHECK ("finished" >= 0), "notes_used" integer unsigned NOT NULL CHECK ("notes_used" >= 0), "may_note" integer unsigned NULL CHECK ("may_note" >= 0), "board_seen" integer unsigned NOT NULL CHECK ("board_seen" >= 0), "epilogue" text NOT NULL, "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "barred" bool NOT NULL, "consents" bool NOT NULL, "cooling" text NOT NULL CHECK ((JSON_VALID("cooling") OR "cooling" IS NULL)), "deposed_at" datetime NULL, "door_at" datetime NULL, "ducked" integer unsigned NOT NULL CHECK ("ducked" >= 0), "gone_at" datetime NULL, "spoiled" integer unsigned NOT NULL CHECK ("spoiled" >= 0), "holiday_counted" datetime NULL, "holiday_until" datetime NULL, "heard" text NULL CHECK ((JSON_VALID("heard") OR "heard" IS NULL)), "hidden_names" text NULL CHECK ((JSON_VALID("hidden_names") OR "hidden_names" IS NULL)), "finished_card" bool NOT NULL, CONSTRAINT "parley_oaths_one_seat" UNIQUE ("game_id", "character_id"));
INSERT INTO "parley_oaths_seat" VALUES(1,'Ilse','account:7',0,1,0,0,1,NULL,0,0,'bid 4 ','2027-01-01 04:10:39.737106',3002,'2027-01-02 04:10:39.737106',NULL,1,1,0,'2027-01-01 04:10:39.726916','{"Zqfleet": 6, "Crown": 6, "Faith": 1, "Blade": 7, "Coin": 1}','[]','',NULL,4,3,3,2,1,3,0,'',8,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(2,'Bram','account:8',0,1,0,0,1,NULL,0,0,'bid 4 ',NULL,2742,NULL,NULL,2,0,0,'2027-01-01 04:10:39.739848','{"Faith": 7, "Blade": 2, "Coin": 2, "Crown": 1, "Zqfleet": 2}','[]','',NULL,4,3,2,2,1,NULL,0,'',9,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(3,'Zqplayer','account:9',0,1,0,0,1,NULL,0,0,'submit 3 ',NULL,4048,NULL,NULL,3,0,0,'2027-01-01 04:10:39.734195','{"Crown": 2, "Faith": 1, "Coin": 6, "Zqfleet": 1}','[]','Zqstanding',NULL,NULL,1,3,2,0,3,0,'',10,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(4,'Dara','account:10',0,1,0,0,1,NULL,0,0,'swear',NULL,8600,NULL,NULL,4,0,0,'2027-01-01 04:10:39.602620','{"Guild": 9, "Mob": 9}','["Guild", "Mob"]','',NULL,NULL,NULL,0,0,0,NULL,0,'',11,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
CREATE TABLE "parley_oaths_side" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "initiator" bool NOT NULL, "asked_peek" bool NOT NULL, "spoils" varchar(120) NOT NULL, "sealed" bool NOT NULL, "bid" text NOT NULL CHECK ((JSON_VALID("bid") OR "bid" IS NULL)), "description" text NOT NULL, "shown" text NOT NULL CHECK ((JSON_VALID("shown") OR "shown" IS NULL)), "revealed" bool NOT NULL, "won" bool NOT NULL, "takes_spoils" bool NOT NULL, "concluded" bool NOT NULL, "kept" varchar(120) NOT NULL, "skipped" bool NOT NULL, "conflict_id" bigint NOT NULL REFERENCES "parley_oaths_conflict" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NOT NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_two_sides" UNIQUE ("conflict_id", "initiator"));
INSERT INTO "parley_oaths_side" VALUES(1,1,0,'',1,'{"Zqfleet": 2, "Faith": 1}','Zqsealed','{"Zqfleet": 2, "Faith": 1}',1,1,1,1,'',0,1,1);
INSERT INTO "parley_oaths_side" VALUES(2,0,0,'Coin',1,'{"Crown": 1}','','{"Crown": 1}',1,0,0,0,'',0,1,2);
INSERT INTO "parley_oaths_side" VALUES(3,1,0,'',1,'{"Faith": 1, "Coin": 6}','So.','{"Faith": 1, "Coin": 6}',1,1,1,1,'',0,2,2);
INSERT INTO "parley_oaths_side" VALUES(4,0,0,'Coin',1,'{}','','{}',1,0,0,0,'',0,2,3);
INSERT INTO "parley_oaths_side" VALUES(5,1,0,'',1,'{"Zqfleet": 1, "Spies": 6}','So.','{"Zqfleet": 1, "Spies": 6}',1,1,1,1,'',0,3,1);
INSERT INTO "parley_oaths_side" VALUES(6,0,0,'Spies',1,'{}','','{}',1,0,0,0,'',0,3,3);
INSERT INTO "parley_oaths_side" VALUES(7,1,0,'',0,'{}','','{}',0,0,0,0,'',0,4,1);
INSERT INTO "parley_oaths_side" VALUES(8,0,0,'',1,'{"Zqfleet": 1}','Unrevealed.','{}',0,0,0,0,'',0,4,2);
CREATE TABLE "parley_oaths_story" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "practice" bool NOT NULL, "created_at" datetime NOT NULL, "begun_at" datetime NULL, "ended_at" datetime NULL, "paused_at" datetime NULL, "appealed_at" datetime NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "rules" varchar(20) NOT NULL, "phase" varchar(20) NOT NULL, "ending" varchar(20) NOT NULL, "aspect_cards" smallint unsigned NOT NULL CHECK ("aspect_cards" >= 0), "length" integer unsigned NULL CHECK ("length" >= 0), "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "opened" integer unsigned NOT NULL CHECK ("opened" >= 0), "finished" integer unsigned NOT NULL CHECK ("finished" >= 0), "posted" integer unsigned NOT NULL CHECK ("posted" >= 0), "waived" bool NOT NULL, "fewest" smallint unsigned NOT NULL CHECK ("fewest" >= 0), "finished_at" datetime NULL, "premise" text NOT NULL, "private" bool NOT NULL, "repaced" bool NOT NULL, "spared_until" datetime NULL, "terms" text NOT NULL CHECK ((JSON_VALID("terms") OR "terms" IS NULL)), "terms_chosen" bool NOT NULL, "review_at" datetime NULL, CONSTRAINT "parley_oaths_ended_has_a_time" CHECK ((("ended_at" IS NOT NULL AND "phase" = 'ended') OR (NOT ("phase" = 'ended') AND "ended_at" IS NULL))));
INSERT INTO "parley_oaths_story" VALUES(1,'The Zqtitle',0,'2027-01-01 04:10:39.560798','2027-01-01 04:10:39.614982',NULL,NULL,'2027-01-01 04:10:39.630675',71,'second','playing','',9,NULL,0,4,3,9,0,3,'2027-01-01 04:10:39.730964','Zqpremise',0,0,NULL,'{}',0,NULL);
CREATE TABLE "parley_oaths_wording" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "cause" varchar(20) NOT NULL, "until" datetime NOT NULL, "oath_id" bigint NOT NULL REFERENCES "parley_oaths_oath" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_oaths_wording" VALUES(1,'I will Zqlevered.','leverage','2027-01-01 04:10:39.622901',7);
INSERT INTO "parley_oaths_wording" VALUES(2,'I will Zqlesser.','lesser','2027-01-01 04:10:39.672825',2);
INSERT INTO "parley_oaths_wording" VALUES(3,'I will Zqbroken.','complete','2027-01-01 04:10:39.707120',3);
CREATE TABLE "parley_wars_asset" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "name" varchar(120) NOT NULL, "text" text NOT NULL, "bonus" smallint unsigned NOT NULL CHECK ("bonus" >= 0), "sheet_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_asset_name" UNIQUE ("sheet_id", "name"));
INSERT INTO "parley_wars_asset" VALUES(1,'item','Zqsabre','Zqitemtext',1,1);
INSERT INTO "parley_wars_asset" VALUES(2,'gift','Zqluck','Zqgifttext',1,1);
CREATE TABLE "parley_wars_consequence" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "parley_wars_turn" ("id") DEFERRABLE INITIALLY DEFERRED, "resolved_at" datetime NULL);
INSERT INTO "parley_wars_consequence" VALUES(1,'Zqwound

It bleeds.',4,1,NULL);
INSERT INTO "parley_wars_consequence" VALUES(2,'Zqlimp',1,1,'2027-01-01 04:10:39.527665');
CREATE TABLE "parley_wars_contribution" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "player" varchar(120) NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_contributed_once" UNIQUE ("game_id", "member_id", "side", "player"));
INSERT INTO "parley_wars_contribution" VALUES(1,0,'account:3',1,1);
INSERT INTO "parley_wars_contribution" VALUES(2,1,'account:4',2,1);
INSERT INTO "parley_wars_contribution" VALUES(3,1,'account:6',4,1);
CREATE TABLE "parley_wars_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "readers" text NOT NULL, "chapter" integer unsigned NOT NULL CHECK ("chapter" >= 0), "kind" varchar(30) NOT NULL, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "summary" text NOT NULL, "text" text NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "seat_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "hidden" bool NOT NULL, "original" text NOT NULL, CONSTRAINT "parley_wars_entry_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_wars_entry_addressed" CHECK ((("number" IS NOT NULL AND "readers" = '') OR ("number" IS NULL AND NOT ("readers" = '')))));
INSERT INTO "parley_wars_entry" VALUES(1,1,'',0,'challenged','2027-01-01 04:10:39.389983','Mira','Mira challenges Zqcaptain to a war:','The Zqtitle','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(2,2,'',0,'accepted','2027-01-01 04:10:39.403274','Zqcaptain','Zqcaptain accepts the challenge.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(3,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.407403','Zqcaptain','Zqcaptain writes the conflict:','Zqdraft is at stake.','{"changes": "", "section": "conflict"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(4,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.409786','Mira','Mira changes the conflict:','Zqconflict is at stake.

And more.','{"changes": "Removed: Zqdraft is at stake.\nAdded: Zqconflict is at stake.\nAdded: And more.", "section": "conflict"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(5,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.412110','Zqcaptain','Zqcaptain changes the conflict:','Zqconflict is at stake.

And more.
So is Zqadded.','{"changes": "Added: So is Zqadded.", "section": "conflict"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(6,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.414076','Zqcaptain','Zqcaptain writes the conditions:','Zqconditions hold.','{"changes": "", "section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(7,3,'',0,'signed','2027-01-01 04:10:39.416592','Mira','Mira agrees to the contract.','','{"matter": "contract"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(8,4,'',0,'signed','2027-01-01 04:10:39.418764','Zqcaptain','Zqcaptain agrees to the contract.','','{"matter": "contract"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(9,5,'',0,'began','2027-01-01 04:10:39.418764','Zqcaptain','The war begins.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(10,6,'',0,'contract','2027-01-01 04:10:39.418764','Zqcaptain','The conflict:','Zqconflict is at stake.

And more.
So is Zqadded.','{"section": "conflict"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(11,7,'',0,'contract','2027-01-01 04:10:39.418764','Zqcaptain','The conditions:','Zqconditions hold.','{"section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(12,8,'',1,'opened','2027-01-01 04:10:39.418764','Zqcaptain','Turn 1 opens. Mira''s side attacks.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(13,9,'',1,'named','2027-01-01 04:10:39.422097','Zqcaptain','Zqcaptain names their side:','The Zqside','{"side": 1}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(14,10,'',1,'joined','2027-01-01 04:10:39.424802','Oren','Oren joins Mira''s side.','','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(15,NULL,',4,5,6,',1,'chat','2027-01-01 04:10:39.431282','Oren','Oren, out of character:','Zqchat','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(16,NULL,',4,6,',1,'team','2027-01-01 04:10:39.432711','Oren','Oren, to your side only:','Zqteam','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(17,11,'',1,'joined','2027-01-01 04:10:39.435236','Zqmember','Zqmember joins Zqcaptain''s side.','','{}',4,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(18,NULL,',4,5,6,7,',1,'appealed','2027-01-01 04:10:39.440890','Zqmember','Zqmember appeals to staff.','Zqappeal','{}',4,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(19,12,'',1,'offered','2027-01-01 04:10:39.443051','Mira','Mira offers to cash out token 1 for 1 point.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(20,NULL,',4,5,',1,'shown','2027-01-01 04:10:39.443051','Mira','Token 1, written 01 Jan 2027 04:10 UTC, holds 3 Focus for 1 point:','Zqbarges
Zqtokentext','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(21,13,'',1,'cashed','2027-01-01 04:10:39.447155','Zqcaptain','Zqcaptain approves, and Mira cashes out 3 Focus from token 1 for 1 point. Mira 1, Zqcaptain 0.','Zqbarges','{"side": 0, "points": 1}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(22,14,'',1,'shown','2027-01-01 04:10:39.451030','Mira','Mira declares an item (+1):','Zqsabre
Zqitemtext','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(23,15,'',1,'shown','2027-01-01 04:10:39.453509','Mira','Mira declares a gift (+1):','Zqluck
Zqgifttext','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(24,16,'',1,'shown','2027-01-01 04:10:39.455855','Mira','Mira declares a gift (+1):','Zqluck
Zqgifttext','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(25,17,'',1,'shown','2027-01-01 04:10:39.458123','Mira','Mira declares token 1, with 0 Focus:','Zqbarges
Zqtokentext','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(26,18,'',1,'declared','2027-01-01 04:10:39.460552','Mira','Mira attacks at low risk, using Force 5 and Zqsabre (+1). Edge +1.','Zqdenied.','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(27,19,'',1,'denied','2027-01-01 04:10:39.464288','Zqcaptain','Zqcaptain denies Mira''s declaration.','Zqdenial','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(28,20,'',1,'declared','2027-01-01 04:10:39.466644','Mira','Mira attacks at low risk, using Force 5 and Zqsabre (+1) with Zqluck (+1). Edge +2.','Go. Success: Zqattack.','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(29,21,'',1,'rolled','2027-01-01 04:10:39.473629','Zqcaptain','Zqcaptain approves. The counters fall: Mira''s score 0, Mira''s facts 2, Zqcaptain''s facts 2, Zqcaptain''s score 0.','','{"counters": [0, 2, 2, 0], "offense": 0, "dice": [[18, 6], [18, 6], [4, 6], [4, 6]]}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(30,22,'',1,'acted','2027-01-01 04:10:39.477622','Zqmember','Zqmember moves a counter into Zqcaptain''s facts. That flips the outcome: the attack now fails.','Zqmember does Zqact.','{"named_first": true, "bucket": "yourfacts", "counters": [0, 1, 3, 0]}',4,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(31,23,'',1,'acted','2027-01-01 04:10:39.481423','Mira','Mira moves a counter into Mira''s facts. That flips the outcome: the attack now succeeds.','Zqmended again.','{"bucket": "yourfacts", "counters": [0, 2, 2, 0], "edited": true}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(32,24,'',1,'fixed','2027-01-01 04:10:39.484536','Mira','Mira edits their act:','Was: Zqmistake again.
Now: Zqmended again.','{"mends": 23, "was": "Zqmistake again."}',1,1,0,'Zqmistake again.');
INSERT INTO "parley_wars_entry" VALUES(33,25,'',1,'posed','2027-01-01 04:10:39.487495','Oren','Oren writes:','Zqpose','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(34,26,'',1,'scene','2027-01-01 04:10:39.488896','Oren','Oren attaches scene 1:','Zqscene
Zqlog','{"scene": 1}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(35,27,'',1,'signed','2027-01-01 04:10:39.491327','Mira','Mira is ready.','','{"matter": "ready"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(36,28,'',1,'signed','2027-01-01 04:10:39.494149','Zqcaptain','Zqcaptain is ready.','','{"matter": "ready"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(37,29,'',1,'settled','2027-01-01 04:10:39.494149','Zqcaptain','The attack succeeds. Mira 1, Zqcaptain 0. Mira may name 2 facts, and Zqcaptain 2.','Zqattack.','{"succeeded": true, "scores": [1, 0]}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(38,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:39.497396','Zqcaptain','Zqcaptain writes the facts:','1. The Zqside: Zqstruck','{"changes": "Added: 1. The Zqside: Zqstruck", "section": "facts"}',2,1,0,'defense: Zqstruck');
INSERT INTO "parley_wars_entry" VALUES(39,NULL,',4,5,6,7,',1,'struck','2027-01-01 04:10:39.500170','Mira','Mira strikes fact 1, and asks Zqcaptain for another:','Zqwhy','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(40,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:39.500170','Mira','Mira changes the facts:','','{"changes": "Removed: 1. The Zqside: Zqstruck", "section": "facts"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(41,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:39.503416','Mira','Mira writes the facts:','1. Mira''s side, on Zqmember: Zqwound

   It bleeds.','{"changes": "Added: 1. Mira''s side, on Zqmember: Zqwound\n\n   It bleeds.", "section": "facts"}',1,1,0,'offense > Zqmember: Zqwound

... It bleeds.');
INSERT INTO "parley_wars_entry" VALUES(42,NULL,',7,',1,'threatened','2027-01-01 04:10:39.503416','Mira','Mira drafts a consequence for Zqmember.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(43,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:39.506914','Zqcaptain','Zqcaptain changes the facts:','1. Mira''s side, on Zqmember: Zqwound

   It bleeds.
2. The Zqside, on Mira: Zqscar','{"changes": "Added: 2. The Zqside, on Mira: Zqscar", "section": "facts"}',2,1,0,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar');
INSERT INTO "parley_wars_entry" VALUES(44,NULL,',4,',1,'threatened','2027-01-01 04:10:39.506914','Zqcaptain','Zqcaptain drafts a consequence for Mira.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(45,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:39.509713','Zqcaptain','Zqcaptain changes the facts:','1. Mira''s side, on Zqmember: Zqwound

   It bleeds.
2. The Zqside, on Mira: Zqscar
Colour, which counts as no fact:
   Zqcolour','{"changes": "Added: (colour) Zqcolour", "section": "facts"}',2,1,0,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour');
INSERT INTO "parley_wars_entry" VALUES(46,NULL,',5,',1,'edited','2027-01-01 04:10:39.509713','Zqcaptain','You added 1 line of colour, which counts as no fact, and have 1 fact left to name. To make a line count, begin it with ''defense:'', or name it as a fact.','','{"section": "facts"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(47,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:39.512555','Mira','Mira changes the facts:','1. Mira''s side, on Zqmember: Zqwound

   It bleeds.
2. The Zqside, on Mira: Zqscar   (cancelled by 3)
3. Mira''s side, against 2: Zqcancel
Colour, which counts as no fact:
   Zqcolour','{"changes": "Added: 3. Mira''s side, against 2: Zqcancel", "section": "facts"}',1,1,0,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel');
INSERT INTO "parley_wars_entry" VALUES(48,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:39.515832','Zqcaptain','Zqcaptain changes the facts:','1. Mira''s side, on Zqmember: Zqwound

   It bleeds.
2. The Zqside, on Mira: Zqscar   (cancelled by 3)
3. Mira''s side, against 2: Zqcancel
4. The Zqside, on Mira: Zqlimp
Colour, which counts as no fact:
   Zqcolour','{"changes": "Added: 4. The Zqside, on Mira: Zqlimp", "section": "facts"}',2,1,0,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel
defense > Mira: Zqlimp');
INSERT INTO "parley_wars_entry" VALUES(49,NULL,',4,',1,'threatened','2027-01-01 04:10:39.515832','Zqcaptain','Zqcaptain drafts a consequence for Mira.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(50,30,'',1,'signed','2027-01-01 04:10:39.518810','Zqcaptain','Zqcaptain agrees to the facts.','','{"matter": "facts"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(51,31,'',1,'signed','2027-01-01 04:10:39.521454','Mira','Mira agrees to the facts.','','{"matter": "facts"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(52,32,'',1,'facts','2027-01-01 04:10:39.521454','Mira','The facts are agreed:','1. Mira''s side, on Zqmember: Zqwound

   It bleeds.
2. The Zqside, on Mira: Zqscar   (cancelled by 3)
3. Mira''s side, against 2: Zqcancel
4. The Zqside, on Mira: Zqlimp
Colour, which counts as no fact:
   Zqcolour','{}',1,1,0,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel
defense > Mira: Zqlimp');
INSERT INTO "parley_wars_entry" VALUES(53,33,'',2,'opened','2027-01-01 04:10:39.521454','Mira','Turn 2 opens. Zqcaptain''s side attacks.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(54,34,'',2,'resolved','2027-01-01 04:10:39.527665','Mira','Mira is rid of a consequence of turn 1:','Zqcure','{"consequence": 2}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(55,35,'',2,'declared','2027-01-01 04:10:39.531506','Zqcaptain','Zqcaptain attacks at low risk, using Wits 5. Edge +0.','If I succeed, Zqsuccess. If I fail, oh dear.','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(56,36,'',2,'rolled','2027-01-01 04:10:39.534678','Mira','Mira approves. The counters fall: Mira''s score 0, Mira''s facts 2, Zqcaptain''s facts 2, Zqcaptain''s score 0.','','{"counters": [0, 2, 2, 0], "offense": 1, "dice": [[18, 6], [18, 6], [4, 6], [4, 6]]}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(57,37,'',2,'signed','2027-01-01 04:10:39.537829','Mira','Mira is ready.','','{"matter": "ready"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(58,38,'',2,'signed','2027-01-01 04:10:39.540432','Zqcaptain','Zqcaptain is ready.','','{"matter": "ready"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(59,39,'',2,'settled','2027-01-01 04:10:39.540432','Zqcaptain','The attack succeeds. Mira 1, Zqcaptain 0. Zqcaptain may name 2 facts, and Mira 2.','Zqsuccess.','{"succeeded": true, "scores": [1, 0]}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(60,NULL,',4,5,6,7,',2,'edited','2027-01-01 04:10:39.543113','Zqcaptain','Zqcaptain writes the facts:','1. The Zqside: Zqopenfact','{"changes": "Added: 1. The Zqside: Zqopenfact", "section": "facts"}',2,1,0,'offense: Zqopenfact');
INSERT INTO "parley_wars_entry" VALUES(61,NULL,',4,5,',2,'edited','2027-01-01 04:10:39.545586','Zqcaptain','Zqcaptain drafts an amendment to the conditions:','Zqconditions hold.
Zqdropped','{"changes": "Added: Zqdropped", "section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(62,40,'',2,'denied','2027-01-01 04:10:39.549207','Mira','Mira drops the amendment. The contract stands.','Zqdropping','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(63,NULL,',4,5,',2,'edited','2027-01-01 04:10:39.551393','Mira','Mira drafts an amendment to the conditions:','Zqconditions hold.
Zqamendment','{"changes": "Added: Zqamendment", "section": "conditions"}',1,1,0,'');
CREATE TABLE "parley_wars_gift" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player" varchar(120) NOT NULL, "at" datetime NOT NULL, "giver_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "taker_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "parley_wars_ledgerline" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "amount" integer NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "sheet_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_ledger_changes" CHECK (NOT ("amount" = 0)));
INSERT INTO "parley_wars_ledgerline" VALUES(1,10,'To begin with','2027-01-01 04:10:39.375547',1);
INSERT INTO "parley_wars_ledgerline" VALUES(2,-3,'Invested in token 1','2027-01-01 04:10:39.385270',1);
INSERT INTO "parley_wars_ledgerline" VALUES(3,10,'To begin with','2027-01-01 04:10:39.389983',2);
INSERT INTO "parley_wars_ledgerline" VALUES(4,10,'To begin with','2027-01-01 04:10:39.424802',3);
INSERT INTO "parley_wars_ledgerline" VALUES(5,10,'To begin with','2027-01-01 04:10:39.435236',4);
INSERT INTO "parley_wars_ledgerline" VALUES(6,-1,'War 1, turn 1','2027-01-01 04:10:39.477622',4);
INSERT INTO "parley_wars_ledgerline" VALUES(7,-1,'War 1, turn 1','2027-01-01 04:10:39.481423',1);
CREATE TABLE "parley_wars_link" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player" varchar(120) NOT NULL UNIQUE, "group" varchar(120) NOT NULL, "name" varchar(120) NOT NULL);
CREATE TABLE "parley_wars_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "player" varchar(120) NOT NULL, "computer" bool NOT NULL, "playing" bool NOT NULL, "watching" bool NOT NULL, "invited" bool NOT NULL, "live" bool NOT NULL, "chosen_at" datetime NULL, "seen" bigint NOT NULL, "untold" bool NOT NULL, "awaited_for" varchar(60) NOT NULL, "awaited_since" datetime NULL, "waited" bigint NOT NULL, "remind_at" datetime NULL, "nudged_at" datetime NULL, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "joining" smallint unsigned NULL CHECK ("joining" >= 0), "leaving" bool NOT NULL, "offers_left" integer unsigned NULL CHECK ("offers_left" >= 0), "reward" integer unsigned NULL CHECK ("reward" >= 0), "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "sheet_id" bigint NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "asked_at" datetime NULL, "consents" bool NOT NULL, "dismissed_from" text NOT NULL CHECK ((JSON_VALID("dismissed_from") OR "dismissed_from" IS NULL)), "established" bool NOT NULL, "gone_at" datetime NULL, "invited_to" smallint unsigned NULL CHECK ("invited_to" >= 0), "declared_ahead" text NULL CHECK ((JSON_VALID("declared_ahead") OR "declared_ahead" IS NULL)), "holiday_counted" datetime NULL, "holiday_until" datetime NULL, "epilogue" text NOT NULL, "heard" text NULL CHECK ((JSON_VALID("heard") OR "heard" IS NULL)), "hidden_names" text NULL CHECK ((JSON_VALID("hidden_names") OR "hidden_names" IS NULL)), "finished_card" bool NOT NULL, CONSTRAINT "parley_wars_one_seat" UNIQUE ("game_id", "character_id"), CONSTRAINT "parley_member_side" CHECK ("side" <= 1));
INSERT INTO "parley_wars_member" VALUES(1,'Mira','account:3',0,1,0,0,1,NULL,0,0,'2 facts','2027-01-01 04:10:39.543113',0,'2027-01-02 04:10:39.543113',NULL,0,NULL,0,NULL,NULL,4,1,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(2,'Zqcaptain','account:4',0,1,0,0,1,NULL,0,0,'2 facts','2027-01-01 04:10:39.543113',0,'2027-01-02 04:10:39.543113',NULL,1,NULL,0,NULL,NULL,5,2,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(3,'Oren','account:5',0,1,0,0,1,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,6,3,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(4,'Zqmember','account:6',0,1,0,0,1,NULL,0,0,'',NULL,0,NULL,NULL,1,NULL,0,NULL,NULL,7,4,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
CREATE TABLE "parley_wars_offer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "matter" varchar(20) NOT NULL, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "at" datetime NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL UNIQUE REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "holds" smallint unsigned NULL CHECK ("holds" >= 0), CONSTRAINT "parley_cashout_has_token" CHECK ((("matter" = 'cashout' AND "token_id" IS NOT NULL) OR (NOT ("matter" = 'cashout') AND "token_id" IS NULL))));
CREATE TABLE "parley_wars_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "text" text NOT NULL, "signed" text NOT NULL, "touched_at" datetime NULL, "editor_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_one_section" UNIQUE ("game_id", "kind"));
INSERT INTO "parley_wars_section" VALUES(1,'conflict','Zqconflict is at stake.

And more.
So is Zqadded.','Zqconflict is at stake.

And more.
So is Zqadded.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(2,'conditions','Zqconditions hold.
Zqamendment','Zqconditions hold.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(3,'facts','offense: Zqopenfact','',NULL,NULL,1);
CREATE TABLE "parley_wars_sheet" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "npc" bool NOT NULL, "force" smallint NOT NULL, "grace" smallint NOT NULL, "wits" smallint NOT NULL, "resolve" smallint NOT NULL, "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "focus_since" datetime NOT NULL, "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "practice_id" bigint NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_sheet" VALUES(1,'Mira',0,5,5,5,5,6,'2027-01-01 04:10:39.385270',4,NULL);
INSERT INTO "parley_wars_sheet" VALUES(2,'Zqcaptain',0,5,5,5,5,10,'2027-01-01 04:10:39.389983',5,NULL);
INSERT INTO "parley_wars_sheet" VALUES(3,'Oren',0,5,5,5,5,10,'2027-01-01 04:10:39.424802',6,NULL);
INSERT INTO "parley_wars_sheet" VALUES(4,'Zqmember',0,5,5,5,5,9,'2027-01-01 04:10:39.477622',7,NULL);
CREATE TABLE "parley_wars_showing" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "character_id" bigint NOT NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NOT NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_shown_once" UNIQUE ("token_id", "character_id"));
INSERT INTO "parley_wars_showing" VALUES(1,5,1);
INSERT INTO "parley_wars_showing" VALUES(2,4,1);
INSERT INTO "parley_wars_showing" VALUES(3,6,1);
INSERT INTO "parley_wars_showing" VALUES(4,7,1);
CREATE TABLE "parley_wars_side" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "index" smallint unsigned NOT NULL CHECK ("index" >= 0), "name" varchar(120) NOT NULL, "score" integer unsigned NOT NULL CHECK ("score" >= 0), "claimed_at" datetime NULL, "captain_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "deposed_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "heir_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "moves" integer unsigned NOT NULL CHECK ("moves" >= 0), "seated_at" datetime NULL, "signed_facts" bool NOT NULL, "spared_at" datetime NULL, "spenders" text NOT NULL CHECK ((JSON_VALID("spenders") OR "spenders" IS NULL)), "title" varchar(120) NOT NULL, "withdrawals" integer unsigned NOT NULL CHECK ("withdrawals" >= 0), "first_name" varchar(120) NOT NULL, CONSTRAINT "parley_two_sides" UNIQUE ("game_id", "index"), CONSTRAINT "parley_side_index" CHECK ("index" <= 1));
INSERT INTO "parley_wars_side" VALUES(1,0,'Mira',1,NULL,1,NULL,NULL,1,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(2,1,'Zqcaptain',0,NULL,2,NULL,NULL,1,0,NULL,0,NULL,'[]','The Zqside',0,'');
CREATE TABLE "parley_wars_staffnote" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "deed" text NOT NULL, "reason" text NOT NULL, "secret" bool NOT NULL);
CREATE TABLE "parley_wars_stake" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "bucket" varchar(20) NOT NULL, "statement" text NOT NULL, "points" integer unsigned NOT NULL CHECK ("points" >= 0), "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "parley_wars_turn" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_stake_spends" CHECK (("focus" >= 1 AND "side" <= 1)), CONSTRAINT "parley_act_or_cashout" CHECK ((("bucket" = '' AND "token_id" IS NOT NULL) OR (NOT ("bucket" = '') AND "token_id" IS NULL))));
INSERT INTO "parley_wars_stake" VALUES(1,0,3,'','',1,1,1,1);
INSERT INTO "parley_wars_stake" VALUES(2,1,1,'yourfacts','Zqmember does Zqact.',0,4,NULL,1);
INSERT INTO "parley_wars_stake" VALUES(3,0,1,'yourfacts','Zqmended again.',0,1,NULL,1);
CREATE TABLE "parley_wars_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "text" text NOT NULL, "author" varchar(120) NOT NULL, "written_at" datetime NOT NULL, "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "destroyed_at" datetime NULL, "holder_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "given" bool NOT NULL, "hidden" text NULL CHECK ((JSON_VALID("hidden") OR "hidden" IS NULL)));
INSERT INTO "parley_wars_token" VALUES(1,'Zqbarges','Zqtokentext','Mira','2027-01-01 04:10:39.382635',0,NULL,1,0,NULL);
CREATE TABLE "parley_wars_tokenline" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "amount" integer NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "player" varchar(120) NOT NULL, "investor_id" bigint NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NOT NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_tokenline" VALUES(1,3,'Invested by Mira','2027-01-01 04:10:39.385270','account:3',1,1);
INSERT INTO "parley_wars_tokenline" VALUES(2,-3,'Cashed out by Mira in War 1','2027-01-01 04:10:39.447155','',NULL,1);
CREATE TABLE "parley_wars_turn" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "offense" smallint unsigned NOT NULL CHECK ("offense" >= 0), "captain" varchar(120) NOT NULL, "risk" varchar(20) NOT NULL, "loadout" text NOT NULL CHECK ((JSON_VALID("loadout") OR "loadout" IS NULL)), "edge" smallint NOT NULL, "statement" text NOT NULL, "dice" text NOT NULL CHECK ((JSON_VALID("dice") OR "dice" IS NULL)), "rolled" text NOT NULL CHECK ((JSON_VALID("rolled") OR "rolled" IS NULL)), "direct_points" integer unsigned NOT NULL CHECK ("direct_points" >= 0), "total" smallint unsigned NOT NULL CHECK ("total" >= 0), "offense_score" smallint unsigned NOT NULL CHECK ("offense_score" >= 0), "offense_facts" smallint unsigned NOT NULL CHECK ("offense_facts" >= 0), "defense_facts" smallint unsigned NOT NULL CHECK ("defense_facts" >= 0), "defense_score" smallint unsigned NOT NULL CHECK ("defense_score" >= 0), "succeeded" bool NULL, "scores" text NOT NULL CHECK ((JSON_VALID("scores") OR "scores" IS NULL)), "facts" text NOT NULL, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "close" bool NOT NULL, "denials" integer unsigned NOT NULL CHECK ("denials" >= 0), "denied" text NOT NULL CHECK ((JSON_VALID("denied") OR "denied" IS NULL)), "facts_pressed_by" varchar(120) NOT NULL, "held" bool NOT NULL, "pressed_by" varchar(120) NOT NULL, "settled_at" datetime NULL, "ahead" bool NOT NULL, CONSTRAINT "parley_turn_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_turn_offense" CHECK ("offense" <= 1), CONSTRAINT "parley_counters_conserved" CHECK ("total" = ((("offense_score" + "offense_facts") + "defense_facts") + "defense_score")));
INSERT INTO "parley_wars_turn" VALUES(1,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": {"name": "Zqsabre", "bonus": 1}, "gift": {"name": "Zqluck", "bonus": 1}}',2,'Go. Success: Zqattack.','[[18, 6], [18, 6], [4, 6], [4, 6]]','[0, 2, 2, 0]',0,4,0,2,2,0,1,'[1, 0]','offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel
defense > Mira: Zqlimp',1,0,1,'{"captain": "Mira", "risk": "low", "loadout": {"stat": "Force", "value": 5, "item": {"name": "Zqsabre", "bonus": 1}, "gift": null}, "edge": 1, "close": false}','',0,'','2027-01-01 04:10:39.494149',0);
INSERT INTO "parley_wars_turn" VALUES(2,2,1,'Zqcaptain','low','{"stat": "Wits", "value": 5, "item": null, "gift": null}',0,'If I succeed, Zqsuccess. If I fail, oh dear.','[[18, 6], [18, 6], [4, 6], [4, 6]]','[0, 2, 2, 0]',0,4,0,2,2,0,1,'[1, 0]','',1,0,0,'{}','',0,'','2027-01-01 04:10:39.540432',0);
CREATE TABLE "parley_wars_war" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "practice" bool NOT NULL, "created_at" datetime NOT NULL, "begun_at" datetime NULL, "ended_at" datetime NULL, "paused_at" datetime NULL, "appealed_at" datetime NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "phase" varchar(20) NOT NULL, "turn_number" integer unsigned NOT NULL CHECK ("turn_number" >= 0), "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "versions" text NOT NULL CHECK ((JSON_VALID("versions") OR "versions" IS NULL)), "lapses_at" datetime NULL, "ending" varchar(20) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "clocks_before" text NOT NULL CHECK ((JSON_VALID("clocks_before") OR "clocks_before" IS NULL)), "disputed_at" datetime NULL, "drafted_terms" text NULL CHECK ((JSON_VALID("drafted_terms") OR "drafted_terms" IS NULL)), "last_mover" smallint unsigned NULL CHECK ("last_mover" >= 0), "private" bool NOT NULL, "terms" text NOT NULL CHECK ((JSON_VALID("terms") OR "terms" IS NULL)), "review_at" datetime NULL, CONSTRAINT "parley_war_phase" CHECK ("phase" IN ('challenged', 'drafting', 'opening', 'declared', 'spending', 'facts', 'ended')), CONSTRAINT "parley_war_ends_whole" CHECK ((("ended_at" IS NOT NULL AND "phase" = 'ended' AND NOT ("ending" = '')) OR (NOT ("phase" = 'ended') AND "ended_at" IS NULL AND "ending" = '' AND "winner" IS NULL))));
INSERT INTO "parley_wars_war" VALUES(1,'The Zqtitle',0,'2027-01-01 04:10:39.389592','2027-01-01 04:10:39.418764',NULL,NULL,'2027-01-01 04:10:39.440890',40,'facts',2,34,'{"contract": 34, "pause": 2, "end": 28, "declaration": 27, "ready": 29, "facts": 31}',NULL,'',NULL,'{}',NULL,NULL,1,0,'{}',NULL);
CREATE TABLE "django_migrations" ("app", "name");
INSERT INTO "django_migrations" VALUES('parley_commands','0001_initial');
INSERT INTO "django_migrations" VALUES('parley_commands','0002_blocks');
INSERT INTO "django_migrations" VALUES('parley_commands','0003_by_post');
INSERT INTO "django_migrations" VALUES('parley_commands','0004_record');
INSERT INTO "django_migrations" VALUES('parley_commands','0005_panel');
INSERT INTO "django_migrations" VALUES('parley_oaths','0001_initial');
INSERT INTO "django_migrations" VALUES('parley_oaths','0002_fair_play');
INSERT INTO "django_migrations" VALUES('parley_oaths','0003_by_post');
INSERT INTO "django_migrations" VALUES('parley_oaths','0004_record');
INSERT INTO "django_migrations" VALUES('parley_oaths','0005_panel');
INSERT INTO "django_migrations" VALUES('parley_wars','0001_initial');
INSERT INTO "django_migrations" VALUES('parley_wars','0002_offer_kinds');
INSERT INTO "django_migrations" VALUES('parley_wars','0003_fair_play');
INSERT INTO "django_migrations" VALUES('parley_wars','0004_games_under_way');
INSERT INTO "django_migrations" VALUES('parley_wars','0005_by_post');
INSERT INTO "django_migrations" VALUES('parley_wars','0006_record');
INSERT INTO "django_migrations" VALUES('parley_wars','0007_panel');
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
