set(HARDSTART_TEST_TIMEOUT 600 CACHE STRING "Seconds after which a test counts as hung")

# The thread sanitizer cannot see the locks of Qt and Mesa, so it must not judge their calls. It also
# mistakes QProcess's way of starting a program for a fork that goes on running.
set(environment QTEST_FUNCTION_TIMEOUT=${HARDSTART_TEST_TIMEOUT}000
    "TSAN_OPTIONS=ignore_noninstrumented_modules=1 die_after_fork=0")

# Tests spend their time in the game's libraries, so their own code is built for a quick build.
set(unoptimised $<$<CXX_COMPILER_ID:GNU>:-O0>)

# Test classes share a few executables, because linking each alone would dominate the build.
# Every *_test.cpp becomes one CTest test, named after the file.
function(hardstart_add_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;HEADERS;LAUNCHER")
    hardstart_sources(sources ${arg_FOLDERS})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE test_support hardstart_resources ${arg_LIBRARIES})
    target_precompile_headers(${target} PRIVATE <QTest> support/rig.h ${arg_HEADERS})
    target_compile_options(${target} PRIVATE ${unoptimised})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT ${HARDSTART_TEST_TIMEOUT}
            ENVIRONMENT "${environment}")
    endforeach()
endfunction()

hardstart_sources(sources support)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC hardstart_core Qt6::Test)
target_precompile_headers(test_support PRIVATE <QTest> ../core/game/game.h)
target_compile_definitions(test_support PRIVATE HARDSTART_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(layers)
add_subdirectory(soak)
hardstart_add_tests(core_tests FOLDERS core)
hardstart_add_tests(cli_tests FOLDERS cli LIBRARIES hardstart_cli)
add_dependencies(cli_tests hardstart)
target_compile_definitions(cli_tests PRIVATE HARDSTART_CMAKE="${CMAKE_COMMAND}"
    HARDSTART_BUILD="${PROJECT_BINARY_DIR}" HARDSTART_MANUAL_PAGE="${PROJECT_SOURCE_DIR}/app/packaging/hardstart.6")

# The maths library picks its code by processor, and no recorded solution may depend on that.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_test(NAME lessons_without_fma COMMAND cli_tests play_lessons_test)
    add_test(NAME scenarios_without_fma COMMAND core_tests scenario_test)
    set_tests_properties(lessons_without_fma scenarios_without_fma PROPERTIES
        TIMEOUT ${HARDSTART_TEST_TIMEOUT}
        ENVIRONMENT "${environment};GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2")
endif()

# Mesa and D-Bus each leak a few blocks, and Mesa is unloaded too soon for a suppression to name it.
hardstart_add_tests(window_tests FOLDERS editor views app LIBRARIES hardstart_window hardstart_cli fuzz_readers
    HEADERS app/player.h LAUNCHER ${CMAKE_COMMAND} -E env LSAN_OPTIONS=detect_leaks=0
    xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
add_dependencies(window_tests hardstart)
