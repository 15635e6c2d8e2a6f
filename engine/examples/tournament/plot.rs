//! Draws Elo against strength, for docs/strength.svg.

use crate::players::level_strengths;

const LINES: [(&str, &str); 2] = [("Standard", "#1f5fbf"), ("Large", "#c2570c")];
const LEFT: f64 = 60.0;
const RIGHT: f64 = 620.0;
const TOP: f64 = 30.0;
const BOTTOM: f64 = 320.0;
const ELO_STEP: u32 = 500;

/// The plot of each setting's rating on Standard and on Large.
pub fn svg(ratings: &[(u8, [f64; 2])]) -> String {
    let highest = ratings
        .iter()
        .flat_map(|&(_, both)| both)
        .fold(1.0, f64::max)
        * 1.05;
    let x = |strength: u8| (LEFT + (RIGHT - LEFT) * f64::from(strength) / 100.0).round();
    let y = |elo: f64| (BOTTOM - (BOTTOM - TOP) * elo / highest).round();
    let text = |x: f64, y: f64, anchor: &str, colour: &str, words: &str| {
        format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
    };
    let mut parts = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 370" font-family="sans-serif" font-size="13">"#
            .into(),
        "<title>Elo against strength</title>".into(),
        r#"<rect width="640" height="370" fill="white"/>"#.into(),
        text(10.0, 18.0, "start", "#333", "Elo above random play"),
        text(x(50), BOTTOM + 40.0, "middle", "#333", "strength"),
    ];
    for elo in (0..=highest as u32).step_by(ELO_STEP as usize) {
        parts.push(format!(
            r##"<path d="M{LEFT} {}H{RIGHT}" stroke="#ddd"/>"##,
            y(elo.into())
        ));
        parts.push(text(
            LEFT - 8.0,
            y(elo.into()) + 4.0,
            "end",
            "#333",
            &elo.to_string(),
        ));
    }
    for (level, strength) in level_strengths() {
        parts.push(format!(
            r##"<path d="M{} {TOP}V{BOTTOM}" stroke="#999" stroke-dasharray="3 4"/>"##,
            x(strength)
        ));
        parts.push(text(
            x(strength) + 5.0,
            BOTTOM - 8.0,
            "start",
            "#666",
            level.name(),
        ));
    }
    for &(strength, _) in ratings {
        parts.push(text(
            x(strength),
            BOTTOM + 20.0,
            "middle",
            "#333",
            &strength.to_string(),
        ));
    }
    for (board, (name, colour)) in LINES.into_iter().enumerate() {
        let points = ratings
            .iter()
            .map(|&(strength, both)| (x(strength), y(both[board])));
        let line: Vec<String> = points.clone().map(|(x, y)| format!("{x},{y}")).collect();
        parts.push(format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="2"/>"#,
            line.join(" ")
        ));
        parts.extend(
            points.map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>"#)),
        );
        parts.push(text(
            LEFT + 10.0,
            TOP + 24.0 + 18.0 * board as f64,
            "start",
            colour,
            name,
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}
