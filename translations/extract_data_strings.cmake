# Writes the player-facing strings of the JSON files under FOLDER to OUTPUT, as C++ for lupdate
# to read. The game looks them up in the context "data".

set(space "[ \t\r\n]*")
set(entry "\"(name|help|description|category)\"${space}:${space}(\"([^\"\\\\]|\\\\.)*\")")

file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/*.json)
set(source "")
foreach(file IN LISTS files)
    file(READ ${FOLDER}/${file} rest)
    # One match at a time, because a list of matches would split at each semicolon.
    while(rest MATCHES "${entry}(.*)")
        set(key "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_4}")
        # JSON's escapes are not quite C++'s, so decode the string and escape it again.
        string(JSON text GET "[${CMAKE_MATCH_2}]" 0)
        string(REGEX REPLACE "([\"\\\\])" "\\\\\\1" text "${text}")
        string(REPLACE "\n" "\\n" text "${text}")
        string(APPEND source "//: ${key} in ${file}\nQT_TRANSLATE_NOOP(\"data\", \"${text}\");\n")
    endwhile()
endforeach()
file(WRITE ${OUTPUT} "${source}")
