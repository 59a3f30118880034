# shellcheck shell=bash disable=SC2034,SC2154
# Packages and the build, for ./run and the other scripts. They set $root first.

build_packages=(
    g++ cmake ninja-build
    catch2
    libboost-dev libboost-math-dev
    libcli11-dev
    libeigen3-dev
    libembree-dev
    libfmt-dev
    libglm-dev
    libglu1-mesa-dev
    libopenexr-dev python3-imath zlib1g-dev
    libopenmpi-dev openmpi-bin
    libpcg-cpp-dev
    libpng-dev
    libpugixml-dev
    libstb-dev
    libtomlplusplus-dev
    libutf8proc-dev
    libxsimd-dev xtl-dev
    nlohmann-json3-dev
)
book_packages=(python3 python3-pygments pandoc nodejs libjs-katex fonts-katex libjs-lunr)
browser_packages=(chromium chromium-driver python3-selenium)

# Debian's Python modules are installed for Debian's Python, which need not be first on the path.
python=$(PATH=/usr/bin:$PATH command -v python3 || echo /usr/bin/python3)

in_conda() { compgen -G "${CONDA_PREFIX:-/nowhere}/conda-meta/embree-*" >/dev/null; }
on_debian() { command -v apt-get >/dev/null; }

# The CPUs that this process may use: those that it may run on, or a container's quota of them.
cpus() {
    local count quota period
    count=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    read -r quota period < <(cat /sys/fs/cgroup/cpu.max /sys/fs/cgroup/cpu/cpu.cfs_{quota,period}_us 2>/dev/null | xargs) || true
    if [[ $quota =~ ^[0-9]+$ ]] && ((quota < count * period)); then count=$(((quota + period - 1) / period)); fi
    echo $((${SLURM_CPUS_PER_TASK:-count} < count ? SLURM_CPUS_PER_TASK : count))
}

# need PACKAGE...: installs those that are missing.
need() {
    on_debian || return 0
    local installed package missing=() sudo=()
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    [ "$EUID" = 0 ] || sudo=(sudo)
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >&2 || true # one broken source need not stop the install
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 || {
        echo "Could not install them. Without root, use conda: see book/appendix_installing.md." >&2
        exit 1
    }
}

configure() {
    local options=()
    [ -f "$root/build/Makefile" ] || options+=(-G Ninja)
    if in_conda; then
        options+=(-DCMAKE_PREFIX_PATH="$CONDA_PREFIX" -DLIGHTWALK_MPI="$([ -x "$CONDA_PREFIX/bin/mpirun" ] && echo ON || echo OFF)")
    elif on_debian; then
        options+=(-DCMAKE_PREFIX_PATH=/usr) # ahead of any other conda environment on the path
    fi
    cmake -S "$root" -B "$root/build" --log-level=WARNING "${options[@]}" >&2 || {
        echo "Lightwalk needs what Debian calls: ${build_packages[*]}" >&2
        exit 1
    }
}

# build [TARGET...]: into build/, one caller at a time. Its messages go to standard error.
build() (
    exec 7<"$root/run"
    if command -v flock >/dev/null; then flock 7; fi
    if in_conda; then export CC=${CC:-clang} CXX=${CXX:-clang++}; else need "${build_packages[@]}"; fi
    # Code built for one CPU may not run on the next, and CMake's cache does not survive a move.
    local stamp=$root/build/built_for now
    now="$root $(in_conda && echo "$CONDA_PREFIX") $({ "${CXX:-c++}" -march=native -E -dM -x c++ /dev/null || true; } | sort | cksum)"
    if [ ! -f "$stamp" ]; then
        configure
    elif [ "$(cat "$stamp")" != "$now" ]; then
        echo "The CPU, the compiler or the folder has changed: building afresh." >&2
        rm -f "$root/build/CMakeCache.txt"
        configure
        cmake --build "$root/build" --target clean >/dev/null
    fi
    echo "$now" >"$stamp"
    cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cpus)}" --target "${@:-all}" |
        while IFS= read -r line; do
            [[ $line =~ Re-checking\ globbed|no\ work\ to\ do|Built\ target ]] || echo "$line" >&2
        done
)

programs() {
    local main name
    for main in "$root"/chapters/*/main.cpp "$root"/common/tools/*/main.cpp; do
        [ -f "$main" ] || continue
        name=$(basename "$(dirname "$main")")
        [[ $name == ch0* ]] && echo "$name" || echo "lightwalk_$name"
    done
}

# run_steps "ALL STEPS" [CHOSEN...]: calls step_NAME for each, and stops at the first failure.
run_steps() {
    local all=$1 step
    shift
    for step; do
        [[ " $all " == *" $step "* ]] && continue
        echo "Steps: $all"
        [ "$step" = --help ] && exit 0 || exit 2
    done
    [ $# = 0 ] || all=$*
    for step in $all; do
        echo "== $step"
        SECONDS=0
        "step_${step//-/_}"
        echo "== $step passed in $SECONDS s"
    done
}
