//! The site's files.

use std::fs;

use crate::clients::TestServer;

fn serve(files: &[(&str, &str)]) -> TestServer {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    for (name, text) in [("index.html", include_str!("../../../../web/root/index.html"))].iter().chain(files)
    {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut server = TestServer::start_in(folder.path(), &format!("--site {}", site.display()));
    server.folder = Some(folder);
    server
}

#[test]
fn the_site_is_served_and_told_of_its_server_and_nothing_hidden_or_beside_it_is() {
    let server = serve(&[("main.js", "start()"), (".env", ""), (".git/config", ""), ("a/.b", "")]);
    assert!(server.get("/").text.contains(r#"<meta name="hex-server" content="./""#));
    assert_eq!(server.get("/main.js").text, "start()");
    for path in ["/../lock", "/%2e%2e/lock", "/.env", "/%2Eenv", "//.env", "/.git", "/.git/config", "/a%2f.b"]
    {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    assert_eq!(server.get("/health").field("store"), "ok");
}

#[test]
fn a_compressed_copy_is_sent_and_only_a_versioned_file_is_cached_for_good() {
    let plain = "plain ".repeat(50_000);
    let files = [("assets-1/a.wasm", &*plain), ("assets-1/a.wasm.gz", "packed"), ("service-worker.js", "")];
    let server = serve(&files);
    let packed = server.send("/assets-1/a.wasm", &[("accept-encoding", "gzip, deflate")], None).unwrap();
    assert_eq!(
        ["content-encoding", "content-type", "vary", "cache-control"].map(|name| &packed.headers[name]),
        ["gzip", "application/wasm", "accept-encoding", "public, max-age=31536000, immutable"]
    );
    assert!(packed.text == "packed" && server.get("/assets-1/a.wasm").text == plain);
    for path in ["/", "/index.html", "/service-worker.js", "/assets-2/a.wasm"] {
        assert_eq!(server.get(path).headers["cache-control"], "no-cache", "{path}");
    }
}
