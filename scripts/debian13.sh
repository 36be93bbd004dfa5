# shellcheck shell=bash disable=SC2154
# Tries the project in a root of Debian 13, which debootstrap makes. Source it after setup.sh.

trixie=$build/platforms/debian13

make_debian13_root() {
    install_missing debootstrap git
    [[ ! -e $trixie/.made ]] || return 0
    echo "landbake: making a root of Debian 13 in $trixie" >&2
    quietly as_root debootstrap --variant=minbase trixie "$trixie" "$(debian_mirror)"
    # npm must trust whom this machine trusts.
    as_root install -D /etc/ssl/certs/ca-certificates.crt "$trixie/etc/host-certificates.crt"
    as_root touch "$trixie/.made"
}

# Runs a command in the root's copy of the project. Under chroot, the tests could make no user namespace.
in_debian13() {
    # shellcheck disable=SC2016
    as_root unshare --mount --pid --fork bash -ec '
        mount --bind "$0" "$0" && cd "$0"
        mount --rbind /dev dev && mount -t proc proc proc
        pivot_root . mnt && umount --lazy /mnt && cd /landbake
        exec env -i HOME=/root PATH=/usr/bin:/usr/sbin NODE_EXTRA_CA_CERTS=/etc/host-certificates.crt "$@"' \
        "$trixie" "$@"
}

# Files that are as they were keep their times, so a second run builds only what has changed.
copy_project_to_debian13() {
    as_root mkdir -p "$trixie/landbake"
    as_root find "$trixie/landbake" -path "$trixie/landbake/build" -prune -o -name node_modules -prune \
        -o -type f -exec rm {} +
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --files-from - --ignore-failed-read -c | as_root tar -C "$trixie/landbake" -x
}

# The archive, which was built here, and then the README's two commands.
test_debian13() {
    local archive
    archive=$("$root/scripts/package" --linux)
    make_debian13_root
    copy_project_to_debian13
    as_root tar -C "$trixie/opt" -xf "$archive" --strip-components 1
    in_debian13 /opt/landbake bake samples/highlands.json -o /tmp/archive
    "$root/scripts/landbake" bake "$root/samples/highlands.json" -o "$build/platforms/highlands"
    cmp {"$trixie/tmp/archive","$build/platforms/highlands"}/highlands.land
    in_debian13 /opt/landbake import tests/fuzz/cases/import/mercator.geojson -o /tmp/archive/coast.json --force

    in_debian13 scripts/landbake bake samples/LandPolygons.json -o out
    in_debian13 scripts/test
}
