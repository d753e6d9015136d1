#!/bin/bash
# share.sh ROOT COMMAND...: in a mount namespace of its own, fills ROOT with read-only views of the folders that
# ROOT/folders lists, and runs COMMAND. Debian 12's virtiofsd cannot make a share read-only.
set -euo pipefail
export PATH=/usr/bin LC_ALL=C.UTF-8
root=$1
shift
mkdir -p "$root"/{dev,disk,proc,sys}
find / -maxdepth 1 -type l -exec cp -P {} "$root" \;
mount --bind "$root" "$root"
while read -r folder; do
    mkdir -p "$root$folder"
    mount --rbind "$folder" "$root$folder"
done <"$root/folders"
findmnt --submounts --noheadings --list --output TARGET --mountpoint "$root" | while read -r point; do
    mount -o remount,bind,ro "$point"
done
exec "$@"
