use std::io::Cursor;

use hex_core::*;
use hex_records::*;
use serde_json::{Value, json};

use crate::reading::{sample, tree};

const FONT: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Regular.ttf");

#[test]
fn arrows_are_read_changed_one_by_one_written_and_drawn_where_they_fit() {
    let mut game = tree("(;GM[11]SZ[3];B[a1]AR[a1:c3][aa:cc][b2:b2][odd][c1:a3][a1:s19])");
    let end = game.end();
    let cell = |name: &str| name.parse().unwrap();
    set_arrow(&mut game[end], cell("a1"), cell("c3"), false);
    set_arrow(&mut game[end], cell("a3"), cell("c1"), true);
    let copy = tree(&write_sgf(&game));
    assert_eq!(format!("{:?}", arrows_of(&copy[end])), "[(a1, s19), (c1, a3), (a3, c1)]");
    assert_eq!(write_svg(&copy, end, &DiagramStyle::default()).unwrap().matches("<polygon").count(), 9 + 2);
}

#[test]
fn a_link_names_the_hour_at_which_a1_lies_and_gives_the_orientation_back() {
    let game = tree("#5,c3");
    for (turns, mirrored) in (0..12).flat_map(|turns| [(turns, false), (turns, true)]) {
        let orientation = Orientation { turns, mirrored };
        let [x, y] = Layout::new(game.size(), orientation).point(0.0, 0.0);
        let hour = ((x.atan2(-y).to_degrees() / 30.0).round() as i32 + 11) % 12 + 1;
        let link = write_oriented_fragment(&game, orientation).unwrap();
        assert_eq!(link, format!("#5r{hour}{},c3", if mirrored { "m" } else { "" }));
        assert_eq!(read(link.as_bytes(), None).unwrap().orientation, Some(orientation));
    }
    let orientation = |link: &str| read(link.as_bytes(), None).unwrap().orientation;
    assert_eq!(orientation("#5nc1,c3"), None);
    assert_eq!(orientation("#5x4mc1,c3"), Some(Orientation { turns: 8, mirrored: true }));
}

#[test]
fn a_png_has_the_stones_in_their_colours_and_their_numbers() {
    let game = tree("#3,b2");
    let mut diagram = DiagramStyle::default();
    diagram.colors[Color::Black] = [10, 120, 30];
    // Of the 16 × 16 pixels around the centre of b2, those that have the stone's colour.
    let mut stone_pixels = |numbers| {
        diagram.numbers = numbers;
        let svg = write_svg(&game, game.end(), &diagram).unwrap();
        let view: Vec<i32> = svg.split('"').nth(3).unwrap().split(' ').flat_map(str::parse).collect();
        let bytes = write_png(&game, game.end(), &diagram, &[FONT]).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!([frame.width as i32, frame.height as i32], [2 * view[2], 2 * view[3]]);
        let around = (-8..8).flat_map(|y| (-8..8).map(move |x| (x, y)));
        let offsets = around.map(|(x, y)| 4 * ((y - 2 * view[1]) * 2 * view[2] + x - 2 * view[0]));
        offsets.filter(|&at| pixels[at as usize..][..4] == [10, 120, 30, 255]).count()
    };
    assert_eq!(stone_pixels(false), 256);
    assert!((128..240).contains(&stone_pixels(true)));
    assert_eq!(write_png(&game, game.end(), &diagram, &[b"no font"]), Err(WriteError::Font));
}

#[test]
fn a_page_holds_each_step_with_its_verdict_and_no_markup_of_the_records() {
    let evil = "</script><!--<script>";
    let game =
        tree(&format!("(;GM[11]SZ[3]PB[{evil}]EV[{evil}];B[a2]C[{evil}](;W[b2])(;W[swap]LB[a1:{evil}]))"));
    let mut page = Page::default();
    page.labels.start = evil.into();
    let annotation = page.annotations.entry(game.end()).or_default();
    annotation.text = evil.into();
    annotation.grade = Some(Grade::Blunder);
    annotation.black_chance = Some(0.75);
    let html = write_html(&game, &page).unwrap();
    assert_eq!(["<script", "</script", "<!--"].map(|tag| html.matches(tag).count()), [2, 2, 0]);

    let data = html.split_once(r#"id="game">"#).unwrap().1.split_once("</script>").unwrap().0;
    let steps = &serde_json::from_str::<Value>(data).unwrap()["steps"];
    assert_eq!([&steps[1]["comment"], &steps[2]["verdict"], &steps[2]["grade"]], [evil, evil, "blunder"]);
    assert_eq!([&steps[3]["parent"], &steps[3]["changes"]], [&json!(1), &json!([[1, "white"], [3, null]])]);
    let endless = tree(&format!("(;GM[11]{})", ";".repeat(20_000)));
    assert_eq!(write_html(&endless, &page), Err(WriteError::TooLargeForPage));
}

#[test]
fn the_portable_form_names_no_program() {
    let game = tree("(;GM[11]AP[HexGui:0.9.GIT];B[a2];W[swap-pieces];W[c4])");
    assert!(write_sgf(&game).contains("AP[") && !write_sgf(&portable(&game).unwrap()).contains("AP["));
}

#[test]
fn selected_cells_are_drawn_in_every_picture_and_in_the_page() {
    let style = DiagramStyle::default();
    let given = read(&sample("misread/selected-cells.sgf"), None).unwrap().tree;
    for (game, cells) in
        [(given, json!([8, 13])), (tree("(;GM[11]SZ[5];B[a1]SL[a1:b1][s19]TR[b1])"), json!([0, 1]))]
    {
        let end = game.end();
        let mut plain = game.clone();
        plain[end].set_property("SL", None);
        let polygons = |game: &Tree| write_svg(game, end, &style).unwrap().matches("<polygon").count();
        assert_eq!(polygons(&game), polygons(&plain) + 2);
        assert_ne!(write_png(&game, end, &style, &[FONT]), write_png(&plain, end, &style, &[FONT]));
        assert!(write_html(&game, &Page::default()).unwrap().contains(&format!("\"selected\":{cells}")));
    }
}

#[test]
fn a_label_is_set_in_the_first_font_that_has_its_letters() {
    let han: &[u8] = include_bytes!("../../../../assets/fonts/extra/block-5800-5fff.ttf");
    let given = read(&sample("misread/png-labels.sgf"), None).unwrap().tree;
    assert_eq!(missing_letters(&given[given.end()], &[FONT]), "א山");
    assert_eq!(missing_letters(&given[given.end()], &[FONT, han]), "א");
    let picture = |label: &str, fonts: &[&[u8]]| {
        let game = tree(&format!("(;GM[11]SZ[2];LB[a1:{label}])"));
        write_png(&game, game.end(), &DiagramStyle::default(), fonts).unwrap()
    };
    assert!(picture("川", &[FONT]) == picture("?", &[FONT]));
    assert!(picture("川", &[FONT, han]) != picture("山", &[FONT, han]));
}

#[test]
fn only_so_many_arrows_are_drawn_and_all_are_kept() {
    let cells: Vec<_> = Size::square(19).unwrap().cells().iter().collect();
    let pairs =
        cells.iter().flat_map(|from| cells.iter().map(move |to| (from, to))).filter(|(from, to)| from != to);
    let arrows: Vec<_> = pairs.take(100_000).map(|(from, to)| format!("[{from}:{to}]")).collect();
    let record = read(format!("(;GM[11]SZ[19];AR{})", arrows.concat()).as_bytes(), None).unwrap();
    assert_eq!(record.caveats, [Caveat::TooManyArrows]);
    let svg = write_svg(&record.tree, record.tree.end(), &DiagramStyle::default()).unwrap();
    assert_eq!(svg.matches("<polygon").count(), cells.len() + MOST_ARROWS);
    assert!(write_sgf(&record.tree).contains(&arrows.concat()));

    let marked = tree(&format!("(;GM[11]SZ[19]{})", ";TR[a1:s19]".repeat(600)));
    assert_eq!(write_html(&marked, &Page::default()), Err(WriteError::TooLargeForPage));
}
