//! One file takes everything to another device.

use std::fs;
use std::path::{Path, PathBuf};

use crate::journey::win;
use crate::online::{seated, serve};
use crate::player::{Player, hot_seat, start};
use crate::results::{add_player, progress_page};

/// From the first screen and back to it.
pub fn back_up(player: &mut Player, choice: &str) -> PathBuf {
    player.does("settle; press Games; settle; press More; press Backup…").sees("Keep it private");
    player.presses_first(choice).does("save; press Back");
    player.newest_export()
}

fn offer<'a>(player: &'a mut Player, file: &Path) -> &'a mut Player {
    player.does(&format!("drop {}; save", file.display())).sees("Restore this backup?")
}

fn winner() -> Player {
    let mut player = start("--new --size 5 --opponent ai --level 1 --seed 1");
    win(&mut player, 5).does("press Back");
    player
}

#[test]
fn a_new_device_gets_the_games_the_progress_and_the_settings_once() {
    let mut old = winner();
    old.does("press Options; press Theme: Light; key Escape; settle; press Same device").plays("a1 b2");
    let file = back_up(old.does("press Back"), "Back up everything");
    assert!(file.file_name().unwrap().to_str().unwrap().contains("private"));

    let mut new = start("--size 7");
    for _ in 0..2 {
        offer(&mut new, &file).does("press Restore; settle; wait 10");
        assert_eq!(new.saved_games(), old.saved_games());
        // The flag's size holds for this run, and the page's button names it.
        assert_eq!(progress_page(&mut new), progress_page(&mut old).replace("5 × 5", "7 × 7"));
    }
    assert!(fs::read_to_string(new.folder().join("settings.ron")).unwrap().contains("light_theme: true"));
    new.sees("Level 1 · 7 × 7");
    new.restart("").sees("Continue · move 3");
}

#[test]
fn two_people_are_made_one_only_when_the_player_says_so() {
    let file_owner = &mut winner();
    let file = back_up(file_owner, "Back up everything");
    for (answer, games) in [("Add as another player", "one counted game"), ("It is me", "2 counted games")] {
        let mut player = winner();
        offer(&mut player, &file).presses_first(answer).does("settle; wait 10");
        assert!(progress_page(&mut player).contains(games));
        assert_eq!(player.results().len(), 2);
    }
}

#[test]
fn one_profile_is_carried_without_the_others() {
    let mut family = winner();
    add_player(&mut family, "Bo");
    family.does("press Same device").plays("a1").does("press Back");
    let file = back_up(&mut family, "Back up only: Bo");

    let mut own = start("");
    offer(&mut own, &file).sees("Bo").does("press Restore; settle");
    assert_eq!(own.saved_games(), family.saved_games()[1..]);
    assert!(own.results().is_empty());
}

#[test]
fn a_damaged_backup_is_named_and_changes_nothing() {
    let mut owner = winner();
    let file = back_up(&mut owner, "Back up everything");
    let text = fs::read_to_string(&file).unwrap();
    let mut player = hot_seat("");
    let games = player.plays("a1").saved_games();
    let newer = text.replace("\"hex_backup\": 1", "\"hex_backup\": 99");
    for (spoiled, message) in [(&text[..text.len() / 2], "is damaged"), (&newer, "newer version")] {
        fs::write(&file, spoiled).unwrap();
        player.does(&format!("drop {}; save", file.display())).sees(message).does("press Dismiss");
        assert_eq!(player.saved_games(), games);
    }
}

#[test]
fn a_restored_seat_asks_before_it_contacts_its_server_and_no_other_export_has_its_token() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, mut bo, _) = seated(&server, "");
    let file = back_up(bo.comes_to_see("You are Vermilion").does("press Back"), "Back up everything");
    ann.plays("a1").does("press Back");
    bo.comes_to_see("Your move · Ann");
    let seats = fs::read_to_string(bo.folder().join("online.ron")).unwrap();
    let token = seats.split("token: Some(\"").nth(1).unwrap().split('"').next().unwrap();
    assert!(fs::read_to_string(&file).unwrap().contains(token));

    let mut phone = start("");
    offer(&mut phone, &file).does("press Restore; settle").sees("new to this device").does("press Not now");
    let mut phone = phone.restart("");
    phone.does("settle").sees("Restored · not connected").presses_first("1. Restored").does("settle");
    assert!(phone.sees("This game came from a backup").stones().is_empty());
    phone.does("press Connect").comes_to(1).plays("b2");
    ann.comes_to_see("Your move · <Bo>").presses_first("1. Your move").comes_to(2);

    ann.does("press Resign…; press Resign");
    phone
        .comes_to_see("<Bo> won")
        .does("save; press Back; press Games; settle; press More; press Export all games");
    let games = fs::read_to_string(phone.newest_export()).unwrap();
    assert!(games.contains("W[b2]") && !games.contains(token), "{games}");
}
