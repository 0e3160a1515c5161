//! The inspection tools of Apple's systems, Android, the JVM and Windows.

use crate::shell::rules::{Rule, reads};

pub const RULES: &[Rule] = &[
    reads("sw_vers vm_stat system_profiler ioreg mdls mdfind pbpaste"),
    // On macOS it runs its operands.
    reads("arch").whole_flags().only("-x86_64 -arm64").wraps(0),
    reads("plutil").whole_flags().only("").needs("-p -lint"),
    reads("PlistBuddy")
        .only("-x")
        .limited(&[("-c", "Print* print*")])
        .needs("-c"),
    reads("defaults").subcommands(&[reads("read read-type domains")]),
    reads("launchctl diskutil csrutil").subcommands(&[reads("list print info status")]),
    reads("xattr").only("-l -p -r -s -v -x"),
    reads("sips")
        .only("")
        .valued("-g --getProperty")
        .needs("-g --getProperty"),
    reads("codesign")
        .only("--verbose --deep --strict")
        .needs("-d -v --display --verify"),
    reads("lipo")
        .whole_flags()
        .only("")
        .needs("-info -detailed_info -archs"),
    reads("scutil").only("").needs("--get --dns --proxy"),
    reads("pkgutil").only("").needs("--pkgs --pkg-info --files"),
    reads("xcode-select").only("").needs("-p --print-path"),
    reads("xcodebuild")
        .whole_flags()
        .only("")
        .needs("-version -showsdks")
        .at_most(0),
    reads("xcrun")
        .valued("--sdk")
        .only("")
        .needs("--show-sdk-*")
        .at_most(0),
    reads("xcrun")
        .valued("--sdk")
        .flags_first()
        .needs("-f --find"),
    reads("xcrun").valued("--sdk").wraps(0),
    reads("simctl").subcommands(&[reads("list")]),
    reads("adb")
        .valued("-s")
        .subcommands(&[reads("devices version get-state")]),
    reads("aapt aapt2").subcommands(&[reads("dump list")]),
    reads("emulator")
        .whole_flags()
        .only("")
        .needs("-list-avds")
        .at_most(0),
    reads("javap jps jstack").whole_flags().runs("-J*"),
    reads("java_home").only("-V").valued("-v"),
    reads("keytool")
        .whole_flags()
        .only("-v -rfc")
        .valued("-keystore -storepass -alias -file")
        .needs("-list -printcert"),
    reads("tasklist systeminfo cygpath wslpath"),
];
