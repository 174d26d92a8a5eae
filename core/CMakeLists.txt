hardstart_sources(sources .)
add_library(hardstart_core STATIC ${sources})
hardstart_unit(hardstart_core numerics base hex circuit fluids flight)
hardstart_unit(hardstart_core parts parts)
hardstart_unit(hardstart_core ship ship scripting)
hardstart_unit(hardstart_core world state motion plumbing world)
hardstart_unit(hardstart_core piloting piloting analysis)
hardstart_unit(hardstart_core sizing sizing)
hardstart_unit(hardstart_core explorer explorer)
hardstart_unit(hardstart_core game modes missions game lessons calculator models)
hardstart_unit(hardstart_core storage storage mods)
target_include_directories(hardstart_core SYSTEM PRIVATE ${KLU_INCLUDE_DIR} ${LUA_INCLUDE_DIR})
target_link_libraries(hardstart_core
    PUBLIC Qt6::Core PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json
    ${KLU_LIBRARY} ${AMD_LIBRARY} ${LUA_LIBRARY})
target_precompile_headers(hardstart_core PRIVATE
    <QCoreApplication> <QHash> <QJsonArray> <QJsonObject> <QString>
    <algorithm> <cmath> <memory> <optional> <ranges> <span> <variant> <vector>)

# At -O2, GCC 12 leaves the dense loops unvectorised.
set_source_files_properties(circuit/liquid_pipes.cpp circuit/factors/symmetric_factors.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)
