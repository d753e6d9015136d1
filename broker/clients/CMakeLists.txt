gatehouse_library(clients
    SOURCES client_process.cpp flags.cpp hook_events.cpp hook_settings.cpp hook_tools.cpp presets.cpp
            wrapped_hooks.cpp
    PUBLIC gatehouse::protocol)

# Apart, so that the command line need not load OpenSSL.
gatehouse_library(codex_trust
    SOURCES codex_trust.cpp
    PUBLIC gatehouse::clients
    PRIVATE gatehouse::audit_core)
