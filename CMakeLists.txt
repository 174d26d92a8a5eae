cmake_minimum_required(VERSION 3.22)
project(Hardstart VERSION 0.2.0 LANGUAGES CXX
    DESCRIPTION "Plumb a rocket engine from plain parts, and fly it")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(HARDSTART_WERROR "Treat compiler warnings as errors" OFF)
option(HARDSTART_UNITY "Compile many sources as one unit" ON)

find_program(CCACHE ccache)
if(CCACHE)
    # The sloppiness settings let ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include(app/packaging/dependencies.cmake)

if(MSVC)
    add_compile_options(/W3 /utf-8) # not errors, until a build there has been tried
else()
    # No fused multiply-add, so that a saved run continues the same on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
        -ffp-contract=off -fno-math-errno $<$<BOOL:${HARDSTART_WERROR}>:-Werror>)
    # Qt asks for -fPIC, under which GCC inlines no function that a library might replace.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    # GCC 12 sees uninitialised members in every empty std::optional that is swapped.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
include_directories(${PROJECT_SOURCE_DIR})

# Lists the C++ files under the given folders, so that a new file needs no change here.
function(hardstart_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    # moc is run again when a CMake file changes, and not when a glob does.
    string(MAKE_C_IDENTIFIER "${ARGN}" name)
    file(CONFIGURE OUTPUT sources-${name}.cmake CONTENT "# ${files}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/sources-${name}.cmake)
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Compiles the sources under some folders as one unit, so that the headers and templates which they
# share are compiled once. Names that are private to a file must differ within a unit. A source in
# no unit is compiled by itself.
function(hardstart_unit target name)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HARDSTART_UNITY} UNITY_BUILD_MODE GROUP)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources ${patterns})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
endfunction()

enable_testing()
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(tests)
