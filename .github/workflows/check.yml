name: Check

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  # Pinned, so that a new clippy cannot block a release. Raise it here and in release.yml together.
  RUSTUP_TOOLCHAIN: 1.93.1

jobs:
  check:
    # This runner comes with rustup, Node.js, Chrome, a JDK and the Android SDK.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        # template only: begin
        with:
          fetch-depth: 0 # The update gate makes games from the last release.
        # template only: end
      - name: Install what the gates need
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
          sudo apt-get update
          sudo apt-get install -y libasound2-dev libudev-dev xvfb xdotool libgl1 libgl1-mesa-dri libxi6 libxkbcommon0
          bash .github/install-bundletool.sh
      # template only: begin
      - name: Install what the template's own gates need
        run: |
          sudo apt-get install -y pulseaudio libasound2-plugins openbox x11-xkb-utils wine wine64 gcc-mingw-w64-x86-64-win32
          windows=$RUSTUP_TOOLCHAIN-x86_64-pc-windows-msvc
          rustup toolchain install "$windows" --force-non-host --profile minimal --component rustfmt --no-self-update
          echo "WINDOWS_RUST=$HOME/.rustup/toolchains/$windows/bin" >> "$GITHUB_ENV"
      - name: Install actionlint
        run: GOBIN="$HOME/.cargo/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      # template only: end
      - run: cargo xtask check
        env:
          CHROMIUM: /usr/bin/google-chrome
