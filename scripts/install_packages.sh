#!/bin/sh
# Makes sure that the tests have Chromium, Firefox, fonts for Chinese, Japanese and emoji,
# PostgreSQL, Redis, nginx and Caddy. With the argument `soak`, it adds what only the soak needs.
set -eu

programs="chromium firefox initdb postgres redis-server nginx caddy openssl"
# Chromium's headless build does the same work in much less time.
packages="chromium-headless-shell firefox-esr fonts-noto-cjk fonts-noto-color-emoji
  postgresql redis-server nginx caddy openssl"
if [ "${1:-}" = soak ]; then
  programs="$programs WebKitWebDriver Xvfb systemd-analyze"
  packages="$packages webkit2gtk-driver xvfb systemd"
fi

if ! command -v apt-get >/dev/null; then
  for program in $programs; do
    command -v "$program" >/dev/null || { echo "The tests need \`$program\` on PATH." >&2; exit 1; }
  done
  exit 0
fi

missing=""
for package in $packages; do
  dpkg -s "$package" >/dev/null 2>&1 || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing for the tests: $missing"
[ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
