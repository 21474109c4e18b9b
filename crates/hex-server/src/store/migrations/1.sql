CREATE TABLE rooms (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    charter TEXT NOT NULL,
    maker BLOB NOT NULL,        -- the digests of the seats' tokens
    guest BLOB,
    made INTEGER NOT NULL,      -- in seconds since 1970
    changed INTEGER NOT NULL,   -- the same, to the day
    address TEXT,               -- the maker's, for one day
    deadline INTEGER            -- by the server's clock
) STRICT;
CREATE INDEX by_address ON rooms (address, made) WHERE address IS NOT NULL;
CREATE INDEX by_change ON rooms (changed);
CREATE INDEX by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX invitations ON rooms (made) WHERE guest IS NULL;
CREATE TABLE entries (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE clock (now INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0);
