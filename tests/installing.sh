# shellcheck shell=bash
# Sourced by the scripts that need pinned tools. Each set is installed once, and again when its list changes.

uv_version=0.14.0
uv_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/.tools/uv-$uv_version

# usage: install_node_tools FOLDER
install_node_tools() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  (cd "$1" && npm ci --silent --ignore-scripts --no-audit --no-fund)
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# usage: install_python_tools VENV REQUIREMENTS
install_python_tools() {
  cmp -s "$2" "$1/.installed" && return
  python3 -m venv --clear --without-pip "$1"
  pip_install "$1" -r "$2"
  cp "$2" "$1/.installed"
}

# uv installs in a tenth of pip's time, so pip only fetches uv, and an environment has no pip of its own.
# usage: pip_install VENV ARGUMENT...
pip_install() {
  [ -x "$uv_folder/bin/uv" ] || pip3 install --quiet --disable-pip-version-check --target "$uv_folder" "uv==$uv_version"
  "$uv_folder/bin/uv" pip install --quiet --system-certs --python "$1/bin/python" "${@:2}"
}
