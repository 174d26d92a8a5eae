# Finds what the game is built with. All that is missing is named at once, in one sentence.
set(missing)

include(CheckCXXSourceCompiles)
if(CMAKE_CXX_COMPILER_ID STREQUAL AppleClang) # for std::jthread
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
    set(CMAKE_REQUIRED_FLAGS -fexperimental-library)
endif()
check_cxx_source_compiles("#include <ranges>\n#include <thread>\nint main() { std::stop_source stop; }"
    HARDSTART_HAS_CXX20)
if(NOT HARDSTART_HAS_CXX20)
    list(APPEND missing "a C++20 compiler such as GCC 12")
endif()

set(qt_modules Gui Widgets OpenGL OpenGLWidgets Svg Charts Multimedia Test LinguistTools)
find_package(Qt6 6.4 QUIET COMPONENTS Core OPTIONAL_COMPONENTS ${qt_modules})
if(NOT Qt6_FOUND)
    list(APPEND missing "Qt 6.4 or later")
endif()
foreach(module IN LISTS qt_modules)
    if(Qt6_FOUND AND NOT Qt6${module}_FOUND)
        list(APPEND missing "Qt's ${module} module")
    endif()
endforeach()

# Asked for 3.4, Eigen 5 would answer that it is not compatible.
find_package(Eigen3 QUIET NO_MODULE)
if(NOT Eigen3_FOUND OR Eigen3_VERSION VERSION_LESS 3.4)
    list(APPEND missing "Eigen 3.4 or later")
endif()

find_package(nlohmann_json 3.9 QUIET)
if(NOT nlohmann_json_FOUND)
    list(APPEND missing "nlohmann/json 3.9 or later")
endif()

find_path(KLU_INCLUDE_DIR klu.h PATH_SUFFIXES suitesparse)
find_library(KLU_LIBRARY klu)
find_library(AMD_LIBRARY amd)
if(NOT KLU_INCLUDE_DIR OR NOT KLU_LIBRARY OR NOT AMD_LIBRARY)
    list(APPEND missing "SuiteSparse")
endif()

# Scripts are budgeted in Lua's instructions and bytes, which differ from one version to the next.
find_package(Lua 5.4 EXACT QUIET)
if(NOT LUA_FOUND)
    list(APPEND missing "Lua 5.4 (and no other version)")
endif()

if(missing)
    list(JOIN missing ", " missing)
    message(FATAL_ERROR "Hardstart cannot be built until this system has: ${missing}.")
endif()
