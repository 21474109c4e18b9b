//! The page holds its own style, picture and script. That saves requests, and a page that has come at all
//! can say that the rest has not.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A file of `web/page/` together with what it imports.
fn bundle(name: &str) -> Result<String> {
    let output = Command::new("esbuild")
        .arg(Path::new("web/page").join(name))
        .args(["--bundle", "--format=esm", "--minify", "--external:*.ttf"])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run esbuild")?;
    ensure!(output.status.success(), "esbuild could not bundle {name}");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn inline_parts(page: &Path) -> Result<()> {
    let style = format!("<style>{}</style>", bundle("page.css")?);
    let script = format!(r#"<script type="module">{}</script>"#, bundle("main.js")?);
    let mut text = fs::read_to_string(page)?;
    for (tag, part) in [
        (r#"<link rel="stylesheet" href="page.css" />"#, style),
        (r#"<img src="rule.svg" alt="" />"#, fs::read_to_string("web/page/rule.svg")?),
        (r#"<script type="module" src="main.js"></script>"#, script),
    ] {
        ensure!(text.contains(tag), "the page has no {tag}");
        text = text.replace(tag, &part);
    }
    Ok(fs::write(page, text)?)
}
