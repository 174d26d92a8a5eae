# Brings each hardstart_*.ts up to date with the code and the data under SOURCE, and writes
# template.ts in WORK, from which a new language starts. With CHECK it works on copies in WORK, and
# fails if any string is untranslated.

set(ENV{LC_ALL} C.UTF-8) # in any other, newer versions of lupdate warn
set(FOLDER ${SOURCE}/resources)
set(OUTPUT ${WORK}/data_strings.cpp)
include(${CMAKE_CURRENT_LIST_DIR}/extract_data_strings.cmake)

file(GLOB languages ${SOURCE}/translations/hardstart_*.ts)
foreach(language IN LISTS languages ITEMS ${WORK}/template.ts)
    cmake_path(GET language FILENAME name)
    if(CHECK AND name STREQUAL template.ts)
        break()
    elseif(CHECK)
        file(COPY_FILE ${language} ${WORK}/${name})
        set(language ${WORK}/${name})
    endif()
    set(options -locations none -no-obsolete -extensions cpp,h -I .)
    if(name STREQUAL hardstart_en.ts) # English needs only its plurals
        list(APPEND options -pluralonly)
    endif()
    execute_process(COMMAND ${LUPDATE} -silent ${options} app core editor views ${OUTPUT} -ts ${language}
        WORKING_DIRECTORY ${SOURCE} ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
    if(warnings) # a string that lupdate misreads is filed where the game will not look
        message(FATAL_ERROR "${warnings}")
    endif()

    file(READ ${language} text)
    string(REGEX MATCHALL "<source>[^<]*</source>[ \r\n]*(<[a-z]*comment>[^<]*</[a-z]*comment>[ \r\n]*)*<translation type=\"unfinished\""
        missing "${text}")
    if(CHECK AND text MATCHES "type=\"unfinished\"")
        message(SEND_ERROR "${name} lacks translations; see docs/translating.md.\n${missing}")
    endif()
endforeach()
