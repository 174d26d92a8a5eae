# Where a tick spends its time. At -O2, GCC 12 leaves its dense loops unvectorised.
set(numerics base hex circuit fluids flight plumbing)
hardstart_sources(hot ${numerics} parts)
add_library(hardstart_physics OBJECT ${hot})
hardstart_unit(hardstart_physics base base hex flight)
hardstart_unit(hardstart_physics circuit circuit)
hardstart_unit(hardstart_physics fluids fluids)
hardstart_unit(hardstart_physics plumbing plumbing)
hardstart_unit(hardstart_physics parts parts)
target_compile_options(hardstart_physics PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)
target_include_directories(hardstart_physics SYSTEM PRIVATE ${KLU_INCLUDE_DIR})
target_link_libraries(hardstart_physics PRIVATE Qt6::Core Eigen3::Eigen nlohmann_json::nlohmann_json)

hardstart_sources(sources .)
list(TRANSFORM sources REPLACE "/\\./" "/")
list(REMOVE_ITEM sources ${hot})
add_library(hardstart_core STATIC ${sources} $<TARGET_OBJECTS:hardstart_physics>)
hardstart_unit(hardstart_core ship ship scripting)
hardstart_unit(hardstart_core world state motion world)
hardstart_unit(hardstart_core piloting piloting analysis)
hardstart_unit(hardstart_core sizing sizing)
hardstart_unit(hardstart_core explorer explorer)
hardstart_unit(hardstart_core game modes missions game lessons calculator models)
hardstart_unit(hardstart_core storage storage mods)
target_include_directories(hardstart_core SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(hardstart_core
    PUBLIC Qt6::Core PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json
    ${KLU_LIBRARY} ${AMD_LIBRARY} ${LUA_LIBRARIES})
foreach(target hardstart_physics hardstart_core)
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QHash> <QJsonArray> <QJsonObject> <QString>
        <algorithm> <cmath> <memory> <optional> <ranges> <span> <variant> <vector>)
endforeach()
