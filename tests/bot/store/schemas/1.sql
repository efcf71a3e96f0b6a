-- A database as schema 1 wrote it: a finished match, one stopped after Ilona left it, one against computers
-- alone, and a table in its second round. The ids of the server, channel, Aino, Eero and Ilona are 901 to 905.
PRAGMA application_id = 927158867;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE deals (
    table_id TEXT NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    round_number INTEGER NOT NULL,
    dealer INTEGER NOT NULL,
    hands TEXT NOT NULL,  -- card names, with a comma between seats
    stock TEXT NOT NULL,  -- card names, top first
    dealt_at REAL NOT NULL,
    ended_at REAL,
    PRIMARY KEY (table_id, number)
) STRICT;
INSERT INTO "deals" VALUES('cd9a5940ae37',1,1,1,'3C 7C 9C AD 4D 6D 7D 10D KD AH 5H 6H 7H QH KH 9S 10S,4C 10C JC QC 3D 5D 9D JD 2H 3H 10H 2S 6S 7S 8S JS KS,AC 2C 5C 6C 8C KC 2D 8D QD 4H 8H 9H JH AS 3S 4S 5S QS','',1767225600.0,1767225600.0);
INSERT INTO "deals" VALUES('cd9a5940ae37',2,2,2,'6C 7C 8C AD 6D 7D 9D 3H 6H 7H 9H 10H QH KH 5S 7S 8S 9S,2C 3C 5C 9C 10C 3D 8D QD AH 4H JH 3S 4S 10S JS QS KS,AC 4C JC QC KC 2D 4D 5D 10D JD KD 2H 5H 8H AS 2S 6S','',1767225600.0,1767225600.0);
INSERT INTO "deals" VALUES('cd9a5940ae37',3,3,0,'2C 3C 4C 5C 7C 8C 10C JC 2D 9D JD 2H 9H JH 7S JS KS,AC 6C QC KC 3D 7D 10D QD KD AH 3H 6H 7H 10H AS 5S 6S QS,9C AD 4D 5D 6D 8D 4H 5H 8H QH KH 2S 3S 4S 8S 9S 10S','',1767225600.0,1767225600.0);
INSERT INTO "deals" VALUES('b1e73c407daf',1,1,0,'7C 10C JD AH JH QH 6S 8S 10S,6C JC KC QD KD 9H AS 7S QS,AC 6D 8D 9D 10D 6H 8H 9S KS','AD 8C KH 9C JS 10H 7H QC 7D',1767225600.0,1767225600.0);
INSERT INTO "deals" VALUES('b1e73c407daf',2,2,1,'7C KC 9D 10D JD 6H 8H KH JS,8C 10C QD KD 9H JH 7S 9S KS,6C JC QC 7D AH 7H 10H QH AS','AC 6D 8D 8S 10S QS AD 6S 9C',1767225600.0,1767225600.0);
INSERT INTO "deals" VALUES('b1e73c407daf',3,3,2,'AC 6C JC QC 7D AH KH 8S QS,9C KD 7H 8H 9H 10H QH 6S 7S,7C 8C KC AD 6D 8D 9D JH KS','JS 10C 6H QD 10D 10S JD 9S AS',1767225600.0,1767225601.0);
INSERT INTO "deals" VALUES('b1e73c407daf',4,4,0,'AC 7C 7D KD 9H KH 7S JS KS,8C 8D 10D 8H JH AS 6S 8S 10S,6C 10C JC QC AD 6D 9D 6H 7H','9S AH QS JD QD QH 10H 9C KC',1767225601.0,NULL);
INSERT INTO "deals" VALUES('91b55fb989a0',1,1,1,'4C 5C 7C 8C QC 3D 7D 9D KD AH 5H 8H 10H QH 4S 8S JS,2C 6C 10C JC AD 6D 10D 4H 6H 7H 9H 2S 5S 6S 9S 10S QS,AC 3C 9C KC 2D 4D 5D 8D JD QD 2H 3H JH KH AS 3S 7S KS','',1767225601.0,1767225602.0);
INSERT INTO "deals" VALUES('a9c3c523c5c9',1,1,0,'3C 7C 10C KC AD JD QD KD 4H 6H 9H KH AS 2S 3S 8S 9S,AC 2C 8C JC 3D 5D 7D 8D 9D AH 2H 7H 8H QH 4S 6S 10S KS,4C 5C 6C 9C QC 2D 4D 6D 10D 3H 5H 10H JH 5S 7S JS QS','',1767225602.0,1767225602.0);
INSERT INTO "deals" VALUES('a9c3c523c5c9',2,2,1,'3C 5C 6C AD 6D QD AH 2H 5H 7H 8H 9H JH KH 5S JS KS,AC 2C 9C 10C JC KC 2D 3D 4D JD KD 3H AS 4S 7S 9S QS,4C 7C 8C QC 5D 7D 8D 9D 10D 4H 6H 10H QH 2S 3S 6S 8S 10S','',1767225602.0,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "facts" VALUES('commands','91b3d466bebaeff784f35a615ad34b026d28463606158955916215502c72b894');
CREATE TABLE moves (
    table_id TEXT NOT NULL,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- from 0, through the whole match
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    maker TEXT NOT NULL,
    made_at REAL NOT NULL,
    PRIMARY KEY (table_id, number),
    FOREIGN KEY (table_id, deal) REFERENCES deals
) STRICT, WITHOUT ROWID;
INSERT INTO "moves" VALUES('91b55fb989a0',1,0,0,'play 7C','automatic',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,1,1,'play 6C','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,2,2,'play 7S','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,3,0,'play 8C','person',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,4,1,'play 6S','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,5,2,'play 9C','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,6,0,'play 8S','person',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,7,1,'play 9S','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,8,2,'pass','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,9,1,'give AD','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,10,0,'play 7D','person',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,11,1,'play 5S','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,12,2,'pass','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,13,1,'give 2C','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,14,0,'play 4S','person',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,15,1,'play 10S','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,16,2,'play 3S','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,17,0,'play JS','person',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,18,1,'play 7H','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,19,2,'pass','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,20,1,'give 10D','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,21,0,'play 5C','person',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,22,1,'play 10C','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,23,2,'pass','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,24,1,'give 4H','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,25,0,'play 4C','person',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,26,1,'play 2S','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,27,2,'play 3C','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,28,0,'pass','automatic',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,29,2,'give KH','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,30,1,'play QS','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,31,2,'play 2C','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,32,0,'pass','automatic',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,33,2,'give JH','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,34,1,'play JC','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,35,2,'play AC','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,36,2,'play AS','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,37,2,'play KS','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,38,2,'stop','computer',1767225601.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,39,0,'play QC','person',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,40,1,'play 6H','computer',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,41,2,'play KC','computer',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,42,2,'stop','computer',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,43,0,'play 8H','person',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,44,1,'play 9H','computer',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,45,2,'pass','computer',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,46,0,'give 9D','person',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,47,0,'play 5H','person',1767225602.0);
INSERT INTO "moves" VALUES('91b55fb989a0',1,48,1,'play 6D','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,0,0,'play 7C','automatic',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,1,1,'play 7H','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,2,2,'play 6C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,3,0,'play 6H','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,4,1,'play 8H','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,5,2,'play 5H','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,6,0,'play 9H','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,7,1,'play 8C','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,8,2,'play 9C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,9,0,'play 4H','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,10,1,'play 7D','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,11,2,'play 10H','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,12,0,'play 10C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,13,1,'play JC','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,14,2,'play QC','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,15,0,'play KC','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,16,0,'stop','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,17,1,'pass','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,18,0,'give 3S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,19,2,'play 7S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,20,0,'pass','automatic',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,21,2,'give 2D','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,22,1,'play 6S','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,23,2,'play 6D','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,24,0,'play 8S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,25,1,'play 8D','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,26,2,'play JH','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,27,0,'play 9S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,28,1,'play 10S','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,29,2,'play 3H','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,30,0,'pass','automatic',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,31,2,'give 10D','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,32,1,'play 2H','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,33,2,'play 5S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,34,0,'pass','automatic',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,35,2,'give 5C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,36,1,'play 5D','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,37,2,'play JS','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,38,0,'play 5C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,39,1,'play AH','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,40,1,'stop','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,41,2,'play 4C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,42,0,'play 3C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,43,1,'play 2C','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,44,2,'play 4D','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,45,0,'pass','automatic',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,46,1,'give KS','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,47,1,'play AC','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,48,1,'play 4S','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',1,49,2,'play QS','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,50,2,'play 7C','automatic',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,51,0,'play 6C','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,52,1,'play 7S','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,53,2,'play 6S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,54,0,'play 7H','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,55,1,'pass','computer',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,56,0,'give JH','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,57,2,'play 8S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,58,0,'play 5S','person',1767225602.0);
INSERT INTO "moves" VALUES('a9c3c523c5c9',2,59,1,'play 4S','computer',1767225602.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,0,1,'pass','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,1,2,'bid 7 own','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,2,0,'bid 8 stock','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,3,2,'bid 9 turned','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,4,0,'bid 9 stock','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,5,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,6,0,'trump C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,7,1,'double','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,8,0,'pass','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,9,1,'play 6C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,10,2,'play AC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,11,0,'play 8C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,12,2,'play 6D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,13,0,'play 7D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,14,1,'play KD','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,15,1,'play JC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,16,2,'play 10D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,17,0,'play QC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,18,0,'play 10H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,19,1,'play 9H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,20,2,'play 6H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,21,0,'play 9C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,22,1,'play KC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,23,2,'play 8D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,24,1,'play QS','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,25,2,'play 9S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,26,0,'play JS','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,27,1,'play QD','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,28,2,'play 9D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,29,0,'play AD','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,30,0,'play 7H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,31,1,'play AS','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,32,2,'play 8H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,33,2,'play KS','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,34,0,'play KH','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',1,35,1,'play 7S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,36,2,'bid 6 own','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,37,0,'bid 9 clubs','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,38,2,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,39,1,'bid 9 turned','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,40,0,'bid 9 stock','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,41,1,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,42,0,'trump C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,43,1,'pass','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,44,2,'double','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,45,0,'pass','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,46,2,'play 7D','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,47,0,'play AD','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,48,1,'play KD','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,49,0,'play AC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,50,1,'play 10C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,51,2,'play 6C','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,52,0,'play 6S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,53,1,'play 9S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,54,2,'play AS','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,55,2,'play AH','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,56,0,'play QS','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,57,1,'play JH','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,58,2,'play 7H','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,59,0,'play 9C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,60,1,'play 9H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,61,0,'play 6D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,62,1,'play QD','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,63,2,'play 10H','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,64,1,'play KS','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,65,2,'play QH','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,66,0,'play 10S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,67,1,'play 7S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,68,2,'play JC','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,69,0,'play 8S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,70,2,'play QC','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,71,0,'play 8D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',2,72,1,'play 8C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,73,0,'pass','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,74,1,'bid 7 own','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,75,2,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,76,1,'trump C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,77,2,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,78,0,'pass','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,79,0,'play KH','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,80,1,'play QH','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,81,2,'play JH','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,82,0,'play AH','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,83,1,'play 8H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,84,2,'play 6D','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,85,0,'play AC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,86,1,'play 9C','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,87,2,'play 7C','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,88,0,'play 7D','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,89,1,'play KD','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,90,2,'play AD','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,91,2,'play 9D','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,92,0,'play QC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,93,1,'play 10H','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,94,0,'play JC','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,95,1,'play 6S','person',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,96,2,'play 8C','computer',1767225600.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,97,0,'play QS','person',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,98,1,'play 7S','person',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,99,2,'play KS','computer',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,100,2,'play 8D','computer',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,101,0,'play 6C','person',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,102,1,'play 7H','person',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,103,0,'play 8S','person',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,104,1,'play 9H','person',1767225601.0);
INSERT INTO "moves" VALUES('b1e73c407daf',3,105,2,'play KC','computer',1767225601.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,0,0,'play 7C','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,1,1,'play 7S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,2,2,'play 6C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,3,0,'play 7H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,4,1,'play 6S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,5,2,'play 8C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,6,0,'play 7D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,7,1,'play 8S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,8,2,'play 5S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,9,0,'play 9S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,10,1,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,11,0,'give QH','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,12,2,'play 5C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,13,0,'play 9C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,14,1,'play 10C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,15,2,'play 4S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,16,0,'play 6H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,17,1,'play JC','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,18,2,'play 3S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,19,0,'play 10S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,20,1,'play JS','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,21,2,'play QS','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,22,0,'play 6D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,23,1,'play KS','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,24,1,'stop','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,25,2,'play 8D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,26,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,27,2,'give QD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,28,1,'play 5D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,29,2,'play 8H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,30,0,'play 4D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,31,1,'play 9D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,32,2,'play 9H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,33,0,'play 10D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,34,1,'play 10H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,35,2,'play JH','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,36,0,'play 5H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,37,1,'play QC','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,38,2,'play KC','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,39,2,'play 4H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,40,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,41,2,'give AC','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,42,1,'play 3H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,43,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,44,1,'give 2H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,45,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,46,2,'give AS','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,47,1,'play QH','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,48,2,'play 2H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,49,0,'play AH','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,50,0,'stop','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,51,1,'play 2S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,52,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,53,1,'give 3D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,54,0,'play KH','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,55,0,'stop','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,56,1,'play JD','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,57,2,'play 3D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,58,0,'play AS','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,59,0,'play QD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',1,60,1,'play 4C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,61,0,'play 7C','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,62,1,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,63,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,64,0,'play 7S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,65,1,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,66,0,'give 10H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,67,2,'play 6S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,68,0,'play 7H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,69,1,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,70,0,'give 6D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,71,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,72,1,'give QD','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,73,0,'play 7D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,74,1,'play 6D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,75,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,76,1,'give AH','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,77,0,'play 8S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,78,1,'play 8D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,79,2,'play 5D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,80,0,'play 6C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,81,1,'pass','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,82,0,'give QH','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,83,2,'play 4D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,84,0,'play 6H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,85,1,'play 3D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,86,2,'play 2D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,87,0,'play AD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,88,0,'play 9S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,89,1,'play 10S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,90,2,'play 8H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,91,0,'play 5S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,92,1,'play JS','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,93,2,'play 5H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,94,0,'play 9H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,95,1,'play 10H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,96,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,97,1,'give 2C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,98,0,'play 9D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,99,1,'play QS','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,100,2,'play 10D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,101,0,'play 8C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,102,1,'play 5C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,103,2,'play JD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,104,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,105,2,'give QD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,106,1,'play JH','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,107,2,'play 4C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,108,0,'play QD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,109,1,'play KS','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,110,1,'play 4S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,111,2,'play KD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,112,2,'stop','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,113,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,114,2,'give KC','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,115,1,'play 9C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,116,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,117,1,'give QH','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,118,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,119,2,'give 2H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,120,1,'play 3C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,121,2,'play QH','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,122,0,'play KH','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,123,0,'stop','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,124,1,'play 3S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,125,2,'play 2S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,126,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,127,2,'give AC','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,128,1,'play 10C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,129,2,'play 2C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,130,0,'play AC','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,131,0,'stop','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',2,132,1,'play 4H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,133,0,'play 7C','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,134,1,'play 6C','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,135,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,136,0,'play 8C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,137,1,'play 7H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,138,2,'play 9C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,139,0,'play 10C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,140,1,'play 7D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,141,2,'play 6D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,142,0,'play JC','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,143,1,'play 6H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,144,2,'play 8D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,145,0,'play 5C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,146,1,'play QC','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,147,2,'play 5D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,148,0,'play 4C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,149,1,'play KC','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,150,1,'stop','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,151,2,'play 8H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,152,0,'play 9D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,153,1,'play 10D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,154,2,'play 4D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,155,0,'play 7S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,156,1,'play 6S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,157,2,'play 8S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,158,0,'play JD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,159,1,'play 5S','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,160,2,'play 5H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,161,0,'play 9H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,162,1,'play QD','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,163,2,'play 4S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,164,0,'play 3C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,165,1,'play KD','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,166,1,'stop','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,167,2,'play 3S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,168,0,'play 2C','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,169,1,'play AC','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,170,1,'stop','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,171,2,'play 9S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,172,0,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,173,2,'give 10S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,174,1,'play 3D','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,175,2,'play 4H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,176,0,'play 2D','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,177,1,'play 3H','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,178,2,'play 2S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,179,0,'play 10S','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,180,1,'play AS','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,181,1,'stop','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,182,2,'play AD','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,183,2,'stop','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,184,0,'play 2H','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,185,1,'play AH','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,186,1,'stop','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,187,2,'pass','automatic',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,188,1,'give QS','computer',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,189,0,'play JS','person',1767225600.0);
INSERT INTO "moves" VALUES('cd9a5940ae37',3,190,1,'play 10H','computer',1767225600.0);
CREATE TABLE players (
    table_id TEXT NOT NULL REFERENCES tables,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER,
    level TEXT NOT NULL,
    seat INTEGER NOT NULL,
    presence TEXT NOT NULL,
    missed INTEGER NOT NULL,
    first_round INTEGER NOT NULL,
    last_round INTEGER,
    PRIMARY KEY (table_id, position)
) STRICT, WITHOUT ROWID;
INSERT INTO "players" VALUES('91b55fb989a0',0,'Aino',903,'normal',0,'here',0,1,NULL);
INSERT INTO "players" VALUES('91b55fb989a0',1,'Otso',NULL,'normal',1,'here',0,1,NULL);
INSERT INTO "players" VALUES('91b55fb989a0',2,'Ilves',NULL,'normal',2,'here',0,1,NULL);
INSERT INTO "players" VALUES('a9c3c523c5c9',0,'Aino',903,'normal',0,'here',0,1,NULL);
INSERT INTO "players" VALUES('a9c3c523c5c9',1,'Otso',NULL,'normal',1,'here',0,1,NULL);
INSERT INTO "players" VALUES('a9c3c523c5c9',2,'Eero',904,'normal',2,'here',0,1,NULL);
INSERT INTO "players" VALUES('b1e73c407daf',0,'Aino',903,'normal',0,'here',0,1,NULL);
INSERT INTO "players" VALUES('b1e73c407daf',1,'Eero',904,'normal',1,'here',0,1,NULL);
INSERT INTO "players" VALUES('b1e73c407daf',2,'Ilona',905,'normal',2,'left',0,1,2);
INSERT INTO "players" VALUES('cd9a5940ae37',0,'Aino',903,'normal',0,'here',0,1,NULL);
INSERT INTO "players" VALUES('cd9a5940ae37',1,'Otso',NULL,'normal',1,'here',0,1,NULL);
INSERT INTO "players" VALUES('cd9a5940ae37',2,'Eero',904,'normal',2,'here',0,1,NULL);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    language TEXT,
    text_only INTEGER NOT NULL,
    four_colour INTEGER NOT NULL,
    nudge TEXT NOT NULL,
    lone_card INTEGER NOT NULL,
    dms INTEGER NOT NULL
) STRICT;
CREATE TABLE scores (
    table_id TEXT NOT NULL REFERENCES tables,
    round_number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    score INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (table_id, round_number, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "scores" VALUES('91b55fb989a0',1,0,903,7,2);
INSERT INTO "scores" VALUES('91b55fb989a0',1,1,NULL,0,1);
INSERT INTO "scores" VALUES('91b55fb989a0',1,2,NULL,12,3);
INSERT INTO "scores" VALUES('a9c3c523c5c9',1,0,903,10,3);
INSERT INTO "scores" VALUES('a9c3c523c5c9',1,1,NULL,4,2);
INSERT INTO "scores" VALUES('a9c3c523c5c9',1,2,904,0,1);
INSERT INTO "scores" VALUES('b1e73c407daf',1,0,903,-64,3);
INSERT INTO "scores" VALUES('b1e73c407daf',1,1,904,32,1);
INSERT INTO "scores" VALUES('b1e73c407daf',1,2,905,32,1);
INSERT INTO "scores" VALUES('b1e73c407daf',2,0,903,-64,3);
INSERT INTO "scores" VALUES('b1e73c407daf',2,1,904,32,1);
INSERT INTO "scores" VALUES('b1e73c407daf',2,2,905,32,1);
INSERT INTO "scores" VALUES('b1e73c407daf',3,0,903,2,1);
INSERT INTO "scores" VALUES('b1e73c407daf',3,1,904,-4,3);
INSERT INTO "scores" VALUES('b1e73c407daf',3,2,NULL,2,1);
INSERT INTO "scores" VALUES('cd9a5940ae37',1,0,903,4,3);
INSERT INTO "scores" VALUES('cd9a5940ae37',1,1,NULL,0,1);
INSERT INTO "scores" VALUES('cd9a5940ae37',1,2,904,2,2);
INSERT INTO "scores" VALUES('cd9a5940ae37',2,0,903,3,2);
INSERT INTO "scores" VALUES('cd9a5940ae37',2,1,NULL,0,1);
INSERT INTO "scores" VALUES('cd9a5940ae37',2,2,904,4,3);
INSERT INTO "scores" VALUES('cd9a5940ae37',3,0,903,2,2);
INSERT INTO "scores" VALUES('cd9a5940ae37',3,1,NULL,0,1);
INSERT INTO "scores" VALUES('cd9a5940ae37',3,2,904,3,3);
CREATE TABLE seat_changes (
    table_id TEXT NOT NULL REFERENCES tables,
    version INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    from_move INTEGER NOT NULL,
    user_id INTEGER,
    level TEXT NOT NULL,
    presence TEXT NOT NULL,
    changed_at REAL NOT NULL,
    PRIMARY KEY (table_id, version, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "seat_changes" VALUES('91b55fb989a0',1,0,0,903,'normal','here',1767225601.0);
INSERT INTO "seat_changes" VALUES('91b55fb989a0',1,1,0,NULL,'normal','here',1767225601.0);
INSERT INTO "seat_changes" VALUES('91b55fb989a0',1,2,0,NULL,'normal','here',1767225601.0);
INSERT INTO "seat_changes" VALUES('a9c3c523c5c9',2,0,0,903,'normal','here',1767225602.0);
INSERT INTO "seat_changes" VALUES('a9c3c523c5c9',2,1,0,NULL,'normal','here',1767225602.0);
INSERT INTO "seat_changes" VALUES('a9c3c523c5c9',2,2,0,904,'normal','here',1767225602.0);
INSERT INTO "seat_changes" VALUES('b1e73c407daf',3,0,0,903,'normal','here',1767225600.0);
INSERT INTO "seat_changes" VALUES('b1e73c407daf',3,1,0,904,'normal','here',1767225600.0);
INSERT INTO "seat_changes" VALUES('b1e73c407daf',3,2,0,905,'normal','here',1767225600.0);
INSERT INTO "seat_changes" VALUES('b1e73c407daf',41,2,36,905,'normal','left',1767225600.0);
INSERT INTO "seat_changes" VALUES('cd9a5940ae37',2,0,0,903,'normal','here',1767225600.0);
INSERT INTO "seat_changes" VALUES('cd9a5940ae37',2,1,0,NULL,'normal','here',1767225600.0);
INSERT INTO "seat_changes" VALUES('cd9a5940ae37',2,2,0,904,'normal','here',1767225600.0);
CREATE TABLE server_setups (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    rounds INTEGER,
    target INTEGER,
    pace TEXT NOT NULL,
    PRIMARY KEY (guild_id, game)
) STRICT, WITHOUT ROWID;
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
) STRICT;
INSERT INTO "servers" VALUES(901,'en');
CREATE TABLE showings (
    table_id TEXT PRIMARY KEY REFERENCES tables,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    page INTEGER NOT NULL DEFAULT 1,
    posts INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT -1,
    reminded_move INTEGER NOT NULL DEFAULT -1,
    reminder_id INTEGER
) STRICT, WITHOUT ROWID;
INSERT INTO "showings" VALUES('a9c3c523c5c9',902,1456074452369408150,2,1,63,-1,NULL);
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    rounds INTEGER,
    target INTEGER,
    pace TEXT NOT NULL,
    practice INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    moves INTEGER NOT NULL,
    version INTEGER NOT NULL,
    since REAL NOT NULL,
    due REAL,  -- when the bot next acts by itself, so that start-up need not replay every table
    opened_at REAL NOT NULL,
    closed_at REAL
) STRICT;
INSERT INTO "tables" VALUES('cd9a5940ae37',901,902,'ristiseiska','{"opening":"six_and_eight","runs":false,"giver_search":"all","when_stuck":"ask","must_play":"enforced","ending":"first_out","scoring":"cards","pantti_points":1}',3,NULL,'relaxed',0,903,'finished',191,195,1767225600.0,NULL,1767225600.0,1767225600.0);
INSERT INTO "tables" VALUES('b1e73c407daf',901,902,'matkalippu','{"must_trump":false,"overtricks":"contract"}',4,NULL,'relaxed',0,903,'stopped',106,114,1767225601.0,NULL,1767225600.0,1767225601.0);
INSERT INTO "tables" VALUES('91b55fb989a0',901,902,'ristiseiska','{"opening":"six_and_eight","runs":false,"giver_search":"all","when_stuck":"ask","must_play":"enforced","ending":"first_out","scoring":"cards","pantti_points":1}',1,NULL,'relaxed',0,903,'finished',49,50,1767225602.0,NULL,1767225601.0,1767225602.0);
INSERT INTO "tables" VALUES('a9c3c523c5c9',901,902,'ristiseiska','{"opening":"six_and_eight","runs":false,"giver_search":"all","when_stuck":"ask","must_play":"enforced","ending":"first_out","scoring":"cards","pantti_points":1}',2,NULL,'relaxed',0,903,'playing',60,63,1767225602.0,1767225782.0,1767225602.0,NULL);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id, opened_at);
CREATE INDEX open_tables ON tables (guild_id) WHERE closed_at IS NULL;
CREATE INDEX players_by_person ON players (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX showings_by_message ON showings (message_id);
COMMIT;
