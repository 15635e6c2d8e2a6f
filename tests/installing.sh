# shellcheck shell=bash
# Sourced by the scripts that need pinned tools. Each set is installed once, and again when its list changes.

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

# An environment has no pip of its own, which would take longer to make than most of its packages.
# usage: pip_install VENV ARGUMENT...
pip_install() {
  pip3 --python "$1" install --quiet --no-compile --disable-pip-version-check "${@:2}"
}
