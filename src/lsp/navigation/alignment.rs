//! Keeps a file's `=` signs and trailing comments lined up when names in it change their length.

use crate::formatter;
use crate::pipeline::fixes::spliced;
use crate::source::{SourceFile, Span};

pub(super) type Edit = (Span, String);

/// `None` if they overlap.
pub(super) fn applied(source: &SourceFile, edits: &[Edit]) -> Option<String> {
    let edits = edits.iter().map(|(span, new)| (span.range(), new.as_str()));
    String::from_utf8(spliced(source.text.as_bytes(), edits)?).ok()
}

/// The spaces to add and remove beside these edits. There are none for a file that was not lined up,
/// whose author may want it so.
pub(super) fn after(source: &SourceFile, edits: &[Edit]) -> Option<Vec<Edit>> {
    (formatter::aligned(source.text.as_bytes()) == source.text.as_bytes()).then_some(())?;
    let edited = applied(source, edits)?;
    let aligned = formatter::aligned(edited.as_bytes());
    let (mut old, mut new, mut found) = (edited.as_bytes(), aligned.as_slice(), Vec::new());
    let spaces = |text: &[u8]| text.iter().take_while(|&&byte| byte == b' ').count();
    loop {
        let shared = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        (old, new) = (old.get(shared..)?, new.get(shared..)?);
        let (removed, added) = (spaces(old), spaces(new));
        if removed + added == 0 {
            return (old == new).then_some(found);
        }
        let start = before_edits(edited.len() - old.len(), edits)?;
        found.push((Span::new(source.id, start..start + removed), " ".repeat(added)));
        (old, new) = (old.get(removed..)?, new.get(added..)?);
    }
}

/// Where a place in the edited text was. `None` if an edit wrote it.
fn before_edits(mut offset: usize, edits: &[Edit]) -> Option<usize> {
    for (span, new) in edits {
        let Some(past_start) = offset.checked_sub(span.start as usize) else { break };
        offset = span.end as usize + past_start.checked_sub(new.len())?;
    }
    Some(offset)
}
