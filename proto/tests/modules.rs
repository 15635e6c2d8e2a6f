//! The two modules are one protocol.

use fourcast_proto::{current, v1};
use prost::Message;

#[test]
fn setters_make_the_message_that_a_released_literal_does() {
    let position = current::Position::default()
        .with_rules(current::Preset::Small)
        .with_gravity(false)
        .with_cells([0, 1])
        .with_turn("x")
        .maybe_width(Some(5))
        .maybe_height(None);
    let item = current::BatchItem::default()
        .with_move(current::ChooseMoveRequest::default().with_position(position));

    let position = v1::Position {
        rules: v1::Preset::Small.into(),
        gravity: Some(false),
        cells: vec![0, 1],
        turn: Some("x".into()),
        width: Some(5),
        ..Default::default()
    };
    let request = v1::ChooseMoveRequest {
        position: Some(position),
        level: 0,
        seed: None,
        time_limit_ms: None,
    };
    let released = v1::BatchItem {
        question: Some(v1::batch_item::Question::Move(request)),
    };
    assert_eq!(item.encode_to_vec(), released.encode_to_vec());
}

#[test]
fn a_released_message_reads_an_answer_with_newer_fields() {
    let answer = current::GetHintResponse::default()
        .with_themes([current::Theme::Blocks])
        .with_lookahead("A draw.");
    let read = v1::GetHintResponse::decode(answer.encode_to_vec().as_slice()).unwrap();
    assert_eq!(
        read,
        v1::GetHintResponse {
            themes: vec![v1::Theme::Blocks.into()],
            ..Default::default()
        }
    );
}
