#!/bin/bash
# Runs in the guest, whose root is the share that share.sh has filled. Makes an ordinary system of it, and then
# runs each line from the console as an ordinary user.
set -euo pipefail
export PATH=/usr/local/bin:/usr/bin:/usr/sbin
user=$1

# The disk becomes the root, so that all but the shared folders is local and writable.
move_to_disk() {
    local folder
    mount /dev/vda /disk
    mkdir -p /disk/{dev,proc,sys,run,shared,home/tester}
    install -d -m 1777 /disk/tmp /disk/var/tmp
    find / -maxdepth 1 -type l -exec cp -P {} /disk \;
    while read -r folder; do
        mkdir -p "/disk$folder"
        mount --rbind "$folder" "/disk$folder"
    done </folders
    for folder in /dev /proc /sys; do mount --no-mtab --move "$folder" "/disk$folder"; done
    cd /disk
    pivot_root . shared # under chroot the kernel would refuse user namespaces
    mkdir -p /dev/pts /dev/shm
    mount -t devpts -o ptmxmode=0666 devpts /dev/pts
    mount -t tmpfs tmpfs /dev/shm
    ln -sfn /proc/self/fd /dev/fd
    ln -sfn fd/0 /dev/stdin
    ln -sfn fd/1 /dev/stdout
    ln -sfn fd/2 /dev/stderr
}

add_user() {
    { echo "tester:x:$user:$user::/home/tester:/bin/bash" && cat /etc/passwd; } >/run/passwd
    mount --bind /run/passwd /etc/passwd
    chown "$user:$user" /home/tester
}

# As systemd does for a user's manager. The tests run in one leaf, and may use the other.
delegate_cgroup() {
    local tree=/sys/fs/cgroup/user group
    mount -t cgroup2 -o nsdelegate,memory_recursiveprot cgroup2 /sys/fs/cgroup
    mkdir -p $tree/{tests,spare}
    for group in /sys/fs/cgroup $tree $tree/spare; do
        echo +memory +cpu +pids +io >"$group/cgroup.subtree_control"
    done
    chown -R "$user:$user" $tree
    echo $$ >$tree/tests/cgroup.procs
    export GATEHOUSE_TEST_CGROUP=$tree/spare
}

move_to_disk
add_user
delegate_cgroup
ip link set lo up
stty raw -echo
export HOME=/home/tester LANG=C.UTF-8
echo "guest: ended 0"
while read -r line; do
    status=0
    setpriv --reuid "$user" --regid "$user" --clear-groups bash -c "$line" </dev/null || status=$?
    printf '\nguest: ended %d\n' "$status"
done
