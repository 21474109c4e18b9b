//! A module uses only modules on lower floors.

use std::path::Path;

use crate::{files_in, first_word};

/// From the ground up.
const FLOORS: [&[&str]; 10] = [
    &["platform"],
    &["base"],
    &["kit"],
    &["board", "engine", "library"],
    &["session"],
    &["coach"],
    &["online"],
    &[
        "home", "play", "study", "learn", "games", "club", "today", "programs", "options", "help",
        "announce", "sound",
    ],
    &["app"],
    &["lib", "main"],
];

fn floor(module: &str) -> Option<usize> {
    FLOORS.iter().position(|modules| modules.contains(&module))
}

/// What a file of `src/` uses, and may not.
fn breaches(path: &Path, source: &str) -> Vec<String> {
    let path = path.with_extension("");
    let names: Vec<_> =
        path.iter().skip(1).map(|name| name.to_str().unwrap()).filter(|name| *name != "mod").collect();
    let own = floor(names[0]).unwrap_or_else(|| panic!("{} has no floor", names[0]));
    let named = source.split("crate::").skip(1).flat_map(|path| match path.strip_prefix('{') {
        Some(list) => {
            list.split(';').next().unwrap().split(',').map(|item| first_word(item.trim())).collect()
        }
        None => vec![first_word(path)],
    });
    let is_allowed = |module: &&str| {
        module.is_empty() || *module == names[0] || floor(module).is_some_and(|other| other < own)
    };
    let way_out = "super::".repeat(names.len());
    let climbs_out = source.split("#[cfg(test)]").next().unwrap().contains(&way_out);
    named
        .filter(|module| !is_allowed(module))
        .chain(climbs_out.then_some("super"))
        .map(String::from)
        .collect()
}

#[test]
fn imports_point_downwards() {
    for (path, source) in files_in("src") {
        assert_eq!(breaches(&path, &source), [""; 0], "in {}", path.display());
    }
}

#[test]
fn an_import_upwards_sideways_or_by_super_is_found() {
    let source =
        "use crate::{base, study};\nuse crate::play::X;\nuse super::super::Y;\nfn f() { crate::app::run() }";
    assert_eq!(breaches(Path::new("src/play/menu.rs"), source), ["study", "app", "super"]);
}
