# Where the conda environment of environment.yml lives, and what manages it. It is kept outside the
# checkout, so that every clone shares it, under a name that changes when the file does.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
recipe=$(grep -v '^#' "$root/environment.yml" | cksum | cut -d ' ' -f 1)
toolchain=${ADDEND_TOOLCHAIN:-${XDG_CACHE_HOME:-$HOME/.cache}/addend/toolchain-$recipe}
conda=$(command -v micromamba || command -v mamba || command -v conda || true)
