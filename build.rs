//! Gathers the folders of `assets/text` and the fonts of `assets/fonts/extra`, so that a new language
//! needs no code.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// With their names, in order.
fn entries(folder: impl AsRef<Path>) -> Result<Vec<(String, PathBuf)>> {
    let mut found = vec![];
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        found.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
    }
    found.retain(|(name, _)| !name.starts_with('.'));
    found.sort();
    Ok(found)
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets/text\ncargo::rerun-if-changed=assets/fonts/extra");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let mut languages = vec![];
    let mut extras = vec![];
    // Copied, so that the generated code names no path of this checkout: another may share the target folder.
    for (name, font) in entries("assets/fonts/extra")? {
        fs::write(out.join(&name), fs::read(font)?)?;
        extras.push(name);
    }
    fs::write(out.join("fonts.rs"), format!("&{extras:?}"))?;
    for (code, folder) in entries("assets/text")? {
        let mut text = String::new();
        for (_, file) in entries(folder)? {
            text += fs::read_to_string(file)?.trim_start_matches('\u{feff}');
            text += "\n";
        }
        let name = text.lines().find_map(|line| line.strip_prefix("language-name ="));
        languages.push((code.clone(), name.unwrap_or(&code).trim().to_owned()));
        let file = format!("{code}.ftl");
        fs::write(out.join(&file), text)?;
        extras.push(file);
    }
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))?;
    let embedded = extras.iter().map(|name| format!("({name:?}, include_bytes!({name:?}))"));
    Ok(fs::write(out.join("extras.rs"), format!("&[{}]", embedded.collect::<Vec<_>>().join(",")))?)
}
