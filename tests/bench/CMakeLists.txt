# Built with the tests but not run with them: see docs/performance.md.
hardstart_sources(sources .)
add_executable(hardstart_bench ${sources})
target_link_libraries(hardstart_bench PRIVATE
    test_support hardstart_window hardstart_resources Eigen3::Eigen)
add_dependencies(hardstart_bench hardstart)
