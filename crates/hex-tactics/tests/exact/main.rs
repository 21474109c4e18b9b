//! Everything that claims to be exact, against plain minimax and against every line of play.

mod connections;
mod filling;
mod plain;
mod solver;
