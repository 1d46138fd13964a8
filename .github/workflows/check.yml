name: Check

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    # This runner comes with Rust, Node.js, Chrome, a JDK and the Android SDK.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        # template only: begin
        with:
          fetch-depth: 0 # The update gate makes games from the first release.
        # template only: end
      - name: Install what the gates need
        run: |
          rustup update stable
          sudo apt-get update
          sudo apt-get install -y libasound2-dev libudev-dev xvfb xdotool libgl1 libgl1-mesa-dri libxi6 libxkbcommon0
      # template only: begin
      - name: Install PulseAudio
        run: sudo apt-get install -y pulseaudio libasound2-plugins
      - name: Install actionlint
        run: GOBIN="$HOME/.cargo/bin" go install github.com/rhysd/actionlint/cmd/actionlint@latest
      # template only: end
      - run: cargo xtask check
        env:
          CHROMIUM: /usr/bin/google-chrome
