target_sources(gatehouse_guard PRIVATE crossings.cpp judgement.cpp model.cpp rulebook.cpp screen.cpp texts.cpp)
