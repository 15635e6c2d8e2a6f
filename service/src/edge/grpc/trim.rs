//! Decoding that keeps just one game more than a request may have, so that the question is still refused.
//!
//! An empty game is two bytes on the wire and about 200 in memory, so the generated decoder would turn a request of
//! 1 MiB into 100 MB before anything could count its games.

use bytes::{Buf, BufMut};
use fourcast_questions::request::NamedValue;
use prost::encoding::{DecodeContext, WireType, message};
use prost::{DecodeError, Message};

use super::read::IntoFields;

/// A message that can hold games.
pub trait Trim: Message + Default {
    /// Decodes one field, and drops the surplus games.
    fn merge_trimmed(
        &mut self,
        tag: u32,
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError>;
}

/// Implements [`Trim`] for each request that has `games`, and for the batch item that may hold it in the field with
/// the given number.
macro_rules! requests_with_games {
    ($($request:ident $(in $item:ident = $item_tag:literal)?;)+) => {
        $(impl Trim for pb::$request {
            fn merge_trimmed(
                &mut self,
                tag: u32,
                wire_type: prost::encoding::WireType,
                bytes: &mut impl bytes::Buf,
                context: prost::encoding::DecodeContext,
            ) -> Result<(), prost::DecodeError> {
                prost::Message::merge_field(self, tag, wire_type, bytes, context)?;
                self.games.truncate(MAX_GAMES + 1);
                Ok(())
            }
        })+

        impl Trim for pb::BatchItem {
            fn merge_trimmed(
                &mut self,
                tag: u32,
                wire_type: prost::encoding::WireType,
                bytes: &mut impl bytes::Buf,
                context: prost::encoding::DecodeContext,
            ) -> Result<(), prost::DecodeError> {
                $($(if tag == $item_tag {
                    let request = $crate::edge::grpc::trim::field(wire_type, bytes, context)?;
                    self.question = Some(pb::batch_item::Question::$item(request));
                    return Ok(());
                })?)+
                prost::Message::merge_field(self, tag, wire_type, bytes, context)
            }
        }

        /// The number of games in a batch item.
        pub(super) fn games_in(item: &pb::BatchItem) -> usize {
            match &item.question {
                $($(Some(pb::batch_item::Question::$item(request)) => request.games.len(),)?)+
                _ => 0,
            }
        }
    };
}

pub(super) use requests_with_games;

/// A message that is decoded with [`Trim`].
#[derive(Default)]
pub struct Trimmed<M>(pub M);

/// Decodes a field that holds a message.
pub fn field<M: Trim>(
    wire_type: WireType,
    bytes: &mut impl Buf,
    context: DecodeContext,
) -> Result<M, DecodeError> {
    let mut field = Trimmed::default();
    message::merge(wire_type, &mut field, bytes, context)?;
    Ok(field.0)
}

impl<M: Trim> Message for Trimmed<M> {
    fn merge_field(
        &mut self,
        tag: u32,
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError> {
        self.0.merge_trimmed(tag, wire_type, bytes, context)
    }

    fn encode_raw(&self, bytes: &mut impl BufMut) {
        self.0.encode_raw(bytes);
    }

    fn encoded_len(&self) -> usize {
        self.0.encoded_len()
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

impl<M: IntoFields> IntoFields for Trimmed<M> {
    fn into_fields(self) -> Vec<NamedValue<'static>> {
        self.0.into_fields()
    }
}

#[cfg(test)]
mod tests {
    use fourcast_proto::current as pb;
    use fourcast_questions::questions::MAX_GAMES;

    use super::*;

    fn trimmed<M: Trim>(message: M) -> M {
        Trimmed::decode(&message.encode_to_vec()[..]).unwrap().0
    }

    #[test]
    fn surplus_games_are_not_kept() {
        let request = |games| {
            pb::EstimateStrengthRequest::default()
                .with_games(vec![pb::PlayedGame::default(); games])
        };
        let item = |games| pb::BatchItem::default().with_strength(request(games));
        for (sent, kept) in [(3, 3), (5000, MAX_GAMES + 1)] {
            assert_eq!(trimmed(request(sent)), request(kept));
            assert_eq!(trimmed(item(sent)), item(kept));
        }
    }
}
