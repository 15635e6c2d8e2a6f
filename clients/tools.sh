# shellcheck shell=bash
# Sourced in clients/: installs the pinned tools unless they are current, and puts them on PATH.
source ../tests/installing.sh

install_node_tools . &
install_python_tools .venv requirements.txt
wait $!

export PATH=$PWD/node_modules/.bin:$PWD/.venv/bin:$PATH
export REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true
