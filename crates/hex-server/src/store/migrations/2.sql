-- Expiry and limits. The calendar goes on from the latest date in the database, unless that is yet to come.
-- From now on, `changed` is one of its days.
CREATE TABLE calendar (milliseconds INTEGER NOT NULL) STRICT;
INSERT INTO calendar SELECT 1000 * min(unixepoch(), coalesce(max(changed), 0)) FROM rooms;
UPDATE rooms SET changed = min(changed / 86400, (SELECT milliseconds / 86400000 FROM calendar));
DROP INDEX by_address;
ALTER TABLE rooms DROP COLUMN address;
DROP INDEX invitations;
CREATE INDEX invitations ON rooms (changed) WHERE guest IS NULL;

-- Games over days.
ALTER TABLE rooms ADD COLUMN behind INTEGER NOT NULL DEFAULT 0;     -- the room's own clock
ALTER TABLE rooms ADD COLUMN stood_at INTEGER NOT NULL DEFAULT 0;
CREATE TABLE conditional_moves (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (room, seat)
) STRICT;

-- Notifications.
CREATE TABLE push_subscriptions (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    recipient TEXT NOT NULL,
    PRIMARY KEY (room, seat)
) STRICT;
CREATE TABLE push_key (secret BLOB NOT NULL) STRICT;
INSERT INTO push_key VALUES (randomblob(32));

-- Clubs.
CREATE TABLE clubs (
    key INTEGER PRIMARY KEY,
    id TEXT UNIQUE,             -- none once it is deleted, until the rest of it has been erased
    visited INTEGER NOT NULL,   -- the calendar's day
    due INTEGER,                -- by the server's clock
    state TEXT NOT NULL
) STRICT;
CREATE INDEX clubs_by_visit ON clubs (visited);
CREATE INDEX clubs_by_due ON clubs (due) WHERE due IS NOT NULL;
CREATE TABLE club_codes (code TEXT PRIMARY KEY, club INTEGER NOT NULL REFERENCES clubs) STRICT, WITHOUT ROWID;
CREATE INDEX codes_by_club ON club_codes (club);
CREATE TABLE club_seats (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    club INTEGER NOT NULL REFERENCES clubs,
    member INTEGER NOT NULL,
    PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_member ON club_seats (club, member, room);
CREATE TABLE club_tournaments (
    club INTEGER NOT NULL REFERENCES clubs,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (club, number)
) STRICT;
CREATE TABLE club_subscriptions (
    club INTEGER NOT NULL REFERENCES clubs,
    member INTEGER NOT NULL,
    recipient TEXT NOT NULL,
    PRIMARY KEY (club, member)
) STRICT;
CREATE TABLE club_profiles (
    club INTEGER NOT NULL REFERENCES clubs,
    member INTEGER NOT NULL,
    stars TEXT NOT NULL,
    profile TEXT NOT NULL,
    PRIMARY KEY (club, member)
) STRICT;
