//! A kept profile's text: its version, a colon, and the profile as RON, deflated and in Base64.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use hex_online::club::LONGEST_PROFILE;
use hex_progress::Profile;

use super::KeepFault;
use crate::Unreadable;
use crate::document::check_version;

/// It must rise when a profile gains a field, or an earlier release would write the profile back without it.
const VERSION: u32 = 1;
/// Far more than any real profile that fits deflates from.
const MOST_BYTES: u64 = 4 << 20;

pub fn write(profile: &Profile) -> Result<String, KeepFault> {
    let mut encoder = ZlibEncoder::new(vec![], Compression::default());
    encoder.write_all(ron::to_string(profile).expect("plain data").as_bytes()).expect("it is in memory");
    let text = format!("{VERSION}:{}", BASE64_STANDARD.encode(encoder.finish().expect("it is in memory")));
    if text.len() <= LONGEST_PROFILE { Ok(text) } else { Err(KeepFault::TooLarge) }
}

pub fn read(text: &str) -> Result<Profile, Unreadable> {
    let (version, body) = text.split_once(':').ok_or(Unreadable::Damaged)?;
    check_version(version.parse().ok(), VERSION)?;
    let bytes = BASE64_STANDARD.decode(body).map_err(|_| Unreadable::Damaged)?;
    let mut ron = String::new();
    ZlibDecoder::new(&bytes[..])
        .take(MOST_BYTES)
        .read_to_string(&mut ron)
        .map_err(|_| Unreadable::Damaged)?;
    ron::from_str(&ron).map_err(|_| Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use hex_core::Size;
    use hex_engine::Level;
    use hex_progress::{
        Computer, CountedResult, Deed, Difficulty, Merit, ProfileChange, journey, puzzle_of_the_day,
    };
    use jiff::ToSpan;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Of somebody who has tried every puzzle, finished the journey, and played on each day of three years.
    fn heavy(games: usize) -> Profile {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut profile = Profile::default();
        for puzzle in hex_coach::all_puzzles() {
            profile.record(&ProfileChange::Tried(puzzle.clone().into(), rng.random()));
        }
        for stop in journey() {
            profile.record(&ProfileChange::Finished(stop.id.clone(), Merit::default()));
        }
        for day in jiff::civil::date(2027, 1, 1).series(1.day()).take(1095) {
            let key = puzzle_of_the_day(day, Difficulty::Easy).key();
            profile.record(&ProfileChange::Did(day, Deed::Solved(key)));
        }
        let mut ended = 1_800_000_000_000;
        for _ in 0..games {
            ended += rng.random_range(60_000..90_000_000);
            let began = jiff::Timestamp::from_millisecond(ended - rng.random_range(0..60_000)).unwrap();
            let id = format!("{}-{:04x}", began.strftime("%F-%H%M%S%3f"), rng.random::<u16>());
            let against = Computer {
                level: Level::new(rng.random_range(1..=10)).unwrap(),
                evaluator: Default::default(),
            };
            let size = Size::square(rng.random_range(7..=13)).unwrap();
            let opponent_rating = Some(against.rating());
            let result = CountedResult {
                against,
                size,
                won: rng.random(),
                merit: Merit::default(),
                opponent_rating,
                ended,
            };
            profile.record(&ProfileChange::EndedGame(id, result));
        }
        profile
    }

    #[test]
    fn a_heavy_users_profile_fits_and_one_beyond_that_is_refused() {
        let profile = heavy(1_500);
        assert_eq!(read(&write(&profile).unwrap()), Ok(profile));
        assert_eq!(write(&heavy(5_000)), Err(KeepFault::TooLarge));
    }

    #[test]
    fn a_text_that_is_cut_or_of_a_later_release_is_known_as_such() {
        let text = write(&Profile::numbered(3)).unwrap();
        for end in 0..text.len() - 8 {
            assert_eq!(read(&text[..end]), Err(Unreadable::Damaged), "{end}");
        }
        assert_eq!(read(&text.replacen('1', "2", 1)), Err(Unreadable::Newer));
    }
}
