//! Just enough SVG for lecture slides.
//!
//! A picture is drawn on its own white card, so it reads the same on light and dark pages.

use super::message::printable;

/// A position, as (x, y) from the top left corner.
pub type Spot = (f64, f64);

/// The colour of text and outlines.
pub const INK: &str = "#1f2328";
/// The colour of lines that only guide the eye.
pub const FAINT: &str = "#d0d7de";
/// The colour of the card.
pub const PAPER: &str = "#ffffff";

const COLOURS: [&str; 7] =
    ["#0067a5", "#c04f00", "#007a5a", "#a8457f", "#7a6200", "#5b4bb5", "#57606a"];

/// Every release has ended a picture's first line in this way, and [`is_ours`] relies on that.
const END_OF_FIRST_TAG: &str = r#"role="img" font-family="Verdana, 'DejaVu Sans', sans-serif">"#;

/// Whether this text starts as an [`Svg`] does. A drawing program that saves one lays it out anew.
pub fn is_ours(text: &str) -> bool {
    let mut lines = text.lines();
    lines.next().is_some_and(|line| line.starts_with("<svg ") && line.ends_with(END_OF_FIRST_TAG))
        && lines.next().is_some_and(|line| line.starts_with("<title>"))
}

/// Colour number `index`, dark enough to carry white text. After a few, the colours repeat.
pub fn colour(index: usize) -> &'static str {
    COLOURS[index % COLOURS.len()]
}

/// Like [`colour`], but with 64 more colours before they repeat.
pub fn shade(index: usize) -> String {
    let level = |part: usize| ((index * 27 % 64) >> (2 * part)) % 4 * 0x30;
    let further = || format!("#{:02x}{:02x}{:02x}", level(0), level(1) * 3 / 4, level(2));
    COLOURS.get(index).map_or_else(further, |colour| colour.to_string())
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its centre.
    Middle,
    /// Its right end.
    End,
}

/// A picture being drawn. Later shapes cover earlier ones.
#[derive(Debug)]
pub struct Svg(Vec<String>);

impl Svg {
    /// An empty card. `title` is what a screen reader says.
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let inner_width = width - 2.0;
        let inner_height = height - 2.0;
        Self(vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" {END_OF_FIRST_TAG}"#
            ),
            format!("<title>{}</title>", escape(title)),
            format!(
                r#"<rect x="1" y="1" width="{inner_width:.0}" height="{inner_height:.0}" rx="12" fill="{PAPER}" stroke="{FAINT}"/>"#
            ),
        ])
    }

    /// One line of text, centred on `y`.
    pub fn text(&mut self, (x, y): Spot, size: f64, anchor: Anchor, fill: &str, text: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let baseline = y + 0.35 * size;
        let text = escape(text);
        self.0.push(format!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
        ));
    }

    /// A circle around a centre.
    pub fn circle(&mut self, (x, y): Spot, radius: f64, fill: &str, stroke: &str) {
        self.0.push(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{stroke}" stroke-width="2"/>"#
        ));
    }

    /// A square with rounded corners around a centre.
    pub fn square(&mut self, centre: Spot, side: f64, fill: &str, stroke: &str) {
        self.rectangle(centre, (side, side), fill, stroke);
    }

    /// A rectangle with rounded corners around a centre.
    pub fn rectangle(
        &mut self,
        (x, y): Spot,
        (width, height): (f64, f64),
        fill: &str,
        stroke: &str,
    ) {
        let left = x - width / 2.0;
        let top = y - height / 2.0;
        self.0.push(format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width}" height="{height}" rx="5" fill="{fill}" stroke="{stroke}" stroke-width="2"/>"#
        ));
    }

    /// Whatever `draw` draws is scaled, and moved to have its top left corner at a spot.
    pub fn inset(&mut self, (x, y): Spot, scale: f64, draw: impl FnOnce(&mut Self)) {
        self.0.push(format!(r#"<g transform="translate({x:.1} {y:.1}) scale({scale})">"#));
        draw(self);
        self.0.push("</g>".into());
    }

    /// A straight line.
    pub fn line(&mut self, (x1, y1): Spot, (x2, y2): Spot, width: f64, stroke: &str) {
        self.0.push(format!(
            r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="{stroke}" stroke-width="{width}"/>"#
        ));
    }

    /// An arrow that keeps `gap` away from both ends. A white edge lets it pass over another.
    pub fn arrow(&mut self, from: Spot, to: Spot, gap: f64, stroke: &str) {
        let dx = to.0 - from.0;
        let dy = to.1 - from.1;
        let length = (dx * dx + dy * dy).sqrt();
        let dx = dx / length;
        let dy = dy / length;
        let at = |along: f64, aside: f64| {
            (from.0 + along * dx - aside * dy, from.1 + along * dy + aside * dx)
        };
        let tip = length - gap;
        let neck = length - gap - 11.0;
        self.line(at(gap, 0.0), at(neck, 0.0), 8.0, PAPER);
        self.line(at(gap, 0.0), at(neck + 1.0, 0.0), 3.0, stroke);
        let corners = [at(tip, 0.0), at(neck, 6.0), at(neck, -6.0)];
        let corners = corners.map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ");
        self.0.push(format!(r#"<polygon points="{corners}" fill="{stroke}"/>"#));
    }

    /// The finished file.
    pub fn finish(self) -> String {
        self.0.join("\n") + "\n</svg>\n"
    }
}

fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_become_markup() {
        let mut svg = Svg::new(10.0, 10.0, "<a>&\x07");
        svg.text((0.0, 0.0), 9.0, Anchor::Start, INK, "</text>");
        let file = svg.finish();
        assert!(file.contains(r"<title>&lt;a&gt;&amp;\u{7}</title>"));
        assert!(file.contains(">&lt;/text&gt;</text>"));
    }
}
