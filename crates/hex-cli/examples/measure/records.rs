use std::time::Instant;

pub fn reading() -> anyhow::Result<()> {
    let game = hex_records::write_sgf(&hex_records::read(include_bytes!("../sixty-moves.txt"), None)?.tree);
    for count in [1_000, 10_000] {
        let text = game.repeat(count);
        let times = (0..5).map(|_| {
            let began = Instant::now();
            assert_eq!(hex_records::read_all(text.as_bytes(), None).flatten().count(), count);
            began.elapsed()
        });
        println!("{count} games: {:.1?}", times.min().unwrap_or_default());
    }
    Ok(())
}
