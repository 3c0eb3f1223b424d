name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    # The oldest system that the package should run on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - name: Install and try
        run: |
          sudo apt-get install -y ./target/handoff_*.deb xvfb dbus-x11
          handoff export assets/sample/en --yes | grep walnuts
          xvfb-run dbus-run-session timeout 15 handoff-app || [ $? = 124 ]
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: target/handoff_*.deb }

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: macos-latest, bundle: dmg }
          - { system: windows-latest, bundle: nsis }
    runs-on: ${{ matrix.system }}
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - uses: actions/setup-python@v5
        with: { python-version: "3.12" }
      - name: Build
        run: |
          rustup update stable
          npm --prefix ui ci
          python scripts/lib/notices.py > src-tauri/NOTICES.txt
          npx --yes @tauri-apps/cli@2 build --bundles ${{ matrix.bundle }} \
            --config '{"bundle": {"resources": ["NOTICES.txt"]}}' -- --locked
          cargo run --release --locked -p handoff -- export assets/sample/en --yes | grep walnuts
      - name: Install and try on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach target/release/bundle/dmg/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          "$RUNNER_TEMP"/disk/Handoff.app/Contents/MacOS/handoff-app &
          sleep 15
          kill $!
      - name: Install and try on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item target/release/bundle/nsis/*.exe).FullName -ArgumentList '/S' -Wait
          $app = Start-Process "$env:LOCALAPPDATA/Handoff/handoff-app.exe" -PassThru
          Start-Sleep 15
          if ($app.HasExited) { throw 'The app did not stay open.' }
          Stop-Process $app
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.bundle }}
          path: |
            target/release/bundle/dmg/*.dmg
            target/release/bundle/nsis/*.exe
