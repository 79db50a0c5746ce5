# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds. Everything here writes to standard
# error and leaves standard input alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

fail() {
    echo "error: $*" >&2
    exit 2
}

has() { command -v "$1" >/dev/null; }

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        fail "this needs root, and there is no sudo: $*"
    fi
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman zypper; do
        has $manager && echo $manager && return
    done
    echo none
}

# Installs packages by this system's own names.
install_packages() {
    echo "Installing $*"
    case $(package_manager) in
        apt-get)
            # One unreachable source should not stop the others from being used.
            as_root apt-get update -qq || true
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
            ;;
        dnf) as_root dnf install -y "$@" ;;
        pacman) as_root pacman -S --needed --noconfirm "$@" ;;
        zypper) as_root zypper --non-interactive install "$@" ;;
        *) fail "no known package manager; please install: $*" ;;
    esac
} >&2 </dev/null

# Installs those of some Debian packages that are missing.
need_debian_packages() {
    has dpkg-query || fail "this needs Debian or a system based on it, with: $*"
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

has_header() {
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | ${CXX:-c++} -x c++ -E - >/dev/null 2>&1
}

is_present() {
    case $1 in
        compiler) has "${CXX:-c++}" ;;
        make) has make || [[ ${CMAKE_GENERATOR:-} == Ninja ]] ;;
        cxxopts) has_header cxxopts.hpp ;;
        catch2) has_header catch2/catch.hpp || has_header catch2/catch_test_macros.hpp ;;
        *) has "$1" ;;
    esac
}

package_name() {
    case $1:$(package_manager) in
        compiler:apt-get) echo g++ ;;
        compiler:dnf | compiler:zypper) echo gcc-c++ ;;
        compiler:*) echo gcc ;;
        cxxopts:apt-get) echo libcxxopts-dev ;;
        cxxopts:dnf | cxxopts:zypper) echo cxxopts-devel ;;
        catch2:dnf) echo catch-devel ;;
        catch2:zypper) echo Catch2-devel ;;
        python3:pacman) echo python ;;
        *) echo "$1" ;;
    esac
}

need() {
    local thing missing=()
    for thing in "$@"; do
        is_present "$thing" || missing+=("$(package_name "$thing")")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# Prints one unit that holds all the programs' source, so that a checker reads the system's headers only once.
whole_source() {
    local file
    git -C "$root" ls-files --cached --others --exclude-standard engine perft uci |
        while read -r file; do
            if [[ $file == */main.cpp || $file == */tools/*.cpp ]]; then
                printf '#define main %s\n#include "%s"\n#undef main\n' "${file//[\/.]/_}" "$file"
            elif [[ $file == *.cpp ]]; then
                printf '#include "%s"\n' "$file"
            fi
        done
}

# Builds every program into build/. Arguments go to CMake.
build() {
    need compiler make cmake cxxopts
    if [[ ! -e $root/build/CMakeCache.txt || ! -x $root/build/vancura || $# != 0 ]]; then
        if has apt-get && ! has_header tbprobe.h && apt-cache show libfathom-dev &>/dev/null; then
            (install_packages libfathom-dev) || echo "Going on without Syzygy tablebases"
        fi
        echo "Building Vancura; the first time takes a minute or two"
        cmake -S "$root" -B "$root/build" --log-level=WARNING "$@" >/dev/null
    fi
    # An up-to-date build says nothing, because hosts take any word on standard error as a warning.
    cmake --build "$root/build" --parallel "$cores" >"$root/build/build.log" 2>&1 ||
        { cat "$root/build/build.log" && fail "the build failed"; }
} >&2 </dev/null
