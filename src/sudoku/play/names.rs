//! Enums whose values have names, which Rust and C share.

/// Makes an enum, its `ALL` and its names from one list.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum $type { $($(#[$doc])* $variant,)* }

        impl $type {
            /// Every value, in order.
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            /// What players call it.
            pub const fn name(self) -> &'static str {
                match self.c_name().to_str() {
                    Ok(name) => name,
                    Err(_) => "",
                }
            }

            pub(crate) const fn c_name(self) -> &'static core::ffi::CStr {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}
pub(super) use named_enum;
