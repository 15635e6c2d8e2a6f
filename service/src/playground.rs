//! The playground, a page that plays the game through the JSON API, and the elements that it is built on.
//! Both are embedded, so that they work offline.

use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use include_dir::{Dir, include_dir};

use crate::files::File;

/// The page may load its own files and call its own service, and nothing else: no inline code, and no text as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

static SITE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/playground/site");

/// The elements as one script, which `playground/bundle.js` writes.
static ELEMENTS: &[u8] = include_bytes!("../playground/fourcast.js");

/// The page at `/`, its files under `/playground/`, and the script that other sites load.
pub fn files() -> Vec<File> {
    let mut files = vec![File::new("/fourcast.js", ELEMENTS).for_any_origin()];
    let mut folders = vec![&SITE];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let name = file.path().to_string_lossy();
            let path = match name.as_ref() {
                "index.html" => "/".to_owned(),
                _ if name.ends_with(".d.ts") => continue,
                _ => format!("/playground/{name}"),
            };
            files.push(
                File::new(path, file.contents())
                    .with_header(CONTENT_SECURITY_POLICY, POLICY)
                    .with_header(REFERRER_POLICY, "no-referrer"),
            );
        }
    }
    files
}
