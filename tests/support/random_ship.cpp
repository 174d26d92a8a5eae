#include "tests/support/random_ship.h"

#include "core/base/names.h"
#include "core/ship/rigging.h"
#include "core/ship/router.h"
#include "core/storage/ship_file.h"
#include "tests/support/refusal.h"

namespace hardstart::testing {
namespace {

bool isSound(const Parcel &parcel)
{
    return std::isfinite(parcel.energy) &&
           std::ranges::all_of(parcel.components(), [](const Parcel::Component &component) {
               return component.mass > 0 && std::isfinite(component.mass);
           });
}

QString faultOf(const Ship &ship)
{
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        const PartDesign &design = ship.design().parts[index];
        const PartState &state = ship.parts[index];
        if (std::ranges::any_of(state.pressures,
                                [](double pressure) { return !(pressure < 1e12); }))
            return design.id + " has a runaway pressure";
        if (!std::ranges::all_of(state.stores, isSound))
            return design.id + " holds an impossible parcel";
        for (size_t i = 0; i < state.readings.size(); ++i) {
            if (!std::isfinite(state.readings[i]))
                return design.id + '.' + design.type->readings[i].name + " is not finite";
        }
    }
    for (const LineContents &line : ship.lines) {
        if (!isSound(line.ahead) || !isSound(line.behind) || !(line.pressure >= 0) ||
            !std::isfinite(line.pressure + line.fluid.density + line.fluid.temperature))
            return "a line is in an impossible state";
    }
    if (!std::isfinite(ship.body.position.length() + ship.body.spin))
        return "the ship is nowhere";
    return {};
}

} // namespace

double RandomShip::anyValue(const TunableSpec &spec)
{
    if (spec.kind != TunableSpec::Kind::Number)
        return m_random.bounded(static_cast<int>(spec.maximum) + 1);
    const double t = m_random.generateDouble();
    if (spec.quantity == Quantity::Pressure && spec.minimum == 0)
        return 1e4 * std::pow(spec.maximum / 1e4, t);
    if (spec.isLogarithmic())
        return spec.minimum * std::pow(spec.maximum / spec.minimum, t);
    return std::lerp(spec.minimum, spec.maximum, std::clamp(1.4 * t - 0.2, 0.0, 1.0));
}

Edit RandomShip::anyPart(const ShipDesign &design, const Catalogue &catalogue)
{
    const int kind = m_random.bounded(10);
    std::span<const PartType> types = catalogue.partTypes;
    while (m_mods && kind < 7 && modOf(types.front().name).isEmpty())
        types = types.subspan(1);
    const PartType &type =
        kind < 4 ? catalogue.partType(kind < 3 ? "tank" : "supply") : anyOf(types);
    PartDesign part = design.newPart(
        type, {{m_random.bounded(10), m_random.bounded(10)}, m_random.bounded(6), kind % 2 == 1});
    for (size_t i = 0; i < part.tuning.size(); ++i) {
        const TunableSpec &spec = type.tunables[i];
        if (m_random.bounded(spec.automatic ? 8 : 2) == 0)
            part.tuning[i] = anyValue(spec);
        else if (std::cmp_equal(i, type.capabilities.tank.fill.index))
            part.tuning[i] = spec.initial; // fuller than from the palette, and so stiffer
    }
    Edit edit{.putParts = {part}};
    if (type.onShaft) {
        edit.shafts = design.shafts.empty() ? Shafts(1) : design.shafts;
        edit.shafts->front().append(part.id);
    }
    return edit;
}

Edit RandomShip::anyPipe(const Ship &ship, const Catalogue &catalogue)
{
    std::vector<Corner> ports;
    for (const PartDesign &part : ship.design().parts) {
        for (int port = 0; port < std::ssize(part.type->ports); ++port)
            ports.push_back(part.portCorner(port));
    }
    if (ports.empty())
        return {};
    const Corner from = anyOf(ports);
    const std::vector<Corner> path = route(ship.plan->map, from, anyOf(ports));
    if (path.empty())
        return {};
    PipeDesign pipe = ship.design().newPipe(anyOf(catalogue.pipeKinds), path);
    pipe.bore = smallestBore * std::pow(600, m_random.generateDouble());
    if (m_random.bounded(6) == 0)
        pipe.liquid = m_random.bounded(catalogue.fluids.count());
    if (m_flooding != noFluid)
        pipe.liquid = m_flooding;
    return {.putPipes = {pipe}};
}

GameState RandomShip::game()
{
    Game built(Rig().with(m_mods).build(static_cast<Surroundings>(m_random.bounded(3))));
    const Catalogue &catalogue = *built.state().catalogue;
    const auto ship = [&]() -> const Ship & { return built.state().player(); };
    const int kind = m_random.bounded(10);
    if (kind == 0) {
        const std::vector<Example> ships = m_random.bounded(2) == 0 ? examples() : exampleCraft();
        return loadShip(anyOf(ships).path, built.state().catalogue, built.state().surroundings);
    }
    if (kind == 1)
        m_flooding = catalogue.fluids.find(anyOf(QStringList{"water", "kerosene", "ethanol"}));
    const int size = kind == 1 ? 40 : 4 + m_random.bounded(14);
    for (int i = 0; i < size; ++i)
        refusalOf([&] { built.apply(EditShip{0, anyPart(ship().design(), catalogue)}); });
    for (int i = 0; i < size; ++i)
        refusalOf([&] { built.apply(EditShip{0, anyPipe(ship(), catalogue)}); });
    built.apply(Restart{});
    built.apply(SetUnbreakable{m_random.bounded(3) == 0});
    return built.state();
}

Command RandomShip::anyFlying(const GameState &state)
{
    const Ship &ship = state.player();
    const auto share = [this] { return m_random.bounded(2.0) - 1; };
    const std::vector<Rigging::Control> &controls = ship.plan->rigging().controls;
    switch (m_random.bounded(8)) {
    case 0:
        return Steer{ship.id, {{share(), share()}, share()}};
    case 1:
        return SetGroup{ship.id, controls.empty() ? "none" : anyOf(controls).group.name,
                        std::abs(share())};
    case 2:
        return Engage{ship.id, static_cast<Autopilot::Mode>(
                                   m_random.bounded(static_cast<int>(Autopilot::Mode::Land) + 1))};
    case 3:
        return RunSequence{ship.id, share() > 0 ? SequenceKind::Start : SequenceKind::Stop};
    case 4:
        return SetSurroundings{static_cast<Surroundings>(m_random.bounded(3))};
    case 5:
        return Relocate{anyOf(state.catalogue->planets).name,
                        {.altitude = std::pow(1e5, share()),
                         .velocity = {300 * share(), 300 * share()},
                         .heading = 3 * share(),
                         .landed = share() > 0.5}};
    case 6:
        return Service{ship.id};
    default:
        return SetUnbreakable{share() > 0};
    }
}

Command RandomShip::anyCommand(const GameState &state)
{
    const Ship &ship = anyOf(state.ships);
    const ShipDesign &design = ship.design();
    const int kind = m_random.bounded(13);
    if (kind == 0 || design.parts.empty())
        return EditShip{ship.id, anyPart(design, *state.catalogue)};
    if (kind == 1 || design.pipes.empty())
        return EditShip{ship.id, anyPipe(ship, *state.catalogue)};
    PartDesign part = anyOf(design.parts);
    PipeDesign pipe = anyOf(design.pipes);
    switch (kind) {
    case 2:
        return EditShip{ship.id, {.removeParts = {part.id}}};
    case 3:
        return EditShip{ship.id, {.removePipes = {pipe.id}}};
    case 4:
        return Repair{ship.id};
    case 5:
        return Operate{ship.id, part.id};
    case 6:
        part.placement.turn = m_random.bounded(6);
        return EditShip{ship.id, {.putParts = {part}}};
    case 7:
        pipe.bore = smallestBore * std::pow(600, m_random.generateDouble());
        return EditShip{ship.id, {.putPipes = {pipe}}};
    default:
        if (kind < 10 || part.type->tunables.empty())
            return anyFlying(state);
        const TunableSpec &spec = anyOf(part.type->tunables);
        return SetTunable{ship.id, part.id, spec.name, anyValue(spec)};
    }
}

void RandomShip::meddleWith(Game &game)
{
    refusalOf([&] { game.apply(anyCommand(game.state())); });
}

QString faultIn(const Firing &firing)
{
    for (const Ship &ship : firing.game.state().ships) {
        if (QString fault = faultOf(ship); !fault.isEmpty())
            return fault;
    }
    if (!(firing.massError() < 1e-9))
        return QString("the mass ledger is out by %1").arg(firing.massError());
    if (!(firing.energyError() < 1e-6))
        return QString("the energy ledger is out by %1").arg(firing.energyError());
    return {};
}

} // namespace hardstart::testing
