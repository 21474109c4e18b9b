//! Sample files against their expected positions, round trips, and hostile input.

mod collections;
mod reading;
mod writing;
