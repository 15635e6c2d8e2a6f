//! Decoders that stop keeping an estimate's games just past the limit, so that the question is still refused.
//!
//! An empty game is two bytes on the wire and about 200 in memory, as an empty [batch](super::batch) item is.

use bytes::{Buf, BufMut};
use fourcast_proto::current as pb;
use fourcast_questions::questions::MAX_GAMES;
use fourcast_questions::request::NamedValue;
use prost::encoding::{DecodeContext, WireType, message};
use prost::{DecodeError, Message};

use super::read::IntoFields;

/// The number of `strength` in a `BatchItem`.
const STRENGTH_TAG: u32 = 7;

/// A message that can hold games, and is decoded as usual but for the surplus ones.
#[derive(Default)]
pub struct Trimmed<M>(pub M);

impl<M: HoldsGames> Trimmed<M> {
    /// Decodes a field that holds such a message.
    pub fn field(
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<M, DecodeError> {
        let mut field = Self::default();
        message::merge(wire_type, &mut field, bytes, context).map(|()| field.0)
    }
}

type Merged = Result<(), DecodeError>;

pub trait HoldsGames: Message + Default {
    fn merge_trimmed(
        &mut self,
        tag: u32,
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Merged;
}

impl HoldsGames for pb::EstimateStrengthRequest {
    fn merge_trimmed(
        &mut self,
        tag: u32,
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Merged {
        self.merge_field(tag, wire_type, bytes, context)?;
        self.games.truncate(MAX_GAMES + 1);
        Ok(())
    }
}

impl HoldsGames for pb::BatchItem {
    fn merge_trimmed(
        &mut self,
        tag: u32,
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Merged {
        if tag != STRENGTH_TAG {
            return self.merge_field(tag, wire_type, bytes, context);
        }
        self.question = Some(pb::batch_item::Question::Strength(Trimmed::field(
            wire_type, bytes, context,
        )?));
        Ok(())
    }
}

impl<M: HoldsGames> Message for Trimmed<M> {
    fn merge_field(
        &mut self,
        tag: u32,
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Merged {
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
    use super::*;

    #[test]
    fn surplus_games_are_not_kept() {
        let request = |games| {
            pb::EstimateStrengthRequest::default()
                .with_games(vec![pb::PlayedGame::default(); games])
        };
        for (sent, kept) in [(3, 3), (5000, MAX_GAMES + 1)] {
            let alone =
                Trimmed::<pb::EstimateStrengthRequest>::decode(&request(sent).encode_to_vec()[..])
                    .unwrap();
            assert_eq!(alone.0, request(kept));
            let item = |games| pb::BatchItem::default().with_strength(request(games));
            assert_eq!(
                Trimmed::<pb::BatchItem>::decode(&item(sent).encode_to_vec()[..])
                    .unwrap()
                    .0,
                item(kept)
            );
        }
    }
}
