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

-- Notifications.

-- Clubs.
