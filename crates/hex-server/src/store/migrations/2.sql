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
