//! Assembles the static site: `hex-site MODULES LICENCES OUT`, from the project's root. It uses
//! wasm-bindgen as a library, so the version cannot differ from the game's.

mod page;
mod relaxed;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn copy_into(folder: &Path, files: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    for file in files {
        let copy = folder.join(file.file_name().unwrap_or_default());
        fs::copy(&file, copy).with_context(|| format!("cannot copy {}", file.display()))?;
    }
    Ok(())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Writes what is fetched only when it is needed, and returns the names.
fn write_extras(folder: &Path) -> Result<Vec<String>> {
    fs::create_dir_all(folder)?;
    copy_into(folder, files_in(Path::new("assets/fonts/extra"))?)?;
    for language in files_in(Path::new("assets/text"))?.into_iter().filter(|path| !path.ends_with("en")) {
        let texts = files_in(&language)?.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
        fs::write(folder.join(name_of(&language) + ".ftl"), texts.join("\n").replace('\u{feff}', ""))?;
    }
    Ok(files_in(folder)?.iter().map(|path| name_of(path)).collect())
}

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [modules, licences, out] = &arguments[..] else { bail!("usage: hex-site MODULES LICENCES OUT") };
    let draft = out.join("assets");
    fs::create_dir_all(&draft)?;
    for module in ["hex.wasm", "hex_worker.wasm"] {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(modules.join(module)).web(true)?.typescript(false);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&draft)?;
    }
    fs::copy(draft.join("hex_worker_bg.wasm"), draft.join("hex_worker_relaxed.wasm"))?;
    // A page loads the relaxed worker in place of the other, which is as long.
    let mut wasm_bytes = 0;
    for path in ["hex_bg.wasm", "hex_worker_bg.wasm"].map(|name| draft.join(name)) {
        let module = relaxed::without_relaxed_simd(&fs::read(&path)?)?;
        wasm_bytes += module.len();
        fs::write(path, module)?;
    }
    copy_into(&draft, ["web/page/worker.js".into(), "assets/fonts/Inter-Regular.ttf".into()])?;
    copy_into(out, [files_in(Path::new("web/root"))?, files_in(Path::new("assets/icons"))?].concat())?;
    page::inline_parts(&out.join("index.html"))?;
    let extras = write_extras(&draft.join("extra"))?;
    let language_files: Vec<_> =
        extras.iter().map(String::as_str).filter(|it| !it.starts_with("block-")).collect();

    // The folder is named by a checksum of the whole site, so no cache can serve a stale file from it.
    let mut checksum = crc32fast::Hasher::new();
    let all_files = [files_in(&draft)?, files_in(&draft.join("extra"))?, files_in(out)?].concat();
    for file in all_files.into_iter().filter(|path| path.is_file()) {
        checksum.update(&fs::read(&file)?);
    }
    let assets = format!("assets-{:08x}", checksum.finalize());
    fs::rename(&draft, out.join(&assets))?;

    let mut kept = vec![];
    let site_files = [files_in(&out.join(&assets))?, files_in(out)?].concat();
    for file in site_files.into_iter().filter(|path| path.is_file()) {
        kept.push(file.strip_prefix(out)?.to_string_lossy().replace('\\', "/"));
    }
    let templates = ["index.html", "service-worker.js"];
    kept.retain(|name| !templates.contains(&name.as_str()));
    for path in templates.map(|name| out.join(name)) {
        let text = fs::read_to_string(&path)?
            .replace("{{assets}}", &assets)
            .replace("{{files}}", &kept.join(" "))
            .replace("{{extras}}", &extras.join(" "))
            .replace("{{languages}}", &language_files.join(" "))
            .replace("{{bytes}}", &wasm_bytes.to_string());
        fs::write(path, text)?;
    }
    copy_into(out, [licences.clone()])
}
