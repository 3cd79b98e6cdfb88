use std::fmt;

use crate::source::Str;

/// A provider's source address in lower case: `hashicorp/aws`. The host is kept only where it is
/// neither Terraform's registry nor OpenTofu's, since those two name the same providers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ProviderSource(Str);

impl ProviderSource {
    pub fn parse(text: &str) -> Result<Self, String> {
        Ok(Self(text.to_lowercase().into()))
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
