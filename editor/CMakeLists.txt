hardstart_sources(sources .)
add_library(hardstart_editor STATIC ${sources})
hardstart_unit(hardstart_editor editor .)
target_link_libraries(hardstart_editor PUBLIC hardstart_core Qt6::Gui)
target_precompile_headers(hardstart_editor PRIVATE
    <QCoreApplication> <QHash> <QLocale> <QMap> <QRectF> <QSet> <QTimer> <QUndoStack>
    <algorithm> <memory> <optional> <set> <variant> <vector>)
