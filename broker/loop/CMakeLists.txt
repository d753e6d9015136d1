gatehouse_library(loop
    SOURCES loop.cpp waiting.cpp
    PUBLIC gatehouse::protocol Threads::Threads)
# When it inlines Asio's allocator of coroutine frames, g++ 12 no longer sees that new and delete belong together.
target_compile_options(gatehouse_loop PUBLIC $<$<NOT:$<CONFIG:Debug>>:-Wno-mismatched-new-delete>)
