# shellcheck shell=bash
# Sourced by the scripts that start a service on port 0.

# Prints the URL of the service whose JSON log is the given file, once it listens.
listening_url() {
  local address
  for _ in {1..300}; do
    sleep 0.1
    address=$(sed -n '/"listening"/s/.*"address":"\([^"]*\)".*/\1/p' "$1")
    if [ -n "$address" ]; then
      echo "http://$address"
      return
    fi
  done
  echo "The service did not start: $(cat "$1")" >&2
  return 1
}
