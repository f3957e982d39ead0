#!/bin/sh
# Makes sure that the tests have Chromium, fonts for Chinese, Japanese and emoji, PostgreSQL,
# Redis and nginx.
set -eu

if ! command -v apt-get >/dev/null; then
  for program in chromium initdb postgres redis-server nginx openssl; do
    command -v $program >/dev/null || { echo "The tests need \`$program\` on PATH." >&2; exit 1; }
  done
  exit 0
fi

missing=""
# Chromium's headless build does the same work in much less time.
for package in chromium-headless-shell fonts-noto-cjk fonts-noto-color-emoji \
  postgresql redis-server nginx openssl; do
  dpkg -s "$package" >/dev/null 2>&1 || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing for the tests: $missing"
[ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
