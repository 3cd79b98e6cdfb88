//! One byte for each character.
//!
//! `\p{L}{1,256}` takes tens of milliseconds to compile as UTF-8. So characters beyond ASCII that
//! a pattern cannot tell apart share one byte above 127, and every class compiles as bytes.

use std::borrow::Cow;
use std::fmt::Write;

use regex_syntax::hir::ClassUnicode;

use super::parser::Piece;

const FIRST_SYMBOL: u8 = 0x80;
/// Bounds the work of comparing every class with every run.
const MOST_COMPARISONS: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Alphabet {
    /// The first code point of each run of like characters beyond ASCII, and the run's symbol.
    runs: Vec<(u32, u8)>,
}

fn contains(class: &ClassUnicode, point: u32) -> bool {
    let at = class.ranges().partition_point(|range| u32::from(range.end()) < point);
    class.ranges().get(at).is_some_and(|range| u32::from(range.start()) <= point)
}

impl Alphabet {
    /// A pattern's alphabet, and the pattern over it. `None` if it needs too many symbols.
    pub fn translate(pieces: &[Piece]) -> Option<(Self, String)> {
        let classes: Vec<_> =
            pieces.iter().filter_map(Piece::class).filter(|class| !class.is_ascii()).collect();
        let mut starts: Vec<u32> = (classes.iter().flat_map(|class| class.ranges()))
            .flat_map(|range| [u32::from(range.start()), u32::from(range.end()) + 1])
            .chain([FIRST_SYMBOL.into()])
            .filter(|&start| start >= FIRST_SYMBOL.into())
            .collect();
        starts.sort_unstable();
        starts.dedup();
        if starts.len().saturating_mul(classes.len()) > MOST_COMPARISONS {
            return None;
        }

        let (mut samples, mut runs) = (Vec::new(), Vec::new());
        for start in starts {
            let is_like = |&sample: &u32| {
                classes.iter().all(|class| contains(class, sample) == contains(class, start))
            };
            let index = samples.iter().position(is_like).unwrap_or_else(|| {
                samples.push(start);
                samples.len() - 1
            });
            runs.push((start, FIRST_SYMBOL.checked_add(u8::try_from(index).ok()?)?));
        }

        let mut pattern = String::new();
        for piece in pieces {
            match piece {
                Piece::Syntax(text) => pattern.push_str(text),
                Piece::Class(class) => write_class(&mut pattern, class, &samples).ok()?,
            }
        }
        Some((Self { runs }, pattern))
    }

    pub fn encode<'t>(&self, text: &'t str) -> Cow<'t, [u8]> {
        if text.is_ascii() {
            return Cow::Borrowed(text.as_bytes());
        }
        let symbol = |character: char| {
            let after = self.runs.partition_point(|&(start, _)| start <= character.into());
            let run = after.checked_sub(1).and_then(|at| self.runs.get(at));
            run.map_or(character as u8, |&(_, symbol)| symbol)
        };
        text.chars().map(symbol).collect()
    }
}

/// `samples` holds one code point for each symbol.
fn write_class(pattern: &mut String, class: &ClassUnicode, samples: &[u32]) -> std::fmt::Result {
    let ascii = (class.iter().take_while(|range| range.start().is_ascii()))
        .map(|range| (range.start() as u8, range.end().min('\x7f') as u8));
    let symbols = (samples.iter().zip(FIRST_SYMBOL..=u8::MAX))
        .filter(|(sample, _)| contains(class, **sample))
        .map(|(_, symbol)| (symbol, symbol));
    let mut ranges = ascii.chain(symbols).peekable();
    if ranges.peek().is_none() {
        return pattern.write_str(r"[^\x00-\xff]");
    }
    pattern.push('[');
    ranges.try_for_each(|(first, last)| write!(pattern, r"\x{first:02x}-\x{last:02x}"))?;
    pattern.write_char(']')
}
