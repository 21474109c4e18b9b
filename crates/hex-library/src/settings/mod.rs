//! What the player has chosen. It is stored as `settings.ron`.

mod materials;
mod new_game;

use hex_core::Orientation;
pub use materials::{BoardStyle, Material, Materials, StoneStyle};
pub use new_game::{First, HANDICAPS, LONGEST_NAME, MATCH_LENGTHS, NewGame, Opponent, Preset, SIDES};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::document::Document;

/// The colours of the first and the second player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Palette {
    BlueVermilion,
    RedBlue,
    BlackWhite,
}

/// The desktop's window, as it was left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowPlace {
    /// In logical pixels.
    pub size: Option<[u16; 2]>,
    /// In physical pixels. Wayland tells none.
    pub corner: Option<[i32; 2]>,
    pub is_full_screen: bool,
}

pub const SCALES: std::ops::RangeInclusive<u8> = 80..=200;

/// What the coach draws on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overlays {
    pub links: bool,
    pub routes: bool,
    pub thinnest: bool,
    pub must_play: bool,
    pub dead: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub(crate) version: u32,
    /// A code. None follows the device.
    pub language: Option<String>,
    pub light_theme: bool,
    /// What was chosen. [`Self::materials`] gives what a profile may have.
    pub board_style: BoardStyle,
    pub stone_style: StoneStyle,
    /// None follows the rule set.
    pub palette: Option<Palette>,
    pub color_blind: bool,
    /// None follows the rule set, and is on for a finger.
    pub confirm_moves: Option<bool>,
    /// None fits the window.
    pub orientation: Option<Orientation>,
    pub move_numbers: bool,
    pub cell_shading: bool,
    pub reduced_motion: bool,
    /// Whether two people sit on opposite sides of the screen.
    pub face_to_face: bool,
    pub muted: bool,
    pub ambience: bool,
    pub vibration: bool,
    /// In percent.
    pub volume: u8,
    /// Whether the player has dismissed the explanation of a swap of sides.
    pub knows_swap: bool,
    /// Whether the offer of a guided first game has been taken or declined.
    pub is_welcomed: bool,
    /// Whether the system is to tell the player when a game waits for them.
    pub notifies: bool,
    /// Whether the offer of notifications has been taken or declined.
    pub knows_notifications: bool,
    /// Whether the rivals make remarks.
    pub remarks: bool,
    /// Whether the coach uses terms that no finished lesson has brought in.
    pub all_terms: bool,
    /// The size of the interface, in percent.
    pub scale: u8,
    /// In a game, and in a review or an analysis.
    pub overlays: Overlays,
    pub study_overlays: Overlays,
    /// Whether help that costs a star is given without asking first.
    pub accepts_cost_of_help: bool,
    /// Earlier releases kept the player's names in imported games here. They go to the first profile.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) own_names: Vec<String>,
    /// The server for invitations, as it was typed.
    pub server: String,
    pub new_game: NewGame,
    pub window: WindowPlace,
    /// Who opens this run's games, if the command line says.
    #[serde(skip)]
    pub first_by_flag: Option<First>,
}

/// The fields that differ between the two are the ones to set.
pub(crate) struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

impl Document for Settings {
    const KEY: &str = "settings.ron";
    const VERSION: u32 = 1;
    type Change = SettingsChange;

    fn apply(&mut self, SettingsChange { before, after }: &SettingsChange) {
        let fields = |settings: &Self| serde_json::to_value(settings).expect("plain data");
        let mut merged = fields(self);
        set_changed_fields(&mut merged, &fields(before), &fields(after));
        *self = serde_json::from_value(merged).unwrap_or_else(|_| after.clone());
    }

    fn from_version(_: u32, text: &str) -> ron::error::SpannedResult<Self> {
        let mut settings: Self = ron::from_str(text)?;
        settings.clamp();
        Ok(settings)
    }
}

fn set_changed_fields(stored: &mut Value, before: &Value, after: &Value) {
    match (stored, after) {
        (Value::Object(stored), Value::Object(after)) if before.is_object() => {
            stored.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, after) in after {
                if before[key] != *after {
                    set_changed_fields(stored.entry(key).or_insert(Value::Null), &before[key], after);
                }
            }
        }
        (stored, _) => *stored = after.clone(),
    }
}

impl Settings {
    /// Brings numbers that were edited by hand into range.
    fn clamp(&mut self) {
        self.volume = self.volume.min(100);
        if let Some(orientation) = &mut self.orientation {
            orientation.turns %= 12;
        }
        self.scale = self.scale.clamp(*SCALES.start(), *SCALES.end());
        self.new_game.clamp();
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: None,
            light_theme: false,
            board_style: BoardStyle::default(),
            stone_style: StoneStyle::default(),
            palette: None,
            color_blind: false,
            confirm_moves: None,
            orientation: None,
            move_numbers: false,
            cell_shading: false,
            reduced_motion: false,
            face_to_face: false,
            muted: false,
            ambience: false,
            vibration: true,
            volume: 70,
            knows_swap: false,
            is_welcomed: false,
            notifies: false,
            knows_notifications: false,
            remarks: true,
            all_terms: false,
            scale: 100,
            overlays: Overlays::default(),
            study_overlays: Overlays::default(),
            accepts_cost_of_help: false,
            own_names: vec![],
            server: String::new(),
            new_game: NewGame::default(),
            window: WindowPlace::default(),
            first_by_flag: None,
        }
    }
}
