//! Hashes and identifiers.

use md5::Md5;
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha512};
use uuid::Uuid;

use super::call::{Call, Outcome, Stop, string, sure, unpredictable};
use super::encoding::base64;
use super::filesystem::read_bytes;
use super::signature::{Function, NUMBER, STRING};
use crate::value::Value;

pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("base64sha256", &[STRING], STRING, |call| of_text::<Sha256>(call, base64)),
    Function::new("base64sha512", &[STRING], STRING, |call| of_text::<Sha512>(call, base64)),
    Function::new("bcrypt", &[STRING, NUMBER], STRING, unpredictable).between(1, 2),
    Function::new("filebase64sha256", &[STRING], STRING, |call| of_file::<Sha256>(call, base64)),
    Function::new("filebase64sha512", &[STRING], STRING, |call| of_file::<Sha512>(call, base64)),
    Function::new("filemd5", &[STRING], STRING, |call| of_file::<Md5>(call, hex)),
    Function::new("filesha1", &[STRING], STRING, |call| of_file::<Sha1>(call, hex)),
    Function::new("filesha256", &[STRING], STRING, |call| of_file::<Sha256>(call, hex)),
    Function::new("filesha512", &[STRING], STRING, |call| of_file::<Sha512>(call, hex)),
    Function::new("md5", &[STRING], STRING, |call| of_text::<Md5>(call, hex)),
    Function::new("rsadecrypt", &[STRING, STRING], STRING, unpredictable),
    Function::new("sha1", &[STRING], STRING, |call| of_text::<Sha1>(call, hex)),
    Function::new("sha256", &[STRING], STRING, |call| of_text::<Sha256>(call, hex)),
    Function::new("sha512", &[STRING], STRING, |call| of_text::<Sha512>(call, hex)),
    Function::new("uuid", &[], STRING, unpredictable),
    Function::new("uuidv5", &[STRING, STRING], STRING, uuid_v5),
];

fn hex(bytes: &[u8]) -> Value {
    string(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

fn of_text<Hash: Digest>(call: &Call<'_>, spell: fn(&[u8]) -> Value) -> Outcome {
    Ok(spell(&Hash::digest(call.text(0)?)))
}

fn of_file<Hash: Digest>(call: &Call<'_>, spell: fn(&[u8]) -> Value) -> Outcome {
    // Large archives are everyday code, and no rule needs to know a hash.
    Ok(spell(&Hash::digest(read_bytes(call, || Stop::Unknown)?)))
}

fn uuid_v5(call: &Call<'_>) -> Outcome {
    let namespace = match call.text(0)? {
        "dns" => Uuid::NAMESPACE_DNS,
        "url" => Uuid::NAMESPACE_URL,
        "oid" => Uuid::NAMESPACE_OID,
        "x500" => Uuid::NAMESPACE_X500,
        other => Uuid::parse_str(other).or_else(|_| {
            // Terraform is lax about what surrounds the 36 characters of a UUID.
            sure(other.len() <= 36)?;
            Err(call.needs(0, "\"dns\", \"url\", \"oid\", \"x500\" or a UUID"))
        })?,
    };
    Ok(string(Uuid::new_v5(&namespace, call.text(1)?.as_bytes()).to_string()))
}
