//! Profiles that are kept with a club, whose server is a map here.

use std::collections::BTreeMap;

use hex_library::{KeepFault, Membership, ProfileSync, Unreadable};
use hex_online::SeatToken;
use hex_online::club::{
    ClubAction, ClubError, ClubEvent, ClubId, ClubQuery, ClubReply, ClubRequest, ClubView, KeptProfile,
    MemberId, MemberView, OwnView, Stars,
};
use hex_progress::{Merit, ProfileChange};
use jiff::civil::{Date, date};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::device::Device;

const TODAY: Date = date(2027, 3, 10);
const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];
const ANN: usize = 0;
const BO: usize = 1;

fn club_id() -> ClubId {
    ClubId::made_by(&SeatToken::new([9; 16]))
}

#[derive(Default)]
struct Club {
    kept: BTreeMap<MemberId, (KeptProfile, Stars)>,
    task: Option<String>,
    writes: u32,
}

impl Club {
    fn views(&self, member: MemberId) -> (ClubView, OwnView) {
        let members = (0..).zip(NAMES).map(|(id, name)| MemberView {
            id: MemberId(id),
            name: name.into(),
            is_organiser: false,
            is_present: true,
            rating: 1500,
            is_provisional: true,
            rated_games: 0,
        });
        let view = ClubView {
            id: club_id(),
            name: "5b".into(),
            is_open: true,
            is_lobby: false,
            terms: Default::default(),
            task: self.task.clone(),
            keeps_profiles: true,
            members: members.collect(),
            challenges: vec![],
            games: vec![],
            tournament: None,
            past_tournaments: vec![],
        };
        let own = OwnView {
            club: club_id(),
            member,
            is_organiser: false,
            code: None,
            passes: vec![],
            is_seeking: false,
            challenges: vec![],
            games: vec![],
            profile_revision: self.revision(member),
        };
        (view, own)
    }

    fn revision(&self, member: MemberId) -> u32 {
        self.kept.get(&member).map_or(0, |(kept, _)| kept.revision)
    }

    fn answer(&mut self, member: MemberId, request: ClubRequest) -> ClubEvent {
        match request.clone() {
            ClubRequest::Ask(ClubQuery::Profile) => ClubEvent::Answered(
                request,
                ClubReply::Profile(self.kept.get(&member).map(|it| it.0.clone())),
            ),
            ClubRequest::Act(ClubAction::KeepProfile { after, text, stars })
                if after == self.revision(member) =>
            {
                self.writes += 1;
                self.kept.insert(member, (KeptProfile { revision: after + 1, text }, stars));
                ClubEvent::Answered(request, ClubReply::Done)
            }
            _ => ClubEvent::Refused(request, ClubError::ProfileChanged),
        }
    }

    fn starred(&self, member: usize) -> Vec<&str> {
        self.kept[&MemberId(member as u32)].1.keys().map(String::as_str).collect()
    }
}

struct Tablet {
    device: Device,
    sync: ProfileSync,
    member: MemberId,
    on_its_way: Option<ClubRequest>,
}

impl Tablet {
    fn new() -> Self {
        Self { device: Device::unused(), sync: ProfileSync::default(), member: MemberId(0), on_its_way: None }
    }

    /// As by their private link.
    fn sign_in(&mut self, member: usize) -> &mut Self {
        self.member = MemberId(member as u32);
        let membership = Membership {
            server: "localhost:8080".parse().unwrap(),
            club: club_id(),
            member: self.member,
            token: SeatToken::new([member as u8; 16]),
            name: "5b".into(),
            owner: self.device.progress().active_id(),
            needs_consent: false,
        };
        self.device.join_club(membership, NAMES[member]);
        self.on_its_way = None;
        self.sync.hear(&ClubEvent::Connected);
        self
    }

    fn agree(&mut self, club: &mut Club) -> &mut Self {
        self.device.claim_profile_for_member(&club_id(), NAMES[self.member.0 as usize]);
        let write = ProfileSync::first_write(self.device.profile(), TODAY).unwrap();
        self.sync.hear(&club.answer(self.member, ClubRequest::Act(write)));
        self
    }

    fn finish(&mut self, lesson: &str) -> &mut Self {
        self.device.record(ProfileChange::Finished(lesson.into(), Merit::default()));
        self
    }

    /// Has the last request answered, and makes the next. Says whether there is one.
    fn step(&mut self, club: &mut Club) -> bool {
        if let Some(request) = self.on_its_way.take() {
            self.sync.hear(&club.answer(self.member, request));
        }
        let (view, own) = club.views(self.member);
        if self.sync.has_to_merge(&self.device, &own) {
            self.sync.merge(&mut self.device, &view, &own);
        }
        self.on_its_way = self.sync.next_request(&self.device, &view, &own, TODAY);
        self.on_its_way.is_some()
    }

    fn settle(&mut self, club: &mut Club) -> &mut Self {
        assert!((0..10).any(|_| !self.step(club)), "it never comes to rest");
        self
    }

    fn lessons(&self) -> Vec<&str> {
        self.device.profile().lessons.iter().map(String::as_str).collect()
    }
}

/// A club that keeps Ann's profile, with the lesson on bridges, and her tablet.
fn with_ann() -> (Club, Tablet) {
    let mut club = Club::default();
    let mut tablet = Tablet::new();
    tablet.sign_in(ANN).finish("bridge").agree(&mut club).settle(&mut club);
    (club, tablet)
}

#[test]
fn nothing_is_sent_before_the_member_agrees_or_after_they_stop() {
    let mut club = Club::default();
    let mut tablet = Tablet::new();
    assert!(!tablet.sign_in(ANN).finish("bridge").step(&mut club));
    tablet.agree(&mut club).settle(&mut club);
    assert_eq!((club.starred(ANN), club.writes), (vec!["bridge"], 1));
    club.kept.clear();
    assert!(!tablet.finish("cut").step(&mut club));
}

#[test]
fn progress_that_is_on_a_device_already_stays_apart_unless_the_member_claims_it() {
    for is_claimed in [false, true] {
        let (mut club, _) = with_ann();
        let mut shared = Tablet::new();
        let earlier = shared.finish("cut").device.progress().active_id();
        shared.sign_in(ANN).settle(&mut club);
        assert_eq!((shared.sync.fault(), shared.lessons()), (Some(KeepFault::OtherProfileHere), vec!["cut"]));
        if is_claimed {
            shared.device.claim_profile_for_member(&club_id(), "Ann");
        } else {
            shared.device.add_profile_for_member(&club_id(), "Ann");
        }
        shared.settle(&mut club).device.restart();
        let expected = if is_claimed { vec!["bridge", "cut"] } else { vec!["bridge"] };
        assert_eq!(
            (shared.sign_in(ANN).settle(&mut club).lessons(), club.starred(ANN)),
            (expected.clone(), expected)
        );
        assert_eq!(shared.device.progress().profile(earlier).unwrap().lessons.contains("bridge"), is_claimed);
    }
}

#[test]
fn a_connection_that_outlasts_its_member_by_a_moment_gets_nothing_of_the_next() {
    let (mut club, mut tablet) = with_ann();
    let mut anns = std::mem::take(&mut tablet.sync);
    tablet.sign_in(BO).agree(&mut club).finish("cut");
    let (view, own) = club.views(MemberId(ANN as u32));
    assert_eq!(anns.next_request(&tablet.device, &view, &own, TODAY), None);
}

#[test]
fn what_a_later_release_has_written_is_left_alone() {
    let (mut club, mut tablet) = with_ann();
    club.kept.get_mut(&tablet.member).unwrap().0 = KeptProfile { revision: 2, text: "2:new".into() };
    tablet.finish("cut").settle(&mut club);
    assert_eq!((tablet.sync.fault(), club.writes), (Some(KeepFault::Unreadable(Unreadable::Newer)), 1));
}

#[test]
fn the_organiser_gets_the_count_for_a_set_of_puzzles_once_it_is_the_task() {
    let (mut club, mut tablet) = with_ann();
    let puzzle = hex_coach::all_puzzles().next().unwrap();
    tablet.device.record(ProfileChange::Tried(puzzle.clone().into(), true));
    tablet.settle(&mut club);
    assert_eq!(club.starred(ANN), ["bridge"]);
    club.task = Some("puzzles".into());
    tablet.sign_in(ANN).settle(&mut club);
    assert_eq!(club.kept[&tablet.member].1["puzzles"], 1);
}

#[test]
fn pupils_who_swap_tablets_at_any_moment_end_with_all_of_their_own_and_nothing_else() {
    let lessons: Vec<_> = hex_coach::course().iter().map(|lesson| lesson.id.as_str()).collect();
    for seed in 0..20 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut club = Club::default();
        let mut tablets = [0, 1, 2].map(|member| {
            let mut tablet = Tablet::new();
            tablet.sign_in(member).agree(&mut club);
            tablet
        });
        let mut done = [const { std::collections::BTreeSet::new() }; 3];
        for _ in 0..120 {
            let tablet = &mut tablets[rng.random_range(0..3)];
            let member = tablet.member.0 as usize;
            match rng.random_range(0..6) {
                0 => {
                    tablet.sign_in(rng.random_range(0..3));
                }
                1 => {
                    let lesson = lessons[3 * rng.random_range(0..11) + member];
                    done[member].insert(lesson);
                    tablet.finish(lesson);
                }
                _ => {
                    tablet.step(&mut club);
                }
            }
        }
        for (member, done) in done.iter().enumerate() {
            let done = Vec::from_iter(done.iter().copied());
            for tablet in &mut tablets {
                tablet.sign_in(member).settle(&mut club);
            }
            let writes = club.writes;
            for tablet in &mut tablets {
                assert_eq!(tablet.settle(&mut club).lessons(), done, "seed {seed}");
            }
            assert_eq!((club.starred(member), club.writes), (done, writes), "seed {seed}");
        }
    }
}
