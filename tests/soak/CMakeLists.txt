add_executable(hardstart_soak main.cpp)
target_link_libraries(hardstart_soak PRIVATE test_support hardstart_resources)

function(hardstart_add_soak kind ships)
    add_test(NAME soak_${kind} COMMAND hardstart_soak --kind ${kind} --ships ${ships})
    set_tests_properties(soak_${kind} PROPERTIES TIMEOUT ${HARDSTART_TEST_TIMEOUT})
endfunction()

hardstart_add_soak(wild 500)
hardstart_add_soak(passive 400)
hardstart_add_soak(engines 100)
hardstart_add_soak(finer 60)
hardstart_add_soak(warp 30)
