add_library(hardstart_translations STATIC translator.cpp translator.h)
target_link_libraries(hardstart_translations PUBLIC Qt6::Core)

# Each hardstart_<language>.ts here is compiled into the program.
file(GLOB languages CONFIGURE_DEPENDS hardstart_*.ts)
if(languages)
    qt_add_translation(compiled ${languages})
    qt_add_resources(hardstart_translations translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()

# Brings those files up to date, and writes template.ts in this folder of the build, from which a
# new language starts.
set(data_strings ${CMAKE_CURRENT_BINARY_DIR}/data_strings.cpp)
add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/resources -DOUTPUT=${data_strings}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/extract_data_strings.cmake
    COMMAND Qt6::lupdate -locations none -no-obsolete -extensions cpp,h -I .
        app core editor views ${data_strings}
        -ts ${CMAKE_CURRENT_BINARY_DIR}/template.ts ${languages}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
