-- Expiry and limits.

-- Games over days.

-- Notifications.

-- Clubs.
