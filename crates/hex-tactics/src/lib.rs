//! Exact facts about Hex positions: distances, virtual connections, dead cells, and who wins.

mod bits;
mod connection;
mod graph;
mod hsearch;
mod inferior;
mod local;
mod rings;
mod routes;
mod solver;
mod target;
mod templates;
mod two_distance;

pub use connection::{Connection, Connections, End};
pub use inferior::FillIn;
pub use local::{Answer, LocalError, LocalProof, LocalQuestion, LocalSolver};
pub use routes::{Routes, winning_cells};
pub use solver::{Heuristic, Proof, Solver, SolverStatus};
pub use target::{ParseTargetError, Side, Target};
pub use templates::{EdgeTemplate, large_templates};
pub use two_distance::TwoDistance;
