option(HARDSTART_FUZZ "Link hardstart_fuzz, which needs Clang's libFuzzer" OFF)

add_library(fuzz_readers STATIC mutate.cpp mutate.h readers.cpp readers.h)
target_link_libraries(fuzz_readers PUBLIC test_support hardstart_editor)

# Compiled in every build, so that it is checked with the rest.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_readers)
if(HARDSTART_FUZZ)
    add_executable(hardstart_fuzz)
    target_link_libraries(hardstart_fuzz PRIVATE fuzz_entry hardstart_resources)
    target_link_options(hardstart_fuzz PRIVATE -fsanitize=fuzzer)
endif()
