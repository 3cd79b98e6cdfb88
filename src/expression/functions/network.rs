//! IP address arithmetic.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;

use super::call::{Call, Outcome, Stop, string, sure};
use super::signature::{BOOL, Function, NUMBER, Parameter, STRING, STRINGS};
use crate::schema::facts::formats::{self, decimal};
use crate::value::{Type, Value};

/// Often `count.index`, and the other arguments can still be checked.
const POSITION: Parameter = NUMBER.or_unknown();
const MOST_NEW_BITS_IN_SERIES: i64 = 32;

pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("cidrcontains", &[STRING, STRING], BOOL, contains),
    Function::new("cidrhost", &[STRING, POSITION], STRING, host),
    Function::new("cidrnetmask", &[STRING], STRING, netmask),
    Function::new("cidrsubnet", &[STRING, POSITION, POSITION], STRING, subnet),
    Function::new("cidrsubnets", &[STRING, NUMBER], STRINGS, subnets).at_least(1),
];

fn address(text: &str) -> Outcome<Option<IpAddr>> {
    if !text.contains(':') {
        return Ok(formats::address(text));
    }
    match text.parse::<Ipv6Addr>() {
        // Go treats these as IPv4 in some steps and not in others.
        Ok(address) => sure(address.to_ipv4_mapped().is_none()).map(|()| Some(address.into())),
        Err(_) => {
            let is_padded = |group: &str| group.len() > 4 && group.starts_with('0');
            sure(!text.contains('.') && !text.split(':').any(is_padded)).map(|()| None)
        }
    }
}

fn network(call: &Call<'_>, index: usize) -> Outcome<IpNet> {
    let wrong = || call.needs(index, "a CIDR block such as \"10.0.0.0/16\"");
    let (start, prefix) = call.text(index)?.split_once('/').ok_or_else(wrong)?;
    let (start, prefix) = address(start)?.zip(decimal(prefix)).ok_or_else(wrong)?;
    IpNet::new(start, prefix).map(|network| network.trunc()).map_err(|_| wrong())
}

fn host_bits(network: IpNet) -> u8 {
    network.max_prefix_len() - network.prefix_len()
}

/// The largest number of so many bits.
fn all_ones(bits: u8) -> u128 {
    u128::MAX.checked_shr(128 - u32::from(bits)).unwrap_or(0)
}

/// The address at an offset that lies within the network.
fn address_at(network: IpNet, offset: u128) -> Outcome<IpAddr> {
    match network.addr() {
        IpAddr::V4(start) => Ok(Ipv4Addr::from_bits(start.to_bits() | offset as u32).into()),
        IpAddr::V6(start) => {
            let address = Ipv6Addr::from_bits(start.to_bits() | offset);
            sure(address.to_ipv4_mapped().is_none()).map(|()| address.into())
        }
    }
}

fn subnet_at(network: IpNet, offset: u128, new_bits: u8) -> Outcome {
    Ok(string(format!("{}/{}", address_at(network, offset)?, network.prefix_len() + new_bits)))
}

fn new_bits(call: &Call<'_>, index: usize, network: IpNet) -> Outcome<u8> {
    let bits = call.whole(index)?;
    sure(bits >= 0)?;
    u8::try_from(bits).ok().filter(|&bits| bits <= host_bits(network)).ok_or_else(|| {
        let (bits, block, most) = (call.shown(index), call.shown(0), network.max_prefix_len());
        call.fail(index, format!("cannot add {bits} bits to {block}: a prefix ends at /{most}"))
    })
}

fn host(call: &Call<'_>) -> Outcome {
    let (network, number) = (network(call, 0)?, call.whole(1)?);
    let last = all_ones(host_bits(network));
    let distance = u128::from(number.unsigned_abs());
    let offset = if number < 0 { last.checked_sub(distance - 1) } else { Some(distance) };
    let offset = offset.filter(|&offset| offset <= last).ok_or_else(|| {
        call.fail(1, format!("finds no host number {} in {}", call.shown(1), call.shown(0)))
    })?;
    Ok(string(address_at(network, offset)?.to_string()))
}

fn netmask(call: &Call<'_>) -> Outcome {
    match network(call, 0)? {
        IpNet::V4(network) => Ok(string(network.netmask().to_string())),
        IpNet::V6(_) => Err(call.needs(0, "an IPv4 block")),
    }
}

fn subnet(call: &Call<'_>) -> Outcome {
    let network = network(call, 0)?;
    let (bits, number) = (new_bits(call, 1, network)?, call.whole(2)?);
    let number = u128::try_from(number).map_err(|_| Stop::Unknown)?;
    if number > all_ones(bits) {
        let last = call.show(1, &Value::number(all_ones(bits) as i64));
        let bits = call.shown(1);
        return Err(call.needs(2, format!("a subnet number from 0 to {last} for {bits} new bits")));
    }
    subnet_at(network, number.unbounded_shl((host_bits(network) - bits).into()), bits)
}

fn subnets(call: &Call<'_>) -> Outcome {
    let network = network(call, 0)?;
    // Terraform starts one subnet below the network, which wraps round from address 0.
    sure(!network.addr().is_unspecified())?;
    let (mut free, mut subnets) = (0_u128, Vec::new());
    for index in 1..call.values.len() {
        if !(1..=MOST_NEW_BITS_IN_SERIES).contains(&call.whole(index)?) {
            return Err(call.needs(index, format!("1 to {MOST_NEW_BITS_IN_SERIES} new bits")));
        }
        let bits = new_bits(call, index, network)?;
        let size = all_ones(host_bits(network) - bits) + 1;
        let offset = free.next_multiple_of(size);
        if offset > all_ones(host_bits(network)) {
            return Err(call
                .fail(index, format!("has no room left in {} for subnet {index}", call.shown(0))));
        }
        subnets.push(subnet_at(network, offset, bits)?);
        free = offset + size;
    }
    Ok(Value::list(Type::String, subnets))
}

fn contains(call: &Call<'_>) -> Outcome {
    let outer = network(call, 0)?;
    let inner = match call.text(1)? {
        text if text.contains('/') => network(call, 1)?,
        text => {
            address(text)?.ok_or_else(|| call.needs(1, "an IP address or a CIDR block"))?.into()
        }
    };
    if outer.max_prefix_len() != inner.max_prefix_len() {
        return Err(call.fail(1, "cannot compare IPv4 with IPv6"));
    }
    Ok(Value::bool(outer.contains(&inner)))
}
