//! `/docs`: Swagger UI, from its release archive in the binary.

use std::io::{self, Read};

use bytes::Bytes;
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

use crate::files::File;

/// The files of the release that the page loads.
const USED_FILES: [&str; 3] = [
    "swagger-ui.css",
    "swagger-ui-bundle.js",
    "favicon-32x32.png",
];

/// The page and its files, each of which is unpacked when it is first asked for.
pub fn files() -> Vec<File> {
    let mut files = vec![File::new("/docs", include_bytes!("page.html"))];
    for name in USED_FILES {
        let make = move || unpack(name).expect("the embedded archive has the file");
        files.push(File::lazy(format!("/docs/{name}"), make));
    }
    files
}

fn unpack(name: &str) -> Result<Bytes, Box<dyn std::error::Error>> {
    let wanted = format!("/dist/{name}");
    let archive = ZipArchive::from_slice(SWAGGER_UI_VENDORED)?;
    let mut entries = archive.entries();
    while let Some(entry) = entries.next_entry()? {
        if !entry.file_path().as_ref().ends_with(wanted.as_bytes()) {
            continue;
        }
        let packed = archive.get_entry(entry.wayfinder())?.data();
        if entry.compression_method() != CompressionMethod::DEFLATE {
            return Ok(Bytes::copy_from_slice(packed));
        }
        let mut bytes = Vec::with_capacity(entry.uncompressed_size_hint().try_into()?);
        DeflateDecoder::new(packed).read_to_end(&mut bytes)?;
        return Ok(bytes.into());
    }
    Err(io::Error::from(io::ErrorKind::NotFound).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_archive_has_each_file_that_the_page_loads() {
        let [styles, script, icon] = USED_FILES.map(|name| unpack(name).unwrap());
        assert!(str::from_utf8(&styles).unwrap().contains(".swagger-ui"));
        assert!(str::from_utf8(&script).unwrap().contains("SwaggerUIBundle"));
        assert!(icon.starts_with(b"\x89PNG"));
    }
}
