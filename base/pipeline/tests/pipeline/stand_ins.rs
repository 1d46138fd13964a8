// Just enough of macroquad, serde, the runtime and a game for the keys to compile alone. It is no
// module of these tests: `Package::run` includes it in each program.

extern crate self as base_runtime;
extern crate self as macroquad;
extern crate self as serde;

mod math {
    #[derive(Clone, Copy, PartialEq)]
    pub struct Vec2 {
        pub x: f32,
        pub y: f32,
    }

    #[derive(Clone, Copy, PartialEq)]
    pub struct Rect {
        pub x: f32,
        pub y: f32,
        pub w: f32,
        pub h: f32,
    }

    impl Vec2 {
        pub const fn new(x: f32, y: f32) -> Self {
            Self { x, y }
        }
    }

    impl Rect {
        pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
            Self { x, y, w, h }
        }
    }

    impl std::fmt::Debug for Vec2 {
        fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
            [self.x, self.y].fmt(to)
        }
    }

    impl std::fmt::Debug for Rect {
        fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
            [self.x, self.y, self.w, self.h].fmt(to)
        }
    }
}

mod services {
    pub mod events {
        pub struct EventKey<Event, T> {
            pub payload: fn(&Event) -> Option<&T>,
        }
    }
}

mod wiring {
    pub mod payloads {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Loot(pub u8);
    }
}

trait Serializer {
    type Ok;
    type Error;
    fn serialize_str(self, text: &str) -> Result<Self::Ok, Self::Error>;
    fn serialize_newtype_struct(self, name: &str, text: &str) -> Result<Self::Ok, Self::Error>;
}

trait Serialize {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error>;
}

trait Deserializer<'de> {
    type Error: de::Error;
    fn text(self) -> String;
}

trait Deserialize<'de>: Sized {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error>;
}

impl<'de> Deserialize<'de> for String {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(from.text())
    }
}

/// A stored name, to read a key from.
impl Deserializer<'_> for &str {
    type Error = String;

    fn text(self) -> String {
        self.into()
    }
}

impl de::Error for String {
    fn unknown_variant(name: &str, _: &[&str]) -> Self {
        format!("no {name}")
    }
}

/// Gives what a key is stored as, and any mark for the hash.
struct Namer;

impl Serializer for Namer {
    type Ok = String;
    type Error = ();

    fn serialize_str(self, text: &str) -> Result<String, ()> {
        Ok(text.into())
    }

    fn serialize_newtype_struct(self, name: &str, text: &str) -> Result<String, ()> {
        Ok(format!("{text}, {name}"))
    }
}

mod de {
    pub trait Error {
        fn unknown_variant(name: &str, known: &[&str]) -> Self;
    }
}
