//! Says that a goal has been met or a material earned. It waits for a screen on which that covers nothing.

use bevy::prelude::*;
use hex_library::{Material, ProfileId};
use jiff::civil::Date;

use crate::base::calendar::Today;
use crate::base::day_words::material_title;
use crate::base::notices::Notices;
use crate::base::screens::Screen;
use crate::base::text::tr;
use crate::base::theme::EarnedStars;
use crate::base::words::sentences;
use crate::library::Library;

/// What the player knows.
#[derive(Clone, Copy)]
pub struct Known {
    profile: ProfileId,
    date: Date,
    goal_stars: usize,
    stars: usize,
}

pub fn tell(
    library: Res<Library>,
    today: Res<Today>,
    stars: Res<EarnedStars>,
    screen: Res<State<Screen>>,
    mut notices: ResMut<Notices>,
    mut known: Local<Option<Known>>,
) {
    let may_speak = matches!(**screen, Screen::Home | Screen::Page) && notices.remark.is_none();
    if known.is_some() && !may_speak {
        return;
    }
    let profile = library.profile();
    let now = Known {
        profile: library.progress().active_id(),
        date: **today,
        goal_stars: profile.goal_stars(),
        stars: stars.0,
    };
    let Some(before) = known.replace(now).filter(|before| before.profile == now.profile) else { return };
    let mut news = vec![];
    if now.goal_stars > before.goal_stars && now.date == before.date {
        let met = profile.day(now.date).goals_met();
        news.extend((met > 0).then(|| tr!("today-news-goals", met = met)));
    }
    let earned = Material::all().filter(|it| (before.stars + 1..=now.stars).contains(&it.stars()));
    news.extend(earned.last().map(|material| tr!("today-news-earned", material = material_title(material))));
    if !news.is_empty() {
        notices.remark(sentences(news));
    }
}
