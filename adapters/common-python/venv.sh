# shellcheck shell=bash
# What `run` and `lint` do for a Python adapter. Each function takes the adapter's folder.

common=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Installs the adapter's requirements.txt into .venv, whose copy of that file marks it as complete.
install_library() (
  cd "$1" || exit
  cmp -s requirements.txt .venv/requirements.txt && exit
  if ! python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    echo "${PWD##*/}: needs python3 3.11 or later, with its venv module" >&2
    exit 127
  fi
  exec 9<requirements.txt
  flock 9
  cmp -s requirements.txt .venv/requirements.txt && exit
  echo "${PWD##*/}: installing into $PWD/.venv" >&2
  python3 -m venv --clear .venv
  pip_install requirements.txt
  cp requirements.txt .venv/
)

pip_install() {
  .venv/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --no-compile -r "$1"
}

run_adapter() {
  install_library "$1"
  [[ ${2-} == --install ]] && exit
  # The first start compiles only the modules that it imports, and later ones need that kept.
  unset PYTHONDONTWRITEBYTECODE
  PYTHONPATH=$common exec "$1/.venv/bin/python" "$1/adapter.py"
}

lint_adapter() {
  install_library "$1"
  cd "$1" || exit
  pip_install "$common/lint-requirements.txt"
  MYPYPATH=$common .venv/bin/python -m mypy --strict ./*.py
}
