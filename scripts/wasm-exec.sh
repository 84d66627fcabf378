#!/bin/sh
# Runs a Go wasm program under Node. Go allows it only a few KB of environment, so it gets next to none.
# A version manager's shim needs its environment, so Node is first asked where it really is.
exec env -i "$(node -p process.execPath)" "$(go env GOROOT)/lib/wasm/wasm_exec_node.js" "$@"
