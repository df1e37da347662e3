-- 2027-01-01 04:10:41.072094
CREATE TABLE "parley_oaths_betrayal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "severity" smallint unsigned NOT NULL CHECK ("severity" >= 0), "complete" bool NOT NULL, "payment" varchar(20) NOT NULL, "submitted" bool NOT NULL, "suggested" bool NOT NULL, "suggestion" text NOT NULL, "dictated" bool NOT NULL, "dictation" text NOT NULL, "deferred" bool NOT NULL, "conflict_id" bigint NOT NULL REFERENCES "parley_oaths_conflict" ("id") DEFERRABLE INITIALLY DEFERRED, "oath_id" bigint NOT NULL REFERENCES "parley_oaths_oath" ("id") DEFERRABLE INITIALLY DEFERRED, "version" integer unsigned NOT NULL CHECK ("version" >= 0), CONSTRAINT "parley_oaths_one_betrayal" UNIQUE ("conflict_id", "oath_id"), CONSTRAINT "parley_oaths_severity" CHECK ("severity" > 0));
INSERT INTO "parley_oaths_betrayal" VALUES(1,1,0,'betrayed',0,0,'',0,'',0,1,2,0);
INSERT INTO "parley_oaths_betrayal" VALUES(2,6,1,'betrayed',1,1,'[Hidden by staff.]',1,'I will Zqdictation.',0,2,3,2);
INSERT INTO "parley_oaths_betrayal" VALUES(3,6,1,'destroyed',0,0,'',0,'',0,3,8,0);
CREATE TABLE "parley_oaths_conflict" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "step" varchar(20) NOT NULL, "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "claim" text NOT NULL, "note" integer unsigned NULL CHECK ("note" >= 0), "objection" text NOT NULL, "peeked" bool NOT NULL, "opened_at" datetime NOT NULL, "closed_at" datetime NULL, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_conflict_number" UNIQUE ("game_id", "number"));
INSERT INTO "parley_oaths_conflict" VALUES(1,1,'settled',0,'Zqclaim',NULL,'Zqobjection',0,'2027-01-01 04:10:40.158754','2027-01-01 04:10:40.182373',1);
INSERT INTO "parley_oaths_conflict" VALUES(2,2,'settled',0,'',NULL,'No.',0,'2027-01-01 04:10:40.190228','2027-01-01 04:10:40.214577',1);
INSERT INTO "parley_oaths_conflict" VALUES(3,3,'settled',0,'',NULL,'No.',0,'2027-01-01 04:10:40.221255','2027-01-01 04:10:40.234358',1);
INSERT INTO "parley_oaths_conflict" VALUES(4,4,'voided',0,'',NULL,'[Hidden by staff.]',0,'2027-01-01 04:10:40.240384','2027-01-01 04:10:40.288564',1);
CREATE TABLE "parley_oaths_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "readers" text NOT NULL, "chapter" integer unsigned NOT NULL CHECK ("chapter" >= 0), "kind" varchar(30) NOT NULL, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "summary" text NOT NULL, "text" text NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "seat_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "hidden" bool NOT NULL, "original" text NOT NULL, CONSTRAINT "parley_oaths_entry_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_oaths_entry_addressed" CHECK ((("number" IS NOT NULL AND "readers" = '') OR ("number" IS NULL AND NOT ("readers" = '')))));
INSERT INTO "parley_oaths_entry" VALUES(1,1,'',0,'created','2027-01-01 04:10:40.082470','Ilse','Ilse hosts a new story, under the second rules:','The Zqtitle','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(2,2,'',0,'premise','2027-01-01 04:10:40.087061','Ilse','Ilse sets the premise:','Zqoldpremise','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(3,3,'',0,'premise','2027-01-01 04:10:40.088822','Ilse','Ilse sets the premise:','Zqpremise','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(4,NULL,',8,9,',0,'door','2027-01-01 04:10:40.091390','Ilse','Ilse invites Bram to take a seat in:','The Zqtitle','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(5,4,'',0,'sworn','2027-01-01 04:10:40.095088','Ilse','Ilse swears on Aspect B:','Zqfirsttry.','{"aspect": "Aspect B"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(6,5,'',0,'sworn','2027-01-01 04:10:40.097631','Ilse','Ilse swears again on Aspect A:','[Hidden by staff.]','{"aspect": "Aspect A"}',1,1,1,'I will Zqoath.');
INSERT INTO "parley_oaths_entry" VALUES(7,6,'',0,'joined','2027-01-01 04:10:40.099735','Bram','Bram takes a seat.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(8,7,'',0,'sworn','2027-01-01 04:10:40.103292','Bram','Bram swears on Faith:','[Hidden by staff.]','{"aspect": "Faith"}',2,1,1,'I will Zqlesser.');
INSERT INTO "parley_oaths_entry" VALUES(9,8,'',0,'joined','2027-01-01 04:10:40.105403','Zqplayer','Zqplayer takes a seat.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(10,9,'',0,'sworn','2027-01-01 04:10:40.109558','Zqplayer','Zqplayer swears on Coin:','I will Zqbroken.','{"aspect": "Coin"}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(11,10,'',0,'joined','2027-01-01 04:10:40.111855','Dara','Dara takes a seat.','','{}',4,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(12,11,'',0,'sworn','2027-01-01 04:10:40.115930','Dara','Dara swears on Guild:','[Hidden by staff.]','{"aspect": "Guild"}',4,1,1,'Weave.');
INSERT INTO "parley_oaths_entry" VALUES(13,12,'',0,'sworn','2027-01-01 04:10:40.119055','Dara','Dara swears on Mob, aimed at Zqplayer:','Burn.','{"aspect": "Mob"}',4,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(14,13,'',0,'sworn','2027-01-01 04:10:40.122206','Ilse','Ilse swears on Crown, aimed at Bram:','I will rule.','{"aspect": "Crown"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(15,14,'',0,'sworn','2027-01-01 04:10:40.125152','Bram','Bram swears on Blade, aimed at Zqplayer:','I will Zqlevered.','{"aspect": "Blade"}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(16,15,'',0,'sworn','2027-01-01 04:10:40.128306','Zqplayer','Zqplayer swears on Spies, aimed at Ilse:','[Hidden by staff.]','{"aspect": "Spies"}',3,1,1,'I will Zqruined.');
INSERT INTO "parley_oaths_entry" VALUES(17,16,'',0,'begun','2027-01-01 04:10:40.130758','Ilse','The cards are dealt, and the story begins. Of each Aspect''s 9 cards, its owner holds 4 and the other players hold the rest.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(18,NULL,',8,',0,'dealt','2027-01-01 04:10:40.130758','Ilse','You are dealt 9 Aspect A, 7 Blade, 6 Spies, 5 Crown, 2 Faith.','','{"cards": [[1, "Aspect A", 9], [1, "Blade", 7], [1, "Spies", 6], [1, "Crown", 5], [1, "Faith", 2]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(19,NULL,',9,',0,'dealt','2027-01-01 04:10:40.130758','Ilse','You are dealt 8 Coin, 7 Faith, 2 Blade, 2 Crown.','','{"cards": [[2, "Coin", 8], [2, "Faith", 7], [2, "Blade", 2], [2, "Crown", 2]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(20,NULL,',10,',0,'dealt','2027-01-01 04:10:40.130758','Ilse','You are dealt 3 Spies, 2 Crown, 1 Coin.','','{"cards": [[3, "Spies", 3], [3, "Crown", 2], [3, "Coin", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(21,NULL,',11,',0,'dealt','2027-01-01 04:10:40.130758','Ilse','You are dealt 9 Guild, 9 Mob.','','{"cards": [[4, "Guild", 9], [4, "Mob", 9]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(22,NULL,',8,',0,'qualified','2027-01-01 04:10:40.130758','Ilse','You hold 9 Aspect A, enough to fulfil its Oath.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(23,NULL,',8,',0,'qualified','2027-01-01 04:10:40.130758','Ilse','You hold 7 Blade, enough to use leverage on Bram.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(24,NULL,',9,',0,'qualified','2027-01-01 04:10:40.130758','Ilse','You hold 8 Coin, enough to use leverage on Zqplayer.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(25,NULL,',11,',0,'qualified','2027-01-01 04:10:40.130758','Ilse','You hold 9 Guild, enough to fulfil its Oath.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(26,NULL,',11,',0,'qualified','2027-01-01 04:10:40.130758','Ilse','You hold 9 Mob, enough to fulfil its Oath.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(27,17,'',0,'fulfilled','2027-01-01 04:10:40.134469','Ilse','Ilse fulfils the Oath of Aspect A (note #1):','Zqfulfilled','{"aspect": "Aspect A"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(28,18,'',0,'leveraged','2027-01-01 04:10:40.137303','Ilse','Ilse fulfils the Oath of Crown by leverage over Bram (note #2). The Oath of Blade now reads:','I will Zqforced.','{"aspect": "Blade", "fulfilled": "Crown"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(29,19,'',0,'posted','2027-01-01 04:10:40.140008','Bram','Bram posts note #3:','Zqnote','{"note": 3}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(30,NULL,',8,9,10,11,',0,'chat','2027-01-01 04:10:40.142407','Bram','Bram, out of character:','[Hidden by staff.]','{}',2,1,1,'Zqchat');
INSERT INTO "parley_oaths_entry" VALUES(31,NULL,',8,9,10,11,',0,'appealed','2027-01-01 04:10:40.143743','Bram','Bram appeals to staff.','Zqappeal','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(32,20,'',0,'posted','2027-01-01 04:10:40.146164','Ilse','Ilse posts note #4, building on #1:','Zqremoved','{"note": 4}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(33,21,'',0,'removed','2027-01-01 04:10:40.148712','Ilse','Ilse removes note #4 from the board.','','{"note": 4}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(34,22,'',0,'asserted','2027-01-01 04:10:40.151180','Ilse','Ilse asserts:','Zqclaim','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(35,NULL,',8,9,',0,'asked','2027-01-01 04:10:40.153833','Bram','Bram asks Ilse, who may answer truly or not:','Zqquestion','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(36,NULL,',8,9,',0,'asked','2027-01-01 04:10:40.156413','Ilse','Ilse answers Bram, with no proof:','Zqanswer','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(37,23,'',1,'objected','2027-01-01 04:10:40.158754','Bram','Conflict 1: Ilse is the Initiator, and Bram objects:','Zqobjection','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(38,24,'',1,'posed','2027-01-01 04:10:40.162078','Bram','Bram writes:','[Hidden by staff.]','{"named_first": true}',2,1,1,'Bram does Zqpose');
INSERT INTO "parley_oaths_entry" VALUES(39,25,'',1,'sealed','2027-01-01 04:10:40.163884','Ilse','Ilse seals a bid.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(40,NULL,',8,',1,'bid','2027-01-01 04:10:40.163884','Ilse','Your bid: 2 Aspect A, 1 Faith. Win or lose, you hand it to Bram. It could force a betrayal of Faith by up to 1.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(41,26,'',1,'scene','2027-01-01 04:10:40.166781','Ilse','Ilse attaches scene 1:','Zqscene
[Hidden by staff.]','{"scene": 1}',1,1,1,'Zqscene
Zqlog');
INSERT INTO "parley_oaths_entry" VALUES(42,27,'',1,'sealed','2027-01-01 04:10:40.169304','Bram','Bram seals a bid.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(43,NULL,',9,',1,'bid','2027-01-01 04:10:40.169304','Bram','Your bid: 1 Crown. Win or lose, you hand it to Ilse. It can force no betrayal.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(44,28,'',1,'revealed','2027-01-01 04:10:40.169304','Ilse','Ilse reveals 2 Aspect A, 1 Faith:','[Hidden by staff.]','{"player": "Ilse", "shown": {"Aspect A": 2, "Faith": 1}, "instructed": true}',1,1,1,'Zqsealed');
INSERT INTO "parley_oaths_entry" VALUES(45,29,'',1,'revealed','2027-01-01 04:10:40.172656','Bram','Bram reveals 1 Crown:','Zqdescribed','{"player": "Bram", "shown": {"Crown": 1}}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(46,30,'',1,'judged','2027-01-01 04:10:40.172656','Bram','Ilse beats Bram, 3 to 1.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(47,31,'',1,'concluded','2027-01-01 04:10:40.175191','Ilse','Ilse tells the outcome:','[Hidden by staff.]','{"edited": true}',1,1,1,'Zqconclusion');
INSERT INTO "parley_oaths_entry" VALUES(48,32,'',1,'exchanged','2027-01-01 04:10:40.175191','Ilse','Ilse draws one of Bram''s cards as spoils.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(49,NULL,',8,9,',1,'spoils','2027-01-01 04:10:40.175191','Ilse','Only you two see the card: 1 Faith.','','{"cards": [[2, "Faith", -1], [1, "Faith", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(50,33,'',1,'exchanged','2027-01-01 04:10:40.175191','Ilse','Ilse hands Bram 2 Aspect A, 1 Faith. Bram hands Ilse 1 Crown.','','{"cards": [[1, "Aspect A", -2], [1, "Faith", -1], [2, "Aspect A", 2], [2, "Faith", 1], [2, "Crown", -1], [1, "Crown", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(51,34,'',1,'owed','2027-01-01 04:10:40.175191','Ilse','Bram was outbid in Faith by 1, and owes a betrayal of its Oath:','[Hidden by staff.]','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(52,35,'',1,'fixed','2027-01-01 04:10:40.178754','Ilse','Ilse edits their conclusion:','Was: Zqmistake
Now: [Hidden by staff.]','{"mends": 31, "was": "Zqmistake"}',1,1,0,'Zqmistake');
INSERT INTO "parley_oaths_entry" VALUES(53,36,'',1,'rewrote','2027-01-01 04:10:40.182373','Bram','Bram betrays the Oath of Faith (note #5).','[Hidden by staff.]','{"aspect": "Faith", "old": "", "new": ""}',2,1,1,'I will Zqnewword.');
INSERT INTO "parley_oaths_entry" VALUES(54,37,'',1,'closed','2027-01-01 04:10:40.182373','Bram','Conflict 1 is over.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(55,38,'',1,'posted','2027-01-01 04:10:40.186397','Ilse','Ilse posts note #6, on conflict 1:','[Hidden by staff.]','{"note": 6, "outcome": 31}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(56,39,'',2,'objected','2027-01-01 04:10:40.190228','Zqplayer','Conflict 2: Bram is the Initiator, and Zqplayer objects:','No.','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(57,40,'',2,'sealed','2027-01-01 04:10:40.193318','Zqplayer','Zqplayer seals a bid.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(58,NULL,',10,',2,'bid','2027-01-01 04:10:40.193318','Zqplayer','Your bid: none. You hand over nothing, and Bram will win.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(59,41,'',2,'sealed','2027-01-01 04:10:40.195940','Bram','Bram seals a bid.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(60,NULL,',9,',2,'bid','2027-01-01 04:10:40.195940','Bram','Your bid: 6 Coin, 1 Faith. Win or lose, you hand it to Zqplayer. It could force a complete betrayal of Coin.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(61,42,'',2,'revealed','2027-01-01 04:10:40.195940','Bram','Bram reveals 6 Coin, 1 Faith:','So.','{"player": "Bram", "shown": {"Coin": 6, "Faith": 1}}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(62,43,'',2,'revealed','2027-01-01 04:10:40.195940','Zqplayer','Zqplayer reveals a bid of nothing.','','{"player": "Zqplayer", "shown": {}, "instructed": true}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(63,44,'',2,'judged','2027-01-01 04:10:40.195940','Bram','Bram beats Zqplayer, 7 to 0.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(64,45,'',2,'concluded','2027-01-01 04:10:40.198776','Bram','Bram tells the outcome:','Done.','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(65,46,'',2,'exchanged','2027-01-01 04:10:40.198776','Bram','Bram draws one of Zqplayer''s cards as spoils.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(66,NULL,',9,10,',2,'spoils','2027-01-01 04:10:40.198776','Bram','Only you two see the card: 1 Coin.','','{"cards": [[3, "Coin", -1], [2, "Coin", 1]]}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(67,47,'',2,'exchanged','2027-01-01 04:10:40.198776','Bram','Bram hands Zqplayer 6 Coin, 1 Faith.','','{"cards": [[2, "Coin", -6], [2, "Faith", -1], [3, "Coin", 6], [3, "Faith", 1]]}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(68,48,'',2,'owed','2027-01-01 04:10:40.198776','Bram','Zqplayer was outbid in Coin by 6, and owes a complete betrayal of its Oath:','I will Zqbroken.','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(69,49,'',2,'submitted','2027-01-01 04:10:40.201841','Zqplayer','Zqplayer submits. Bram says what they do, and dictates a new Oath of Coin, which must not fulfil either side''s Oath.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(70,50,'',2,'suggested','2027-01-01 04:10:40.204816','Bram','Bram suggests how Zqplayer betrays Coin:','[Hidden by staff.]','{}',2,1,1,'Zqsuggestion');
INSERT INTO "parley_oaths_entry" VALUES(71,51,'',2,'dictated','2027-01-01 04:10:40.207854','Bram','Bram dictates Zqplayer''s new Oath of Coin:','[Hidden by staff.]','{}',2,1,1,'Zqolddictation');
INSERT INTO "parley_oaths_entry" VALUES(72,52,'',2,'dictated','2027-01-01 04:10:40.210919','Bram','Bram dictates Zqplayer''s new Oath of Coin:','I will Zqdictation.','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(73,53,'',2,'betrayed','2027-01-01 04:10:40.214577','Zqplayer','Zqplayer completely betrays the Oath of Coin (note #7):','[Hidden by staff.]','{"aspect": "Coin", "complete": true}',3,1,1,'Zqbetrayal');
INSERT INTO "parley_oaths_entry" VALUES(74,54,'',2,'reworded','2027-01-01 04:10:40.214577','Zqplayer','The Oath of Coin now reads:','I will Zqdictation.','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(75,55,'',2,'closed','2027-01-01 04:10:40.214577','Zqplayer','Conflict 2 is over.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(76,56,'',2,'posted','2027-01-01 04:10:40.217942','Zqplayer','Zqplayer posts note #8, on conflict 2:','[Hidden by staff.]','{"note": 8}',3,1,1,'Zqremark');
INSERT INTO "parley_oaths_entry" VALUES(77,57,'',3,'objected','2027-01-01 04:10:40.221255','Zqplayer','Conflict 3: Ilse is the Initiator, and Zqplayer objects:','No.','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(78,58,'',3,'sealed','2027-01-01 04:10:40.224339','Zqplayer','Zqplayer seals a bid.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(79,NULL,',10,',3,'bid','2027-01-01 04:10:40.224339','Zqplayer','Your bid: none. You hand over nothing, and Ilse will win.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(80,59,'',3,'sealed','2027-01-01 04:10:40.227297','Ilse','Ilse seals a bid.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(81,NULL,',8,',3,'bid','2027-01-01 04:10:40.227297','Ilse','Your bid: 6 Spies, 1 Aspect A. Win or lose, you hand it to Zqplayer. It could force a complete betrayal of Spies.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(82,60,'',3,'revealed','2027-01-01 04:10:40.227297','Ilse','Ilse reveals 6 Spies, 1 Aspect A:','So.','{"player": "Ilse", "shown": {"Spies": 6, "Aspect A": 1}}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(83,61,'',3,'revealed','2027-01-01 04:10:40.227297','Zqplayer','Zqplayer reveals a bid of nothing.','','{"player": "Zqplayer", "shown": {}, "instructed": true}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(84,62,'',3,'judged','2027-01-01 04:10:40.227297','Ilse','Ilse beats Zqplayer, 7 to 0.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(85,63,'',3,'concluded','2027-01-01 04:10:40.230199','Ilse','Ilse tells the outcome:','Done.','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(86,64,'',3,'exchanged','2027-01-01 04:10:40.230199','Ilse','Ilse draws one of Zqplayer''s cards as spoils.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(87,NULL,',8,10,',3,'spoils','2027-01-01 04:10:40.230199','Ilse','Only you two see the card: 1 Coin.','','{"cards": [[3, "Coin", -1], [1, "Coin", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(88,65,'',3,'exchanged','2027-01-01 04:10:40.230199','Ilse','Ilse hands Zqplayer 6 Spies, 1 Aspect A.','','{"cards": [[1, "Spies", -6], [1, "Aspect A", -1], [3, "Spies", 6], [3, "Aspect A", 1]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(89,66,'',3,'owed','2027-01-01 04:10:40.230199','Ilse','Zqplayer was outbid in Spies by 6, and owes a complete betrayal of its Oath:','[Hidden by staff.]','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(90,67,'',3,'destroyed','2027-01-01 04:10:40.234358','Zqplayer','Zqplayer destroys Spies rather than betray its Oath (note #9). With 9 cards gone, it is unattainable:','[Hidden by staff.]','{"aspect": "Spies", "cards": [[3, "Spies", -9]]}',3,1,1,'Zqdestruction');
INSERT INTO "parley_oaths_entry" VALUES(91,68,'',3,'closed','2027-01-01 04:10:40.234358','Zqplayer','Conflict 3 is over.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(92,69,'',0,'asserted','2027-01-01 04:10:40.237607','Zqplayer','Zqplayer asserts:','Zqstanding','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(93,70,'',4,'objected','2027-01-01 04:10:40.240384','Bram','Conflict 4: Ilse is the Initiator, and Bram objects:','[Hidden by staff.]','{}',2,1,1,'Zqopen');
INSERT INTO "parley_oaths_entry" VALUES(94,71,'',4,'sealed','2027-01-01 04:10:40.243257','Bram','Bram seals a bid.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(95,NULL,',9,',4,'bid','2027-01-01 04:10:40.243257','Bram','Your bid: 1 Aspect A. Win or lose, you hand it to Ilse. It can force no betrayal.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(96,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Ilse','{"of": "character", "seat": 1, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(97,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Aspect B','{"of": "aspect", "seat": 1, "key": null}',NULL,1,1,'Zqforsworn');
INSERT INTO "parley_oaths_entry" VALUES(98,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Aspect A','{"of": "aspect", "seat": 1, "key": null}',NULL,1,1,'Zqfleet');
INSERT INTO "parley_oaths_entry" VALUES(99,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Bram','{"of": "character", "seat": 2, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(100,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Faith','{"of": "aspect", "seat": 2, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(101,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Zqplayer','{"of": "character", "seat": 3, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(102,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Coin','{"of": "aspect", "seat": 3, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(103,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Dara','{"of": "character", "seat": 4, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(104,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Guild','{"of": "aspect", "seat": 4, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(105,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Mob','{"of": "aspect", "seat": 4, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(106,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Crown','{"of": "aspect", "seat": 1, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(107,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Blade','{"of": "aspect", "seat": 2, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(108,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Spies','{"of": "aspect", "seat": 3, "key": null}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(109,NULL,',0,',0,'name','2027-01-01 04:10:40.257566','','','Zqscene','{"of": "scene", "seat": 1, "key": 26}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(110,72,'',0,'staff','2027-01-01 04:10:40.267889','Vera','Vera (staff) hides a text by Dara. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(111,73,'',0,'sworn','2027-01-01 04:10:40.277682','Dara','Dara swears again on Guild:','[Hidden by staff.]','{"aspect": "Guild"}',4,1,1,'I will Zqresworn.');
INSERT INTO "parley_oaths_entry" VALUES(112,74,'',0,'left','2027-01-01 04:10:40.280950','Zqplayer','Zqplayer leaves the story. Their Oaths close, and their cards are dealt out.','','{"player": "Zqplayer"}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(113,75,'',0,'left','2027-01-01 04:10:40.280950','Zqplayer','Dara must pick a new target for the Oath of Mob.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(114,76,'',0,'left','2027-01-01 04:10:40.280950','Zqplayer','Bram must pick a new target for the Oath of Blade.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(115,NULL,',9,',0,'dealt','2027-01-01 04:10:40.280950','Zqplayer','From Zqplayer''s purse you are dealt 2 Coin, 1 Faith.','','{"cards": [[3, "Coin", -2], [3, "Faith", -1], [2, "Coin", 2], [2, "Faith", 1]]}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(116,NULL,',11,',0,'dealt','2027-01-01 04:10:40.280950','Zqplayer','From Zqplayer''s purse you are dealt 2 Coin, 1 Crown.','','{"cards": [[3, "Coin", -2], [3, "Crown", -1], [4, "Coin", 2], [4, "Crown", 1]]}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(117,NULL,',8,',0,'dealt','2027-01-01 04:10:40.280950','Zqplayer','From Zqplayer''s purse you are dealt 1 Coin, 1 Crown, 1 Aspect A.','','{"cards": [[3, "Coin", -1], [3, "Crown", -1], [3, "Aspect A", -1], [1, "Coin", 1], [1, "Crown", 1], [1, "Aspect A", 1]]}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(118,77,'',0,'sworn','2027-01-01 04:10:40.285960','Dara','Dara aims the Oath of Mob at Bram:','I will Zqretargeted.','{"aspect": "Mob"}',4,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(119,78,'',0,'staff','2027-01-01 04:10:40.288564','Vera','Vera (staff) halts the story. The reason:','Zqreason','{"ends": true}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(120,79,'',4,'voided','2027-01-01 04:10:40.288564','Vera','Conflict 4 is void. No card changes hands.','','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(121,80,'',0,'ended','2027-01-01 04:10:40.288564','Vera','The story has ended: time has been called. Each player may add an epilogue.','','{"ending": "called"}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(122,81,'',0,'epilogue','2027-01-01 04:10:40.291980','Bram','Bram''s epilogue:','[Hidden by staff.]','{}',2,1,1,'Zqepilogue');
INSERT INTO "parley_oaths_entry" VALUES(123,82,'',0,'staff','2027-01-01 04:10:40.671704','Vera','Vera (staff) hides a text by Zqplayer. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(124,83,'',0,'staff','2027-01-01 04:10:40.686510','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(125,84,'',0,'staff','2027-01-01 04:10:40.702422','Vera','Vera (staff) hides a text by Ilse. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(126,85,'',0,'staff','2027-01-01 04:10:40.717594','Vera','Vera (staff) hides a text by Zqplayer. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(127,86,'',0,'staff','2027-01-01 04:10:40.732693','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(128,87,'',0,'staff','2027-01-01 04:10:40.748225','Vera','Vera (staff) hides a name by Ilse. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(129,88,'',0,'staff','2027-01-01 04:10:40.766750','Vera','Vera (staff) hides a name by Ilse. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(130,89,'',0,'staff','2027-01-01 04:10:40.784622','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(131,90,'',0,'staff','2027-01-01 04:10:40.806523','Vera','Vera (staff) hides a text by Ilse. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(132,91,'',0,'staff','2027-01-01 04:10:40.823456','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(133,92,'',0,'staff','2027-01-01 04:10:40.840239','Vera','Vera (staff) hides a text by Ilse. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(134,93,'',0,'staff','2027-01-01 04:10:40.867787','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(135,94,'',0,'staff','2027-01-01 04:10:40.885226','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(136,95,'',0,'staff','2027-01-01 04:10:40.902221','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(137,96,'',0,'staff','2027-01-01 04:10:40.926410','Vera','Vera (staff) hides a text by Zqplayer. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(138,97,'',0,'staff','2027-01-01 04:10:40.941928','Vera','Vera (staff) hides a text by Dara. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(139,98,'',0,'staff','2027-01-01 04:10:40.957598','Vera','Vera (staff) hides a text by Zqplayer. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(140,99,'',0,'staff','2027-01-01 04:10:40.973684','Vera','Vera (staff) hides a text by Ilse. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(141,100,'',0,'staff','2027-01-01 04:10:40.990335','Vera','Vera (staff) hides a text by Bram. The reason:','Abuse.','{}',NULL,1,0,'');
CREATE TABLE "parley_oaths_look" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "by" varchar(120) NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "account" varchar(120) NOT NULL);
CREATE TABLE "parley_oaths_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "kind" varchar(20) NOT NULL, "text" text NOT NULL, "quote" text NOT NULL, "builds_on" integer unsigned NULL CHECK ("builds_on" >= 0), "conflict" integer unsigned NULL CHECK ("conflict" >= 0), "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "at" datetime NOT NULL, "pinned" bool NOT NULL, "removed" bool NOT NULL, "taken_up" bool NOT NULL, "seat_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_note_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_oaths_builds_on_earlier" CHECK (("builds_on" IS NULL OR "builds_on" < ("number"))));
INSERT INTO "parley_oaths_note" VALUES(1,1,'fulfilment','Ilse fulfils the Oath of Aspect A.','Zqfulfilled',NULL,NULL,0,'2027-01-01 04:10:40.134469',0,0,1,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(2,2,'leverage','Ilse fulfils the Oath of Crown by leverage over Bram. The Oath of Blade now reads:','I will Zqforced.',NULL,NULL,0,'2027-01-01 04:10:40.137303',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(3,3,'free','Zqnote','',NULL,NULL,0,'2027-01-01 04:10:40.140008',0,0,0,2,1);
INSERT INTO "parley_oaths_note" VALUES(4,4,'free','Zqremoved','',1,NULL,0,'2027-01-01 04:10:40.146164',0,1,0,1,1);
INSERT INTO "parley_oaths_note" VALUES(5,5,'betrayal','Bram betrays the Oath of Faith. It now reads:','[Hidden by staff.]',NULL,1,0,'2027-01-01 04:10:40.182373',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(6,6,'conflict','[Hidden by staff.]','',NULL,1,0,'2027-01-01 04:10:40.186397',0,0,0,1,1);
INSERT INTO "parley_oaths_note" VALUES(7,7,'betrayal','Zqplayer completely betrays the Oath of Coin, driven to it by Bram.','[Hidden by staff.]',NULL,2,0,'2027-01-01 04:10:40.214577',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(8,8,'conflict','[Hidden by staff.]','',NULL,2,0,'2027-01-01 04:10:40.217942',0,0,0,3,1);
INSERT INTO "parley_oaths_note" VALUES(9,9,'destruction','Zqplayer destroys Spies rather than betray its Oath.','[Hidden by staff.]',NULL,3,0,'2027-01-01 04:10:40.234358',0,0,0,NULL,1);
CREATE TABLE "parley_oaths_oath" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "aspect" varchar(120) NOT NULL, "kind" varchar(20) NOT NULL, "text" text NOT NULL, "status" varchar(20) NOT NULL, "destroyed" smallint unsigned NOT NULL CHECK ("destroyed" >= 0), "seat_id" bigint NOT NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "target_id" bigint NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "in_default" bool NOT NULL, CONSTRAINT "parley_oaths_one_aspect" UNIQUE ("game_id", "aspect"), CONSTRAINT "parley_oaths_targets_another" CHECK (("target_id" IS NULL OR ("kind" = 'targeted' AND NOT ("target_id" = ("seat_id") AND "target_id" IS NOT NULL)))));
INSERT INTO "parley_oaths_oath" VALUES(1,'Aspect A','personal','[Hidden by staff.]','fulfilled',0,1,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(2,'Faith','personal','[Hidden by staff.]','open',0,2,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(3,'Coin','personal','I will Zqdictation.','closed',0,3,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(4,'Guild','personal','[Hidden by staff.]','open',0,4,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(5,'Mob','targeted','I will Zqretargeted.','open',0,4,2,1,0);
INSERT INTO "parley_oaths_oath" VALUES(6,'Crown','targeted','I will rule.','fulfilled',0,1,2,1,0);
INSERT INTO "parley_oaths_oath" VALUES(7,'Blade','targeted','I will Zqforced.','open',0,2,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(8,'Spies','targeted','[Hidden by staff.]','unattainable',9,3,1,1,0);
CREATE TABLE "parley_oaths_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "player" varchar(120) NOT NULL, "computer" bool NOT NULL, "playing" bool NOT NULL, "watching" bool NOT NULL, "invited" bool NOT NULL, "live" bool NOT NULL, "chosen_at" datetime NULL, "seen" bigint NOT NULL, "untold" bool NOT NULL, "awaited_for" varchar(60) NOT NULL, "awaited_since" datetime NULL, "waited" bigint NOT NULL, "remind_at" datetime NULL, "nudged_at" datetime NULL, "place" smallint unsigned NOT NULL CHECK ("place" >= 0), "host" bool NOT NULL, "away" bool NOT NULL, "played_at" datetime NULL, "purse" text NOT NULL CHECK ((JSON_VALID("purse") OR "purse" IS NULL)), "told" text NOT NULL CHECK ((JSON_VALID("told") OR "told" IS NULL)), "claim" text NOT NULL, "claim_note" integer unsigned NULL CHECK ("claim_note" >= 0), "held_by" integer unsigned NULL CHECK ("held_by" >= 0), "last_opponent" smallint unsigned NULL CHECK ("last_opponent" >= 0), "last_scene" integer unsigned NOT NULL CHECK ("last_scene" >= 0), "finished" integer unsigned NOT NULL CHECK ("finished" >= 0), "notes_used" integer unsigned NOT NULL CHECK ("notes_used" >= 0), "may_note" integer unsigned NULL CHECK ("may_note" >= 0), "board_seen" integer unsigned NOT NULL CHECK ("board_seen" >= 0), "epilogue" text NOT NULL, "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_oaths_story" ("id") DEFERRABLE INITIALLY DEFERRED, "barred" bool NOT NULL, "consents" bool NOT NULL, "cooling" text NOT NULL CHECK ((JSON_VALID("cooling") OR "cooling" IS NULL)), "deposed_at" datetime NULL, "door_at" datetime NULL, "ducked" integer unsigned NOT NULL CHECK ("ducked" >= 0), "gone_at" datetime NULL, "spoiled" integer unsigned NOT NULL CHECK ("spoiled" >= 0), "holiday_counted" datetime NULL, "holiday_until" datetime NULL, "heard" text NULL CHECK ((JSON_VALID("heard") OR "heard" IS NULL)), "hidden_names" text NULL CHECK ((JSON_VALID("hidden_names") OR "hidden_names" IS NULL)), "finished_card" bool NOT NULL, CONSTRAINT "parley_oaths_one_seat" UNIQUE ("game_id", "character_id"));
INSERT INTO "parley_oaths_seat" VALUES(1,'Ilse','account:7',0,1,0,0,0,NULL,0,0,'bid 4 ',NULL,48180,NULL,NULL,1,1,0,'2027-01-01 04:10:40.230199','{"Aspect A": 7, "Crown": 7, "Faith": 2, "Blade": 7, "Coin": 2}','[]','',NULL,NULL,3,3,2,1,3,0,'',8,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,1);
INSERT INTO "parley_oaths_seat" VALUES(2,'Bram','account:8',0,1,0,0,0,NULL,0,0,'bid 4 ',NULL,2873,NULL,NULL,2,0,0,'2027-01-01 04:10:40.243257','{"Faith": 7, "Blade": 2, "Coin": 5, "Crown": 1, "Aspect A": 2}','[]','',NULL,NULL,3,2,2,1,NULL,0,'[Hidden by staff.]',9,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,1);
INSERT INTO "parley_oaths_seat" VALUES(3,'Zqplayer','account:9',0,0,0,0,0,NULL,0,0,'submit 3 ',NULL,4159,NULL,NULL,3,0,0,'2027-01-01 04:10:40.280950','{}','[]','',NULL,NULL,1,3,2,0,3,0,'',10,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(4,'Dara','account:10',0,1,0,0,0,NULL,0,0,'swear',NULL,7200,NULL,NULL,4,0,0,'2027-01-01 04:10:40.285960','{"Guild": 9, "Mob": 9, "Crown": 1, "Coin": 2}','["Guild", "Mob"]','',NULL,NULL,NULL,0,0,0,NULL,0,'',11,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,1);
CREATE TABLE "parley_oaths_side" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "initiator" bool NOT NULL, "asked_peek" bool NOT NULL, "spoils" varchar(120) NOT NULL, "sealed" bool NOT NULL, "bid" text NOT NULL CHECK ((JSON_VALID("bid") OR "bid" IS NULL)), "description" text NOT NULL, "shown" text NOT NULL CHECK ((JSON_VALID("shown") OR "shown" IS NULL)), "revealed" bool NOT NULL, "won" bool NOT NULL, "takes_spoils" bool NOT NULL, "concluded" bool NOT NULL, "kept" varchar(120) NOT NULL, "skipped" bool NOT NULL, "conflict_id" bigint NOT NULL REFERENCES "parley_oaths_conflict" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NOT NULL REFERENCES "parley_oaths_seat" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_oaths_two_sides" UNIQUE ("conflict_id", "initiator"));
INSERT INTO "parley_oaths_side" VALUES(1,1,0,'',1,'{"Aspect A": 2, "Faith": 1}','[Hidden by staff.]','{"Aspect A": 2, "Faith": 1}',1,1,1,1,'',0,1,1);
INSERT INTO "parley_oaths_side" VALUES(2,0,0,'Faith',1,'{"Crown": 1}','','{"Crown": 1}',1,0,0,0,'',0,1,2);
INSERT INTO "parley_oaths_side" VALUES(3,1,0,'',1,'{"Faith": 1, "Coin": 6}','So.','{"Faith": 1, "Coin": 6}',1,1,1,1,'',0,2,2);
INSERT INTO "parley_oaths_side" VALUES(4,0,0,'Coin',1,'{}','','{}',1,0,0,0,'',0,2,3);
INSERT INTO "parley_oaths_side" VALUES(5,1,0,'',1,'{"Aspect A": 1, "Spies": 6}','So.','{"Aspect A": 1, "Spies": 6}',1,1,1,1,'',0,3,1);
INSERT INTO "parley_oaths_side" VALUES(6,0,0,'Coin',1,'{}','','{}',1,0,0,0,'',0,3,3);
INSERT INTO "parley_oaths_side" VALUES(7,1,0,'',0,'{}','','{}',0,0,0,0,'',0,4,1);
INSERT INTO "parley_oaths_side" VALUES(8,0,0,'',1,'{"Aspect A": 1}','Unrevealed.','{}',0,0,0,0,'',0,4,2);
CREATE TABLE "parley_oaths_story" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "practice" bool NOT NULL, "created_at" datetime NOT NULL, "begun_at" datetime NULL, "ended_at" datetime NULL, "paused_at" datetime NULL, "appealed_at" datetime NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "rules" varchar(20) NOT NULL, "phase" varchar(20) NOT NULL, "ending" varchar(20) NOT NULL, "aspect_cards" smallint unsigned NOT NULL CHECK ("aspect_cards" >= 0), "length" integer unsigned NULL CHECK ("length" >= 0), "act" smallint unsigned NOT NULL CHECK ("act" >= 0), "opened" integer unsigned NOT NULL CHECK ("opened" >= 0), "finished" integer unsigned NOT NULL CHECK ("finished" >= 0), "posted" integer unsigned NOT NULL CHECK ("posted" >= 0), "waived" bool NOT NULL, "fewest" smallint unsigned NOT NULL CHECK ("fewest" >= 0), "finished_at" datetime NULL, "premise" text NOT NULL, "private" bool NOT NULL, "repaced" bool NOT NULL, "spared_until" datetime NULL, "terms" text NOT NULL CHECK ((JSON_VALID("terms") OR "terms" IS NULL)), "terms_chosen" bool NOT NULL, "review_at" datetime NULL, CONSTRAINT "parley_oaths_ended_has_a_time" CHECK ((("ended_at" IS NOT NULL AND "phase" = 'ended') OR (NOT ("phase" = 'ended') AND "ended_at" IS NULL))));
INSERT INTO "parley_oaths_story" VALUES(1,'The Zqtitle',0,'2027-01-01 04:10:40.082119','2027-01-01 04:10:40.130758','2027-01-01 04:10:40.288564',NULL,'2027-01-01 04:10:40.143743',100,'second','ended','called',9,NULL,0,4,3,9,0,3,'2027-01-01 04:10:40.234358','Zqpremise',0,0,NULL,'{}',0,NULL);
CREATE TABLE "parley_oaths_wording" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "cause" varchar(20) NOT NULL, "until" datetime NOT NULL, "oath_id" bigint NOT NULL REFERENCES "parley_oaths_oath" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_oaths_wording" VALUES(1,'I will Zqlevered.','leverage','2027-01-01 04:10:40.137303',7);
INSERT INTO "parley_oaths_wording" VALUES(2,'[Hidden by staff.]','lesser','2027-01-01 04:10:40.182373',2);
INSERT INTO "parley_oaths_wording" VALUES(3,'I will Zqbroken.','complete','2027-01-01 04:10:40.214577',3);
INSERT INTO "parley_oaths_wording" VALUES(4,'[Hidden by staff.]','hidden','2027-01-01 04:10:40.277682',4);
INSERT INTO "parley_oaths_wording" VALUES(5,'Burn.','retarget','2027-01-01 04:10:40.285960',5);
CREATE TABLE "parley_wars_asset" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "name" varchar(120) NOT NULL, "text" text NOT NULL, "bonus" smallint unsigned NOT NULL CHECK ("bonus" >= 0), "sheet_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_asset_name" UNIQUE ("sheet_id", "name"));
INSERT INTO "parley_wars_asset" VALUES(1,'item','Item A','Zqitemtext',1,1);
INSERT INTO "parley_wars_asset" VALUES(2,'gift','Gift A','[Hidden by staff.]',1,1);
CREATE TABLE "parley_wars_consequence" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "parley_wars_turn" ("id") DEFERRABLE INITIALLY DEFERRED, "resolved_at" datetime NULL);
INSERT INTO "parley_wars_consequence" VALUES(1,'[Hidden by staff.]',4,1,NULL);
INSERT INTO "parley_wars_consequence" VALUES(2,'[Hidden by staff.]',1,1,'2027-01-01 04:10:40.051236');
CREATE TABLE "parley_wars_contribution" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "player" varchar(120) NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_contributed_once" UNIQUE ("game_id", "member_id", "side", "player"));
INSERT INTO "parley_wars_contribution" VALUES(1,0,'account:3',1,1);
INSERT INTO "parley_wars_contribution" VALUES(2,1,'account:4',2,1);
INSERT INTO "parley_wars_contribution" VALUES(3,1,'account:6',4,1);
CREATE TABLE "parley_wars_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "readers" text NOT NULL, "chapter" integer unsigned NOT NULL CHECK ("chapter" >= 0), "kind" varchar(30) NOT NULL, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "summary" text NOT NULL, "text" text NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "seat_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "hidden" bool NOT NULL, "original" text NOT NULL, CONSTRAINT "parley_wars_entry_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_wars_entry_addressed" CHECK ((("number" IS NOT NULL AND "readers" = '') OR ("number" IS NULL AND NOT ("readers" = '')))));
INSERT INTO "parley_wars_entry" VALUES(1,1,'',0,'challenged','2027-01-01 04:10:39.928765','Mira','Mira challenges Player A to a war:','The Zqtitle','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(2,2,'',0,'accepted','2027-01-01 04:10:39.940944','Player A','Player A accepts the challenge.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(3,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.944649','Player A','Player A writes the conflict:','[Hidden by staff.]','{"changes": "", "section": "conflict"}',2,1,1,'Zqdraft is at stake.');
INSERT INTO "parley_wars_entry" VALUES(4,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.946873','Mira','Mira changes the conflict:','[Hidden by staff.]','{"changes": "Only the spacing changed.", "section": "conflict"}',1,1,1,'Zqconflict is at stake.

And more.');
INSERT INTO "parley_wars_entry" VALUES(5,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.948877','Player A','Player A changes the conflict:','[Hidden by staff.]
So is Zqadded.','{"changes": "Added: So is Zqadded.", "section": "conflict"}',2,1,0,'Zqconflict is at stake.

And more.
So is Zqadded.');
INSERT INTO "parley_wars_entry" VALUES(6,NULL,',4,5,',0,'edited','2027-01-01 04:10:39.950806','Player A','Player A writes the conditions:','Zqconditions hold.','{"changes": "", "section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(7,3,'',0,'signed','2027-01-01 04:10:39.952948','Mira','Mira agrees to the contract.','','{"matter": "contract"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(8,4,'',0,'signed','2027-01-01 04:10:39.954893','Player A','Player A agrees to the contract.','','{"matter": "contract"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(9,5,'',0,'began','2027-01-01 04:10:39.954893','Player A','The war begins.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(10,6,'',0,'contract','2027-01-01 04:10:39.954893','Player A','The conflict:','[Hidden by staff.]
So is Zqadded.','{"section": "conflict"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(11,7,'',0,'contract','2027-01-01 04:10:39.954893','Player A','The conditions:','Zqconditions hold.','{"section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(12,8,'',1,'opened','2027-01-01 04:10:39.954893','Player A','Turn 1 opens. Mira''s side attacks.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(13,9,'',1,'named','2027-01-01 04:10:39.957567','Player A','Player A names their side:','The Zqside','{"side": 1}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(14,10,'',1,'joined','2027-01-01 04:10:39.959780','Oren','Oren joins Mira''s side.','','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(15,NULL,',4,5,6,',1,'chat','2027-01-01 04:10:39.964425','Oren','Oren, out of character:','Zqchat','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(16,NULL,',4,6,',1,'team','2027-01-01 04:10:39.965797','Oren','Oren, to your side only:','[Hidden by staff.]','{}',3,1,1,'Zqteam');
INSERT INTO "parley_wars_entry" VALUES(17,11,'',1,'joined','2027-01-01 04:10:39.968050','Zqmember','Zqmember joins Player A''s side.','','{}',4,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(18,NULL,',4,5,6,7,',1,'appealed','2027-01-01 04:10:39.973608','Zqmember','Zqmember appeals to staff.','[Hidden by staff.]','{}',4,1,1,'Zqappeal');
INSERT INTO "parley_wars_entry" VALUES(19,12,'',1,'offered','2027-01-01 04:10:39.975773','Mira','Mira offers to cash out token 1 for 1 point.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(20,NULL,',4,5,',1,'shown','2027-01-01 04:10:39.975773','Mira','Token 1, written 01 Jan 2027 04:10 UTC, holds 3 Focus for 1 point:','Preparation A
[Hidden by staff.]','{}',1,1,1,'Preparation A
Zqtokentext');
INSERT INTO "parley_wars_entry" VALUES(21,13,'',1,'cashed','2027-01-01 04:10:39.980154','Player A','Player A approves, and Mira cashes out 3 Focus from token 1 for 1 point. Mira 1, Player A 0.','Preparation A','{"side": 0, "points": 1}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(22,14,'',1,'shown','2027-01-01 04:10:39.983482','Mira','Mira declares an item (+1):','Item A
Zqitemtext','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(23,15,'',1,'shown','2027-01-01 04:10:39.985832','Mira','Mira declares a gift (+1):','Gift A
[Hidden by staff.]','{}',1,1,1,'Gift A
Zqgifttext');
INSERT INTO "parley_wars_entry" VALUES(24,16,'',1,'shown','2027-01-01 04:10:39.987925','Mira','Mira declares a gift (+1):','Gift A
[Hidden by staff.]','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(25,17,'',1,'shown','2027-01-01 04:10:39.990024','Mira','Mira declares token 1, with 0 Focus:','Preparation A
[Hidden by staff.]','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(26,18,'',1,'declared','2027-01-01 04:10:39.992273','Mira','Mira attacks at low risk, using Force 5 and Item A (+1). Edge +1.','Zqdenied.','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(27,19,'',1,'denied','2027-01-01 04:10:39.995709','Player A','Player A denies Mira''s declaration.','[Hidden by staff.]','{}',2,1,1,'Zqdenial');
INSERT INTO "parley_wars_entry" VALUES(28,20,'',1,'declared','2027-01-01 04:10:39.998327','Mira','Mira attacks at low risk, using Force 5 and Item A (+1) with Gift A (+1). Edge +2.','Go. Success: Zqattack.','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(29,21,'',1,'rolled','2027-01-01 04:10:40.001181','Player A','Player A approves. The counters fall: Mira''s score 0, Mira''s facts 2, Player A''s facts 2, Player A''s score 0.','','{"counters": [0, 2, 2, 0], "offense": 0, "dice": [[18, 6], [18, 6], [4, 6], [4, 6]]}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(30,22,'',1,'acted','2027-01-01 04:10:40.004301','Zqmember','Zqmember moves a counter into Player A''s facts. That flips the outcome: the attack now fails.','[Hidden by staff.]','{"named_first": true, "bucket": "yourfacts", "counters": [0, 1, 3, 0]}',4,1,1,'Zqmember does Zqact.');
INSERT INTO "parley_wars_entry" VALUES(31,23,'',1,'acted','2027-01-01 04:10:40.007428','Mira','Mira moves a counter into Mira''s facts. That flips the outcome: the attack now succeeds.','[Hidden by staff.]','{"bucket": "yourfacts", "counters": [0, 2, 2, 0], "edited": true}',1,1,1,'Zqmended again.');
INSERT INTO "parley_wars_entry" VALUES(32,24,'',1,'fixed','2027-01-01 04:10:40.010164','Mira','Mira edits their act:','Was: Zqmistake again.
Now: [Hidden by staff.]','{"mends": 23, "was": "Zqmistake again."}',1,1,0,'Zqmistake again.');
INSERT INTO "parley_wars_entry" VALUES(33,25,'',1,'posed','2027-01-01 04:10:40.012282','Oren','Oren writes:','Zqpose','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(34,26,'',1,'scene','2027-01-01 04:10:40.013544','Oren','Oren attaches scene 1:','Scene A
Zqlog','{"scene": 1}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(35,27,'',1,'signed','2027-01-01 04:10:40.015644','Mira','Mira is ready.','','{"matter": "ready"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(36,28,'',1,'signed','2027-01-01 04:10:40.018403','Player A','Player A is ready.','','{"matter": "ready"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(37,29,'',1,'settled','2027-01-01 04:10:40.018403','Player A','The attack succeeds. Mira 1, Player A 0. Mira may name 2 facts, and Player A 2.','Zqattack.','{"succeeded": true, "scores": [1, 0]}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(38,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:40.021491','Player A','Player A writes the facts:','1. The Zqside: [Hidden by staff.]','{"changes": "Added: 1. The Zqside: [Hidden by staff.]", "section": "facts"}',2,1,1,'defense: Zqstruck');
INSERT INTO "parley_wars_entry" VALUES(39,NULL,',4,5,6,7,',1,'struck','2027-01-01 04:10:40.024353','Mira','Mira strikes fact 1, and asks Player A for another:','Zqwhy','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(40,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:40.024353','Mira','Mira changes the facts:','','{"changes": "Removed: 1. The Zqside: [Hidden by staff.]", "section": "facts"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(41,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:40.027896','Mira','Mira writes the facts:','1. Mira''s side, on Zqmember: [Hidden by staff.]','{"changes": "Added: 1. Mira''s side, on Zqmember: [Hidden by staff.]", "section": "facts"}',1,1,1,'offense > Zqmember: Zqwound

... It bleeds.');
INSERT INTO "parley_wars_entry" VALUES(42,NULL,',7,',1,'threatened','2027-01-01 04:10:40.027896','Mira','Mira drafts a consequence for Zqmember.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(43,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:40.031452','Player A','Player A changes the facts:','1. Mira''s side, on Zqmember: [Hidden by staff.]
2. The Zqside, on Mira: Zqscar','{"changes": "Added: 2. The Zqside, on Mira: Zqscar", "section": "facts"}',2,1,0,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar');
INSERT INTO "parley_wars_entry" VALUES(44,NULL,',4,',1,'threatened','2027-01-01 04:10:40.031452','Player A','Player A drafts a consequence for Mira.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(45,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:40.034379','Player A','Player A changes the facts:','1. Mira''s side, on Zqmember: [Hidden by staff.]
2. The Zqside, on Mira: Zqscar
Colour, which counts as no fact:
   [Hidden by staff.]','{"changes": "Added: (colour) [Hidden by staff.]", "section": "facts"}',2,1,1,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour');
INSERT INTO "parley_wars_entry" VALUES(46,NULL,',5,',1,'edited','2027-01-01 04:10:40.034379','Player A','You added 1 line of colour, which counts as no fact, and have 1 fact left to name. To make a line count, begin it with ''defense:'', or name it as a fact.','','{"section": "facts"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(47,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:40.037450','Mira','Mira changes the facts:','1. Mira''s side, on Zqmember: [Hidden by staff.]
2. The Zqside, on Mira: Zqscar   (cancelled by 3)
3. Mira''s side, against 2: Zqcancel
Colour, which counts as no fact:
   [Hidden by staff.]','{"changes": "Added: 3. Mira''s side, against 2: Zqcancel", "section": "facts"}',1,1,0,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel');
INSERT INTO "parley_wars_entry" VALUES(48,NULL,',4,5,6,7,',1,'edited','2027-01-01 04:10:40.040693','Player A','Player A changes the facts:','1. Mira''s side, on Zqmember: [Hidden by staff.]
2. The Zqside, on Mira: Zqscar   (cancelled by 3)
3. Mira''s side, against 2: Zqcancel
4. The Zqside, on Mira: [Hidden by staff.]
Colour, which counts as no fact:
   [Hidden by staff.]','{"changes": "Added: 4. The Zqside, on Mira: [Hidden by staff.]", "section": "facts"}',2,1,1,'offense > Zqmember: Zqwound

... It bleeds.
defense > Mira: Zqscar
Zqcolour
offense cancels 2: Zqcancel
defense > Mira: Zqlimp');
INSERT INTO "parley_wars_entry" VALUES(49,NULL,',4,',1,'threatened','2027-01-01 04:10:40.040693','Player A','Player A drafts a consequence for Mira.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(50,30,'',1,'signed','2027-01-01 04:10:40.043392','Player A','Player A agrees to the facts.','','{"matter": "facts"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(51,31,'',1,'signed','2027-01-01 04:10:40.045912','Mira','Mira agrees to the facts.','','{"matter": "facts"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(52,32,'',1,'facts','2027-01-01 04:10:40.045912','Mira','The facts are agreed:','1. Mira''s side, on Zqmember: [Hidden by staff.]
2. The Zqside, on Mira: Zqscar   (cancelled by 3)
3. Mira''s side, against 2: Zqcancel
4. The Zqside, on Mira: [Hidden by staff.]
Colour, which counts as no fact:
   [Hidden by staff.]','{}',1,1,0,'offense > Zqmember: [Hidden by staff.]
defense > Mira: Zqscar
[Hidden by staff.]
offense cancels 2: Zqcancel
defense > Mira: [Hidden by staff.]');
INSERT INTO "parley_wars_entry" VALUES(53,33,'',2,'opened','2027-01-01 04:10:40.045912','Mira','Turn 2 opens. Player A''s side attacks.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(54,34,'',2,'resolved','2027-01-01 04:10:40.051236','Mira','Mira is rid of a consequence of turn 1:','Zqcure','{"consequence": 2}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(55,35,'',2,'declared','2027-01-01 04:10:40.054054','Player A','Player A attacks at low risk, using Wits 5. Edge +0.','If I succeed, Zqsuccess. If I fail, oh dear.','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(56,36,'',2,'rolled','2027-01-01 04:10:40.056933','Mira','Mira approves. The counters fall: Mira''s score 0, Mira''s facts 2, Player A''s facts 2, Player A''s score 0.','','{"counters": [0, 2, 2, 0], "offense": 1, "dice": [[18, 6], [18, 6], [4, 6], [4, 6]]}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(57,37,'',2,'signed','2027-01-01 04:10:40.059644','Mira','Mira is ready.','','{"matter": "ready"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(58,38,'',2,'signed','2027-01-01 04:10:40.062124','Player A','Player A is ready.','','{"matter": "ready"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(59,39,'',2,'settled','2027-01-01 04:10:40.062124','Player A','The attack succeeds. Mira 1, Player A 0. Player A may name 2 facts, and Mira 2.','Zqsuccess.','{"succeeded": true, "scores": [1, 0]}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(60,NULL,',4,5,6,7,',2,'edited','2027-01-01 04:10:40.064868','Player A','Player A writes the facts:','1. The Zqside: [Hidden by staff.]','{"changes": "Added: 1. The Zqside: [Hidden by staff.]", "section": "facts"}',2,1,1,'offense: Zqopenfact');
INSERT INTO "parley_wars_entry" VALUES(61,NULL,',4,5,',2,'edited','2027-01-01 04:10:40.067530','Player A','Player A drafts an amendment to the conditions:','Zqconditions hold.
Zqdropped','{"changes": "Added: Zqdropped", "section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(62,40,'',2,'denied','2027-01-01 04:10:40.071165','Mira','Mira drops the amendment. The contract stands.','[Hidden by staff.]','{}',1,1,1,'Zqdropping');
INSERT INTO "parley_wars_entry" VALUES(63,NULL,',4,5,',2,'edited','2027-01-01 04:10:40.073409','Mira','Mira drafts an amendment to the conditions:','Zqconditions hold.
Zqamendment','{"changes": "Added: Zqamendment", "section": "conditions"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(64,41,'',2,'ended','2027-01-01 04:10:40.246129','Player A','Player A concedes. The war ends and Mira''s side wins: Mira 1, Player A 0. At stake:','[Hidden by staff.]
So is Zqadded.','{"winner": 0}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(65,42,'',2,'conditions','2027-01-01 04:10:40.246129','Player A','On these conditions:','Zqconditions hold.','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(66,43,'',2,'rewarded','2027-01-01 04:10:40.246129','Player A','5 Focus was spent in all. That is too little to pay a reward, which takes 10.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(67,44,'',2,'epilogue','2027-01-01 04:10:40.251087','Oren','Oren''s epilogue:','Zqepilogue','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(68,45,'',2,'posed','2027-01-01 04:10:40.254313','Mira','Mira writes:','[Hidden by staff.]','{}',1,1,1,'Zqafterwards');
INSERT INTO "parley_wars_entry" VALUES(69,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Mira','{"of": "character", "seat": 1, "key": null}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(70,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Player A','{"of": "character", "seat": 2, "key": null}',NULL,1,1,'Zqcaptain');
INSERT INTO "parley_wars_entry" VALUES(71,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Oren','{"of": "character", "seat": 3, "key": null}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(72,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Zqmember','{"of": "character", "seat": 4, "key": null}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(73,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Preparation A','{"of": "token", "seat": 1, "key": 1}',NULL,1,1,'Zqbarges');
INSERT INTO "parley_wars_entry" VALUES(74,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Item A','{"of": "item", "seat": 1, "key": null}',NULL,1,1,'Zqsabre');
INSERT INTO "parley_wars_entry" VALUES(75,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Gift A','{"of": "gift", "seat": 1, "key": null}',NULL,1,1,'Zqluck');
INSERT INTO "parley_wars_entry" VALUES(76,NULL,',0,',0,'name','2027-01-01 04:10:40.353516','','','Scene A','{"of": "scene", "seat": 3, "key": 26}',NULL,1,1,'Zqscene');
INSERT INTO "parley_wars_entry" VALUES(77,46,'',2,'staff','2027-01-01 04:10:40.360517','Vera','Vera (staff) hides a text by Zqmember. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(78,47,'',2,'staff','2027-01-01 04:10:40.373343','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(79,48,'',2,'staff','2027-01-01 04:10:40.385724','Vera','Vera (staff) hides a text by Zqmember. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(80,49,'',2,'staff','2027-01-01 04:10:40.398322','Vera','Vera (staff) hides a name by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(81,50,'',2,'staff','2027-01-01 04:10:40.412550','Vera','Vera (staff) hides a name by Player A. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(82,51,'',2,'staff','2027-01-01 04:10:40.429723','Vera','Vera (staff) hides a text by Player A. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(83,52,'',2,'staff','2027-01-01 04:10:40.442787','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(84,53,'',2,'staff','2027-01-01 04:10:40.455340','Vera','Vera (staff) hides a text by Player A. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(85,54,'',2,'staff','2027-01-01 04:10:40.467668','Vera','Vera (staff) hides a text by Player A. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(86,55,'',2,'staff','2027-01-01 04:10:40.480974','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(87,56,'',2,'staff','2027-01-01 04:10:40.496019','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(88,57,'',2,'staff','2027-01-01 04:10:40.509817','Vera','Vera (staff) hides a text by Player A. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(89,58,'',2,'staff','2027-01-01 04:10:40.523911','Vera','Vera (staff) hides a name by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(90,59,'',2,'staff','2027-01-01 04:10:40.540505','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(91,60,'',2,'staff','2027-01-01 04:10:40.554876','Vera','Vera (staff) hides a text by Player A. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(92,61,'',2,'staff','2027-01-01 04:10:40.568903','Vera','Vera (staff) hides a name by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(93,62,'',2,'staff','2027-01-01 04:10:40.586184','Vera','Vera (staff) hides a name by Oren. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(94,63,'',2,'staff','2027-01-01 04:10:40.602093','Vera','Vera (staff) hides a text by Player A. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(95,64,'',2,'staff','2027-01-01 04:10:40.617606','Vera','Vera (staff) hides a text by Oren. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(96,65,'',2,'staff','2027-01-01 04:10:40.632952','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(97,66,'',2,'staff','2027-01-01 04:10:40.647343','Vera','Vera (staff) hides a text by Mira. The reason:','Abuse.','{}',NULL,1,0,'');
CREATE TABLE "parley_wars_gift" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player" varchar(120) NOT NULL, "at" datetime NOT NULL, "giver_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "taker_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "parley_wars_ledgerline" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "amount" integer NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "sheet_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_ledger_changes" CHECK (NOT ("amount" = 0)));
INSERT INTO "parley_wars_ledgerline" VALUES(1,10,'To begin with','2027-01-01 04:10:39.916874',1);
INSERT INTO "parley_wars_ledgerline" VALUES(2,-3,'Invested in token 1','2027-01-01 04:10:39.924892',1);
INSERT INTO "parley_wars_ledgerline" VALUES(3,10,'To begin with','2027-01-01 04:10:39.928765',2);
INSERT INTO "parley_wars_ledgerline" VALUES(4,10,'To begin with','2027-01-01 04:10:39.959780',3);
INSERT INTO "parley_wars_ledgerline" VALUES(5,10,'To begin with','2027-01-01 04:10:39.968050',4);
INSERT INTO "parley_wars_ledgerline" VALUES(6,-1,'War 1, turn 1','2027-01-01 04:10:40.004301',4);
INSERT INTO "parley_wars_ledgerline" VALUES(7,-1,'War 1, turn 1','2027-01-01 04:10:40.007428',1);
CREATE TABLE "parley_wars_link" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player" varchar(120) NOT NULL UNIQUE, "group" varchar(120) NOT NULL, "name" varchar(120) NOT NULL);
CREATE TABLE "parley_wars_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "player" varchar(120) NOT NULL, "computer" bool NOT NULL, "playing" bool NOT NULL, "watching" bool NOT NULL, "invited" bool NOT NULL, "live" bool NOT NULL, "chosen_at" datetime NULL, "seen" bigint NOT NULL, "untold" bool NOT NULL, "awaited_for" varchar(60) NOT NULL, "awaited_since" datetime NULL, "waited" bigint NOT NULL, "remind_at" datetime NULL, "nudged_at" datetime NULL, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "joining" smallint unsigned NULL CHECK ("joining" >= 0), "leaving" bool NOT NULL, "offers_left" integer unsigned NULL CHECK ("offers_left" >= 0), "reward" integer unsigned NULL CHECK ("reward" >= 0), "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "sheet_id" bigint NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "asked_at" datetime NULL, "consents" bool NOT NULL, "dismissed_from" text NOT NULL CHECK ((JSON_VALID("dismissed_from") OR "dismissed_from" IS NULL)), "established" bool NOT NULL, "gone_at" datetime NULL, "invited_to" smallint unsigned NULL CHECK ("invited_to" >= 0), "declared_ahead" text NULL CHECK ((JSON_VALID("declared_ahead") OR "declared_ahead" IS NULL)), "holiday_counted" datetime NULL, "holiday_until" datetime NULL, "epilogue" text NOT NULL, "heard" text NULL CHECK ((JSON_VALID("heard") OR "heard" IS NULL)), "hidden_names" text NULL CHECK ((JSON_VALID("hidden_names") OR "hidden_names" IS NULL)), "finished_card" bool NOT NULL, CONSTRAINT "parley_wars_one_seat" UNIQUE ("game_id", "character_id"), CONSTRAINT "parley_member_side" CHECK ("side" <= 1));
INSERT INTO "parley_wars_member" VALUES(1,'Mira','account:3',0,1,0,0,0,NULL,0,0,'2 facts',NULL,181261,NULL,NULL,0,NULL,0,NULL,NULL,4,1,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,1);
INSERT INTO "parley_wars_member" VALUES(2,'Player A','account:4',0,1,0,0,0,NULL,0,0,'2 facts',NULL,181261,NULL,NULL,1,NULL,0,NULL,NULL,5,2,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,'{"Zqcaptain": "Player A"}',1);
INSERT INTO "parley_wars_member" VALUES(3,'Oren','account:5',0,1,0,0,0,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,6,3,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'Zqepilogue',NULL,NULL,1);
INSERT INTO "parley_wars_member" VALUES(4,'Zqmember','account:6',0,1,0,0,0,NULL,0,0,'',NULL,0,NULL,NULL,1,NULL,0,NULL,NULL,7,4,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,1);
CREATE TABLE "parley_wars_offer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "matter" varchar(20) NOT NULL, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "at" datetime NOT NULL, "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL UNIQUE REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "holds" smallint unsigned NULL CHECK ("holds" >= 0), CONSTRAINT "parley_cashout_has_token" CHECK ((("matter" = 'cashout' AND "token_id" IS NOT NULL) OR (NOT ("matter" = 'cashout') AND "token_id" IS NULL))));
CREATE TABLE "parley_wars_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "text" text NOT NULL, "signed" text NOT NULL, "touched_at" datetime NULL, "editor_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_one_section" UNIQUE ("game_id", "kind"));
INSERT INTO "parley_wars_section" VALUES(1,'conflict','[Hidden by staff.]
So is Zqadded.','[Hidden by staff.]
So is Zqadded.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(2,'conditions','Zqconditions hold.
Zqamendment','Zqconditions hold.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(3,'facts','offense: [Hidden by staff.]','',NULL,NULL,1);
CREATE TABLE "parley_wars_sheet" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(120) NOT NULL, "npc" bool NOT NULL, "force" smallint NOT NULL, "grace" smallint NOT NULL, "wits" smallint NOT NULL, "resolve" smallint NOT NULL, "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "focus_since" datetime NOT NULL, "character_id" bigint NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "practice_id" bigint NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_sheet" VALUES(1,'Mira',0,5,5,5,5,6,'2027-01-01 04:10:39.924892',4,NULL);
INSERT INTO "parley_wars_sheet" VALUES(2,'Zqcaptain',0,5,5,5,5,10,'2027-01-01 04:10:39.928765',5,NULL);
INSERT INTO "parley_wars_sheet" VALUES(3,'Oren',0,5,5,5,5,10,'2027-01-01 04:10:39.959780',6,NULL);
INSERT INTO "parley_wars_sheet" VALUES(4,'Zqmember',0,5,5,5,5,9,'2027-01-01 04:10:40.004301',7,NULL);
CREATE TABLE "parley_wars_showing" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "character_id" bigint NOT NULL REFERENCES "objects_objectdb" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NOT NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_shown_once" UNIQUE ("token_id", "character_id"));
INSERT INTO "parley_wars_showing" VALUES(1,5,1);
INSERT INTO "parley_wars_showing" VALUES(2,4,1);
INSERT INTO "parley_wars_showing" VALUES(3,6,1);
INSERT INTO "parley_wars_showing" VALUES(4,7,1);
CREATE TABLE "parley_wars_side" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "index" smallint unsigned NOT NULL CHECK ("index" >= 0), "name" varchar(120) NOT NULL, "score" integer unsigned NOT NULL CHECK ("score" >= 0), "claimed_at" datetime NULL, "captain_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "deposed_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "heir_id" bigint NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "moves" integer unsigned NOT NULL CHECK ("moves" >= 0), "seated_at" datetime NULL, "signed_facts" bool NOT NULL, "spared_at" datetime NULL, "spenders" text NOT NULL CHECK ((JSON_VALID("spenders") OR "spenders" IS NULL)), "title" varchar(120) NOT NULL, "withdrawals" integer unsigned NOT NULL CHECK ("withdrawals" >= 0), "first_name" varchar(120) NOT NULL, CONSTRAINT "parley_two_sides" UNIQUE ("game_id", "index"), CONSTRAINT "parley_side_index" CHECK ("index" <= 1));
INSERT INTO "parley_wars_side" VALUES(1,0,'Mira',1,NULL,1,NULL,NULL,1,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(2,1,'Player A',0,NULL,2,NULL,NULL,1,0,NULL,0,NULL,'[]','The Zqside',0,'');
CREATE TABLE "parley_wars_staffnote" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "by" varchar(120) NOT NULL, "deed" text NOT NULL, "reason" text NOT NULL, "secret" bool NOT NULL);
CREATE TABLE "parley_wars_stake" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "bucket" varchar(20) NOT NULL, "statement" text NOT NULL, "points" integer unsigned NOT NULL CHECK ("points" >= 0), "member_id" bigint NOT NULL REFERENCES "parley_wars_member" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "parley_wars_turn" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "parley_stake_spends" CHECK (("focus" >= 1 AND "side" <= 1)), CONSTRAINT "parley_act_or_cashout" CHECK ((("bucket" = '' AND "token_id" IS NOT NULL) OR (NOT ("bucket" = '') AND "token_id" IS NULL))));
INSERT INTO "parley_wars_stake" VALUES(1,0,3,'','',1,1,1,1);
INSERT INTO "parley_wars_stake" VALUES(2,1,1,'yourfacts','[Hidden by staff.]',0,4,NULL,1);
INSERT INTO "parley_wars_stake" VALUES(3,0,1,'yourfacts','[Hidden by staff.]',0,1,NULL,1);
CREATE TABLE "parley_wars_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "text" text NOT NULL, "author" varchar(120) NOT NULL, "written_at" datetime NOT NULL, "focus" integer unsigned NOT NULL CHECK ("focus" >= 0), "destroyed_at" datetime NULL, "holder_id" bigint NOT NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "given" bool NOT NULL, "hidden" text NULL CHECK ((JSON_VALID("hidden") OR "hidden" IS NULL)));
INSERT INTO "parley_wars_token" VALUES(1,'Preparation A','[Hidden by staff.]','Mira','2027-01-01 04:10:39.922863',0,NULL,1,0,NULL);
CREATE TABLE "parley_wars_tokenline" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "amount" integer NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "player" varchar(120) NOT NULL, "investor_id" bigint NULL REFERENCES "parley_wars_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NOT NULL REFERENCES "parley_wars_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "parley_wars_tokenline" VALUES(1,3,'Invested by Mira','2027-01-01 04:10:39.924892','account:3',1,1);
INSERT INTO "parley_wars_tokenline" VALUES(2,-3,'Cashed out by Mira in War 1','2027-01-01 04:10:39.980154','',NULL,1);
CREATE TABLE "parley_wars_turn" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "offense" smallint unsigned NOT NULL CHECK ("offense" >= 0), "captain" varchar(120) NOT NULL, "risk" varchar(20) NOT NULL, "loadout" text NOT NULL CHECK ((JSON_VALID("loadout") OR "loadout" IS NULL)), "edge" smallint NOT NULL, "statement" text NOT NULL, "dice" text NOT NULL CHECK ((JSON_VALID("dice") OR "dice" IS NULL)), "rolled" text NOT NULL CHECK ((JSON_VALID("rolled") OR "rolled" IS NULL)), "direct_points" integer unsigned NOT NULL CHECK ("direct_points" >= 0), "total" smallint unsigned NOT NULL CHECK ("total" >= 0), "offense_score" smallint unsigned NOT NULL CHECK ("offense_score" >= 0), "offense_facts" smallint unsigned NOT NULL CHECK ("offense_facts" >= 0), "defense_facts" smallint unsigned NOT NULL CHECK ("defense_facts" >= 0), "defense_score" smallint unsigned NOT NULL CHECK ("defense_score" >= 0), "succeeded" bool NULL, "scores" text NOT NULL CHECK ((JSON_VALID("scores") OR "scores" IS NULL)), "facts" text NOT NULL, "game_id" bigint NOT NULL REFERENCES "parley_wars_war" ("id") DEFERRABLE INITIALLY DEFERRED, "close" bool NOT NULL, "denials" integer unsigned NOT NULL CHECK ("denials" >= 0), "denied" text NOT NULL CHECK ((JSON_VALID("denied") OR "denied" IS NULL)), "facts_pressed_by" varchar(120) NOT NULL, "held" bool NOT NULL, "pressed_by" varchar(120) NOT NULL, "settled_at" datetime NULL, "ahead" bool NOT NULL, CONSTRAINT "parley_turn_number" UNIQUE ("game_id", "number"), CONSTRAINT "parley_turn_offense" CHECK ("offense" <= 1), CONSTRAINT "parley_counters_conserved" CHECK ("total" = ((("offense_score" + "offense_facts") + "defense_facts") + "defense_score")));
INSERT INTO "parley_wars_turn" VALUES(1,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": {"name": "Item A", "bonus": 1}, "gift": {"name": "Gift A", "bonus": 1}}',2,'Go. Success: Zqattack.','[[18, 6], [18, 6], [4, 6], [4, 6]]','[0, 2, 2, 0]',0,4,0,2,2,0,1,'[1, 0]','offense > Zqmember: [Hidden by staff.]
defense > Mira: Zqscar
[Hidden by staff.]
offense cancels 2: Zqcancel
defense > Mira: [Hidden by staff.]',1,0,1,'{"captain": "Mira", "risk": "low", "loadout": {"stat": "Force", "value": 5, "item": {"name": "Item A", "bonus": 1}, "gift": null}, "edge": 1, "close": false}','',0,'','2027-01-01 04:10:40.018403',0);
INSERT INTO "parley_wars_turn" VALUES(2,2,1,'Player A','low','{"stat": "Wits", "value": 5, "item": null, "gift": null}',0,'If I succeed, Zqsuccess. If I fail, oh dear.','[[18, 6], [18, 6], [4, 6], [4, 6]]','[0, 2, 2, 0]',0,4,0,2,2,0,1,'[1, 0]','',1,0,0,'{}','',0,'','2027-01-01 04:10:40.062124',0);
CREATE TABLE "parley_wars_war" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(120) NOT NULL, "practice" bool NOT NULL, "created_at" datetime NOT NULL, "begun_at" datetime NULL, "ended_at" datetime NULL, "paused_at" datetime NULL, "appealed_at" datetime NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "phase" varchar(20) NOT NULL, "turn_number" integer unsigned NOT NULL CHECK ("turn_number" >= 0), "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "versions" text NOT NULL CHECK ((JSON_VALID("versions") OR "versions" IS NULL)), "lapses_at" datetime NULL, "ending" varchar(20) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "clocks_before" text NOT NULL CHECK ((JSON_VALID("clocks_before") OR "clocks_before" IS NULL)), "disputed_at" datetime NULL, "drafted_terms" text NULL CHECK ((JSON_VALID("drafted_terms") OR "drafted_terms" IS NULL)), "last_mover" smallint unsigned NULL CHECK ("last_mover" >= 0), "private" bool NOT NULL, "terms" text NOT NULL CHECK ((JSON_VALID("terms") OR "terms" IS NULL)), "review_at" datetime NULL, CONSTRAINT "parley_war_phase" CHECK ("phase" IN ('challenged', 'drafting', 'opening', 'declared', 'spending', 'facts', 'ended')), CONSTRAINT "parley_war_ends_whole" CHECK ((("ended_at" IS NOT NULL AND "phase" = 'ended' AND NOT ("ending" = '')) OR (NOT ("phase" = 'ended') AND "ended_at" IS NULL AND "ending" = '' AND "winner" IS NULL))));
INSERT INTO "parley_wars_war" VALUES(1,'The Zqtitle',0,'2027-01-01 04:10:39.928340','2027-01-01 04:10:39.954893','2027-01-01 04:10:40.246129',NULL,'2027-01-01 04:10:39.973608',66,'ended',2,34,'{"contract": 34, "pause": 2, "end": 28, "declaration": 27, "ready": 29, "facts": 31}',NULL,'conceded',0,'{}',NULL,NULL,1,0,'{}',NULL);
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
