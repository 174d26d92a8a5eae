#include "core/analysis/engine_figures.h"

#include "core/analysis/usual_ratio.h"
#include "core/circuit/pipe_friction.h"
#include "core/parts/fragments/injection.h"
#include "core/parts/part_behaviour.h"
#include "core/piloting/throttle_rating.h"

namespace hardstart {
namespace {

/// The share of the chamber's pressure that is left at a bell's exit, for an ideal gas.
double exitPressureShare(double areaRatio, double gamma)
{
    constexpr int halvings = 40;
    const auto heatRatio = [&](double mach) { return 1 + (gamma - 1) / 2 * mach * mach; };
    Range mach{1, 30};
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (mach.least + mach.most) / 2;
        const double area =
            std::pow(heatRatio(middle) / heatRatio(1), (gamma + 1) / (2 * (gamma - 1))) / middle;
        (area < areaRatio ? mach.least : mach.most) = middle;
    }
    return std::pow(heatRatio(mach.least), gamma / (1 - gamma));
}

class FigureReader
{
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    FigureReader(const Ship &ship, const Engine &engine, const Catalogue &catalogue)
        : m_ship(ship), m_engine(engine), m_catalogue(catalogue)
    {
    }

    std::vector<Figure> run()
    {
        for (const int nozzle : m_engine.nozzles)
            readNozzle(nozzle);
        readExhausts();
        for (const int part : m_engine.parts) {
            const FeedRole role = typeOf(part).behaviour->feedRole();
            if (role == FeedRole::Burner)
                readBurner(part);
            else if (role == FeedRole::Pump)
                readPump(part);
            else if (role == FeedRole::Turbine || role == FeedRole::Motor)
                readDrive(part);
            else if (role == FeedRole::Jacket)
                readJacket(part);
            else if (role == FeedRole::Gearbox)
                add(Machinery, part, tr("Gear ratio"),
                    m_ship.parts[part][typeOf(part).capabilities.gearRatio], Quantity::Number);
            readWall(part);
        }
        readShafts();
        std::ranges::stable_sort(m_figures, {}, &Figure::section);
        return std::move(m_figures);
    }

private:
    using enum Figure::Section;
    static constexpr Range any{-never, never};

    const PartType &typeOf(int part) const { return *m_ship.design().parts[part].type; }
    const LineContents &lineAt(int part, int port) const
    {
        return m_ship.lines[m_ship.plan->layout.portJunctions[part][port]];
    }

    void add(Figure::Section section, int part, const QString &label, double value,
             Quantity quantity, Range usual = any, Range sound = any)
    {
        if (std::isfinite(value))
            m_figures.push_back({section, part < 0 ? QString() : m_ship.design().parts[part].id,
                                 label, value, quantity, usual, sound});
    }

    void readNozzle(int part)
    {
        const Capabilities &can = typeOf(part).capabilities;
        const PartState &state = m_ship.parts[part];
        if (!can.engine.throat || !can.engine.chamberPressure || state[can.massFlow] <= 0)
            return;
        const double pressure = state[can.engine.chamberPressure];
        const double throatForce = pressure * circuit::areaOfBore(state[can.engine.throat]);
        add(Performance, part, tr("Chamber pressure"), pressure, Quantity::Pressure);
        add(Performance, part, tr("Exit pressure"),
            pressure * exitPressureShare(state[can.engine.areaRatio], lineAt(part, 0).fluid.gamma),
            Quantity::Pressure);
        if (const std::optional<double> best =
                usualRatio(*m_ship.plan, m_catalogue.fluids, m_engine)) {
            add(Performance, part, tr("Mixture ratio"), state[can.mixtureRatio], Quantity::Number,
                {0.7 * *best, 1.35 * *best}, {0.5 * *best, 1.65 * *best});
        }
        add(Performance, part, tr("Characteristic velocity, c*"), throatForce / state[can.massFlow],
            Quantity::Speed);
        add(Performance, part, tr("Thrust coefficient"), m_ship.thrustOf(part) / throatForce,
            Quantity::Number, {1.2, 2.1});
        m_throatArea += circuit::areaOfBore(state[can.engine.throat]);
    }

    void readExhausts()
    {
        double dumped = 0;
        for (const int exhaust : m_engine.exhausts)
            dumped += m_ship.parts[exhaust].valueOr(typeOf(exhaust).capabilities.massFlow, 0);
        if (!m_engine.exhausts.empty())
            add(Machinery, -1, tr("Share of the flow that goes overboard"),
                dumped / flowOf(m_ship, m_engine), Quantity::Share, {0, 0.1}, {0, 0.3});
    }

    void readBurner(int part)
    {
        const PartType &type = typeOf(part);
        const PartState &state = m_ship.parts[part];
        const int outlet = static_cast<int>(type.ports.size()) - 1;
        const double pressure = state.pressures[0];
        for (int port = 0; port < outlet; ++port) {
            // A liquid needs the drop to keep the chamber's pressure from shaking its feed.
            const bool isLiquid = lineAt(part, port).fluid.gasShare == 0;
            add(Feed, part, tr("Injector drop: %1").arg(type.ports[port].label),
                lineAt(part, port).pressure / pressure - 1, Quantity::Share,
                {isLiquid ? 0.08 : 0.03, 0.6}, {isLiquid ? leastInjectorDrop : 0.015, 2.5});
        }
        const bool isMain = std::ranges::any_of(m_engine.nozzles, [&](int nozzle) {
            return lineAt(nozzle, 0).pressure > 0.9 * pressure &&
                   lineAt(nozzle, 0).pressure <= pressure;
        });
        const Capabilities &can = type.capabilities;
        if (isMain && can.length && m_engine.nozzles.size() == 1) {
            add(Performance, part, tr("Characteristic length, L*"),
                circuit::areaOfBore(state[can.bore]) * state[can.length] / m_throatArea,
                Quantity::Length, {0.15, 3});
        }
        add(Performance, part, tr("Stay time"), state[can.burner.stayTime], Quantity::Time);
        add(Performance, part, tr("Combustion efficiency"), state[can.burner.efficiency],
            Quantity::Share, {0.9, never}, {0.8, never});
        if (const double film = state.valueOr(can.burner.filmInUse, 0); film > 0)
            add(Walls, part, tr("Share of the fuel in its film"), film, Quantity::Share);
        add(Feed, part, tr("Pressure lost at its outlet"),
            1 - lineAt(part, outlet).pressure / pressure, Quantity::Share, {-1, 0.06}, {-1, 0.25});
    }

    void readPump(int part)
    {
        const PartState &state = m_ship.parts[part];
        const Capabilities &can = typeOf(part).capabilities;
        const LineContents &inlet = lineAt(part, can.inlet);
        add(Feed, part, tr("Pressure rise"), lineAt(part, can.outlet).pressure - inlet.pressure,
            Quantity::Pressure);
        const double spare =
            (inlet.pressure - inlet.fluid.vapourPressure) / state[can.suctionNeeded];
        add(Feed, part, tr("Suction pressure, over what it needs"), spare, Quantity::Number,
            {1.2, never}, {0.9, never});
        // What its curve has drooped by is lost as heat.
        const double shutoff = typeOf(part).behaviour->riseAt(state, inlet.fluid, 0).value_or(0);
        add(Feed, part, tr("Share of its shut-off pressure that it gives"),
            (lineAt(part, can.outlet).pressure - inlet.pressure) / shutoff, Quantity::Share,
            {0.65, never}, {0.45, never});
        add(Machinery, part, tr("Power taken"), state[can.power], Quantity::Power);
        add(Machinery, part, tr("Efficiency"), state[can.efficiency], Quantity::Share,
            {0.35, never});
        add(Machinery, part, tr("Stages"), state[can.stages], Quantity::Number);
    }

    void readDrive(int part)
    {
        const Capabilities &can = typeOf(part).capabilities;
        add(Machinery, part, tr("Power given"), m_ship.parts[part][can.power], Quantity::Power);
        if (!can.inletTemperature)
            return;
        add(Machinery, part, tr("Inlet temperature"), m_ship.parts[part][can.inletTemperature],
            Quantity::Temperature, {0, 1150});
        add(Machinery, part, tr("Pressure ratio"),
            lineAt(part, can.inlet).pressure / lineAt(part, can.outlet).pressure, Quantity::Number,
            {1.05, 30});
        add(Machinery, part, tr("Efficiency"), m_ship.parts[part][can.efficiency], Quantity::Share,
            {0.3, never});
        add(Machinery, part, tr("Blade speed over jet speed"),
            m_ship.parts[part][can.velocityRatio], Quantity::Number, {0.1, never});
    }

    void readJacket(int part)
    {
        const Capabilities &can = typeOf(part).capabilities;
        const auto [inlet, outlet] =
            std::minmax(lineAt(part, can.inlet), lineAt(part, can.outlet),
                        [](const LineContents &one, const LineContents &other) {
                            return one.pressure > other.pressure;
                        });
        add(Feed, part, tr("Pressure drop"), inlet.pressure / outlet.pressure - 1, Quantity::Share,
            {0, 0.4}, {0, 1.2});
        add(Walls, part, tr("Coolant's temperature as it leaves"), outlet.fluid.temperature,
            Quantity::Temperature);
        const PartState &state = m_ship.parts[part];
        add(Walls, part, tr("Heat taken up"), state[can.jacket.heat], Quantity::Power);
        if (state[can.jacket.wettedWall] > 0) {
            const double cokes =
                m_catalogue.fluids[std::max(inlet.fluid.species.fluid, 0)].cokingTemperature;
            add(Walls, part, tr("Channel size"), state[can.jacket.channel], Quantity::Length);
            add(Walls, part, tr("Coolant's speed"), state[can.jacket.coolantSpeed],
                Quantity::Speed);
            add(Walls, part, tr("Hottest wall that the coolant wets"), state[can.jacket.wettedWall],
                Quantity::Temperature, {0, cokes > 0 ? cokes + cokingLeeway : never});
        }
        if (outlet.fluid.vapourShare > 0)
            add(Walls, part, tr("Share of the coolant that has boiled"), outlet.fluid.vapourShare,
                Quantity::Share, {0, 0}, {0, 0.05});
    }

    void readWall(int part)
    {
        const Capabilities &can = typeOf(part).capabilities;
        if (!can.wallTemperature || !can.material)
            return;
        const double melts =
            m_catalogue.materials.at(static_cast<size_t>(m_ship.parts[part][can.material]))
                .meltingPoint;
        add(Walls, part, tr("Wall temperature"), m_ship.parts[part][can.wallTemperature],
            Quantity::Temperature, {0, 0.87 * melts}, {0, 0.9 * melts});
    }

    /// A shaft is judged by its pump that is nearest to its rated speed.
    void readShafts()
    {
        for (const std::vector<int> &shaft : m_ship.plan->shafts) {
            int fastest = -1;
            const auto shareOf = [&](int part) {
                return m_ship.parts[part][typeOf(part).capabilities.rotor.speedShare];
            };
            for (const int part : shaft) {
                if (m_engine.owns(part) && typeOf(part).capabilities.shutoffPressure &&
                    (fastest < 0 || shareOf(part) > shareOf(fastest)))
                    fastest = part;
            }
            if (fastest < 0 || !typeOf(fastest).onShaft)
                continue;
            add(Machinery, fastest, tr("Shaft speed"),
                m_ship.parts[fastest][typeOf(fastest).capabilities.rotor.speed],
                Quantity::SpinRate);
            add(Machinery, fastest, tr("Share of its rated speed"), shareOf(fastest),
                Quantity::Share, {0.85, 1.1}, {0.7, 1.2});
        }
    }

    const Ship &m_ship;
    const Engine &m_engine;
    const Catalogue &m_catalogue;
    std::vector<Figure> m_figures;
    double m_throatArea = 0; // m² of the main nozzles
};

} // namespace

QString Figure::textOf(double other) const
{
    const QString number = formatValue(other, quantity);
    return unit.isEmpty() ? number : number + ' ' + unit;
}

QString Figure::usualText() const
{
    if (usual.least > 0 && usual.most < never)
        return FigureReader::tr("%1 to %2 is usual").arg(textOf(usual.least), textOf(usual.most));
    if (usual.least > 0)
        return FigureReader::tr("at least %1 is usual").arg(textOf(usual.least));
    return usual.most < never ? FigureReader::tr("at most %1 is usual").arg(textOf(usual.most))
                              : QString();
}

QString titleOf(Figure::Section section)
{
    return QStringList{FigureReader::tr("Performance"), FigureReader::tr("Feed"),
                       FigureReader::tr("Machinery"), FigureReader::tr("Walls"),
                       FigureReader::tr("Mass")}
        .value(static_cast<int>(section));
}

std::vector<Figure> figuresOf(const Ship &ship, const Engine &engine, const Catalogue &catalogue)
{
    return FigureReader(ship, engine, catalogue).run();
}

double flowOf(const Ship &ship, const Engine &engine)
{
    double flow = 0;
    for (const std::vector<int> *nozzles : {&engine.nozzles, &engine.exhausts}) {
        for (const int nozzle : *nozzles)
            flow += ship.parts[nozzle].valueOr(ship.capabilities(nozzle).massFlow, 0);
    }
    return flow;
}

} // namespace hardstart
