target_sources(gatehouse_net PRIVATE
    credentials.cpp exchange.cpp frames.cpp headers.cpp intercept.cpp lending.cpp reader.cpp redactor.cpp request.cpp
    unmasker.cpp)
