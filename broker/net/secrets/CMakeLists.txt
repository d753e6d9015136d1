target_sources(gatehouse_net PRIVATE
    keyring.cpp sealed_files.cpp ssh_agent.cpp ssh_line.cpp ssh_messages.cpp store.cpp values.cpp
    wallet.cpp)
target_link_libraries(gatehouse_net PRIVATE PkgConfig::sodium)

# The console reads the index too.
gatehouse_library(secret_index
    SOURCES index.cpp
    PUBLIC gatehouse::protocol)
target_link_libraries(gatehouse_net PUBLIC gatehouse::secret_index)
