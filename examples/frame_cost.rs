//! Prints what each step of a frame costs while a 19 × 19 board fills up, with move numbers and
//! colour-blind shapes on. Run it with `cargo run --release --example frame_cost`.

use hex_core::Size;
use hex_game::Driver;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let data_dir = folder.path().to_string_lossy();
    let mut game = Driver::new(&["--data-dir", &data_dir, "--new", "--size", "19", "--opponent", "human"])?;
    for command in
        ["press Options", "press Move numbers", "press Colour-blind shapes", "key Escape", "timings"]
    {
        game.send(command)?;
    }
    // Two solid halves have the most necks to draw; the last row is left, so that nobody wins early.
    let cells: Vec<_> = Size::square(19)?.cells().iter().filter(|cell| cell.row() < 18).collect();
    let (left, right): (Vec<_>, Vec<_>) = cells.into_iter().partition(|cell| cell.col() < 9);
    for (black, white) in left.iter().zip(&right) {
        game.send(&format!("click {black}"))?;
        game.send(&format!("click {white}"))?;
    }
    for command in ["click a19", "settle", "press Undo", "settle"] {
        game.send(command)?;
    }
    print!("{}", game.send("timings")?);
    Ok(())
}
