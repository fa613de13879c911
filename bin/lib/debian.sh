# shellcheck shell=bash
# Getting what the project needs from Debian. Sourced by the scripts in bin/.
# Everything here reports on standard error, so that bin/run's output is the translation alone.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hipify-c

say() { echo "hipify-c: $*" >&2; }

# configured FIELD
# Prints that field of each of apt's sources.
configured() { apt-get indextargets --no-release-info --format "\$($1)"; }

debian_archive() { configured REPO_URI | grep '/debian/$' | sed -n 1p; }

# install_missing PACKAGE...
install_missing() (
  missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || exit 0
  say "installing Debian packages: ${missing[*]}"
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  # Debian 12 has clang 22 in its security suite, which a minimal system does not list. It is added
  # for this call alone.
  suites=$(configured RELEASE)
  if grep -qx bookworm <<<"$suites" && ! grep -qx bookworm-security <<<"$suites"; then
    sources=$(mktemp --suffix=.list)
    trap 'rm -f "$sources"' EXIT
    [[ ! -e /etc/apt/sources.list ]] || awk 1 /etc/apt/sources.list >"$sources"
    echo "deb $(debian_archive | sed 's|/$|-security|') bookworm-security main" >>"$sources"
    apt+=(-o "Dir::Etc::SourceList=$sources")
  fi
  "${apt[@]}" update </dev/null >&2
  "${apt[@]}" install --no-install-recommends "${missing[@]}" </dev/null >&2
)

# unpack_debian DIR SUITE PATTERN
# Unpacks the suite's packages whose whole name matches PATTERN. Nothing is installed, and the
# system's package lists stay as they are.
unpack_debian() (
  dir=$1 suite=$2 pattern=$3
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  mkdir -p "$scratch/lists/partial" "$dir"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_archive) $suite main non-free" >"$scratch/sources"
  cat >"$scratch/apt.conf" <<CONF
Dir::Etc::SourceList "$scratch/sources";
Dir::Etc::SourceParts "/dev/null";
Dir::State::Lists "$scratch/lists";
Dir::State::status "/dev/null";
Dir::Cache "$scratch";
APT::Sandbox::User "$(id -un)";
CONF
  cd "$scratch" || exit
  apt-get -qq -c apt.conf update >&2
  mapfile -t packages < <(apt-cache -c apt.conf pkgnames | grep -Ex -- "$pattern")
  ((${#packages[@]})) || { say "Debian $suite has no package that matches $pattern"; exit 1; }
  apt-get -qq -c apt.conf download "${packages[@]}" >&2
  for package in ./*.deb; do dpkg -x "$package" "$dir"; done
)

# unpack_rocm SUITE
# Prints the root of that suite's ROCm headers and device libraries, unpacking them once.
unpack_rocm() {
  local dir=$cache/rocm-$1
  if [[ ! -e $dir/.complete ]]; then
    say "unpacking the ROCm headers of Debian $1 into $dir"
    unpack_debian "$dir" "$1" 'rocm-device-libs(-[0-9]+)?|lib(amdhip64|rocm-core|roctx|rccl|miopen|hip(blas(-common|lt)?|cub|fft|rand|solver|sparse(lt)?)|roc(blas|fft|prim|rand|solver|sparse|thrust|wmma))-dev' || return
    touch "$dir/.complete"
  fi
  echo "$dir/usr"
}
