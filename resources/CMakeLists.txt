# Everything in this folder is compiled into the program, under ":/" with the same path.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files EXCLUDE REGEX "CMakeLists.txt|\\.(md|py)$")

add_library(hardstart_resources OBJECT)
target_link_libraries(hardstart_resources PRIVATE Qt6::Core)
qt_add_resources(hardstart_resources content PREFIX / FILES ${files})
