#include "tests/bench/epanet.h"

#include "core/base/files.h"

#include <QElapsedTimer>
#include <QLibrary>
#include <QTemporaryDir>
#include <QTextStream>

namespace hardstart::bench {
namespace {

// From the toolkit's interface.
constexpr int nodeElevation = 0;
constexpr int linkFlow = 8;
constexpr int firstError = 100; // lower codes are warnings

/// EPANET works in heads, with g as 32.2 ft/s².
double headOf(double pressure, const Conditions &conditions)
{
    return pressure / (conditions.density * 32.2 * 0.3048);
}

/// Nodes are named by their corner's index. Supplies and the tank are reservoirs.
QByteArray inputFile(const WaterNetwork &network, const Conditions &conditions)
{
    std::vector<double> held(network.corners.size());
    for (const WaterNetwork::Supply &supply : network.supplies)
        held[supply.corner] = supply.pressure;
    held[network.tankCorner] = conditions.tankPressures.front();

    QString text;
    QTextStream out(&text);
    out.setRealNumberPrecision(15);
    out << "[JUNCTIONS]\n";
    for (size_t corner = 0; corner < held.size(); ++corner) {
        if (held[corner] == 0)
            out << corner << " 0\n";
    }
    out << "[RESERVOIRS]\n";
    for (size_t corner = 0; corner < held.size(); ++corner) {
        if (held[corner] > 0)
            out << corner << ' ' << headOf(held[corner], conditions) << '\n';
    }
    out << "[PIPES]\n";
    for (size_t i = 0; i < network.pipes.size(); ++i) {
        const WaterNetwork::Pipe &pipe = network.pipes[i];
        out << i << ' ' << pipe.from << ' ' << pipe.to << ' ' << hexSide << ' ' << pipe.bore * 1e3
            << ' ' << WaterNetwork::roughness * 1e3 << '\n';
    }
    out << "[TIMES]\nDURATION " << conditions.tankPressures.size() << " HOURS\n"
        << "[OPTIONS]\nUNITS LPS\nHEADLOSS D-W\nVISCOSITY "
        << conditions.viscosity / conditions.density << "\n[END]\n";
    return text.toUtf8();
}

class Project
{
public:
    explicit Project(const QString &libraryPath) : m_library(libraryPath)
    {
        invoke("EN_createproject", &m_handle);
    }
    ~Project() { function<void *>("EN_deleteproject")(m_handle); }
    Q_DISABLE_COPY_MOVE(Project)

    /// The arguments' types must be exactly those of the C function, after its handle.
    template <class... Arguments>
    void call(const char *name, Arguments... arguments)
    {
        invoke(name, m_handle, arguments...);
    }

private:
    template <class... Arguments>
    using Function = int (*)(Arguments...);

    template <class... Arguments>
    Function<Arguments...> function(const char *name)
    {
        return reinterpret_cast<Function<Arguments...>>(m_library.resolve(name));
    }

    template <class... Arguments>
    void invoke(const char *name, Arguments... arguments)
    {
        const auto resolved = function<Arguments...>(name);
        if (!resolved)
            throw std::runtime_error(m_library.errorString().toStdString());
        if (const int code = resolved(arguments...); code >= firstError)
            throw std::runtime_error(name + (" failed with code " + std::to_string(code)));
    }

    QLibrary m_library;
    void *m_handle = nullptr;
};

} // namespace

SolverRun runEpanet(const QString &libraryPath, const WaterNetwork &network,
                    const Conditions &conditions)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("network.inp"), inputFile(network, conditions));

    Project project(libraryPath);
    project.call("EN_open", qPrintable(folder.filePath("network.inp")),
                 qPrintable(folder.filePath("report.txt")), "");
    int tank = 0;
    project.call("EN_getnodeindex", qPrintable(QString::number(network.tankCorner)), &tank);
    project.call("EN_openH");
    project.call("EN_initH", 0);

    SolverRun run;
    QElapsedTimer timer;
    for (const double pressure : conditions.tankPressures) {
        long clock = 0;
        project.call("EN_setnodevalue", tank, nodeElevation, headOf(pressure, conditions));
        timer.start();
        project.call("EN_runH", &clock);
        project.call("EN_nextH", &clock);
        run.seconds.push_back(timer.nsecsElapsed() * 1e-9);
    }
    for (int link = 1; link <= std::ssize(network.pipes); ++link) {
        double litresPerSecond = 0;
        project.call("EN_getlinkvalue", link, linkFlow, &litresPerSecond);
        run.flows.push_back(litresPerSecond * 1e-3 * conditions.density);
    }
    project.call("EN_closeH");
    return run;
}

} // namespace hardstart::bench
