#include "core/scripting/build_script.h"

#include "core/base/names.h"
#include "core/scripting/ship_scope.h"

namespace hardstart::scripting {
namespace {

using namespace std::string_view_literals;

class BuildScope : public Scope
{
public:
    BuildScope(const std::vector<TunableSpec> &specs, const std::vector<double> &tuning,
               const BuildResult &usual)
        : result(usual), m_specs(specs), m_tuning(tuning)
    {
    }

    Value read(Handle object, std::string_view key) override
    {
        if (object.kind == Globals)
            return Handle{Tuning + findWord(key, std::array{"part"sv, "build"sv})};
        if (object.kind == Result)
            return *field(key).value;
        const int tunable = indexIn(m_specs, key);
        if (tunable < 0)
            findWord(key, {}, namesOf(m_specs));
        return valueOf(m_specs[tunable], m_tuning[tunable]);
    }

    void write(Handle object, std::string_view key, const Argument &value) override
    {
        if (object.kind != Result)
            Scope::write(object, key, value);
        const Field found = field(key);
        *found.value = value.number(found.least, found.most);
    }

    BuildResult result;

private:
    enum Kind { Globals, Tuning, Result };
    struct Field {
        double *value;
        double least;
        double most;
    };

    Field field(std::string_view key)
    {
        static constexpr std::array names{"mass_kg"sv, "wall_j_k"sv, "inertia_kg_m2"sv,
                                          "rated_speed_rad_s"sv, "pressure_rise_pa"sv};
        const std::array<Field, 5> fields{{{&result.build.mass, 0, 1e7},
                                           {&result.build.wallCapacity, 1e-3, 1e10},
                                           {&result.build.inertia, 1e-9, 1e7},
                                           {&result.build.ratedSpeed, 1, 1e6},
                                           {&result.duty.pressureRise, 0, 1e9}}};
        return fields[findWord(key, names)];
    }

    const std::vector<TunableSpec> &m_specs;
    const std::vector<double> &m_tuning;
};

} // namespace

BuildResult runBuildScript(const std::shared_ptr<const Script> &script,
                           const std::vector<TunableSpec> &specs, const std::vector<double> &tuning,
                           const BuildResult &usual)
{
    BuildScope scope(specs, tuning, usual);
    run(script, scope);
    return scope.result;
}

} // namespace hardstart::scripting
