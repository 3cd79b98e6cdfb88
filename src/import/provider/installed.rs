//! Asking Terraform or OpenTofu for the schema of a release.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::import::files;
use crate::schema::ProviderSource;
use crate::version::Version;

/// Installs the release in a scratch folder, from wherever the user's CLI configuration says.
pub(super) fn dump(
    program: &Path,
    source: &ProviderSource,
    version: &Version,
) -> Result<String, String> {
    let scratch = tempfile::tempdir().map_err(|error| format!("no scratch folder: {error}"))?;
    let mut requirement = json!({ "source": source.as_str(), "version": version.to_string() });
    if *source == ProviderSource::implied("terraform") {
        requirement = json!({ "source": source.as_str() });
    }
    let config = json!({ "terraform": { "required_providers": { source.name(): requirement } } });
    files::write(&scratch.path().join("main.tf.json"), &config.to_string())?;
    let run = |arguments: &[&str]| {
        let shown = format!("`{} {}`", program.display(), arguments.join(" "));
        let output = Command::new(program)
            .arg(format!("-chdir={}", scratch.path().display()))
            .args(arguments)
            .env_remove("TF_DATA_DIR")
            .stdin(Stdio::null())
            .output()
            .map_err(|error| format!("cannot run {shown}: {error}"))?;
        match output.status.success() {
            true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
            false => Err(format!("{shown} failed:\n{}", String::from_utf8_lossy(&output.stderr))),
        }
    };
    run(&["init", "-backend=false", "-input=false", "-no-color"])?;
    run(&["providers", "schema", "-json"])
}
