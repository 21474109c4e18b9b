mod keeping;
mod simulation;
mod time;
