//! Every game that was played or imported: as a list, as one player's insights, or as results.

use bevy::prelude::{Component, Res, ResMut, Single, With};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_library::{IndexEntry, Insights, Progress};

use super::batch::ReviewBatch;
use super::filter::{Filter, SearchHit, SearchIndex, SortOrder, Who};
use super::filter_form::{self, FilterForm, NamePicker, who_name};
use super::insights::{self, MistakePositions};
use super::{results, rows};
use crate::base::navigation::OpenForm;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::cards::{note, panel};
use crate::kit::controls::text_field;
use crate::kit::icons;
use crate::kit::layout::{columns, row, take_bottom, take_right, take_top};
use crate::kit::page::page_frame;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, CORNER, GAP, regular, theme};
use crate::kit::widgets::text;
use crate::library::{Library, library_command};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum GamesView {
    #[default]
    List,
    Insights,
    Results,
}

#[derive(Component, Default)]
pub struct GamesPage {
    view: GamesView,
    filter: Filter,
    /// The listing, and the profiles, that `search` was made for.
    searched: Option<(u32, Progress)>,
    search: SearchIndex,
    /// The filter that has found these games, and their insights.
    applied: Option<Filter>,
    found: Vec<SearchHit>,
    insights: Insights,
    pub positions: MistakePositions,
}

impl GamesPage {
    /// Insights are about someone, and over time.
    fn filter_in_force(&self) -> Filter {
        let mut filter = self.filter.clone();
        if self.view == GamesView::Insights {
            let commonest = if self.search.has_own_games() { None } else { self.search.names.first() };
            if filter.player == Who::Anyone {
                filter.player = commonest.map_or(Who::Me, |(name, _)| Who::Named(name.clone()));
            }
            filter.order = SortOrder::Date;
        }
        filter
    }

    fn refresh(&mut self, library: &Library, shell: &Shell) {
        let entries = library.index().unwrap_or_default();
        let progress = library.progress();
        // Whose games they are depends on the profiles, too.
        let is_current =
            |(edition, known): &(u32, Progress)| *edition == library.index_edition() && known == progress;
        if !self.searched.as_ref().is_some_and(is_current) {
            self.searched = Some((library.index_edition(), progress.clone()));
            self.search = SearchIndex::of(entries, progress, |preset| shell.theme.palette_for(preset));
            self.applied = None;
        }
        let filter = self.filter_in_force();
        if self.applied.as_ref() != Some(&filter) {
            self.found = self.search.find(entries, &filter);
            let own: Vec<_> =
                self.found.iter().filter_map(|hit| Some((&entries[hit.place], hit.seat?))).collect();
            self.insights = Insights::of(&own);
            self.applied = Some(filter);
        }
    }
}

pub fn draw(
    page: Single<&mut GamesPage, With<Active>>,
    mut shell: Shell,
    library: Res<Library>,
    mut batch: ResMut<ReviewBatch>,
) {
    let page = page.into_inner().into_inner();
    let ui = &mut shell.screen("library");
    let entries = library.index().unwrap_or_default();
    let progress = library.progress();
    page.refresh(&library, &shell);
    let count = entries.len();
    let found = page.found.len();
    let subtitle = match library.index() {
        None => String::new(),
        Some(_) if found == count => tr!("library-count", count = count),
        Some(_) => tr!("library-found", found = found, count = count),
    };
    let mut area = page_frame(ui, &mut shell, [&tr!("library-title"), &subtitle], true);
    let shown = page.filter.clone();
    draw_bars(ui, &mut shell, &mut area, page);
    let undoes = library.may_undo_delete()
        && draw_strip(ui, &mut area, tr!("library-deleted"), tr!("button-undo"), 0.0);
    if let Some((done, all)) = batch.progress() {
        let words = tr!("batch-progress", number = done + 1, all = all);
        if draw_strip(ui, &mut area, words, tr!("button-stop"), done as f32 / all as f32) {
            *batch = ReviewBatch::default();
        }
    }

    let mut kind = None;
    panel(ui, area, (&shown, page.view), |ui| match page.view {
        _ if library.index().is_none() || library.is_busy() && count == 0 => note(ui, tr!("library-loading")),
        GamesView::Results => {
            let games = page.found.iter().map(|hit| &entries[hit.place]);
            results::draw(ui, &results::tally(games, found < count, progress));
        }
        _ if count == 0 => note(ui, tr!("library-empty")),
        GamesView::Insights => {
            let name = who_name(&page.filter_in_force().player);
            draw_offers(ui, &mut shell, &mut batch, entries, page);
            kind = insights::draw(ui, &page.insights, name, shell.theme.palette);
        }
        GamesView::List if found == 0 => note(ui, tr!("library-no-match")),
        GamesView::List => {
            draw_offers(ui, &mut shell, &mut batch, entries, page);
            rows::draw(ui, &mut shell, entries, &page.found, progress);
        }
    });
    shell.menu(|ui, shell| {
        shell.item(ui, tr!("menu-analysis"), true, OpenForm::Analysis(shell.settings.new_game.side));
        shell.item(ui, tr!("menu-export-all"), count > 0, library_command(hex_library::Library::export_all));
        shell.item(ui, tr!("backup-menu"), true, OpenForm::Backup);
    });
    rows::draw_menu(&mut shell, progress);
    filter_form::draw(&mut shell, &mut page.filter, &page.search, found);
    insights::draw_positions(&mut shell, &page.positions, &library);
    if let Some(list) = kind {
        let moves = list.moves.clone();
        page.positions = None;
        shell.send(library_command(|library| library.fetch_second_tries(moves)));
        shell.open(list);
    }
    if undoes {
        shell.send(library_command(hex_library::Library::undo_delete));
    }
    if page.applied != Some(page.filter_in_force()) {
        ui.ctx().request_repaint();
    }
}

/// The search, the filter, the import and the views: in one row where there is room.
fn draw_bars(ui: &mut Ui, shell: &mut Shell, area: &mut Rect, page: &mut GamesPage) {
    let mut bar = take_top(area, CONTROL);
    let import = take_right(&mut bar, 96.0);
    let views = if area.width() < 620.0 { take_top(area, CONTROL) } else { take_right(&mut bar, 290.0) };
    let filter = take_right(&mut bar, CONTROL);
    text_field(ui, bar, &tr!("library-search"), &mut page.filter.words, 80);
    let is_set = page.filter != Filter { words: page.filter.words.clone(), ..Filter::default() };
    if Button::new(tr!("filter-title")).icon(icons::FILTER).lit(is_set).at(ui, filter) {
        shell.open(FilterForm);
    }
    let names = [
        (GamesView::List, tr!("library-list")),
        (GamesView::Insights, tr!("library-insights")),
        (GamesView::Results, tr!("library-results")),
    ];
    for ((view, name), place) in names.into_iter().zip(columns(views, 3, GAP / 2.0)) {
        if Button::new(name).lit(page.view == view).at(ui, place) {
            page.view = view;
        }
    }
    if Button::new(tr!("library-import")).main().at(ui, import) {
        shell.send(OpenForm::Import);
    }
}

fn draw_offers(
    ui: &mut Ui,
    shell: &mut Shell,
    batch: &mut ReviewBatch,
    entries: &[IndexEntry],
    page: &GamesPage,
) {
    let found = || page.found.iter().map(|it| &entries[it.place]);
    let unreviewed = || {
        found().filter(|entry| {
            entry.summaries.is_none() && entry.is_a_game() && entry.moves > 0 && !entry.help_costs_a_star
        })
    };
    let count = if batch.progress().is_none() { unreviewed().count() } else { 0 };
    let offers = usize::from(count > 0) + usize::from(page.view == GamesView::Insights);
    if offers == 0 {
        return;
    }
    let mut places = columns(row(ui, CONTROL), offers, GAP);
    if page.view == GamesView::Insights
        && let Some(place) = places.next()
    {
        let other = Button::new(tr!("insights-other-player")).with_icon(icons::PERSON).quiet();
        shell.offer(ui, place, vec![(other, Effect::open(NamePicker::default()))]);
    }
    if let Some(place) = places.next()
        && Button::new(tr!("batch-start", count = count)).with_icon(icons::COACH).quiet().at(ui, place)
    {
        *batch = ReviewBatch::of(unreviewed().map(|entry| entry.info.id.clone()));
    }
}

/// Cuts a line with a button off the bottom, filled to `share`. Says whether the button was pressed.
fn draw_strip(ui: &Ui, area: &mut Rect, words: String, label: String, share: f32) -> bool {
    let theme = theme(ui);
    let mut strip = take_bottom(area, CONTROL);
    ui.painter().rect_filled(strip, CORNER, theme.panel);
    let button = take_right(&mut strip, 104.0);
    let inside = strip.shrink2(vec2(16.0, 0.0));
    text(ui, inside, Align2::LEFT_CENTER, &words, regular(14.0), theme.text);
    let track = Rect::from_min_size(inside.left_bottom() - vec2(0.0, 7.0), vec2(share * inside.width(), 3.0));
    ui.painter().rect_filled(track, 1.5, theme.accent);
    Button::new(label).at(ui, button)
}
