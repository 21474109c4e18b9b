//! The form's part for two people at this device: a profile or a name for each seat.

use bevy_egui::egui::Ui;
use hex_library::{LONGEST_NAME, NewGame, Progress};

use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::controls::{captioned_row, text_field};
use crate::kit::icons;
use crate::kit::layout::{columns, take_right};
use crate::kit::style::{CONTROL, GAP};
use crate::library::profile_name;

pub fn draw(ui: &mut Ui, draft: &mut NewGame, progress: &Progress) {
    let profiles = progress.ids();
    for (seat, mut rect) in columns(captioned_row(ui, &tr!("new-names")), 2, GAP).enumerate() {
        let label = tr!("name-player", number = seat + 1);
        let seated = draft.profiles[seat].filter(|id| profiles.contains(id));
        let mut is_pressed = false;
        if let Some(id) = seated {
            let button = Button::new(profile_name(progress, id)).with_icon(icons::PERSON).lit(true);
            is_pressed = ui.push_id(seat, |ui| button.at(ui, rect)).inner;
        } else {
            if profiles.len() > 1 {
                let place = take_right(&mut rect, CONTROL);
                is_pressed =
                    Button::new(tr!("new-seat-profile", number = seat + 1)).icon(icons::PEOPLE).at(ui, place);
            }
            text_field(ui, rect, &label, &mut draft.names[seat], LONGEST_NAME);
        }
        // Each press seats the next profile that is free, and after the last the name comes back.
        if is_pressed {
            let after = profiles.iter().position(|&id| Some(id) == seated).map_or(0, |place| place + 1);
            let other_seat = draft.profiles[1 - seat];
            draft.profiles[seat] = profiles[after..].iter().copied().find(|&id| Some(id) != other_seat);
        }
    }
}
