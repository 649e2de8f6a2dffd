#!/bin/bash
# Installs the build in $1 to a scratch prefix. The example is built against that, and the
# installed command line audits the journal that the example writes.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch" >/dev/null
cd "$scratch"

cmake -S share/doc/turnscope/examples/own-model -B example -G Ninja -DCMAKE_PREFIX_PATH="$scratch" >/dev/null
cmake --build example
example/own-model >journal.json
verdict=$(bin/turnscope-cli --json verify journal.json)
grep '"state":"terminal".*"committed":20,' <<<"$verdict"
bin/turnscope-cli run --no-save source-complete
bin/turnscope -platform offscreen --version

source share/bash-completion/completions/turnscope-cli
completed() {
    COMP_WORDS=(bin/turnscope-cli "$@") COMP_CWORD=$#
    _turnscope_cli bin/turnscope-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
[[ $(completed --json ver) == verify ]]
[[ $(completed verify --sch) == --schema ]]
