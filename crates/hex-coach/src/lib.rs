//! Says why a Hex move is good or bad, reviews games, and holds the course and the puzzles.
//!
//! Reasons are typed, and a front end words them. Whatever needs the engine is a job for the
//! [`Queue`]. Its messages are plain data and it works in short steps, so the same code serves a
//! thread behind a channel and a worker behind a message port.

mod appraisal;
mod attempt;
mod course;
mod drill;
mod edge_rows;
mod finish;
mod gaps;
mod habits;
mod handicap;
mod idea;
mod inquiry;
mod jobs;
mod judgement;
mod ladder;
mod links;
mod local;
mod manner;
mod moment;
mod move_limit;
mod protocol;
mod puzzle;
mod queue;
mod reason;

mod review;
mod rival;
mod shape;
mod survey;
mod takeaway;

pub use appraisal::Appraisal;
pub use attempt::{Goal, Response, Success};
pub use course::{Claim, Lesson, LessonStage, course};
pub use drill::{Drill, DrillTask, drills};
pub use finish::{Finish, promised_chain};
pub use habits::Habit;
pub use idea::{Advice, Idea};
pub use inquiry::{Counter, Inquiry, InquirySearch, Reading, Trial, TrialStanding};
pub use judgement::{Grade, Judgement, MissedChance, accuracy};
pub use ladder::{Ladder, LadderEnd};
pub use links::{Intrusion, Link};
pub use manner::{SHORTEST_REPLY, Standing, concedes, thinking_time};
pub use moment::{Moment, Turn};
pub use move_limit::MoveLimitSolver;
pub use protocol::{EngineCommand, EngineMessage, Finding, Solution, Topic};
pub use puzzle::{Motif, Puzzle, all_puzzles, hard_puzzles, puzzles};
pub use queue::Queue;
pub use reason::Reason;

pub use review::{Estimate, OutsideEstimates, lost_by, turning_point};
pub use rival::Rival;
pub use shape::{Fork, Shape, Template};
pub use survey::{Decided, Route, Survey};
pub use takeaway::Takeaway;
