CREATE TABLE settings (
    salt BLOB NOT NULL,
    -- Events up to this one cannot be undone, because something was erased after them.
    undo_floor INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;
INSERT INTO settings VALUES (randomblob(32), 0, '{}');

-- Undo deletes the last event, and with it every row that the event wrote.
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    day TEXT NOT NULL,
    source TEXT
) STRICT;

CREATE TABLE claims (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event INTEGER NOT NULL REFERENCES events ON DELETE CASCADE
) STRICT;

CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    claim INTEGER NOT NULL REFERENCES claims ON DELETE CASCADE,
    event INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    state TEXT NOT NULL,
    fingerprint BLOB NOT NULL,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX versions_by_claim ON versions (claim);
CREATE INDEX versions_by_fingerprint ON versions (fingerprint);

CREATE TABLE refusals (
    fingerprint BLOB NOT NULL,
    event INTEGER REFERENCES events ON DELETE CASCADE
) STRICT;

CREATE TABLE extensions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event INTEGER REFERENCES events ON DELETE CASCADE,
    accepted_in INTEGER REFERENCES events ON DELETE SET NULL,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE assistants (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL
) STRICT;

-- What each assistant was given, as it left. Recipient 0 is the last package.
CREATE TABLE given (
    recipient INTEGER NOT NULL,
    claim INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (recipient, claim)
) STRICT;

-- What was written into each marked block of a coding agent's file, by the id in its marker.
CREATE TABLE blocks (
    id TEXT NOT NULL UNIQUE,
    body TEXT NOT NULL
) STRICT;
