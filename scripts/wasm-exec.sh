#!/bin/sh
# Runs a Go wasm program under Node. Go allows it only a few KB of environment, so it gets next to none.
exec env -i "$(command -v node)" "$(go env GOROOT)/lib/wasm/wasm_exec_node.js" "$@"
