//! The library as the app uses it, over storage in memory.

mod backups;
mod clocks;
mod clubs;
mod days;
mod deleting;
mod device;
mod disk;
mod exports;
mod full_disk;
mod kept_profiles;
mod model;
mod names;
mod profiles;
mod races;
mod results;
mod reviews;
mod rooms;
mod seats;
mod stored;
mod tabs;
