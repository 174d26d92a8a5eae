#include "tests/support/plausibility.h"

#include "core/parts/part_behaviour.h"
#include "core/piloting/adaptive_stepper.h"
#include "tests/support/random_ship.h"

namespace hardstart::testing {
namespace {

/// Below this share of the largest that the ship has had, a value may do as it likes.
constexpr double negligible = 1e-3;

/// A flow that moves less than this share of what its pipe holds in a tick is only a tremor.
constexpr double tremor = 0.02;

/// Of tanks and supplies.
double sourcePressure(const Ship &ship)
{
    double highest = 0;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const PartType &type = *ship.design().parts[part].type;
        if (type.behaviour->wiring.hasReservoir() || type.name == "supply")
            highest = std::max(highest, ship.value(part, u"pressure_pa").value_or(0));
    }
    return highest;
}

double largestFlow(const Ship &ship)
{
    double largest = 0;
    for (const RunFlow &run : ship.runs)
        largest = std::max(largest, std::abs(run.moved));
    return largest;
}

bool hasRunDry(const Ship &start, const Ship &ship)
{
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (ship.value(part, u"liquid_kg").value_or(0) <
            1e-3 * start.value(part, u"liquid_kg").value_or(0))
            return true;
    }
    return false;
}

/// The range of every reading of a run, over spans of half a percent of the time so far.
class History
{
public:
    void record(const GameState &state)
    {
        m_largestFlow = std::max(m_largestFlow, largestFlow(state.player()));
        m_spans.resize(spanAt(state.time) + 1);
        std::vector<Range> &ranges = m_spans.back();
        size_t index = 0;
        forEachReading(state.player(), [&](double value, const PartDesign &, const ReadingSpec &) {
            ranges.resize(std::max(ranges.size(), index + 1));
            m_peaks.resize(std::max(m_peaks.size(), index + 1));
            ranges[index] = {std::min(ranges[index].low, value),
                             std::max(ranges[index].high, value)};
            m_peaks[index] = std::max(m_peaks[index], std::abs(value));
            ++index;
        });
    }

    /// A reading may come 2% early or late, as may any event. What passes through a part that only
    /// dribbles is not judged, nor is a spike of a few ticks, whose height hangs on where they
    /// fall.
    void judge(const GameState &state, WarpError &error)
    {
        constexpr double lasting = 0.25; // s
        m_leastOff.resize(m_peaks.size(), never);
        const bool isDue = state.time >= m_judged + lasting;
        const Ship &ship = state.player();
        const size_t span = spanAt(state.time);
        size_t index = 0;
        forEachReading(ship, [&](double value, const PartDesign &part, const ReadingSpec &spec) {
            const Range seen = rangeNear(span, index);
            const double peak = std::max(m_peaks[index], leastPeak);
            double &off = m_leastOff[index++];
            off = std::min(off, std::max(seen.low - value, value - seen.high) / peak);
            const std::optional<double> flow =
                ship.value(ship.design().partIndex(part.id), u"mass_flow_kg_s");
            const bool isWisp =
                spec.name == u"gas_temperature_k" &&
                ship.value(ship.design().partIndex(part.id), u"pressure_pa") < wispPressure;
            if (isDue && off > error.reading && !isWisp &&
                (!flow || std::abs(*flow) > dribble * m_largestFlow ||
                 spec.name == u"wall_temperature_k")) {
                error.reading = off;
                error.where = QString("%1.%2 at %3 s").arg(part.id, spec.name).arg(state.time);
            }
        });
        if (isDue) {
            m_judged = state.time;
            m_leastOff.clear();
        }
    }

private:
    static constexpr double leastPeak = 1e-6;
    static constexpr double wispPressure = 1e3; ///< Pa: the temperature of less gas is not judged
    static constexpr double dribble = 0.01;     ///< of the ship's largest flow
    struct Range {
        double low = never;
        double high = -never;
    };

    Range rangeNear(size_t span, size_t index) const
    {
        constexpr size_t leeway = 4; // spans
        Range seen;
        for (size_t near = span - std::min(span, leeway);
             near <= span + leeway && near < m_spans.size(); ++near) {
            if (!m_spans[near].empty())
                seen = {std::min(seen.low, m_spans[near][index].low),
                        std::max(seen.high, m_spans[near][index].high)};
        }
        return seen;
    }

    static size_t spanAt(double time) { return static_cast<size_t>(std::log1p(time / 4) / 0.005); }

    template <typename Visit>
    static void forEachReading(const Ship &ship, const Visit &visit)
    {
        for (size_t part = 0; part < ship.parts.size(); ++part) {
            const PartDesign &design = ship.design().parts[part];
            for (size_t i = 0; i < design.type->readings.size(); ++i) {
                if (!design.type->readings[i].hidden)
                    visit(ship.parts[part].readings[i], design, design.type->readings[i]);
            }
        }
    }

    std::vector<std::vector<Range>> m_spans;
    std::vector<double> m_peaks;
    std::vector<double> m_leastOff; ///< since the last judgement
    double m_largestFlow = 0;       // kg/s
    double m_judged = 0;            // s
};

} // namespace

QString FlipWatch::look(const Ship &ship)
{
    m_highestPressure = std::max(m_highestPressure, highestPressure(ship));
    m_largestFlow = std::max(m_largestFlow, largestFlow(ship));
    m_series.resize(ship.lines.size() + ship.runs.size());
    const auto flips = [this](size_t index, double now, double least) {
        auto &[older, old, streak] = m_series[index];
        const double size = std::max({std::abs(older), std::abs(old), std::abs(now)});
        const bool flipped = (old - older) * (now - old) < 0 && size > least &&
                             std::min(std::abs(old - older), std::abs(now - old)) > size / 5;
        streak = flipped ? streak + 1 : 0;
        older = std::exchange(old, now);
        return streak >= sustained;
    };
    const PipeLayout &layout = ship.plan->layout;
    QString found;
    for (size_t line = 0; line < ship.lines.size(); ++line) {
        if (flips(line, ship.lines[line].pressure, negligible * m_highestPressure))
            found = "the pressure flips at " + toText(layout.junctions[line].corner);
    }
    for (size_t run = 0; run < ship.runs.size(); ++run) {
        const int from = layout.runs[run].from;
        const double held =
            std::min(ship.lines[from].mass(), ship.lines[layout.runs[run].to].mass());
        if (flips(ship.lines.size() + run, ship.runs[run].moved,
                  std::max(negligible * m_largestFlow, tremor * held / tickLength)))
            found = "the flow flips from " + toText(layout.junctions[from].corner);
    }
    return found;
}

double highestPressure(const Ship &ship)
{
    double highest = 0;
    for (const LineContents &line : ship.lines)
        highest = std::max(highest, line.pressure);
    for (const PartState &part : ship.parts) {
        for (const double pressure : part.pressures)
            highest = std::max(highest, pressure);
    }
    return highest;
}

Trial Trial::of(const SensibleShip &ship)
{
    constexpr double longest = 30; // s
    constexpr double quiet = 3;    // s with no flow to speak of
    constexpr double head = 2e4;   // Pa
    Trial trial;
    Firing firing(ship.start);
    // Boiling may truly burst a tank, and then there would be nothing more to watch.
    firing.game.apply(SetUnbreakable{ship.isVolatile});
    FlipWatch watch;
    double source = sourcePressure(firing.ship());
    double peakFlow = 0;
    const GameState &state = firing.game.state();
    for (double flowed = 0;
         state.time < std::min(longest, flowed + quiet) && trial.fault.isEmpty();) {
        const Ship &now = firing.run(tickLength).ship();
        if (const QString flip = watch.look(now); !flip.isEmpty() && trial.flip.isEmpty())
            trial.flip = QString("%1 at %2 s").arg(flip).arg(state.time);
        if (ship.isPassive) {
            const double highest = highestPressure(now);
            trial.peakShare = std::max(trial.peakShare, (highest - head) / source);
            if (highest > 1.05 * source + head)
                trial.fault = QString("%1 Pa from %2").arg(highest).arg(source);
        }
        // A tank's own pressure follows from the mass and the heat that it holds.
        if (ship.isVolatile)
            source = std::max(source, sourcePressure(now));
        peakFlow = std::max(peakFlow, largestFlow(now));
        if (largestFlow(now) > negligible * peakFlow ||
            now.sequence.next < std::ssize(now.design().startSequence))
            flowed = state.time;
    }
    if (const QStringList failures =
            firing.logged(Event::Kind::Failure).filter("burst at", Qt::CaseInsensitive);
        !failures.isEmpty())
        trial.fault = failures.front();
    if (trial.fault.isEmpty())
        trial.fault = faultIn(firing);
    else
        trial.fault += QString(" at %1 s").arg(state.time);
    trial.ticks = state.ticks;
    trial.unconverged = state.unconvergedTicks;
    trial.ranDry = hasRunDry(ship.start.player(), firing.ship());
    return trial;
}

double errorAgainstFinerSteps(const GameState &start, int seconds)
{
    constexpr int finer = 8;
    GameState unbreakable = start;
    unbreakable.unbreakable = true;
    Firing coarse(unbreakable);
    Firing fine(unbreakable);
    double worst = 0;
    for (int second = 0; second < seconds; ++second) {
        coarse.run(1);
        fine.run(1, tickLength / finer);
        for (int part = 0; part < std::ssize(coarse.ship().parts); ++part) {
            if (coarse.ship().design().parts[part].type->behaviour->wiring.hasReservoir())
                worst =
                    std::max(worst, std::abs(coarse.ship().value(part, u"pressure_pa").value_or(0) -
                                             fine.ship().value(part, u"pressure_pa").value_or(0)));
        }
    }
    return worst / sourcePressure(start.player());
}

WarpError errorOfWarp(const GameState &start, double seconds)
{
    Game ticked(start);
    History history;
    while (ticked.state().time < seconds) {
        ticked.step();
        history.record(ticked.state());
    }
    Game warped(start);
    WarpError error;
    for (AdaptiveStepper stepper; warped.state().time < seconds - tickLength; ++error.steps) {
        stepper.step(warped, seconds - warped.state().time);
        history.judge(warped.state(), error);
    }
    const QList<Event> &wanted = ticked.state().events;
    const QList<Event> &got = warped.state().events;
    error.eventTime = got.size() == wanted.size() ? 0 : 1;
    for (qsizetype i = 0; i < std::min(got.size(), wanted.size()); ++i) {
        const bool isSame = got[i].part == wanted[i].part && got[i].kind == wanted[i].kind;
        error.eventTime =
            std::max(error.eventTime, isSame ? std::abs(got[i].time / wanted[i].time - 1) : 1);
    }
    return error;
}

} // namespace hardstart::testing
