name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The oldest Rust that Cargo.toml promises.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: Every check, with the real client
        if: runner.os == 'Linux'
        # Ubuntu otherwise refuses an ordinary user the tests' network namespace.
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run
      - if: runner.os != 'Linux'
        run: cargo test

  archive:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked
      - name: Pack
        run: |
          triple=$(rustc --print host-tuple)
          program=target/$triple/release/ralplan
          if [[ $RUNNER_OS == Windows ]]; then program+=.exe; fi
          if [[ $("$program" --version) != "ralplan ${GITHUB_REF_NAME#v}" ]]; then
            echo "::error::The tag is not the version in Cargo.toml"
            exit 1
          fi
          name=ralplan-$GITHUB_REF_NAME-$triple
          mkdir "$name" dist
          cp "$program" LICENSE README.md "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  release:
    needs: [test, archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum ralplan-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ralplan-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
