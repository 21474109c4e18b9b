//! Plays the game without a window, by the commands of `Driver`: one on each line of standard input, and
//! each answered by a line of JSON. The arguments are the game's flags.

use hex_game::Driver;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let flags: Vec<String> = std::env::args().skip(1).collect();
    let mut game = Driver::new(&flags.iter().map(String::as_str).collect::<Vec<_>>())?;
    for command in std::io::stdin().lines() {
        println!("{}", serde_json::to_string(&game.send(&command?))?);
    }
    Ok(())
}
