//! The number by which Android and Google Play tell that one version is later than another.
//!
//! Games have shipped with the plain number, 1002003 for 1.2.3. So no code may be below that,
//! and Play takes none above 2,100,000,000.

use anyhow::{Context, Result, bail, ensure};
use semver::{Prerelease, Version};

/// In semver's order. Each has a place for itself, and one for each of its numbers.
const STAGES: [&str; 3] = ["alpha", "beta", "rc"];
const LAST_NUMBER: u64 = 31;
const PLACES_A_STAGE: u64 = LAST_NUMBER + 2;
const RELEASE: u64 = 99;

/// 1.2.3 is 100200399, and its pre-releases take the 99 codes before that.
pub fn version_code(version: &str) -> Result<u32> {
    let code = Version::parse(version)
        .map_err(Into::into)
        .and_then(code_of);
    code.with_context(|| format!("Cargo.toml: version {version} has no Android version code"))
}

fn code_of(version: Version) -> Result<u32> {
    let Version {
        major,
        minor,
        patch,
        pre,
        ..
    } = version;
    ensure!(
        minor < 1000 && patch < 1000,
        "keep its last two numbers under 1000"
    );
    let plain = || major * 1_000_000 + minor * 1000 + patch;
    let code = match major {
        0..10 => plain() * 100 + place_of(&pre)?,
        _ if !pre.is_empty() => bail!("from 10.0.0 on, there is no room for pre-releases"),
        10..1000 => plain() + 1_000_000_000,
        2000..2100 => plain(),
        _ => bail!("begin it with a number under 1000, or with a year"),
    };
    Ok(code.try_into()?)
}

fn place_of(pre: &Prerelease) -> Result<u64> {
    if pre.is_empty() {
        return Ok(RELEASE);
    }
    let (name, within_stage) = match pre.split_once('.') {
        Some((name, number)) => {
            let number = number.parse().ok().filter(|&number| number <= LAST_NUMBER);
            (name, number.map(|number: u64| number + 1))
        }
        None => (pre.as_str(), Some(0)),
    };
    let stage = STAGES.iter().position(|&stage| stage == name);
    let (Some(stage), Some(within_stage)) = (stage, within_stage) else {
        bail!(
            "name a pre-release alpha, beta or rc, with any number up to {LAST_NUMBER}, as in -beta.2"
        );
    };
    Ok(stage as u64 * PLACES_A_STAGE + within_stage)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RISING: &str = "0.0.1 0.1.0 0.999.999 1.0.0-alpha 1.0.0-alpha.0 1.0.0-alpha.31 \
        1.0.0-beta 1.0.0-beta.1 1.0.0-beta.2 1.0.0-beta.10 1.0.0-rc.31 1.0.0 1.0.1-alpha 1.0.1+7 \
        9.999.999 10.0.0 26.1.0 999.999.999 2000.0.0 2027.1.0 2099.999.999";

    #[test]
    fn a_later_version_has_a_higher_code_that_play_takes() {
        let mut last = 0;
        for version in RISING.split(' ') {
            let code = version_code(version).unwrap();
            assert!(last < code && code <= 2_100_000_000, "{version} is {code}");
            last = code;
        }
        assert_eq!(version_code("1.2.3").unwrap(), 100_200_399);
    }

    #[test]
    fn no_code_is_below_the_plain_number_that_a_game_may_have_shipped_with() {
        for version in RISING.split(' ') {
            let parts = Version::parse(version).unwrap();
            let plain = parts.major * 1_000_000 + parts.minor * 1000 + parts.patch;
            assert!(
                u64::from(version_code(version).unwrap()) >= plain,
                "{version}"
            );
        }
    }

    #[test]
    fn a_version_that_cannot_be_put_in_order_is_refused_with_its_cure() {
        for (version, cure) in [
            ("1.0.0-dev", "alpha, beta or rc"),
            ("1.0.0-beta.32", "up to 31"),
            ("1.0.0-beta.1.2", "as in -beta.2"),
            ("10.0.0-rc.1", "no room for pre-releases"),
            ("1.1000.0", "under 1000"),
            ("2100.0.0", "or with a year"),
        ] {
            let message = format!("{:#}", version_code(version).unwrap_err());
            assert!(message.contains(cure), "{message}");
        }
    }
}
