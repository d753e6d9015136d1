target_sources(gatehouse_guard PRIVATE
    baselines.cpp entropy.cpp entropy_monitor.cpp habit_file.cpp habit_store.cpp habits.cpp pace.cpp
    repeats.cpp signals.cpp tokens.cpp)
