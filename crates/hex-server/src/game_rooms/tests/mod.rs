mod clubs;
mod conditional;
mod keeping;
mod one_game;
mod presence;
mod simulation;
mod time;
