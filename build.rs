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

/// Code that names each file beside its compressed bytes, since the fonts alone have 11 MB. It names no path of
/// this checkout, because another may share the target folder.
fn embed(out: &Path, files: &[(String, Vec<u8>)]) -> Result<String> {
    const LEVEL: u8 = 6;
    let mut rows = vec![];
    for (name, bytes) in files {
        let compressed = format!("{name}.deflate");
        fs::write(out.join(&compressed), miniz_oxide::deflate::compress_to_vec(bytes, LEVEL))?;
        rows.push(format!("({name:?}, include_bytes!({compressed:?}))"));
    }
    Ok(format!("&[{}]", rows.join(",")))
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets/text\ncargo::rerun-if-changed=assets/fonts/extra");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let mut languages = vec![];
    let mut extras = vec![];
    for (name, font) in entries("assets/fonts/extra")? {
        extras.push((name, fs::read(font)?));
    }
    let fonts: Vec<_> = extras.iter().map(|(name, _)| name).collect();
    fs::write(out.join("fonts.rs"), format!("&{fonts:?}"))?;
    for (code, folder) in entries("assets/text")? {
        let mut text = String::new();
        for (_, file) in entries(folder)? {
            text += fs::read_to_string(file)?.trim_start_matches('\u{feff}');
            text += "\n";
        }
        let name = text.lines().find_map(|line| line.strip_prefix("language-name ="));
        languages.push((code.clone(), name.unwrap_or(&code).trim().to_owned()));
        let file = format!("{code}.ftl");
        fs::write(out.join(&file), &text)?;
        extras.push((file, text.into_bytes()));
    }
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))?;
    Ok(fs::write(out.join("extras.rs"), embed(&out, &extras)?)?)
}
