//! The members of a JSON object.

use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::{Deserializer, value::RawValue};

/// Each key with the text of its value, in order. A map would drop a member whose key is repeated.
pub fn members(object: &str) -> serde_json::Result<Vec<(String, &RawValue)>> {
    let mut parser = Deserializer::from_str(object);
    parser.deserialize_map(Members).and_then(|members| parser.end().map(|()| members))
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
