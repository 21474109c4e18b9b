//! Which of the library's games are wanted, and in what order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hex_core::Color;
use hex_library::{IndexEntry, Palette, Preset, Progress};
use hex_table::Seat;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::library::{entry_detail, entry_title, player_name};

/// Text without its case and its accents.
pub fn folded(text: &str) -> String {
    let plain = text.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase);
    // Unicode does not decompose these into a letter and an accent.
    let unstruck = |letter| match letter {
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ı' => 'i',
        letter => letter,
    };
    plain.map(unstruck).collect::<String>().replace('ß', "ss")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SortOrder {
    /// The latest to come into the library first.
    #[default]
    Added,
    Date,
    Length,
    Accuracy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ResultFilter {
    Won,
    Lost,
    Unfinished,
}

/// Who is at a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Who {
    #[default]
    Anyone,
    /// The profile in use, under any name.
    Me,
    Named(String),
}

/// Winning, losing and the colour are those of `player`; with anyone there, they are those of the profile in use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    pub words: String,
    pub player: Who,
    pub opponent: Who,
    pub ending: Option<ResultFilter>,
    pub color: Option<Color>,
    pub side: Option<usize>,
    /// The first and the last day, or their beginnings, such as a year.
    pub dates: [String; 2],
    pub is_reviewed: Option<bool>,
    pub order: SortOrder,
}

/// A game that a filter has found: its place among the entries, and the player's seat in it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct SearchHit {
    pub place: usize,
    pub seat: Option<Seat>,
}

/// What a filter needs of each entry, worked out once for a listing.
#[derive(Default)]
pub struct SearchIndex {
    rows: Vec<SearchRow>,
    /// Each player's name and number of games, the commonest first.
    pub names: Vec<(String, usize)>,
    pub sides: Vec<usize>,
}

struct SearchRow {
    names: [String; 2],
    own: Option<Seat>,
    /// All that its row says, folded.
    words: String,
}

/// A date's digits, with its month and its day made two long, so that dates compare as text.
fn comparable(date: &str) -> String {
    let mut parts: Vec<_> =
        date.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).take(3).collect();
    if parts.last().is_some_and(|last| last.len() == 4) {
        parts.reverse();
    }
    parts.iter().map(|part| format!("{part:0>2}")).collect()
}

impl SearchIndex {
    pub fn of(entries: &[IndexEntry], progress: &Progress, palette_for: impl Fn(Preset) -> Palette) -> Self {
        let row = |entry: &IndexEntry| SearchRow {
            names: Seat::BOTH.map(|seat| player_name(&entry.info, seat, progress).text),
            own: entry.info.own_seat(progress),
            words: folded(&format!(
                "{} {} {}",
                entry_title(entry, progress),
                entry_detail(entry, progress, palette_for(entry.info.preset)),
                entry.position.size()
            )),
        };
        let rows: Vec<_> = entries.iter().map(row).collect();
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for (entry, row) in entries.iter().zip(&rows).filter(|(entry, _)| entry.is_a_game()) {
            let named =
                Seat::BOTH.into_iter().filter(|&seat| !player_name(&entry.info, seat, progress).is_you);
            for seat in named {
                *counts.entry(&row.names[seat as usize]).or_default() += 1;
            }
        }
        let mut names: Vec<_> = counts.into_iter().map(|(name, count)| (name.to_owned(), count)).collect();
        names.sort_by_key(|(_, count)| Reverse(*count));
        let sides: std::collections::BTreeSet<_> =
            entries.iter().map(|entry| entry.position.size().width()).collect();
        Self { rows, names, sides: sides.into_iter().collect() }
    }

    pub fn has_own_games(&self) -> bool {
        self.rows.iter().any(|row| row.own.is_some())
    }

    pub fn find(&self, entries: &[IndexEntry], filter: &Filter) -> Vec<SearchHit> {
        let words = folded(&filter.words);
        let [from, to] = filter.dates.each_ref().map(|date| comparable(date));
        let is_in_time = |entry: &IndexEntry| {
            let day = || Some(comparable(&entry.date)).filter(|day| !day.is_empty());
            from.is_empty() && to.is_empty()
                || day().is_some_and(|day| day >= from && (day <= to || day.starts_with(&to)))
        };
        let found = entries.iter().zip(&self.rows).enumerate().filter_map(|(place, (entry, row))| {
            let fits = filter.side.is_none_or(|side| side == entry.position.size().width())
                && filter.is_reviewed.is_none_or(|wanted| wanted == entry.summaries.is_some())
                && (filter.ending != Some(ResultFilter::Unfinished)
                    || entry.winner.is_none() && entry.is_a_game())
                && words.split_whitespace().all(|word| row.words.contains(word))
                && is_in_time(entry);
            if !fits {
                return None;
            }
            Some(SearchHit { place, seat: row.seat_for(entry, filter)? })
        });
        let mut found: Vec<_> = found.collect();
        match filter.order {
            SortOrder::Added => {}
            SortOrder::Date => found.sort_by_cached_key(|it| Reverse(comparable(&entries[it.place].date))),
            SortOrder::Length => found.sort_by_key(|it| Reverse(entries[it.place].moves)),
            SortOrder::Accuracy => found.sort_by_cached_key(|it| {
                let seats = Seat::BOTH.into_iter().filter(|&seat| it.seat.is_none_or(|own| own == seat));
                let accuracies =
                    seats.filter_map(|seat| entries[it.place].summaries.as_ref()?[seat as usize].accuracy);
                Reverse(accuracies.map(|share| (share * 1e4) as u32).min())
            }),
        }
        found
    }
}

impl SearchRow {
    /// None if the game does not fit. It may fit with no seat that is the player's.
    fn seat_for(&self, entry: &IndexEntry, filter: &Filter) -> Option<Option<Seat>> {
        let is = |who: &Who, seat: Seat| match who {
            Who::Anyone => true,
            Who::Me => self.own == Some(seat),
            Who::Named(name) => entry.is_a_game() && self.names[seat as usize] == *name,
        };
        let needs_a_player =
            filter.color.is_some() || matches!(filter.ending, Some(ResultFilter::Won | ResultFilter::Lost));
        let player = match (&filter.player, &filter.opponent) {
            (Who::Anyone, Who::Anyone) if needs_a_player => &Who::Me,
            (Who::Anyone, Who::Anyone) => return Some(self.own),
            (player, _) => player,
        };
        let fits = |&seat: &Seat| {
            let has_ended_so = match filter.ending {
                Some(ResultFilter::Won) => entry.winner == Some(seat),
                Some(ResultFilter::Lost) => entry.winner == Some(seat.other()),
                _ => true,
            };
            let has_color = filter.color.is_none_or(|color| (color == Color::Black) == (seat == entry.black));
            is(player, seat) && is(&filter.opponent, seat.other()) && has_ended_so && has_color
        };
        Seat::BOTH.into_iter().find(fits).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use hex_library::{Library, LibraryGame, MemoryStorage, NewGame, Opponent};
    use hex_progress::ProfileChange;

    use super::*;

    fn found(change: impl FnOnce(&mut Filter)) -> Vec<usize> {
        let entries = [
            "SZ[5]PB[Zoë]PW[Łukasz]DT[2021-03-09]RE[B+];B[a1]",
            "SZ[5]PB[Łukasz]PW[Zoë]DT[2022-11-30]RE[B+];B[a1];W[a2];B[a3]",
            "SZ[7]PB[Zoë Ann]PW[Zoë]RE[B+];B[a1];W[a2]",
            "SZ[7]PB[Łukasz]PW[Zoë Ann]DT[2022-01-01];B[a1]",
        ]
        .map(|game| {
            let record = hex_records::read(format!("(;GM[11]{game})").as_bytes(), None).unwrap();
            let options = NewGame::default().against(Opponent::Human);
            IndexEntry::of(&LibraryGame::from_record(record, &options).unwrap())
        });
        let (mut library, ..) = Library::open(MemoryStorage::default(), |_| String::new());
        library.record(ProfileChange::KnownAs("Łukasz".into()));
        let mut filter = Filter::default();
        change(&mut filter);
        let search = SearchIndex::of(&entries, library.progress(), |_| Palette::BlackWhite);
        search.find(&entries, &filter).iter().map(|it| it.place).collect()
    }

    #[test]
    fn each_filter_finds_just_its_games() {
        let zoe = || Who::Named("Zoë".into());
        assert_eq!(found(|it| it.words = "LUKASZ zoe 5x5".into()), [0, 1]);
        assert_eq!(
            found(|it| {
                it.player = zoe();
                it.ending = Some(ResultFilter::Lost);
            }),
            [1, 2]
        );
        assert_eq!(
            found(|it| {
                it.player = zoe();
                it.opponent = Who::Me;
                it.color = Some(Color::White);
            }),
            [1]
        );
        assert_eq!(found(|it| it.ending = Some(ResultFilter::Won)), [1]);
        assert_eq!(found(|it| it.ending = Some(ResultFilter::Unfinished)), [3]);
        assert_eq!(
            found(|it| {
                it.side = Some(7);
                it.is_reviewed = Some(false);
            }),
            [2, 3]
        );
        assert_eq!(found(|it| it.is_reviewed = Some(true)), [0; 0]);
    }

    #[test]
    fn dates_may_be_partial_or_written_day_first_and_an_undated_game_has_none() {
        assert_eq!(found(|it| it.dates = ["2022".into(), String::new()]), [1, 3]);
        assert_eq!(found(|it| it.dates = ["9.3.2021".into(), "2022-1".into()]), [0, 3]);
        assert_eq!(found(|it| it.order = SortOrder::Date), [1, 3, 0, 2]);
        assert_eq!(found(|it| it.order = SortOrder::Length), [1, 2, 0, 3]);
    }
}
