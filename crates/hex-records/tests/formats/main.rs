//! Sample files against their expected positions, round trips, and hostile input.

mod caveats;
mod collections;
mod encodings;
mod other_forms;
mod reading;
mod sharing;
mod writing;
