//! The shipped form: a magic number, a version byte, then the netlist in postcard under zlib.

use crate::{Bits, Net, Netlist, NetlistError};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MAGIC: &[u8] = b"CCLN";
const VERSION: u8 = 2;
const MAX_INFLATED_BYTES: usize = 256 << 20;

impl Netlist {
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(self).expect("a netlist always serialises");
        [MAGIC, &[VERSION], &miniz_oxide::deflate::compress_to_vec_zlib(&body, 9)].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetlistError> {
        let Some([version, body @ ..]) = bytes.strip_prefix(MAGIC) else {
            return Err(NetlistError::NotANetlist);
        };
        if *version != VERSION {
            return Err(NetlistError::Version { found: *version, expected: VERSION });
        }
        let body =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(body, MAX_INFLATED_BYTES)
                .map_err(|_| NetlistError::Damaged)?;
        postcard::from_bytes(&body).map_err(|_| NetlistError::Damaged)
    }
}

// A vector's nets are mostly consecutive, so their differences compress to almost nothing.
impl Serialize for Bits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut previous = 0;
        serializer.collect_seq(
            self.iter()
                .map(|net| net.0.wrapping_sub(std::mem::replace(&mut previous, net.0)) as i32),
        )
    }
}

impl<'de> Deserialize<'de> for Bits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut net = 0u32;
        let nets = Vec::<i32>::deserialize(deserializer)?.into_iter().map(|difference| {
            net = net.wrapping_add_signed(difference);
            Net(net)
        });
        Ok(Self(nets.collect()))
    }
}
