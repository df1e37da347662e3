-- 2027-01-05 08:18:17.435301
BEGIN TRANSACTION;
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
INSERT INTO "objects_objectdb" VALUES(3,'Mira');
INSERT INTO "objects_objectdb" VALUES(4,'Tomas');
INSERT INTO "objects_objectdb" VALUES(5,'Oren');
INSERT INTO "objects_objectdb" VALUES(6,'Ilse');
INSERT INTO "objects_objectdb" VALUES(7,'Bram');
INSERT INTO "objects_objectdb" VALUES(8,'Cato');
INSERT INTO "objects_objectdb" VALUES(9,'Dara');
INSERT INTO "objects_objectdb" VALUES(10,'Hale');
INSERT INTO "objects_objectdb" VALUES(11,'Vey');
INSERT INTO "objects_objectdb" VALUES(12,'Sela');
CREATE TABLE "parley_oaths_betrayal" ("id", "severity", "complete", "payment", "submitted", "suggested", "suggestion", "dictated", "dictation", "deferred", "conflict_id", "oath_id", "version");
CREATE TABLE "parley_oaths_conflict" ("id", "number", "step", "act", "claim", "note", "objection", "peeked", "opened_at" datetime, "closed_at" datetime, "game_id");
INSERT INTO "parley_oaths_conflict" VALUES(1,1,'voided',1,'',NULL,'No.',0,'2027-01-01 07:18:16.534371','2027-01-04 08:18:16.567587',2);
INSERT INTO "parley_oaths_conflict" VALUES(2,1,'bid',1,'',NULL,'No.',0,'2027-01-04 08:18:16.621763',NULL,3);
CREATE TABLE "parley_oaths_entry" ("id", "number", "readers", "chapter", "kind", "at" datetime, "by", "summary", "text", "data", "seat_id", "game_id", "hidden", "original");
INSERT INTO "parley_oaths_entry" VALUES(1,1,'',0,'created','2027-01-01 07:18:16.429519','Ilse','Ilse hosts a new story, under the second rules:','A stand-in host','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(2,2,'',0,'terms','2027-01-01 07:18:16.436386','Ilse','The terms are set. The cards that an owner doesn''t keep go together to one rival. The story runs for 3 conflicts for each player. Anyone may join. Anyone may read the record.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(3,3,'',0,'joined','2027-01-01 07:18:16.440918','Bram','Bram takes a seat.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(4,4,'',0,'joined','2027-01-01 07:18:16.448831','Cato','Cato takes a seat.','','{}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(5,5,'',0,'sworn','2027-01-01 07:18:16.455153','Ilse','Ilse swears on Ilseness:','I will last.','{"aspect": "Ilseness"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(6,6,'',0,'sworn','2027-01-01 07:18:16.459822','Ilse','Ilse swears on Ilsedom, aimed at Bram:','Bram will kneel.','{"aspect": "Ilsedom"}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(7,7,'',0,'sworn','2027-01-01 07:18:16.463836','Bram','Bram swears on Bramness:','I will last.','{"aspect": "Bramness"}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(8,8,'',0,'sworn','2027-01-01 07:18:16.468002','Bram','Bram swears on Bramdom, aimed at Cato:','Cato will kneel.','{"aspect": "Bramdom"}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(9,9,'',0,'sworn','2027-01-01 07:18:16.471751','Cato','Cato swears on Catoness:','I will last.','{"aspect": "Catoness"}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(10,10,'',0,'sworn','2027-01-01 07:18:16.475645','Cato','Cato swears on Catodom, aimed at Ilse:','Ilse will kneel.','{"aspect": "Catodom"}',3,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(11,11,'',0,'begun','2027-01-01 07:18:16.478906','Ilse','The cards are dealt, and the story begins. Of each Aspect''s 9 cards, its owner holds 4 and one rival holds the rest.','','{}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(12,NULL,',6,',0,'dealt','2027-01-01 07:18:16.478906','Ilse','You are dealt 5 Bramdom, 5 Bramness, 4 Ilsedom, 4 Ilseness.','','{"cards": [[1, "Bramdom", 5], [1, "Bramness", 5], [1, "Ilsedom", 4], [1, "Ilseness", 4]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(13,NULL,',7,',0,'dealt','2027-01-01 07:18:16.478906','Ilse','You are dealt 5 Catodom, 5 Catoness, 4 Bramdom, 4 Bramness.','','{"cards": [[2, "Catodom", 5], [2, "Catoness", 5], [2, "Bramdom", 4], [2, "Bramness", 4]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(14,NULL,',8,',0,'dealt','2027-01-01 07:18:16.478906','Ilse','You are dealt 5 Ilsedom, 5 Ilseness, 4 Catodom, 4 Catoness.','','{"cards": [[3, "Ilsedom", 5], [3, "Ilseness", 5], [3, "Catodom", 4], [3, "Catoness", 4]]}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(15,12,'',0,'act','2027-01-01 07:18:16.478906','Ilse','Act 1 of 3 begins.','','{"act": 1}',1,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(16,1,'',0,'created','2027-01-01 07:18:16.485240','Bram','Bram hosts a new story, under the second rules:','A skipped player','{}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(17,2,'',0,'terms','2027-01-01 07:18:16.490379','Bram','The terms are set. The cards that an owner doesn''t keep go together to one rival. The story runs for 3 conflicts for each player. Anyone may join. Anyone may read the record.','','{}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(18,3,'',0,'joined','2027-01-01 07:18:16.492764','Cato','Cato takes a seat.','','{}',5,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(19,4,'',0,'joined','2027-01-01 07:18:16.499998','Dara','Dara takes a seat.','','{}',6,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(20,5,'',0,'sworn','2027-01-01 07:18:16.506016','Bram','Bram swears on Bramness:','I will last.','{"aspect": "Bramness"}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(21,6,'',0,'sworn','2027-01-01 07:18:16.510152','Bram','Bram swears on Bramdom, aimed at Cato:','Cato will kneel.','{"aspect": "Bramdom"}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(22,7,'',0,'sworn','2027-01-01 07:18:16.513782','Cato','Cato swears on Catoness:','I will last.','{"aspect": "Catoness"}',5,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(23,8,'',0,'sworn','2027-01-01 07:18:16.517924','Cato','Cato swears on Catodom, aimed at Dara:','Dara will kneel.','{"aspect": "Catodom"}',5,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(24,9,'',0,'sworn','2027-01-01 07:18:16.521519','Dara','Dara swears on Daraness:','I will last.','{"aspect": "Daraness"}',6,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(25,10,'',0,'sworn','2027-01-01 07:18:16.525307','Dara','Dara swears on Daradom, aimed at Bram:','Bram will kneel.','{"aspect": "Daradom"}',6,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(26,11,'',0,'begun','2027-01-01 07:18:16.528501','Bram','The cards are dealt, and the story begins. Of each Aspect''s 9 cards, its owner holds 4 and one rival holds the rest.','','{}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(27,NULL,',7,',0,'dealt','2027-01-01 07:18:16.528501','Bram','You are dealt 5 Catodom, 5 Catoness, 4 Bramdom, 4 Bramness.','','{"cards": [[1, "Catodom", 5], [1, "Catoness", 5], [1, "Bramdom", 4], [1, "Bramness", 4]]}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(28,NULL,',8,',0,'dealt','2027-01-01 07:18:16.528501','Bram','You are dealt 5 Daradom, 5 Daraness, 4 Catodom, 4 Catoness.','','{"cards": [[2, "Daradom", 5], [2, "Daraness", 5], [2, "Catodom", 4], [2, "Catoness", 4]]}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(29,NULL,',9,',0,'dealt','2027-01-01 07:18:16.528501','Bram','You are dealt 5 Bramdom, 5 Bramness, 4 Daradom, 4 Daraness.','','{"cards": [[3, "Bramdom", 5], [3, "Bramness", 5], [3, "Daradom", 4], [3, "Daraness", 4]]}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(30,12,'',0,'act','2027-01-01 07:18:16.528501','Bram','Act 1 of 3 begins.','','{"act": 1}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(31,13,'',1,'objected','2027-01-01 07:18:16.534371','Bram','Conflict 1: Dara is the Initiator, and Bram objects:','No.','{}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(32,13,'',0,'host','2027-01-04 08:18:16.563611','Bram','Bram is now the host, as a stand-in. Ilse may take the seat back at any time.','','{}',2,1,0,'');
INSERT INTO "parley_oaths_entry" VALUES(33,14,'',1,'skipped','2027-01-04 08:18:16.567587','Bram','Dara is skipped, and counts as away until they next play.','','{}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(34,15,'',1,'voided','2027-01-04 08:18:16.567587','Bram','Conflict 1 is void. No card changes hands.','','{}',4,2,0,'');
INSERT INTO "parley_oaths_entry" VALUES(35,1,'',0,'created','2027-01-04 08:18:16.572352','Bram','Bram hosts a new story, under the second rules:','Awaited on holiday','{}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(36,2,'',0,'terms','2027-01-04 08:18:16.577605','Bram','The terms are set. The cards that an owner doesn''t keep go together to one rival. The story runs for 3 conflicts for each player. Anyone may join. Anyone may read the record.','','{}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(37,3,'',0,'joined','2027-01-04 08:18:16.580064','Cato','Cato takes a seat.','','{}',8,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(38,4,'',0,'joined','2027-01-04 08:18:16.587443','Hale','Hale takes a seat.','','{}',9,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(39,5,'',0,'sworn','2027-01-04 08:18:16.593413','Bram','Bram swears on Bramness:','I will last.','{"aspect": "Bramness"}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(40,6,'',0,'sworn','2027-01-04 08:18:16.597698','Bram','Bram swears on Bramdom, aimed at Cato:','Cato will kneel.','{"aspect": "Bramdom"}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(41,7,'',0,'sworn','2027-01-04 08:18:16.601503','Cato','Cato swears on Catoness:','I will last.','{"aspect": "Catoness"}',8,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(42,8,'',0,'sworn','2027-01-04 08:18:16.605438','Cato','Cato swears on Catodom, aimed at Hale:','Hale will kneel.','{"aspect": "Catodom"}',8,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(43,9,'',0,'sworn','2027-01-04 08:18:16.609384','Hale','Hale swears on Haleness:','I will last.','{"aspect": "Haleness"}',9,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(44,10,'',0,'sworn','2027-01-04 08:18:16.613312','Hale','Hale swears on Haledom, aimed at Bram:','Bram will kneel.','{"aspect": "Haledom"}',9,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(45,11,'',0,'begun','2027-01-04 08:18:16.616527','Bram','The cards are dealt, and the story begins. Of each Aspect''s 9 cards, its owner holds 4 and one rival holds the rest.','','{}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(46,NULL,',7,',0,'dealt','2027-01-04 08:18:16.616527','Bram','You are dealt 5 Catodom, 5 Catoness, 4 Bramdom, 4 Bramness.','','{"cards": [[1, "Catodom", 5], [1, "Catoness", 5], [1, "Bramdom", 4], [1, "Bramness", 4]]}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(47,NULL,',8,',0,'dealt','2027-01-04 08:18:16.616527','Bram','You are dealt 5 Haledom, 5 Haleness, 4 Catodom, 4 Catoness.','','{"cards": [[2, "Haledom", 5], [2, "Haleness", 5], [2, "Catodom", 4], [2, "Catoness", 4]]}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(48,NULL,',10,',0,'dealt','2027-01-04 08:18:16.616527','Bram','You are dealt 5 Bramdom, 5 Bramness, 4 Haledom, 4 Haleness.','','{"cards": [[3, "Bramdom", 5], [3, "Bramness", 5], [3, "Haledom", 4], [3, "Haleness", 4]]}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(49,12,'',0,'act','2027-01-04 08:18:16.616527','Bram','Act 1 of 3 begins.','','{"act": 1}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(50,13,'',1,'objected','2027-01-04 08:18:16.621763','Bram','Conflict 1: Hale is the Initiator, and Bram objects:','No.','{}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(51,14,'',1,'sealed','2027-01-04 08:18:16.625968','Bram','Bram seals a bid.','','{}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(52,NULL,',7,',1,'bid','2027-01-04 08:18:16.625968','Bram','Your bid: none. You hand over nothing, and Hale will win.','','{}',7,3,0,'');
INSERT INTO "parley_oaths_entry" VALUES(53,NULL,',7,8,',0,'holiday','2027-01-04 08:18:17.382193','','Hale is on holiday until 25 Jan 08:18 UTC. No clock runs on them.','','{}',NULL,3,0,'');
CREATE TABLE "parley_oaths_look" ("id", "by", "reason", "at" datetime, "game_id", "account");
CREATE TABLE "parley_oaths_note" ("id", "number", "kind", "text", "quote", "builds_on", "conflict", "act", "at" datetime, "pinned", "removed", "taken_up", "seat_id", "game_id");
INSERT INTO "parley_oaths_note" VALUES(1,1,'act','Act 1 of 3 begins.','',NULL,NULL,1,'2027-01-01 07:18:16.478906',0,0,0,NULL,1);
INSERT INTO "parley_oaths_note" VALUES(2,1,'act','Act 1 of 3 begins.','',NULL,NULL,1,'2027-01-01 07:18:16.528501',0,0,0,NULL,2);
INSERT INTO "parley_oaths_note" VALUES(3,1,'act','Act 1 of 3 begins.','',NULL,NULL,1,'2027-01-04 08:18:16.616527',0,0,0,NULL,3);
CREATE TABLE "parley_oaths_oath" ("id", "aspect", "kind", "text", "status", "destroyed", "seat_id", "target_id", "game_id", "in_default");
INSERT INTO "parley_oaths_oath" VALUES(1,'Ilseness','personal','I will last.','open',0,1,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(2,'Ilsedom','targeted','Bram will kneel.','open',0,1,2,1,0);
INSERT INTO "parley_oaths_oath" VALUES(3,'Bramness','personal','I will last.','open',0,2,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(4,'Bramdom','targeted','Cato will kneel.','open',0,2,3,1,0);
INSERT INTO "parley_oaths_oath" VALUES(5,'Catoness','personal','I will last.','open',0,3,NULL,1,0);
INSERT INTO "parley_oaths_oath" VALUES(6,'Catodom','targeted','Ilse will kneel.','open',0,3,1,1,0);
INSERT INTO "parley_oaths_oath" VALUES(7,'Bramness','personal','I will last.','open',0,4,NULL,2,0);
INSERT INTO "parley_oaths_oath" VALUES(8,'Bramdom','targeted','Cato will kneel.','open',0,4,5,2,0);
INSERT INTO "parley_oaths_oath" VALUES(9,'Catoness','personal','I will last.','open',0,5,NULL,2,0);
INSERT INTO "parley_oaths_oath" VALUES(10,'Catodom','targeted','Dara will kneel.','open',0,5,6,2,0);
INSERT INTO "parley_oaths_oath" VALUES(11,'Daraness','personal','I will last.','open',0,6,NULL,2,0);
INSERT INTO "parley_oaths_oath" VALUES(12,'Daradom','targeted','Bram will kneel.','open',0,6,4,2,0);
INSERT INTO "parley_oaths_oath" VALUES(13,'Bramness','personal','I will last.','open',0,7,NULL,3,0);
INSERT INTO "parley_oaths_oath" VALUES(14,'Bramdom','targeted','Cato will kneel.','open',0,7,8,3,0);
INSERT INTO "parley_oaths_oath" VALUES(15,'Catoness','personal','I will last.','open',0,8,NULL,3,0);
INSERT INTO "parley_oaths_oath" VALUES(16,'Catodom','targeted','Hale will kneel.','open',0,8,9,3,0);
INSERT INTO "parley_oaths_oath" VALUES(17,'Haleness','personal','I will last.','open',0,9,NULL,3,0);
INSERT INTO "parley_oaths_oath" VALUES(18,'Haledom','targeted','Bram will kneel.','open',0,9,7,3,0);
CREATE TABLE "parley_oaths_seat" ("id", "name", "player", "computer", "playing", "watching", "invited", "live", "chosen_at" datetime, "seen", "untold", "awaited_for", "awaited_since" datetime, "waited", "remind_at" datetime, "nudged_at" datetime, "place", "host", "away", "played_at" datetime, "purse", "told", "claim", "claim_note", "held_by", "last_opponent", "last_scene", "finished", "notes_used", "may_note", "board_seen", "epilogue", "character_id", "game_id", "barred", "consents", "cooling", "deposed_at" datetime, "door_at" datetime, "ducked", "gone_at" datetime, "spoiled", "holiday_counted" datetime, "holiday_until" datetime, "heard", "hidden_names", "finished_card");
INSERT INTO "parley_oaths_seat" VALUES(1,'Ilse','account:5',0,1,0,0,1,NULL,0,0,'start',NULL,3261,NULL,NULL,1,0,0,'2027-01-01 07:18:16.478906','{"Ilseness": 4, "Ilsedom": 4, "Bramdom": 5, "Bramness": 5}','[]','',NULL,NULL,NULL,0,0,0,NULL,0,'',6,1,0,0,'{}','2027-01-04 08:18:16.563611',NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(2,'Bram','account:6',0,1,0,0,1,NULL,0,0,'swear',NULL,27084,NULL,NULL,2,1,0,'2027-01-04 08:18:16.563611','{"Bramness": 4, "Bramdom": 4, "Catoness": 5, "Catodom": 5}','[]','',NULL,NULL,NULL,0,0,0,NULL,0,'',7,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(3,'Cato','account:7',0,1,0,0,1,NULL,0,0,'swear',NULL,26814,NULL,NULL,3,0,0,'2027-01-01 07:18:16.475645','{"Catoness": 4, "Catodom": 4, "Ilsedom": 5, "Ilseness": 5}','[]','',NULL,NULL,NULL,0,0,0,NULL,0,'',8,1,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(4,'Bram','account:6',0,1,0,0,1,NULL,0,0,'bid 1 ',NULL,262800033216,NULL,NULL,1,1,0,'2027-01-04 08:18:16.567587','{"Bramness": 4, "Bramdom": 4, "Catodom": 5, "Catoness": 5}','[]','',NULL,NULL,NULL,0,0,0,NULL,0,'',7,2,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(5,'Cato','account:7',0,1,0,0,1,NULL,0,0,'swear',NULL,25160,NULL,NULL,2,0,0,'2027-01-01 07:18:16.517924','{"Catoness": 4, "Catodom": 4, "Daraness": 5, "Daradom": 5}','[]','',NULL,NULL,NULL,0,0,0,NULL,0,'',8,2,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(6,'Dara','account:8',0,1,0,0,1,NULL,0,0,'bid 1 ',NULL,262800033216,NULL,NULL,3,0,1,'2027-01-01 07:18:16.525307','{"Daraness": 4, "Daradom": 4, "Bramness": 5, "Bramdom": 5}','[]','',NULL,NULL,NULL,0,0,0,NULL,0,'',9,2,0,0,'{}',NULL,NULL,1,NULL,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(7,'Bram','account:6',0,1,0,0,1,NULL,0,0,'bid 1 ',NULL,4205,NULL,NULL,1,1,0,'2027-01-04 08:18:16.625968','{"Bramness": 4, "Bramdom": 4, "Catodom": 5, "Catoness": 5}','[]','',NULL,1,NULL,0,0,0,NULL,0,'',7,3,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(8,'Cato','account:7',0,1,0,0,1,NULL,0,0,'swear',NULL,25374,NULL,NULL,2,0,0,'2027-01-04 08:18:16.605438','{"Catoness": 4, "Catodom": 4, "Haledom": 5, "Haleness": 5}','[]','',NULL,NULL,NULL,0,0,0,NULL,0,'',8,3,0,0,'{}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "parley_oaths_seat" VALUES(9,'Hale','account:9',0,1,0,0,1,NULL,0,0,'bid 1 ','2027-01-04 08:18:16.621763',25869,'2027-01-05 08:18:16.621763',NULL,3,0,0,'2027-01-04 08:18:16.613312','{"Haleness": 4, "Haledom": 4, "Bramness": 5, "Bramdom": 5}','[]','',NULL,1,NULL,0,0,0,NULL,0,'',10,3,0,0,'{}',NULL,NULL,0,NULL,0,'2027-01-04 08:18:17.382193','2027-01-25 08:18:17.379550',NULL,NULL,0);
CREATE TABLE "parley_oaths_side" ("id", "initiator", "asked_peek", "spoils", "sealed", "bid", "description", "shown", "revealed", "won", "takes_spoils", "concluded", "kept", "skipped", "conflict_id", "seat_id");
INSERT INTO "parley_oaths_side" VALUES(1,1,0,'',0,'{}','','{}',0,0,0,0,'',1,1,6);
INSERT INTO "parley_oaths_side" VALUES(2,0,0,'',0,'{}','','{}',0,0,0,0,'',0,1,4);
INSERT INTO "parley_oaths_side" VALUES(3,1,0,'',0,'{}','','{}',0,0,0,0,'',0,2,9);
INSERT INTO "parley_oaths_side" VALUES(4,0,0,'',1,'{}','','{}',0,0,0,0,'',0,2,7);
CREATE TABLE "parley_oaths_story" ("id", "title", "practice", "created_at" datetime, "begun_at" datetime, "ended_at" datetime, "paused_at" datetime, "appealed_at" datetime, "published", "rules", "phase", "ending", "aspect_cards", "length", "act", "opened", "finished", "posted", "waived", "fewest", "finished_at" datetime, "premise", "private", "repaced", "spared_until" datetime, "terms", "terms_chosen", "review_at" datetime);
INSERT INTO "parley_oaths_story" VALUES(1,'A stand-in host',0,'2027-01-01 07:18:16.429078','2027-01-01 07:18:16.478906',NULL,NULL,NULL,13,'second','playing','',9,9,1,0,0,1,0,3,NULL,'',0,0,NULL,'{"deal": "blocks", "seats": "open", "readers": "public"}',1,NULL);
INSERT INTO "parley_oaths_story" VALUES(2,'A skipped player',0,'2027-01-01 07:18:16.484965','2027-01-01 07:18:16.528501',NULL,NULL,NULL,15,'second','playing','',9,9,1,1,0,1,0,3,NULL,'',0,0,NULL,'{"deal": "blocks", "seats": "open", "readers": "public"}',1,NULL);
INSERT INTO "parley_oaths_story" VALUES(3,'Awaited on holiday',0,'2027-01-04 08:18:16.572040','2027-01-04 08:18:16.616527',NULL,NULL,NULL,14,'second','playing','',9,9,1,1,0,1,0,3,NULL,'',0,0,NULL,'{"deal": "blocks", "seats": "open", "readers": "public"}',1,NULL);
CREATE TABLE "parley_oaths_wording" ("id", "text", "cause", "until" datetime, "oath_id");
CREATE TABLE "parley_wars_asset" ("id", "kind", "name", "text", "bonus", "sheet_id");
CREATE TABLE "parley_wars_consequence" ("id", "text", "member_id", "turn_id", "resolved_at" datetime);
CREATE TABLE "parley_wars_contribution" ("id", "side", "player", "member_id", "game_id");
INSERT INTO "parley_wars_contribution" VALUES(1,0,'account:2',4,2);
INSERT INTO "parley_wars_contribution" VALUES(2,1,'account:3',5,2);
INSERT INTO "parley_wars_contribution" VALUES(3,0,'account:2',14,6);
INSERT INTO "parley_wars_contribution" VALUES(4,1,'account:3',15,6);
INSERT INTO "parley_wars_contribution" VALUES(5,0,'account:2',16,7);
INSERT INTO "parley_wars_contribution" VALUES(6,1,'account:3',17,7);
INSERT INTO "parley_wars_contribution" VALUES(7,0,'account:2',18,8);
INSERT INTO "parley_wars_contribution" VALUES(8,1,'account:3',19,8);
INSERT INTO "parley_wars_contribution" VALUES(9,0,'account:2',20,9);
INSERT INTO "parley_wars_contribution" VALUES(10,1,'account:3',21,9);
INSERT INTO "parley_wars_contribution" VALUES(11,0,'account:11',26,12);
INSERT INTO "parley_wars_contribution" VALUES(12,1,'account:3',27,12);
INSERT INTO "parley_wars_contribution" VALUES(13,0,'account:11',30,14);
INSERT INTO "parley_wars_contribution" VALUES(14,1,'account:3',31,14);
INSERT INTO "parley_wars_contribution" VALUES(15,0,'account:2',36,17);
INSERT INTO "parley_wars_contribution" VALUES(16,1,'account:3',37,17);
INSERT INTO "parley_wars_contribution" VALUES(17,0,'account:4',38,17);
INSERT INTO "parley_wars_contribution" VALUES(18,0,'account:11',39,17);
INSERT INTO "parley_wars_contribution" VALUES(19,0,'account:10',40,17);
CREATE TABLE "parley_wars_entry" ("id", "number", "readers", "chapter", "kind", "at" datetime, "by", "summary", "text", "data", "seat_id", "game_id", "hidden", "original");
INSERT INTO "parley_wars_entry" VALUES(1,1,'',0,'challenged','2027-01-01 07:18:16.294339','Mira','Mira challenges Tomas to a war:','A stand-in','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(2,2,'',0,'accepted','2027-01-01 07:18:16.310375','Tomas','Tomas accepts the challenge.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(3,NULL,',3,4,',0,'edited','2027-01-01 07:18:16.315410','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(4,NULL,',3,4,',0,'edited','2027-01-01 07:18:16.318681','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(5,NULL,',3,4,',0,'edited','2027-01-01 07:18:16.321661','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(6,3,'',0,'signed','2027-01-01 07:18:16.324569','Mira','Mira agrees to the contract.','','{"matter": "contract"}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(7,4,'',0,'signed','2027-01-01 07:18:16.327396','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(8,5,'',0,'began','2027-01-01 07:18:16.327396','Tomas','The war begins.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(9,6,'',0,'contract','2027-01-01 07:18:16.327396','Tomas','The conflict:','Tolls.','{"section": "conflict"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(10,7,'',0,'contract','2027-01-01 07:18:16.327396','Tomas','The conditions:','No deaths.','{"section": "conditions"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(11,8,'',0,'contract','2027-01-01 07:18:16.327396','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(12,9,'',1,'opened','2027-01-01 07:18:16.327396','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(13,NULL,',3,4,5,',1,'queued','2027-01-01 07:18:16.331823','Oren','Oren asks to join Mira''s side.','','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(14,NULL,',3,4,5,',1,'invited','2027-01-01 07:18:16.339607','Mira','Mira invites Oren to join Mira''s side.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(15,10,'',1,'joined','2027-01-01 07:18:16.339607','Mira','Oren joins Mira''s side.','','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(16,11,'',1,'declared','2027-01-01 07:18:16.344473','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',1,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(17,12,'',1,'denied','2027-01-01 07:18:16.349180','Tomas','Tomas denies Mira''s declaration.','','{}',2,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(18,1,'',0,'challenged','2027-01-01 07:18:16.354721','Mira','Mira challenges Tomas to a war:','A held last turn','{}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(19,2,'',0,'accepted','2027-01-01 07:18:16.365892','Tomas','Tomas accepts the challenge.','','{}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(20,NULL,',3,4,',0,'edited','2027-01-01 07:18:16.369954','Mira','Mira sets the terms:','The war ends after 2 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(21,NULL,',3,4,',0,'edited','2027-01-01 07:18:16.372809','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(22,NULL,',3,4,',0,'edited','2027-01-01 07:18:16.375500','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(23,3,'',0,'signed','2027-01-01 07:18:16.379109','Mira','Mira agrees to the contract.','','{"matter": "contract"}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(24,4,'',0,'signed','2027-01-01 07:18:16.381674','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(25,5,'',0,'began','2027-01-01 07:18:16.381674','Tomas','The war begins.','','{}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(26,6,'',0,'contract','2027-01-01 07:18:16.381674','Tomas','The conflict:','Tolls.','{"section": "conflict"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(27,7,'',0,'contract','2027-01-01 07:18:16.381674','Tomas','The conditions:','No deaths.','{"section": "conditions"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(28,8,'',0,'contract','2027-01-01 07:18:16.381674','Tomas','The terms:','The war ends after 2 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(29,9,'',1,'opened','2027-01-01 07:18:16.381674','Tomas','Turn 1 of 2 opens. Mira''s side attacks.','','{}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(30,NULL,',3,4,5,',1,'queued','2027-01-01 07:18:16.385013','Oren','Oren asks to join Mira''s side.','','{}',6,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(31,NULL,',3,4,5,',1,'invited','2027-01-01 07:18:16.390948','Mira','Mira invites Oren to join Mira''s side.','','{}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(32,10,'',1,'joined','2027-01-01 07:18:16.390948','Mira','Oren joins Mira''s side.','','{}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(33,11,'',1,'declared','2027-01-01 07:18:16.394714','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(34,12,'',1,'rolled','2027-01-01 07:18:16.398729','Tomas','Tomas approves. The counters fall: Mira''s score 1, Mira''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 0, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(35,13,'',1,'signed','2027-01-01 07:18:16.403416','Mira','Mira is ready.','','{"matter": "ready"}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(36,14,'',1,'signed','2027-01-01 07:18:16.406638','Tomas','Tomas is ready.','','{"matter": "ready"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(37,15,'',1,'settled','2027-01-01 07:18:16.406638','Tomas','The attack succeeds. Mira 1, Tomas 1. Mira may name 1 fact, and Tomas 1.','','{"succeeded": true, "scores": [1, 1]}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(38,16,'',1,'signed','2027-01-01 07:18:16.411245','Mira','Mira agrees to the facts.','','{"matter": "facts"}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(39,17,'',1,'signed','2027-01-01 07:18:16.414169','Tomas','Tomas agrees to the facts.','','{"matter": "facts"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(40,18,'',1,'facts','2027-01-01 07:18:16.414169','Tomas','Mira lets 1 fact lapse. Tomas lets 1 fact lapse. No facts are named.','','{}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(41,19,'',2,'opened','2027-01-01 07:18:16.414169','Tomas','Turn 2 of 2 opens. Tomas''s side attacks.','','{}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(42,20,'',2,'declared','2027-01-01 07:18:16.418704','Tomas','Tomas attacks at low risk, using Force 5. Edge +0.','Go.','{}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(43,21,'',2,'rolled','2027-01-01 07:18:16.422568','Mira','Mira approves. The counters fall: Mira''s score 1, Mira''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 1, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',4,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(44,13,'',1,'captain','2027-01-04 08:18:16.539904','Oren','Oren claims the captain''s seat from Mira, and stands in for 6 days before it is theirs in full.','','{}',3,1,0,'');
INSERT INTO "parley_wars_entry" VALUES(45,22,'',2,'captain','2027-01-04 08:18:16.543863','Oren','Oren claims the captain''s seat from Mira, and stands in for 6 days before it is theirs in full.','','{}',6,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(46,23,'',2,'signed','2027-01-04 08:18:16.548474','Tomas','Tomas is ready.','','{"matter": "ready"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(47,24,'',2,'signed','2027-01-04 08:18:16.552183','Oren','Oren is ready.','','{"matter": "ready"}',6,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(48,25,'',2,'settled','2027-01-04 08:18:16.552183','Oren','The attack succeeds. Mira 2, Tomas 2. Tomas may name 1 fact, and Oren 1.','','{"succeeded": true, "scores": [2, 2]}',6,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(49,26,'',2,'signed','2027-01-04 08:18:16.556762','Oren','Oren agrees to the facts.','','{"matter": "facts"}',6,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(50,27,'',2,'signed','2027-01-04 08:18:16.560102','Tomas','Tomas agrees to the facts.','','{"matter": "facts"}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(51,28,'',2,'captain','2027-01-04 08:18:16.560102','Tomas','The last turn can''t close under a stand-in. It closes once Oren is captain in full, and no clock runs until then.','','{}',5,2,0,'');
INSERT INTO "parley_wars_entry" VALUES(52,1,'',0,'challenged','2027-01-04 08:18:16.632048','Mira','Mira challenges Tomas to a war:','Drafting','{}',7,3,0,'');
INSERT INTO "parley_wars_entry" VALUES(53,2,'',0,'accepted','2027-01-04 08:18:16.644530','Tomas','Tomas accepts the challenge.','','{}',8,3,0,'');
INSERT INTO "parley_wars_entry" VALUES(54,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.649461','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',7,3,0,'');
INSERT INTO "parley_wars_entry" VALUES(55,NULL,',3,4,',0,'queued','2027-01-04 08:18:16.656514','Vey','Vey will join Mira''s side when the next opening comes.','','{}',9,3,0,'');
INSERT INTO "parley_wars_entry" VALUES(56,NULL,',11,',0,'queued','2027-01-04 08:18:16.656514','Vey','You are queued to join. The captains are drafting.','','{}',9,3,0,'');
INSERT INTO "parley_wars_entry" VALUES(57,1,'',0,'challenged','2027-01-04 08:18:16.666032','Mira','Mira challenges Tomas to a war:','Opening','{}',10,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(58,2,'',0,'accepted','2027-01-04 08:18:16.678273','Tomas','Tomas accepts the challenge.','','{}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(59,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.683192','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',10,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(60,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.686740','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',10,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(61,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.689954','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(62,3,'',0,'signed','2027-01-04 08:18:16.693114','Mira','Mira agrees to the contract.','','{"matter": "contract"}',10,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(63,4,'',0,'signed','2027-01-04 08:18:16.696308','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(64,5,'',0,'began','2027-01-04 08:18:16.696308','Tomas','The war begins.','','{}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(65,6,'',0,'contract','2027-01-04 08:18:16.696308','Tomas','The conflict:','Tolls.','{"section": "conflict"}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(66,7,'',0,'contract','2027-01-04 08:18:16.696308','Tomas','The conditions:','No deaths.','{"section": "conditions"}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(67,8,'',0,'contract','2027-01-04 08:18:16.696308','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(68,9,'',1,'opened','2027-01-04 08:18:16.696308','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',11,4,0,'');
INSERT INTO "parley_wars_entry" VALUES(69,1,'',0,'challenged','2027-01-04 08:18:16.702568','Mira','Mira challenges Tomas to a war:','Declared','{}',12,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(70,2,'',0,'accepted','2027-01-04 08:18:16.714256','Tomas','Tomas accepts the challenge.','','{}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(71,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.718970','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',12,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(72,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.722215','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',12,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(73,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.725421','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(74,3,'',0,'signed','2027-01-04 08:18:16.728578','Mira','Mira agrees to the contract.','','{"matter": "contract"}',12,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(75,4,'',0,'signed','2027-01-04 08:18:16.731371','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(76,5,'',0,'began','2027-01-04 08:18:16.731371','Tomas','The war begins.','','{}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(77,6,'',0,'contract','2027-01-04 08:18:16.731371','Tomas','The conflict:','Tolls.','{"section": "conflict"}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(78,7,'',0,'contract','2027-01-04 08:18:16.731371','Tomas','The conditions:','No deaths.','{"section": "conditions"}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(79,8,'',0,'contract','2027-01-04 08:18:16.731371','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(80,9,'',1,'opened','2027-01-04 08:18:16.731371','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',13,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(81,10,'',1,'declared','2027-01-04 08:18:16.735406','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',12,5,0,'');
INSERT INTO "parley_wars_entry" VALUES(82,1,'',0,'challenged','2027-01-04 08:18:16.741421','Mira','Mira challenges Tomas to a war:','Spending','{}',14,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(83,2,'',0,'accepted','2027-01-04 08:18:16.753017','Tomas','Tomas accepts the challenge.','','{}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(84,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.757500','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',14,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(85,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.760422','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',14,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(86,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.763194','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(87,3,'',0,'signed','2027-01-04 08:18:16.766015','Mira','Mira agrees to the contract.','','{"matter": "contract"}',14,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(88,4,'',0,'signed','2027-01-04 08:18:16.768708','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(89,5,'',0,'began','2027-01-04 08:18:16.768708','Tomas','The war begins.','','{}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(90,6,'',0,'contract','2027-01-04 08:18:16.768708','Tomas','The conflict:','Tolls.','{"section": "conflict"}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(91,7,'',0,'contract','2027-01-04 08:18:16.768708','Tomas','The conditions:','No deaths.','{"section": "conditions"}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(92,8,'',0,'contract','2027-01-04 08:18:16.768708','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(93,9,'',1,'opened','2027-01-04 08:18:16.768708','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(94,10,'',1,'declared','2027-01-04 08:18:16.772639','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',14,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(95,11,'',1,'rolled','2027-01-04 08:18:16.776521','Tomas','Tomas approves. The counters fall: Mira''s score 1, Mira''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 0, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',15,6,0,'');
INSERT INTO "parley_wars_entry" VALUES(96,1,'',0,'challenged','2027-01-04 08:18:16.782326','Mira','Mira challenges Tomas to a war:','One ready','{}',16,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(97,2,'',0,'accepted','2027-01-04 08:18:16.793116','Tomas','Tomas accepts the challenge.','','{}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(98,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.797533','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',16,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(99,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.800428','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',16,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(100,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.803171','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(101,3,'',0,'signed','2027-01-04 08:18:16.805921','Mira','Mira agrees to the contract.','','{"matter": "contract"}',16,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(102,4,'',0,'signed','2027-01-04 08:18:16.808584','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(103,5,'',0,'began','2027-01-04 08:18:16.808584','Tomas','The war begins.','','{}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(104,6,'',0,'contract','2027-01-04 08:18:16.808584','Tomas','The conflict:','Tolls.','{"section": "conflict"}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(105,7,'',0,'contract','2027-01-04 08:18:16.808584','Tomas','The conditions:','No deaths.','{"section": "conditions"}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(106,8,'',0,'contract','2027-01-04 08:18:16.808584','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(107,9,'',1,'opened','2027-01-04 08:18:16.808584','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(108,10,'',1,'declared','2027-01-04 08:18:16.812466','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',16,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(109,11,'',1,'rolled','2027-01-04 08:18:16.816301','Tomas','Tomas approves. The counters fall: Mira''s score 1, Mira''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 0, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(110,12,'',1,'signed','2027-01-04 08:18:16.820153','Tomas','Tomas is ready.','','{"matter": "ready"}',17,7,0,'');
INSERT INTO "parley_wars_entry" VALUES(111,1,'',0,'challenged','2027-01-04 08:18:16.824878','Mira','Mira challenges Tomas to a war:','Facts','{}',18,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(112,2,'',0,'accepted','2027-01-04 08:18:16.835604','Tomas','Tomas accepts the challenge.','','{}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(113,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.839933','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',18,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(114,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.842736','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',18,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(115,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.845627','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(116,3,'',0,'signed','2027-01-04 08:18:16.848640','Mira','Mira agrees to the contract.','','{"matter": "contract"}',18,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(117,4,'',0,'signed','2027-01-04 08:18:16.851377','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(118,5,'',0,'began','2027-01-04 08:18:16.851377','Tomas','The war begins.','','{}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(119,6,'',0,'contract','2027-01-04 08:18:16.851377','Tomas','The conflict:','Tolls.','{"section": "conflict"}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(120,7,'',0,'contract','2027-01-04 08:18:16.851377','Tomas','The conditions:','No deaths.','{"section": "conditions"}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(121,8,'',0,'contract','2027-01-04 08:18:16.851377','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(122,9,'',1,'opened','2027-01-04 08:18:16.851377','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(123,10,'',1,'declared','2027-01-04 08:18:16.855364','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',18,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(124,11,'',1,'rolled','2027-01-04 08:18:16.859217','Tomas','Tomas approves. The counters fall: Mira''s score 1, Mira''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 0, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(125,12,'',1,'signed','2027-01-04 08:18:16.863170','Mira','Mira is ready.','','{"matter": "ready"}',18,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(126,13,'',1,'signed','2027-01-04 08:18:16.866212','Tomas','Tomas is ready.','','{"matter": "ready"}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(127,14,'',1,'settled','2027-01-04 08:18:16.866212','Tomas','The attack succeeds. Mira 1, Tomas 1. Mira may name 1 fact, and Tomas 1.','','{"succeeded": true, "scores": [1, 1]}',19,8,0,'');
INSERT INTO "parley_wars_entry" VALUES(128,1,'',0,'challenged','2027-01-04 08:18:16.871643','Mira','Mira challenges Tomas to a war:','One signature','{}',20,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(129,2,'',0,'accepted','2027-01-04 08:18:16.882223','Tomas','Tomas accepts the challenge.','','{}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(130,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.886623','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',20,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(131,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.889476','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',20,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(132,NULL,',3,4,',0,'edited','2027-01-04 08:18:16.892299','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(133,3,'',0,'signed','2027-01-04 08:18:16.894935','Mira','Mira agrees to the contract.','','{"matter": "contract"}',20,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(134,4,'',0,'signed','2027-01-04 08:18:16.897804','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(135,5,'',0,'began','2027-01-04 08:18:16.897804','Tomas','The war begins.','','{}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(136,6,'',0,'contract','2027-01-04 08:18:16.897804','Tomas','The conflict:','Tolls.','{"section": "conflict"}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(137,7,'',0,'contract','2027-01-04 08:18:16.897804','Tomas','The conditions:','No deaths.','{"section": "conditions"}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(138,8,'',0,'contract','2027-01-04 08:18:16.897804','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(139,9,'',1,'opened','2027-01-04 08:18:16.897804','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(140,10,'',1,'declared','2027-01-04 08:18:16.901798','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',20,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(141,11,'',1,'rolled','2027-01-04 08:18:16.905549','Tomas','Tomas approves. The counters fall: Mira''s score 1, Mira''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 0, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(142,12,'',1,'signed','2027-01-04 08:18:16.909904','Mira','Mira is ready.','','{"matter": "ready"}',20,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(143,13,'',1,'signed','2027-01-04 08:18:16.912829','Tomas','Tomas is ready.','','{"matter": "ready"}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(144,14,'',1,'settled','2027-01-04 08:18:16.912829','Tomas','The attack succeeds. Mira 1, Tomas 1. Mira may name 1 fact, and Tomas 1.','','{"succeeded": true, "scores": [1, 1]}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(145,NULL,',3,4,',1,'edited','2027-01-04 08:18:16.916667','Tomas','Tomas writes the facts:','1. Tomas''s side: The ford holds.','{"changes": "Added: 1. Tomas''s side: The ford holds.", "section": "facts"}',21,9,0,'defense: The ford holds.');
INSERT INTO "parley_wars_entry" VALUES(146,15,'',1,'signed','2027-01-04 08:18:16.919778','Tomas','Tomas agrees to the facts.','','{"matter": "facts"}',21,9,0,'');
INSERT INTO "parley_wars_entry" VALUES(147,1,'',0,'challenged','2027-01-04 08:18:16.924555','Mira','Mira challenges Hale to a war:','Awaited on holiday','{}',22,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(148,2,'',0,'accepted','2027-01-04 08:18:16.936486','Hale','Hale accepts the challenge.','','{}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(149,NULL,',3,10,',0,'edited','2027-01-04 08:18:16.940926','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',22,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(150,NULL,',3,10,',0,'edited','2027-01-04 08:18:16.944097','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',22,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(151,NULL,',3,10,',0,'edited','2027-01-04 08:18:16.947379','Hale','Hale writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(152,3,'',0,'signed','2027-01-04 08:18:16.950274','Mira','Mira agrees to the contract.','','{"matter": "contract"}',22,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(153,4,'',0,'signed','2027-01-04 08:18:16.953453','Hale','Hale agrees to the contract.','','{"matter": "contract"}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(154,5,'',0,'began','2027-01-04 08:18:16.953453','Hale','The war begins.','','{}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(155,6,'',0,'contract','2027-01-04 08:18:16.953453','Hale','The conflict:','Tolls.','{"section": "conflict"}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(156,7,'',0,'contract','2027-01-04 08:18:16.953453','Hale','The conditions:','No deaths.','{"section": "conditions"}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(157,8,'',0,'contract','2027-01-04 08:18:16.953453','Hale','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(158,9,'',1,'opened','2027-01-04 08:18:16.953453','Hale','Turn 1 of 4 opens. Mira''s side attacks.','','{}',23,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(159,10,'',1,'declared','2027-01-04 08:18:16.957870','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',22,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(160,1,'',0,'challenged','2027-01-04 08:18:16.964036','Mira','Mira challenges Hale to a war:','On holiday','{}',24,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(161,2,'',0,'accepted','2027-01-04 08:18:16.975386','Hale','Hale accepts the challenge.','','{}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(162,NULL,',3,10,',0,'edited','2027-01-04 08:18:16.980009','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',24,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(163,NULL,',3,10,',0,'edited','2027-01-04 08:18:16.983184','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',24,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(164,NULL,',3,10,',0,'edited','2027-01-04 08:18:16.986396','Hale','Hale writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(165,3,'',0,'signed','2027-01-04 08:18:16.989451','Mira','Mira agrees to the contract.','','{"matter": "contract"}',24,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(166,4,'',0,'signed','2027-01-04 08:18:16.992418','Hale','Hale agrees to the contract.','','{"matter": "contract"}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(167,5,'',0,'began','2027-01-04 08:18:16.992418','Hale','The war begins.','','{}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(168,6,'',0,'contract','2027-01-04 08:18:16.992418','Hale','The conflict:','Tolls.','{"section": "conflict"}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(169,7,'',0,'contract','2027-01-04 08:18:16.992418','Hale','The conditions:','No deaths.','{"section": "conditions"}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(170,8,'',0,'contract','2027-01-04 08:18:16.992418','Hale','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(171,9,'',1,'opened','2027-01-04 08:18:16.992418','Hale','Turn 1 of 4 opens. Mira''s side attacks.','','{}',25,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(172,1,'',0,'challenged','2027-01-04 08:18:17.001255','Sela','Sela challenges Tomas to a war:','A lock','{}',26,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(173,2,'',0,'accepted','2027-01-04 08:18:17.013884','Tomas','Tomas accepts the challenge.','','{}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(174,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.018512','Sela','Sela sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',26,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(175,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.021703','Sela','Sela writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',26,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(176,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.024777','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(177,3,'',0,'signed','2027-01-04 08:18:17.027976','Sela','Sela agrees to the contract.','','{"matter": "contract"}',26,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(178,4,'',0,'signed','2027-01-04 08:18:17.030927','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(179,5,'',0,'began','2027-01-04 08:18:17.030927','Tomas','The war begins.','','{}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(180,6,'',0,'contract','2027-01-04 08:18:17.030927','Tomas','The conflict:','Tolls.','{"section": "conflict"}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(181,7,'',0,'contract','2027-01-04 08:18:17.030927','Tomas','The conditions:','No deaths.','{"section": "conditions"}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(182,8,'',0,'contract','2027-01-04 08:18:17.030927','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(183,9,'',1,'opened','2027-01-04 08:18:17.030927','Tomas','Turn 1 of 4 opens. Sela''s side attacks.','','{}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(184,10,'',1,'declared','2027-01-04 08:18:17.035207','Sela','Sela attacks at low risk, using Force 5. Edge +0.','Go.','{}',26,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(185,11,'',1,'rolled','2027-01-04 08:18:17.039407','Tomas','Tomas approves. The counters fall: Sela''s score 1, Sela''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 0, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(186,12,'',1,'signed','2027-01-04 08:18:17.043732','Sela','Sela is ready.','','{"matter": "ready"}',26,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(187,13,'',1,'signed','2027-01-04 08:18:17.047148','Tomas','Tomas is ready.','','{"matter": "ready"}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(188,14,'',1,'settled','2027-01-04 08:18:17.047148','Tomas','The attack succeeds. Sela 1, Tomas 1. Sela may name 1 fact, and Tomas 1.','','{"succeeded": true, "scores": [1, 1]}',27,12,0,'');
INSERT INTO "parley_wars_entry" VALUES(189,1,'',0,'challenged','2027-01-04 08:18:17.053076','Sela','Sela challenges Tomas to a war:','An amendment','{}',28,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(190,2,'',0,'accepted','2027-01-04 08:18:17.064526','Tomas','Tomas accepts the challenge.','','{}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(191,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.069208','Sela','Sela sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',28,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(192,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.072383','Sela','Sela writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',28,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(193,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.075533','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(194,3,'',0,'signed','2027-01-04 08:18:17.078620','Sela','Sela agrees to the contract.','','{"matter": "contract"}',28,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(195,4,'',0,'signed','2027-01-04 08:18:17.081585','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(196,5,'',0,'began','2027-01-04 08:18:17.081585','Tomas','The war begins.','','{}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(197,6,'',0,'contract','2027-01-04 08:18:17.081585','Tomas','The conflict:','Tolls.','{"section": "conflict"}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(198,7,'',0,'contract','2027-01-04 08:18:17.081585','Tomas','The conditions:','No deaths.','{"section": "conditions"}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(199,8,'',0,'contract','2027-01-04 08:18:17.081585','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(200,9,'',1,'opened','2027-01-04 08:18:17.081585','Tomas','Turn 1 of 4 opens. Sela''s side attacks.','','{}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(201,NULL,',4,12,',1,'edited','2027-01-04 08:18:17.085968','Tomas','Tomas drafts an amendment to the conditions:','One death.','{"changes": "Was: No deaths.\nNow: One death.", "section": "conditions"}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(202,10,'',1,'signed','2027-01-04 08:18:17.089126','Tomas','Tomas agrees to the amendment.','','{"matter": "contract"}',29,13,0,'');
INSERT INTO "parley_wars_entry" VALUES(203,1,'',0,'challenged','2027-01-04 08:18:17.094409','Sela','Sela challenges Tomas to a war:','Paused','{}',30,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(204,2,'',0,'accepted','2027-01-04 08:18:17.105908','Tomas','Tomas accepts the challenge.','','{}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(205,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.110380','Sela','Sela sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',30,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(206,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.113612','Sela','Sela writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',30,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(207,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.116948','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(208,3,'',0,'signed','2027-01-04 08:18:17.119974','Sela','Sela agrees to the contract.','','{"matter": "contract"}',30,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(209,4,'',0,'signed','2027-01-04 08:18:17.122804','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(210,5,'',0,'began','2027-01-04 08:18:17.122804','Tomas','The war begins.','','{}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(211,6,'',0,'contract','2027-01-04 08:18:17.122804','Tomas','The conflict:','Tolls.','{"section": "conflict"}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(212,7,'',0,'contract','2027-01-04 08:18:17.122804','Tomas','The conditions:','No deaths.','{"section": "conditions"}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(213,8,'',0,'contract','2027-01-04 08:18:17.122804','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(214,9,'',1,'opened','2027-01-04 08:18:17.122804','Tomas','Turn 1 of 4 opens. Sela''s side attacks.','','{}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(215,10,'',1,'declared','2027-01-04 08:18:17.127417','Sela','Sela attacks at low risk, using Force 5. Edge +0.','Go.','{}',30,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(216,11,'',1,'rolled','2027-01-04 08:18:17.131574','Tomas','Tomas approves. The counters fall: Sela''s score 1, Sela''s facts 1, Tomas''s facts 1, Tomas''s score 1.','','{"counters": [1, 1, 1, 1], "offense": 0, "dice": [[11, 1], [10, 1], [4, 3], [18, 6]]}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(217,12,'',1,'signed','2027-01-04 08:18:17.136187','Sela','Sela asks to stop the clocks.','','{"matter": "pause"}',30,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(218,13,'',1,'signed','2027-01-04 08:18:17.139604','Tomas','Tomas asks to stop the clocks.','','{"matter": "pause"}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(219,14,'',1,'paused','2027-01-04 08:18:17.139604','Tomas','The clocks stop. Play may go on, and nobody can be timed out.','','{}',31,14,0,'');
INSERT INTO "parley_wars_entry" VALUES(220,1,'',0,'challenged','2027-01-04 08:18:17.145058','Sela','Sela challenges Tomas to a war:','A token on offer','{}',32,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(221,2,'',0,'accepted','2027-01-04 08:18:17.157017','Tomas','Tomas accepts the challenge.','','{}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(222,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.161607','Sela','Sela sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',32,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(223,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.164963','Sela','Sela writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',32,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(224,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.168381','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(225,3,'',0,'signed','2027-01-04 08:18:17.171511','Sela','Sela agrees to the contract.','','{"matter": "contract"}',32,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(226,4,'',0,'signed','2027-01-04 08:18:17.174433','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(227,5,'',0,'began','2027-01-04 08:18:17.174433','Tomas','The war begins.','','{}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(228,6,'',0,'contract','2027-01-04 08:18:17.174433','Tomas','The conflict:','Tolls.','{"section": "conflict"}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(229,7,'',0,'contract','2027-01-04 08:18:17.174433','Tomas','The conditions:','No deaths.','{"section": "conditions"}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(230,8,'',0,'contract','2027-01-04 08:18:17.174433','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(231,9,'',1,'opened','2027-01-04 08:18:17.174433','Tomas','Turn 1 of 4 opens. Sela''s side attacks.','','{}',33,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(232,10,'',1,'offered','2027-01-04 08:18:17.184871','Sela','Sela offers to cash out token 1 for 1 point.','','{}',32,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(233,NULL,',4,12,',1,'shown','2027-01-04 08:18:17.184871','Sela','Token 1, written 04 Jan 2027 08:18 UTC, holds 3 Focus for 1 point:','Barges','{}',32,15,0,'');
INSERT INTO "parley_wars_entry" VALUES(234,1,'',0,'challenged','2027-01-04 08:18:17.191519','Sela','Sela challenges Tomas to a war:','Three denials','{}',34,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(235,2,'',0,'accepted','2027-01-04 08:18:17.203566','Tomas','Tomas accepts the challenge.','','{}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(236,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.208320','Sela','Sela sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',34,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(237,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.211488','Sela','Sela writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',34,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(238,NULL,',4,12,',0,'edited','2027-01-04 08:18:17.214542','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(239,3,'',0,'signed','2027-01-04 08:18:17.217767','Sela','Sela agrees to the contract.','','{"matter": "contract"}',34,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(240,4,'',0,'signed','2027-01-04 08:18:17.220777','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(241,5,'',0,'began','2027-01-04 08:18:17.220777','Tomas','The war begins.','','{}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(242,6,'',0,'contract','2027-01-04 08:18:17.220777','Tomas','The conflict:','Tolls.','{"section": "conflict"}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(243,7,'',0,'contract','2027-01-04 08:18:17.220777','Tomas','The conditions:','No deaths.','{"section": "conditions"}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(244,8,'',0,'contract','2027-01-04 08:18:17.220777','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(245,9,'',1,'opened','2027-01-04 08:18:17.220777','Tomas','Turn 1 of 4 opens. Sela''s side attacks.','','{}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(246,10,'',1,'declared','2027-01-04 08:18:17.225035','Sela','Sela attacks at low risk, using Force 5. Edge +0.','Go.','{}',34,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(247,11,'',1,'denied','2027-01-04 08:18:17.228734','Tomas','Tomas denies Sela''s declaration.','','{}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(248,12,'',1,'declared','2027-01-04 08:18:17.231748','Sela','Sela attacks at low risk, using Force 5. Edge +0.','Go.','{}',34,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(249,13,'',1,'denied','2027-01-04 08:18:17.235214','Tomas','Tomas denies Sela''s declaration.','','{}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(250,14,'',1,'declared','2027-01-04 08:18:17.238347','Sela','Sela attacks at low risk, using Force 5. Edge +0.','Go.','{}',34,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(251,15,'',1,'denied','2027-01-04 08:18:17.241592','Tomas','Tomas denies Sela''s declaration.','','{}',35,16,0,'');
INSERT INTO "parley_wars_entry" VALUES(252,1,'',0,'challenged','2027-01-04 08:18:17.247283','Mira','Mira challenges Tomas to a war:','Three allies','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(253,2,'',0,'accepted','2027-01-04 08:18:17.259603','Tomas','Tomas accepts the challenge.','','{}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(254,NULL,',3,4,',0,'edited','2027-01-04 08:18:17.264274','Mira','Mira sets the terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms", "changes": ""}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(255,NULL,',3,4,',0,'edited','2027-01-04 08:18:17.267665','Mira','Mira writes the conflict:','Tolls.','{"changes": "", "section": "conflict"}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(256,NULL,',3,4,',0,'edited','2027-01-04 08:18:17.270656','Tomas','Tomas writes the conditions:','No deaths.','{"changes": "", "section": "conditions"}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(257,3,'',0,'signed','2027-01-04 08:18:17.273785','Mira','Mira agrees to the contract.','','{"matter": "contract"}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(258,4,'',0,'signed','2027-01-04 08:18:17.277004','Tomas','Tomas agrees to the contract.','','{"matter": "contract"}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(259,5,'',0,'began','2027-01-04 08:18:17.277004','Tomas','The war begins.','','{}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(260,6,'',0,'contract','2027-01-04 08:18:17.277004','Tomas','The conflict:','Tolls.','{"section": "conflict"}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(261,7,'',0,'contract','2027-01-04 08:18:17.277004','Tomas','The conditions:','No deaths.','{"section": "conditions"}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(262,8,'',0,'contract','2027-01-04 08:18:17.277004','Tomas','The terms:','The war ends after 4 turns.
Each side has a chest of 10 moves, and 2 more for each ally who spends. An act is a move, and so is a point from a token.
The dice are close: a stat counts half, and more risk needs a higher roll.
Nobody suffers more than 2 consequences in a turn.
Joining takes an invitation from that side''s captain.
Anyone may read the record.','{"section": "terms"}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(263,9,'',1,'opened','2027-01-04 08:18:17.277004','Tomas','Turn 1 of 4 opens. Mira''s side attacks.','','{}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(264,NULL,',3,4,5,',1,'queued','2027-01-04 08:18:17.280920','Oren','Oren asks to join Mira''s side.','','{}',38,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(265,NULL,',3,4,5,',1,'invited','2027-01-04 08:18:17.287657','Mira','Mira invites Oren to join Mira''s side.','','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(266,10,'',1,'joined','2027-01-04 08:18:17.287657','Mira','Oren joins Mira''s side.','','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(267,NULL,',3,4,5,12,',1,'queued','2027-01-04 08:18:17.291589','Sela','Sela asks to join Mira''s side.','','{}',39,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(268,NULL,',3,4,5,12,',1,'invited','2027-01-04 08:18:17.298780','Mira','Mira invites Sela to join Mira''s side.','','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(269,11,'',1,'joined','2027-01-04 08:18:17.298780','Mira','Sela joins Mira''s side.','','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(270,NULL,',3,4,5,11,12,',1,'queued','2027-01-04 08:18:17.302855','Vey','Vey asks to join Mira''s side.','','{}',40,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(271,NULL,',3,4,5,11,12,',1,'invited','2027-01-04 08:18:17.310378','Mira','Mira invites Vey to join Mira''s side.','','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(272,12,'',1,'joined','2027-01-04 08:18:17.310378','Mira','Vey joins Mira''s side.','','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(273,13,'',1,'offered','2027-01-04 08:18:17.320367','Mira','Mira offers to cash out token 2 for 2 points.','','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(274,NULL,',3,4,',1,'shown','2027-01-04 08:18:17.320367','Mira','Token 2, written 04 Jan 2027 08:18 UTC, holds 6 Focus for 2 points:','Spears','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(275,14,'',1,'cashed','2027-01-04 08:18:17.326062','Tomas','Tomas approves, and Mira cashes out 6 Focus from token 2 for 2 points. Mira 2, Tomas 0.','Spears','{"side": 0, "points": 2}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(276,15,'',1,'declared','2027-01-04 08:18:17.331374','Mira','Mira attacks at low risk, using Force 5. Edge +0.','Go.','{}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(277,16,'',1,'rolled','2027-01-04 08:18:17.336154','Tomas','Tomas approves. The counters fall: Mira''s score 0, Mira''s facts 0, Tomas''s facts 4, Tomas''s score 0.','','{"counters": [0, 0, 4, 0], "offense": 0, "dice": [[2, 6], [2, 6], [2, 6], [2, 6]]}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(278,17,'',1,'acted','2027-01-04 08:18:17.341509','Mira','Mira moves a counter into Mira''s facts.','On.','{"bucket": "yourfacts", "counters": [0, 1, 3, 0]}',36,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(279,18,'',1,'acted','2027-01-04 08:18:17.346698','Oren','Oren moves a counter into Mira''s facts. That flips the outcome: the attack now succeeds.','On.','{"bucket": "yourfacts", "counters": [0, 2, 2, 0]}',38,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(280,19,'',1,'acted','2027-01-04 08:18:17.351630','Sela','Sela moves a counter into Mira''s facts.','On.','{"bucket": "yourfacts", "counters": [0, 3, 1, 0]}',39,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(281,20,'',1,'acted','2027-01-04 08:18:17.356467','Vey','Vey moves a counter into Mira''s facts.','On.','{"bucket": "yourfacts", "counters": [0, 4, 0, 0]}',40,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(282,21,'',1,'acted','2027-01-04 08:18:17.360896','Tomas','Tomas moves a counter into Tomas''s facts.','Back.','{"bucket": "yourfacts", "counters": [0, 3, 1, 0]}',37,17,0,'');
INSERT INTO "parley_wars_entry" VALUES(283,1,'',0,'challenged','2027-01-04 08:18:17.367926','Oren','Oren challenges Tomas to a war:','Challenged','{}',41,18,0,'');
INSERT INTO "parley_wars_entry" VALUES(284,NULL,',3,',1,'holiday','2027-01-04 08:18:17.380474','','Hale is on holiday until 25 Jan 08:18 UTC. No clock runs on them.','','{}',NULL,10,0,'');
INSERT INTO "parley_wars_entry" VALUES(285,NULL,',3,',1,'holiday','2027-01-04 08:18:17.381150','','Hale is on holiday until 25 Jan 08:18 UTC. No clock runs on them.','','{}',NULL,11,0,'');
INSERT INTO "parley_wars_entry" VALUES(286,1,'',0,'challenged','2027-01-04 08:18:17.390798','Sela','Sela challenges Hale to a war:','Challenged on holiday','{}',43,19,0,'');
CREATE TABLE "parley_wars_gift" ("id", "player", "at" datetime, "giver_id", "taker_id");
CREATE TABLE "parley_wars_ledgerline" ("id", "amount", "reason", "at" datetime, "sheet_id");
INSERT INTO "parley_wars_ledgerline" VALUES(1,10,'To begin with','2027-01-01 07:18:16.294339',1);
INSERT INTO "parley_wars_ledgerline" VALUES(2,10,'To begin with','2027-01-01 07:18:16.294339',2);
INSERT INTO "parley_wars_ledgerline" VALUES(3,10,'To begin with','2027-01-01 07:18:16.331823',3);
INSERT INTO "parley_wars_ledgerline" VALUES(4,10,'To begin with','2027-01-04 08:18:16.656514',4);
INSERT INTO "parley_wars_ledgerline" VALUES(5,10,'To begin with','2027-01-04 08:18:16.924555',5);
INSERT INTO "parley_wars_ledgerline" VALUES(6,10,'To begin with','2027-01-04 08:18:17.001255',6);
INSERT INTO "parley_wars_ledgerline" VALUES(7,-3,'Invested in token 1','2027-01-04 08:18:17.182092',6);
INSERT INTO "parley_wars_ledgerline" VALUES(8,-6,'Invested in token 2','2027-01-04 08:18:17.318015',1);
INSERT INTO "parley_wars_ledgerline" VALUES(9,-1,'War 17, turn 1','2027-01-04 08:18:17.341509',1);
INSERT INTO "parley_wars_ledgerline" VALUES(10,-1,'War 17, turn 1','2027-01-04 08:18:17.346698',3);
INSERT INTO "parley_wars_ledgerline" VALUES(11,-1,'War 17, turn 1','2027-01-04 08:18:17.351630',6);
INSERT INTO "parley_wars_ledgerline" VALUES(12,-1,'War 17, turn 1','2027-01-04 08:18:17.356467',4);
INSERT INTO "parley_wars_ledgerline" VALUES(13,-1,'War 17, turn 1','2027-01-04 08:18:17.360896',2);
CREATE TABLE "parley_wars_link" ("id", "player", "group", "name");
CREATE TABLE "parley_wars_member" ("id", "name", "player", "computer", "playing", "watching", "invited", "live", "chosen_at" datetime, "seen", "untold", "awaited_for", "awaited_since" datetime, "waited", "remind_at" datetime, "nudged_at" datetime, "side", "joining", "leaving", "offers_left", "reward", "character_id", "sheet_id", "game_id", "asked_at" datetime, "consents", "dismissed_from", "established", "gone_at" datetime, "invited_to", "declared_ahead", "holiday_counted" datetime, "holiday_until" datetime, "epilogue", "heard", "hidden_names", "finished_card");
INSERT INTO "parley_wars_member" VALUES(1,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 opening',NULL,262800190724,NULL,NULL,0,NULL,0,NULL,NULL,3,1,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(2,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 declared',NULL,0,NULL,NULL,1,NULL,0,NULL,NULL,4,2,1,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(3,'Oren','account:4',0,1,0,0,1,NULL,0,0,'1 opening','2027-01-01 07:18:16.349180',0,'2027-01-02 07:18:16.349180',NULL,0,NULL,0,NULL,NULL,5,3,1,'2027-01-01 07:18:16.331823',0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(4,'Mira','account:2',0,1,0,0,1,NULL,0,0,'2 spending',NULL,262800121295,NULL,NULL,0,NULL,0,NULL,NULL,3,1,2,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(5,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'2 facts',NULL,7919,NULL,NULL,1,NULL,0,NULL,NULL,4,2,2,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(6,'Oren','account:4',0,1,0,0,1,NULL,0,0,'2 facts',NULL,4579,NULL,NULL,0,NULL,0,NULL,NULL,5,3,2,'2027-01-01 07:18:16.385013',0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(7,'Mira','account:2',0,1,0,0,1,NULL,0,0,'0 drafting','2027-01-04 08:18:16.649461',0,'2027-01-05 08:18:16.649461',NULL,0,NULL,0,NULL,NULL,3,1,3,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(8,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'0 drafting','2027-01-04 08:18:16.649461',0,'2027-01-05 08:18:16.649461',NULL,1,NULL,0,NULL,NULL,4,2,3,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(9,'Vey','account:10',0,0,0,1,0,NULL,0,0,'',NULL,0,NULL,NULL,0,0,0,NULL,NULL,11,4,3,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(10,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 opening','2027-01-04 08:18:16.696308',3160,'2027-01-05 08:18:16.696308',NULL,0,NULL,0,NULL,NULL,3,1,4,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(11,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'0 drafting',NULL,6354,NULL,NULL,1,NULL,0,NULL,NULL,4,2,4,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(12,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 opening',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,3,1,5,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(13,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 declared','2027-01-04 08:18:16.735406',0,'2027-01-05 08:18:16.735406',NULL,1,NULL,0,NULL,NULL,4,2,5,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(14,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 spending','2027-01-04 08:18:16.776521',0,'2027-01-05 08:18:16.776521',NULL,0,NULL,0,NULL,NULL,3,1,6,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(15,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 spending','2027-01-04 08:18:16.776521',0,'2027-01-05 08:18:16.776521',NULL,1,NULL,0,NULL,NULL,4,2,6,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(16,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 spending','2027-01-04 08:18:16.816301',0,'2027-01-05 08:18:16.816301',NULL,0,NULL,0,NULL,NULL,3,1,7,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(17,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 spending',NULL,3852,NULL,NULL,1,NULL,0,NULL,NULL,4,2,7,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(18,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 facts','2027-01-04 08:18:16.866212',3953,'2027-01-05 08:18:16.866212',NULL,0,NULL,0,NULL,NULL,3,1,8,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(19,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 facts','2027-01-04 08:18:16.866212',0,'2027-01-05 08:18:16.866212',NULL,1,NULL,0,NULL,NULL,4,2,8,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(20,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 facts','2027-01-04 08:18:16.916667',0,'2027-01-05 08:18:16.916667',NULL,0,NULL,0,NULL,NULL,3,1,9,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(21,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 facts',NULL,3111,NULL,NULL,1,NULL,0,NULL,NULL,4,2,9,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(22,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 opening',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,3,1,10,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(23,'Hale','account:9',0,1,0,0,1,NULL,0,0,'1 declared','2027-01-04 08:18:16.957870',0,'2027-01-05 08:18:16.957870',NULL,1,NULL,0,NULL,NULL,10,5,10,NULL,0,'[]',1,NULL,NULL,NULL,'2027-01-04 08:18:17.380474','2027-01-25 08:18:17.379550','',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(24,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 opening','2027-01-04 08:18:16.992418',3055,'2027-01-05 08:18:16.992418',NULL,0,NULL,0,NULL,NULL,3,1,11,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(25,'Hale','account:9',0,1,0,0,1,NULL,0,0,'0 drafting',NULL,6022,NULL,NULL,1,NULL,0,NULL,NULL,10,5,11,NULL,0,'[]',1,NULL,NULL,NULL,'2027-01-04 08:18:17.381150','2027-01-25 08:18:17.379550','',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(26,'Sela','account:11',0,1,0,0,1,NULL,0,0,'1 facts',NULL,86400355598,NULL,NULL,0,NULL,0,NULL,NULL,12,6,12,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(27,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 facts','2027-01-04 08:18:17.047148',0,'2027-01-05 08:18:17.047148',NULL,1,NULL,0,NULL,NULL,4,2,12,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(28,'Sela','account:11',0,1,0,0,1,NULL,0,0,'1 opening','2027-01-04 08:18:17.081585',3087,'2027-01-05 08:18:17.081585',NULL,0,NULL,0,NULL,NULL,12,6,13,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(29,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'0 drafting',NULL,6052,NULL,NULL,1,NULL,0,NULL,NULL,4,2,13,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(30,'Sela','account:11',0,1,0,0,1,NULL,0,0,'1 spending','2027-01-04 08:18:17.131574',0,'2027-01-05 08:18:17.131574',NULL,0,NULL,0,NULL,NULL,12,6,14,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(31,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 spending','2027-01-04 08:18:17.131574',0,'2027-01-05 08:18:17.131574',NULL,1,NULL,0,NULL,NULL,4,2,14,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(32,'Sela','account:11',0,1,0,0,1,NULL,0,0,'1 opening',NULL,0,NULL,NULL,0,NULL,0,6,NULL,12,6,15,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(33,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 opening','2027-01-04 08:18:17.184871',0,'2027-01-05 08:18:17.184871',NULL,1,NULL,0,NULL,NULL,4,2,15,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(34,'Sela','account:11',0,1,0,0,1,NULL,0,0,'1 opening','2027-01-04 08:18:17.241592',0,'2027-01-05 08:18:17.241592',NULL,0,NULL,0,NULL,NULL,12,6,16,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(35,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 declared',NULL,0,NULL,NULL,1,NULL,0,NULL,NULL,4,2,16,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(36,'Mira','account:2',0,1,0,0,1,NULL,0,0,'1 spending','2027-01-04 08:18:17.360896',0,'2027-01-05 08:18:17.360896',NULL,0,NULL,0,7,NULL,3,1,17,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(37,'Tomas','account:3',0,1,0,0,1,NULL,0,0,'1 spending','2027-01-04 08:18:17.360896',0,'2027-01-05 08:18:17.360896',NULL,1,NULL,0,NULL,NULL,4,2,17,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(38,'Oren','account:4',0,1,0,0,1,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,5,3,17,'2027-01-04 08:18:17.280920',0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(39,'Sela','account:11',0,1,0,0,1,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,12,6,17,'2027-01-04 08:18:17.291589',0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(40,'Vey','account:10',0,1,0,0,1,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,11,4,17,'2027-01-04 08:18:17.302855',0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(41,'Oren','account:4',0,1,0,1,1,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,5,3,18,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(42,'Tomas','account:3',0,1,0,1,1,NULL,0,0,'0 challenged','2027-01-04 08:18:17.367926',0,'2027-01-05 08:18:17.367926',NULL,1,NULL,0,NULL,NULL,4,2,18,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(43,'Sela','account:11',0,1,0,1,1,NULL,0,0,'',NULL,0,NULL,NULL,0,NULL,0,NULL,NULL,12,6,19,NULL,0,'[]',1,NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,0);
INSERT INTO "parley_wars_member" VALUES(44,'Hale','account:9',0,1,0,1,1,NULL,0,0,'0 challenged','2027-01-04 08:18:17.390798',0,'2027-01-05 08:18:17.390798',NULL,1,NULL,0,NULL,NULL,10,5,19,NULL,0,'[]',1,NULL,NULL,NULL,'2027-01-04 08:18:17.390798','2027-01-25 08:18:17.379550','',NULL,NULL,0);
CREATE TABLE "parley_wars_offer" ("id", "matter", "side", "version", "at" datetime, "member_id", "token_id", "game_id", "holds");
INSERT INTO "parley_wars_offer" VALUES(17,'declaration',0,7,'2027-01-04 08:18:16.735406',12,NULL,5,NULL);
INSERT INTO "parley_wars_offer" VALUES(24,'ready',1,9,'2027-01-04 08:18:16.820153',17,NULL,7,NULL);
INSERT INTO "parley_wars_offer" VALUES(33,'facts',1,11,'2027-01-04 08:18:16.919778',21,NULL,9,NULL);
INSERT INTO "parley_wars_offer" VALUES(36,'declaration',0,7,'2027-01-04 08:18:16.957870',22,NULL,10,NULL);
INSERT INTO "parley_wars_offer" VALUES(45,'contract',1,7,'2027-01-04 08:18:17.089126',29,NULL,13,NULL);
INSERT INTO "parley_wars_offer" VALUES(52,'cashout',0,7,'2027-01-04 08:18:17.184871',32,1,15,NULL);
INSERT INTO "parley_wars_offer" VALUES(62,'challenge',0,0,'2027-01-04 08:18:17.367926',41,NULL,18,NULL);
INSERT INTO "parley_wars_offer" VALUES(63,'challenge',0,0,'2027-01-04 08:18:17.390798',43,NULL,19,NULL);
CREATE TABLE "parley_wars_section" ("id", "kind", "text", "signed", "touched_at" datetime, "editor_id", "game_id");
INSERT INTO "parley_wars_section" VALUES(1,'conflict','Tolls.','Tolls.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(2,'conditions','No deaths.','No deaths.',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(3,'facts','','',NULL,NULL,1);
INSERT INTO "parley_wars_section" VALUES(4,'conflict','Tolls.','Tolls.',NULL,NULL,2);
INSERT INTO "parley_wars_section" VALUES(5,'conditions','No deaths.','No deaths.',NULL,NULL,2);
INSERT INTO "parley_wars_section" VALUES(6,'facts','','',NULL,NULL,2);
INSERT INTO "parley_wars_section" VALUES(7,'conflict','','',NULL,NULL,3);
INSERT INTO "parley_wars_section" VALUES(8,'conditions','','',NULL,NULL,3);
INSERT INTO "parley_wars_section" VALUES(9,'facts','','',NULL,NULL,3);
INSERT INTO "parley_wars_section" VALUES(10,'conflict','Tolls.','Tolls.',NULL,NULL,4);
INSERT INTO "parley_wars_section" VALUES(11,'conditions','No deaths.','No deaths.',NULL,NULL,4);
INSERT INTO "parley_wars_section" VALUES(12,'facts','','',NULL,NULL,4);
INSERT INTO "parley_wars_section" VALUES(13,'conflict','Tolls.','Tolls.',NULL,NULL,5);
INSERT INTO "parley_wars_section" VALUES(14,'conditions','No deaths.','No deaths.',NULL,NULL,5);
INSERT INTO "parley_wars_section" VALUES(15,'facts','','',NULL,NULL,5);
INSERT INTO "parley_wars_section" VALUES(16,'conflict','Tolls.','Tolls.',NULL,NULL,6);
INSERT INTO "parley_wars_section" VALUES(17,'conditions','No deaths.','No deaths.',NULL,NULL,6);
INSERT INTO "parley_wars_section" VALUES(18,'facts','','',NULL,NULL,6);
INSERT INTO "parley_wars_section" VALUES(19,'conflict','Tolls.','Tolls.',NULL,NULL,7);
INSERT INTO "parley_wars_section" VALUES(20,'conditions','No deaths.','No deaths.',NULL,NULL,7);
INSERT INTO "parley_wars_section" VALUES(21,'facts','','',NULL,NULL,7);
INSERT INTO "parley_wars_section" VALUES(22,'conflict','Tolls.','Tolls.',NULL,NULL,8);
INSERT INTO "parley_wars_section" VALUES(23,'conditions','No deaths.','No deaths.',NULL,NULL,8);
INSERT INTO "parley_wars_section" VALUES(24,'facts','','',NULL,NULL,8);
INSERT INTO "parley_wars_section" VALUES(25,'conflict','Tolls.','Tolls.',NULL,NULL,9);
INSERT INTO "parley_wars_section" VALUES(26,'conditions','No deaths.','No deaths.',NULL,NULL,9);
INSERT INTO "parley_wars_section" VALUES(27,'facts','defense: The ford holds.','',NULL,NULL,9);
INSERT INTO "parley_wars_section" VALUES(28,'conflict','Tolls.','Tolls.',NULL,NULL,10);
INSERT INTO "parley_wars_section" VALUES(29,'conditions','No deaths.','No deaths.',NULL,NULL,10);
INSERT INTO "parley_wars_section" VALUES(30,'facts','','',NULL,NULL,10);
INSERT INTO "parley_wars_section" VALUES(31,'conflict','Tolls.','Tolls.',NULL,NULL,11);
INSERT INTO "parley_wars_section" VALUES(32,'conditions','No deaths.','No deaths.',NULL,NULL,11);
INSERT INTO "parley_wars_section" VALUES(33,'facts','','',NULL,NULL,11);
INSERT INTO "parley_wars_section" VALUES(34,'conflict','Tolls.','Tolls.',NULL,NULL,12);
INSERT INTO "parley_wars_section" VALUES(35,'conditions','No deaths.','No deaths.',NULL,NULL,12);
INSERT INTO "parley_wars_section" VALUES(36,'facts','','','2027-01-05 08:18:17.402746',27,12);
INSERT INTO "parley_wars_section" VALUES(37,'conflict','Tolls.','Tolls.',NULL,NULL,13);
INSERT INTO "parley_wars_section" VALUES(38,'conditions','One death.','No deaths.',NULL,NULL,13);
INSERT INTO "parley_wars_section" VALUES(39,'facts','','',NULL,NULL,13);
INSERT INTO "parley_wars_section" VALUES(40,'conflict','Tolls.','Tolls.',NULL,NULL,14);
INSERT INTO "parley_wars_section" VALUES(41,'conditions','No deaths.','No deaths.',NULL,NULL,14);
INSERT INTO "parley_wars_section" VALUES(42,'facts','','',NULL,NULL,14);
INSERT INTO "parley_wars_section" VALUES(43,'conflict','Tolls.','Tolls.',NULL,NULL,15);
INSERT INTO "parley_wars_section" VALUES(44,'conditions','No deaths.','No deaths.',NULL,NULL,15);
INSERT INTO "parley_wars_section" VALUES(45,'facts','','',NULL,NULL,15);
INSERT INTO "parley_wars_section" VALUES(46,'conflict','Tolls.','Tolls.',NULL,NULL,16);
INSERT INTO "parley_wars_section" VALUES(47,'conditions','No deaths.','No deaths.',NULL,NULL,16);
INSERT INTO "parley_wars_section" VALUES(48,'facts','','',NULL,NULL,16);
INSERT INTO "parley_wars_section" VALUES(49,'conflict','Tolls.','Tolls.',NULL,NULL,17);
INSERT INTO "parley_wars_section" VALUES(50,'conditions','No deaths.','No deaths.',NULL,NULL,17);
INSERT INTO "parley_wars_section" VALUES(51,'facts','','',NULL,NULL,17);
INSERT INTO "parley_wars_section" VALUES(52,'conflict','','',NULL,NULL,18);
INSERT INTO "parley_wars_section" VALUES(53,'conditions','','',NULL,NULL,18);
INSERT INTO "parley_wars_section" VALUES(54,'facts','','',NULL,NULL,18);
INSERT INTO "parley_wars_section" VALUES(55,'conflict','','',NULL,NULL,19);
INSERT INTO "parley_wars_section" VALUES(56,'conditions','','',NULL,NULL,19);
INSERT INTO "parley_wars_section" VALUES(57,'facts','','',NULL,NULL,19);
CREATE TABLE "parley_wars_sheet" ("id", "name", "npc", "force", "grace", "wits", "resolve", "focus", "focus_since" datetime, "character_id", "practice_id");
INSERT INTO "parley_wars_sheet" VALUES(1,'Mira',0,5,5,5,5,3,'2027-01-04 08:18:17.318015',3,NULL);
INSERT INTO "parley_wars_sheet" VALUES(2,'Tomas',0,5,5,5,5,9,'2027-01-04 08:18:17.360896',4,NULL);
INSERT INTO "parley_wars_sheet" VALUES(3,'Oren',0,5,5,5,5,9,'2027-01-04 08:18:17.346698',5,NULL);
INSERT INTO "parley_wars_sheet" VALUES(4,'Vey',0,5,5,5,5,9,'2027-01-04 08:18:17.356467',11,NULL);
INSERT INTO "parley_wars_sheet" VALUES(5,'Hale',0,5,5,5,5,10,'2027-01-04 08:18:16.924555',10,NULL);
INSERT INTO "parley_wars_sheet" VALUES(6,'Sela',0,5,5,5,5,6,'2027-01-04 08:18:17.182092',12,NULL);
CREATE TABLE "parley_wars_showing" ("id", "character_id", "token_id");
INSERT INTO "parley_wars_showing" VALUES(1,4,1);
INSERT INTO "parley_wars_showing" VALUES(2,4,2);
CREATE TABLE "parley_wars_side" ("id", "index", "name", "score", "claimed_at" datetime, "captain_id", "deposed_id", "heir_id", "game_id", "moves", "seated_at" datetime, "signed_facts", "spared_at" datetime, "spenders", "title", "withdrawals", "first_name");
INSERT INTO "parley_wars_side" VALUES(1,0,'Mira',0,'2027-01-04 08:18:16.539904',3,1,NULL,1,0,'2027-01-04 08:18:16.539904',0,'2027-01-04 08:18:16.539904','[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(2,1,'Tomas',0,NULL,2,NULL,NULL,1,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(3,0,'Mira',2,'2027-01-04 08:18:16.543863',6,4,NULL,2,0,'2027-01-04 08:18:16.543863',1,'2027-01-04 08:18:16.543863','[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(4,1,'Tomas',2,NULL,5,NULL,NULL,2,0,NULL,1,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(5,0,'Mira',0,NULL,7,NULL,NULL,3,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(6,1,'Tomas',0,NULL,8,NULL,NULL,3,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(7,0,'Mira',0,NULL,10,NULL,NULL,4,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(8,1,'Tomas',0,NULL,11,NULL,NULL,4,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(9,0,'Mira',0,NULL,12,NULL,NULL,5,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(10,1,'Tomas',0,NULL,13,NULL,NULL,5,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(11,0,'Mira',0,NULL,14,NULL,NULL,6,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(12,1,'Tomas',0,NULL,15,NULL,NULL,6,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(13,0,'Mira',0,NULL,16,NULL,NULL,7,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(14,1,'Tomas',0,NULL,17,NULL,NULL,7,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(15,0,'Mira',1,NULL,18,NULL,NULL,8,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(16,1,'Tomas',1,NULL,19,NULL,NULL,8,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(17,0,'Mira',1,NULL,20,NULL,NULL,9,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(18,1,'Tomas',1,NULL,21,NULL,NULL,9,0,NULL,1,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(19,0,'Mira',0,NULL,22,NULL,NULL,10,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(20,1,'Hale',0,NULL,23,NULL,NULL,10,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(21,0,'Mira',0,NULL,24,NULL,NULL,11,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(22,1,'Hale',0,NULL,25,NULL,NULL,11,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(23,0,'Sela',1,NULL,26,NULL,NULL,12,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(24,1,'Tomas',1,NULL,27,NULL,NULL,12,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(25,0,'Sela',0,NULL,28,NULL,NULL,13,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(26,1,'Tomas',0,NULL,29,NULL,NULL,13,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(27,0,'Sela',0,NULL,30,NULL,NULL,14,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(28,1,'Tomas',0,NULL,31,NULL,NULL,14,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(29,0,'Sela',0,NULL,32,NULL,NULL,15,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(30,1,'Tomas',0,NULL,33,NULL,NULL,15,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(31,0,'Sela',0,NULL,34,NULL,NULL,16,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(32,1,'Tomas',0,NULL,35,NULL,NULL,16,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(33,0,'Mira',2,NULL,36,NULL,NULL,17,6,NULL,0,NULL,'[36, 38, 39, 40]','',0,'');
INSERT INTO "parley_wars_side" VALUES(34,1,'Tomas',0,NULL,37,NULL,NULL,17,1,NULL,0,NULL,'[37]','',0,'');
INSERT INTO "parley_wars_side" VALUES(35,0,'Oren',0,NULL,41,NULL,NULL,18,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(36,1,'Tomas',0,NULL,42,NULL,NULL,18,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(37,0,'Sela',0,NULL,43,NULL,NULL,19,0,NULL,0,NULL,'[]','',0,'');
INSERT INTO "parley_wars_side" VALUES(38,1,'Hale',0,NULL,44,NULL,NULL,19,0,NULL,0,NULL,'[]','',0,'');
CREATE TABLE "parley_wars_staffnote" ("id", "at" datetime, "by", "deed", "reason", "secret");
CREATE TABLE "parley_wars_stake" ("id", "side", "focus", "bucket", "statement", "points", "member_id", "token_id", "turn_id");
INSERT INTO "parley_wars_stake" VALUES(1,0,6,'','',2,36,2,17);
INSERT INTO "parley_wars_stake" VALUES(2,0,1,'yourfacts','On.',0,36,NULL,17);
INSERT INTO "parley_wars_stake" VALUES(3,0,1,'yourfacts','On.',0,38,NULL,17);
INSERT INTO "parley_wars_stake" VALUES(4,0,1,'yourfacts','On.',0,39,NULL,17);
INSERT INTO "parley_wars_stake" VALUES(5,0,1,'yourfacts','On.',0,40,NULL,17);
INSERT INTO "parley_wars_stake" VALUES(6,1,1,'yourfacts','Back.',0,37,NULL,17);
CREATE TABLE "parley_wars_token" ("id", "title", "text", "author", "written_at" datetime, "focus", "destroyed_at" datetime, "holder_id", "given", "hidden");
INSERT INTO "parley_wars_token" VALUES(1,'Barges','','Sela','2027-01-04 08:18:17.178874',3,NULL,6,0,NULL);
INSERT INTO "parley_wars_token" VALUES(2,'Spears','','Mira','2027-01-04 08:18:17.314974',0,NULL,1,0,NULL);
CREATE TABLE "parley_wars_tokenline" ("id", "amount", "reason", "at" datetime, "player", "investor_id", "token_id");
INSERT INTO "parley_wars_tokenline" VALUES(1,3,'Invested by Sela','2027-01-04 08:18:17.182092','account:11',6,1);
INSERT INTO "parley_wars_tokenline" VALUES(2,6,'Invested by Mira','2027-01-04 08:18:17.318015','account:2',1,2);
INSERT INTO "parley_wars_tokenline" VALUES(3,-6,'Cashed out by Mira in War 17','2027-01-04 08:18:17.326062','',NULL,2);
CREATE TABLE "parley_wars_turn" ("id", "number", "offense", "captain", "risk", "loadout", "edge", "statement", "dice", "rolled", "direct_points", "total", "offense_score", "offense_facts", "defense_facts", "defense_score", "succeeded", "scores", "facts", "game_id", "close", "denials", "denied", "facts_pressed_by", "held", "pressed_by", "settled_at" datetime, "ahead");
INSERT INTO "parley_wars_turn" VALUES(1,1,0,'','','{}',0,'','[]','[]',0,0,0,0,0,0,NULL,'[]','',1,1,1,'{"captain": "Mira", "risk": "low", "loadout": {"stat": "Force", "value": 5, "item": null, "gift": null}, "edge": 0, "close": true}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(2,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,1,'[1, 1]','',2,1,0,'{}','',0,'','2027-01-01 07:18:16.406638',0);
INSERT INTO "parley_wars_turn" VALUES(3,2,1,'Tomas','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,1,'[2, 2]','',2,1,0,'{}','',1,'','2027-01-04 08:18:16.552183',0);
INSERT INTO "parley_wars_turn" VALUES(4,1,0,'','','{}',0,'','[]','[]',0,0,0,0,0,0,NULL,'[]','',4,0,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(5,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[]','[]',0,0,0,0,0,0,NULL,'[]','',5,1,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(6,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,NULL,'[]','',6,1,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(7,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,NULL,'[]','',7,1,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(8,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,1,'[1, 1]','',8,1,0,'{}','',0,'','2027-01-04 08:18:16.866212',0);
INSERT INTO "parley_wars_turn" VALUES(9,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,1,'[1, 1]','',9,1,0,'{}','',0,'','2027-01-04 08:18:16.912829',0);
INSERT INTO "parley_wars_turn" VALUES(10,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[]','[]',0,0,0,0,0,0,NULL,'[]','',10,1,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(11,1,0,'','','{}',0,'','[]','[]',0,0,0,0,0,0,NULL,'[]','',11,0,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(12,1,0,'Sela','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,1,'[1, 1]','',12,1,0,'{}','',0,'','2027-01-04 08:18:17.047148',0);
INSERT INTO "parley_wars_turn" VALUES(13,1,0,'','','{}',0,'','[]','[]',0,0,0,0,0,0,NULL,'[]','',13,0,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(14,1,0,'Sela','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[11, 1], [10, 1], [4, 3], [18, 6]]','[1, 1, 1, 1]',0,4,1,1,1,1,NULL,'[]','',14,1,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(15,1,0,'','','{}',0,'','[]','[]',0,0,0,0,0,0,NULL,'[]','',15,0,0,'{}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(16,1,0,'','','{}',0,'','[]','[]',0,0,0,0,0,0,NULL,'[]','',16,1,3,'{"captain": "Sela", "risk": "low", "loadout": {"stat": "Force", "value": 5, "item": null, "gift": null}, "edge": 0, "close": true}','',0,'',NULL,0);
INSERT INTO "parley_wars_turn" VALUES(17,1,0,'Mira','low','{"stat": "Force", "value": 5, "item": null, "gift": null}',0,'Go.','[[2, 6], [2, 6], [2, 6], [2, 6]]','[0, 0, 4, 0]',0,4,0,3,1,0,NULL,'[]','',17,1,0,'{}','',0,'',NULL,0);
CREATE TABLE "parley_wars_war" ("id", "title", "practice", "created_at" datetime, "begun_at" datetime, "ended_at" datetime, "paused_at" datetime, "appealed_at" datetime, "published", "phase", "turn_number", "revision", "versions", "lapses_at" datetime, "ending", "winner", "clocks_before", "disputed_at" datetime, "drafted_terms", "last_mover", "private", "terms", "review_at" datetime);
INSERT INTO "parley_wars_war" VALUES(1,'A stand-in',0,'2027-01-01 07:18:16.293900','2027-01-01 07:18:16.327396',NULL,NULL,NULL,13,'opening',1,16,'{"contract": 11, "pause": 16, "end": 15, "declaration": 7, "challenge": 10, "cashout": 12, "ready": 13, "facts": 14}',NULL,'',NULL,'{}',NULL,NULL,1,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(2,'A held last turn',0,'2027-01-01 07:18:16.354136','2027-01-01 07:18:16.381674',NULL,NULL,NULL,28,'facts',2,22,'{"contract": 16, "pause": 21, "end": 20, "declaration": 12, "ready": 18, "facts": 22, "challenge": 15, "cashout": 17}',NULL,'',NULL,'{}',NULL,NULL,NULL,0,'{"turns": 2, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(3,'Drafting',0,'2027-01-04 08:18:16.631606',NULL,NULL,NULL,NULL,2,'drafting',0,3,'{"contract": 3, "pause": 2}',NULL,'',NULL,'{}',NULL,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',0,0,'{}',NULL);
INSERT INTO "parley_wars_war" VALUES(4,'Opening',0,'2027-01-04 08:18:16.665492','2027-01-04 08:18:16.696308',NULL,NULL,NULL,9,'opening',1,6,'{"contract": 5, "pause": 2, "end": 6}',NULL,'',NULL,'{}',NULL,NULL,NULL,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(5,'Declared',0,'2027-01-04 08:18:16.702376','2027-01-04 08:18:16.731371',NULL,NULL,NULL,10,'declared',1,8,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7}',NULL,'',NULL,'{"version": 7, "mover": null, "readings": [0.004035, 0.0]}',NULL,NULL,0,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(6,'Spending',0,'2027-01-04 08:18:16.741235','2027-01-04 08:18:16.768708',NULL,NULL,NULL,11,'spending',1,9,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7, "ready": 9}',NULL,'',NULL,'{}',NULL,NULL,1,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(7,'One ready',0,'2027-01-04 08:18:16.782144','2027-01-04 08:18:16.808584',NULL,NULL,NULL,12,'spending',1,9,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7, "ready": 9}',NULL,'',NULL,'{}',NULL,NULL,1,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(8,'Facts',0,'2027-01-04 08:18:16.824693','2027-01-04 08:18:16.851377',NULL,NULL,NULL,14,'facts',1,10,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7, "ready": 9, "facts": 10}',NULL,'',NULL,'{}',NULL,NULL,NULL,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(9,'One signature',0,'2027-01-04 08:18:16.871465','2027-01-04 08:18:16.897804',NULL,NULL,NULL,15,'facts',1,11,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7, "ready": 9, "facts": 11}',NULL,'',NULL,'{}',NULL,NULL,1,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(10,'Awaited on holiday',0,'2027-01-04 08:18:16.924355','2027-01-04 08:18:16.953453',NULL,NULL,NULL,10,'declared',1,8,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7}',NULL,'',NULL,'{"version": 7, "mover": null, "readings": [0.004417, 0.0]}',NULL,NULL,0,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(11,'On holiday',0,'2027-01-04 08:18:16.963835','2027-01-04 08:18:16.992418',NULL,NULL,NULL,9,'opening',1,6,'{"contract": 5, "pause": 2, "end": 6}',NULL,'',NULL,'{}',NULL,NULL,NULL,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(12,'A lock',0,'2027-01-04 08:18:17.000980','2027-01-04 08:18:17.030927',NULL,NULL,NULL,14,'facts',1,10,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7, "ready": 9, "facts": 10}',NULL,'',NULL,'{}',NULL,NULL,NULL,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(13,'An amendment',0,'2027-01-04 08:18:17.052858','2027-01-04 08:18:17.081585',NULL,NULL,NULL,10,'opening',1,7,'{"contract": 7, "pause": 2, "end": 6}',NULL,'',NULL,'{}',NULL,NULL,NULL,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(14,'Paused',0,'2027-01-04 08:18:17.094152','2027-01-04 08:18:17.122804',NULL,'2027-01-04 08:18:17.139604',NULL,14,'spending',1,9,'{"contract": 5, "pause": 2, "end": 8, "declaration": 7, "ready": 9}',NULL,'',NULL,'{}',NULL,NULL,1,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(15,'A token on offer',0,'2027-01-04 08:18:17.144832','2027-01-04 08:18:17.174433',NULL,NULL,NULL,10,'opening',1,7,'{"contract": 5, "pause": 2, "end": 6}',NULL,'',NULL,'{"version": 7, "mover": null, "readings": [0.010438, 0.0]}',NULL,NULL,0,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(16,'Three denials',0,'2027-01-04 08:18:17.191275','2027-01-04 08:18:17.220777',NULL,NULL,NULL,15,'opening',1,15,'{"contract": 5, "pause": 2, "end": 15, "declaration": 13}',NULL,'',NULL,'{}','2027-01-04 08:18:17.241592',NULL,1,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(17,'Three allies',0,'2027-01-04 08:18:17.246967','2027-01-04 08:18:17.277004',NULL,NULL,NULL,21,'spending',1,16,'{"contract": 5, "pause": 2, "end": 10, "declaration": 9, "ready": 16}',NULL,'',NULL,'{}',NULL,NULL,1,0,'{"turns": 4, "chest": 10, "dice": "close", "consequences": 2, "sides": "invited", "readers": "public"}',NULL);
INSERT INTO "parley_wars_war" VALUES(18,'Challenged',0,'2027-01-04 08:18:17.367427',NULL,NULL,NULL,NULL,1,'challenged',0,0,'{}','2027-01-11 08:18:17.367926','',NULL,'{}',NULL,NULL,NULL,0,'{}',NULL);
INSERT INTO "parley_wars_war" VALUES(19,'Challenged on holiday',0,'2027-01-04 08:18:17.390407',NULL,NULL,NULL,NULL,1,'challenged',0,0,'{}','2027-01-11 08:18:17.390798','',NULL,'{}',NULL,NULL,NULL,0,'{}',NULL);
COMMIT;
