#!/bin/sh
# Gives the browser tests a Chromium, unless CHROMIUM or PATH has one.
set -e
if [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null; then
  exit 0
fi
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
else
  web/node_modules/.bin/playwright install chromium
fi
