//! Messages that name a format.

use super::pattern;
use crate::schema::facts::{Constraint, Format};
use crate::source::Str;

pub(super) fn stock(text: &str) -> Option<Constraint> {
    let formats = [
        (pattern!(r"^expected \S* to be a valid UUID"), Format::Uuid),
        (pattern!(r"^expected \S* to be a valid RFC3339|^Invalid RFC3339"), Format::Timestamp),
        (pattern!(r"^expected \S* to be a base64 string"), Format::Base64),
        (pattern!(r"^expected \S* to (be a valid CIDR Value|contain a valid Value)"), Format::Cidr),
        (pattern!(r"^expected \S* to contain a valid network Value,"), Format::NetworkCidr),
        (pattern!(r"^expected \S* to contain a valid IP,"), Format::Ip),
        (pattern!(r"^expected \S* to contain a valid IPv4 address"), Format::Ipv4),
        // The SDK's test for IPv6 passes any address.
        (pattern!(r"^expected \S* to contain a valid IPv6 address"), Format::Ip),
        (pattern!(r"^expected \S* to be a valid MAC address"), Format::Mac),
        (pattern!(r"^expected \S* to (have a host|be a valid url)"), Format::Url(Vec::new())),
        (pattern!(r"contains an invalid JSON: |^Invalid JSON String Value"), Format::Json),
        (pattern!(r"^Invalid ARN Value"), Format::Arn),
        (pattern!(r"cannot parse '.*' as (int|float): "), Format::Number),
        (
            pattern!(r"(parsing|cannot parse) Azure ID: parse |[Uu]nable to parse [A-Z][\w ]+ ID"),
            Format::AzureId(None),
        ),
    ];
    let schemes = pattern!(r#"to have a url with schema of: "([a-z,]+)""#).firsts(text).next();
    let url = schemes.map(|schemes| Format::Url(schemes.split(',').map(Str::from).collect()));
    let named = || formats.into_iter().find(|(words, _)| words.is_in(text)).map(|(_, f)| f);
    url.or_else(|| azure_id(text)).or_else(named).map(Constraint::Format)
}

/// From the example that the message gives, in which keys and names alternate.
fn azure_id(text: &str) -> Option<Format> {
    let scoped = pattern!(r#"with the regex "\^\(\(\.\)\{1,\}\)(/[\w./(){},]+)""#);
    if let Some([tail]) = scoped.groups(text) {
        let tail = tail.replace("(.){1,}", "*");
        return (!tail.contains('(')).then(|| Format::AzureId(Some(format!("**{tail}").into())));
    }
    let example =
        pattern!(r"Expected an? .* ID that matched.*\n\n> (/\S+)\n").firsts(text).next()?;
    let literals = pattern!(r#"literal value "([^"]+)"|Resource Provider \[for example '([^']+)'"#);
    let literals: Vec<_> = literals.firsts(text).collect();
    // A scope counts as one segment, and a caller that wraps the message may take other IDs too.
    let count = example.matches('/').count();
    let is_whole = (0..=count).all(|at| text.contains(&format!("* Segment {at} ")) == (at < count));
    if !is_whole || literals.is_empty() || !text.starts_with("parsing ") {
        return Some(Format::AzureId(None));
    }
    let segments = example.split('/').map(|segment| {
        if segment.is_empty() || literals.contains(&segment) { segment } else { "*" }
    });
    Some(Format::AzureId(Some(segments.collect::<Vec<_>>().join("/").into())))
}

/// A guess from the words, which the study must bear out. "Or" announces something more.
pub(super) fn in_prose(text: &str) -> Option<Constraint> {
    let format = Constraint::Format;
    let shape = |pattern: &str| Constraint::Matches(pattern.into());
    let ip_or_cidr = Constraint::AnyOf(vec![format(Format::Ip), format(Format::Cidr)]);
    let with_alternatives = [
        (pattern!(r"IPV4 address and/or slash|(?i)\bIP\w*( address)? or (a )?CIDR"), ip_or_cidr),
        (pattern!(r"as a valid base64 value"), format(Format::Base64)),
        (pattern!(r"be (an integer|a valid port number)[^,]* or ['\x22]"), format(Format::Number)),
        (pattern!(r"^expected 2 or 3 path segments"), format(Format::Url(Vec::new()))),
        (
            pattern!(r"(?i)(https or (an? )?(Amazon )?S3|S3 or https) UR[IL]"),
            format(Format::Url(Vec::new())),
        ),
    ];
    let guesses = [
        (pattern!(r"is an invalid ARN|(?i)valid ARN\b"), format(Format::Arn)),
        (pattern!(r"valid CIDR|invalid CIDR address"), format(Format::Cidr)),
        (pattern!(r"valid IPv4 address"), format(Format::Ipv4)),
        (pattern!(r"(valid|to) IP address"), format(Format::Ip)),
        (pattern!(r"(?i)valid (UUID|GUID)"), format(Format::Uuid)),
        (pattern!(r"valid JSON|looking for beginning of value"), format(Format::Json)),
        (pattern!(r"time: invalid duration"), format(Format::Duration)),
        (pattern!(r"'P' period mark|(?i)ISO ?8601 duration"), format(Format::IsoDuration)),
        (pattern!(r"(?i)RFC ?3339|2006-01-02T15:04:05Z07"), format(Format::Timestamp)),
        (pattern!(r"(?i)base-?64"), format(Format::Base64)),
        (pattern!(r"(?i)valid e-?mail"), format(Format::Email)),
        (pattern!(r"(?i)valid (https? )?url"), format(Format::Url(Vec::new()))),
        (
            pattern!(r"be an? (\d+-bit )?integer|strconv\.(Atoi|Parse(Int|Float))"),
            format(Format::Number),
        ),
        (pattern!(r"exactly 12 digits|valid AWS account ID"), shape(r"^\d{12}$")),
        (pattern!(r"look like AWS Region|valid AWS Region"), shape(r"^[a-z]+(-[a-z]+)+-\d+$")),
        (pattern!(r"ddd:hh24:mi-ddd:hh24:mi"), shape(r"^(?i)[a-z]{3}:\d+:\d+-[a-z]{3}:\d+:\d+$")),
        (pattern!(r"\x22hh24:mi-hh24:mi"), shape(r"^\d+:\d+-\d+:\d+$")),
        (pattern!(r"(?i)yyyy'?-'?MM'?-|as \x222006-01-02"), shape(r"^\d{4}-\d+-\d+")),
        (pattern!(r"(?i)\bHH'?:'?mm'?:'?ss"), shape(r"\d+:\d+:\d+")),
        (pattern!(r"(?i)\bHH:mm\b"), shape(r"\d+:\d+")),
        (pattern!(r"(?i)ISO ?8601 (date|time)"), shape(r"^[+-]?\d")),
        (pattern!(r"^invalid value .* \(IAM members must"), shape(r"^(\w+:.|all\w+$|project\w+$)")),
    ];
    let is_plain = !pattern!(r"(?i)\b(or|either|when|if)\b").is_in(text);
    let mut all = with_alternatives.into_iter().chain(guesses.into_iter().filter(|_| is_plain));
    let guess = all.find(|(words, _)| words.is_in(text)).map(|(_, constraint)| constraint);
    guess.or_else(|| affix(text).filter(|_| is_plain))
}

fn affix(text: &str) -> Option<Constraint> {
    let stated = pattern!(concat!(
        r#"(must|should|doesn't|(?:must |can|may )not) (begin|start|end) with (?:the )?(?:prefix )?"#,
        r#"(?:["'`]([^"'`\s]+)["'`]|([\w.]*[-/:][\w/:.-]*?)\)?$)"#
    ));
    let [verb, side, quoted, bare] = stated.groups(text)?;
    let affix = Str::from(quoted.max(bare));
    match side {
        _ if verb.ends_with("not") => None,
        "end" => Some(Constraint::Suffix(affix)),
        _ => Some(Constraint::Prefix(affix)),
    }
}
