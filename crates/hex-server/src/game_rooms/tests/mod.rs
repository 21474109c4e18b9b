mod clubs;
mod keeping;
mod simulation;
mod time;
