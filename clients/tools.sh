# shellcheck shell=bash
# Sourced in clients/: installs the pinned tools unless they are current, and puts them on PATH.

install_node_tools() {
  cmp -s package-lock.json node_modules/.installed && return
  npm ci --silent --ignore-scripts
  cp package-lock.json node_modules/.installed
}

install_python_tools() {
  cmp -s requirements.txt .venv/.installed && return
  python3 -m venv --clear .venv
  .venv/bin/pip install --quiet --no-compile -r requirements.txt
  cp requirements.txt .venv/.installed
}

install_node_tools &
install_python_tools
wait $!

export PATH=$PWD/node_modules/.bin:$PWD/.venv/bin:$PATH
export REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true
