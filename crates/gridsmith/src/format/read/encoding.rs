//! UTF-16 and Windows-1252. A general decoder would bring the tables of every other encoding,
//! which the WebAssembly build has no room for.

/// Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// A whole text, in any of the encodings.
pub(crate) fn decode(bytes: &[u8]) -> String {
    match sniff(bytes) {
        (mark, Some(mut utf16)) => utf16.decode(&bytes[mark..]),
        (mark, None) => bytes[mark..].split_inclusive(|&b| b == b'\n').map(decode_line).collect(),
    }
}

/// A line as UTF-8 if it is valid, and else as Windows-1252.
pub(super) fn decode_line(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map(str::to_owned).unwrap_or_else(|_| {
        let special: Vec<char> = WINDOWS_1252.chars().collect();
        let decode =
            |&byte: &u8| special.get(usize::from(byte ^ 0x80)).copied().unwrap_or(byte.into());
        bytes.iter().map(decode).collect()
    })
}

/// Decodes UTF-16 that arrives in pieces.
pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character that the last piece cut.
    rest: Vec<u8>,
}

/// From the first four bytes of a text: the length of its byte-order mark, and a decoder if it is
/// UTF-16. Without a mark, the zero bytes of ASCII tell.
pub(super) fn sniff(start: &[u8]) -> (usize, Option<Utf16>) {
    let utf16 = |unit| Some(Utf16 { unit, rest: Vec::new() });
    match start {
        [0xef, 0xbb, 0xbf, ..] => (3, None),
        [0xff, 0xfe, ..] => (2, utf16(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => (2, utf16(u16::from_be_bytes)),
        [1..=127, 0, 1..=127, 0, ..] => (0, utf16(u16::from_le_bytes)),
        [0, 1..=127, 0, 1..=127, ..] => (0, utf16(u16::from_be_bytes)),
        _ => (0, None),
    }
}

impl Utf16 {
    pub(super) fn decode(&mut self, piece: &[u8]) -> String {
        self.rest.extend_from_slice(piece);
        let mut units: Vec<u16> = self.rest.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|high_surrogate| matches!(high_surrogate, 0xd800..0xdc00));
        self.rest.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_decodes_as_in_the_standard() {
        let bytes: Vec<u8> = (0..=255).collect();
        assert_eq!(decode_line(&bytes), encoding_rs::WINDOWS_1252.decode(&bytes).0);
    }

    #[test]
    fn a_character_may_be_cut_anywhere() {
        let bytes: Vec<u8> = "12·🧩".encode_utf16().flat_map(u16::to_be_bytes).collect();
        let mut decoder = sniff(&bytes).1.unwrap();
        assert_eq!(bytes.chunks(1).map(|byte| decoder.decode(byte)).collect::<String>(), "12·🧩");
    }
}
