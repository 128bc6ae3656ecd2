# shellcheck shell=bash
# The three sources of packages: apt, conda-forge and Debian's forky suite.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_apt PACKAGE...
install_apt() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "setup: installing with apt: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# install_pip NAME==VERSION...: into a private environment, .deps/python.
install_pip() {
  if [[ ! -x $root/.deps/python/bin/pip ]]; then
    install_apt python3-venv ca-certificates
    /usr/bin/python3 -m venv "$root/.deps/python"
  fi
  echo "setup: installing from PyPI in .deps/python: $*"
  "$root/.deps/python/bin/python" -m pip install --quiet "$@"
}

# unpack_conda PREFIX [--no-dependencies] NAME=VERSION
unpack_conda() {
  install_pip py-rattler==0.30.0
  echo "setup: unpacking from conda-forge in $1: ${*: -1}"
  "$root/.deps/python/bin/python" "$root/scripts/detail/unpack_conda.py" "$@"
}

# unpack_debian_forky PREFIX PACKAGE VERSION: the package's headers, without touching apt's state.
unpack_debian_forky() {
  local prefix=$1 package=$2 version=$3 state=$root/.deps/forky mirror full
  echo "setup: unpacking from Debian forky in $prefix: $package $version"
  as_root apt-get update -qq
  # shellcheck disable=SC2016 # apt expands this field
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  if [[ -z $mirror ]]; then
    echo "setup: $package comes from Debian's archive, which this machine does not use;" \
      "install ROCm 6.4 and set ROCM_PATH instead" >&2
    exit 1
  fi
  rm -rf "$state/files" "$state"/*.deb
  mkdir -p "$state/lists/partial" "$prefix"
  echo "deb $mirror forky main" >"$state/sources.list"
  local private=(-o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${private[@]}" update -qq
  full=$(apt-cache "${private[@]}" madison "$package" | awk -v want="$version-" 'index($3, want) == 1 { print $3 }')
  if [[ -z $full ]]; then
    echo "setup: Debian forky no longer has $package $version; install ROCm 6.4 and set ROCM_PATH instead" >&2
    exit 1
  fi
  (cd "$state" && apt-get "${private[@]}" download -qq "$package=$full" && dpkg -x ./*.deb files)
  rm -rf "$state/files/usr/share/doc"
  cp -R "$state/files/usr/include" "$state/files/usr/share" "$prefix/"
}
