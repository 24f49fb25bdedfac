//! Takes a page apart.

use std::path::{Path, PathBuf};

/// Where a link on a page leads, from the top of the checkout.
pub fn target(page: &str, link: &str) -> PathBuf {
    Path::new(page).with_file_name(link)
}

/// Each fenced block in this language, with the text before it.
pub fn blocks<'a>(text: &'a str, language: &str) -> Vec<(&'a str, &'a str)> {
    let parts: Vec<&str> = text.split("```").collect();
    let block =
        |pair: &[&'a str]| Some((pair[0], pair[1].strip_prefix(language)?.strip_prefix('\n')?));
    parts.chunks_exact(2).filter_map(block).collect()
}

/// The targets of a text's links and images.
pub fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next())
}
