//! Recognising formats, each as loosely as the loosest parser that providers use for it.

use std::net::{IpAddr, Ipv4Addr};

use ipnet::IpNet;
use serde::de::IgnoredAny;

use super::Format;
use crate::source::Str;

impl Format {
    pub fn admits(&self, text: &str) -> bool {
        match self {
            Self::Cidr => cidr(text).is_some(),
            Self::Ipv4Cidr => cidr(text).is_some_and(|net| net.addr().to_canonical().is_ipv4()),
            Self::Ipv6Cidr => cidr(text).is_some_and(|net| net.addr().is_ipv6()),
            Self::NetworkCidr => cidr(text).is_some_and(|net| net.addr() == net.network()),
            Self::Ip => address(text).is_some(),
            Self::Ipv4 => address(text).is_some_and(|ip| ip.to_canonical().is_ipv4()),
            Self::Ipv6 => address(text).is_some_and(|ip| ip.is_ipv6()),
            Self::Mac => {
                let digits = text.chars().filter(|c| !":-.".contains(*c));
                digits.clone().all(|c| c.is_ascii_hexdigit())
                    && matches!(digits.count(), 12 | 16 | 40)
            }
            Self::Arn => text.starts_with("arn:") && text.matches(':').count() >= 5,
            Self::AzureId(None) => text.contains('/'),
            Self::AzureId(Some(template)) => has_segments(text, template),
            Self::Uuid => uuid::Uuid::try_parse(text).is_ok(),
            Self::Json => is_json(text),
            Self::Url(schemes) => is_url(text, schemes),
            Self::Duration => is_duration(text),
            Self::IsoDuration => is_iso_duration(text),
            Self::Timestamp => is_timestamp(text),
            Self::Base64 => {
                let mut data = text.trim_end_matches(['=', '\r', '\n']).chars();
                data.all(|c| c.is_ascii_alphanumeric() || "+/\r\n".contains(c))
            }
            Self::Email => text.contains('@'),
            Self::Number => text.parse::<f64>().is_ok() || text.starts_with("0x"),
        }
    }
}

/// Providers built with older Go take leading zeros in IPv4.
pub(crate) fn address(text: &str) -> Option<IpAddr> {
    text.parse().ok().or_else(|| {
        let octets: Vec<u8> = text.split('.').map(decimal).collect::<Option<_>>()?;
        Some(Ipv4Addr::from(<[u8; 4]>::try_from(octets).ok()?).into())
    })
}

/// Digits alone, leading zeros included.
pub(crate) fn decimal(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn cidr(text: &str) -> Option<IpNet> {
    let (ip, prefix) = text.split_once('/')?;
    IpNet::new(address(ip)?, decimal(prefix)?).ok()
}

/// Case and stray slashes are let through, since Azure's parsers differ on them.
fn has_segments(id: &str, template: &str) -> bool {
    let mut given = id.rsplit('/').filter(|segment| !segment.is_empty());
    for wanted in template.rsplit('/').filter(|segment| !segment.is_empty()) {
        if wanted == "**" {
            return true;
        }
        if !given.next().is_some_and(|given| wanted == "*" || wanted.eq_ignore_ascii_case(given)) {
            return false;
        }
    }
    given.next().is_none()
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

fn is_url(text: &str, schemes: &[Str]) -> bool {
    text.split_once("://").is_some_and(|(scheme, rest)| {
        !rest.is_empty()
            && (schemes.is_empty() || schemes.iter().any(|s| s.eq_ignore_ascii_case(scheme)))
    })
}

fn is_duration(text: &str) -> bool {
    let text = text.strip_prefix(['+', '-']).unwrap_or(text);
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    let is_unit = |unit| matches!(unit, "" | "ns" | "us" | "µs" | "μs" | "ms" | "s" | "m" | "h");
    text == "0"
        || text.starts_with(in_number)
            && !text.ends_with(in_number)
            && text.split(in_number).all(is_unit)
}

fn is_iso_duration(text: &str) -> bool {
    let is_amount = |amount: &str| {
        let mut digits = amount.trim_start_matches(['+', '-']).chars();
        digits.all(|c| c.is_ascii_digit() || c == '.' || c == ',')
    };
    let units = ['Y', 'M', 'W', 'D', 'T', 'H', 'S'];
    let rest = text.trim_start_matches(['+', '-']).strip_prefix('P');
    rest.is_some_and(|rest| !rest.ends_with(['+', '-']) && rest.split(units).all(is_amount))
}

fn is_timestamp(text: &str) -> bool {
    let Some((date, time)) = text.split_once(['T', 't']) else {
        return false;
    };
    let Some((clock, zone)) = time.split_once(['Z', 'z', '+', '-']) else {
        return false;
    };
    let (clock, fraction) = clock.split_once(['.', ',']).unwrap_or((clock, ""));
    let is_field = |field: &str| field.len() <= 2 && decimal(field).is_some_and(|n| n <= 60);
    date.parse::<jiff::civil::Date>().is_ok()
        && clock.split(':').count() == 3
        && clock.split(':').all(is_field)
        && fraction.chars().all(|c| c.is_ascii_digit())
        && zone.is_empty() == time.contains(['Z', 'z'])
        && zone.len() <= 5
        && zone.chars().all(|c| c.is_ascii_digit() || c == ':')
}
