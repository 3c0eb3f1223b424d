# shellcheck shell=bash
# Installs what is missing. Sourced by the scripts beside this folder, from the repository's root.

BUILD_PACKAGES=(build-essential ca-certificates curl pkg-config libwebkit2gtk-4.1-dev librsvg2-dev libxdo-dev)
LEAST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

fail() {
  echo "$1" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
  if ! command -v apt-get >/dev/null; then
    [ "$(uname)" != Linux ] || echo "Not a Debian system: install your distribution's equivalents of $*." >&2
    return
  fi
  local missing=() package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  fi
}

has_recent_rust() {
  local version
  version=$(rustc --version 2>/dev/null | cut -d' ' -f2) && [ -n "$version" ] &&
    [ "$(printf '%s\n' "$LEAST_RUST" "$version" | sort -V | head -n1)" = "$LEAST_RUST" ]
}

need_rust() {
  has_recent_rust && return
  if command -v rustup >/dev/null; then
    rustup toolchain install stable
  else
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
  fi
  export RUSTUP_TOOLCHAIN=stable PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  has_recent_rust || fail "Handoff needs Rust $LEAST_RUST or later: see https://rustup.rs"
}

need_build_tools() {
  need_packages "${BUILD_PACKAGES[@]}"
  need_rust
  command -v npm >/dev/null || need_packages nodejs npm
  command -v npm >/dev/null || fail "Handoff's window is built with Node.js: see https://nodejs.org"
}

# The linters, and the other formats' own validators. They go last on PATH, so that the system's Python stays first.
need_python_tools() {
  local tools=$TARGET/python-tools
  if ! cmp -s scripts/requirements.txt "$tools/requirements.txt"; then
    need_packages python3-venv
    python3 -m venv "$tools"
    "$tools/bin/pip" install -q -r scripts/requirements.txt
    cp scripts/requirements.txt "$tools/"
  fi
  PYTHON_TOOLS=$tools/bin
  PATH=$PATH:$PYTHON_TOOLS
}
