#!/usr/bin/env bash
# Runs the committed tests on another Node.js from conda-forge. Usage: scripts/test-on-node.sh 22
set -euo pipefail
version=${1:?Give a major version, such as 22}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

micromamba create --yes --quiet --prefix "$scratch/node" --channel conda-forge "nodejs=$version"
git clone --quiet "$(git rev-parse --show-toplevel)" "$scratch/warren"
cd "$scratch/warren"
# better-sqlite3 must be built against this Node's headers, not the system's.
export PATH="$scratch/node/bin:$PATH" npm_config_nodedir="$scratch/node"
node --version
npm ci && npm test
