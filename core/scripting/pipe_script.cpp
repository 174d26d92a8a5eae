#include "core/scripting/pipe_script.h"

#include "core/scripting/part_scope.h"

namespace hardstart::scripting {
namespace {

using namespace std::string_view_literals;

class PipeScope : public Scope
{
public:
    PipeScope(const PipeSight &sight, const FluidTable &fluids) : m_sight(sight), m_fluids(fluids)
    {
    }

    Value read(Handle object, std::string_view key) override
    {
        if (object.kind == 0) {
            findWord(key, std::array{isJunction() ? "junction"sv : "pipe"sv});
            return Handle{1};
        }
        static const QStringList own{"flow_kg_s", "bore_m", "length_m", "branches"};
        const std::array numbers{m_sight.flow, m_sight.bore, m_sight.length,
                                 static_cast<double>(m_sight.branches)};
        if (const qsizetype index = own.indexOf(QLatin1StringView(QByteArrayView(key))); index >= 0)
            return numbers[index];
        return readFluid(key, m_sight.fluid, m_sight.pressure, m_fluids, own);
    }

    void write(Handle, std::string_view key, const Argument &value) override
    {
        static constexpr std::array names{"extra_length_m"sv, "heat_loss_w_k"sv, "outside_k"sv,
                                          "resistance"sv};
        switch (findWord(key, std::span(names).first(isJunction() ? 3 : 4))) {
        case 0:
            orders.extraLength = value.number(0, 1e6);
            break;
        case 1:
            orders.heatLoss = value.number(0, 1e9);
            break;
        case 2:
            orders.outside = value.number(4, 6000);
            break;
        default:
            orders.resistance = value.number(0.01, 1e6);
        }
    }

    PipeOrders orders;

private:
    bool isJunction() const { return m_sight.branches > 0; }

    const PipeSight &m_sight;
    const FluidTable &m_fluids;
};

} // namespace

PipeOrders runPipeScript(const std::shared_ptr<const Script> &script, const PipeSight &sight,
                         const FluidTable &fluids)
{
    PipeScope scope(sight, fluids);
    run(script, scope);
    return scope.orders;
}

} // namespace hardstart::scripting
