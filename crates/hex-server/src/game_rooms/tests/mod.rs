mod simulation;
mod time;
