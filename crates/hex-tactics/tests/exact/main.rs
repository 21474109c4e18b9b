//! Everything that claims to be exact, against plain minimax and against every line of play.

mod connections;
mod fill_in;
mod local;
mod reference;
mod solver;
