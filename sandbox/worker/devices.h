#pragma once

// What /dev has in every sandbox, beside its terminals.
namespace gatehouse::sandbox {

struct DeviceNode {
    const char* name;
    unsigned major;
    unsigned minor;
};

struct DeviceLink {
    const char* name;
    const char* target;
};

inline constexpr DeviceNode kDeviceNodes[] = {{"null", 1, 3},   {"zero", 1, 5},    {"full", 1, 7},
                                              {"random", 1, 8}, {"urandom", 1, 9}, {"tty", 5, 0}};

inline constexpr DeviceLink kDeviceLinks[] = {{"fd", "/proc/self/fd"},
                                              {"stdin", "/proc/self/fd/0"},
                                              {"stdout", "/proc/self/fd/1"},
                                              {"stderr", "/proc/self/fd/2"},
                                              {"ptmx", "pts/ptmx"}};

} // namespace gatehouse::sandbox
