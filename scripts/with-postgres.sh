#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL on loopback.
# A bash command can also call crash_postgres and start_postgres.
set -euo pipefail

THROWAWAY_BIN=$(ls -d /usr/lib/postgresql/*/bin 2>/dev/null | sort -V | tail -n 1 || true)
[ -n "$THROWAWAY_BIN" ] || THROWAWAY_BIN=$(dirname "$(command -v initdb)")
THROWAWAY_FOLDER=$(mktemp -d)
THROWAWAY_PORT=$(node -e "const s = require('net').createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
THROWAWAY_OWNER=
if [ "$(id -u)" = 0 ]; then
  chown postgres "$THROWAWAY_FOLDER"
  THROWAWAY_OWNER='runuser -u postgres --'
fi
run_postgres() {
  (cd "$THROWAWAY_FOLDER" && $THROWAWAY_OWNER "$THROWAWAY_BIN/$1" -D "$THROWAWAY_FOLDER/data" "${@:2}" </dev/null >/dev/null)
}
start_postgres() { run_postgres pg_ctl -w -l "$THROWAWAY_FOLDER/log" -o "-h 127.0.0.1 -p $THROWAWAY_PORT -k $THROWAWAY_FOLDER" start; }
crash_postgres() { run_postgres pg_ctl -m immediate stop; }
export THROWAWAY_BIN THROWAWAY_FOLDER THROWAWAY_PORT THROWAWAY_OWNER
export -f run_postgres start_postgres crash_postgres

trap 'crash_postgres 2>/dev/null || true; rm -rf "$THROWAWAY_FOLDER"' EXIT
run_postgres initdb -U xiaoer -A trust -E UTF8 --no-locale --no-sync
start_postgres

TEST_DATABASE_URL="postgres://xiaoer@127.0.0.1:$THROWAWAY_PORT/postgres" "$@"
