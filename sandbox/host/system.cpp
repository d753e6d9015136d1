#include "sandbox/host/host.h"
#include "sandbox/host/probe.h"
#include "sandbox/os/paths.h"

#include <sys/stat.h>

#include <algorithm>
#include <set>

namespace gatehouse::sandbox {
namespace {

struct SystemEntries {
    const char* folder;
    std::string_view patterns;
};

// Each match costs a mount in every call, so an entry needs a tool that fails without it.
constexpr SystemEntries kSystemEntries[] = {
    {"/", "usr bin sbin lib lib32 lib64 libx32"},
    {"/etc", "alternatives "                                            // cc, awk, java
             "ld.so.cache ld.so.conf ld.so.conf.d "                     // the loader and the linker
             "localtime os-release mtab mime.types protocols services " // getservbyname
             "fonts ghostscript ImageMagick-* "                         // whatever draws text
             "manpath.config groff "                                    // man
             "java java-* java*-openjdk "                               // a JDK's conf folder links here
             "clang fpc*.cfg gnucobol R texmf crypto-policies"},        // Fedora's TLS settings
    // Never a whole folder that also holds private keys or a server's password.
    {"/etc/ssl", "certs cert.pem openssl.cnf"},
    {"/etc/ca-certificates", "extracted"},
    {"/etc/pki", "java"},
    {"/etc/pki/ca-trust", "extracted"},
    {"/etc/pki/tls", "certs cert.pem openssl.cnf openssl.d"},
    {"/etc/maven", "m2.conf logging"},
    {"/var/lib", "ghostscript texmf"},
};

bool isPublic(const host::Trail& trail) {
    const mode_t needed = S_ISDIR(trail.mode) ? S_IROTH | S_IXOTH : S_IROTH;
    return (trail.mode & needed) == needed;
}

/// A field of passwd or group, which has no escapes.
std::string accountField(std::string text) {
    std::ranges::replace_if(text, [](char byte) { return byte == ':' || byte == '\n'; }, '_');
    return text;
}

} // namespace

std::vector<std::string> systemPaths() {
    std::set<std::string> found;
    const auto add = [&](const std::string& folder, std::string_view patterns) {
        const auto parent = host::follow(folder);
        if (!parent || !parent->links.empty()) return;
        for (const std::string& path : host::entriesMatching(folder, patterns))
            if (const auto trail = host::follow(path); trail && isPublic(*trail)) found.insert(path);
    };
    for (const auto& [folder, patterns] : kSystemEntries)
        add(folder, patterns);
    for (const std::string& version : host::entriesMatching("/etc/php", "*"))
        add(version, "cli mods-available"); // they load PHP's extensions; the rest is for web servers
    return {found.begin(), found.end()};
}

GeneratedFiles identityFiles(const Account& account) {
    const std::string name = accountField(account.name);
    return {
        {"/etc/passwd", fmt::format("{0}:x:{1}:{2}:{0}:{3}:/bin/bash\n", name, account.uid, account.gid,
                                    accountField(account.home))},
        {"/etc/group", fmt::format("{}:x:{}:\n", name, account.gid)},
        {"/etc/hosts",
         fmt::format("127.0.0.1 localhost {0}\n::1 localhost ip6-localhost\n", kSandboxHostName)},
        {"/etc/hostname", fmt::format("{}\n", kSandboxHostName)},
        // A person at a shell should see that its writes are staged.
        {"/etc/bash.bashrc", "PS1='(sandbox) \\w\\$ '\n"},
        // The machine's own would name modules that ask its daemons over a socket.
        {"/etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files dns\n"},
        {"/etc/resolv.conf", "nameserver 127.0.0.1\noptions attempts:1\n"},
    };
}

} // namespace gatehouse::sandbox
