//! One game of a match.

use std::time::Instant;

use anyhow::Result;
use hex_core::{Cell, Color, Game, Move, Rules, Size};

use super::log::PlayedGame;
use super::program::{HtpProgram, HtpResponse};

/// Plays a game in which program `black` has the first stone, on `opening`.
pub fn play(programs: &mut [HtpProgram; 2], black: usize, size: Size, opening: Cell) -> Result<PlayedGame> {
    let side_of = |color| if color == Color::Black { black } else { 1 - black };
    let mut game = Game::new(size, Rules::new(None, false));
    game.play(Move::Place(opening))?;
    for program in programs.iter_mut() {
        send_game(program, &game)?;
    }

    let mut played = PlayedGame { black, ..PlayedGame::default() };
    let mut just_crashed = false;
    let (winner, ending) = loop {
        if let Some(winner) = game.position().winner() {
            break (winner, "connection");
        }
        let color = game.position().to_move();
        let side = side_of(color);
        let began = Instant::now();
        let mv = match programs[side].ask(&format!("genmove {color}")) {
            HtpResponse::Success(text) => text.parse().ok(),
            HtpResponse::Failure(_) => match recover(&mut programs[side], &game)? {
                Some(winner) => break (winner, "solver"),
                None => None,
            },
            HtpResponse::NoResponse => {
                played.crashes[side] += 1;
                match recover(&mut programs[side], &game)? {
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
            Some(mv @ Move::Place(_)) if game.play(mv).is_ok() => {
                programs[1 - side].tell(&format!("play {color} {mv}"))?
            }
            _ => break (color.opponent(), "illegal move"),
        }
    };
    let moves = game.moves().iter().map(|(_, mv)| mv.to_string()).collect();
    Ok(PlayedGame { winner: side_of(winner), ending: ending.into(), moves, ..played })
}

fn send_game(program: &mut HtpProgram, game: &Game) -> Result<()> {
    let size = game.position().size();
    program.tell(&format!("boardsize {} {}", size.width(), size.height()))?;
    program.tell("clear_board")?;
    for (color, mv) in game.moves() {
        program.tell(&format!("play {color} {mv}"))?;
    }
    Ok(())
}

/// MoHex crashes or refuses to move once it has proven the result, won or lost, so neither must count
/// as a loss. The program is started again and its own solver names the winner, if it can.
fn recover(program: &mut HtpProgram, game: &Game) -> Result<Option<Color>> {
    program.restart()?;
    send_game(program, game)?;
    match program.ask(&format!("dfpn-solve-state {}", game.position().to_move())) {
        HtpResponse::Success(text) => Ok(Color::BOTH.into_iter().find(|color| color.to_string() == text)),
        HtpResponse::Failure(_) => Ok(None),
        HtpResponse::NoResponse => {
            program.restart()?;
            send_game(program, game)?;
            Ok(None)
        }
    }
}
