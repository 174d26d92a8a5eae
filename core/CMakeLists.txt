hardstart_sources(sources .)
add_library(hardstart_core STATIC ${sources})
target_include_directories(hardstart_core SYSTEM PRIVATE ${KLU_INCLUDE_DIR} ${LUA_INCLUDE_DIR})
target_link_libraries(hardstart_core
    PUBLIC Qt6::Core PRIVATE Eigen3::Eigen ${KLU_LIBRARY} ${LUA_LIBRARY})
target_precompile_headers(hardstart_core PRIVATE
    <QCoreApplication> <QHash> <QJsonArray> <QJsonObject> <QString>
    <algorithm> <cmath> <memory> <optional> <ranges> <span> <variant> <vector>)
