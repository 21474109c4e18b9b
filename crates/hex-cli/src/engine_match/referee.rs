//! One game of a match.

use std::time::Instant;

use anyhow::Result;
use hex_core::{Cell, Color, Game, Move, Position, Rules, Size};
use hex_htp::ProgramError;

use super::log::PlayedGame;
use super::program::Contestant;

/// Plays a game in which program `black` has the first stone, on `opening`.
pub fn play(programs: &mut [Contestant; 2], black: usize, size: Size, opening: Cell) -> Result<PlayedGame> {
    let side_of = |color| if color == Color::Black { black } else { 1 - black };
    let mut game = Game::new(size, Rules::new(None, false));
    game.play(Move::Place(opening))?;
    for program in programs.iter_mut() {
        program.show(&Position::new(size))?;
    }

    let mut played = PlayedGame { black, ..PlayedGame::default() };
    let mut just_crashed = false;
    let (winner, ending) = loop {
        if let Some(winner) = game.position().winner() {
            break (winner, "connection");
        }
        let color = game.position().to_move();
        let side = side_of(color);
        programs[side].show(game.position())?;
        let began = Instant::now();
        let mv = match programs[side].generate_move(color) {
            Ok(mv) => Some(mv),
            Err(ProgramError::Nonsense(..)) => None,
            Err(ProgramError::Refused(..)) => match programs[side].recover(game.position())? {
                Some(winner) => break (winner, "solver"),
                None => None,
            },
            Err(_) => {
                played.crashes[side] += 1;
                match programs[side].recover(game.position())? {
                    Some(winner) => break (winner, "solver"),
                    None if just_crashed => break (color.opponent(), "crash"),
                    None => just_crashed = true,
                }
                continue;
            }
        };
        just_crashed = false;
        played.seconds[side] += began.elapsed().as_secs_f64();
        played.turns[side] += 1;
        match mv {
            Some(Move::Resign) => break (color.opponent(), "resignation"),
            Some(mv @ Move::Place(_)) if game.play(mv).is_ok() => {}
            _ => break (color.opponent(), "illegal move"),
        }
    };
    let moves = game.moves().iter().map(|(_, mv)| mv.to_string()).collect();
    Ok(PlayedGame { winner: side_of(winner), ending: ending.into(), moves, ..played })
}
