# shellcheck shell=bash
# What the scripts need from the system. Sourced, not run.

# Debian's and Ubuntu's names.
PLAY_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libvulkan1 mesa-vulkan-drivers
  libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6)
# shellcheck disable=SC2034 # for the script that sources this
TEST_PACKAGES=("${PLAY_PACKAGES[@]}" xvfb xauth xdotool)

WASM=wasm32-unknown-unknown

fail() {
  echo "$*" >&2
  exit 1
}

need_rust() {
  command -v cargo >/dev/null || PATH=$HOME/.cargo/bin:$PATH
  command -v cargo >/dev/null || fail "Hex needs Rust 1.95 or later: see https://rustup.rs"
}

# Newer releases rename some packages, and keep the old name as one that they provide.
installed_packages() {
  dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' |
    grep '^installed ' | tr -s ' ,' '\n'
}

need_packages() {
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system's packages are unknown to Hex. It needs what Debian calls: $*" >&2
    return 0
  fi

  local installed package answer missing=() as_root=()
  installed=$(installed_packages)
  for package; do
    grep -qxF "$package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "These system packages are missing, and will be installed: ${missing[*]}" >&2
  local by_hand="Install them with: sudo apt-get install ${missing[*]}"
  if [[ -t 0 ]]; then
    read -rp "Go on? [Y/n] " answer
    [[ ${answer:-y} == [Yy]* ]] || fail "$by_hand"
  fi
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "$by_hand"
    as_root=(sudo)
  fi
  # One broken source should not stop an install from the others.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >&2 || fail "$by_hand"
}

target_dir() {
  cargo metadata --no-deps --format-version 1 | python3 -c 'import json, sys; print(json.load(sys.stdin)["target_directory"], end="")'
}

# Leaves a cargo on the PATH that can build for the web.
need_wasm() {
  local conda=${XDG_CACHE_HOME:-$HOME/.cache}/hex-wasm-rust
  [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]] && return
  if [[ ! -d $conda/lib/rustlib/$WASM ]]; then
    command -v rustup >/dev/null && rustup target add "$WASM" && return
    command -v micromamba >/dev/null || fail "Hex needs Rust's $WASM target: rustup target add $WASM"
    # This channel has no such target for 1.95.
    micromamba create --yes --quiet --prefix "$conda" --channel conda-forge rust=1.96.0 "rust-std-$WASM=1.96.0"
  fi
  PATH=$conda/bin:$PATH
}

need_node() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm ci --silent --prefix web
}

need_browsers() {
  [[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null || need_packages chromium
  # Firefox has no software renderer of its own.
  [[ -n ${FIREFOX:-} ]] || command -v firefox >/dev/null || need_packages firefox-esr libgl1 libegl1 libgl1-mesa-dri libpci3
  command -v WebKitWebDriver >/dev/null || need_packages webkit2gtk-driver
}
