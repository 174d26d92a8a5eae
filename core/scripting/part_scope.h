#pragma once

#include "core/scripting/orders.h"
#include "core/scripting/ship_scope.h"

namespace hardstart::scripting {

/// What a mod's part can reach besides: its ports, elements, links, wall, shaft and electricity.
class PartScope : public ShipScope
{
    Q_DECLARE_TR_FUNCTIONS(PartScope)

public:
    PartScope(Part &own, const ScriptAccess &access, Orders &orders)
        : ShipScope(own, access.readings), m_access(access), m_orders(orders)
    {
    }

    Value read(Handle object, std::string_view key) override;
    void write(Handle object, std::string_view key, const Argument &value) override;
    Value call(Handle function, const Argument &first) override;

protected:
    QStringList otherGlobals() const override;

private:
    /// The first are the globals, in order. Each function of an element is a kind of its own.
    enum PartKind {
        Elements = FirstFreeKind,
        Ports,
        Links,
        Wall,
        Shaft,
        Electricity,
        Outside,
        Fail,
        Port,
        Element,
        FragmentFunction,
        FirstElementFunction
    };

    Value readFragment(int kind, std::string_view key);
    void callElement(int function, int element, const Argument &first);
    void callFragment(int function, const Argument &first);
    circuit::Restriction restrictionFrom(const Argument &table, int element) const;
    std::pair<double, circuit::Control> sourceFrom(const Argument &table, int element,
                                                   std::string_view valueKey, double most) const;
    void needWall() const;
    void needShaft() const;

    const ScriptAccess &m_access;
    Orders &m_orders;
};

/// What a port or a pipe holds, by the names that docs/modding.md lists. `others` are suggested
/// too for an unknown name.
Value readFluid(std::string_view key, const FluidState &fluid, double pressure,
                const FluidTable &fluids, const QStringList &others = {});

} // namespace hardstart::scripting
