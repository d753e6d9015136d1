# `./dev lint` runs the others, which need no build.
add_test(NAME docs.PolicyExamples COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/policy_examples.py $<TARGET_FILE:gatehouse>)
