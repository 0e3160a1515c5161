//! Package managers, asked about what is installed or available.

use crate::shell::rules::{Rule, known, reads};

pub const RULES: &[Rule] = &[
    reads("npm")
        .only("-g -s --global --silent --json --workspaces")
        .valued("-w --workspace --prefix")
        .help_depth(1)
        .subcommands(&[
            reads(
                "ls list ll la view info show v outdated explain why search query root prefix \
                 whoami ping help fund get",
            ),
            AUDIT,
            CONFIG,
            reads("pkg").subcommands(&[reads("get")]),
            reads("dist-tag").subcommands(&[reads("ls")]),
            // With an operand these run a script and set the version.
            reads("run run-script version").only("--json").at_most(0),
        ]),
    reads("pnpm")
        .only("-r -w -g -s --recursive --workspace-root --global --silent")
        .valued("-C -F --dir --filter")
        .subcommands(&[
            reads("ls list ll why outdated view info root bin help"),
            AUDIT,
            CONFIG,
            reads("licenses").subcommands(&[reads("list ls")]),
            reads("store").subcommands(&[reads("path status")]),
            reads("run").only("").at_most(0),
            reads("exec").wraps(0),
        ]),
    reads("yarn")
        .only("-s --silent")
        .valued("--cwd")
        .subcommands(&[
            reads("list why info outdated versions bin help"),
            AUDIT,
            CONFIG,
            reads("workspaces licenses npm").subcommands(&[reads("list info")]),
        ]),
    reads("bun").subcommands(&[
        reads("outdated why info"),
        reads("pm").subcommands(&[reads("ls bin")]),
    ]),
    // Otherwise it downloads what is missing.
    reads("npx").needs("--no-install --no").wraps(0),
    PIP,
    reads("uv").help_depth(1).subcommands(&[
        reads("pip").subcommands(&[reads("list show freeze tree check")]),
        reads("python tool cache").subcommands(&[reads("list find dir")]),
        // Otherwise these update the lock file first.
        reads("tree export")
            .needs("--frozen --locked")
            .writes("-o --output-file"),
        reads("help"),
    ]),
    reads("poetry").subcommands(&[
        reads("show check search about help"),
        reads("env").subcommands(&[reads("info list")]),
        reads("version").only("-s --short").at_most(0),
        reads("config").only("").needs("--list").at_most(0),
    ]),
    reads("pipx pipenv").subcommands(&[reads("list graph")]),
    reads("pipdeptree").runs("--python"),
    reads("conda mamba micromamba").subcommands(&[
        reads("list info search"),
        reads("env").subcommands(&[reads("list")]),
    ]),
    reads("gem").subcommands(&[reads(
        "list info search contents dependency environment env which outdated specification help",
    )]),
    reads("bundle bundler").subcommands(&[
        reads("list info show outdated platform version help").changes("--install"),
        reads("config").bare_or(&[reads("get list")]),
        reads("exec").wraps(0),
    ]),
    reads("composer").subcommands(&[reads(
        "show info outdated why why-not depends prohibits licenses validate search audit list help",
    )]),
    reads("brew")
        .only("--prefix --cellar --repository")
        .bare_or(&[
            reads("list ls info search outdated deps uses leaves desc config doctor help"),
            reads("services").bare_or(&[reads("list info")]),
        ]),
    reads("brew").flags_first().needs("--prefix --cellar"),
    reads("apt apt-cache").subcommands(&[reads(
        "list show showpkg search policy depends rdepends madison pkgnames",
    )
    .runs("-o -c --option --config-file")
    .writes("-p -s --pkg-cache --src-cache")]),
    reads("apt-mark").subcommands(&[reads("showmanual showauto showhold")]),
    reads("dpkg-query"),
    reads("dpkg").only("").needs(
        "-l -L -s -S -p -c -I --list --listfiles --status --search --contents --info \
         --get-selections --print-architecture --compare-versions",
    ),
    reads("rpm")
        .only("-a -i -l -f -p -c -d -R --all --info --list --requires --provides")
        .needs("-q --query"),
    reads("dnf yum apk snap flatpak").subcommands(&[reads("list info search provides")]),
    reads("pacman").only("-i -l -s -e -o -q -m").needs("-Q"),
    known("apt-get corepack bunx uvx pdm hatch pod nix"),
];

pub const PIP: Rule = reads("pip")
    .only("-q --quiet --isolated --disable-pip-version-check --no-cache-dir")
    .help_depth(1)
    .subcommands(&[
        reads("list show freeze check inspect debug help")
            .writes("--log --log-file")
            .runs("--python"),
        reads("index").subcommands(&[reads("versions")]),
        reads("cache").subcommands(&[reads("dir info list")]),
        CONFIG,
    ]);

const AUDIT: Rule = reads("audit")
    .valued("--audit-level --omit --level --groups")
    .changes("--fix --ignore --ignore-unfixable")
    .at_most(0);

const CONFIG: Rule = reads("config").subcommands(&[reads("get list ls")]);
