//! Answers into messages.

use fourcast_questions::model::CellName;

/// A value's form in a message.
pub trait Wire<T> {
    fn wire(self) -> T;
}

/// Converts types whose fields have the same names in both. An answer must be named whole, so one that gains a field
/// does not compile until its message has it. Fields after a `;` are not sent.
macro_rules! answers {
    ($($answer:ty => $message:ident { $($field:ident),+ $(; $unsent:ident)? })+) => {$(
        impl Wire<pb::$message> for $answer {
            fn wire(self) -> pb::$message {
                let Self { $($field),+ $(, $unsent: _)? } = self;
                let mut message = pb::$message::default();
                $(message.$field = $field.wire();)+
                message
            }
        }

        /// A field that holds a message is optional even where it is always set.
        impl Wire<Option<pb::$message>> for $answer {
            fn wire(self) -> Option<pb::$message> {
                Some(self.wire())
            }
        }
    )+};
}

pub(super) use answers;

/// Converts enums whose values have the same names in both, but for a message's prefix.
macro_rules! enums {
    ($($name:ident),+) => {$(
        impl Wire<i32> for $name {
            fn wire(self) -> i32 {
                let prefix = pb::$name::Unspecified.as_str_name().trim_end_matches("UNSPECIFIED");
                let mut name = [prefix, self.into()].concat();
                name.make_ascii_uppercase();
                pb::$name::from_str_name(&name).unwrap_or_default().into()
            }
        }
    )+
        #[test]
        fn every_name_has_its_number() {
            use strum::VariantArray;
            $(for &name in $name::VARIANTS {
                assert_ne!(Wire::<i32>::wire(name), 0, "{name:?}");
            })+
        }
    };
}

pub(super) use enums;

macro_rules! scalars {
    ($($wire:ty: $($type:ty),+;)+) => {$($(
        impl Wire<$wire> for $type {
            fn wire(self) -> $wire {
                self.into()
            }
        }
    )+)+};
}

scalars! {
    bool: bool;
    f64: f64;
    String: String, &str;
    i32: i8, u8, u16;
}

/// Seeds, plies and limits, which all fit.
impl Wire<i32> for u32 {
    fn wire(self) -> i32 {
        self.try_into().unwrap_or(i32::MAX)
    }
}

impl Wire<String> for CellName {
    fn wire(self) -> String {
        self.as_str().into()
    }
}

impl<T: Wire<U>, U> Wire<Option<U>> for Option<T> {
    fn wire(self) -> Option<U> {
        self.map(Wire::wire)
    }
}

impl<T: Wire<U>, U> Wire<Vec<U>> for Vec<T> {
    fn wire(self) -> Vec<U> {
        self.into_iter().map(Wire::wire).collect()
    }
}
