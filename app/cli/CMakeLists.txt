hardstart_sources(sources .)
add_library(hardstart_cli STATIC ${sources})
hardstart_unit(hardstart_cli cli .)
target_link_libraries(hardstart_cli PUBLIC hardstart_core PRIVATE hardstart_views)
target_compile_definitions(hardstart_cli PRIVATE HARDSTART_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hardstart_cli PRIVATE
    <QCommandLineParser> <QJsonArray> <QJsonDocument> <QJsonObject> <QSaveFile> <QTextStream>)
