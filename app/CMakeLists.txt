add_subdirectory(cli)

hardstart_sources(sources window)
add_library(hardstart_window STATIC ${sources})
hardstart_unit(hardstart_window window window)
target_link_libraries(hardstart_window PUBLIC hardstart_views hardstart_translations)
target_precompile_headers(hardstart_window PRIVATE
    <QComboBox> <QLabel> <QMainWindow> <QMenu> <QTimer> <QToolBar> <QToolButton> <QUndoStack>
    <algorithm> <memory> <set> <variant> <vector>)

add_executable(hardstart main.cpp)
target_link_libraries(hardstart PRIVATE
    hardstart_cli hardstart_window hardstart_resources hardstart_translations)
target_compile_definitions(hardstart PRIVATE HARDSTART_VERSION="${PROJECT_VERSION}")

add_subdirectory(packaging)
