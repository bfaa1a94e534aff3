# Source this, as root on Debian, to get a throwaway PostgreSQL on loopback that ends with the shell.
# It sets TEST_POSTGRES_URL, which turns on the tests that need a server.
postgres_bin=$(dirname "$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | tail -n 1)")
postgres_data=$(mktemp -d /tmp/pythia-postgres.XXXXXX)
postgres_port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
as_postgres() { (cd / && runuser -u postgres -- "$postgres_bin/$1" -D "$postgres_data" "${@:2}" >/dev/null); }

chown postgres "$postgres_data"
trap 'as_postgres pg_ctl -m immediate stop || true; rm -rf "$postgres_data"' EXIT
as_postgres initdb --auth=trust --no-sync
as_postgres pg_ctl -w -l "$postgres_data/log" -o "-p $postgres_port -k $postgres_data -c listen_addresses=127.0.0.1" start
export TEST_POSTGRES_URL="postgres://postgres@127.0.0.1:$postgres_port/postgres"
