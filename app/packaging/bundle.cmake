# CPack runs this on the staged files. It gives the archive its own libraries, Qt plug-ins and font,
# with their licences. The .deb names its dependencies instead.
cmake_minimum_required(VERSION 3.22)
if(NOT CPACK_GENERATOR STREQUAL TGZ)
    return()
endif()

find_program(patchelf patchelf)
find_program(dpkg_query dpkg-query)
if(NOT patchelf OR NOT dpkg_query)
    message(FATAL_ERROR "The archive can be made only on Debian or Ubuntu, with patchelf installed.")
endif()

set(root ${CPACK_TEMPORARY_DIRECTORY})
set(program ${root}/bin/hardstart)
set(libraries ${root}/lib/hardstart)
set(data ${root}/share/hardstart)
set(licences ${root}/share/doc/hardstart/licences)

set(plugins
    platforms/libqxcb.so platforms/libqoffscreen.so
    xcbglintegrations/libqxcb-glx-integration.so xcbglintegrations/libqxcb-egl-integration.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    imageformats/libqsvg.so imageformats/libqjpeg.so iconengines/libqsvgicon.so)

# The graphics driver is the system's, and is loaded into our process. So whatever it shares with us
# must be the system's too: it may need a newer version than ours.
set(from_the_system
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so"
    "^lib(GL|GLX|GLdispatch|drm|expat|z|zstd|lzma)\\.so"
    "^lib(X11|X11-xcb|Xau|Xdmcp|Xext|xcb|xcb-(glx|randr|shm|sync|xfixes))\\.so")

set(packages)

# Copies a file of the system's, and notes the package that it came from.
function(carry file folder)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH ${file} original)
    file(MAKE_DIRECTORY ${folder})
    file(COPY_FILE ${original} ${folder}/${name})
    # A package may list under /lib what is found under /usr/lib.
    string(REGEX REPLACE "^/usr" "*" pattern ${original})
    execute_process(COMMAND ${dpkg_query} --search ${pattern} OUTPUT_VARIABLE owner
        COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner ${owner})
    set(packages ${packages} ${owner} PARENT_SCOPE)
endfunction()

function(find_libraries_beside binary path)
    execute_process(COMMAND ${patchelf} --set-rpath "$ORIGIN${path}" ${binary} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

list(TRANSFORM plugins PREPEND ${CPACK_HARDSTART_QT_PLUGINS}/ OUTPUT_VARIABLE plugin_files)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} MODULES ${plugin_files}
    PRE_EXCLUDE_REGEXES ${from_the_system} RESOLVED_DEPENDENCIES_VAR needed)
foreach(library IN LISTS needed)
    cmake_path(GET library FILENAME name)
    carry(${library} ${libraries})
    find_libraries_beside(${libraries}/${name} "")
endforeach()
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    carry(${CPACK_HARDSTART_QT_PLUGINS}/${plugin} ${libraries}/plugins/${kind})
    find_libraries_beside(${libraries}/plugins/${plugin} /../..)
endforeach()
find_libraries_beside(${program} /../lib/hardstart)

foreach(language de es)
    carry(${CPACK_HARDSTART_QT_TRANSLATIONS}/qtbase_${language}.qm ${data}/translations)
endforeach()
foreach(weight Regular Italic Medium SemiBold Bold)
    carry(/usr/share/fonts/opentype/inter/Inter-${weight}.otf ${data}/fonts)
endforeach()
file(WRITE ${root}/bin/qt.conf
    "[Paths]\nPrefix=..\nPlugins=lib/hardstart/plugins\nTranslations=share/hardstart/translations\n")

# These two are compiled into the program.
list(APPEND packages libeigen3-dev nlohmann-json3-dev)
list(REMOVE_DUPLICATES packages)
list(SORT packages)
file(COPY /usr/share/common-licenses DESTINATION ${licences})
foreach(package IN LISTS packages)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package})
endforeach()
execute_process(COMMAND ${dpkg_query} --show
    "--showformat=\${Package} \${source:Package}=\${source:Version}\n" ${packages}
    OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
file(WRITE ${licences}/README
    "This archive carries files from these packages of ${system}. Each one's licence is in the file of\n"
    "its name, which may refer to common-licenses. `apt-get source` and the second word fetch its source.\n\n"
    "${sources}")
