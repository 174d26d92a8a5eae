set(script ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${script})

# The check must fail on a small tree where the first header includes the second, and that the third.
function(hardstart_expect_layer_fault name first second third words)
    set(tree ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(WRITE ${tree}/${first} "#include \"${second}\"\n")
    file(WRITE ${tree}/${second} "#include \"${third}\"\n")
    add_test(NAME layers_${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${tree} -P ${script})
    set_tests_properties(layers_${name} PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*${words}")
endfunction()

hardstart_expect_layer_fault(upward core/world/a.h core/explorer/b.h none.h "world may not")
hardstart_expect_layer_fault(library editor/a.h views/canvas/b.h none.h "editor may not")
hardstart_expect_layer_fault(circle views/plots/a.h views/report/deep/b.h views/plots/a.h circle)
hardstart_expect_layer_fault(subfolder editor/a.h editor/tools/b.h editor/a.h circle)

set(tree ${CMAKE_CURRENT_BINARY_DIR}/namesakes)
file(WRITE ${tree}/core/base/a.h "namespace game {\nclass Plan\n{\n};\n} // namespace game\n")
file(WRITE ${tree}/views/b.h "namespace game {\nstruct Plan {\n};\n} // namespace game\n")
add_test(NAME layers_namesakes COMMAND ${CMAKE_COMMAND} -DSOURCE=${tree} -P ${script})
set_tests_properties(layers_namesakes PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*Two types")
