#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL on loopback.
set -euo pipefail

bin=$(ls -d /usr/lib/postgresql/*/bin 2>/dev/null | sort -V | tail -n 1 || true)
[ -n "$bin" ] || bin=$(dirname "$(command -v initdb)")
folder=$(mktemp -d)
port=$(node -e "const s = require('net').createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  owner=(runuser -u postgres --)
fi
postgres() { (cd "$folder" && "${owner[@]}" "$bin/$1" -D "$folder/data" "${@:2}" >/dev/null); }

trap 'postgres pg_ctl -m immediate stop || true; rm -rf "$folder"' EXIT
postgres initdb -U xiaoer -A trust -E UTF8 --no-locale --no-sync
postgres pg_ctl -w -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder" start

TEST_DATABASE_URL="postgres://xiaoer@127.0.0.1:$port/postgres" "$@"
