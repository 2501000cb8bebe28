BEGIN;

-- Ids appear in buttons, so they are AUTOINCREMENT and never reused.

CREATE TABLE journal (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id    INTEGER NOT NULL,
    campaign_id  INTEGER NOT NULL,
    actor_id     INTEGER NOT NULL,
    character_id INTEGER,
    audience     TEXT NOT NULL,
    action       TEXT NOT NULL,
    summary      TEXT NOT NULL,
    at           TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_campaign ON journal (server_id, campaign_id);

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
    document    TEXT -- NULL once it is removed
) STRICT;
CREATE INDEX entities_by_owner ON entities (server_id, kind, owner_id, campaign_id);
CREATE INDEX entities_by_campaign ON entities (server_id, kind, campaign_id);

-- What each journal entry did to each entity. Triggers fill it, so no change escapes it.
CREATE TABLE touches (
    entry_id  INTEGER NOT NULL REFERENCES journal,
    entity_id INTEGER NOT NULL REFERENCES entities,
    before    TEXT,
    after     TEXT,
    PRIMARY KEY (entry_id, entity_id)
) STRICT;

CREATE TRIGGER journal_insert AFTER INSERT ON entities BEGIN
    INSERT INTO touches VALUES (NEW.entry_id, NEW.id, NULL, NEW.document);
END;

CREATE TRIGGER journal_update AFTER UPDATE ON entities BEGIN
    INSERT INTO touches VALUES (NEW.entry_id, NEW.id, OLD.document, NEW.document)
    ON CONFLICT DO UPDATE SET after = NEW.document;
END;

CREATE TABLE rolls (
    server_id    INTEGER NOT NULL,
    campaign_id  INTEGER NOT NULL REFERENCES entities,
    number       INTEGER NOT NULL,
    character_id INTEGER REFERENCES entities,
    audience     TEXT NOT NULL,
    channel_id   INTEGER, -- both NULL until the roll has been shown
    message_id   INTEGER,
    document     TEXT NOT NULL,
    PRIMARY KEY (server_id, campaign_id, number)
) STRICT;
CREATE INDEX rolls_by_character ON rolls (server_id, character_id, audience);

CREATE TRIGGER dice_stand BEFORE UPDATE OF document, number ON rolls BEGIN
    SELECT RAISE(ABORT, 'a stored roll never changes');
END;

CREATE TABLE drafts (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES entities,
    owner_id    INTEGER NOT NULL,
    revision    INTEGER NOT NULL DEFAULT 1,
    touched_at  TEXT NOT NULL,
    document    TEXT NOT NULL
) STRICT;
CREATE INDEX drafts_by_owner ON drafts (server_id, campaign_id, owner_id);

PRAGMA user_version = 1;
COMMIT;
