# shellcheck shell=bash
# Installs and starts the TypeScript adapters. Their `run` and `lint` scripts source this file.

common=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# install_packages DIR: installs DIR's lock file, unless that very file is installed already.
# Adapters start side by side, so one installs while the others wait.
install_packages() {
  local lock=$1/package-lock.json installed=$1/node_modules/.installed-lock.json tool
  cmp -s "$lock" "$installed" && return
  for tool in node npm flock; do
    if ! command -v "$tool" >/dev/null; then
      echo "$0: needs $tool on PATH. On Debian or Ubuntu: apt-get install npm util-linux" >&2
      exit 127
    fi
  done
  (
    flock 9
    cmp -s "$lock" "$installed" && exit
    echo "Installing the packages of $1 (first use only)" >&2
    (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
    mkdir -p "$1/node_modules"
    cp "$lock" "$installed"
  ) 9<"$1/package.json"
}

# use_pinned_node: puts first on PATH a Node that runs TypeScript as it is. It is pinned for Linux;
# other systems need their own Node 22.18 or later.
use_pinned_node() {
  install_packages "$common"
  PATH=$common/node_modules/.bin:$PATH
}

# run_adapter DIR [--install]: starts DIR/adapter.ts, or only installs what it needs.
run_adapter() {
  use_pinned_node
  install_packages "$1"
  [[ ${2-} == --install ]] && return
  NODE_COMPILE_CACHE=$1/node_modules/.cache exec node "$1/adapter.ts"
}

# run_linter NAME ARGUMENT...: runs the pinned tsc or biome.
run_linter() {
  use_pinned_node
  install_packages "$common/linters"
  "$common/linters/node_modules/.bin/$1" "${@:2}"
}

# check_types DIR: type-checks DIR against the packages that it pins.
check_types() {
  install_packages "$1"
  run_linter tsc --project "$1"
}
