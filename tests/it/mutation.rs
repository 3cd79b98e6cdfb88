//! Damage of the kinds that typing, pasting and merging do.

use super::random::Random;

/// One to three changes to the text, some of them with pieces of the donor.
pub fn mutated(random: &mut Random, text: &[u8], donor: &[u8]) -> Vec<u8> {
    let mut bytes = text.to_vec();
    for _ in 0..=random.below(3) {
        // Most changes to single bytes are syntax errors, which would hide everything else.
        bytes = match random.below(8) {
            0 => spliced(random, &bytes, donor, |_| true),
            1 => {
                let noise = noise(random, 4);
                spliced(random, &bytes, &noise, |_| true)
            }
            2..5 => spliced(random, &bytes, donor, |byte| *byte == b'\n'),
            _ => spliced(random, &bytes, donor, |byte| b" \n.\"".contains(byte)),
        };
    }
    bytes
}

/// Up to `most` bytes of any value.
pub fn noise(random: &mut Random, most: usize) -> Vec<u8> {
    (0..random.below(most + 1)).map(|_| random.below(256) as u8).collect()
}

/// Removes a piece, adds one of the donor's, or does both. `ends` says where pieces end.
fn spliced(random: &mut Random, text: &[u8], donor: &[u8], ends: fn(&u8) -> bool) -> Vec<u8> {
    let mut pieces: Vec<_> = text.split_inclusive(ends).collect();
    let offered: Vec<_> = donor.split_inclusive(ends).collect();
    let at = random.below(pieces.len() + 1);
    let end = pieces.len().min(at + random.below(2));
    pieces.splice(at..end, offered.get(random.below(offered.len() * 5 / 4 + 1)).copied());
    pieces.concat()
}
