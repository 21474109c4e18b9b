//! The library as the app uses it, over storage in memory.

mod backups;
mod clocks;
mod deleting;
mod device;
mod exports;
mod model;
mod profiles;
mod results;
mod reviews;
mod seats;
mod stored;
mod tabs;
