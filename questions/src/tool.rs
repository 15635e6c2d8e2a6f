//! Questions as tools for AI assistants: a short schema in, and short text out.

use fourcast_engine::notation::{Game, quote};
use serde_json::{Map, Value, json};

use crate::model::{Cell, Evaluation, Outcome, Player, Rules, StateResponse};
use crate::request::{Field, Form, Kind};
use crate::{Endpoint, Error, Question, read_json, schema, to_json};

/// The last sentence of an answer that ran out of time.
pub(crate) const OUT_OF_TIME: &str =
    "Not everything was proven in time. A higher time_limit_ms may help.";

/// The arguments of a call.
pub type Arguments = Map<String, Value>;

/// The JSON schema of a tool's arguments, where `lang` is one of `languages`. It has no references, which not every
/// model's provider accepts. An optional property may be null, since a host in strict mode has the model fill in all of them.
pub fn schema(endpoint: &Endpoint, languages: &[String]) -> Map<String, Value> {
    object(endpoint.fields, |field| property(field, languages))
}

fn object(form: Form, property: impl Fn(&Field) -> Value) -> Map<String, Value> {
    let listed = form.fields().filter(|field| field.is_in_tools);
    let properties = listed.clone().map(|field| (field.name, property(field)));
    let mut object = Map::from_iter([
        ("type".into(), json!("object")),
        ("properties".into(), properties.collect()),
    ]);
    let required = listed.filter(|field| field.is_required);
    let required: Vec<&str> = required.map(|field| field.name).collect();
    if !required.is_empty() {
        object.insert("required".into(), required.into());
    }
    object
}

/// A list of objects. Their optional fields are those of the other tools, and are not described again.
fn list_of(form: Form, most: usize, languages: &[String]) -> Value {
    let brief = |field: &Field| {
        let mut property = property(field, languages);
        if let (Value::Object(property), false) = (&mut property, field.is_required) {
            property.remove("description");
        }
        property
    };
    json!({"type": "array", "items": object(form, brief), "minItems": 1, "maxItems": most})
}

fn property(field: &Field, languages: &[String]) -> Value {
    let mut property = match (field.kind, field.item_form) {
        (Kind::List(_, most), Some(form)) => list_of(form, most, languages),
        (kind, _) => {
            let mut named = schema::Schemas::new();
            let own = kind.schema(&mut named);
            named.into_values().next().unwrap_or(own)
        }
    };
    let first_sentence = field.about.split_inclusive(". ").next().unwrap_or_default();
    if !field.is_self_evident {
        property["description"] = first_sentence.trim_end().into();
    }
    if field.is_required {
        return property;
    }
    property["type"] = json!([property["type"], "null"]);
    if field.name == "lang" {
        property["description"] = "The language of the coach's sentences.".into();
        property["enum"] = languages.into();
    }
    if let Some(Value::Array(names)) = property.get_mut("enum") {
        names.push(Value::Null);
    }
    if let Value::Object(property) = &mut property {
        property.remove("format");
    }
    property
}

/// Reads a question from a call. A model that must fill in every property gives some that do not apply, and those are
/// dropped where the API would refuse them.
pub fn read<Q: Question>(mut arguments: Arguments) -> Result<Q, Error> {
    drop_fillers(&mut arguments);
    read_json("", &to_json(&arguments))
}

/// Drops the properties that do not apply, here and in each object of a list.
fn drop_fillers(arguments: &mut Arguments) {
    let is_blank = |value: &Value| value.as_str().is_some_and(|text| text.trim().is_empty());
    // A blank is a mark that `empty` may name.
    arguments.retain(|name, value| !value.is_null() && (!is_blank(value) || name == "empty"));
    if !arguments.contains_key("board") && !arguments.contains_key("cells") {
        arguments.remove("turn");
    }
    if arguments.contains_key("strength") {
        arguments.remove("level");
    }
    let lists = arguments.values_mut().filter_map(Value::as_array_mut);
    for item in lists.flatten().filter_map(Value::as_object_mut) {
        drop_fillers(item);
    }
}

/// The board of a game, in the form of [`board`].
pub(crate) fn board_of(game: &Game) -> Vec<String> {
    board(&StateResponse::new(game))
}

/// The board with the names of its cells, how to send it again, and whose turn it is.
pub(crate) fn board(state: &StateResponse) -> Vec<String> {
    let spaced = |marks: &mut dyn Iterator<Item = char>| {
        marks.flat_map(|mark| [' ', mark]).collect::<String>()
    };
    let rows = (1..=state.rules.height).rev().zip(&state.board);
    let mut lines: Vec<_> = rows
        .map(|(row, marks)| format!("{row:>2}{}", spaced(&mut marks.chars())))
        .collect();
    lines.push(format!(
        "  {}",
        spaced(&mut ('a'..='z').take(state.rules.width.into()))
    ));
    lines.extend(unusual_rules(&state.rules));
    lines.push(match &state.moves {
        Some(moves) => format!("moves: \"{moves}\""),
        None => format!("board: \"{}\"", state.board.join("/")),
    });
    if let Some(marks) = &state.marks {
        for (sent, shown) in [(&marks.first, "x"), (&marks.second, "o")] {
            let renamed = sent.as_ref().filter(|sent| *sent != shown);
            lines.extend(renamed.map(|sent| format!("Your {} is {shown} here.", quote(sent))));
        }
    }
    lines.push(status(state));
    if state.can_claim_draw.is_some() {
        lines.push("The player to move may claim a draw.".into());
    }
    lines
}

/// A sentence for each rule that a model could not guess from the board.
fn unusual_rules(rules: &Rules) -> impl Iterator<Item = String> {
    let sentences = [
        (rules.wrap.is_some(), "The left and right edges join."),
        (rules.misere.is_some(), "Whoever completes a line loses."),
        (rules.blocked.is_some(), "Nobody may use a cell marked #."),
        (
            rules.filled_sides.is_some(),
            "The outer columns started full.",
        ),
        (
            rules.pop_out.is_some(),
            "A move such as pd1 takes the mover's own disc out of the bottom row.",
        ),
    ];
    sentences
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, sentence)| sentence.into())
}

/// Who is to move, or how the game ended.
fn status(state: &StateResponse) -> String {
    let runs: Vec<_> = state
        .winning_lines
        .iter()
        .map(|line| cells(&line.cells))
        .collect();
    let runs = runs.join(" and ");
    match (state.to_move, state.winner) {
        (Some(player), _) => format!("{} is to move.", mark(player)),
        (None, Some(winner)) if state.rules.misere.is_some() => {
            let loser = mark(opponent(winner));
            format!(
                "{} has won, because {loser} completed {runs}.",
                mark(winner)
            )
        }
        (None, Some(winner)) => format!("{} has won with {runs}.", mark(winner)),
        (None, None) => "The game is drawn.".into(),
    }
}

fn opponent(player: Player) -> Player {
    fourcast_engine::Player::from(player).opponent().into()
}

/// A player's mark on the board.
pub(crate) fn mark(player: Player) -> char {
    if player == Player::First { 'x' } else { 'o' }
}

/// The names of cells.
pub(crate) fn cells<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    cells
        .into_iter()
        .map(|cell| cell.name.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

/// What is proven for the player who is to move, or that nothing is.
pub(crate) fn proven(evaluation: &Evaluation, player: Player) -> String {
    let winner = match evaluation.outcome {
        Outcome::Unknown => return "not proven".into(),
        Outcome::Draw => return "a draw".into(),
        Outcome::Win => player,
        Outcome::Loss => opponent(player),
    };
    let Some(plies) = evaluation.plies else {
        return format!("{} wins", mark(winner));
    };
    // In misère, and after a pop that makes the opponent's line, the loser moves last.
    let last_mover = if plies % 2 == 1 {
        player
    } else {
        opponent(player)
    };
    let wins = format!("{} wins", mark(winner));
    match (last_mover == winner, plies.div_ceil(2)) {
        (true, 1) => format!("{wins} with its next move"),
        (true, moves) => format!("{wins} in {moves} moves of its own"),
        (false, 1) => format!("{wins} after {}'s next move", mark(last_mover)),
        (false, moves) => format!("{wins} after {moves} more moves of {}'s", mark(last_mover)),
    }
}
