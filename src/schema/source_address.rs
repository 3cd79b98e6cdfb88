use std::fmt;

use crate::source::Str;

/// A provider's source address in lower case: `hashicorp/aws`. The host is kept only where it is
/// neither Terraform's registry nor OpenTofu's, since those two name the same providers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ProviderSource(Str);

impl ProviderSource {
    /// Reads `[[HOST/]NAMESPACE/]NAME`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let (host, namespace, name) = match *lower.split('/').collect::<Vec<_>>() {
            [name] => (None, "hashicorp", name),
            [namespace, name] => (None, namespace, name),
            [host, namespace, name] => (Some(host), namespace, name),
            _ => return Err(format!("`{text}` is not a provider source, such as `hashicorp/aws`")),
        };
        for (role, part) in [("namespace", namespace), ("name", name)] {
            // Private registries name a namespace after an organisation, which may have `_` in it.
            let label = if role == "namespace" { &part.replace('_', "0") } else { part };
            if !is_label(label) || part.contains("--") {
                return Err(format!(
                    "the {role} in the provider source `{text}` must be letters and digits, with \
                     single dashes between them"
                ));
            }
        }
        if name.starts_with("terraform-") {
            return Err(format!(
                "a provider's name cannot start with `terraform-`, as in `{text}`"
            ));
        }
        let host = host.map(|host| host.strip_suffix(":443").unwrap_or(host));
        match host.filter(|host| !is_public_registry(host)) {
            None => Ok(Self(format!("{namespace}/{name}").into())),
            Some(host) if is_host(host) => Ok(Self(format!("{host}/{namespace}/{name}").into())),
            Some(_) => Err(format!("the provider source `{text}` does not start with a host name")),
        }
    }

    /// The provider that a local name means when `required_providers` does not say.
    pub fn implied(local_name: &str) -> Self {
        match local_name {
            "terraform" => Self("terraform.io/builtin/terraform".into()),
            _ => Self(format!("hashicorp/{}", local_name.to_lowercase()).into()),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The last part: `aws`.
    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }
}

impl fmt::Display for ProviderSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Whether a host, in lower case, is Terraform's registry or OpenTofu's.
pub(super) fn is_public_registry(host: &str) -> bool {
    matches!(host, "registry.terraform.io" | "registry.opentofu.org")
}

fn is_label(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '-';
    !text.is_empty() && text.chars().all(is_allowed) && text.trim_matches('-') == text
}

fn is_host(text: &str) -> bool {
    let (name, port) = text.split_once(':').unwrap_or((text, "443"));
    port.parse::<u16>().is_ok() && name.strip_suffix('.').unwrap_or(name).split('.').all(is_label)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_provider_are_equal() {
        for (text, normal) in [
            ("aws", "hashicorp/aws"),
            ("Azure/AzAPI", "azure/azapi"),
            ("example.com/my_team/thing", "example.com/my_team/thing"),
            ("registry.terraform.io/hashicorp/google-beta", "hashicorp/google-beta"),
            ("registry.opentofu.org:443/hashicorp/aws", "hashicorp/aws"),
            ("Example.com:8443/team/thing", "example.com:8443/team/thing"),
            ("terraform.io/builtin/terraform", "terraform.io/builtin/terraform"),
        ] {
            assert_eq!(ProviderSource::parse(text).unwrap().as_str(), normal);
        }
    }

    #[test]
    fn what_terraform_refuses_is_refused() {
        let malformed = ["", "a/", "a/b/c/d", "a.b/c", "a/b_c", "a/b--c", "a/-b", "../a/b"];
        for text in malformed.into_iter().chain(["h:x/a/b", "a/terraform-provider-b"]) {
            assert!(ProviderSource::parse(text).is_err(), "{text}");
        }
    }
}
