target_sources(gatehouse_net PRIVATE
    index.cpp keyring.cpp sealed_files.cpp ssh_agent.cpp ssh_line.cpp ssh_messages.cpp store.cpp values.cpp
    wallet.cpp)
target_link_libraries(gatehouse_net PRIVATE PkgConfig::sodium)
