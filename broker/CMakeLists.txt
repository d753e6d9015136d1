# A folder uses only those listed above it, and sandbox/.
add_subdirectory(protocol)
add_subdirectory(policy)
add_subdirectory(audit)
add_subdirectory(consent)
add_subdirectory(stage)
add_subdirectory(mediation)
add_subdirectory(tools)
add_subdirectory(mcp)
