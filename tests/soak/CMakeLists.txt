add_executable(hardstart_soak main.cpp)
target_link_libraries(hardstart_soak PRIVATE test_support hardstart_resources)
add_test(NAME soak COMMAND hardstart_soak --ships 500)
set_tests_properties(soak PROPERTIES TIMEOUT ${HARDSTART_TEST_TIMEOUT})
