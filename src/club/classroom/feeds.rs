//! A club sends its boards and its members' stars only while a screen shows them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use hex_online::RoomId;
use hex_online::club::{BoardView, ClubEvent, ClubId, ClubReply, ClubRequest, Feed, MemberId, Stars};

use crate::club::{Clubs, FromClub, ToClub};

/// On a screen that shows a feed, with what has come of it.
#[derive(Component)]
pub struct Following {
    pub club: ClubId,
    feed: Feed,
    pub boards: BTreeMap<RoomId, BoardView>,
    pub stars: BTreeMap<MemberId, Stars>,
}

impl Following {
    pub fn new(club: &ClubId, feed: Feed) -> Self {
        Self { club: club.clone(), feed, boards: BTreeMap::new(), stars: BTreeMap::new() }
    }
}

pub fn follow(
    mut screens: Query<(Entity, &mut Following)>,
    clubs: Res<Clubs>,
    mut followed: Local<Vec<(Entity, ClubId, Feed)>>,
    mut requests: MessageWriter<ToClub>,
) {
    let is_allowed = |id: &ClubId| clubs.get(id).is_some_and(|club| club.is_live && club.own.is_organiser);
    for (_, club, feed) in
        followed.extract_if(.., |(screen, club, _)| !screens.contains(*screen) || !is_allowed(club))
    {
        requests.write(ToClub(club, ClubRequest::Follow(feed, false)));
    }
    for (screen, mut following) in &mut screens {
        if is_allowed(&following.club) && followed.iter().all(|(other, ..)| *other != screen) {
            // They all come again, and some may have been erased meanwhile.
            following.stars.clear();
            followed.push((screen, following.club.clone(), following.feed));
            requests.write(ToClub(following.club.clone(), ClubRequest::Follow(following.feed, true)));
        }
    }
}

pub fn take(mut news: MessageReader<FromClub>, mut screens: Query<&mut Following>) {
    for FromClub(id, event) in news.read() {
        let ClubEvent::Fed(reply) = event else { continue };
        for mut following in screens.iter_mut().filter(|following| following.club == *id) {
            match reply {
                ClubReply::Boards(boards) => {
                    following.boards.extend(boards.iter().map(|board| (board.room.clone(), board.clone())));
                }
                ClubReply::Stars(changes) => {
                    for (member, stars) in changes {
                        match stars {
                            Some(stars) => following.stars.insert(*member, stars.clone()),
                            None => following.stars.remove(member),
                        };
                    }
                }
                _ => {}
            }
        }
    }
}
