add_library(hardstart_translations STATIC translator.cpp translator.h)
target_link_libraries(hardstart_translations PUBLIC Qt6::Core)

# Each hardstart_<language>.ts here is compiled into the program.
file(GLOB languages CONFIGURE_DEPENDS hardstart_*.ts)
if(languages)
    qt_add_translation(compiled ${languages})
    qt_add_resources(hardstart_translations translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()

set(gather ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/gather_strings.cmake)
add_custom_target(update_translations COMMAND ${gather} -P ${script} VERBATIM)
add_test(NAME every_string_is_translated COMMAND ${gather} -DCHECK=ON -P ${script})
