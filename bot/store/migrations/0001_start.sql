BEGIN;

-- Ids appear in buttons, so they are AUTOINCREMENT and never reused.
-- Times that are compared are seconds since 1970.

CREATE TABLE journal (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id    INTEGER NOT NULL,
    campaign_id  INTEGER NOT NULL,
    actor_id     INTEGER NOT NULL,
    character_id INTEGER,
    audience     TEXT NOT NULL,
    action       TEXT NOT NULL,
    summary      TEXT NOT NULL,
    at           TEXT NOT NULL,
    roll         INTEGER, -- its number, if the entry is a roll
    undone       INTEGER NOT NULL DEFAULT FALSE,
    undoes       INTEGER REFERENCES journal,
    channel_id   INTEGER, -- both NULL until it has been shown
    message_id   INTEGER
) STRICT;
CREATE INDEX journal_by_campaign ON journal (server_id, campaign_id);
CREATE INDEX journal_by_roll ON journal (server_id, campaign_id, roll) WHERE roll IS NOT NULL;
CREATE INDEX journal_by_character ON journal (character_id, action) WHERE character_id IS NOT NULL;

CREATE TABLE entities (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    campaign_id INTEGER NOT NULL,
    owner_id    INTEGER,
    revision    INTEGER NOT NULL DEFAULT 1,
    entry_id    INTEGER NOT NULL REFERENCES journal, -- the last change to it
    name        TEXT GENERATED ALWAYS AS (document ->> 'name') STORED,
    rules       TEXT GENERATED ALWAYS AS (document ->> 'rules') STORED,
    retired     INTEGER GENERATED ALWAYS AS (document ->> 'retired') STORED,
    roll        INTEGER GENERATED ALWAYS AS (document ->> 'roll') STORED,
    waiting     INTEGER GENERATED ALWAYS AS (json_type(document, '$.resolution') = 'null') STORED,
    document    TEXT -- NULL once it is removed
) STRICT;
CREATE INDEX entities_by_owner ON entities (server_id, kind, owner_id, campaign_id);
CREATE INDEX entities_by_campaign ON entities (server_id, kind, campaign_id);
CREATE INDEX entities_waiting ON entities (server_id, campaign_id) WHERE waiting;
CREATE UNIQUE INDEX entities_by_roll ON entities (campaign_id, roll, kind) WHERE roll IS NOT NULL;

-- What each journal entry did to each entity. Triggers fill it, so no change escapes it.
CREATE TABLE touches (
    entry_id  INTEGER NOT NULL REFERENCES journal,
    entity_id INTEGER NOT NULL REFERENCES entities,
    before    TEXT,
    after     TEXT,
    PRIMARY KEY (entry_id, entity_id)
) STRICT;
CREATE INDEX touches_by_entity ON touches (entity_id, entry_id);

CREATE TRIGGER journal_insert AFTER INSERT ON entities BEGIN
    INSERT INTO touches VALUES (NEW.entry_id, NEW.id, NULL, NEW.document);
END;

CREATE TRIGGER journal_update AFTER UPDATE ON entities WHEN NEW.revision != OLD.revision BEGIN
    INSERT INTO touches VALUES (NEW.entry_id, NEW.id, OLD.document, NEW.document)
    ON CONFLICT DO UPDATE SET after = NEW.document;
END;

CREATE TABLE rolls (
    server_id   INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES entities,
    number      INTEGER NOT NULL,
    audience    TEXT NOT NULL,
    document    TEXT NOT NULL,
    PRIMARY KEY (server_id, campaign_id, number)
) STRICT;

CREATE TRIGGER dice_stand BEFORE UPDATE OF document, number ON rolls
WHEN NEW.number != OLD.number
    OR NEW.document -> 'faces' IS NOT OLD.document -> 'faces'
    OR NEW.document -> '$.result.throws' IS NOT OLD.document -> '$.result.throws'
BEGIN
    SELECT RAISE(ABORT, 'a stored roll never changes');
END;

CREATE TRIGGER journal_roll AFTER INSERT ON rolls BEGIN
    INSERT INTO journal
        (server_id, campaign_id, actor_id, character_id, audience, action, summary, at, roll)
    VALUES (
        NEW.server_id, NEW.campaign_id, NEW.document ->> 'roller_id',
        NEW.document ->> 'character_id', NEW.audience, 'roll', '', NEW.document ->> 'at', NEW.number
    );
END;

CREATE TRIGGER journal_reveal AFTER UPDATE OF audience ON rolls BEGIN
    UPDATE journal SET audience = NEW.audience
    WHERE server_id = NEW.server_id AND campaign_id = NEW.campaign_id AND roll = NEW.number;
END;

-- The tables below are housekeeping, and are not journalled.

CREATE TABLE drafts (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES entities,
    owner_id    INTEGER NOT NULL,
    revision    INTEGER NOT NULL DEFAULT 1,
    touched_at  REAL NOT NULL,
    document    TEXT NOT NULL
) STRICT;
CREATE INDEX drafts_by_owner ON drafts (server_id, campaign_id, owner_id);

CREATE TABLE postings (
    pending_id INTEGER PRIMARY KEY REFERENCES entities,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    clock      TEXT
) STRICT;

CREATE TABLE notices (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES entities,
    entry_id    INTEGER REFERENCES journal, -- undoing it cancels the notice
    key         TEXT UNIQUE, -- a newer notice with the same key replaces this one
    due_at      REAL, -- NULL once it is delivered and kept for /todo
    attempts    INTEGER NOT NULL DEFAULT 0,
    document    TEXT NOT NULL
) STRICT;
CREATE INDEX notices_by_time ON notices (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX notices_by_campaign ON notices (server_id, campaign_id);

CREATE TABLE absences (
    server_id INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    until     REAL NOT NULL,
    PRIMARY KEY (server_id, user_id)
) STRICT;

PRAGMA user_version = 1;
COMMIT;
