target_sources(gatehouse_guard PRIVATE crossings.cpp judgement.cpp model.cpp rulebook.cpp scans.cpp screen.cpp texts.cpp)
